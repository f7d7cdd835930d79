//! In any order of events, no cent is made or lost, nothing is captured or refunded twice, and all that is held
//! is in the end credited, kept or returned.

use encan_rules::{AwardMode, Cents, Millis};
use encan_settlement::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::world::*;

/// What happens on the provider's page.
#[derive(Clone, Copy, Debug)]
enum Visit {
    Pays,
    PaysWhileDirectIsDown,
    PaysAndIsNotifiedLate,
    PaysAndIsNeverNotified,
    Pending,
    Refused,
    Leaves,
    /// He pays another merchant under our reference.
    Forges,
}

/// A number picks one record or client among those that exist.
#[derive(Clone, Debug)]
enum Step {
    DepositByCard(usize, Visit),
    DepositByTransfer(usize),
    PayByCard(Visit),
    /// He goes back to a page that he opened earlier.
    Revisit(usize, Visit),
    ChangeDeposit(i64),
    Decide(Decision),
    AnswerOffer(bool),
    /// A client and the seller agree on a price after the sale.
    Agree(usize),
    Collect,
    Withdraw,
    RecordDeposit(usize, DepositStep),
    SettleAttempt(usize, bool),
    SettleOperation(usize, Resolution),
    Deliver(usize),
    FireNext(Luck),
    FireAgain(usize, Luck),
    /// The clock moves on while the timers lag behind.
    SkipHours(u32),
}

fn visit() -> impl Strategy<Value = Visit> {
    use Visit::*;
    select(
        &[
            Pays,
            Pays,
            Pays,
            PaysWhileDirectIsDown,
            PaysAndIsNotifiedLate,
            PaysAndIsNeverNotified,
            Pending,
            Refused,
            Leaves,
            Forges,
        ][..],
    )
}

fn luck() -> impl Strategy<Value = Luck> {
    use Luck::*;
    select(&[Fine, Fine, Fine, Late, Unanswered, Lost, Down, Refused][..])
}

/// Every step can come at any time. The weights only make the likely ones common.
fn step(before_close: bool) -> impl Strategy<Value = Step> {
    let (before, after) = if before_close { (12, 1) } else { (1, 12) };
    let (pick, resolutions) =
        (|| 0..60_usize, [Resolution::Done { capture: None }, Resolution::Failed, Resolution::SendAgain]);
    let deposit_steps =
        [DepositStep::Received, DepositStep::Received, DepositStep::Returned, DepositStep::Refund];
    prop_oneof![
        before => (pick(), visit()).prop_map(|(client, visit)| Step::DepositByCard(client, visit)),
        before / 2 + 1 => pick().prop_map(Step::DepositByTransfer),
        after / 2 + 1 => visit().prop_map(Step::PayByCard),
        3 => (pick(), visit()).prop_map(|(attempt, visit)| Step::Revisit(attempt, visit)),
        1 => select(vec![500, 1500]).prop_map(Step::ChangeDeposit),
        after * 2 => select(Decision::ALL.to_vec()).prop_map(Step::Decide),
        3 => any::<bool>().prop_map(Step::AnswerOffer),
        4 => pick().prop_map(Step::Agree),
        after / 2 + 1 => Just(Step::Collect),
        2 => Just(Step::Withdraw),
        8 => (pick(), select(deposit_steps.to_vec())).prop_map(|(deposit, step)| Step::RecordDeposit(deposit, step)),
        6 => (pick(), any::<bool>()).prop_map(|(attempt, typed)| Step::SettleAttempt(attempt, typed)),
        after / 2 + 1 => (pick(), select(resolutions.to_vec())).prop_map(|(operation, how)| Step::SettleOperation(operation, how)),
        6 => pick().prop_map(Step::Deliver),
        after + 4 => luck().prop_map(Step::FireNext),
        3 => (pick(), luck()).prop_map(|(timer, luck)| Step::FireAgain(timer, luck)),
        2 => select(vec![1, 30, 200]).prop_map(Step::SkipHours),
    ]
}

fn pick<T: Clone>(records: &[T], number: usize) -> Option<T> {
    records.get(number % records.len().max(1)).cloned()
}

