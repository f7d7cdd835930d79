//! Who may bid and what winning commits him to. No bid is decided by them, but they are part of the
//! terms, so that the first bid freezes them too.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Cents;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Conditions {
    pub professionals_only: bool,
    pub deposit: Option<Cents>,
    /// Set when the seller must accept each bidder, with the documents that it wants to see.
    pub authorization: Option<DocumentSet>,
    pub vat: VatRegime,
    pub award: AwardMode,
    pub legal_mode: LegalMode,
}

/// How a bid includes the lot's VAT.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum VatRegime {
    #[default]
    None,
    Standard,
    /// The seller pays it on its margin, and the buyer can neither see nor deduct it.
    Margin,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AwardMode {
    #[default]
    Automatic,
    /// The seller accepts or refuses the top bid after the close.
    Seller,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum LegalMode {
    /// The marketplace only brings the parties together, and nobody knocks the lot down.
    #[default]
    Brokerage,
    PublicAuction,
}

/// Types of document, by their ids from 0 to 31. Stored as a mask of bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DocumentSet(u32);

impl DocumentSet {
    pub fn ids(self) -> impl Iterator<Item = i64> {
        (0..32).filter(move |id| self.0 >> id & 1 == 1)
    }
}

impl FromIterator<i64> for DocumentSet {
    fn from_iter<I: IntoIterator<Item = i64>>(ids: I) -> Self {
        Self(ids.into_iter().filter(|id| (0..32).contains(id)).fold(0, |mask, id| mask | 1 << id))
    }
}
