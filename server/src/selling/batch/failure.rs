//! Why an order leaves a lot alone.

use encan_rules::{ProductId, Refusal};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::platform::error::{Error, ErrorCode};

/// What the code `conflict` stands for. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Hindrance {
    #[error("the sale needs no such change now")]
    NoChange,
    #[error("this lot is published; withdraw it, with a reason")]
    Published,
    #[error("this lot is a draft; discard it")]
    Draft,
    #[error("this lot is not waiting for moderation")]
    NotInReview,
    #[error("the sale is not over")]
    NotOver,
    #[error("this lot was withdrawn")]
    Withdrawn,
    #[error("this lot has a buyer, or an offer to refuse first")]
    HasBuyer,
    #[error("this lot has been relisted already")]
    AlreadyRelisted,
    #[error("a moderator has taken this lot off the site")]
    Removed,
    #[error("the sale day has been removed")]
    DayRemoved,
    #[error("a sale day takes 5,000 lots at most")]
    DayFull,
    #[error("a late bid does not extend this lot, so it cannot be linked")]
    HardClose,
}

impl From<Hindrance> for Error {
    fn from(hindrance: Hindrance) -> Self {
        ErrorCode::Conflict.because(hindrance.to_string())
    }
}

/// Stored as JSON, so it can only be added to.
#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Objection {
    pub error_code: ErrorCode,
    pub error_message: String,
    #[schema(required)]
    pub field: Option<String>,
    #[schema(required)]
    pub hindrance: Option<Hindrance>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LotFailure {
    pub product_id: ProductId,
    #[serde(flatten)]
    pub objection: Objection,
}

impl From<Error> for Objection {
    fn from(error: Error) -> Self {
        let field = error.field().map(str::to_owned);
        Self { error_code: error.code, error_message: error.to_string(), field, hindrance: None }
    }
}

impl From<Hindrance> for Objection {
    fn from(hindrance: Hindrance) -> Self {
        Self { hindrance: Some(hindrance), ..Error::from(hindrance).into() }
    }
}

impl From<Refusal> for Objection {
    fn from(refusal: Refusal) -> Self {
        if refusal == Refusal::NothingToDo { Hindrance::NoChange.into() } else { Error::from(refusal).into() }
    }
}
