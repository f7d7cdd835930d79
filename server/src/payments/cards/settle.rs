//! What a card's success, capture or refund does to deposits and awards.

use encan_rules::{Cents, Millis};

use super::{
    AttemptStatus, Operation, OperationDue, OperationKind, OperationStatus, Purpose, attempts, operations,
};
use crate::payments::Dealing;
use crate::payments::awards::{self, Award, AwardStatus, PaidBy};
use crate::payments::deposits::{self, DepositStatus, Hold};
use crate::payments::statement::EntryKind;
use crate::platform::http::ApiError;
use crate::platform::paybox::Numbers;
use crate::push::News;

impl Dealing<'_> {
    /// A repeat changes nothing. Money that nothing is owed for is flagged for refund.
    pub(in crate::payments) async fn accept_attempt(
        &mut self,
        reference: &str,
        numbers: Option<Numbers>,
    ) -> Result<(), ApiError> {
        let (tx, now) = (&mut self.act.tx, self.act.now);
        let attempt = attempts::find(&mut **tx, reference).await?.ok_or(sqlx::Error::RowNotFound)?;
        if let Some(numbers) = numbers
            && (attempts::knows(&mut **tx, numbers).await?
                || attempts::complete_transaction(tx, reference, numbers).await?)
        {
            return Ok(());
        }
        let Some(transaction) = attempts::add_transaction(tx, reference, numbers, now).await? else {
            return Ok(());
        };
        let (is_first, amount) = (attempt.status != AttemptStatus::Accepted, attempt.amount.0);
        attempts::set_status(tx, reference, AttemptStatus::Accepted, None).await?;

        if attempt.purpose == Purpose::Deposit {
            // A second hold is never captured, which is all that releasing it means.
            if is_first {
                let expires_at = attempt.date.0 + Millis::days(self.payments.settings.hold_days.get());
                let hold = Some(Hold { transaction, expires_at });
                let deposit =
                    deposits::table::insert(tx, &self.lot.listing, attempt.client_id, amount, hold, now)
                        .await?;
                self.hold(deposit).await?;
            }
            return Ok(());
        }
        match awards::table::find(&mut **tx, attempt.product_id, attempt.client_id).await? {
            Some(mut award)
                if award.status == AwardStatus::AwaitingPayment && award.balance(&self.lot) == amount =>
            {
                attempts::set_award(tx, transaction, award.id).await?;
                self.enter(EntryKind::CardCollected, reference, amount).await?;
                self.mark_paid(&mut award, PaidBy::Card).await
            }
            _ => {
                let refund = operations::insert(tx, transaction, OperationKind::Refund, amount, now).await?;
                operations::flag(tx, refund, "paid when nothing was owed").await?;
                self.alert_administrators(amount);
                Ok(())
            }
        }
    }

    pub(in crate::payments) async fn order(
        &mut self,
        transaction: i64,
        kind: OperationKind,
        amount: Cents,
    ) -> sqlx::Result<()> {
        let id = operations::insert(&mut self.act.tx, transaction, kind, amount, self.act.now).await?;
        self.act.then(&OperationDue(id));
        Ok(())
    }

    /// Does nothing for an award that was paid another way.
    pub(in crate::payments) async fn refund_card_payment(&mut self, award: &Award) -> sqlx::Result<()> {
        match attempts::transaction_of_award(&mut self.act.tx, award.id).await? {
            Some(transaction) => {
                self.order(transaction, OperationKind::Refund, award.balance(&self.lot)).await
            }
            None => Ok(()),
        }
    }

    /// Records where an operation now stands, with what follows from that. Returns whether it was
    /// still as it had been read.
    pub(in crate::payments) async fn conclude(
        &mut self,
        operation: &Operation,
        status: OperationStatus,
        note: Option<&str>,
    ) -> Result<bool, ApiError> {
        if !operations::change(&mut self.act.tx, operation, status, note, self.act.now).await? {
            return Ok(false);
        }
        let (amount, reference) = (operation.amount.0, &operation.reference);
        let deposit = deposits::table::by_transaction(&mut self.act.tx, operation.transaction).await?;
        match (operation.kind, status, deposit) {
            (_, OperationStatus::Review, _) => self.alert_administrators(amount),
            (OperationKind::Capture, OperationStatus::Done | OperationStatus::Failed, Some(mut deposit)) => {
                let is_done = status == OperationStatus::Done;
                self.set_deposit(
                    &mut deposit,
                    if is_done { DepositStatus::Captured } else { DepositStatus::CaptureFailed },
                )
                .await?;
                if is_done {
                    self.enter(EntryKind::CardCollected, reference, amount).await?;
                    self.tell_of(&deposit, News::DepositCaptured, amount);
                }
                if let Some(award) =
                    awards::table::find(&mut *self.act.tx, deposit.product, deposit.client).await?
                {
                    self.advance(award).await?;
                }
            }
            (OperationKind::Refund, OperationStatus::Done, Some(mut deposit)) => {
                self.enter(EntryKind::CardRefunded, reference, amount).await?;
                self.set_deposit(&mut deposit, DepositStatus::Refunded).await?;
                self.tell_of(&deposit, News::DepositRefunded, amount);
            }
            (OperationKind::Refund, OperationStatus::Done, None) if operation.paid_an_award => {
                self.enter(EntryKind::CardRefunded, reference, amount).await?;
            }
            _ => {}
        }
        Ok(true)
    }
}
