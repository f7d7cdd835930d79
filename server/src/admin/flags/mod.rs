//! Flags on bidders who may not be strangers to a seller, which no signature can show. A flag is a reason to look: only
//! administrators see it, and it stops no bid.

mod scan;
mod table;
mod traits;

use std::sync::Arc;

use axum::extract::State;
use encan_rules::wire::Date;
use encan_rules::{ClientId, ProductId};
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

pub use self::scan::Scan;
use self::table::{Finding, FlagRow};
pub use self::table::{RETENTION, count_open};
use self::traits::Shared;
use super::Administration;
use crate::accounts::sellers::{self, SellerId};
use crate::accounts::{Action, Admin};
use crate::platform::error::{Error, conflict};
use crate::platform::http::{ApiResult, Done, Json, Paged, Path, Query, Reply};
use crate::platform::text;
use crate::platform::vehicle::Vehicle;

/// The names are stored.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FlagKind {
    /// With the seller itself, or with one of its staff.
    SharesWithSeller,
    /// With another bidder on the same lot.
    SharesWithBidder,
    /// He keeps raising this seller's prices, and has bought nothing from it.
    NeverBuys,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Flag {
    id: i64,
    kind: FlagKind,
    date: Date,
    bidder: FlaggedAccount,
    /// The member of staff or the other bidder.
    #[schema(required)]
    other: Option<FlaggedAccount>,
    shared: Vec<Shared>,
    seller_id: SellerId,
    seller_name: String,
    lots_count: usize,
    /// Ten at most, those still on sale first.
    lots: Vec<FlaggedLot>,
    #[schema(required)]
    reviewed_date: Option<Date>,
    #[schema(required)]
    note: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FlaggedAccount {
    client_id: ClientId,
    name: String,
    email: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FlaggedLot {
    product_id: ProductId,
    name: String,
    #[schema(required)]
    vehicle: Option<Vehicle>,
    product_page_url: String,
    is_finished: bool,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FlagFilter {
    reviewed: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
pub struct FlagReview {
    /// What was found or done; 500 characters at most.
    note: Option<String>,
}

impl Administration {
    async fn flagged_account(&self, client_id: ClientId) -> sqlx::Result<FlaggedAccount> {
        let contact = self.accounts.contact(client_id).await?;
        Ok(FlaggedAccount { client_id, name: contact.name(), email: contact.email })
    }

    async fn shown_flag(
        &self,
        FlagRow { id, finding, date, reviewed_date, note }: FlagRow,
    ) -> Result<Flag, Error> {
        let (Finding { kind, client, seller, other, shared }, database) = (finding, &self.database);
        let lots = table::first_lots(database, id).await?;
        let shown = self.catalogue.any_lots(&lots.value).await?.into_iter().map(|lot| FlaggedLot {
            product_id: lot.listing.id,
            name: lot.listing.description.name.clone(),
            vehicle: lot.listing.description.vehicle(),
            product_page_url: lot.listing.page_path.clone(),
            is_finished: lot.sale.state.outcome.is_some(),
        });
        Ok(Flag {
            id,
            kind,
            date,
            bidder: self.flagged_account(client).await?,
            other: match other {
                Some(other) => Some(self.flagged_account(other).await?),
                None => None,
            },
            shared,
            seller_id: seller,
            seller_name: sellers::get(database.reader(), seller).await?.name,
            lots_count: lots.total,
            lots: shown.collect(),
            reviewed_date,
            note,
        })
    }
}

/// The flags on bidders, latest first. Sales are looked at once a minute.
#[utoipa::path(get, path = "/api/admin/flags", tag = "administration", security(("bearer" = [])), params(FlagFilter, Paging),
    responses((status = OK, body = Reply<Page<Flag>>)))]
pub async fn list_flags(
    State(administration): State<Arc<Administration>>,
    _: Admin,
    Query(filter): Query<FlagFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<Flag>> {
    let (rows, mut flags) =
        (table::page(&administration.database, filter.reviewed, paging).await?, Vec::new());
    for row in rows.value {
        flags.push(administration.shown_flag(row).await?);
    }
    Ok(paging.page(flags, rows.total).into())
}

/// Notes that a flag has been looked at. The same finding does not raise it again.
#[utoipa::path(post, path = "/api/admin/flags/{flagId}/review", tag = "administration", security(("bearer" = [])),
    params(("flagId" = i64, Path)), request_body = FlagReview, responses((status = OK, body = Reply<Done>)))]
pub async fn review_flag(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Path(id): Path<i64>,
    Json(review): Json<FlagReview>,
) -> ApiResult<Done> {
    let note = text::optional_line("note", review.note.as_deref(), 500)?;
    let mut work = administration.accounts.begin_work().await?;
    let reviewed = table::review(&mut work.tx, id, note.as_deref(), work.now).await?;
    let client = reviewed.ok_or_else(|| conflict("this flag has been reviewed, or is gone"))?;
    // The seller is left out, as its staff can read the lines about it.
    work.log(admin.id, Action::FlagReviewed).client(client).detail(note.unwrap_or_default());
    work.reply(Done {}).await
}
