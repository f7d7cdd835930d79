//! Deposits: asked for and held, then released, or captured and perhaps given back.

use encan_rules::{Cents, ClientId, Millis, Timestamp};

use super::{Machine, provisional_id};
use crate::deposit::RENEWAL_NOTICE;
use crate::transitions::{DepositChange, Lifecycle};
use crate::{
    Award, AwardOrigin, AwardStatus, BuyerNotice, Context, Deposit, DepositId, DepositStatus, DepositStep,
    Hold, OperationKind, PaidBy, Purpose, Refusal, SellerNotice, Timer,
};

/// How often to look again at a hold that outlasts its sale, as the sale may yet be extended.
const EXPIRY_RECHECK: Millis = Millis::seconds(3600);

impl Machine {
    pub(super) fn request_deposit(&mut self, client: ClientId, card: Option<String>) -> Result<(), Refusal> {
        let lot = self.context.lot;
        let amount = lot.deposit.ok_or(Refusal::NoDepositAsked)?;
        if lot.has_ended {
            return Err(Refusal::SaleEnded);
        }
        let may_renew = self.state.deposits_of(client).any(|deposit| deposit.lapses_too_soon(&lot));
        if !self.state.needs_deposit(client, &self.context) && !may_renew {
            return Err(Refusal::DepositInForce);
        }
        if self.state.card_in_doubt(client, Purpose::Deposit).is_some() {
            return Err(Refusal::CardInDoubt);
        }
        match (card, self.state.awaited_transfer(client).copied()) {
            (Some(reference), _) => self.open_attempt(reference, client, Purpose::Deposit, amount, amount),
            (None, Some(awaited)) if awaited.amount == amount => {}
            (None, outdated) => {
                if let Some(outdated) = outdated {
                    self.release(outdated.id);
                }
                self.add_deposit(client, amount, None);
                self.tell_seller(SellerNotice::DepositAnnounced(amount));
            }
        }
        Ok(())
    }

    pub(super) fn add_deposit(&mut self, client: ClientId, amount: Cents, card: Option<Hold>) -> DepositId {
        let id = DepositId(provisional_id(&self.state.deposits));
        let status = if card.is_some() { DepositStatus::Held } else { DepositStatus::AwaitingTransfer };
        let (credited, returned, created_at) = (Cents::ZERO, Cents::ZERO, self.context.now);
        self.state.deposits.push(Deposit {
            id,
            client,
            amount,
            card,
            status,
            credited,
            returned,
            created_at,
        });
        id
    }

    pub(super) fn record_deposit(&mut self, id: DepositId, step: DepositStep) -> Result<(), Refusal> {
        let deposit = *self.deposit(id);
        if self.state.deposit_step(&deposit) != Some(step) {
            return Err(Refusal::DepositStepNotAllowed);
        }
        match step {
            DepositStep::Received => {
                self.deposit(id).change(DepositChange::Receive);
                self.put_in_force(id);
            }
            DepositStep::Returned => {
                self.deposit(id).returned = deposit.returned + deposit.remainder();
                self.deposit(id).change(DepositChange::FinishRefund);
                self.tell_buyer(deposit.client, BuyerNotice::DepositRefunded(deposit.remainder()));
            }
            DepositStep::Refund => self.give_back(id),
        }
        Ok(())
    }

    /// A deposit that has just arrived replaces its bidder's earlier one, unless it is too late or no better.
    pub(super) fn put_in_force(&mut self, id: DepositId) {
        let (deposit, Context { now, lot, .. }) = (*self.deposit(id), self.context);
        let others: Vec<Deposit> =
            self.state.deposits_of(deposit.client).filter(|other| other.id != id).copied().collect();
        let worth = |deposit: &Deposit| {
            let lasts_until = deposit.card.map_or(Timestamp(i64::MAX), |hold| hold.expires_at);
            (deposit.covers(lot.deposit.unwrap_or_default(), now), lasts_until)
        };
        let is_no_better = others.iter().any(|other| other.is_held() && worth(other) >= worth(&deposit));
        if lot.has_ended || deposit.has_lapsed(now) || is_no_better {
            return self.release(id);
        }
        for former in others {
            // A renewal needs no word about the hold that it replaces.
            if !self.deposit(former.id).try_change(DepositChange::Release) {
                self.release(former.id);
            }
        }
        if let Some(hold) = deposit.card {
            let notice = RENEWAL_NOTICE.min(Millis((hold.expires_at - now).0 / 2));
            self.schedule(Timer::HoldNearsExpiry(id), hold.expires_at - notice);
        }
        self.tell_buyer(deposit.client, BuyerNotice::DepositHeld(deposit.amount));
    }

