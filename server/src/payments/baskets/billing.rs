//! Invoices the awards that could not be invoiced at once: those of a day, basket by basket once it is over, and those
//! that lacked an issuer's identity.

use encan_engine::Stint;
use encan_rules::{AwardMode, Cents, ClientId, Millis, ProductId, Timestamp};
use encan_settlement::{AwardOrigin, AwardStatus, Event};
use encan_store::ROWS_PER_STATEMENT;
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};

use crate::accounts::UnitOfWork;
use crate::accounts::sellers::SellerId;
use crate::payments::Payments;
use crate::payments::invoicing::{self, MissingIdentity, missing_identity};
use crate::payments::lot_transaction::LotTransaction;
use crate::payments::outbox::Place;
use crate::payments::tables::awards::AwardRow;
use crate::payments::tables::{baskets, deposits};
use crate::platform::error::Error;

/// No award waits longer for the rest of its basket.
pub const LONGEST_WAIT: Millis = Millis::days(1);
/// A seller who has accepted one of a buyer's offers is given this long to decide on the next.
const TIME_TO_DECIDE: Millis = Millis::seconds(600);
/// After which a job leaves the rest to another, well before its time limit.
const TIME_IN_ONE_JOB: Millis = Millis::seconds(20);

#[derive(Serialize, Deserialize)]
pub struct BasketsDue {
    seller: SellerId,
    day: Option<i64>,
}

impl Job for BasketsDue {
    const KIND: &str = "baskets_due";
    const AT_ONCE: u32 = 1;
}

/// A seller's identity has changed or, for `None`, the marketplace's.
#[derive(Serialize, Deserialize)]
pub struct IdentityChanged(pub Option<SellerId>);

impl Job for IdentityChanged {
    const KIND: &str = "identity_changed";
}

impl IdentityChanged {
    /// It is looked at twice, for an award that was being stored meanwhile.
    pub async fn note(self, work: &mut UnitOfWork) -> sqlx::Result<()> {
        work.then(&self);
        work.then_at(&self, work.now + Millis::seconds(60));
        invoicing::forget_request(work, self.0).await
    }
}

/// A day can also end with no close, as when its last lots are moved to another.
pub fn schedule(work: &mut UnitOfWork, seller: SellerId, day: Option<i64>) {
    work.then(&BasketsDue { seller, day });
    if day.is_some() {
        work.then_at(&BasketsDue { seller, day }, work.now + LONGEST_WAIT);
    }
}

fn is_preparing(row: &&AwardRow) -> bool {
    row.award.status == AwardStatus::Preparing
}

impl LotTransaction<'_> {
    pub(in crate::payments) async fn await_billing(&mut self, place: Place) -> Result<(), Error> {
        // The basket keeps its day even if the day is removed.
        let day = match self.lot.listing.sale_day.filter(|_| self.outbox.is_closing) {
            None => baskets::get(&mut *self.work.tx, place.basket).await?.sale_day_id,
            day => day,
        };
        let seller = self.lot.listing.seller;
        match (day, self.missing_identity().await?) {
            // Only `IdentityChanged` can help, and thousands of lots may be waiting for it.
            (None, Some(missing)) => {
                let (issuer, _) = self.issuers.of(&mut self.work.tx, seller).await?;
                if let Some(time) = invoicing::ask_for_identity(&mut self.work, issuer, missing).await? {
                    self.work.then_at(&BasketsDue { seller, day }, time);
                }
            }
            _ => _ = self.outbox.days_to_bill.insert((seller, day)),
        }
        Ok(())
    }

    /// For the lot in hand.
    pub(in crate::payments) async fn missing_identity(&mut self) -> Result<Option<MissingIdentity>, Error> {
        let (seller, marketplace) = self.issuers.of(&mut self.work.tx, self.lot.listing.seller).await?;
        Ok(missing_identity(seller, marketplace, &self.context.lot))
    }

    /// Invoices one basket's awards together, or gives the time at which to look again.
    async fn bill_basket(&mut self, rows: &[AwardRow]) -> Result<Option<Timestamp>, Error> {
        let (now, client, waiting) =
            (self.work.now, rows[0].award.client, Vec::from_iter(rows.iter().filter(is_preparing)));
        let times = || waiting.iter().map(|row| row.changed_at);
        let (first, last) = (times().min().unwrap_or(now), times().max().unwrap_or(now));
        let is_accepted = |row: &&AwardRow| {
            let is_sellers_to_decide =
                self.lots.get(&row.product).is_some_and(|lot| lot.sale.conditions.award == AwardMode::Seller);
            is_sellers_to_decide || row.award.origin == AwardOrigin::UnderReserve
        };
        if waiting.len() < rows.len() && waiting.iter().all(is_accepted) && now < last + TIME_TO_DECIDE {
            return Ok(Some(last + TIME_TO_DECIDE));
        }
        if let Some(day) = self.lots.get(&rows[0].product).and_then(|lot| lot.listing.sale_day) {
            let lots = Vec::from_iter(waiting.iter().map(|row| (row.product, row.award.price)));
            if !self.ready_deposits(day, client, &lots).await? && now < first + LONGEST_WAIT {
                return Ok(None);
            }
        }
        for row in &waiting {
            let (lot, tx) = (self.lots.get(&row.product).ok_or(sqlx::Error::RowNotFound)?, &mut self.work.tx);
            let (seller, marketplace) = self.issuers.of(tx, lot.listing.seller).await?;
            if let Some(missing) =
                missing_identity(seller, marketplace, &self.payments.terms_for(seller, lot.money_terms()))
            {
                return Ok(invoicing::ask_for_identity(&mut self.work, seller, missing).await?);
            }
        }
        for row in waiting {
            self.turn_to(row.product, Some(client)).await?;
            self.step(Event::BillingDue { client }).await?;
        }
        Ok(None)
    }

    /// Whether no deposit of his on these lots is still being captured. His deposit for the day then passes to the dearest,
    /// so that as little of it as can be must go back to him while he owes for the others.
    async fn ready_deposits(
        &mut self,
        day: i64,
        client: ClientId,
        lots: &[(ProductId, Cents)],
    ) -> sqlx::Result<bool> {
        use encan_settlement::DepositStatus::{Captured, Capturing};
        let mut own =
            deposits::of_client_on(&mut self.work.tx, client, &Vec::from_iter(lots.iter().map(|lot| lot.0)))
                .await?;
        if own.iter().any(|row| row.deposit.status == Capturing) {
            return Ok(false);
        }
        own.retain(|row| row.deposit.is_at_stake());
        let for_day = own.iter().find(|row| row.covered_day == Some(day) && row.deposit.status == Captured);
        let is_free = |lot: &&(ProductId, _)| {
            own.iter().all(|row| row.scope.product != lot.0 || row.covered_day.is_some())
        };
        if let Some((row, (dearest, _))) =
            for_day.zip(lots.iter().filter(is_free).rev().max_by_key(|lot| lot.1))
        {
            deposits::pass_to_lot(&mut self.work.tx, row.deposit.id, *dearest).await?;
        }
        Ok(true)
    }
}

