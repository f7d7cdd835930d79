//! Who a client says he is, and the checks on it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{AccountType, siret};
use crate::platform::error::Error;
use crate::platform::text;

const CIVILITIES: [i64; 7] = [1, 2, 3, 5, 6, 7, 8];
const FRANCE: &str = "FR";

/// Only accounts that the operator made lack a civility, a phone number and an address.
#[derive(Default, Serialize, Deserialize, ToSchema, sqlx::FromRow)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    /// 1 Monsieur, 2 Madame, 3 Mademoiselle, 5 company, 6 public authority, 7 association, 8 other.
    #[schema(required)]
    pub civility: Option<i64>,
    pub first_name: String,
    pub last_name: String,
    /// Required of a company, an authority or an association.
    pub company_name: Option<String>,
    /// Required of a company or an authority in France. Abroad, any registration number, or none.
    pub siret: Option<String>,
    #[schema(required)]
    pub phone: Option<String>,
    #[schema(required)]
    pub street: Option<String>,
    #[schema(required)]
    pub postal_code: Option<String>,
    #[schema(required)]
    pub city: Option<String>,
    /// Two letters, as in ISO 3166: `FR`.
    #[schema(required)]
    pub country: Option<String>,
}

impl Profile {
    /// Complete and tidied, or refused by its first field at fault.
    pub fn checked(self, account_type: AccountType) -> Result<Self, Error> {
        let required =
            |field, value: &Option<String>, max| text::line(field, value.as_deref().unwrap_or_default(), max);
        let civility = self.civility.filter(|civility| CIVILITIES.contains(civility));
        let country = country(&required("country", &self.country, 100)?)?;
        let is_organisation = account_type.is_organisation();
        let number = text::optional_line("siret", self.siret.as_deref(), 40)?.filter(|_| is_organisation);
        let needs_siret = matches!(account_type, AccountType::Company | AccountType::Authority);
        Ok(Self {
            civility: Some(
                civility.ok_or_else(|| Error::invalid("civility", "must be 1, 2, 3, 5, 6, 7 or 8"))?,
            ),
            first_name: text::line("firstName", &self.first_name, 100)?,
            last_name: text::line("lastName", &self.last_name, 100)?,
            company_name: is_organisation
                .then(|| required("companyName", &self.company_name, 200))
                .transpose()?,
            siret: if country == FRANCE && (needs_siret || number.is_some()) {
                Some(
                    siret::parse(&number.unwrap_or_default())
                        .map_err(|cause| Error::invalid("siret", cause))?,
                )
            } else {
                number
            },
            phone: Some(phone(&required("phone", &self.phone, 40)?)?),
            street: Some(required("street", &self.street, 200)?),
            postal_code: Some(postal_code(required("postalCode", &self.postal_code, 20)?, &country)?),
            city: Some(required("city", &self.city, 100)?),
            country: Some(country),
        })
    }
}

fn country(typed: &str) -> Result<String, Error> {
    let is_code = typed.len() == 2 && typed.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_code
        .then(|| typed.to_uppercase())
        .ok_or_else(|| Error::invalid("country", "must be two letters, such as FR"))
}

fn phone(typed: &str) -> Result<String, Error> {
    // In "+33 (0)6…" the zero is for callers inside the country only.
    let typed = if typed.starts_with('+') { typed.replace("(0)", "") } else { typed.to_owned() };
    let number: String = typed.chars().filter(|c| !c.is_whitespace() && !".-/()".contains(*c)).collect();
    let digits = number.strip_prefix('+').unwrap_or(&number);
    if (6..=17).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        Ok(number)
    } else {
        Err(Error::invalid("phone", "must be 6 to 17 digits, after an optional +"))
    }
}

fn postal_code(typed: String, country: &str) -> Result<String, Error> {
    let digits: String = typed.split_whitespace().collect();
    match country {
        FRANCE if digits.len() == 5 && digits.bytes().all(|byte| byte.is_ascii_digit()) => Ok(digits),
        FRANCE => Err(Error::invalid("postalCode", "has 5 digits in France")),
        _ => Ok(typed),
    }
}
