//! What became of an unsold lot, and a buyer's offer for it.

use std::sync::Arc;

use axum::extract::State;
use encan_rules::wire::{Date, Euros, EurosInput};
use encan_rules::{Cents, ProductId, Timestamp};
use encan_settlement::AwardOrigin;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::offers::{self, Offer, OfferStatus};
use super::{AfterSaleTerms, step, table};
use crate::accounts::{Account, Audience, Caller, MailKind, MailRequest, Viewer};
use crate::bidding::Obstacle;
use crate::catalogue::{Lot, SaleCard, inventory, products};
use crate::payments::last_awards;
use crate::platform::error::{Error, ErrorCode, conflict};
use crate::platform::http::{ApiResult, Json, Path, Reply};
use crate::platform::revision;
use crate::selling::Selling;

/// Steps of one offer, by its buyer and its seller together.
const MAX_STEPS: i64 = 40;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AfterSaleState {
    /// Null unless the lot takes offers now.
    #[schema(required)]
    open: Option<AfterSaleTerms>,
    /// Whether it was sold by agreement after its sale. The price is not public.
    is_sold: bool,
    /// The lot that has taken its place, if the caller may see it.
    #[schema(required)]
    relisted_as: Option<SaleCard>,
    /// The caller's.
    #[schema(required)]
    offer: Option<Offer>,
    /// Why the caller can make no offer, as the code that one would get.
    #[schema(required)]
    refusal: Option<ErrorCode>,
    /// False where the sale asked for an authorisation that he lacks. He can still make an offer.
    may_buy_now: bool,
}

#[derive(Deserialize, ToSchema)]
pub struct OfferForm {
    /// With the lot's VAT, and before the buyer's fee.
    amount: EurosInput,
    /// That of the offer which it replaces, or 0 if he knows of none.
    revision: Option<i64>,
}

#[derive(Deserialize, ToSchema)]
pub struct PurchaseForm {
    /// The lot's price to buy at once, or the one that the seller has named to him. Any other is refused with `stale_revision`.
    price: EurosInput,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OwnOffer {
    offer: Offer,
    card: SaleCard,
    /// While the offer is open: when it lapses.
    #[schema(required)]
    end_date: Option<Date>,
}

impl Offer {
    /// One that is not stored yet.
    fn first(lot: &Lot, buyer: &Account, now: Timestamp) -> Self {
        Self {
            product_id: lot.listing.id,
            client: buyer.id,
            seller: lot.listing.seller,
            status: OfferStatus::Closed,
            amount: Euros(Cents::ZERO),
            counter_amount: None,
            revision: 0,
            date: Date(now),
        }
    }
}

impl Selling {
    /// The lot, if the caller may see it and buy it.
    async fn lot_to_buy(&self, buyer: &Arc<Account>, product: ProductId) -> Result<Lot, Error> {
        self.accounts.count_write(buyer)?;
        let buyer = self.accounts.find_newer(buyer).await?.unwrap_or_else(|| buyer.clone());
        let lot = self.catalogue.lot(product, Some(&buyer)).await?;
        Obstacle::of_person(&buyer, &lot).map_or(Ok(lot), |obstacle| Err(obstacle.into()))
    }

    /// Buying at once leaves the seller no say, so it takes the authorisation that bidding did.
    async fn may_buy_now(&self, buyer: &Account, lot: &Lot) -> sqlx::Result<bool> {
        Ok(lot.sale.conditions.authorization.is_none()
            || self.bidding.is_authorized(buyer, &lot.listing).await?)
    }
}

/// Whether a finished lot takes offers, was sold since or was relisted.
#[utoipa::path(get, path = "/api/products/{productId}/after-sale", tag = "after-sales", params(("productId" = i64, Path)),
    responses((status = OK, body = Reply<AfterSaleState>)))]
