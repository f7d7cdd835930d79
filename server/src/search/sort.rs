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
    /// By distance if the search is `near` a town, or else by relevance when there are keywords, and otherwise by end.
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
    /// Nearest first. It needs `near`.
    #[strum(serialize = "distance")]
    Distance,
    /// In these four, the lots that lack the figure come last.
    #[strum(serialize = "annee-recente")]
    AnneeDesc,
    #[strum(serialize = "annee-ancienne")]
    AnneeAsc,
    #[strum(serialize = "km-croissant")]
    KmAsc,
    #[strum(serialize = "km-decroissant")]
    KmDesc,
}

/// What comes before the order by end, which breaks ties.
#[derive(Clone, Copy, Debug)]
pub enum Order {
    Sort(Sort),
    /// Flagships, then the lots with the most bids.
    Featured,
}

impl Order {
    /// By default finished sales come latest first, whatever the keywords.
    pub fn needs_rank(self, is_finished: bool) -> bool {
        matches!((self, is_finished), (Self::Sort(Sort::Default), false) | (Self::Sort(Sort::Pertinence), _))
    }

    /// Those that `sql` names, apart from the ones that every order has.
    pub fn columns(self) -> &'static [&'static str] {
        match self {
            Self::Sort(Sort::MiseEnLigne) => &["published_at"],
            Self::Sort(Sort::PrixTtcAsc | Sort::PrixTtcDesc) => &["price"],
            Self::Sort(Sort::NbEncheres) => &["bids_count"],
            Self::Sort(Sort::ReservePro) => &["is_pro"],
            Self::Sort(Sort::AnneeDesc | Sort::AnneeAsc) => &["year"],
            Self::Sort(Sort::KmAsc | Sort::KmDesc) => &["mileage"],
            Self::Sort(_) => &[],
            Self::Featured => &["is_flagship", "bids_count"],
        }
    }

    pub fn sql(self) -> &'static str {
        match self {
            Self::Sort(Sort::Default) => "finished, relevance, ",
            Self::Sort(Sort::Pertinence) => "relevance, ",
            Self::Sort(Sort::FinEnchere | Sort::Distance) => "",
            Self::Sort(Sort::MiseEnLigne) => "published_at DESC, ",
            Self::Sort(Sort::PrixTtcAsc) => "price, ",
            Self::Sort(Sort::PrixTtcDesc) => "price DESC, ",
            Self::Sort(Sort::NbEncheres) => "bids_count DESC, ",
            Self::Sort(Sort::ReservePro) => "is_pro DESC, ",
            Self::Sort(Sort::FinEnchereDesc) => "end_at DESC, ",
            Self::Sort(Sort::AnneeDesc) => "year DESC NULLS LAST, ",
            Self::Sort(Sort::AnneeAsc) => "year NULLS LAST, ",
            Self::Sort(Sort::KmAsc) => "mileage NULLS LAST, ",
            Self::Sort(Sort::KmDesc) => "mileage DESC NULLS LAST, ",
            Self::Featured => "is_flagship DESC, bids_count DESC, ",
        }
    }
}
