//! Publishing drafts, or submitting them to moderation.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{Command, ProductId, Refusal, Timestamp};

use super::Selling;
use super::batch::{self, BatchResult, Selection};
use crate::accounts::sellers::{self, Seller};
use crate::accounts::{Action, Audience, Bulletin, Memo, SellerStaff};
use crate::catalogue::inventory::{self, Review};
use crate::engine::{Book, SaleState};
use crate::platform::database::{Dialect, Transaction};
use crate::platform::http::{ApiError, ApiResult, Json, Path, Reply};
use crate::platform::jobs::{self, Job};

/// Call it before submitting lots. It mails nobody while earlier ones of this seller are still waiting.
pub async fn alert_moderators(
    tx: &mut Transaction,
    dialect: Dialect,
    seller: &Seller,
    now: Timestamp,
) -> sqlx::Result<()> {
    if !inventory::any_in_review(tx, dialect, seller.id).await? {
        let mail = Bulletin::new(Audience::Administrators, Memo::LotsSubmitted).naming(&seller.name);
        jobs::enqueue(tx, dialect, &[mail.due_at(now)], now).await?;
    }
    Ok(())
}

impl Selling {
    /// For a moderated seller, only checks that it could be published.
    async fn try_publish(
        &self,
        staff: &SellerStaff,
        seller: &Seller,
        product: ProductId,
    ) -> Result<(), ApiError> {
        let lot = self.catalogue.own_lot(staff, product).await?;
        if seller.is_moderated {
            let trial = |book: &Book| book.sale().decide(&Command::Publish, self.clock.now()).map(drop);
            let verdict: Result<(), Refusal> = self.catalogue.read(&lot, trial).await?;
            Ok(verdict?)
        } else {
            Ok(self.catalogue.engine.command(product, Command::Publish).await.map(drop)?)
        }
    }

    async fn record_publication(
        &self,
        staff: &SellerStaff,
        seller: &Seller,
        products: &[ProductId],
    ) -> sqlx::Result<()> {
        let mut act = self.act().await?;
        if seller.is_moderated && !products.is_empty() {
            alert_moderators(&mut act.tx, act.dialect, seller, act.now).await?;
        }
        let action = if seller.is_moderated { Action::LotSubmitted } else { Action::LotPublished };
        for product in products {
            inventory::set_review(
                &mut act.tx,
                *product,
                seller.is_moderated.then_some(Review::Pending),
                None,
            )
            .await?;
            act.log(&staff.account, action, Some(*product), "");
        }
        act.commit().await
    }
}

/// Makes a draft public, or submits it if its seller is moderated.
#[utoipa::path(post, path = "/api/seller/products/{productId}/publish", tag = "selling", security(("bearer" = [])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<SaleState>)))]
pub async fn publish_sale(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Path(product): Path<ProductId>,
) -> ApiResult<SaleState> {
    let seller = sellers::get(selling.database.reader(), staff.seller).await?;
    selling.try_publish(&staff, &seller, product).await?;
    selling.record_publication(&staff, &seller, &[product]).await?;
    Ok(selling.catalogue.any_lot(product).await?.sale.state.into())
}

/// The same for many drafts.
#[utoipa::path(post, path = "/api/seller/publications", tag = "selling", security(("bearer" = [])),
    request_body = Selection, responses((status = OK, body = Reply<BatchResult>)))]
pub async fn publish_sales(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Json(selection): Json<Selection>,
) -> ApiResult<BatchResult> {
    let seller = sellers::get(selling.database.reader(), staff.seller).await?;
    let result =
        batch::for_each(selection.checked()?, |product| selling.try_publish(&staff, &seller, product)).await;
    selling.record_publication(&staff, &seller, &result.done).await?;
    Ok(result.into())
}
