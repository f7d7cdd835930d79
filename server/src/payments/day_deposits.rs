//! One deposit for a whole sale day.
//!
//! It is a part of the day's money until its bidder first wins one of the day's lots. It then passes to that lot, whose
//! award captures and credits it as it would its own, and it goes on covering his other bids. If he wins nothing, the
//! end of the day releases it.

use encan_engine::covers;
use encan_rules::{ClientId, Millis, Timestamp};
use encan_settlement::{AwardStatus, Deposit, DepositStatus, Event, LotTerms};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use super::Payments;
use super::lot_transaction::LotTransaction;
use super::tables::deposits::{self, DepositRow};
use super::tables::{Scope, attempts, awards};
use crate::catalogue::{Lot, sale_days};
use crate::platform::error::Error;

const RECHECK: Millis = Millis::seconds(3600);

/// For the machine, a day is one long sale that asks for the day's deposit.
pub(super) async fn terms_of_day(
    connection: &mut AnyConnection,
    day: i64,
    lot: LotTerms,
) -> sqlx::Result<LotTerms> {
    let deposit = sale_days::get(&mut *connection, day).await?.and_then(|day| day.registration.deposit);
    let end = sale_days::open_until(connection, day).await?;
    Ok(LotTerms {
        deposit: deposit.map(|deposit| deposit.amount),
        end: end.unwrap_or(lot.end),
        has_ended: end.is_none(),
        ..lot
    })
}

/// Whether it still stands behind its bidder: held, or taken and not lost or given back.
pub(super) fn backs_bids(deposit: &Deposit, now: Timestamp) -> bool {
    deposit.is_at_stake() && deposit.status != DepositStatus::Kept && !deposit.has_lapsed(now)
}

/// Whether anyone has left a deposit for this day, or is doing so. The day's deposit can then no longer change.
pub async fn has_day_deposits(connection: &mut AnyConnection, day: i64) -> sqlx::Result<bool> {
    let counts =
        |row: &DepositRow| row.deposit.is_at_stake() || row.deposit.status == DepositStatus::AwaitingTransfer;
    Ok(deposits::left_for_day(connection, day, None).await?.iter().any(counts)
        || attempts::any_open_for_day(connection, day).await?)
}

impl Payments {
    /// His deposit for the day, if it is one that this lot takes and it backs his bids.
    pub(super) async fn day_cover(
        &self,
        connection: &mut AnyConnection,
        lot: &Lot,
        client: ClientId,
    ) -> sqlx::Result<Option<DepositRow>> {
        let Some((day, _)) = lot.day_deposit() else { return Ok(None) };
        let rows = deposits::left_for_day(connection, day, Some(client)).await?;
        Ok(rows.into_iter().find(|row| backs_bids(&row.deposit, self.clock.now())))
    }

    /// Releases the deposits that a day still has, once none of its lots is on sale. Returns whether any remains.
    pub(super) async fn release_day(&self, day: i64, only: Option<ClientId>) -> Result<bool, Error> {
        let mut rows =
            deposits::left_for_day(&mut *self.database.reader().acquire().await?, day, only).await?;
        rows.retain(|row| {
            row.scope.day.is_some()
                && (row.deposit.is_held() || row.deposit.status == DepositStatus::AwaitingTransfer)
        });
        if rows.is_empty() || sale_days::open_until(self.database.reader(), day).await?.is_some() {
            return Ok(!rows.is_empty());
        }
        let mut remains = false;
        for DepositRow { scope, deposit, .. } in rows {
            if self.waits_for_seller(day, deposit.client).await? {
                remains = true;
                continue;
            }
            let mut transaction = self.begin(scope, deposit.client).await?;
            // The seller may just have put another lot on sale.
            if !transaction.context.lot.has_ended {
                return Ok(true);
            }
            transaction.apply(Event::SaleEnded { top_bid: None }).await?;
            transaction.work.commit().await?;
        }
        Ok(remains)
    }

    /// Whether a top bid of his may yet be accepted. Each lot that he holds gets its award first, and so its chance to
    /// take the deposit.
    async fn waits_for_seller(&self, day: i64, client: ClientId) -> Result<bool, Error> {
        let mut waits = false;
        for product in covers::held(self.database.reader(), (day, client)).await? {
            if awards::find(self.database.reader(), product, client).await?.is_none() {
                self.close(product).await?;
            }
            let award = awards::find(self.database.reader(), product, client).await?;
            waits |= award.is_some_and(|row| row.award.status == AwardStatus::AwaitingSeller);
        }
        Ok(waits)
    }
}

impl LotTransaction<'_> {
    /// For a lot that is about to be his for good. Does nothing if he left a deposit on the lot itself, or if another lot
    /// has taken the day's. The caller loads the money again.
    pub(super) async fn take_day_deposit(&mut self, client: ClientId) -> sqlx::Result<bool> {
        let Some((day, _)) = self.lot.day_deposit() else { return Ok(false) };
        let (product, now) = (self.product(), self.work.now);
        let rows = deposits::left_for_day(&mut self.work.tx, day, Some(client)).await?;
        let is_taken = rows.iter().any(|row| row.scope.day.is_none() && backs_bids(&row.deposit, now));
        let has_own = self.money.deposits_of(client).any(Deposit::is_at_stake);
        match rows.iter().find(|row| row.scope.day.is_some() && row.deposit.is_held()) {
            Some(row) if !is_taken && !has_own => {
                deposits::pass_to_lot(&mut self.work.tx, row.deposit.id, product).await.map(|()| true)
            }
            _ => Ok(false),
        }
    }

    /// So that his deposit is released even if the day ends with no close, as when its lots are moved elsewhere.
    pub(super) fn watch_day(&mut self, client: ClientId) {
        if let Scope { day: Some(day), .. } = self.scope {
            self.work.then_at(&DayDepositDue { day, client }, self.context.lot.end + RECHECK);
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct DayDepositDue {
    day: i64,
    client: ClientId,
}

impl Job for DayDepositDue {
    const KIND: &str = "day_deposit_due";
    const AT_ONCE: u32 = 2;
}

impl Handler<DayDepositDue> for Payments {
    async fn handle(&self, job: DayDepositDue, _: JobIdentity) -> JobResult {
        let remains = self.release_day(job.day, Some(job.client)).await?
            || attempts::any_open_for_day(&mut *self.database.reader().acquire().await?, job.day).await?;
        Ok(Vec::from_iter(remains.then(|| job.due_at(self.clock.now() + RECHECK))))
    }
}
