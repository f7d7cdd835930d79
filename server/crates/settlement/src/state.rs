//! The state of one lot's money, and what can be read from it.

use encan_rules::{Cents, ClientId, Millis, Timestamp};

use crate::transitions::{AwardChange, DepositChange, Lifecycle};
use crate::{
    Attempt, AttemptOutcome, AttemptStatus, Award, AwardOrigin, AwardStatus, CardTransaction, Context,
    Decision, Deposit, DepositId, DepositStatus, DepositStep, Operation, OperationId, OperationKind, Purpose,
    Refusal, TransactionId,
};

/// Each list is oldest first, and only grows. A record that an event adds has a negative id, which the
/// caller replaces when it stores the record.
///
/// One client's records never depend on another's. So for any event but [`crate::Event::SaleEnded`], it is
/// enough to hold every award, and the other records of the client whom the event is about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settlement {
    /// Only the last can be open.
    pub awards: Vec<Award>,
    pub deposits: Vec<Deposit>,
    pub attempts: Vec<Attempt>,
    pub transactions: Vec<CardTransaction>,
    pub operations: Vec<Operation>,
}

impl Settlement {
    pub fn award_of(&self, client: ClientId) -> Option<&Award> {
        self.awards.iter().find(|award| award.client == client)
    }

    /// Whether no buyer has, or may still get, the lot.
    pub fn is_unsold(&self) -> bool {
        self.awards.last().is_none_or(|award| award.status.fell_through())
    }

    /// Whether he may still buy the lot by agreement. His own earlier award is taken up again, so it must be the last one,
    /// and must never have been invoiced.
    pub fn check_agreement(&self, client: ClientId) -> Result<(), Refusal> {
        match self.award_of(client) {
            _ if !self.is_unsold() => Err(Refusal::HasBuyer),
            Some(own) if self.awards.last() != Some(own) || !own.allows(AwardChange::AgreeAfterAll) => {
                Err(Refusal::HadHisTurn)
            }
            _ => Ok(()),
        }
    }

    /// Whether the lot is his, and no capture of his deposit is under way.
    pub fn is_ready_to_bill(&self, client: ClientId) -> bool {
        let deposit = self.deposit_at_stake(client).map(|deposit| deposit.status);
        self.award_of(client).is_some_and(|award| award.status == AwardStatus::Preparing)
            && deposit != Some(DepositStatus::Capturing)
    }

    /// Whether the seller may have him reminded to pay now.
    pub fn check_reminder(&self, award: &Award, now: Timestamp) -> Result<(), Refusal> {
        match award.status {
            AwardStatus::AwaitingPayment if self.card_in_doubt(award.client, Purpose::Payment).is_some() => {
                Err(Refusal::CardInDoubt)
            }
            AwardStatus::AwaitingPayment
                if award.reminded_at.is_some_and(|last| now < last + Millis::days(1)) =>
            {
                Err(Refusal::RemindedAlready)
            }
            AwardStatus::AwaitingPayment => Ok(()),
            _ => Err(Refusal::NothingDue),
        }
    }

    /// What is left on this lot of a transaction's share, once the refunds that are ordered have been made.
    pub(crate) fn unrefunded(&self, transaction: TransactionId) -> Cents {
        let share = self.attempt_of(transaction).map_or(Cents::ZERO, |attempt| attempt.share);
        self.operations_of(transaction, OperationKind::Refund)
            .fold(share, |left, refund| left - refund.amount)
    }

    pub fn deposit(&self, id: DepositId) -> Option<&Deposit> {
        self.deposits.iter().find(|deposit| deposit.id == id)
    }

    pub fn deposits_of(&self, client: ClientId) -> impl DoubleEndedIterator<Item = &Deposit> {
        self.deposits.iter().filter(move |deposit| deposit.client == client)
    }

    /// The deposit that backs his bids or his award, or else his latest.
    pub fn main_deposit(&self, client: ClientId) -> Option<&Deposit> {
        self.deposit_at_stake(client).or_else(|| self.deposits_of(client).next_back())
    }

