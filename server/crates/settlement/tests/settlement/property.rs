//! In any order of events on the lots of a basket, no cent is made or lost, nothing is captured or refunded twice, and all that is held
//! is in the end credited, kept or returned.

use encan_rules::{AwardMode, Cents, Millis};
use encan_settlement::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::basket::Basket;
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
    /// These two are for the lots whose bits are set.
    PayByCard(usize, Visit),
    /// Of this percentage of what is due, and this many euros more.
    PayByTransfer(usize, i64, i64),
    UndoTransfer(usize),
    Bill,
    Remind,
    Exempt,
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
    let lots = || select(vec![7, 7, 7, 1, 2, 3, 5, 6]);
    let deposit_steps =
        [DepositStep::Received, DepositStep::Received, DepositStep::Returned, DepositStep::Refund];
    prop_oneof![
        before => (pick(), visit()).prop_map(|(client, visit)| Step::DepositByCard(client, visit)),
        before / 2 + 1 => pick().prop_map(Step::DepositByTransfer),
        after + 1 => (lots(), visit()).prop_map(|(lots, visit)| Step::PayByCard(lots, visit)),
        after + 1 => (lots(), select(vec![30, 50, 99, 100, 100]), select(vec![0, 0, 0, 40, 1120]))
            .prop_map(|(lots, percent, euros)| Step::PayByTransfer(lots, percent, euros)),
        4 => pick().prop_map(Step::UndoTransfer),
        after + 1 => Just(Step::Bill),
        1 => Just(Step::Remind),
        3 => Just(Step::Exempt),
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
        if self.followed.iter().any(|followed| followed == reference) {
            return;
        }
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
            Step::PayByCard(..) | Step::PayByTransfer(..) | Step::UndoTransfer(_) | Step::Bill => {
                unreachable!()
            }
            Step::Remind => _ = self.apply(Event::ReminderAsked { client: buyer? }),
            Step::Exempt => {
                let exemption = Exemption { ground: ExemptionGround::Export, proof: "Proof".into() };
                _ = self.apply(Event::Exempted { client: buyer?, exemption });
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
        Some(())
    }
}

impl Basket {
    fn take(&mut self, (lot, step): (usize, Step)) {
        let lot = lot % self.lots.len();
        match step {
            Step::PayByCard(lots, visit) => self
                .open_card_page(lots)
                .into_iter()
                .for_each(|(first, reference)| self.lots[first].visit(&reference, visit)),
            Step::PayByTransfer(lots, percent, euros) => {
                _ = self.transfer(lots, |due| Cents(due.0 * percent / 100) + Cents::euros(euros))
            }
            Step::UndoTransfer(transfer) => _ = self.undo_transfer(transfer),
            Step::Bill => self.lots.iter_mut().for_each(World::bill),
            step => _ = self.lots[lot].take(step),
        }
        self.share();
        self.lots.iter().for_each(World::check_statement_is_covered);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(20_270_105),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_cent_ends_where_it_belongs(
        // Each lot's deposit, who awards it, and whether its top bid meets the reserve.
        terms in vec(
            (
                prop::option::weighted(0.6, select(vec![500, 1000, 1120, 1500])),
                select(vec![AwardMode::Automatic, AwardMode::Automatic, AwardMode::Seller]),
                prop::option::weighted(0.95, prop::bool::weighted(0.85)),
            ),
            1..=3,
        ),
        is_property in prop::bool::weighted(0.1),
        can_call_provider in prop::bool::weighted(0.75),
        bills_at_once in any::<bool>(),
        close_is_late in prop::bool::weighted(0.1),
        before in vec((0..6_usize, step(true)), 0..30),
        after in vec((0..6_usize, step(false)), 0..100),
    ) {
        let lot = |(deposit, award, _): &(_, _, _)| {
            let mut lot = World::new(Context { can_call_provider, bills_at_once, ..context(*deposit, *award) });
            lot.context.lot.is_property = is_property;
            lot
        };
        let mut basket = Basket::new(terms.iter().map(lot).collect());
        before.into_iter().for_each(|step| basket.take(step));

        for (lot, (_, _, meets_reserve)) in basket.lots.iter_mut().zip(terms) {
            let client = lot.state.deposits.iter().find(|deposit| deposit.is_held()).map_or(CLIENTS[0], |deposit| deposit.client);
            let top_bid = meets_reserve.map(|meets_reserve| TopBid { client, price: PRICE, meets_reserve });
            lot.end_sale(top_bid);
            if !close_is_late {
                lot.apply(Event::SaleEnded { top_bid }).unwrap();
            }
        }
        after.into_iter().for_each(|step| basket.take(step));

        for lot in 0..basket.lots.len() {
            basket.lots[lot].come_to_rest();
            basket.share();
            basket.lots[lot].audit();
        }
    }
}