impl Payments {
    /// Gives the time at which to look again, if no event would say so.
    async fn bill_baskets(&self, seller: SellerId, day: Option<i64>) -> Result<Option<Timestamp>, Error> {
        let began = self.clock.now();
        let mut overdue_only = false;
        if let Some(day) = day {
            overdue_only =
                baskets::is_day_running(&mut *self.database.reader().acquire().await?, seller, day).await?;
            if overdue_only
                && !baskets::any_waiting_since(&self.database, seller, day, began - LONGEST_WAIT).await?
            {
                return Ok(None);
            }
        }
        let rows = baskets::unbilled(&self.database, seller, day).await?;
        let is_due = |rows: &&[AwardRow]| {
            rows.iter()
                .filter(is_preparing)
                .any(|row| !overdue_only || row.changed_at + LONGEST_WAIT <= began)
        };
        let mut due = Vec::from_iter(rows.chunk_by(|one, next| one.basket == next.basket).filter(is_due));
        // So that invoices are numbered in the order of the lots, whichever close was handled first.
        due.sort_by_key(|basket| basket[0].product);
        let mut due = due.into_iter().peekable();
        let mut again = Vec::new();
        while due.peek().is_some() {
            if self.clock.now() > began + TIME_IN_ONE_JOB {
                return Ok(Some(began));
            }
            let (stint, mut some, mut lots) = (Stint::begin(&self.engine.attendance), Vec::new(), Vec::new());
            while let Some(basket) = due.next_if(|_| lots.len() < stint.size(ROWS_PER_STATEMENT)) {
                lots.extend(basket.iter().map(|row| row.product));
                some.push(basket);
            }
            let mut transaction = self.lock(&lots).await?;
            for basket in some {
                again.extend(transaction.bill_basket(basket).await?);
            }
            transaction.flush().await?;
            transaction.work.commit().await?;
            stint.rest().await;
        }
        if let Some(day) = day.filter(|_| !overdue_only) {
            self.release_staff_news(seller, day).await?;
        }
        Ok(again.into_iter().min())
    }
}

impl Handler<BasketsDue> for Payments {
    async fn handle(&self, job: BasketsDue, _: JobIdentity) -> JobResult {
        // A long job lets the next one start, which would only do the same work again.
        let Ok(_turn) = self.billing.try_lock() else {
            return Ok(vec![job.due_at(self.clock.now() + Millis::seconds(1))]);
        };
        Ok(Vec::from_iter(self.bill_baskets(job.seller, job.day).await?.map(|time| job.due_at(time))))
    }
}

impl Handler<IdentityChanged> for Payments {
    async fn handle(&self, IdentityChanged(seller): IdentityChanged, _: JobIdentity) -> JobResult {
        let days = baskets::days_to_bill(&self.database, seller).await?;
        Ok(days
            .into_iter()
            .map(|(seller, day)| BasketsDue { seller, day }.due_at(self.clock.now()))
            .collect())
    }
}
