//! Single rules that the books alone would not show: who is told, and what is refused.

use encan_rules::{AwardMode, Cents, ClientId, Millis};
use encan_settlement::*;

use crate::world::*;

const BUYER: ClientId = CLIENTS[0];
const DEPOSIT: Cents = Cents::euros(500);

impl World {
    fn open_deposit_page(&mut self) -> String {
        let reference = self.new_reference();
        self.apply(Event::DepositRequested { client: BUYER, card: Some(reference.clone()) }).unwrap();
        reference
    }

    fn open_payment_page(&mut self) -> Result<String, Refusal> {
        let reference = self.new_reference();
        self.apply(Event::CardPaymentRequested {
            client: BUYER,
            reference: reference.clone(),
            for_other_lots: Cents::ZERO,
        })
        .map(|_| reference)
    }

    fn succeed(&mut self, reference: &str) -> Vec<Effect> {
        let notification = self.charge(reference, true);
        self.apply(notification).unwrap()
    }

    /// The buyer has won with a hold on his card, whose capture is ordered and not yet sent.
    fn won(deposit_euros: i64, award: AwardMode) -> Self {
        let mut world = Self::new(context(Some(deposit_euros), award));
        let reference = world.open_deposit_page();
        world.succeed(&reference);
        world.context.lot.has_ended = true;
        world
            .apply(Event::SaleEnded {
                top_bid: Some(TopBid { client: BUYER, price: PRICE, meets_reserve: true }),
            })
            .unwrap();
        world
    }

    fn billed() -> Self {
        let mut world = Self::won(500, AwardMode::Automatic);
        world.wait(Millis::seconds(1));
        world
    }

    fn seller_was_told(&self, notice: SellerNotice) -> bool {
        self.effects.contains(&Effect::TellSeller(notice))
    }
}

#[test]
fn a_payment_in_doubt_stops_another_payment_the_reminders_and_a_default() {
    for report in [Report::Pending, Report::Doubtful { why: "no authorisation number" }] {
        let mut world = World::billed();
        let reference = world.open_payment_page().unwrap();
        world.apply(reported(&reference, report)).unwrap();
        world.wait(Millis::days(9));
        assert_eq!(world.open_payment_page(), Err(Refusal::CardInDoubt));
        assert_eq!(world.decide(Decision::Default), Err(Refusal::CardInDoubt));
        let is_reminder =
            |effect: &Effect| matches!(effect, Effect::TellBuyer(_, BuyerNotice::PaymentReminder(..)));
        assert!(!world.effects.iter().any(is_reminder));

        let (balance, rejection) =
            (TOTAL - DEPOSIT, Event::AttemptSettled { reference, accepted: false, numbers: None });
        assert_eq!(
            world.apply(rejection).unwrap(),
            [
                Effect::TellBuyer(BUYER, BuyerNotice::CardRejected(balance)),
                Effect::TellSeller(SellerNotice::PaymentOverdue(balance))
            ]
        );
        world.decide(Decision::Default).unwrap();
    }
}

#[test]
fn an_open_card_page_puts_off_a_default_only_if_it_was_opened_in_time() {
    let mut world = World::billed();
    world.wait(Millis::seconds(7 * 86_400 - 60));
    world.open_payment_page().unwrap();
    world.wait(Millis::seconds(120));
    assert_eq!(world.decide(Decision::Default), Err(Refusal::CardInDoubt));
    world.wait(Millis::seconds(20 * 60));
    world.open_payment_page().unwrap();
    world.decide(Decision::Default).unwrap();
}

#[test]
fn a_late_refusal_does_not_hide_a_success_that_awaits_confirmation() {
    let mut world = World::billed();
    let reference = world.open_payment_page().unwrap();
    let notification = world.charge(&reference, false);
    world.apply(notification).unwrap();
    world.apply(reported(&reference, Report::Refused { code: "00105".into() })).unwrap();
    assert_eq!(world.open_payment_page(), Err(Refusal::CardInDoubt));
}

#[test]
fn an_attempt_goes_to_review_when_the_provider_stays_silent() {
    let mut world = World::billed();
    let reference = world.open_payment_page().unwrap();
    while !world.administrators_are_asked {
        assert!(world.fire_next(Luck::Down));
    }
    let attempt = world.state.attempt(&reference).unwrap();
    assert_eq!(
        (attempt.status, world.context.now - attempt.created_at),
        (AttemptStatus::Review, Millis::seconds(80 * 60))
    );
}

