//! Reports of listings, which anyone can make and a moderator answers.

pub mod table;

use encan_rules::ProductId;
use encan_rules::wire::Date;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::platform::language::Language;
use crate::platform::vehicle::Vehicle;

/// Stored as JSON, so it can only be added to.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct ReportForm {
    pub ground: ReportGround,
    /// What is wrong with the listing; 5,000 characters at most.
    pub explanation: String,
    /// The seller is shown neither this nor the address. Both are emptied when the account with that address is erased.
    pub name: String,
    pub email: String,
    #[serde(default)]
    pub language: Language,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReportGround {
    Illegal,
    Stolen,
    Dangerous,
    Misleading,
    PersonalData,
    Other,
}

/// The names are stored.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReportStatus {
    Open,
    Upheld,
    Dismissed,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ListingReport {
    pub id: i64,
    pub product_id: ProductId,
    pub product_name: String,
    #[schema(required)]
    pub vehicle: Option<Vehicle>,
    pub product_page_url: String,
    pub seller_name: String,
    pub date: Date,
    pub status: ReportStatus,
    pub form: ReportForm,
    /// The moderator's.
    #[schema(required)]
    pub reason: Option<String>,
}
