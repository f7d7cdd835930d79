//! Every seller's lots, and approving or refusing those that wait.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::State;
use encan_rules::{Command, ProductId};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::Administration;
use crate::accounts::sellers::SellerId;
use crate::accounts::{Action, Admin, Audience, Bulletin, Memo};
use crate::catalogue::inventory::{self, Filter, Review, Stage};
use crate::platform::http::{ApiError, ApiResult, Json, Page, Paging, Query, Reply, conflict, text};
use crate::selling::batch::{self, BatchResult, Selection};
use crate::selling::board::{BoardFilter, BoardRow};

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct OfSeller {
    seller_id: Option<i64>,
}

#[derive(Deserialize, ToSchema)]
pub struct Verdict {
    #[serde(flatten)]
    lots: Selection,
    approve: bool,
    /// Required with a refusal, and shown to the seller.
    reason: Option<String>,
}

/// All the lots. `stage=review` is the moderation queue, oldest first.
#[utoipa::path(get, path = "/api/admin/products", tag = "administration", security(("bearer" = [])),
    params(BoardFilter, OfSeller, Paging), responses((status = OK, body = Reply<Page<BoardRow>>)))]
pub async fn list_all_products(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Query(filter): Query<BoardFilter>,
    Query(OfSeller { seller_id }): Query<OfSeller>,
    paging: Paging,
) -> ApiResult<Page<BoardRow>> {
    let filter = Filter { seller: seller_id.map(SellerId), ..filter.as_filter() };
    Ok(administration.selling.board(filter, admin.id, paging).await?.into())
}

/// Publishes lots that were submitted, or sends them back as drafts. Each seller gets one mail.
#[utoipa::path(post, path = "/api/admin/moderation", tag = "administration", security(("bearer" = [])),
    request_body = Verdict, responses((status = OK, body = Reply<BatchResult>)))]
pub async fn moderate(
    State(administration): State<Arc<Administration>>,
    Admin(admin): Admin,
    Json(Verdict { lots, approve, reason }): Json<Verdict>,
) -> ApiResult<BatchResult> {
    let (catalogue, database) = (&administration.catalogue, &administration.database);
    let reason = (!approve).then(|| text::reason(&reason.unwrap_or_default())).transpose()?;
    let judge = |product: ProductId| async move {
        if inventory::progress(database, product)
            .await?
            .is_none_or(|progress| progress.stage != Stage::Review)
        {
            return Err(conflict("this lot is not waiting for moderation"));
        }
        if approve {
            catalogue.engine.command(product, Command::Publish).await?;
        }
        Ok::<_, ApiError>(())
    };
    let result = batch::for_each(lots.checked()?, judge).await;

    let mut by_seller = BTreeMap::<_, Vec<_>>::new();
    for lot in catalogue.lots(&result.done, Some(&admin)).await? {
        by_seller.entry(lot.listing.seller).or_default().push(lot.listing);
    }
    let (action, memo) = if approve {
        (Action::LotApproved, Memo::LotsApproved)
    } else {
        (Action::LotRefused, Memo::LotsRefused)
    };
    let mut act = catalogue.accounts.act().await?;
    for (seller, listings) in by_seller {
        for listing in &listings {
            inventory::set_review(
                &mut act.tx,
                listing.id,
                (!approve).then_some(Review::Refused),
                reason.as_deref(),
            )
            .await?;
            act.log(&admin, action, Some(listing.id), reason.clone().unwrap_or_default());
        }
        let more = if listings.len() > 1 { format!(" (+{})", listings.len() - 1) } else { String::new() };
        let name = format!("{}{more}", listings[0].description.name);
        act.mail(Bulletin::new(Audience::Staff(seller), memo).naming(&name).noting(reason.as_deref()));
    }
    act.commit().await?;
    Ok(result.into())
}