#[test]
fn a_silent_seller_is_reminded_and_then_refuses() {
    let mut world = World::won(500, AwardMode::Seller);
    let deadline = world.state.awards[0].deadline.unwrap();
    world.wait(Millis::days(29));
    assert!(world.seller_was_told(SellerNotice::DecisionReminder(PRICE, deadline)));
    assert_eq!(world.bank.taken_from(BUYER), DEPOSIT);
    world.wait(Millis::days(2));
    assert!(world.seller_was_told(SellerNotice::DecisionLapsed(PRICE)));
    assert_eq!(
        (world.state.awards[0].status, world.bank.taken_from(BUYER)),
        (AwardStatus::Refused, Cents::ZERO)
    );
}

#[test]
fn what_becomes_of_a_capture_depends_on_what_is_known_of_it() {
    for (sending, inquiring, status) in [
        (Luck::Unanswered, Luck::Fine, OperationStatus::Done),
        (Luck::Unanswered, Luck::Down, OperationStatus::Review),
        (Luck::Lost, Luck::Fine, OperationStatus::Review),
        (Luck::Down, Luck::Fine, OperationStatus::Done),
        (Luck::Refused, Luck::Fine, OperationStatus::Failed),
    ] {
        let mut world = World::won(500, AwardMode::Automatic);
        world.fire_next(sending);
        world.fire_next(inquiring);
        assert_eq!(world.state.operations[0].status, status, "{sending:?}, then {inquiring:?}");
        let has_failed = status == OperationStatus::Failed;
        assert_eq!(world.seller_was_told(SellerNotice::DepositNotCollected(DEPOSIT)), has_failed);
        assert_eq!(world.state.lacks_deposit(&world.state.awards[0], &world.context), has_failed);
    }
}

#[test]
fn a_capture_that_the_provider_never_takes_goes_to_review_after_an_hour() {
    let mut world = World::won(500, AwardMode::Automatic);
    world.fire_next(Luck::Down);
    assert_eq!(world.state.operations[0].status, OperationStatus::Due);
    world.context.now = world.context.now + PROVIDER_PATIENCE;
    world.fire_next(Luck::Down);
    assert!(world.state.operations[0].status == OperationStatus::Review && world.administrators_are_asked);
}

#[test]
fn a_deposit_is_refunded_only_once_all_of_it_is_back() {
    let mut world = World::won(1500, AwardMode::Automatic);
    world.fire_next(Luck::Fine);
    world.decide(Decision::Cancel).unwrap();
    assert_eq!(world.statement_balance(), Cents::ZERO, "a refund leaves the statement as soon as it is owed");
    for (status, under_way) in [(DepositStatus::RefundDue, TOTAL), (DepositStatus::Refunded, Cents::ZERO)] {
        world.fire_next(Luck::Fine);
        let deposit = &world.state.deposits[0];
        assert_eq!((deposit.status, world.state.card_refunds_under_way(deposit)), (status, under_way));
    }
}

#[test]
fn a_hold_that_is_confirmed_late_does_not_replace_a_newer_one() {
    let mut world = World::new(context(Some(500), AwardMode::Automatic));
    let older = world.open_deposit_page();
    world.wait(Millis::days(1));
    let newer = world.open_deposit_page();
    world.succeed(&newer);
    assert_eq!(world.succeed(&older), [Effect::TellBuyer(BUYER, BuyerNotice::DepositReleased(DEPOSIT))]);
    let outcomes: Vec<_> =
        world.state.attempts.iter().map(|attempt| world.state.outcome_of(attempt)).collect();
    assert_eq!(outcomes, [Some(AttemptOutcome::Released), Some(AttemptOutcome::Held)]);
}

#[test]
fn the_answer_to_an_earlier_call_does_not_have_a_later_one_sent_again() {
    let mut world = World::won(500, AwardMode::Automatic);
    world.fire_next(Luck::Down);
    let not_done = world.messages.pop().unwrap();
    world.fire_next(Luck::Unanswered);
    world.apply(not_done).unwrap();
    assert_eq!(world.state.operations[0].status, OperationStatus::Sent);
}
