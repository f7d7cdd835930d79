//! Private messages, for the sockets and for those who poll.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::State;
use encan_engine::{Notice, OwnBid};
use encan_rules::wire::{Date, Euros};
use encan_rules::{Alias, ClientId, NoticeKind, ProductId, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Bidding;
use crate::accounts::{AnyNoticeKind, Caller, PrivateMessage};
use crate::catalogue::{Catalogue, Lot};
use crate::platform::http::{ApiResult, Query, Reply};
use crate::platform::pictures::Size;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Since {
    /// The last reply's `nextSince`. By default, a few seconds ago.
    #[param(value_type = Option<String>, format = DateTime)]
    since: Option<Date>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Notices {
    notices: Vec<PrivateMessage>,
    /// The caller's last bid in each sale where he placed one.
    own_bids: Vec<OwnBidMessage>,
    next_since: Date,
}

/// Tells all of a bidder's devices of a bid that he placed from one of them.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum OwnBidMessage {
    #[serde(rename_all = "camelCase")]
    OwnBid {
        id: String,
        product_id: ProductId,
        bidder_alias: Alias,
        maximum: Euros,
        /// Counts his bids in this sale. Keep the highest.
        number: usize,
    },
}

impl From<&OwnBid> for OwnBidMessage {
    fn from(&OwnBid { product, alias, maximum, number, time, .. }: &OwnBid) -> Self {
        let id = format!("b{product}-{}-{number}-{}", alias.0, time.0);
        Self::OwnBid { id, product_id: product, bidder_alias: alias, maximum: Euros(maximum), number }
    }
}

/// The caller's private messages, but for an `outbid` whose sale is over or whose lead was regained.
#[utoipa::path(get, path = "/api/notices", tag = "bidding", security(("bearer" = [])), params(Since),
    responses((status = OK, body = Reply<Notices>)))]
pub async fn list_notices(
    State(bidding): State<Arc<Bidding>>,
    caller: Caller,
    Query(query): Query<Since>,
) -> ApiResult<Notices> {
    // Taken first, so that whatever the search misses is later than this.
    let next_since = Date(bidding.engine.settled_until());
    let (client, Date(since)) = (caller.account.id, query.since.unwrap_or(next_since));
    let notices = bidding.messages_since(client, since).await?;
    Ok(Notices { notices, own_bids: bidding.own_bids_since(client, since).await?, next_since }.into())
}

impl Bidding {
    pub(super) async fn messages_since(
        &self,
        client: ClientId,
        since: Timestamp,
    ) -> sqlx::Result<Vec<PrivateMessage>> {
        let mut messages = messages(&self.catalogue, &self.engine.notices(client, since).await?).await?;
        messages.extend(self.accounts.news_since(client, since).await?);
        Ok(messages)
    }

    pub(super) async fn own_bids_since(
        &self,
        client: ClientId,
        since: Timestamp,
    ) -> sqlx::Result<Vec<OwnBidMessage>> {
        Ok(self.engine.own_bids(client, since).await?.iter().map(OwnBidMessage::from).collect())
    }
}

/// One for each notice, in their order.
pub async fn messages(catalogue: &Catalogue, notices: &[Notice]) -> sqlx::Result<Vec<PrivateMessage>> {
    let outbid: Vec<_> =
        notices.iter().filter(|notice| needs_lot(notice)).map(|notice| notice.product).collect();
    let lots: HashMap<_, _> =
        catalogue.any_lots(&outbid).await?.into_iter().map(|lot| (lot.listing.id, lot)).collect();
    Ok(notices.iter().map(|notice| message(catalogue, notice, lots.get(&notice.product))).collect())
}

/// The other notices only name their lot, so that thousands of sales can end without a query.
pub fn needs_lot(notice: &Notice) -> bool {
    notice.kind == NoticeKind::Outbid
}

pub fn message(catalogue: &Catalogue, notice: &Notice, lot: Option<&Lot>) -> PrivateMessage {
    match lot.filter(|_| needs_lot(notice)) {
        Some(lot) => PrivateMessage::Outbid {
            id: notice.id(),
            product_id: notice.product,
            product_name: lot.listing.description.name.clone(),
            vehicle: lot.listing.description.vehicle(),
            product_image_url: catalogue.links(lot, Some(notice.client)).main_image(Size::Small),
            new_price: Euros(notice.price),
            sale_end_date: Date(notice.end),
            product_page_url: lot.listing.page_path.clone(),
        },
        None => PrivateMessage::Notice {
            id: notice.id(),
            kind: AnyNoticeKind::Sale(notice.kind),
            product_id: notice.product,
        },
    }
}
