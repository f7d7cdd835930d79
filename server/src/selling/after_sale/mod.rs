//! After-sales: for a time that its seller sets, an unsold lot takes offers, and may be bought at a stated price.
//!
//! Every step is taken under the lot's lock. An agreement opens the usual award in the same commit, and the money machine
//! allows only one award to be open, so a lot is sold once.

mod buyer;
pub mod offers;
mod seller;
mod sequels;
pub mod table;

use std::sync::Arc;

use encan_rules::wire::{Date, Euros};
use encan_rules::{Cents, LegalMode, Millis, ProductId, Sale, Timestamp};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use self::offers::{Offer, OfferStatus};
use super::Selling;
use super::batch::Case;
use super::price_rule::PriceRule;
use crate::accounts::{News, UnitOfWork};
use crate::catalogue::lot_news::{self, LotNews};
use crate::catalogue::products;
use crate::payments::{LotTransaction, LotUnsold};
use crate::platform::error::{Error, conflict};

const MAX_HOURS: u32 = 90 * 24;

/// Stored as JSON, so it can only be added to.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AfterSaleOrder {
    /// For how long each lot takes offers, from 1 to 2,160.
    hours: u32,
    /// Gives each lot, from its starting price, a price at which it can be bought at once. Without it there are only offers.
    buy_now: Option<PriceRule>,
    /// After a public auction, a lot cannot go under its last bid, or its starting price, unless the mandate was amended.
    is_mandate_amended: Option<bool>,
}

#[derive(Clone, Copy)]
pub struct AfterSale {
    duration: Millis,
    buy_now_price: Option<Cents>,
    is_mandate_amended: bool,
    /// `None` until it opens.
    ends_at: Option<Timestamp>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AfterSaleTerms {
    hours: i64,
    /// Null until it opens.
    #[schema(required)]
    end_date: Option<Date>,
    #[schema(required)]
    buy_now_price: Option<Euros>,
    /// The least that the law allows, after a public auction.
    #[schema(required)]
    minimum_price: Option<Euros>,
}

pub fn routes() -> OpenApiRouter<Arc<Selling>> {
    OpenApiRouter::new()
        .routes(routes!(buyer::after_sale_state))
        .routes(routes!(buyer::make_offer, buyer::withdraw_offer))
        .routes(routes!(buyer::buy_unsold_lot))
        .routes(routes!(buyer::my_offers))
        .routes(routes!(sequels::day_sequels))
        .routes(routes!(seller::list_offers))
        .routes(routes!(seller::decide_on_offer))
}

impl AfterSaleOrder {
    pub fn check(&self) -> Result<(), Error> {
        if !(1..=MAX_HOURS).contains(&self.hours) {
            return Err(Error::invalid("hours", format_args!("must be from 1 to {MAX_HOURS}")));
        }
        self.buy_now.map_or(Ok(()), |rule| rule.check("buyNow"))
    }

    pub fn terms_for(&self, sale: &Sale) -> Result<AfterSale, Error> {
        let price =
            self.buy_now.map(|rule| rule.applied_to(sale.terms().opening_price).as_price()).transpose();
        Ok(AfterSale {
            duration: Millis::seconds(self.hours * 3600),
            buy_now_price: price.map_err(|cause| Error::invalid_amount("buyNow", cause))?,
            is_mandate_amended: self.is_mandate_amended == Some(true),
            ends_at: None,
        })
    }
}

impl AfterSale {
    pub fn is_over(&self, now: Timestamp) -> bool {
        self.ends_at.is_some_and(|end| end <= now)
    }

    fn open_until(&self, now: Timestamp) -> Option<Timestamp> {
        self.ends_at.filter(|end| now < *end)
    }

    /// A sale's price is its last bid, or its starting price if it had none.
    fn floor(&self, sale: &Sale) -> Option<Cents> {
        (sale.terms().conditions.legal_mode == LegalMode::PublicAuction && !self.is_mandate_amended)
            .then(|| sale.price())
    }

    pub fn price(&self, sale: &Sale) -> Option<Cents> {
        self.buy_now_price.map(|price| price.max(self.floor(sale).unwrap_or_default()))
    }

