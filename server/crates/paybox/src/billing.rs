//! The cardholder's name, address and phone number, as 3-D Secure wants them.

use deunicode::deunicode_with_tofu;

use crate::{InvalidOrder, countries};

#[derive(Clone, Copy)]
pub struct Billing<'a> {
    pub first_name: &'a str,
    pub last_name: &'a str,
    pub street: &'a str,
    pub postal_code: &'a str,
    pub city: &'a str,
    /// ISO 3166-1 alpha-2.
    pub country: &'a str,
    pub phone: &'a str,
}

impl Billing<'_> {
    pub(super) fn xml(&self) -> Result<String, InvalidOrder> {
        let first_name = plain("firstName", self.first_name, "-/'", 22)?;
        let last_name = plain("lastName", self.last_name, "-/'", 22)?;
        let street = plain("street", self.street, "", 50)?;
        let postal_code = plain("postalCode", self.postal_code, "", 10)?;
        let city = plain("city", self.city, "", 50)?;
        let country = countries::find(self.country).ok_or(InvalidOrder { field: "country" })?;
        let (calling_code, phone) =
            split_phone(self.phone, country.calling_code).ok_or(InvalidOrder { field: "phone" })?;
        Ok(format!(
            "<?xml version=\"1.0\" encoding=\"utf-8\"?><Billing><Address>\
             <FirstName>{first_name}</FirstName><LastName>{last_name}</LastName>\
             <Address1>{street}</Address1><ZipCode>{postal_code}</ZipCode><City>{city}</City>\
             <CountryCode>{}</CountryCode><CountryCodeMobilePhone>+{calling_code}</CountryCodeMobilePhone>\
             <MobilePhone>{phone}</MobilePhone></Address></Billing>",
            country.number
        ))
    }
}

/// Leaves nothing to escape, as XML entities are known to break the HMAC.
fn plain(field: &'static str, text: &str, signs: &str, max: usize) -> Result<String, InvalidOrder> {
    let ascii = deunicode_with_tofu(text, " ");
    let words = ascii.split(|c: char| !c.is_ascii_alphanumeric() && !signs.contains(c));
    let mut line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    line.truncate(max);
    if line.is_empty() { Err(InvalidOrder { field }) } else { Ok(line.trim_end().to_owned()) }
}

fn split_phone(typed: &str, home_code: &'static str) -> Option<(&'static str, String)> {
    let digits: String = typed.chars().filter(char::is_ascii_digit).collect();
    let international =
        if typed.trim_start().starts_with('+') { Some(digits.as_str()) } else { digits.strip_prefix("00") };
    let (code, national) = match international {
        Some(number) => countries::calling_code_of(number).map(|code| (code, &number[code.len()..]))?,
        None => (home_code, digits.as_str()),
    };
    // Paybox takes ten digits and some countries have eleven. The number only informs the bank's
    // estimate of risk, so cutting it is better than turning the buyer away.
    let national: String = national.trim_start_matches('0').chars().take(10).collect();
    (!national.is_empty()).then_some((code, national))
}
