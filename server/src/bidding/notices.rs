//! Private messages, for the sockets and for those who poll.

use std::sync::Arc;

use axum::extract::State;
use encan_engine::{Book, Notice};
use encan_rules::wire::{Date, Euros};
use encan_rules::{ClientId, NoticeKind, Timestamp};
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
    next_since: Date,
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
    let notices = bidding.messages_since(caller.account.id, query.since.unwrap_or(next_since).0).await?;
    Ok(Notices { notices, next_since }.into())
}

impl Bidding {
    pub(super) async fn messages_since(
        &self,
        client: ClientId,
        since: Timestamp,
    ) -> sqlx::Result<Vec<PrivateMessage>> {
        let mut messages = Vec::new();
        for notice in self.engine.notices(client, since).await? {
            if let Some(sale) = self.engine.read(notice.product, Book::snapshot).await? {
                let lot = Lot { listing: self.catalogue.listing(&sale).await?, sale };
                messages.push(message(&self.catalogue, &notice, &lot));
            }
        }
        messages.extend(self.accounts.news_since(client, since).await?);
        Ok(messages)
    }
}

pub fn message(catalogue: &Catalogue, notice: &Notice, lot: &Lot) -> PrivateMessage {
    let listing = &lot.listing;
    match notice.kind {
        NoticeKind::Outbid => PrivateMessage::Outbid {
            id: notice.id(),
            product_id: notice.product,
            product_name: listing.description.name.clone(),
            product_image_url: catalogue.links(lot, Some(notice.client)).main_image(Size::Small),
            new_price: Euros(notice.price),
            sale_end_date: Date(notice.end),
            product_page_url: listing.page_path.clone(),
        },
        kind => PrivateMessage::Notice {
            id: notice.id(),
            kind: AnyNoticeKind::Sale(kind),
            product_id: notice.product,
        },
    }
}
