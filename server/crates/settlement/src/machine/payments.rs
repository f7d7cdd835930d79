//! What a buyer pays: in part, in full or too much, and what goes back to him.

use encan_rules::{Cents, ClientId, Millis, Timestamp};

use super::Machine;
use crate::transitions::{AwardChange, Lifecycle};
use crate::{
    Award, AwardStatus, AwardTimer, BuyerNotice, Context, Effect, EntryKind, OperationKind, PaidBy, Purpose,
    Refusal, SellerNotice, Timer,
};

const PAYMENT_REMINDER_BEFORE: Millis = Millis::days(2);
const COLLECTION_REMINDER_BEFORE: Millis = Millis::days(3);
const OVERDUE_NOTICE_AFTER: Millis = Millis::days(1);
const REFUND_REMINDER_PERIOD: Millis = Millis::days(7);

impl Machine {
    pub(super) fn note_receipt(
        &mut self,
        client: ClientId,
        means: PaidBy,
        amount: Cents,
        reference: Option<&str>,
    ) {
        if amount != Cents::ZERO {
            self.effects.push(Effect::Receipt {
                client,
                means,
                amount,
                reference: reference.map(str::to_owned),
            });
        }
    }

    pub(super) fn receive_transfer(&mut self, client: ClientId, amount: Cents) -> Result<(), Refusal> {
        let (lot, award) = (self.context.lot, self.award(client));
        if !award.takes_transfers() || amount <= Cents::ZERO {
            return Err(Refusal::NothingDue);
        }
        let used = amount.min(award.due(&lot));
        award.by_transfer = award.by_transfer + used;
        self.note_receipt(client, PaidBy::Transfer, amount, None);
        if used > Cents::ZERO {
            self.follow_payment(client, PaidBy::Transfer);
        }
        if used < amount {
            self.tell_buyer(client, BuyerNotice::Overpaid(amount - used));
            self.owe_back(client, amount - used);
        }
        Ok(())
    }

    /// After money has been counted towards an award that awaits it.
    pub(super) fn follow_payment(&mut self, client: ClientId, by: PaidBy) {
        let (Context { now, lot, .. }, award) = (self.context, self.award(client));
        match (award.balance(&lot), award.deadline.unwrap_or(now)) {
            (Cents::ZERO, _) => self.pay(client, by),
            (left, due_at) => self.tell_buyer(client, BuyerNotice::PaymentShort(left, due_at)),
        }
    }

    pub(super) fn pay(&mut self, client: ClientId, by: PaidBy) {
        let Context { now, lot, delays, .. } = self.context;
        let award = self.award(client);
        award.change(AwardChange::Pay);
        (award.paid_by, award.paid_at) = (Some(by), Some(now));
        let award = award.clone();
        self.enter_fee(EntryKind::Fee, &award);
        self.tell_buyer(client, BuyerNotice::PaymentReceived);
        if by != PaidBy::Transfer {
            self.tell_seller(SellerNotice::LotPaid(award.cost(&lot).total));
        }
        let deadline = now + delays.collection;
        if now < deadline - COLLECTION_REMINDER_BEFORE {
            self.schedule(
                Timer::Award(client, AwardTimer::RemindToCollect),
                deadline - COLLECTION_REMINDER_BEFORE,
            );
        }
        self.schedule(Timer::Award(client, AwardTimer::Uncollected), deadline + OVERDUE_NOTICE_AFTER);
    }

    pub(super) fn undo_transfer(&mut self, client: ClientId, amount: Cents) -> Result<(), Refusal> {
        let (now, before) = (self.context.now, self.award(client).clone());
        let unpaid = amount - amount.min(before.to_send_back);
        let can_be_due = matches!(before.status, AwardStatus::AwaitingPayment | AwardStatus::Paid);
        if unpaid > before.by_transfer || unpaid > Cents::ZERO && !can_be_due {
            return Err(Refusal::TransferSpent);
        }
        self.note_receipt(client, PaidBy::Transfer, Cents::ZERO - amount, None);
        let (lot, award) = (self.context.lot, self.award(client));
        (award.to_send_back, award.by_transfer) =
            (award.to_send_back - (amount - unpaid), award.by_transfer - unpaid);
        if unpaid == Cents::ZERO {
            return Ok(());
        }
        let (balance, due_at) = (award.balance(&lot), award.deadline.unwrap_or(now));
        if award.try_change(AwardChange::UndoPayment) {
            (award.paid_by, award.paid_at) = (None, None);
            self.enter_fee(EntryKind::FeeCancelled, &before);
            // Until then, the timers that came with the invoice are still set.
            if now >= due_at + OVERDUE_NOTICE_AFTER {
                self.schedule(Timer::Award(client, AwardTimer::Overdue), now + OVERDUE_NOTICE_AFTER);
            }
        }
        self.tell_buyer(client, BuyerNotice::TransferUndone(balance, due_at));
        Ok(())
    }

    /// For an award that has fallen through. His deposit is dealt with apart.
    pub(super) fn give_payments_back(&mut self, client: ClientId) {
        let Award { by_card, by_transfer, .. } = *self.award(client);
        self.give_transfers_back(client, by_transfer);
        self.give_cards_back(client, by_card);
    }

