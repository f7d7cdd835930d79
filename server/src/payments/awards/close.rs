//! What follows the end of a sale: its award, and the release of the losers' deposits.

use encan_rules::{AwardMode, Cents, Millis, Outcome, ProductId, Timestamp};

use super::{AwardOrigin, AwardStatus, table};
use crate::accounts::Memo;
use crate::catalogue::Lot;
use crate::engine::{Book, SaleFinished};
use crate::payments::{Dealing, Payments, deposits};
use crate::platform::http::{ApiError, conflict};
use crate::platform::jobs::{Handler, JobResult, Ticket};

impl Payments {
    /// What the winner owes and by when, for a lot that is billed as it closes and is not paid yet.
    pub async fn bill_at_close(&self, lot: &Lot) -> Result<Option<(Cents, Timestamp)>, ApiError> {
        if !lot.is_billed_at_close() {
            return Ok(None);
        }
        self.deal_after_close(lot.listing.id).await?.commit().await?;
        let award = table::of_lot(self.database.reader(), lot.listing.id).await?.into_iter().next();
        let award = award.filter(|award| award.status == AwardStatus::AwaitingPayment);
        Ok(award.and_then(|award| Some((award.balance(lot), award.deadline?))))
    }

    /// A dealing on a finished sale, whose award is made even if its job has yet to run.
    pub async fn deal_after_close(&self, product: ProductId) -> Result<Dealing<'_>, ApiError> {
        let engine = &self.catalogue.engine;
        let has_ended = |book: &Book| book.sale().outcome().is_some();
        if engine.read(product, has_ended).await? != Some(true)
            && !engine.read_fresh(product, has_ended).await?
        {
            return Err(conflict("the sale is not over"));
        }
        let mut dealing = self.deal(product).await?;
        if table::of_lot(&mut *dealing.act.tx, product).await?.is_empty() {
            dealing.close().await?;
        }
        Ok(dealing)
    }
}

impl Dealing<'_> {
    async fn close(&mut self) -> Result<(), ApiError> {
        let (sale, now) = (self.lot.sale, self.act.now);
        let origin = match sale.state.outcome {
            Some(Outcome::Won) => Some(AwardOrigin::TopBid),
            Some(Outcome::ReserveNotMet) => Some(AwardOrigin::UnderReserve),
            _ => None,
        };
        let top = origin.zip(sale.leader);
        for deposit in deposits::table::of_lot(&mut *self.act.tx, sale.state.product_id, None).await? {
            if !(deposit.is_held() && top.is_some_and(|(_, client)| client == deposit.client)) {
                self.release(deposit).await?;
            }
        }
        let Some((origin, client)) = top else { return Ok(()) };

        let is_automatic = origin == AwardOrigin::TopBid && sale.conditions.award == AwardMode::Automatic;
        let status = if is_automatic { AwardStatus::Preparing } else { AwardStatus::AwaitingSeller };
        let price = sale.state.current_price.0;
        let mut award =
            table::insert(&mut self.act.tx, &self.lot.listing, (client, price), origin, status, now).await?;
        if origin == AwardOrigin::UnderReserve {
            self.lapse_after(&mut award, Millis::days(self.payments.settings.under_reserve_days.get()));
        }
        self.mail_seller(if is_automatic { Memo::LotSold } else { Memo::DecisionAwaited }, price);
        self.advance(award).await
    }
}

impl Handler<SaleFinished> for Payments {
    async fn handle(&self, SaleFinished(product): SaleFinished, _: Ticket) -> JobResult {
        self.deal_after_close(product).await?.commit().await?;
        Ok(Vec::new())
    }
}
