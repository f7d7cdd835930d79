//! Captures and refunds: ordering one, sending it at most once, and concluding it.

use encan_rules::{Cents, Timestamp};

use super::{Machine, provisional_id};
use crate::transitions::{Lifecycle, OperationChange};
use crate::{
    Answer, Attempt, BuyerNotice, Context, Effect, EntryKind, Numbers, Operation, OperationId, OperationKind,
    OperationStatus, PROVIDER_PATIENCE, ProviderCall, Refusal, Resolution, Timer, TransactionId,
};

const LOST_ANSWER: &str = "it was sent, and its answer was lost";

impl Machine {
    fn add_operation(
        &mut self,
        transaction: TransactionId,
        kind: OperationKind,
        amount: Cents,
    ) -> OperationId {
        let id = OperationId(provisional_id(&self.state.operations));
        let (status, sent_at, note, created_at) = (OperationStatus::Due, None, None, self.context.now);
        self.state.operations.push(Operation {
            id,
            transaction,
            kind,
            amount,
            status,
            sent_at,
            note,
            created_at,
        });
        id
    }

    /// For money that is on the seller's statement, or that a capture will put there.
    pub(super) fn order(&mut self, transaction: TransactionId, kind: OperationKind, amount: Cents) {
        let id = self.add_operation(transaction, kind, amount);
        self.schedule(Timer::OperationDue(id), self.context.now);
        if kind == OperationKind::Refund {
            self.enter_card(EntryKind::CardRefunded, transaction, amount);
        }
    }

    /// A payment that nothing was owed for never reaches the seller's statement.
    pub(super) fn refund_surplus(&mut self, transaction: TransactionId, amount: Cents) {
        let id = self.add_operation(transaction, OperationKind::Refund, amount);
        self.change_operation(
            id,
            OperationChange::Doubt,
            Some("paid when nothing was owed".to_owned()),
            None,
        );
    }

    pub(super) fn enter_card(&mut self, kind: EntryKind, transaction: TransactionId, amount: Cents) {
        let reference = self.transaction(transaction).reference.clone();
        self.effects.push(Effect::EnterCard { kind, reference, amount });
    }

    pub(super) fn advance_operation(&mut self, id: OperationId) {
        let (operation, Context { now, can_call_provider, .. }) = (self.operation(id).clone(), self.context);
        if operation.next_step_at().is_none_or(|time| now < time) {
            return;
        }
        let transaction = self.transaction(operation.transaction).clone();
        let numbers = transaction.capture.or(transaction.numbers).filter(|_| can_call_provider);
        let is_unsent = operation.status == OperationStatus::Due;
        let Some(numbers) = numbers else {
            let note = if is_unsent { "to do in the back office" } else { LOST_ANSWER };
            self.change_operation(id, OperationChange::Doubt, Some(note.to_owned()), None);
            return;
        };
        let call = |sent_at, whole| ProviderCall {
            operation: id,
            sent_at,
            kind: operation.kind,
            amount: operation.amount,
            is_partial: operation.amount < whole,
            reference: transaction.reference.clone(),
            numbers,
        };
        let whole = self.attempt(&transaction.reference).amount;
        if is_unsent {
            // Two calls never share a time, even within one millisecond.
            let sent_at = operation.sent_at.map_or(now, |last| now.max(Timestamp(last.0 + 1)));
            self.change_operation(id, OperationChange::Send, None, None);
            self.operation(id).sent_at = Some(sent_at);
            self.effects.push(Effect::Send(call(sent_at, whole)));
        } else {
            self.effects.push(Effect::Inquire(call(operation.sent_at.unwrap_or(now), whole)));
        }
    }

    pub(super) fn read_answer(&mut self, id: OperationId, sent_at: Timestamp, answer: Answer) {
        let operation = self.operation(id).clone();
        let is_awaited = operation.status == OperationStatus::Sent && operation.sent_at == Some(sent_at);
        let has_waited_enough = self.context.now >= operation.created_at + PROVIDER_PATIENCE;
        let (change, note, capture) = match answer {
            // Money has moved, however late the news is.
            Answer::Done { capture } => (OperationChange::Succeed, None, capture),
            _ if !is_awaited => return,
            Answer::NotDone { why } if has_waited_enough => (OperationChange::Doubt, Some(why), None),
            Answer::NotDone { why } => (OperationChange::Retry, Some(why), None),
            Answer::Refused { why } => (OperationChange::BankRefuses, Some(why), None),
            Answer::Unclear => (OperationChange::Doubt, Some(LOST_ANSWER.to_owned()), None),
        };
        self.change_operation(id, change, note, capture);
    }

    pub(super) fn settle_operation(
        &mut self,
        id: OperationId,
        resolution: Resolution,
        reason: String,
    ) -> Result<(), Refusal> {
        let (change, capture) = match resolution {
            Resolution::Done { capture } => (OperationChange::RecordDone, capture),
            Resolution::Failed => (OperationChange::RecordFailed, None),
            Resolution::SendAgain => (OperationChange::OrderAgain, None),
        };
        if !self.change_operation(id, change, Some(reason), capture) {
            return Err(Refusal::OperationNotWaiting);
        }
        if resolution == Resolution::SendAgain {
            self.schedule(Timer::OperationDue(id), self.context.now);
        }
        Ok(())
    }

    /// Makes the change, with all that follows from it. Returns whether the operation's status allowed it.
    fn change_operation(
        &mut self,
        id: OperationId,
        change: OperationChange,
        note: Option<String>,
        capture: Option<Numbers>,
    ) -> bool {
        let operation = self.operation(id);
        if !operation.try_change(change) {
            return false;
        }
        operation.note = note;
        let Operation { transaction, kind, amount, status, .. } = *operation;
        let deposit = self.state.deposit_of(transaction).copied();
        let Attempt { client, .. } =
            *self.state.attempt_of(transaction).expect("a transaction has an attempt");
        match (kind, status, deposit) {
            (_, OperationStatus::Due | OperationStatus::Sent, _) => {}
            (_, OperationStatus::Review, _) => self.effects.push(Effect::AskAdministrators(amount)),
            (OperationKind::Capture, _, deposit) => {
                let is_done = status == OperationStatus::Done;
                if is_done {
                    self.transaction(transaction).capture = capture;
                    self.enter_card(EntryKind::CardCollected, transaction, amount);
                }
                self.finish_capture(deposit.expect("only a deposit is captured").id, is_done);
            }
            (OperationKind::Refund, OperationStatus::Failed, _) => {
                self.tell_buyer(client, BuyerNotice::RefundDelayed(amount))
            }
            (OperationKind::Refund, OperationStatus::Done, Some(deposit)) => {
                self.finish_card_refund(deposit, amount)
            }
            (OperationKind::Refund, OperationStatus::Done, None) => {
                self.tell_buyer(client, BuyerNotice::PaymentRefunded(amount))
            }
        }
        true
    }
}
