//! Who a seller is on paper: what its invoices say, and where buyers send transfers. Stored as JSON.

use std::ops::RangeInclusive;

use iban::{Iban, IbanLike};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Email, siret};
use crate::platform::error::Error;
use crate::platform::text;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Business {
    pub street: String,
    pub postal_code: String,
    pub city: String,
    pub siret: Option<String>,
    pub vat_number: Option<String>,
    /// Its legal form, capital and register, or why it charges no VAT. Printed on its invoices.
    pub legal_mentions: Option<String>,
    /// Where buyers may write.
    pub email: Option<String>,
    pub phone: Option<String>,
    /// In a form, another one waits for a second person to confirm it, and none leaves the account as it is.
    pub iban: Option<String>,
    pub bic: Option<String>,
}

impl Business {
    /// For the accounts of tests and of the demo.
    pub fn fictional() -> Self {
        Self {
            street: "1 place Fictive".to_owned(),
            postal_code: "00000".to_owned(),
            city: "Nulle-Part".to_owned(),
            siret: Some("12345678200010".to_owned()),
            vat_number: Some("FR11123456782".to_owned()),
            // Its check digits hold, and no bank has this code.
            iban: Some("FR7600000000000000000000097".to_owned()),
            ..Self::default()
        }
    }

    /// Tidied, or refused by its first field at fault.
    pub fn checked(self) -> Result<Self, Error> {
        let optional = |field, value: &Option<String>, max| text::optional_line(field, value.as_deref(), max);
        let email = optional("email", &self.email, 254)?.map(|typed| typed.parse::<Email>()).transpose();
        Ok(Self {
            street: text::line("street", &self.street, 200)?,
            postal_code: text::line("postalCode", &self.postal_code, 20)?,
            city: text::line("city", &self.city, 100)?,
            siret: optional("siret", &self.siret, 40)?
                .map(|typed| siret::parse(&typed))
                .transpose()
                .map_err(|cause| Error::invalid("siret", cause))?,
            vat_number: checked_vat_number(self.vat_number.as_deref())?,
            legal_mentions: optional("legalMentions", &self.legal_mentions, 300)?,
            email: email
                .map_err(|cause| Error::invalid("email", cause))?
                .map(|email| email.as_str().to_owned()),
            phone: optional("phone", &self.phone, 40)?,
            iban: checked_iban(self.iban.as_deref())?,
            bic: checked_bic(self.bic.as_deref())?,
        })
    }
}

pub fn checked_iban(typed: Option<&str>) -> Result<Option<String>, Error> {
    let iban = |typed: String| typed.parse::<Iban>().map(|iban| iban.electronic_str().to_owned());
    let mistyped = |_| Error::invalid("iban", "is not an IBAN; one of its characters is mistyped");
    code("iban", typed, 15..=34)?.map(iban).transpose().map_err(mistyped)
}

/// People also write one with dots and dashes.
pub fn checked_vat_number(typed: Option<&str>) -> Result<Option<String>, Error> {
    match code("vatNumber", typed.map(|typed| typed.replace(['.', '-'], "")).as_deref(), 4..=15)? {
        Some(number) if !number.bytes().take(2).all(|byte| byte.is_ascii_alphabetic()) => {
            Err(Error::invalid("vatNumber", "starts with its country's two letters, such as FR"))
        }
        number => Ok(number),
    }
}

pub fn checked_bic(typed: Option<&str>) -> Result<Option<String>, Error> {
    code("bic", typed, 8..=11)
}

/// Letters and digits, in capitals and without spaces.
fn code(field: &str, typed: Option<&str>, length: RangeInclusive<usize>) -> Result<Option<String>, Error> {
    let tidy = |typed: String| typed.split_whitespace().collect::<String>().to_uppercase();
    match text::optional_line(field, typed, 60)?.map(tidy) {
        Some(code)
            if !length.contains(&code.len()) || !code.bytes().all(|byte| byte.is_ascii_alphanumeric()) =>
        {
            Err(Error::invalid(
                field,
                format_args!("has {} to {} letters and digits", length.start(), length.end()),
            ))
        }
        code => Ok(code),
    }
}