pub async fn after_sale_state(
    State(selling): State<Arc<Selling>>,
    viewer: Viewer,
    Path(product): Path<ProductId>,
) -> ApiResult<AfterSaleState> {
    let lot = selling.catalogue.lot(product, viewer.account()).await?;
    let mut tx = selling.database.begin_snapshot().await?;
    let terms =
        table::find(&mut *tx, product).await?.filter(|terms| terms.open_until(selling.clock.now()).is_some());
    let standing =
        last_awards(&mut tx, &[product]).await?.remove(&product).filter(|award| !award.status.fell_through());
    let successor = inventory::successor(&mut tx, product).await?;
    let offer = match viewer.id() {
        Some(client) => offers::find(&mut *tx, product, client).await?,
        None => None,
    };
    drop(tx);
    let terms = terms.filter(|_| standing.is_none() && !lot.listing.is_removed);
    let state = AfterSaleState {
        open: selling.catalogue.read(&lot, |book| terms.map(|terms| terms.shown(book.sale()))).await?,
        is_sold: standing.is_some_and(|award| award.origin == AwardOrigin::AfterSale),
        relisted_as: selling.catalogue.cards(successor.as_slice(), viewer.account()).await?.pop(),
        offer,
        refusal: viewer.account().and_then(|buyer| Obstacle::of_person(buyer, &lot)).map(Obstacle::code),
        may_buy_now: match viewer.account() {
            Some(buyer) => selling.may_buy_now(buyer, &lot).await?,
            None => true,
        },
    };
    Ok(state.into())
}

/// Makes an offer, in place of the caller's earlier one. It binds him until he withdraws it, the seller answers or the time runs out.
#[utoipa::path(put, path = "/api/products/{productId}/after-sale/offer", tag = "after-sales", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = OfferForm, responses((status = OK, body = Reply<Offer>)))]
pub async fn make_offer(
    State(selling): State<Arc<Selling>>,
    Caller { account, .. }: Caller,
    Path(product): Path<ProductId>,
    Json(form): Json<OfferForm>,
) -> ApiResult<Offer> {
    let amount = form.amount.price().map_err(|cause| Error::invalid_amount("amount", cause))?;
    let lot = selling.lot_to_buy(&account, product).await?;
    let may_buy_now = selling.may_buy_now(&account, &lot).await?;
    let mut negotiation = selling.negotiate(product).await?;
    negotiation.check_floor(amount)?;
    negotiation.transaction.money.check_agreement(account.id)?;
    let work = &mut negotiation.transaction.work;
    let mut offer = offers::find(&mut *work.tx, product, account.id)
        .await?
        .unwrap_or(Offer::first(&lot, &account, work.now));
    if offer.status == OfferStatus::Pending && offer.amount.0 == amount {
        return negotiation.transaction.work.reply(offer).await;
    }
    revision::check(form.revision, offer.revision)?;
    let countered =
        offer.counter_amount.filter(|_| offer.status == OfferStatus::Countered).map(|price| price.0);
    if let Some(asked) = negotiation
        .terms
        .price(&negotiation.sale)
        .filter(|_| may_buy_now)
        .into_iter()
        .chain(countered)
        .find(|asked| amount >= *asked)
    {
        return Err(Error::invalid(
            "amount",
            format_args!("is no less than {asked} euros, at which you can buy the lot"),
        ));
    }
    if offer.revision >= MAX_STEPS {
        return Err(ErrorCode::LimitReached.because("this offer has been changed too often"));
    }
    (offer.amount, offer.counter_amount) = (Euros(amount), None);
    step(work, &mut offer, OfferStatus::Pending).await?;
    let mail = MailRequest::new(Audience::Staff(offer.seller), MailKind::AfterSaleOfferReceived);
    work.mail(mail.about(product).amounting_to(amount).dated(negotiation.end));
    negotiation.transaction.work.reply(offer).await
}

