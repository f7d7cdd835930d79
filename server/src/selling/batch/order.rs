//! What a batch can be asked to do to each of its lots, and how it answers.

use axum::response::{IntoResponse, Response};
use encan_rules::{ClientId, ProductId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::accounts::UnitOfWork;
use crate::accounts::sellers::SellerId;
use crate::catalogue::revisions::LotRecord;
use crate::catalogue::{another_sellers_lot, product_not_found};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::Reply;
use crate::platform::revision;
use crate::selling::sale_days::Schedule;
use crate::selling::{extend, moderate, publish, withdraw};

/// Stored as JSON, so it can only be added to.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Order {
    Publish(SellerId),
    Discard(SellerId),
    JoinSaleDay(Schedule),
    /// An approval when there is no reason.
    Moderate {
        refusal: Option<String>,
    },
    Extend {
        seconds: u32,
        reason: String,
    },
    /// These two are for sales that are held.
    Reopen {
        seconds: u32,
        reason: String,
    },
    Close {
        reason: String,
    },
}

#[derive(Serialize, ToSchema)]
pub struct BatchResult {
    pub(super) done: Vec<ProductId>,
    pub(super) failed: Vec<LotFailure>,
}

/// Stored as JSON, so it can only be added to.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LotFailure {
    pub product_id: ProductId,
    error_code: ErrorCode,
    error_message: String,
    #[schema(required)]
    field: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PlannedDay {
    /// Null if none of the lots could join it.
    #[schema(required)]
    sale_day_id: Option<i64>,
    lots: BatchResult,
}

#[derive(Serialize, ToSchema)]
pub struct ExtensionResult {
    extended: Vec<ProductId>,
    /// Those that are not running.
    skipped: Vec<ProductId>,
}

impl LotFailure {
    pub fn of(product_id: ProductId, error: &Error) -> Self {
        let field = error.field().map(str::to_owned);
        Self { product_id, error_code: error.code, error_message: error.to_string(), field }
    }
}

impl Order {
    /// Locks what the order needs besides its lots, and tells whether that is still there.
    pub(super) async fn check_standing(&self, work: &mut UnitOfWork) -> sqlx::Result<bool> {
        match self {
            Self::JoinSaleDay(schedule) => Ok(schedule.lock_day(work).await?.is_some()),
            _ => Ok(true),
        }
    }

    /// Deals with one locked lot. A refusal must come before any write, since the other lots commit all the same.
    pub(super) async fn apply(
        &self,
        work: &mut UnitOfWork,
        actor: ClientId,
        lot: &LotRecord,
        revision: Option<i64>,
        rank: usize,
    ) -> Result<(), Error> {
        if let Self::Publish(seller) | Self::Discard(seller) | Self::JoinSaleDay(Schedule { seller, .. }) =
            self
            && *seller != lot.seller
        {
            let is_public = work.sale(lot.product)?.is_published() && !lot.is_private;
            return Err(if is_public { another_sellers_lot() } else { product_not_found() });
        }
        revision::check(revision, lot.revision)?;
        match self {
            Self::Publish(_) => publish::publish(work, actor, lot).await,
            Self::Discard(_) => withdraw::discard(work, actor, lot.product).await,
            Self::JoinSaleDay(schedule) => schedule.join(work, lot, rank).await,
            Self::Moderate { refusal: None } => moderate::approve(work, actor, lot, revision).await,
            Self::Moderate { refusal: Some(reason) } => moderate::refuse(work, actor, lot, reason).await,
            Self::Extend { seconds, reason } => {
                extend::extend(work, actor, lot.product, *seconds, reason).await
            }
            Self::Reopen { seconds, reason } => {
                extend::reopen(work, actor, lot.product, *seconds, reason).await
            }
            Self::Close { reason } => extend::close_held(work, actor, lot.product, reason),
        }
    }

    /// What is done once, in the commit of the last lots.
    pub(super) async fn conclude(
        &self,
        work: &mut UnitOfWork,
        actor: ClientId,
        done: &[ProductId],
    ) -> sqlx::Result<()> {
        match self {
            Self::JoinSaleDay(schedule) => schedule.conclude(work, actor, done).await,
            Self::Moderate { refusal } => moderate::tell_sellers(work, done, refusal.as_deref()).await,
            _ => Ok(()),
        }
    }

    pub(super) fn answer(&self, result: BatchResult) -> Response {
        match self {
            Self::JoinSaleDay(schedule) => {
                let sale_day_id = (!result.done.is_empty()).then_some(schedule.day);
                Reply::from(PlannedDay { sale_day_id, lots: result }).into_response()
            }
            Self::Extend { .. } => {
                let (mut extended, mut skipped): (_, Vec<_>) =
                    (result.done, result.failed.iter().map(|failure| failure.product_id).collect());
                extended.sort_unstable();
                skipped.sort_unstable();
                Reply::from(ExtensionResult { extended, skipped }).into_response()
            }
            _ => Reply::from(result).into_response(),
        }
    }
}
