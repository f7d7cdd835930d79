//! One lot with all that surrounds the machine: the clock, the timers, the network, the bank and the books.

use std::collections::BTreeMap;

use encan_rules::{AwardMode, Cents, ClientId, Millis, Timestamp, VatRegime};
use encan_settlement::*;

use crate::bank::Bank;

pub const CLIENTS: [ClientId; 3] = [ClientId(1), ClientId(2), ClientId(3)];
pub const PRICE: Cents = Cents::euros(1000);
/// With a fee of 10 % and its VAT of 20 %.
pub const TOTAL: Cents = Cents::euros(1120);
pub const FEE: Cents = Cents::euros(120);
/// The same without any VAT.
pub const EXEMPT_TOTAL: Cents = Cents(93_333);
pub const EXEMPT_FEE: Cents = Cents::euros(100);

pub fn context(deposit_euros: Option<i64>, award: AwardMode) -> Context {
    let rates = Rates {
        vat_regime: VatRegime::Standard,
        lot_vat_basis_points: 2000,
        buyer_fee_basis_points: 1000,
        fee_vat_basis_points: 2000,
    };
    let (now, week, month) = (Timestamp(0), Millis::days(7), Millis::days(30));
    let deposit = deposit_euros.map(Cents::euros);
    Context {
        now,
        lot: LotTerms {
            rates,
            deposit,
            award,
            is_property: false,
            end: now + Millis::days(8),
            has_ended: false,
        },
        delays: Delays {
            payment: week,
            collection: Millis::days(15),
            seller_decision: month,
            under_reserve: month,
            second_chance: Millis::days(3),
            return_of_lot: Millis::days(14),
            hold: week,
        },
        can_call_provider: true,
        bills_at_once: true,
    }
}

/// What the network and the bank do to one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    Fine,
    /// It is carried out, and the answer arrives at any later time.
    Late,
    /// It is carried out, and the answer never arrives.
    Unanswered,
    /// It never reaches the bank, which the server cannot know.
    Lost,
    Down,
    Refused,
}

pub struct World {
    pub context: Context,
    pub state: Settlement,
    pub bank: Bank,
    pub timers: Vec<(Timer, Timestamp)>,
    /// Timers that have fired, and may fire again.
    pub fired: Vec<Timer>,
    /// What the provider has said. Each may arrive late, and more than once.
    pub messages: Vec<Event>,
    /// The operations that the bank has carried out, which its back office shows.
    pub carried_out: Vec<OperationId>,
    /// What the seller has received by transfer and not sent back.
    pub transferred: BTreeMap<ClientId, Cents>,
    pub effects: Vec<Effect>,
    pub administrators_are_asked: bool,
    pub seller_is_asked: bool,
    /// The attempts that it shares with an earlier lot of its basket, which has their events.
    pub followed: Vec<String>,
}

impl World {
    pub fn new(context: Context) -> Self {
        Self {
            context,
            state: Settlement::default(),
            bank: Bank::default(),
            timers: Vec::new(),
            fired: Vec::new(),
            messages: Vec::new(),
            carried_out: Vec::new(),
            transferred: BTreeMap::new(),
            effects: Vec::new(),
            administrators_are_asked: false,
            seller_is_asked: false,
            followed: Vec::new(),
        }
    }

    pub fn apply(&mut self, event: Event) -> Result<Vec<Effect>, Refusal> {
        let (state, effects) = self.state.apply(event, &self.context)?;
        self.state = state;
        for effect in &effects {
            match effect {
                Effect::Schedule(Timer::CheckAttempt(reference), _) if self.followed.contains(reference) => {}
                Effect::Schedule(timer, time) => self.timers.push((timer.clone(), *time)),
                Effect::AskAdministrators(_) => self.administrators_are_asked = true,
                Effect::TellSeller(
                    SellerNotice::PaymentOverdue(_)
                    | SellerNotice::DepositToRefund(_)
                    | SellerNotice::PaymentToRefund(_)
                    | SellerNotice::ReturnAwaited(..)
                    | SellerNotice::DepositStillHeld(_),
                ) => self.seller_is_asked = true,
                _ => {}
            }
        }
        self.effects.extend(effects.iter().cloned());
        Ok(effects)
    }

    pub fn transfer(&mut self, client: ClientId, amount: Cents) {
        let held = self.transferred.entry(client).or_default();
        *held = *held + amount;
        assert!(*held >= Cents::ZERO, "the seller sends back more than it received");
    }