    pub fn shown(&self, sale: &Sale) -> AfterSaleTerms {
        AfterSaleTerms {
            hours: self.duration.whole_seconds() / 3600,
            end_date: self.ends_at.map(Date),
            buy_now_price: self.price(sale).map(Euros),
            minimum_price: self.floor(sale).map(Euros),
        }
    }
}

/// For a locked lot. If it was open already, its time starts again and nobody is told twice.
pub async fn offer(
    work: &mut UnitOfWork,
    case: &Case,
    mut terms: AfterSale,
    opens_now: bool,
) -> sqlx::Result<()> {
    let product = case.lot.product;
    if opens_now {
        work.then_at(&AfterSaleEnds(product), *terms.ends_at.insert(work.now + terms.duration));
        if case.after_sale.and_then(|former| former.open_until(work.now)).is_none() {
            // The law has the last bidder of a public auction told first.
            if let Some(last) = case
                .sale
                .leader()
                .filter(|_| case.sale.terms().conditions.legal_mode == LegalMode::PublicAuction)
            {
                work.tell(last, product, News::AfterSaleOpened);
            }
            lot_news::add(&mut work.tx, case.lot.seller, product, LotNews::AfterSale, work.now).await?;
        }
    }
    table::save(&mut work.tx, product, &terms).await
}

/// For a locked lot. Those whose offers were open are told.
pub async fn close(work: &mut UnitOfWork, product: ProductId) -> sqlx::Result<()> {
    for mut offer in offers::open_for(&mut work.tx, product).await? {
        step(work, &mut offer, OfferStatus::Closed).await?;
        work.tell_with(offer.client, product, News::AfterSaleOfferClosed, |mail| {
            mail.amounting_to(offer.amount.0)
        });
    }
    table::remove(&mut work.tx, product).await
}

async fn step(work: &mut UnitOfWork, offer: &mut Offer, status: OfferStatus) -> sqlx::Result<()> {
    (offer.status, offer.revision, offer.date) = (status, offer.revision + 1, Date(work.now));
    offers::save(&mut work.tx, offer).await
}

/// An after-sale that is open, under its lot's lock.
struct Negotiation<'a> {
    transaction: LotTransaction<'a>,
    terms: AfterSale,
    sale: Sale,
    end: Timestamp,
}

impl Selling {
    async fn negotiate(&self, product: ProductId) -> Result<Negotiation<'_>, Error> {
        let mut transaction = self.payments.begin_after_close(product).await?;
        let sale = self.catalogue.read(&transaction.lot, |book| book.sale().clone()).await?;
        let terms = table::find(&mut *transaction.work.tx, product).await?;
        let is_for_sale = transaction.money.is_unsold() && !transaction.lot.listing.is_removed;
        let open = terms
            .filter(|_| is_for_sale)
            .and_then(|terms| Some((terms, terms.open_until(transaction.work.now)?)));
        let (terms, end) = open.ok_or_else(|| conflict("this lot takes no offers"))?;
        Ok(Negotiation { transaction, terms, sale, end })
    }
}

impl Negotiation<'_> {
    fn check_floor(&self, amount: Cents) -> Result<(), Error> {
        match self.terms.floor(&self.sale).filter(|floor| amount < *floor) {
            Some(floor) => Err(Error::invalid(
                "amount",
                format_args!("is at least {floor} euros, after a public auction"),
            )),
            None => Ok(()),
        }
    }

    /// Awards the lot to the offer's buyer at its amount, and closes the other offers.
    async fn agree(&mut self, offer: &mut Offer) -> Result<(), Error> {
        self.check_floor(offer.amount.0)?;
        self.transaction.sell_to(offer.client, offer.amount.0).await?;
        step(&mut self.transaction.work, offer, OfferStatus::Accepted).await?;
        Ok(close(&mut self.transaction.work, offer.product_id).await?)
    }
}

impl Handler<LotUnsold> for Selling {
    async fn handle(&self, LotUnsold(product): LotUnsold, _: JobIdentity) -> JobResult {
        let is_waiting = |terms: &AfterSale| terms.ends_at.is_none();
        // Most lots have none, and those need not take the writer from the bids.
        if !table::find(self.database.reader(), product).await?.as_ref().is_some_and(is_waiting) {
            return Ok(Vec::new());
        }
        let (mut work, lot) = self.catalogue.begin_change(product).await?;
        for case in Case::of_locked(&mut work, vec![lot]).await? {
            if let Some(terms) =
                case.after_sale.filter(|terms| is_waiting(terms) && case.check_unsold().is_ok())
            {
                offer(&mut work, &case, terms, true).await?;
            }
        }
        work.commit().await?;
        Ok(Vec::new())
    }
}

#[derive(Serialize, Deserialize)]
pub struct AfterSaleEnds(ProductId);

impl Job for AfterSaleEnds {
    const KIND: &str = "after_sale_ends";
    const AT_ONCE: u32 = 2;
}

impl Handler<AfterSaleEnds> for Selling {
    async fn handle(&self, AfterSaleEnds(product): AfterSaleEnds, _: JobIdentity) -> JobResult {
        let mut work = self.accounts.begin_work().await?;
        products::lock(&mut work.tx, product).await?;
        if table::find(&mut *work.tx, product).await?.is_some_and(|terms| terms.is_over(work.now)) {
            close(&mut work, product).await?;
        }
        work.commit().await?;
        Ok(Vec::new())
    }
}
