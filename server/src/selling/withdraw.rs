//! Withdrawing a sale, and discarding drafts.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::{Command, ProductId};

use super::batch::{self, BatchResult, Selection};
use super::{Selling, visits};
use crate::accounts::{Account, Action, SellerStaff};
use crate::catalogue::products;
use crate::engine::SaleState;
use crate::platform::http::text::Reason;
use crate::platform::http::{ApiError, ApiResult, ErrorCode, Json, Path, Reply};

/// Ends a sale with no winner, until its close. The reason is shown on the lot's page.
#[utoipa::path(post, path = "/api/seller/products/{productId}/withdraw", tag = "selling", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = Reason, responses((status = OK, body = Reply<SaleState>)))]
pub async fn withdraw_sale(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Path(product): Path<ProductId>,
    Json(reason): Json<Reason>,
) -> ApiResult<SaleState> {
    let reason = reason.checked()?;
    selling.catalogue.own_lot(&staff, product).await?;
    Ok(selling.withdraw(&staff.account, product, reason).await?.into())
}

impl Selling {
    /// For a caller who is known to have the right.
    pub async fn withdraw(
        &self,
        by: &Account,
        product: ProductId,
        reason: String,
    ) -> Result<SaleState, ApiError> {
        let sale = self
            .catalogue
            .engine
            .command(product, Command::Withdraw { by: by.id, reason: reason.clone() })
            .await?;
        let mut act = self.act().await?;
        products::lock(&mut act.tx, product).await?;
        visits::call_off(&mut act, product, None).await?;
        act.log(by, Action::LotWithdrawn, Some(product), reason);
        act.commit().await?;
        Ok(sale.state)
    }
}

/// Takes drafts off the seller's lists for good, which frees their references.
#[utoipa::path(post, path = "/api/seller/discards", tag = "selling", security(("bearer" = [])),
    request_body = Selection, responses((status = OK, body = Reply<BatchResult>)))]
pub async fn discard_drafts(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff,
    Json(selection): Json<Selection>,
) -> ApiResult<BatchResult> {
    let (catalogue, staff) = (&selling.catalogue, &staff);
    let discard = |product| async move {
        if catalogue.own_lot(staff, product).await?.sale.published {
            return Err(ErrorCode::Conflict.because("this lot is published; withdraw it, with a reason"));
        }
        let withdraw = Command::Withdraw { by: staff.account.id, reason: String::new() };
        Ok(catalogue.engine.command(product, withdraw).await.map(drop)?)
    };
    Ok(batch::for_each(selection.checked()?, discard).await.into())
}
