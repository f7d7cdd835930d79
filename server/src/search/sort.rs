//! The sort orders.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Their numbers, from 0, are those of `sortBy`.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::FromRepr,
    strum::IntoStaticStr,
    strum::EnumString,
    strum::VariantArray,
)]
#[repr(u8)]
pub enum Sort {
    /// By relevance when there are keywords, and otherwise by end.
    #[default]
    #[strum(serialize = "defaut")]
    Default,
    /// Soonest end first; then the finished sales, latest first.
    #[strum(serialize = "fin")]
    FinEnchere,
    #[strum(serialize = "nouveautes")]
    MiseEnLigne,
    #[strum(serialize = "prix-croissant")]
    PrixTtcAsc,
    #[strum(serialize = "prix-decroissant")]
    PrixTtcDesc,
    #[strum(serialize = "encheres")]
    NbEncheres,
    #[strum(serialize = "pros")]
    ReservePro,
    #[strum(serialize = "pertinence")]
    Pertinence,
    #[strum(serialize = "fin-lointaine")]
    FinEnchereDesc,
}

/// What comes before the order by end, which breaks ties.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    Sort(Sort),
    /// Flagships, then the lots with the most bids.
    Featured,
}

impl Order {
    pub fn needs_rank(self) -> bool {
        matches!(self, Self::Sort(Sort::Default | Sort::Pertinence))
    }

    pub fn sql(self) -> &'static str {
        match self {
            Self::Sort(Sort::Default) => "finished, relevance, ",
            Self::Sort(Sort::Pertinence) => "relevance, ",
            Self::Sort(Sort::FinEnchere) => "",
            Self::Sort(Sort::MiseEnLigne) => "published_at DESC, ",
            Self::Sort(Sort::PrixTtcAsc) => "price, ",
            Self::Sort(Sort::PrixTtcDesc) => "price DESC, ",
            Self::Sort(Sort::NbEncheres) => "bids_count DESC, ",
            Self::Sort(Sort::ReservePro) => "is_pro DESC, ",
            Self::Sort(Sort::FinEnchereDesc) => "end_at DESC, ",
            Self::Featured => "is_flagship DESC, bids_count DESC, ",
        }
    }
}
