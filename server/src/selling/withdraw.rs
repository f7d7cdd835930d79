//! Withdrawing a sale, and discarding drafts.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use encan_engine::SaleState;
use encan_rules::{ClientId, Command, ProductId};

use super::batch::{BatchResult, Order, Plan, Selection};
use super::{Selling, visits};
use crate::accounts::duty::EditLots;
use crate::accounts::{Account, Action, Audience, MailKind, MailRequest, SellerStaff, UnitOfWork};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Json, Path, Reply};
use crate::platform::text::Reason;

/// Ends a sale with no winner, until its close. The reason is shown on the lot's page.
#[utoipa::path(post, path = "/api/seller/products/{productId}/withdraw", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("productId" = i64, Path)), request_body = Reason, responses((status = OK, body = Reply<SaleState>)))]
pub async fn withdraw_sale(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(product): Path<ProductId>,
    Json(reason): Json<Reason>,
) -> ApiResult<SaleState> {
    let reason = reason.checked()?;
    selling.catalogue.own_lot(&staff, product).await?;
    selling.withdraw(&staff.account, product, reason).await
}

impl Selling {
    /// For a caller who is known to have the right. A seller is told why the marketplace has withdrawn its lot.
    pub async fn withdraw(&self, by: &Account, product: ProductId, reason: String) -> ApiResult<SaleState> {
        let (mut work, lot) = self.catalogue.begin_change(product).await?;
        let state = end_sale(&mut work, by.id, product, reason.clone()).await?;
        if by.seller != Some(lot.seller) {
            let mail = MailRequest::new(Audience::Staff(lot.seller), MailKind::LotWithdrawnByMarketplace);
            work.mail(mail.about(product).noting(Some(&reason)));
        }
        work.log(by.id, Action::LotWithdrawn).lot(product).detail(reason);
        work.reply(state).await
    }
}

/// For a locked lot.
pub async fn end_sale(
    work: &mut UnitOfWork,
    by: ClientId,
    product: ProductId,
    reason: String,
) -> Result<SaleState, Error> {
    let sale = work.decide(product, Command::Withdraw { by, reason })?;
    visits::call_off_from(work, product, work.now).await?;
    Ok(sale.state)
}

/// For a locked draft.
pub async fn discard(work: &mut UnitOfWork, by: ClientId, product: ProductId) -> Result<(), Error> {
    end_sale(work, by, product, String::new()).await?;
    work.log(by, Action::LotDiscarded).lot(product);
    Ok(())
}

/// Takes drafts off the seller's lists for good, which frees their references.
#[utoipa::path(post, path = "/api/seller/discards", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    request_body = Selection, responses((status = OK, body = Reply<BatchResult>)))]
pub async fn discard_drafts(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Json(selection): Json<Selection>,
) -> Result<Response, Error> {
    let lots = selection.checked(&selling.database, &staff.account).await?;
    let work = selling.accounts.begin_work().await?;
    selling.batches.run(work, Plan::of_staff(&staff, Order::Discard, lots)).await
}
