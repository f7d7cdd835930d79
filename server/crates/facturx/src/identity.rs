//! The numbers that name a party.

use crate::values::{code, label};
use crate::{Party, Payee};

/// Where businesses have a SIRET.
const FRENCH_REGISTER: [&str; 9] = ["FR", "GP", "MQ", "RE", "GF", "YT", "BL", "MF", "PM"];
const EU_VAT_PREFIXES: [&str; 28] = [
    "AT", "BE", "BG", "CY", "CZ", "DE", "DK", "EE", "EL", "ES", "FI", "FR", "HR", "HU", "IE", "IT", "LT",
    "LU", "LV", "MT", "NL", "PL", "PT", "RO", "SE", "SI", "SK", "XI",
];
const SIREN_DIGITS: usize = 9;
const SIRET_DIGITS: usize = 14;

#[derive(Default)]
pub struct Identity {
    pub siren: Option<String>,
    pub siret: Option<String>,
    /// In any other register.
    pub registration: Option<String>,
    pub vat_number: Option<String>,
}

fn is_number(text: &str, digits: usize) -> bool {
    text.len() == digits && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl Identity {
    pub fn of(party: &Party) -> Self {
        let country = party.country.to_ascii_uppercase();
        // BR-CO-09 refuses a number that starts with no country.
        let has_prefix = |number: &String| {
            number.get(..2).is_some_and(|prefix| prefix == country || EU_VAT_PREFIXES.contains(&prefix))
        };
        let vat_number = party.vat_number.as_deref().and_then(code).filter(has_prefix);
        if !FRENCH_REGISTER.contains(&country.as_str()) {
            return Self {
                registration: party.siret.as_deref().and_then(label),
                vat_number,
                ..Self::default()
            };
        }
        let known = Self::french(party.siret.as_deref());
        // A French VAT number is FR, a key of two characters, and the SIREN.
        let in_vat_number = vat_number.as_deref().and_then(|number| number.strip_prefix("FR")?.get(2..));
        let in_vat_number = in_vat_number.filter(|siren| is_number(siren, SIREN_DIGITS)).map(str::to_owned);
        Self { siren: known.siren.or(in_vat_number), vat_number, ..known }
    }

    pub fn of_payee(payee: &Payee) -> Self {
        Self::french(payee.siret.as_deref())
    }

    fn french(typed: Option<&str>) -> Self {
        match typed.and_then(code) {
            Some(siret) if is_number(&siret, SIRET_DIGITS) => {
                Self { siren: Some(siret[..SIREN_DIGITS].to_owned()), siret: Some(siret), ..Self::default() }
            }
            Some(siren) if is_number(&siren, SIREN_DIGITS) => Self { siren: Some(siren), ..Self::default() },
            _ => Self { registration: typed.and_then(label), ..Self::default() },
        }
    }

    pub fn legal_number(&self) -> Option<&str> {
        self.siren.as_deref().or(self.registration.as_deref())
    }
}