    pub fn new_reference(&self) -> String {
        format!("R{}-{}", self.bank.last_number, self.state.attempts.len())
    }

    pub fn end_sale(&mut self, top_bid: Option<TopBid>) {
        self.context.lot.has_ended = true;
        self.messages.push(Event::SaleEnded { top_bid });
    }

    /// The buyer succeeds on the provider's page. Returns the notification, which is not yet delivered.
    pub fn charge(&mut self, reference: &str, can_confirm: bool) -> Event {
        let Attempt { client, share, purpose, .. } = *self.state.attempt(reference).unwrap();
        let numbers = self.bank.charge(reference, client, share, purpose == Purpose::Deposit);
        self.success(reference, numbers, can_confirm)
    }

    pub fn success(&self, reference: &str, numbers: Numbers, can_confirm: bool) -> Event {
        let proof = match self.bank.find(numbers) {
            _ if !self.context.can_call_provider => Proof::Missing,
            _ if !can_confirm => Proof::Postponed,
            Some(_) => Proof::Confirmed,
            None => Proof::Missing,
        };
        let amount = Some(self.state.attempt(reference).unwrap().amount);
        reported(reference, Report::Success { numbers, amount, proof })
    }

    pub fn decide(&mut self, decision: Decision) -> Result<Vec<Effect>, Refusal> {
        let next = CLIENTS.into_iter().find(|client| self.state.award_of(*client).is_none());
        let runner_up = next.map(|client| (client, PRICE));
        let is_owed = |award: &&Award| decision == Decision::RefundSent && award.awaits_transfer_refund();
        let award = self.state.awards.iter().find(is_owed).or(self.state.awards.last()).cloned();
        let buyer = award.as_ref().map(|award| award.client);
        let effects = self.apply(Event::Decided { decision, buyer, reason: None, runner_up })?;
        let award = award.unwrap();
        // The seller moves the amounts that it is shown.
        match (decision, &effects[..]) {
            (Decision::TransferReceived, _) => self.transfer(award.client, award.balance(&self.context.lot)),
            (
                Decision::RefundSent,
                [.., Effect::TellBuyer(client, BuyerNotice::TransferRefunded(amount))],
            ) => self.transfer(*client, Cents::ZERO - *amount),
            _ => {}
        }
        Ok(effects)
    }

    pub fn record(&mut self, deposit: Deposit, step: DepositStep) {
        let Ok(effects) = self.apply(Event::DepositRecorded { deposit: deposit.id, step }) else { return };
        match (step, &effects[..]) {
            (DepositStep::Received, _) => self.transfer(deposit.client, deposit.amount),
            (DepositStep::Returned, [Effect::TellBuyer(client, BuyerNotice::DepositRefunded(amount))]) => {
                self.transfer(*client, Cents::ZERO - *amount);
            }
            (step, effects) => assert_eq!(step, DepositStep::Refund, "{effects:?}"),
        }
    }

    /// Fires the soonest timer, after waiting for it if need be. Returns whether there was one.
    pub fn fire_next(&mut self, luck: Luck) -> bool {
        let Some(index) = (0..self.timers.len()).min_by_key(|index| self.timers[*index].1) else {
            return false;
        };
        let (timer, time) = self.timers.remove(index);
        self.context.now = self.context.now.max(time);
        self.fire(timer.clone(), luck);
        if let Timer::OperationDue(id) = timer {
            let next = self.state.operation(id).unwrap().next_step_at();
            self.timers
                .extend(next.map(|time| (timer.clone(), time.max(self.context.now + Millis::seconds(1)))));
        }
        self.fired.push(timer);
        true
    }

    /// Lets the time pass, with every timer firing and every call going well.
    pub fn wait(&mut self, span: Millis) {
        let until = self.context.now + span;
        while self.timers.iter().any(|(_, time)| *time <= until) {
            self.fire_next(Luck::Fine);
        }
        self.context.now = until;
    }

