//! Phone numbers, as each country writes them.

use phonenumber::country::Id;
use phonenumber::metadata::DATABASE;
use phonenumber::{Mode, PhoneNumber};

use crate::platform::text;

/// They share France's numbering plan, in which an overseas number starts with 0 like any other, but each has its own prefix
/// from abroad.
const OVERSEAS: [Id; 5] = [Id::RE, Id::GP, Id::MQ, Id::GF, Id::YT];

/// As in `+33612345678`. A number without a prefix is one of `country`, or else of France.
pub fn international(typed: &str, country: &str) -> Option<String> {
    let plain = text::plain(typed).replace(|c| ('\u{2010}'..='\u{2015}').contains(&c), "-");
    let number = plain.trim_start_matches(|c: char| !c.is_ascii_digit() && c != '+');
    // A label such as "Tél. :" is gone now. The library would take other letters for the keys that bear them.
    if number.contains(char::is_alphabetic) {
        return None;
    }
    let compact: String = number.chars().filter(|c| c.is_ascii_digit() || *c == '+').collect();
    let national = compact.strip_prefix("+33").map(|rest| format!("0{}", rest.trim_start_matches('0')));
    let national = national.as_ref().unwrap_or(&compact);
    let read = |country, number: &str| phonenumber::parse(Some(country), number).ok();
    let own =
        country.parse().ok().filter(|country| *country != Id::FR).and_then(|country| read(country, &compact));
    let in_france = read(Id::FR, national);
    // Before France, whose plan has some of their ranges too. Those in 08 and 09 are the same everywhere.
    let overseas = OVERSEAS.iter().filter(|_| !national.starts_with("08") && !national.starts_with("09"));
    let overseas: Vec<_> = overseas.filter_map(|territory| read(*territory, national)).collect();
    // The library does not know the newest ranges, so a number of the right shape is taken too.
    let has_shape = |number: &&PhoneNumber| {
        let plans = DATABASE.by_code(&number.code().value()).unwrap_or_default();
        plans.iter().any(|plan| plan.descriptors().general().is_match(&number.national().to_string()))
    };
    let valid = own.iter().chain(&overseas).chain(&in_france).find(|number| number.is_valid());
    let number = valid.or_else(|| own.iter().chain(&in_france).find(has_shape))?;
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
        ("FR", "0596 71 23 45", Some("+596596712345")),
        ("FR", "0269 61 12 34", Some("+262269611234")),
        ("FR", "0 800 12 34 56", Some("+33800123456")),
        ("FR", "Tél. : 06 12 34 56 78", Some("+33612345678")),
        ("FR", "+33 (0)2 99 12 34 56", Some("+33299123456")),
        ("FR", "(+49) 30 12345678", Some("+493012345678")),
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
