//! Requests to become a seller, which the administrators answer.

pub(super) mod routes;
mod table;

use encan_rules::wire::Date;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::table::{RETENTION, close, made_by, page, remove_made_by};
use crate::accounts::sellers::SellerKind;
use crate::accounts::{Business, Email};
use crate::platform::error::Error;
use crate::platform::language::Language;
use crate::platform::text;

/// Stored as JSON, so it can only be added to.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SellerRequestForm {
    subject: RequestSubject,
    organisation: String,
    seller_kind: SellerKind,
    first_name: String,
    last_name: String,
    email: String,
    phone: String,
    /// Required to register.
    business: Option<Business>,
    /// What it has to sell; 5,000 characters at most.
    #[serde(default)]
    message: String,
    #[serde(default)]
    language: Language,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum RequestSubject {
    RealEstate,
    Equipment,
    Registration,
}

/// The names are stored.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum SellerRequestStatus {
    Open,
    /// A seller was created from it.
    Accepted,
    Closed,
}

#[derive(Serialize, ToSchema)]
pub struct SellerRequest {
    id: i64,
    date: Date,
    status: SellerRequestStatus,
    form: SellerRequestForm,
}

impl SellerRequestForm {
    fn checked(self, email: &Email) -> Result<Self, Error> {
        email.check_deliverable("email")?;
        if self.subject == RequestSubject::Registration && self.business.is_none() {
            return Err(Error::invalid("business", "is required"));
        }
        Ok(Self {
            organisation: text::line("organisation", &self.organisation, 200)?,
            first_name: text::line("firstName", &self.first_name, 100)?,
            last_name: text::line("lastName", &self.last_name, 100)?,
            email: email.as_str().to_owned(),
            phone: text::line("phone", &self.phone, 40)?,
            business: self.business.map(Business::checked).transpose()?,
            message: text::paragraphs("message", &self.message, 5000)?,
            ..self
        })
    }
}
