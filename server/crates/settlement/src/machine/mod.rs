//! Applies one event to a copy of the state, and collects its effects.

mod attempts;
mod awards;
mod billing;
mod deposits;
mod operations;
mod payments;
mod withdrawals;

use encan_rules::{ClientId, Timestamp};

use crate::{
    Attempt, Award, BuyerNotice, CardTransaction, Context, Deposit, DepositId, Effect, Event, Operation,
    OperationId, Refusal, SellerNotice, Settlement, Timer, TransactionId,
};

impl Settlement {
    /// # Panics
    ///
    /// If the new state would break an invariant.
    pub fn apply(&self, event: Event, context: &Context) -> Result<(Self, Vec<Effect>), Refusal> {
        let mut machine = Machine { state: self.clone(), effects: Vec::new(), context: *context };
        machine.handle(event)?;
        machine.state.assert_invariants();
        Ok((machine.state, machine.effects))
    }
}

struct Machine {
    state: Settlement,
    effects: Vec<Effect>,
    context: Context,
}

impl Machine {
    fn handle(&mut self, event: Event) -> Result<(), Refusal> {
        self.check_subject(&event)?;
        match event {
            Event::SaleEnded { top_bid } => self.end_sale(top_bid)?,
            Event::DepositRequested { client, card } => self.request_deposit(client, card)?,
            Event::BillingDue { client } => self.bill_if_ready(client),
            Event::CardPaymentRequested { client, reference, for_other_lots } => {
                self.request_card_payment(client, reference, for_other_lots)?
            }
            Event::TransferReceived { client, amount } => self.receive_transfer(client, amount)?,
            Event::TransferUndone { client, amount } => self.undo_transfer(client, amount)?,
            Event::ReminderAsked { client } => self.remind_on_request(client)?,
            Event::Exempted { client, exemption } => self.exempt(client, exemption)?,
            Event::SharedAttemptChanged { reference } => self.follow_shared_attempt(&reference),
            Event::OfferAnswered { client, accept } => self.answer_offer(client, accept)?,
            Event::Agreed { client, price } => self.agree(client, price)?,
            Event::Decided { decision, buyer, reason, runner_up } => {
                self.decide(decision, buyer, reason, runner_up)?
            }
            Event::Withdrew { client } => self.withdraw(client)?,
            Event::Collected { client } => self.collect(client)?,
            Event::DepositRecorded { deposit, step } => self.record_deposit(deposit, step)?,
            Event::AttemptSettled { reference, accepted, numbers } => {
                self.settle_attempt(&reference, accepted, numbers)?
            }
            Event::OperationSettled { operation, resolution, reason } => {
                self.settle_operation(operation, resolution, reason)?
            }
            Event::AttemptReported { reference, report } => self.read_report(&reference, report),
            Event::OperationAnswered { operation, sent_at, answer } => {
                self.read_answer(operation, sent_at, answer)
            }
            Event::AwardTimerFired { client, timer } => self.fire_award_timer(client, timer),
            Event::HoldNearsExpiry { deposit } => self.warn_of_expiry(deposit),
            Event::OperationDue { operation } => self.advance_operation(operation),
        }
        Ok(())
    }

    /// Checks that the record which the event names exists, so that the lookups below cannot fail.
    fn check_subject(&self, event: &Event) -> Result<(), Refusal> {
        let exists = match event {
            Event::SaleEnded { .. }
            | Event::DepositRequested { .. }
            | Event::Agreed { .. }
            | Event::Decided { .. } => true,
            Event::CardPaymentRequested { client, .. }
            | Event::OfferAnswered { client, .. }
            | Event::BillingDue { client }
            | Event::TransferReceived { client, .. }
            | Event::TransferUndone { client, .. }
            | Event::ReminderAsked { client }
            | Event::Exempted { client, .. }
            | Event::Withdrew { client }
            | Event::Collected { client }
            | Event::AwardTimerFired { client, .. } => self.state.award_of(*client).is_some(),
            Event::DepositRecorded { deposit, .. } | Event::HoldNearsExpiry { deposit } => {
                self.state.deposit(*deposit).is_some()
            }
            Event::AttemptSettled { reference, .. }
            | Event::AttemptReported { reference, .. }
            | Event::SharedAttemptChanged { reference } => self.state.attempt(reference).is_some(),
            Event::OperationSettled { operation, .. }
            | Event::OperationAnswered { operation, .. }
            | Event::OperationDue { operation } => self.state.operation(*operation).is_some(),
        };
        if exists { Ok(()) } else { Err(Refusal::NotFound) }
    }

    fn award(&mut self, client: ClientId) -> &mut Award {
        self.state.awards.iter_mut().find(|award| award.client == client).expect("the award exists")
    }

    fn deposit(&mut self, id: DepositId) -> &mut Deposit {
        self.state.deposits.iter_mut().find(|deposit| deposit.id == id).expect("the deposit exists")
    }

    fn attempt(&mut self, reference: &str) -> &mut Attempt {
        self.state.attempts.iter_mut().find(|each| each.reference == reference).expect("the attempt exists")
    }

    fn transaction(&mut self, id: TransactionId) -> &mut CardTransaction {
        self.state.transactions.iter_mut().find(|each| each.id == id).expect("the transaction exists")
    }

    fn operation(&mut self, id: OperationId) -> &mut Operation {
        self.state.operations.iter_mut().find(|each| each.id == id).expect("the operation exists")
    }

    fn tell_buyer(&mut self, client: ClientId, notice: BuyerNotice) {
        self.effects.push(Effect::TellBuyer(client, notice));
    }

    fn tell_seller(&mut self, notice: SellerNotice) {
        self.effects.push(Effect::TellSeller(notice));
    }

    fn schedule(&mut self, timer: Timer, time: Timestamp) {
        self.effects.push(Effect::Schedule(timer, time));
    }
}

/// The id of the next record of a list, until it is stored.
fn provisional_id<T>(records: &[T]) -> i64 {
    -1 - records.len() as i64
}
