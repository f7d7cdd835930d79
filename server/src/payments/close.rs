//! What follows the end of a sale: its award, and the release of the losers' deposits.

use encan_engine::{Book, SaleFinished};
use encan_rules::{Cents, Outcome, ProductId, Timestamp};
use encan_settlement::{AwardStatus, Event, TopBid};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};

use super::lot_transaction::LotTransaction;
use super::{Payments, tables};
use crate::catalogue::Lot;
use crate::platform::error::{Error, conflict};
use crate::webhooks::{self, LotEvent};

/// The lot has had no bid, or its top bid was refused. `selling` decides what follows.
#[derive(Serialize, Deserialize)]
pub struct LotUnsold(pub ProductId);

impl Job for LotUnsold {
    const KIND: &str = "lot_unsold";
    const AT_ONCE: u32 = 2;
}

impl Payments {
    /// A transaction on a finished sale, for events about its last buyer. The award is made even if its job has
    /// yet to run.
    pub async fn begin_after_close(&self, product: ProductId) -> Result<LotTransaction<'_>, Error> {
        let has_ended = |book: &Book| book.sale().outcome().is_some();
        if self.engine.read(product, has_ended).await? != Some(true)
            && !self.engine.read_fresh(product, has_ended).await?
        {
            return Err(conflict("the sale is not over"));
        }
        let mut transaction = self.lock(product.into()).await?;
        let tx = &mut transaction.work.tx;
        let buyer = tables::awards::of_lot(&mut **tx, product).await?.pop().map(|row| row.award.client);
        transaction.load(buyer).await?;
        if buyer.is_none() {
            let Lot { sale, .. } = transaction.lot;
            if let Some(winner) = sale.leader.filter(|_| sale.state.is_sold)
                && transaction.take_day_deposit(winner).await?
            {
                transaction.load(None).await?;
            }
            transaction.apply(Event::SaleEnded { top_bid: top_bid(&transaction.lot) }).await?;
        }
        Ok(transaction)
    }

    pub(super) async fn close(&self, product: ProductId) -> Result<(), Error> {
        Ok(self.begin_after_close(product).await?.work.commit().await?)
    }

    /// What the winner owes and by when, for a lot that is billed as it closes and is not paid yet.
    pub async fn bill_at_close(&self, lot: &Lot) -> Result<Option<(Cents, Timestamp)>, Error> {
        let terms = lot.money_terms();
        if !terms.is_billed_at_close() {
            return Ok(None);
        }
        let LotTransaction { work, money, .. } = self.begin_after_close(lot.listing.id).await?;
        work.commit().await?;
        let award = money.awards.first().filter(|award| award.status == AwardStatus::AwaitingPayment);
        Ok(award.and_then(|award| Some((award.balance(&terms), award.deadline?))))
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
        let LotTransaction { mut work, lot, .. } = self.begin_after_close(product).await?;
        let state = lot.sale.state;
        if let Some(outcome) = state.outcome {
            let event =
                LotEvent::Closed { outcome, price: state.current_price.0, bids_count: state.bids_count };
            webhooks::emit(&mut work.tx, lot.listing.seller, product, event, work.now).await?;
        }
        if state.outcome == Some(Outcome::NoBids) {
            work.then(&LotUnsold(product));
        }
        work.commit().await?;
        if let Some(day) = lot.listing.sale_day {
            self.release_day(day, None).await?;
        }
        Ok(Vec::new())
    }
}
