//! Who a client says he is, and the checks on it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::business::checked_vat_number;
use super::{AccountType, phone, siret};
use crate::platform::error::Error;
use crate::platform::text;

const CIVILITIES: [i64; 7] = [1, 2, 3, 5, 6, 7, 8];
const FRANCE: &str = "FR";
/// Most addresses there have none.
const WITHOUT_POSTCODES: &str = "AE AG AO AW BF BI BJ BO BQ BS BW BZ CD CF CG CI CK CM CW DJ DM ER FJ GA GD GH GM GQ GY \
    HK IE JM KI KM KP LY ML MO MR NR QA RW SB SC SL SR SS ST SX SY TD TG TK TL TO TV UG VU YE ZW";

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
    /// An organisation's, with its country's two letters. A sale to another state of the Union can be exempt only with one.
    pub vat_number: Option<String>,
    /// As it is dialled in `country` or from abroad. It is kept as in `+33612345678`.
    #[schema(required)]
    pub phone: Option<String>,
    #[schema(required)]
    pub street: Option<String>,
    /// Optional in the countries that use none.
    #[schema(required)]
    pub postal_code: Option<String>,
    #[schema(required)]
    pub city: Option<String>,
    /// Two letters, as in ISO 3166: `FR`.
    #[schema(required)]
    pub country: Option<String>,
    /// What papers print when the name has letters that are not Latin, Greek or Cyrillic.
    pub latin_name: Option<String>,
    /// The same for the street, the postcode and the town.
    pub latin_address: Option<String>,
}

impl Profile {
    pub fn names_same_organisation(&self, other: &Self) -> bool {
        (&self.company_name, &self.siret, &self.country)
            == (&other.company_name, &other.siret, &other.country)
    }

    /// Complete and tidied, or refused by its first field at fault.
    pub fn checked(self, account_type: AccountType) -> Result<Self, Error> {
        let required =
            |field, value: &Option<String>, max| text::line(field, value.as_deref().unwrap_or_default(), max);
        let civility = self.civility.filter(|civility| CIVILITIES.contains(civility));
        let country = country(&required("country", &self.country, 100)?)?;
        let is_organisation = account_type.is_organisation();
        let number = text::optional_line("siret", self.siret.as_deref(), 40)?.filter(|_| is_organisation);
        let needs_siret = matches!(account_type, AccountType::Company | AccountType::Authority);
        let not_a_phone =
            || Error::invalid("phone", "is no number of this country; start a foreign one with +");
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
            vat_number: checked_vat_number(self.vat_number.as_deref().filter(|_| is_organisation))?,
            phone: Some(
                phone::international(&required("phone", &self.phone, 40)?, &country)
                    .ok_or_else(not_a_phone)?,
            ),
            street: Some(required("street", &self.street, 200)?),
            postal_code: postal_code(
                text::optional_line("postalCode", self.postal_code.as_deref(), 20)?,
                &country,
            )?,
            city: Some(required("city", &self.city, 100)?),
            country: Some(country),
            latin_name: latin("latinName", self.latin_name.as_deref())?,
            latin_address: latin("latinAddress", self.latin_address.as_deref())?,
        })
    }
}

fn country(typed: &str) -> Result<String, Error> {
    let is_code = typed.len() == 2 && typed.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_code
        .then(|| typed.to_uppercase())
        .ok_or_else(|| Error::invalid("country", "must be two letters, such as FR"))
}

fn postal_code(typed: Option<String>, country: &str) -> Result<Option<String>, Error> {
    let digits: String = typed.iter().flat_map(|typed| typed.split_whitespace()).collect();
    match (country, typed) {
        (_, None) if WITHOUT_POSTCODES.split(' ').any(|code| code == country) => Ok(None),
        (_, None) => Err(Error::invalid("postalCode", "cannot be empty")),
        (FRANCE, _) if digits.len() == 5 && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            Ok(Some(digits))
        }
        (FRANCE, _) => Err(Error::invalid("postalCode", "has 5 digits in France")),
        (_, typed) => Ok(typed),
    }
}

fn latin(field: &str, typed: Option<&str>) -> Result<Option<String>, Error> {
    match text::optional_line(field, typed, 200)? {
        Some(text) if !encan_pdf::can_print(&text) => Err(Error::invalid(field, "must be in Latin letters")),
        text => Ok(text),
    }
}