impl World {
    fn visit(&mut self, reference: &str, visit: Visit) {
        let is_first = self.bank.of(reference).next().is_none();
        let has_timer = self.state.attempt(reference).unwrap().status == AttemptStatus::Open;
        let notification = match visit {
            Visit::Pays | Visit::PaysAndIsNotifiedLate => self.charge(reference, true),
            Visit::PaysWhileDirectIsDown => self.charge(reference, false),
            // An inquiry finds only the first success of a page that is still open. Nothing could find another.
            Visit::PaysAndIsNeverNotified if is_first && has_timer && self.context.can_call_provider => {
                return drop(self.charge(reference, true));
            }
            Visit::PaysAndIsNeverNotified | Visit::Leaves => return,
            Visit::Pending => reported(reference, Report::Pending),
            Visit::Refused => reported(reference, Report::Refused { code: "00105".into() }),
            Visit::Forges => {
                let numbers = self.bank.new_numbers();
                self.success(reference, numbers, true)
            }
        };
        self.messages.push(notification.clone());
        if !matches!(visit, Visit::PaysAndIsNotifiedLate) {
            self.apply(notification).unwrap();
        }
    }

    fn take(&mut self, step: Step) -> Option<()> {
        let (reference, buyer) = (self.new_reference(), self.state.awards.last().map(|award| award.client));
        match step {
            Step::DepositByCard(client, visit) => {
                self.apply(Event::DepositRequested {
                    client: pick(&CLIENTS, client)?,
                    card: Some(reference.clone()),
                })
                .ok()?;
                self.visit(&reference, visit);
            }
            Step::DepositByTransfer(client) => {
                _ = self.apply(Event::DepositRequested { client: pick(&CLIENTS, client)?, card: None })
            }
            Step::PayByCard(visit) => {
                self.apply(Event::CardPaymentRequested { client: buyer?, reference: reference.clone() })
                    .ok()?;
                self.visit(&reference, visit);
            }
            Step::Revisit(attempt, visit) => {
                self.visit(&pick(&self.state.attempts, attempt)?.reference, visit)
            }
            Step::ChangeDeposit(euros) if !self.context.lot.has_ended => {
                *self.context.lot.deposit.as_mut()? = Cents::euros(euros);
            }
            Step::ChangeDeposit(_) => {}
            Step::Decide(decision) => _ = self.decide(decision),
            Step::AnswerOffer(accept) => _ = self.apply(Event::OfferAnswered { client: buyer?, accept }),
            Step::Agree(client) => {
                // The server delivers the close first, in the same transaction.
                let close = self.messages.iter().find(|message| matches!(message, Event::SaleEnded { .. }));
                self.apply(close?.clone()).unwrap();
                _ = self.apply(Event::Agreed { client: pick(&CLIENTS, client)?, price: PRICE });
            }
            Step::Withdraw => _ = self.apply(Event::Withdrew { client: buyer? }),
            Step::Collect => _ = self.apply(Event::Collected { client: buyer? }),
            Step::RecordDeposit(deposit, step) => self.record(pick(&self.state.deposits, deposit)?, step),
            Step::SettleAttempt(attempt, types_numbers) => {
                self.settle_attempt(&pick(&self.state.attempts, attempt)?.reference, types_numbers);
            }
            Step::SettleOperation(operation, resolution) => {
                self.settle_operation(&pick(&self.state.operations, operation)?, resolution);
                // A refund that he marks as impossible stays on the list in front of him.
                self.administrators_are_asked |= resolution == Resolution::Failed;
            }
            Step::Deliver(message) => _ = self.apply(pick(&self.messages, message)?).unwrap(),
            Step::FireNext(luck) => _ = self.fire_next(luck),
            Step::FireAgain(timer, luck) => self.fire(pick(&self.fired, timer)?, luck),
            Step::SkipHours(hours) => self.context.now = self.context.now + Millis::seconds(hours * 3600),
        }
        self.check_statement_is_covered();
        Some(())
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(20_270_105),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_cent_ends_where_it_belongs(
        deposit in prop::option::weighted(0.9, select(vec![500, 1120, 1500])),
        award in select(vec![AwardMode::Automatic, AwardMode::Seller]),
        is_property in prop::bool::weighted(0.2),
        can_call_provider in prop::bool::weighted(0.75),
        meets_reserve in prop::option::weighted(0.95, prop::bool::weighted(0.8)),
        close_is_late in prop::bool::weighted(0.1),
        before in vec(step(true), 0..25),
        after in vec(step(false), 0..60),
    ) {
        let mut world = World::new(context(deposit, award));
        (world.context.lot.is_property, world.context.can_call_provider) = (is_property, can_call_provider);
        before.into_iter().for_each(|step| _ = world.take(step));

        let client = world.state.deposits.iter().find(|deposit| deposit.is_held()).map_or(CLIENTS[0], |deposit| deposit.client);
        let top_bid = meets_reserve.map(|meets_reserve| TopBid { client, price: PRICE, meets_reserve });
        world.end_sale(top_bid);
        if !close_is_late {
            world.apply(Event::SaleEnded { top_bid }).unwrap();
        }
        after.into_iter().for_each(|step| _ = world.take(step));

        world.come_to_rest();
        world.audit();
    }
}