    /// Of what is paid over the total: from his transfers first, then from his cards, then from his deposit.
    pub(super) fn give_excess_back(&mut self, client: ClientId) {
        let (lot, award) = (self.context.lot, self.award(client));
        let excess = (Cents::ZERO - award.balance(&lot)).max(Cents::ZERO);
        let of_transfers = excess.min(award.by_transfer);
        let of_cards = (excess - of_transfers).min(award.by_card);
        let of_deposit = excess - of_transfers - of_cards;
        award.deposit_credit = award.deposit_credit - of_deposit;
        self.give_transfers_back(client, of_transfers);
        self.give_cards_back(client, of_cards);
        if let Some(deposit) =
            self.state.deposit_at_stake(client).copied().filter(|_| of_deposit > Cents::ZERO)
        {
            self.uncredit(deposit.id, of_deposit);
        }
    }

    fn give_transfers_back(&mut self, client: ClientId, amount: Cents) {
        if amount > Cents::ZERO {
            let award = self.award(client);
            award.by_transfer = award.by_transfer - amount;
            self.owe_back(client, amount);
        }
    }

    fn give_cards_back(&mut self, client: ClientId, mut amount: Cents) {
        let award = self.award(client);
        award.by_card = award.by_card - amount;
        for transaction in self.state.transactions.clone() {
            let refund = amount.min(self.state.unrefunded(transaction.id));
            if transaction.paid_award
                && self.attempt(&transaction.reference).client == client
                && refund > Cents::ZERO
            {
                self.order(transaction.id, OperationKind::Refund, refund);
                self.note_receipt(client, PaidBy::Card, Cents::ZERO - refund, Some(&transaction.reference));
                amount = amount - refund;
            }
        }
        assert_eq!(amount, Cents::ZERO, "what was paid by card has its transactions");
    }

    fn owe_back(&mut self, client: ClientId, amount: Cents) {
        let award = self.award(client);
        let has_timer = award.awaits_transfer_refund();
        award.to_send_back = award.to_send_back + amount;
        if has_timer {
            let owed = award.to_send_back;
            self.tell_seller(SellerNotice::PaymentToRefund(owed));
        } else {
            self.ask_for_transfer_refund(client);
        }
    }

    pub(super) fn ask_for_transfer_refund(&mut self, client: ClientId) {
        let (now, owed) = (self.context.now, self.award(client).to_send_back);
        self.tell_seller(SellerNotice::PaymentToRefund(owed));
        self.schedule(Timer::Award(client, AwardTimer::RemindOfRefund), now + REFUND_REMINDER_PERIOD);
    }

    pub(super) fn record_transfer_refund(&mut self, client: ClientId) {
        let award = self.award(client);
        let amount = std::mem::take(&mut award.to_send_back);
        award.sent_back = award.sent_back + amount;
        self.note_receipt(client, PaidBy::Transfer, Cents::ZERO - amount, None);
        self.tell_buyer(client, BuyerNotice::TransferRefunded(amount));
    }

    pub(super) fn watch_payment(&mut self, client: ClientId, due_at: Timestamp) {
        if self.context.now < due_at - PAYMENT_REMINDER_BEFORE {
            self.schedule(Timer::Award(client, AwardTimer::Remind), due_at - PAYMENT_REMINDER_BEFORE);
        }
        self.schedule(Timer::Award(client, AwardTimer::Overdue), due_at + OVERDUE_NOTICE_AFTER);
    }

    pub(super) fn remind_on_request(&mut self, client: ClientId) -> Result<(), Refusal> {
        let (now, award) = (self.context.now, self.award(client).clone());
        self.state.check_reminder(&award, now)?;
        self.award(client).reminded_at = Some(now);
        self.remind_to_pay(client);
        Ok(())
    }

    /// A reminder would have him pay twice while his card payment is in doubt.
    pub(super) fn remind_to_pay(&mut self, client: ClientId) {
        let (lot, award) = (self.context.lot, self.award(client).clone());
        if let (None, Some(due_at)) = (self.state.card_in_doubt(client, Purpose::Payment), award.deadline) {
            self.tell_buyer(client, BuyerNotice::PaymentReminder(award.balance(&lot), due_at));
        }
    }

    pub(super) fn tell_seller_if_overdue(&mut self, client: ClientId) {
        let (award, Context { now, lot, .. }) = (self.award(client).clone(), self.context);
        if award.status == AwardStatus::AwaitingPayment
            && award.is_past_deadline(now - OVERDUE_NOTICE_AFTER)
            && self.state.card_in_doubt(client, Purpose::Payment).is_none()
        {
            self.tell_seller(SellerNotice::PaymentOverdue(award.balance(&lot)));
        }
    }

    pub(super) fn remind_to_collect(&mut self, award: &Award) {
        let Context { now, delays, .. } = self.context;
        let deadline = award.paid_at.unwrap_or(now) + delays.collection;
        // A payment that was undone and made again has left timers that come too soon.
        if now >= deadline - COLLECTION_REMINDER_BEFORE {
            self.tell_buyer(award.client, BuyerNotice::CollectionReminder(deadline));
        }
        if now >= deadline + OVERDUE_NOTICE_AFTER {
            self.tell_seller(SellerNotice::Uncollected(award.price));
        }
    }
}
