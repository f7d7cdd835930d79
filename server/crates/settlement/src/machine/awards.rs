//! Awards: the close, the decisions that follow it, and the deadlines.

use encan_rules::{AwardMode, Cents, ClientId, Millis};

use super::Machine;
use crate::transitions::{AwardChange, Lifecycle};
use crate::{
    Award, AwardOrigin, AwardStatus, AwardTimer, BuyerNotice, Context, Decision, Effect, EntryKind, Refusal,
    SellerNotice, Timer, TopBid,
};

const DECISION_REMINDER_BEFORE: Millis = Millis::days(3);
/// A deed takes about three months.
const PROPERTY_REMINDER_PERIOD: Millis = Millis::days(90);
/// It is printed on the credit note, which is in French.
const DEFAULT_REASON: &str = "Défaut de paiement";

impl Machine {
    pub(super) fn end_sale(&mut self, top_bid: Option<TopBid>) -> Result<(), Refusal> {
        if !self.context.lot.has_ended {
            return Err(Refusal::SaleNotOver);
        }
        if !self.state.awards.is_empty() {
            return Ok(());
        }
        for deposit in self.state.deposits.clone() {
            if !(deposit.is_held() && top_bid.is_some_and(|top| top.client == deposit.client)) {
                self.release(deposit.id);
            }
        }
        let Some(TopBid { client, price, meets_reserve }) = top_bid else { return Ok(()) };
        let origin = if meets_reserve { AwardOrigin::TopBid } else { AwardOrigin::UnderReserve };
        if meets_reserve && self.context.lot.award == AwardMode::Automatic {
            self.open_award(client, price, origin, AwardStatus::Preparing);
            self.tell_seller(SellerNotice::LotSold(price));
        } else {
            self.open_award(client, price, origin, AwardStatus::AwaitingSeller);
            self.set_decision_deadline(client);
            self.tell_seller(SellerNotice::DecisionAwaited(price));
        }
        self.advance_award(client);
        Ok(())
    }

    fn open_award(&mut self, client: ClientId, price: Cents, origin: AwardOrigin, status: AwardStatus) {
        self.state.awards.push(Award {
            client,
            origin,
            status,
            price,
            lot_vat_basis_points: self.context.lot.rates.lot_vat_basis_points,
            exemption: None,
            deposit_credit: Cents::ZERO,
            by_card: Cents::ZERO,
            by_transfer: Cents::ZERO,
            to_send_back: Cents::ZERO,
            sent_back: Cents::ZERO,
            deadline: None,
            paid_by: None,
            paid_at: None,
            reminded_at: None,
            reason: None,
            withdrawn_at: None,
        });
    }

    fn set_decision_deadline(&mut self, client: ClientId) {
        let Context { now, delays, .. } = self.context;
        let award = self.award(client);
        let is_under_reserve = award.origin == AwardOrigin::UnderReserve;
        let deadline = now + if is_under_reserve { delays.under_reserve } else { delays.seller_decision };
        award.deadline = Some(deadline);
        self.schedule(Timer::Award(client, AwardTimer::Lapse), deadline);
        if now < deadline - DECISION_REMINDER_BEFORE {
            self.schedule(
                Timer::Award(client, AwardTimer::RemindToDecide),
                deadline - DECISION_REMINDER_BEFORE,
            );
        }
    }

    pub(super) fn decide(
        &mut self,
        decision: Decision,
        buyer: Option<ClientId>,
        reason: Option<String>,
        runner_up: Option<(ClientId, Cents)>,
    ) -> Result<(), Refusal> {
        let award = self.state.check_decision(decision, buyer, self.context.now)?;
        let (client, balance) = (award.client, award.balance(&self.context.lot));
        match decision {
            Decision::Accept => {
                self.effects.push(Effect::RecordAcceptance);
                self.conclude_offer(client, AwardChange::Accept);
            }
            Decision::Refuse => self.refuse(client, reason),
            Decision::TransferReceived => self.receive_transfer(client, balance)?,
            Decision::Default => {
                self.cancel_invoice(client, DEFAULT_REASON);
                self.award(client).change(AwardChange::Default);
                self.give_payments_back(client);
                self.tell_buyer(client, BuyerNotice::Defaulted);
                self.advance_award(client);
            }
            Decision::SecondChance => self.offer(runner_up)?,
            Decision::Cancel => self.cancel(client, reason.clone(), BuyerNotice::SaleCancelled(reason)),
            Decision::ReturnReceived => self.receive_return(client),
            Decision::ReturnMissed => self.miss_return(client),
            Decision::RefundSent => self.record_transfer_refund(client),
            Decision::ReissueInvoice => {
                self.cancel_invoice(client, reason.as_deref().unwrap_or_default());
                self.issue_invoice(client);
                self.tell_buyer(client, BuyerNotice::InvoiceReissued(reason));
            }
        }
        Ok(())
    }

    fn conclude_offer(&mut self, client: ClientId, change: AwardChange) {
        let award = self.award(client);
        award.change(change);
        award.deadline = None;
        self.advance_award(client);
    }

    fn refuse(&mut self, client: ClientId, reason: Option<String>) {
        self.award(client).reason.clone_from(&reason);
        self.tell_buyer(client, BuyerNotice::OfferRefused(reason));
        self.conclude_offer(client, AwardChange::Refuse);
    }

