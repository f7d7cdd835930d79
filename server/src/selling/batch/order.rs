//! What a batch can be asked to do to each of its lots, and how it answers.

use axum::response::{IntoResponse, Response};
use encan_rules::{ClientId, LinkId, ProductId, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::LotFailure;
use crate::accounts::sellers::SellerId;
use crate::accounts::{Action, MailKind, UnitOfWork};
use crate::catalogue::sale_days::{self, Registration, SaleDay};
use crate::platform::http::Reply;
use crate::selling::after_sale::AfterSaleOrder;
use crate::selling::edit::Patch;
use crate::selling::price_rule::Repricing;
use crate::selling::{moderate, visits};

/// Stored as JSON, so it can only be added to.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Order {
    Publish,
    Discard,
    Withdraw {
        reason: String,
    },
    Reprice(Repricing),
    Edit(Patch),
    /// Each lot comes with a patch of its own.
    Update,
    JoinDay(DayChoice),
    LeaveDay,
    /// Brings a day's lots into line with it. Those that come with a place take the end of that place.
    AlignWithDay {
        day: i64,
        former: Registration,
    },
    Link {
        link: LinkId,
        end: Timestamp,
    },
    Unlink,
    Relist {
        prices: Repricing,
        day: Option<DayChoice>,
        end: Option<Timestamp>,
        publish: bool,
    },
    OfferAfterSale(AfterSaleOrder),
    StopAfterSale,
    /// An approval when there is no reason.
    Moderate {
        refusal: Option<String>,
    },
    Flagship(bool),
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

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct DayChoice {
    pub id: i64,
    /// Whether it was made for this order. It is removed again if no lot can join it.
    pub is_new: bool,
}

#[derive(Serialize, ToSchema)]
pub struct BatchResult {
    pub(super) done: Vec<ProductId>,
    pub(super) failed: Vec<LotFailure>,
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

impl Order {
    /// The day that its lots go to, or are in.
    pub fn day(&self) -> Option<DayChoice> {
        match *self {
            Self::JoinDay(day) => Some(day),
            Self::AlignWithDay { day, .. } => Some(DayChoice { id: day, is_new: false }),
            Self::Relist { day, .. } => day,
            _ => None,
        }
    }

    /// Such an order does not give way to bids: its sales may be about to close, or its lots must share one commit.
    pub(super) fn is_urgent(&self) -> bool {
        matches!(self, Self::Extend { .. } | Self::Reopen { .. } | Self::Close { .. } | Self::Link { .. })
    }

    /// What is done once, in the commit of the last lots. `day` is locked.
    pub(super) async fn conclude(
        &self,
        work: &mut UnitOfWork,
        (actor, seller): (ClientId, Option<SellerId>),
        day: Option<SaleDay>,
        done: &[ProductId],
    ) -> sqlx::Result<()> {
        if let Some((day, seller)) = day.zip(seller).filter(|_| self.day().is_some_and(|day| day.is_new)) {
            if day.last_number == 0 && !visits::table::any_of_day(&mut work.tx, day.id).await? {
                sale_days::remove(&mut work.tx, day.id, work.now).await?;
            } else {
                work.log(actor, Action::SaleDayPlanned).seller(seller).detail(day.title);
            }
        }
        let (kind, reason) = match self {
            Self::Moderate { refusal: None } => (MailKind::LotsApproved, None),
            Self::Moderate { refusal: Some(reason) } => (MailKind::LotsRefused, Some(reason)),
            Self::Withdraw { reason } if seller.is_none() => {
                (MailKind::LotWithdrawnByMarketplace, Some(reason))
            }
            _ => return Ok(()),
        };
        moderate::tell_sellers(work, done, kind, reason.map(String::as_str)).await
    }

    pub(super) fn answer(&self, result: BatchResult) -> Response {
        match self {
            Self::JoinDay(day) => {
                let sale_day_id = (!result.done.is_empty()).then_some(day.id);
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
