//! The money machine's timers, as durable jobs. Those that call the card provider are in `cards`.

use encan_rules::{ClientId, ProductId, Timestamp};
use encan_settlement::{AwardTimer, DepositId, Event, Timer};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};

use super::Payments;
use super::cards::{AttemptLeftOpen, OperationDue};
use super::tables::deposits;
use crate::accounts::UnitOfWork;

pub fn schedule(work: &mut UnitOfWork, timer: Timer, time: Timestamp) {
    match timer {
        Timer::Award(..) => unreachable!("the outbox gathers these by basket"),
        Timer::HoldNearsExpiry(deposit) => work.then_at(&HoldNearsExpiry(deposit.0), time),
        Timer::CheckAttempt(reference) => work.then_at(&AttemptLeftOpen { reference, notified: None }, time),
        Timer::ConfirmSuccess(reference, numbers) => {
            let notified = Some((numbers.call, numbers.transaction));
            work.then_at(&AttemptLeftOpen { reference, notified }, time);
        }
        Timer::OperationDue(operation) => work.then_at(&OperationDue(operation.0), time),
    }
}

#[derive(Serialize, Deserialize)]
pub struct AwardDeadline {
    pub product: ProductId,
    /// The other lots of its basket that have the same timer.
    #[serde(default)]
    pub others: Vec<ProductId>,
    pub client: ClientId,
    pub step: AwardTimer,
}

impl Job for AwardDeadline {
    const KIND: &str = "award_deadline";
    const AT_ONCE: u32 = 2;
}

impl Handler<AwardDeadline> for Payments {
    async fn handle(
        &self,
        AwardDeadline { product, others, client, step }: AwardDeadline,
        _: JobIdentity,
    ) -> JobResult {
        let lots = [vec![product], others].concat();
        let mut transaction = self.lock(&lots).await?;
        for product in lots {
            transaction.turn_to(product, Some(client)).await?;
            transaction.step(Event::AwardTimerFired { client, timer: step }).await?;
        }
        transaction.flush().await?;
        transaction.work.commit().await?;
        Ok(Vec::new())
    }
}

#[derive(Serialize, Deserialize)]
pub struct HoldNearsExpiry(i64);

impl Job for HoldNearsExpiry {
    const KIND: &str = "hold_nears_expiry";
    const AT_ONCE: u32 = 4;
}

impl Handler<HoldNearsExpiry> for Payments {
    async fn handle(&self, HoldNearsExpiry(id): HoldNearsExpiry, _: JobIdentity) -> JobResult {
        let found = deposits::find(&self.database, DepositId(id)).await?;
        // Most holds are released by then, and those need not take the writer from the bids.
        if let Some(row) = found.filter(|row| row.deposit.is_held()) {
            let event = Event::HoldNearsExpiry { deposit: row.deposit.id };
            self.record(row.scope, row.deposit.client, event).await?;
        }
        Ok(Vec::new())
    }
}
