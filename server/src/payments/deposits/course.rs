//! A deposit's course: held, then released, or captured and perhaps given back.

use encan_rules::{Cents, Millis, Status};
use serde::{Deserialize, Serialize};

use super::{Deposit, DepositStatus, RENEWAL_NOTICE, table};
use crate::accounts::Memo;
use crate::payments::cards::OperationKind;
use crate::payments::{Dealing, Payments};
use crate::platform::http::ApiError;
use crate::platform::jobs::{Handler, Job, JobResult, Ticket};
use crate::push::News;

/// How often to look again at a hold that outlasts its sale, as the sale may yet be extended.
const RECHECK: Millis = Millis::seconds(3600);

impl Dealing<'_> {
    pub(in crate::payments) async fn set_deposit(
        &mut self,
        deposit: &mut Deposit,
        status: DepositStatus,
    ) -> sqlx::Result<()> {
        deposit.status = status;
        self.act.rights_changed(deposit.client);
        table::save(&mut self.act.tx, deposit).await
    }

    pub(in crate::payments) fn tell_of(&mut self, deposit: &Deposit, news: News, amount: Cents) {
        self.act.tell_with(deposit.client, deposit.product, news, |mail| mail.amounting_to(amount));
    }

    /// Puts in force a deposit that has arrived, in place of its bidder's earlier one.
    pub(in crate::payments) async fn hold(&mut self, mut deposit: Deposit) -> Result<(), ApiError> {
        self.set_deposit(&mut deposit, DepositStatus::Held).await?;
        if table::sale_is_over(&mut self.act.tx, deposit.product).await? {
            return self.release(deposit).await;
        }
        for mut former in table::of_lot(&mut *self.act.tx, deposit.product, Some(deposit.client)).await? {
            match former.card {
                _ if former.id == deposit.id => {}
                // A renewal needs no word about the hold that it replaces.
                Some(_) if former.is_held() => self.set_deposit(&mut former, DepositStatus::Released).await?,
                _ => self.release(former).await?,
            }
        }
        if let Some(hold) = deposit.card {
            let notice = RENEWAL_NOTICE.min(Millis((hold.expires_at - self.act.now).0 / 2));
            self.act.then_at(&HoldNearsExpiry(deposit.id), hold.expires_at - notice);
        }
        self.tell_of(&deposit, News::DepositHeld, deposit.amount);
        Ok(())
    }

    /// Does nothing to one that is neither held nor awaited.
    pub(in crate::payments) async fn release(&mut self, mut deposit: Deposit) -> Result<(), ApiError> {
        match (deposit.status, deposit.card) {
            (DepositStatus::AwaitingTransfer, _) => {
                self.set_deposit(&mut deposit, DepositStatus::Abandoned).await?
            }
            (DepositStatus::Held, None) => self.give_back(&mut deposit).await?,
            (DepositStatus::Held, Some(_)) => {
                self.set_deposit(&mut deposit, DepositStatus::Released).await?;
                self.tell_of(&deposit, News::DepositReleased, deposit.amount);
            }
            _ => {}
        }
        Ok(())
    }

    /// A hold that has lapsed is tried all the same, as the bank may still honour it.
    pub(in crate::payments) async fn capture(&mut self, deposit: &mut Deposit) -> Result<(), ApiError> {
        match deposit.card {
            Some(hold) => {
                self.order(hold.transaction, OperationKind::Capture, deposit.amount).await?;
                Ok(self.set_deposit(deposit, DepositStatus::Capturing).await?)
            }
            None => Ok(self.set_deposit(deposit, DepositStatus::Captured).await?),
        }
    }

    /// Starts the refund of whatever no invoice has used.
    pub(in crate::payments) async fn give_back(&mut self, deposit: &mut Deposit) -> Result<(), ApiError> {
        let amount = deposit.refundable();
        match deposit.card {
            _ if amount == Cents::ZERO => return Ok(()),
            Some(hold) => {
                self.order(hold.transaction, OperationKind::Refund, amount).await?;
                deposit.returned = deposit.returned + amount;
            }
            None => self.mail_seller(Memo::DepositToRefund, amount),
        }
        Ok(self.set_deposit(deposit, DepositStatus::RefundDue).await?)
    }

    /// The seller has sent it back.
    pub(in crate::payments) async fn mark_returned(&mut self, deposit: &mut Deposit) -> sqlx::Result<()> {
        self.tell_of(deposit, News::DepositRefunded, deposit.refundable());
        deposit.returned = deposit.amount - deposit.credited;
        self.set_deposit(deposit, DepositStatus::Refunded).await
    }
}

#[derive(Serialize, Deserialize)]
pub struct HoldNearsExpiry(i64);

impl Job for HoldNearsExpiry {
    const KIND: &str = "hold_nears_expiry";
    const AT_ONCE: u32 = 4;
}

impl Handler<HoldNearsExpiry> for Payments {
    async fn handle(&self, job: HoldNearsExpiry, _: Ticket) -> JobResult {
        let deposit = table::find(self.database.reader(), job.0).await?.filter(Deposit::is_held);
        let Some((deposit, hold)) = deposit.and_then(|deposit| deposit.card.map(|hold| (deposit, hold)))
        else {
            return Ok(Vec::new());
        };
        let lot = self.catalogue.any_lot(deposit.product).await?;
        if lot.sale.state.status == Status::Finished {
            return Ok(Vec::new());
        }
        if !deposit.lapses_too_soon(&lot) {
            return Ok(vec![job.due_at(self.clock.now() + RECHECK)]);
        }
        let mut act = self.catalogue.accounts.act().await?;
        act.tell_with(deposit.client, deposit.product, News::DepositExpiring, |mail| {
            mail.amounting_to(deposit.amount).dated(hold.expires_at)
        });
        act.commit().await?;
        Ok(Vec::new())
    }
}
