//! Card attempts: opening one, learning what became of it, and using its money.

use encan_rules::{Cents, ClientId, Millis};

use super::{Machine, provisional_id};
use crate::transitions::{AttemptChange, AwardChange, Lifecycle};
use crate::{
    Attempt, AttemptStatus, BuyerNotice, CardTransaction, Context, Effect, EntryKind, Hold, Numbers,
    PROVIDER_PATIENCE, PaidBy, Proof, Purpose, Refusal, Report, Timer, TransactionId,
};

/// The provider's page lives for 15 minutes.
const PAGE_LIFETIME: Millis = Millis::seconds(20 * 60);
/// How long a bank may keep an attempt pending, and how often to ask meanwhile.
const LONGEST_PENDING: Millis = Millis::days(3);
const PENDING_RECHECK: Millis = Millis::seconds(3600);
const UNREACHABLE_RECHECK: Millis = Millis::seconds(60);
const CONFIRMATION_RETRY: Millis = Millis::seconds(5);
/// Another merchant can have any number of successes signed for a reference that it knows.
const MAX_UNCONFIRMED: usize = 8;

impl Machine {
    pub(super) fn request_card_payment(
        &mut self,
        client: ClientId,
        reference: String,
        for_other_lots: Cents,
    ) -> Result<(), Refusal> {
        let award = self.award(client).clone();
        if !award.allows(AwardChange::Pay) {
            return Err(Refusal::NothingDue);
        }
        if self.state.card_in_doubt(client, Purpose::Payment).is_some() {
            return Err(Refusal::CardInDoubt);
        }
        let share = award.balance(&self.context.lot);
        self.open_attempt(reference, client, Purpose::Payment, share + for_other_lots, share);
        Ok(())
    }

    pub(super) fn open_attempt(
        &mut self,
        reference: String,
        client: ClientId,
        purpose: Purpose,
        amount: Cents,
        share: Cents,
    ) {
        let created_at = self.context.now;
        self.schedule(Timer::CheckAttempt(reference.clone()), created_at + PAGE_LIFETIME);
        let (status, note, unconfirmed) = (AttemptStatus::Open, None, Vec::new());
        self.state.attempts.push(Attempt {
            reference,
            client,
            purpose,
            amount,
            share,
            status,
            note,
            unconfirmed,
            created_at,
        });
    }

    pub(super) fn read_report(&mut self, reference: &str, report: Report) {
        let expected = self.attempt(reference).amount;
        match report {
            Report::Success { numbers, .. } if self.knows(numbers) => {}
            Report::Success { amount, .. } if amount != Some(expected) => {
                self.doubt(reference, "a success was notified for another amount");
            }
            Report::Success { numbers, proof: Proof::Confirmed, .. } => self.accept(reference, Some(numbers)),
            Report::Success { numbers, proof: Proof::Postponed, .. } => self.postpone(reference, numbers),
            Report::Success { numbers, proof: Proof::Missing, .. } => self.review_success(reference, numbers),
            Report::Pending => self.wait(reference),
            Report::Refused { code } => self.close_unpaid(reference, AttemptChange::Refuse, Some(code)),
            Report::Doubtful { why } => self.doubt(reference, why),
            Report::NothingFound => self.check_again(reference, true),
            Report::Unreachable => self.check_again(reference, false),
        }
    }

    fn knows(&self, numbers: Numbers) -> bool {
        self.state
            .transactions
            .iter()
            .any(|each| each.numbers == Some(numbers) || each.capture == Some(numbers))
    }

    fn wait(&mut self, reference: &str) {
        let attempt = self.attempt(reference);
        let has_timer = attempt.status == AttemptStatus::Open;
        if attempt.try_change(AttemptChange::Wait) {
            attempt.note = None;
            if !has_timer {
                self.schedule(Timer::CheckAttempt(reference.to_owned()), self.context.now + PENDING_RECHECK);
            }
        }
    }

    /// Returns whether the success is new to the attempt.
    fn note_unconfirmed(&mut self, reference: &str, numbers: Numbers) -> bool {
        let unconfirmed = &mut self.attempt(reference).unconfirmed;
        let is_new = !unconfirmed.contains(&numbers) && unconfirmed.len() < MAX_UNCONFIRMED;
        unconfirmed.extend(is_new.then_some(numbers));
        is_new
    }

    fn postpone(&mut self, reference: &str, numbers: Numbers) {
        self.wait(reference);
        if self.attempt(reference).status == AttemptStatus::Pending {
            self.note_unconfirmed(reference, numbers);
        }
        self.schedule(
            Timer::ConfirmSuccess(reference.to_owned(), numbers),
            self.context.now + CONFIRMATION_RETRY,
        );
    }

    fn review_success(&mut self, reference: &str, numbers: Numbers) {
        let is_new = self.note_unconfirmed(reference, numbers);
        let Attempt { status, amount, .. } = *self.attempt(reference);
        match status {
            AttemptStatus::Accepted if is_new => self.effects.push(Effect::AskAdministrators(amount)),
            _ if self.context.can_call_provider => {
                self.doubt(reference, "Direct does not confirm the notified success")
            }
            _ => {
                self.doubt(reference, "without Direct, a notified success must be checked in the back office")
            }
        }
    }

    fn doubt(&mut self, reference: &str, why: &str) {
        let attempt = self.attempt(reference);
        if attempt.try_change(AttemptChange::Doubt) {
            attempt.note = Some(why.to_owned());
            let amount = attempt.amount;
            self.effects.push(Effect::AskAdministrators(amount));
        }
    }

