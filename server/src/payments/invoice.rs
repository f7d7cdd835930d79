//! An invoice or a credit note, with all that it says. It is stored as JSON, so this can only be added to. It
//! never changes, until retention erases its buyer.

use chrono_tz::Tz;
use encan_rules::{Cents, LegalMode, ProductId, Timestamp};
use encan_settlement::Cost;
use serde::{Deserialize, Serialize};

use crate::accounts::Business;
use crate::platform::brand::{BrandPicture, Colour};
use crate::platform::language::Language;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Invoice {
    /// As in `F12-000034`: `F` or, for a credit note, `A`; the seller; its sequence, which the two share.
    pub number: String,
    /// Set in a credit note, which cancels an invoice in full and repeats its amounts.
    pub cancels: Option<Cancellation>,
    pub issued_at: Timestamp,
    pub due_at: Timestamp,
    /// When the sale closed.
    pub sold_at: Timestamp,
    pub time_zone: Tz,
    /// The marketplace, which draws it up in the seller's name.
    pub marketplace: String,
    /// The marketplace's logo and colour at the time.
    #[serde(default)]
    pub logo: Option<BrandPicture>,
    #[serde(default)]
    pub colour: Option<Colour>,
    /// True in a test or demo store.
    pub is_fictional: bool,
    pub seller_name: String,
    pub seller: Business,
    pub buyer: Buyer,
    pub product: ProductId,
    pub lot_name: String,
    pub lot_reference: Option<String>,
    pub legal_mode: LegalMode,
    pub cost: Cost,
    /// What his deposit has paid of the total.
    pub deposit_credit: Cents,
    /// Whether it replaces an invoice that was paid already.
    #[serde(default)]
    pub is_paid: bool,
    /// To quote with a transfer.
    pub transfer_reference: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Cancellation {
    pub number: String,
    pub issued_at: Timestamp,
    pub reason: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Buyer {
    /// The organisation's, or else the person's.
    pub name: String,
    /// The lines that he has: street, postcode and town, country.
    pub address: Vec<String>,
    pub siret: Option<String>,
    pub is_professional: bool,
    pub language: Language,
}
