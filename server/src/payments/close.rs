//! What follows the end of a sale: its award, and the release of the losers' deposits.

use std::collections::HashSet;

use encan_engine::{Book, SaleFinished, Stint};
use encan_rules::{AwardMode, Cents, Outcome, ProductId, Timestamp};
use encan_settlement::{AwardStatus, Event, TopBid};
use encan_store::ROWS_PER_STATEMENT;
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};

use super::Payments;
use super::lot_transaction::LotTransaction;
use super::tables::awards;
use crate::catalogue::Lot;
use crate::platform::error::{Error, conflict};
use crate::webhooks::{self, LotEvent};

/// Lets the jobs of sales that end together share their commits.
#[derive(Default)]
pub struct Closings {
    waiting: parking_lot::Mutex<Vec<ProductId>>,
    /// Held by the job that is closing lots. It leaves there those that it has closed for the others.
    done: tokio::sync::Mutex<HashSet<ProductId>>,
}

/// What the mail that tells a bidder of his win must add.
pub enum WinnersBill {
    Nothing,
    Due(Cents, Timestamp),
    /// The mail of his basket takes its place.
    InBasket,
}

/// The lot has had no bid, or its top bid was refused. `selling` decides what follows.
#[derive(Serialize, Deserialize)]
pub struct LotUnsold(pub ProductId);

impl Job for LotUnsold {
    const KIND: &str = "lot_unsold";
    const AT_ONCE: u32 = 2;
}

impl Payments {
    async fn check_ended(&self, product: ProductId) -> Result<(), Error> {
        let has_ended = |book: &Book| book.sale().outcome().is_some();
        if self.engine.read(product, has_ended).await? != Some(true)
            && !self.engine.read_fresh(product, has_ended).await?
        {
            return Err(conflict("the sale is not over"));
        }
        Ok(())
    }

    /// A transaction on a finished sale, for events about its last buyer. The award is made even if its job has
    /// yet to run.
    pub async fn begin_after_close(&self, product: ProductId) -> Result<LotTransaction<'_>, Error> {
        self.check_ended(product).await?;
        let mut transaction = self.lock(&[product]).await?;
        transaction.award(product).await?;
        transaction.flush().await?;
        Ok(transaction)
    }

    pub(super) async fn close(&self, product: ProductId) -> Result<(), Error> {
        Ok(self.begin_after_close(product).await?.work.commit().await?)
    }

    /// Closes the first of these lots, and as many of the next as no bid waits for. Gives how many.
    async fn close_some(&self, lots: &[ProductId]) -> Result<usize, Error> {
        let stint = Stint::begin(&self.engine.attendance);
        let lots = &lots[..lots.len().min(stint.size(ROWS_PER_STATEMENT))];
        let (mut transaction, mut closed, mut days) = (self.lock(lots).await?, 0, HashSet::new());
        while let Some(product) = lots.get(closed).filter(|_| closed == 0 || !stint.must_yield()) {
            transaction.award(*product).await?;
            transaction.announce_close().await?;
            days.extend(transaction.lot.listing.sale_day);
            closed += 1;
        }
        transaction.flush().await?;
        transaction.work.commit().await?;
        stint.rest().await;
        for day in days {
            self.release_day(day, None).await?;
        }
        Ok(closed)
    }

    pub async fn winners_bill(&self, lot: &Lot) -> Result<WinnersBill, Error> {
        let (product, terms) = (lot.listing.id, lot.money_terms());
        let first = async || {
            Ok::<_, Error>(awards::of_lot(self.database.reader(), product).await?.into_iter().next())
        };
        if lot.listing.sale_day.is_some() {
            let has_own_mail = terms.is_property || self.missing_identity_of(lot).await?.is_some();
            let is_in_basket = terms.award == AwardMode::Automatic && !has_own_mail;
            return Ok(if is_in_basket { WinnersBill::InBasket } else { WinnersBill::Nothing });
        } else if !terms.is_billed_at_close() {
            return Ok(WinnersBill::Nothing);
        } else if first().await?.is_none() {
            self.close_together(product).await?;
        }
        let row = first().await?.filter(|row| row.award.status == AwardStatus::AwaitingPayment);
        let bill = row.and_then(|row| Some(WinnersBill::Due(row.due, row.award.deadline?)));
        Ok(bill.unwrap_or(WinnersBill::Nothing))
    }

    /// With the other lots that wait for the same. Doing it twice tells nobody twice.
    async fn close_together(&self, product: ProductId) -> Result<(), Error> {
        self.check_ended(product).await?;
        self.closings.waiting.lock().push(product);
        let mut done = self.closings.done.lock().await;
        if done.remove(&product) {
            return Ok(());
        }
        let mut lots = std::mem::take(&mut *self.closings.waiting.lock());
        lots.retain(|other| *other != product);
        lots.insert(0, product);
        // After a failure each of the others is tried by its own job, so that one lot at fault holds up no other.
        let closed = match self.close_some(&lots).await {
            Err(_) if lots.len() > 1 => return self.close_some(&[product]).await.map(drop),
            closed => closed?,
        };
        done.extend(&lots[1..closed]);
        self.closings.waiting.lock().splice(..0, lots.drain(closed..));
        Ok(())
    }
}

impl LotTransaction<'_> {
    /// Turns to a finished lot for its last buyer, after awarding it if it has none.
    pub(super) async fn award(&mut self, product: ProductId) -> Result<(), Error> {
        self.turn_to(product, None).await?;
        if self.money.awards.is_empty() {
            let Lot { sale, .. } = self.lot;
            if let Some(winner) = sale.leader.filter(|_| sale.state.is_sold)
                && self.take_day_deposit(winner).await?
            {
                self.load(None).await?;
            }
            self.outbox.is_closing = true;
            self.step(Event::SaleEnded { top_bid: top_bid(&self.lot) }).await?;
            self.outbox.is_closing = false;
            self.watch_end_of_day();
        }
        Ok(())
    }

    async fn announce_close(&mut self) -> Result<(), Error> {
        let (Lot { listing, sale }, work) = (&self.lot, &mut self.work);
        if let Some(outcome) = sale.state.outcome {
            let (price, bids_count) = (sale.state.current_price.0, sale.state.bids_count);
            let event = LotEvent::Closed { outcome, price, bids_count };
            webhooks::emit(&mut work.tx, listing.seller, listing.id, event, work.now).await?;
            if outcome == Outcome::NoBids {
                work.then(&LotUnsold(listing.id));
            }
        }
        Ok(())
    }

    /// Any close may be the last that the day's baskets wait for.
    pub(super) fn watch_end_of_day(&mut self) {
        let listing = &self.lot.listing;
        self.outbox.days_to_bill.extend(listing.sale_day.map(|day| (listing.seller, Some(day))));
    }
}

fn top_bid(Lot { sale, .. }: &Lot) -> Option<TopBid> {
    let meets_reserve = match sale.state.outcome? {
        Outcome::Won => true,
        Outcome::ReserveNotMet => false,
        Outcome::NoBids | Outcome::Withdrawn => return None,
    };
    Some(TopBid { client: sale.leader?, price: sale.state.current_price.0, meets_reserve })
}

impl Handler<SaleFinished> for Payments {
    async fn handle(&self, SaleFinished(product): SaleFinished, _: JobIdentity) -> JobResult {
        self.close_together(product).await?;
        Ok(Vec::new())
    }
}