    /// The buyer has seen a plain refusal on the provider's page. He is told only if he was asked to wait.
    fn close_unpaid(&mut self, reference: &str, change: AttemptChange, note: Option<String>) {
        let attempt = self.attempt(reference);
        let Attempt { client, purpose, amount, status, .. } = *attempt;
        if !attempt.try_change(change) {
            return;
        }
        attempt.note = note;
        if status.is_in_doubt() {
            self.tell_buyer(client, BuyerNotice::CardRejected(amount));
            if purpose == Purpose::Payment {
                self.tell_seller_if_overdue(client);
                self.tell_other_lots(reference);
            }
        }
    }

    fn check_again(&mut self, reference: &str, has_answered: bool) {
        let Context { now, can_call_provider, .. } = self.context;
        let Attempt { status, created_at, .. } = *self.attempt(reference);
        let (page_ended_at, timer) = (created_at + PAGE_LIFETIME, Timer::CheckAttempt(reference.to_owned()));
        match status {
            AttemptStatus::Accepted | AttemptStatus::Review | AttemptStatus::Expired => {}
            AttemptStatus::Pending if now < page_ended_at + LONGEST_PENDING => {
                self.schedule(timer, now + PENDING_RECHECK)
            }
            AttemptStatus::Pending => self.doubt(reference, "pending for three days"),
            _ if !has_answered && now < page_ended_at + PROVIDER_PATIENCE => {
                self.schedule(timer, now + UNREACHABLE_RECHECK)
            }
            _ if !has_answered => self.doubt(reference, "Direct does not answer"),
            AttemptStatus::Open if can_call_provider => {
                self.close_unpaid(reference, AttemptChange::Expire, None)
            }
            AttemptStatus::Open => self.doubt(reference, "no notification came"),
            AttemptStatus::Refused => {}
        }
    }

    pub(super) fn settle_attempt(
        &mut self,
        reference: &str,
        accepted: bool,
        numbers: Option<Numbers>,
    ) -> Result<(), Refusal> {
        let attempt = self.attempt(reference);
        if attempt.status == AttemptStatus::Accepted && attempt.unconfirmed.is_empty() {
            return Err(Refusal::AttemptAccepted);
        }
        if !accepted {
            attempt.unconfirmed.clear();
            self.close_unpaid(reference, AttemptChange::Reject, None);
            return Ok(());
        }
        let numbers = numbers.or(attempt.unconfirmed.first().copied());
        if numbers.is_some_and(|numbers| self.knows(numbers)) {
            return Err(Refusal::NumbersUsed);
        }
        self.accept(reference, numbers);
        Ok(())
    }

    /// For a success that is certainly ours, and whose numbers are new.
    fn accept(&mut self, reference: &str, numbers: Option<Numbers>) {
        let attempt = self.attempt(reference);
        let is_first = attempt.try_change(AttemptChange::Accept);
        attempt.note = None;
        attempt.unconfirmed.retain(|other| Some(*other) != numbers);
        let attempt = attempt.clone();
        if is_first && !attempt.unconfirmed.is_empty() {
            self.effects.push(Effect::AskAdministrators(attempt.amount));
        }

        // An administrator may have vouched for this very success without its numbers.
        let mut own = self.state.transactions.iter_mut().filter(|each| each.reference == reference);
        if let Some(vouched) = own.find(|each| each.numbers.is_none()) {
            vouched.numbers = numbers;
            return;
        }
        let id = TransactionId(provisional_id(&self.state.transactions));
        let reference = reference.to_owned();
        self.state.transactions.push(CardTransaction {
            id,
            reference,
            numbers,
            capture: None,
            paid_award: false,
        });
        match attempt.purpose {
            Purpose::Payment => {
                self.use_payment(&attempt, id);
                self.tell_other_lots(&attempt.reference);
            }
            Purpose::Deposit if is_first => {
                let hold =
                    Hold { transaction: id, expires_at: attempt.created_at + self.context.delays.hold };
                let deposit = self.add_deposit(attempt.client, attempt.amount, Some(hold));
                self.put_in_force(deposit);
            }
            // A second hold is never captured, which is all that releasing it means.
            Purpose::Deposit => {}
        }
    }

    fn tell_other_lots(&mut self, reference: &str) {
        let Attempt { amount, share, .. } = *self.attempt(reference);
        if share < amount {
            self.effects.push(Effect::TellOtherLots(reference.to_owned()));
        }
    }

    pub(super) fn follow_shared_attempt(&mut self, reference: &str) {
        let attempt = self.attempt(reference).clone();
        for CardTransaction { id, reference, paid_award, .. } in self.state.transactions.clone() {
            if reference == attempt.reference && !paid_award && self.state.unrefunded(id) > Cents::ZERO {
                self.use_payment(&attempt, id);
            }
        }
        self.tell_seller_if_overdue(attempt.client);
    }

    /// What is due may have changed since the page was opened.
    fn use_payment(&mut self, attempt: &Attempt, transaction: TransactionId) {
        let Attempt { client, share, .. } = *attempt;
        let award = self.award(client);
        if award.allows(AwardChange::Pay) {
            award.by_card = award.by_card + share;
            self.transaction(transaction).paid_award = true;
            self.enter_card(EntryKind::CardCollected, transaction, share);
            self.note_receipt(client, PaidBy::Card, share, Some(&attempt.reference));
            self.give_excess_back(client);
            self.follow_payment(client, PaidBy::Card);
        } else {
            self.refund_surplus(transaction, share);
            self.tell_buyer(client, BuyerNotice::PaymentNotOwed(share));
        }
    }
}