    pub(crate) fn deposit_at_stake(&self, client: ClientId) -> Option<&Deposit> {
        self.deposits_of(client).rfind(|deposit| deposit.is_at_stake())
    }

    pub fn awaited_transfer(&self, client: ClientId) -> Option<&Deposit> {
        self.deposits_of(client).find(|deposit| deposit.status == DepositStatus::AwaitingTransfer)
    }

    pub fn attempt(&self, reference: &str) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.reference == reference)
    }

    pub fn transaction(&self, id: TransactionId) -> Option<&CardTransaction> {
        self.transactions.iter().find(|transaction| transaction.id == id)
    }

    pub fn operation(&self, id: OperationId) -> Option<&Operation> {
        self.operations.iter().find(|operation| operation.id == id)
    }

    pub fn attempt_of(&self, transaction: TransactionId) -> Option<&Attempt> {
        self.attempt(&self.transaction(transaction)?.reference)
    }

    pub(crate) fn deposit_of(&self, transaction: TransactionId) -> Option<&Deposit> {
        self.deposits.iter().find(|deposit| deposit.card.is_some_and(|hold| hold.transaction == transaction))
    }

    pub(crate) fn operations_of(
        &self,
        transaction: TransactionId,
        kind: OperationKind,
    ) -> impl Iterator<Item = &Operation> {
        self.operations.iter().filter(move |each| each.transaction == transaction && each.kind == kind)
    }

    /// Whether the sale asks for a deposit that he does not have in force.
    pub fn needs_deposit(&self, client: ClientId, Context { lot, now, .. }: &Context) -> bool {
        let is_covered = |required| self.deposits_of(client).any(|deposit| deposit.covers(required, *now));
        !lot.has_ended && lot.deposit.is_some_and(|required| !is_covered(required))
    }

    /// Whether the sale asks for a deposit, and the seller would keep none should this buyer fail to pay.
    pub fn lacks_deposit(&self, award: &Award, Context { lot, now, .. }: &Context) -> bool {
        use AwardStatus::*;
        let has_failed =
            self.deposits_of(award.client).any(|each| each.status == DepositStatus::CaptureFailed);
        let is_backed = self.deposit_at_stake(award.client).is_some_and(|deposit| !deposit.has_lapsed(*now));
        lot.deposit.is_some()
            && award.origin != AwardOrigin::AfterSale
            && match award.status {
                AwaitingSeller | Offered | Preparing | AwaitingPayment => !is_backed,
                // A property's deposit is given back after the deed, and is not missing then.
                Accepted => has_failed,
                _ => false,
            }
    }

    /// The status of his latest attempt that may have debited his card without paying anything yet.
    pub fn card_in_doubt(&self, client: ClientId, purpose: Purpose) -> Option<AttemptStatus> {
        let own = self.attempts.iter().filter(|each| each.client == client && each.purpose == purpose);
        own.map(|attempt| attempt.status).rfind(|status| status.is_in_doubt())
    }

    /// The refunds of his card payments, and not of his deposits.
    pub fn payment_refunds(&self, client: ClientId) -> impl Iterator<Item = &Operation> {
        let is_his = move |attempt: &Attempt| attempt.client == client && attempt.purpose == Purpose::Payment;
        self.operations.iter().filter(move |each| self.attempt_of(each.transaction).is_some_and(is_his))
    }

    /// The part of a deposit for which a card refund is ordered and not yet made.
    pub fn card_refunds_under_way(&self, deposit: &Deposit) -> Cents {
        let refunds =
            deposit.card.iter().flat_map(|hold| self.operations_of(hold.transaction, OperationKind::Refund));
        Cents(refunds.filter(|refund| refund.is_unpaid_refund()).map(|refund| refund.amount.0).sum())
    }

    /// What became of the attempt's first success, if it had one.
    pub fn outcome_of(&self, attempt: &Attempt) -> Option<AttemptOutcome> {
        let transaction = self.transactions.iter().find(|each| each.reference == attempt.reference)?.id;
        if attempt.purpose == Purpose::Deposit {
            return Some(match self.deposit_of(transaction)?.status {
                DepositStatus::Released | DepositStatus::CaptureFailed => AttemptOutcome::Released,
                DepositStatus::RefundDue => AttemptOutcome::RefundDue,
                DepositStatus::Refunded => AttemptOutcome::Refunded,
                _ => AttemptOutcome::Held,
            });
        }
        let mut refunds = self.operations_of(transaction, OperationKind::Refund);
        Some(if self.unrefunded(transaction) > Cents::ZERO {
            AttemptOutcome::Paid
        } else if refunds.any(Operation::is_unpaid_refund) {
            AttemptOutcome::RefundDue
        } else {
            AttemptOutcome::Refunded
        })
    }

    /// What may be decided about his award now. A second chance also needs a runner-up.
    pub fn decisions(&self, buyer: ClientId, now: Timestamp) -> Vec<Decision> {
        let is_allowed = |decision: &Decision| self.check_decision(*decision, Some(buyer), now).is_ok();
        Decision::ALL.into_iter().filter(is_allowed).collect()
    }

    pub(crate) fn check_decision(
        &self,
        decision: Decision,
        buyer: Option<ClientId>,
        now: Timestamp,
    ) -> Result<&Award, Refusal> {
        let award = match (decision, buyer) {
            (Decision::RefundSent, Some(buyer)) => self.award_of(buyer),
            _ => self.awards.last().filter(|last| buyer.is_none_or(|buyer| buyer == last.client)),
        };
        let award = award.ok_or(Refusal::DecisionNotAllowed)?;
        let is_allowed = match decision {
            Decision::Accept => award.allows(AwardChange::Accept),
            Decision::Refuse => award.allows(AwardChange::Refuse),
            Decision::TransferReceived => award.allows(AwardChange::Pay) || award.may_get_late_transfer(),
            Decision::Default => {
                award.allows(AwardChange::Default)
                    && (award.status == AwardStatus::Accepted || award.is_past_deadline(now))
            }
            Decision::SecondChance => matches!(award.status, AwardStatus::Defaulted | AwardStatus::Declined),
            Decision::Cancel => award.allows(AwardChange::Cancel),
            Decision::ReissueInvoice => {
                award.status.has_invoice_in_force() && award.status != AwardStatus::Returning
            }
            Decision::ReturnReceived => award.status == AwardStatus::Returning,
            Decision::ReturnMissed => award.allows(AwardChange::MissReturn) && award.is_past_deadline(now),
            Decision::RefundSent => award.awaits_transfer_refund(),
        };
        match decision {
            _ if !is_allowed => Err(Refusal::DecisionNotAllowed),
            Decision::Default if self.may_have_paid(award) => Err(Refusal::CardInDoubt),
            _ => Ok(award),
        }
    }

    /// A card page counts only if it was opened in time, or a buyer could put off his default by opening more.
    fn may_have_paid(&self, award: &Award) -> bool {
        let is_paying = |attempt: &Attempt| {
            attempt.status.is_in_doubt()
                || attempt.status == AttemptStatus::Open && !award.is_past_deadline(attempt.created_at)
        };
        let mut own = self.attempts.iter().filter(|attempt| attempt.client == award.client);
        own.any(|attempt| attempt.purpose == Purpose::Payment && is_paying(attempt))
    }

    /// What the seller may record about this deposit now.
    pub fn deposit_step(&self, deposit: &Deposit) -> Option<DepositStep> {
        let award = self.award_of(deposit.client).map(|award| award.status);
        match deposit.status {
            _ if deposit.allows(DepositChange::Receive) => Some(DepositStep::Received),
            DepositStatus::RefundDue if deposit.card.is_none() => Some(DepositStep::Returned),
            DepositStatus::Captured if award == Some(AwardStatus::Accepted) => Some(DepositStep::Refund),
            _ => None,
        }
    }
}