/// Withdraws the caller's offer, or declines the seller's price. One that was accepted meanwhile stands, with a 409.
#[utoipa::path(delete, path = "/api/products/{productId}/after-sale/offer", tag = "after-sales", security(("bearer" = [])),
    params(("productId" = i64, Path)), responses((status = OK, body = Reply<Offer>)))]
pub async fn withdraw_offer(
    State(selling): State<Arc<Selling>>,
    Caller { account, .. }: Caller,
    Path(product): Path<ProductId>,
) -> ApiResult<Offer> {
    selling.accounts.count_write(&account)?;
    let mut work = selling.accounts.begin_work().await?;
    products::lock(&mut work.tx, product).await?;
    let offer = offers::find(&mut *work.tx, product, account.id).await?;
    let mut offer =
        offer.ok_or_else(|| ErrorCode::NotFound.because("you have made no offer for this lot"))?;
    if offer.status == OfferStatus::Accepted {
        return Err(conflict("the seller has accepted this offer"));
    }
    if offer.is_open() {
        step(&mut work, &mut offer, OfferStatus::Withdrawn).await?;
    }
    work.reply(offer).await
}

/// Buys an unsold lot at a price that its seller has stated. The usual award follows.
#[utoipa::path(post, path = "/api/products/{productId}/after-sale/purchase", tag = "after-sales", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = PurchaseForm, responses((status = OK, body = Reply<Offer>)))]
pub async fn buy_unsold_lot(
    State(selling): State<Arc<Selling>>,
    Caller { account, .. }: Caller,
    Path(product): Path<ProductId>,
    Json(form): Json<PurchaseForm>,
) -> ApiResult<Offer> {
    let price = form.price.price().map_err(|cause| Error::invalid_amount("price", cause))?;
    let lot = selling.lot_to_buy(&account, product).await?;
    let may_buy_now = selling.may_buy_now(&account, &lot).await?;
    let mut negotiation = selling.negotiate(product).await?;
    let work = &mut negotiation.transaction.work;
    let mut offer = offers::find(&mut *work.tx, product, account.id)
        .await?
        .unwrap_or(Offer::first(&lot, &account, work.now));
    let is_countered = offer.status == OfferStatus::Countered && offer.counter_amount == Some(Euros(price));
    match negotiation.terms.price(&negotiation.sale) {
        _ if is_countered => {}
        Some(stated) if stated == price && may_buy_now => {}
        Some(stated) if stated == price => return Err(Obstacle::Authorization.into()),
        _ => return Err(ErrorCode::StaleRevision.because("the seller does not ask this price for the lot")),
    }
    offer.amount = Euros(price);
    negotiation.agree(&mut offer).await?;
    negotiation.transaction.work.reply(offer).await
}

/// The caller's offers for unsold lots: the latest 1,000, latest first.
#[utoipa::path(get, path = "/api/my-offers", tag = "after-sales", security(("bearer" = [])),
    responses((status = OK, body = Reply<Vec<OwnOffer>>)))]
pub async fn my_offers(
    State(selling): State<Arc<Selling>>,
    Caller { account, .. }: Caller,
) -> ApiResult<Vec<OwnOffer>> {
    let mut shown = Vec::new();
    for offer in offers::of_client(&selling.database, account.id).await? {
        let lot = selling.catalogue.any_lot(offer.product_id).await?;
        if lot.is_visible_to(Some(&account)) || offer.status == OfferStatus::Accepted {
            let (end_date, card) =
                (selling.end_of(&offer).await?, selling.catalogue.card(&lot, Some(account.id)));
            shown.push(OwnOffer { offer, card, end_date });
        }
    }
    Ok(shown.into())
}

impl Selling {
    pub(super) async fn end_of(&self, offer: &Offer) -> sqlx::Result<Option<Date>> {
        if !offer.is_open() {
            return Ok(None);
        }
        Ok(table::find(self.database.reader(), offer.product_id)
            .await?
            .and_then(|terms| terms.ends_at)
            .map(Date))
    }
}