    pub fn fire(&mut self, timer: Timer, luck: Luck) {
        let event = match timer {
            Timer::Award(client, timer) => Event::AwardTimerFired { client, timer },
            Timer::HoldNearsExpiry(deposit) => Event::HoldNearsExpiry { deposit },
            Timer::OperationDue(operation) => Event::OperationDue { operation },
            Timer::ConfirmSuccess(reference, numbers) => {
                self.success(&reference, numbers, luck != Luck::Down)
            }
            Timer::CheckAttempt(reference) => match self.bank.of(&reference).next() {
                _ if !self.context.can_call_provider => reported(&reference, Report::NothingFound),
                _ if luck == Luck::Down => reported(&reference, Report::Unreachable),
                Some(charge) => self.success(&reference, charge.numbers, true),
                None => reported(&reference, Report::NothingFound),
            },
        };
        for effect in self.apply(event).unwrap() {
            match effect {
                Effect::Send(call) => self.send(&call, luck),
                Effect::Inquire(call) => self.inquire(&call, luck),
                _ => {}
            }
        }
    }

    pub fn carry_out(
        &mut self,
        id: OperationId,
        kind: OperationKind,
        numbers: Numbers,
        amount: Cents,
    ) -> Option<Numbers> {
        assert!(!self.carried_out.contains(&id), "{id:?} is carried out twice");
        self.carried_out.push(id);
        self.bank.carry_out(kind, numbers, amount)
    }

    fn send(&mut self, call: &ProviderCall, luck: Luck) {
        let answer = match luck {
            Luck::Fine | Luck::Late | Luck::Unanswered => {
                Answer::Done { capture: self.carry_out(call.operation, call.kind, call.numbers, call.amount) }
            }
            Luck::Lost => return,
            Luck::Down => Answer::NotDone { why: "down".into() },
            Luck::Refused => Answer::Refused { why: "refused".into() },
        };
        self.answer(call, answer, luck);
    }

    /// The inquiry may say nothing of an operation that was carried out.
    fn inquire(&mut self, call: &ProviderCall, luck: Luck) {
        let is_shown = luck == Luck::Fine && !call.is_partial && self.carried_out.contains(&call.operation);
        self.answer(
            call,
            if is_shown { Answer::Done { capture: None } } else { Answer::Unclear },
            Luck::Fine,
        );
    }

    fn answer(&mut self, call: &ProviderCall, answer: Answer, luck: Luck) {
        let event = Event::OperationAnswered { operation: call.operation, sent_at: call.sent_at, answer };
        if luck != Luck::Unanswered {
            self.messages.push(event.clone());
        }
        if !matches!(luck, Luck::Unanswered | Luck::Late) {
            self.apply(event).unwrap();
        }
    }

    /// An administrator settles an attempt from what the back office truly shows.
    pub fn settle_attempt(&mut self, reference: &str, types_numbers: bool) {
        if self.followed.iter().any(|followed| followed == reference) {
            return;
        }
        let recorded: Vec<_> =
            self.state.transactions.iter().filter(|each| each.reference == reference).collect();
        let is_new = |numbers: &Numbers| recorded.iter().all(|each| each.numbers != Some(*numbers));
        let numbers = self.bank.of(reference).map(|charge| charge.numbers).find(is_new);
        // He may leave the numbers out when no other success could be mistaken for this one.
        let unconfirmed = &self.state.attempt(reference).unwrap().unconfirmed;
        let must_type =
            unconfirmed.first().map_or(self.bank.of(reference).count() > 1, |first| Some(*first) != numbers);
        let (accepted, numbers) = (numbers.is_some(), numbers.filter(|_| types_numbers || must_type));
        _ = self.apply(Event::AttemptSettled { reference: reference.to_owned(), accepted, numbers });
    }

    /// An administrator records an operation that the bank has carried out, and otherwise does as he chooses.
    pub fn settle_operation(&mut self, operation: &Operation, choice: Resolution) {
        let was_done = self.carried_out.contains(&operation.id);
        let resolution = if was_done { Resolution::Done { capture: None } } else { choice };
        let event = Event::OperationSettled { operation: operation.id, resolution, reason: "seen".into() };
        if self.apply(event).is_ok() && !was_done && matches!(resolution, Resolution::Done { .. }) {
            let transaction = self.state.transaction(operation.transaction).unwrap();
            let numbers = transaction.numbers.or(self
                .bank
                .of(&transaction.reference)
                .next()
                .map(|charge| charge.numbers));
            self.carry_out(operation.id, operation.kind, numbers.unwrap(), operation.amount);
        }
    }
}

pub fn reported(reference: &str, report: Report) -> Event {
    Event::AttemptReported { reference: reference.to_owned(), report }
}
