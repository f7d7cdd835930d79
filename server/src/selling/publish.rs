//! Publishing drafts, or submitting them to moderation.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use encan_engine::SaleState;
use encan_rules::{ClientId, Command, ProductId, Timestamp, VatRegime};
use encan_store::Transaction;
use encan_store::jobs::{self, Job};
use serde::Deserialize;
use utoipa::ToSchema;

use super::Selling;
use super::batch::{BatchResult, Order, Plan, Selection};
use crate::accounts::duty::EditLots;
use crate::accounts::sellers::{self, Seller, SellerId};
use crate::accounts::{Action, Audience, MailKind, MailRequest, SellerStaff, UnitOfWork};
use crate::catalogue::categories::CategoryId;
use crate::catalogue::revisions::{self, LotRecord, Review};
use crate::catalogue::{Fees, inventory, lot_news, products};
use crate::payments::IdentityCheck;
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Json, JsonBody, Path, Reply};
use crate::platform::revision;
use crate::webhooks::{self, LotEvent};

/// Call it before submitting lots. It mails nobody while earlier ones of this seller are still waiting.
pub async fn alert_moderators(tx: &mut Transaction, seller: &Seller, now: Timestamp) -> sqlx::Result<()> {
    if !inventory::any_in_review(tx, seller.id).await? {
        let mail = MailRequest::new(Audience::Administrators, MailKind::LotsSubmitted).naming(&seller.name);
        jobs::enqueue(tx, &[mail.due_at(now)], now).await?;
    }
    Ok(())
}

/// Tells those who must hear that a lot is published.
pub async fn announce(
    tx: &mut Transaction,
    seller: SellerId,
    product: ProductId,
    now: Timestamp,
) -> sqlx::Result<()> {
    webhooks::emit(tx, seller, product, LotEvent::Published, now).await?;
    lot_news::note_publication(tx, product, now).await
}

/// No lot is published while an identity that its invoices will need is missing. A property has no invoice.
pub fn check_identities(
    known: &IdentityCheck,
    category: CategoryId,
    regime: VatRegime,
    fees: Fees,
) -> Result<(), Error> {
    let missing = known.missing(regime, fees).filter(|_| !category.is_within(CategoryId::REAL_ESTATE));
    missing.map_or(Ok(()), |missing| Err(missing.into()))
}

/// The same for a locked draft.
pub async fn check_identities_of(
    work: &mut UnitOfWork,
    lot: &LotRecord,
    seller: &Seller,
) -> Result<(), Error> {
    let (known, regime) =
        (IdentityCheck::of(&mut work.tx, seller).await?, work.sale(lot.product)?.terms().conditions.vat);
    let listing = products::read(&mut work.tx, lot.product).await?;
    check_identities(&known, listing.description.category, regime, listing.fees)
}

/// Publishes a locked draft, or submits it if its seller is moderated. A refusal comes before any write.
pub async fn publish(work: &mut UnitOfWork, by: ClientId, lot: &LotRecord) -> Result<(), Error> {
    let (product, seller) = (lot.product, sellers::get(&mut *work.tx, lot.seller).await?);
    work.sale(product)?.decide(&Command::Publish, work.now)?;
    check_identities_of(work, lot, &seller).await?;
    if !seller.is_moderated {
        work.decide(product, Command::Publish)?;
        if lot.review.is_some() {
            revisions::end_review(&mut work.tx, product, None).await?;
        }
        announce(&mut work.tx, seller.id, product, work.now).await?;
        work.log(by, Action::LotPublished).lot(product);
        return Ok(());
    }
    if lot.review != Some(Review::Publication) {
        alert_moderators(&mut work.tx, &seller, work.now).await?;
        revisions::await_review(&mut work.tx, product, Review::Publication, None).await?;
        work.log(by, Action::LotSubmitted).lot(product);
    }
    Ok(())
}

#[derive(Deserialize, ToSchema)]
pub struct PublicationOrder {
    /// The one that was read before deciding to publish.
    revision: Option<i64>,
}

/// Makes a draft public, or submits it if its seller is moderated. The body is optional.
#[utoipa::path(post, path = "/api/seller/products/{productId}/publish", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("productId" = i64, Path)), request_body = Option<PublicationOrder>,
    responses((status = OK, body = Reply<SaleState>)))]
pub async fn publish_sale(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(product): Path<ProductId>,
    body: JsonBody,
) -> ApiResult<SaleState> {
    selling.catalogue.own_lot(&staff, product).await?;
    let order: Option<PublicationOrder> = if body.0.is_empty() { None } else { body.read()? };
    let (mut work, lot) = selling.catalogue.begin_change(product).await?;
    revision::check(order.and_then(|order| order.revision), lot.revision)?;
    publish(&mut work, staff.account.id, &lot).await?;
    let state = work.snapshot(product)?.state;
    work.reply(state).await
}

/// The same for many drafts.
#[utoipa::path(post, path = "/api/seller/publications", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    request_body = Selection, responses((status = OK, body = Reply<BatchResult>)))]
pub async fn publish_sales(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Json(selection): Json<Selection>,
) -> Result<Response, Error> {
    let lots = selection.checked(&selling.database, &staff.account).await?;
    let work = selling.accounts.begin_work().await?;
    selling.batches.run(work, Plan::of_staff(&staff, Order::Publish, lots)).await
}
