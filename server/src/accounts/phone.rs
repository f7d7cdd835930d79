//! Phone numbers, as each country writes them.

use phonenumber::country::Id;
use phonenumber::metadata::DATABASE;
use phonenumber::{Mode, PhoneNumber};

use crate::platform::text;

/// They share one numbering plan, in which an overseas number starts with 0 like any other, but each has its own prefix
/// from abroad.
const FRENCH_TERRITORIES: [Id; 6] = [Id::FR, Id::RE, Id::GP, Id::MQ, Id::GF, Id::YT];

/// As in `+33612345678`. A number without a prefix is one of `country`, or else of France.
pub fn international(typed: &str, country: &str) -> Option<String> {
    let plain = text::plain(typed).replace(|c| ('\u{2010}'..='\u{2015}').contains(&c), "-");
    let number = plain.trim().trim_start_matches("tel:");
    // The library would take letters for the keys that bear them.
    if number.contains(char::is_alphabetic) {
        return None;
    }
    let compact: String = number.chars().filter(|c| c.is_ascii_digit() || *c == '+').collect();
    let national = compact.strip_prefix("+33").map(|rest| format!("0{}", rest.trim_start_matches('0')));
    let own = country.parse().ok().map(|country| (country, &compact));
    let in_france = FRENCH_TERRITORIES.map(|territory| (territory, national.as_ref().unwrap_or(&compact)));
    let read = |(country, number)| phonenumber::parse(Some(country), number).ok();
    let readings: Vec<_> = own.into_iter().chain(in_france).filter_map(read).collect();
    // The library does not know the newest ranges, so a number of the right shape is taken too.
    let has_shape = |number: &&PhoneNumber| {
        let plans = DATABASE.by_code(&number.code().value()).unwrap_or_default();
        plans.iter().any(|plan| plan.descriptors().general().is_match(&number.national().to_string()))
    };
    let number = readings
        .iter()
        .find(|number| number.is_valid())
        .or_else(|| readings.iter().take(2).find(has_shape))?;
    Some(number.format().mode(Mode::E164).to_string())
}

#[cfg(test)]
#[test]
fn a_number_is_read_as_its_country_writes_it() {
    for (country, typed, expected) in [
        ("FR", "06 12 34 56 78", Some("+33612345678")),
        ("FR", "\u{202a}+33 (0)6\u{a0}12‑34.56.78\u{202c}", Some("+33612345678")),
        ("FR", "0033612345678", Some("+33612345678")),
        ("FR", "0692 12 34 56", Some("+262692123456")),
        ("FR", "+33 690 12 34 56", Some("+590690123456")),
        ("MQ", "0596 60 12 34", Some("+596596601234")),
        ("DE", "030 / 123 456-78", Some("+493012345678")),
        ("IT", "06 6982 1234", Some("+390669821234")),
        ("PL", "512 345 678", Some("+48512345678")),
        ("BE", "06 12 34 56 78", Some("+33612345678")),
        ("FR", "06 39 98 00 00", Some("+33639980000")),
        ("FR", "06 12 34 56", None),
        ("FR", "0800 APPELS", None),
    ] {
        assert_eq!(international(typed, country).as_deref(), expected, "{typed}");
    }
}
