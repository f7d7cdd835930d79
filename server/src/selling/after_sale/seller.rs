//! The offers that a seller gets for its unsold lots, and its answers.

use std::sync::Arc;

use axum::extract::State;
use encan_engine::Book;
use encan_rules::wire::{Date, Euros, EurosInput};
use encan_rules::{ClientId, ProductId};
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::offers::{self, Offer, OfferFilter, OfferStatus};
use super::step;
use crate::accounts::duty::{SeeSales, SettleSales};
use crate::accounts::{Action, Contact, News, SellerStaff};
use crate::bidding::Obstacle;
use crate::platform::error::{Error, ErrorCode, conflict};
use crate::platform::http::{ApiResult, Json, Paged, Path, Query, Reply};
use crate::platform::revision;
use crate::selling::Selling;
use crate::selling::batch::NamedLot;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReceivedOffer {
    offer: Offer,
    lot: NamedLot,
    buyer: Contact,
    start_price: Euros,
    #[schema(required)]
    reserve_price: Option<Euros>,
    #[schema(required)]
    last_bid: Option<Euros>,
    /// While the offer is open: when it lapses.
    #[schema(required)]
    end_date: Option<Date>,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum OfferVerdict {
    Accept,
    Counter,
    Decline,
}

#[derive(Deserialize, ToSchema)]
pub struct OfferDecision {
    decision: OfferVerdict,
    /// For a counter-offer. It is more than he offers, and binds the seller until he answers.
    amount: Option<EurosInput>,
    /// That of the offer which is answered. It is required, so that an offer which was lowered since is never accepted.
    revision: i64,
}

/// The offers for the seller's unsold lots, latest first.
#[utoipa::path(get, path = "/api/seller/offers", tag = "after-sales", security(("bearer" = []), ("key" = ["sales"])),
    params(OfferFilter, Paging), responses((status = OK, body = Reply<Page<ReceivedOffer>>)))]
pub async fn list_offers(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<SeeSales>,
    Query(filter): Query<OfferFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<ReceivedOffer>> {
    let page = offers::of_seller(&selling.database, staff.seller, filter, paging).await?;
    let mut shown = Vec::new();
    for offer in page.value.iter().cloned() {
        let lot = selling.catalogue.any_lot(offer.product_id).await?;
        let prices = |book: &Book| (book.sale().terms().opening_price, book.sale().terms().reserve);
        let (start_price, reserve) = selling.catalogue.read(&lot, prices).await?;
        shown.push(ReceivedOffer {
            lot: NamedLot::of(offer.product_id, Some(&lot.listing), Some(staff.seller)),
            buyer: selling.accounts.contact(offer.client).await?,
            start_price: Euros(start_price),
            reserve_price: reserve.map(Euros),
            last_bid: lot.sale.leader.map(|_| lot.sale.state.current_price),
            end_date: selling.end_of(&offer).await?,
            offer,
        });
    }
    Ok(page.with(shown).into())
}

/// Accepts an offer, names another price, or declines. Accepting leads to the usual award, and closes the lot's other offers.
#[utoipa::path(post, path = "/api/seller/products/{productId}/offers/{buyerId}", tag = "after-sales", security(("bearer" = []), ("key" = ["payments"])),
    params(("productId" = i64, Path), ("buyerId" = i64, Path)), request_body = OfferDecision, responses((status = OK, body = Reply<Offer>)))]
pub async fn decide_on_offer(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<SettleSales>,
    Path((product, buyer)): Path<(ProductId, ClientId)>,
    Json(form): Json<OfferDecision>,
) -> ApiResult<Offer> {
    let lot = selling.catalogue.own_lot(&staff, product).await?;
    let may_buy =
        selling.accounts.find(buyer).await?.is_some_and(|buyer| Obstacle::of_person(&buyer, &lot).is_none());
    let mut negotiation = selling.negotiate(product).await?;
    let offer = offers::find(&mut *negotiation.transaction.work.tx, product, buyer).await?;
    let mut offer = offer.ok_or_else(|| ErrorCode::NotFound.because("this client has made no offer"))?;
    revision::check(Some(form.revision), offer.revision)?;
    let (action, amount) = match form.decision {
        OfferVerdict::Accept if offer.status != OfferStatus::Pending => {
            return Err(conflict("this offer no longer binds its buyer"));
        }
        _ if !offer.is_open() => return Err(conflict("this offer is no longer open")),
        OfferVerdict::Accept if !may_buy => return Err(conflict("this buyer may no longer buy the lot")),
        OfferVerdict::Accept => {
            negotiation.agree(&mut offer).await.map(|()| (Action::OfferAccepted, offer.amount.0))?
        }
        OfferVerdict::Counter => {
            let amount = form.amount.ok_or_else(|| Error::invalid("amount", "is required"))?.price();
            let amount = amount.map_err(|cause| Error::invalid_amount("amount", cause))?;
            if amount <= offer.amount.0 {
                return Err(Error::invalid("amount", "must be more than he offers"));
            }
            negotiation.check_floor(amount)?;
            offer.counter_amount = Some(Euros(amount));
            let (work, end) = (&mut negotiation.transaction.work, negotiation.end);
            step(work, &mut offer, OfferStatus::Countered).await?;
            work.tell_with(buyer, product, News::CounterOffer, |mail| mail.amounting_to(amount).dated(end));
            (Action::CounterOfferMade, amount)
        }
        OfferVerdict::Decline => {
            let work = &mut negotiation.transaction.work;
            step(work, &mut offer, OfferStatus::Declined).await?;
            work.tell_with(buyer, product, News::AfterSaleOfferDeclined, |mail| {
                mail.amounting_to(offer.amount.0)
            });
            (Action::OfferRefused, offer.amount.0)
        }
    };
    let mut work = negotiation.transaction.work;
    work.log(staff.account.id, action).lot(product).client(buyer).amount(amount);
    work.reply(offer).await
}