    /// Does nothing to a deposit that is neither held nor awaited.
    pub(super) fn release(&mut self, id: DepositId) {
        let deposit = *self.deposit(id);
        match (deposit.status, deposit.card) {
            (DepositStatus::AwaitingTransfer, _) => self.deposit(id).change(DepositChange::Abandon),
            (DepositStatus::Held, None) => self.give_back(id),
            (DepositStatus::Held, Some(_)) => {
                self.deposit(id).change(DepositChange::Release);
                self.tell_buyer(deposit.client, BuyerNotice::DepositReleased(deposit.amount));
            }
            _ => {}
        }
    }

    /// Does to the buyer's deposit what the status of his award calls for.
    pub(super) fn align_deposit(&mut self, award: &Award) {
        use {AwardStatus as A, DepositStatus as D};
        let Some(Deposit { id, status, credited, .. }) = self.state.deposit_at_stake(award.client).copied()
        else {
            return;
        };
        match (award.status, status) {
            // Under the reserve he has won nothing yet, so his money is not taken.
            (A::AwaitingSeller, D::Held) if award.origin == AwardOrigin::UnderReserve => {}
            (A::AwaitingSeller | A::Preparing, D::Held) => self.capture(id),
            (A::Refused | A::Cancelled, D::Held) => self.release(id),
            (A::Refused | A::Cancelled, D::Captured | D::Credited | D::RefundDue) => {
                self.uncredit(id, credited)
            }
            (A::Defaulted, D::Captured | D::Credited) => self.deposit(id).change(DepositChange::Forfeit),
            _ => {}
        }
    }

    /// Takes this much of it off its invoice, and gives back all that is not on one.
    pub(super) fn uncredit(&mut self, id: DepositId, amount: Cents) {
        let deposit = self.deposit(id);
        deposit.credited = deposit.credited - amount;
        let client = deposit.client;
        self.note_receipt(client, PaidBy::Deposit, Cents::ZERO - amount, None);
        self.give_back(id);
    }

    /// A hold that has lapsed is tried all the same, as the bank may still honour it.
    fn capture(&mut self, id: DepositId) {
        let deposit = *self.deposit(id);
        match deposit.card {
            Some(hold) => {
                self.deposit(id).change(DepositChange::OrderCapture);
                self.order(hold.transaction, OperationKind::Capture, deposit.amount);
            }
            None => self.deposit(id).change(DepositChange::Capture),
        }
    }

    pub(super) fn finish_capture(&mut self, id: DepositId, is_done: bool) {
        let Deposit { client, amount, .. } = *self.deposit(id);
        self.deposit(id).change(if is_done { DepositChange::Capture } else { DepositChange::FailCapture });
        if is_done {
            self.tell_buyer(client, BuyerNotice::DepositCaptured(amount));
        } else if self.award(client).status.fell_through() {
            self.tell_buyer(client, BuyerNotice::DepositReleased(amount));
        } else {
            self.tell_buyer(client, BuyerNotice::DepositCaptureFailed(amount));
            self.tell_seller(SellerNotice::DepositNotCollected(amount));
        }
        self.advance_award(client);
    }

    /// Starts the refund of whatever no invoice has used.
    pub(super) fn give_back(&mut self, id: DepositId) {
        let deposit = *self.deposit(id);
        let amount = deposit.remainder();
        if amount == Cents::ZERO {
            return;
        }
        self.deposit(id).change(DepositChange::OweRefund);
        match deposit.card {
            Some(hold) => {
                self.deposit(id).returned = deposit.returned + amount;
                self.order(hold.transaction, OperationKind::Refund, amount);
            }
            None => self.tell_seller(SellerNotice::DepositToRefund(amount)),
        }
    }

    pub(super) fn finish_card_refund(&mut self, deposit: Deposit, amount: Cents) {
        if self.state.card_refunds_under_way(&deposit) == Cents::ZERO {
            self.deposit(deposit.id).change(DepositChange::FinishRefund);
        }
        self.tell_buyer(deposit.client, BuyerNotice::DepositRefunded(amount));
    }

    pub(super) fn warn_of_expiry(&mut self, id: DepositId) {
        let (deposit, Context { now, lot, .. }) = (*self.deposit(id), self.context);
        let Some(hold) = deposit.card.filter(|_| deposit.is_held() && !lot.has_ended) else { return };
        if deposit.lapses_too_soon(&lot) {
            self.tell_buyer(deposit.client, BuyerNotice::DepositExpiring(deposit.amount, hold.expires_at));
        } else {
            self.schedule(Timer::HoldNearsExpiry(id), now + EXPIRY_RECHECK);
        }
    }
}