    fn offer(&mut self, runner_up: Option<(ClientId, Cents)>) -> Result<(), Refusal> {
        let runner_up = runner_up.filter(|(client, _)| self.state.award_of(*client).is_none());
        let (client, price) = runner_up.ok_or(Refusal::NoRunnerUp)?;
        let deadline = self.context.now + self.context.delays.second_chance;
        self.open_award(client, price, AwardOrigin::RunnerUp, AwardStatus::Offered);
        self.award(client).deadline = Some(deadline);
        self.schedule(Timer::Award(client, AwardTimer::Lapse), deadline);
        self.tell_buyer(client, BuyerNotice::SecondChance(price, deadline));
        Ok(())
    }

    pub(super) fn answer_offer(&mut self, client: ClientId, accept: bool) -> Result<(), Refusal> {
        let award = self.award(client).clone();
        if !award.allows(AwardChange::TakeOffer) || award.is_past_deadline(self.context.now) {
            return Err(Refusal::OfferClosed);
        }
        if accept {
            self.tell_seller(SellerNotice::LotSold(award.price));
            self.conclude_offer(client, AwardChange::TakeOffer);
        } else {
            self.decline(&award);
        }
        Ok(())
    }

    pub(super) fn agree(&mut self, client: ClientId, price: Cents) -> Result<(), Refusal> {
        if !self.context.lot.has_ended {
            return Err(Refusal::SaleNotOver);
        }
        self.state.check_agreement(client)?;
        if self.state.award_of(client).is_some() {
            let award = self.award(client);
            award.change(AwardChange::AgreeAfterAll);
            (award.origin, award.price, award.reason) = (AwardOrigin::AfterSale, price, None);
        } else {
            self.open_award(client, price, AwardOrigin::AfterSale, AwardStatus::Preparing);
        }
        self.tell_seller(SellerNotice::LotSold(price));
        self.advance_award(client);
        Ok(())
    }

    fn decline(&mut self, award: &Award) {
        self.tell_seller(SellerNotice::SecondChanceDeclined(award.price));
        self.conclude_offer(award.client, AwardChange::DeclineOffer);
    }

    pub(super) fn cancel(&mut self, client: ClientId, reason: Option<String>, notice: BuyerNotice) {
        self.cancel_invoice(client, reason.as_deref().unwrap_or_default());
        let award = self.award(client);
        award.change(AwardChange::Cancel);
        award.reason = reason;
        let award = award.clone();
        if award.paid_by.is_some() {
            self.enter_fee(EntryKind::FeeCancelled, &award);
        }
        self.give_payments_back(client);
        self.tell_buyer(client, notice);
        self.advance_award(client);
    }

    pub(super) fn collect(&mut self, client: ClientId) -> Result<(), Refusal> {
        if !self.award(client).try_change(AwardChange::Collect) {
            return Err(Refusal::NotToCollect);
        }
        self.tell_buyer(client, BuyerNotice::Collected);
        Ok(())
    }

    /// Brings the buyer's deposit into line with his award, then takes the step that waited for the deposit.
    pub(super) fn advance_award(&mut self, client: ClientId) {
        let award = self.award(client).clone();
        self.align_deposit(&award);
        if !self.state.is_ready_to_bill(client) {
            return;
        }
        if !self.context.lot.is_property {
            return self.bill_or_wait(&award);
        }
        self.award(client).change(AwardChange::LeaveToNotary);
        self.tell_buyer(client, BuyerNotice::OfferAccepted(award.price));
        if self.state.deposit_at_stake(client).is_some() {
            self.schedule(
                Timer::Award(client, AwardTimer::RemindOfDeposit),
                self.context.now + PROPERTY_REMINDER_PERIOD,
            );
        }
    }

    pub(super) fn fire_award_timer(&mut self, client: ClientId, timer: AwardTimer) {
        let award = self.award(client).clone();
        match (timer, award.status) {
            (AwardTimer::Remind | AwardTimer::Overdue, AwardStatus::AwaitingPayment) => {
                self.remind_to_pay(client);
                self.tell_seller_if_overdue(client);
            }
            (AwardTimer::RemindToCollect | AwardTimer::Uncollected, AwardStatus::Paid) => {
                self.remind_to_collect(&award)
            }
            (AwardTimer::Lapse, AwardStatus::AwaitingSeller) => {
                self.tell_seller(SellerNotice::DecisionLapsed(award.price));
                self.refuse(client, None);
            }
            (AwardTimer::Lapse, AwardStatus::Offered) => self.decline(&award),
            (AwardTimer::RemindToDecide, AwardStatus::AwaitingSeller) => {
                // An award that release 0.1.0 left without a deadline gets one here.
                if award.deadline.is_none() {
                    self.set_decision_deadline(client);
                }
                let deadline = self.award(client).deadline.expect("the deadline is set");
                self.tell_seller(SellerNotice::DecisionReminder(award.price, deadline));
            }
            (AwardTimer::RemindOfDeposit, AwardStatus::Accepted) => self.remind_of_property_deposit(&award),
            (AwardTimer::RemindOfReturn, AwardStatus::Returning) => self.ask_about_return(client),
            (AwardTimer::RemindOfRefund, _) if award.awaits_transfer_refund() => {
                self.ask_for_transfer_refund(client);
            }
            _ => {}
        }
    }

    fn remind_of_property_deposit(&mut self, award: &Award) {
        let Some(amount) = self.state.deposit_at_stake(award.client).map(|deposit| deposit.amount) else {
            return;
        };
        self.tell_seller(SellerNotice::DepositStillHeld(amount));
        self.schedule(
            Timer::Award(award.client, AwardTimer::RemindOfDeposit),
            self.context.now + PROPERTY_REMINDER_PERIOD,
        );
    }
}
