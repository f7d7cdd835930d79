use encan_rules::*;

use crate::auction::*;

#[test]
fn worked_cases() {
    for (bids, standing) in [
        ("A auto 2000", "A, 1000, 1"),
        ("A fixed 1500", "A, 1500, 1"),
        ("A auto 2000; A auto 3000", "A, 1000, 1"),
        ("A auto 2000; B fixed 1500", "A, 1600, 2"),
        ("A auto 2000; B auto 2000", "A, 2000, 2"),
        ("A auto 2001; B fixed 2000", "A, 2001, 2"),
        ("A auto 2000; B auto 2050", "B, 2050, 2"),
        ("A auto 2000; B auto 5000", "B, 2100, 2"),
        ("A auto 2000; B fixed 5000", "B, 5000, 2"),
        ("A auto 2000; A auto 1200; B auto 1500", "B, 1300, 2"),
    ] {
        assert_eq!(Auction::new(terms()).play(bids).standing(), standing, "{bids}");
    }
}

#[test]
fn worked_cases_with_a_reserve() {
    for (bids, standing, met) in [
        ("A auto 2000", "A, 1800, 1", true),
        ("A auto 1500", "A, 1000, 1", false),
        ("A auto 1500; A auto 1900", "A, 1800, 2", true),
        ("A auto 1500; B auto 1800", "B, 1800, 2", true),
        ("A auto 1799.99; B fixed 1700", "A, 1799.99, 2", false),
    ] {
        let auction = Auction::new(with_reserve(1800)).play(bids);
        assert_eq!(
            (auction.standing().as_str(), auction.sale.reserve_met()),
            (standing, Some(met)),
            "{bids}"
        );
    }
}

#[test]
fn a_reserve_at_the_opening_price_is_not_met_before_a_bid() {
    assert_eq!(Auction::new(with_reserve(1000)).sale.reserve_met(), Some(false));
}

#[test]
fn the_step_is_that_of_the_amount_being_beaten() {
    let rung = |from, step| Rung { from: Cents::euros(from), step: Cents::euros(step) };
    let ladder = vec![rung(10_000, 250), rung(1000, 50), rung(5000, 100)].try_into().unwrap();
    let new = Terms { ladder, ..terms() };
    assert_eq!(Auction::new(new.clone()).play("A auto 6000; B auto 9000").standing(), "B, 6100, 2");
    assert_eq!(Auction::new(new.clone()).play("A auto 20000; B fixed 4999").standing(), "A, 5049, 2");
    assert_eq!(Auction::new(new).play("A fixed 10000").sale.min_bid(), Cents::euros(10_250));
}

#[test]
fn a_leader_never_outbids_himself() {
    let opening = Terms { opening_price: Cents::euros(100), ..terms() };
    let mut auction = Auction::new(opening).play("A auto 200");
    assert_eq!(auction.bid("A auto 300"), Ok(BidOutcome::MaximumChanged));
    assert_eq!(auction.bid("A fixed 400"), Err(Refusal::AlreadyLeading));
    assert_eq!(auction.bid("A fixed 1"), Err(Refusal::AlreadyLeading));
    assert_eq!(auction.bid("A auto 99.99"), Err(Refusal::BidTooLow { minimum: Cents::euros(100) }));
    assert_eq!(auction.standing(), "A, 100, 1");
}

#[test]
fn a_bid_need_not_fall_on_a_step_but_must_reach_the_minimum() {
    let mut auction = Auction::new(terms());
    assert_eq!(auction.bid("A fixed 999.99"), Err(Refusal::BidTooLow { minimum: Cents::euros(1000) }));
    assert_eq!(auction.bid("A fixed 1000"), Ok(BidOutcome::Leading));
    assert_eq!(auction.bid("B auto 1099.99"), Err(Refusal::BidTooLow { minimum: Cents::euros(1100) }));
    assert_eq!(auction.bid("B fixed 1100.01"), Ok(BidOutcome::Leading));
}

#[test]
fn only_the_leaders_replies_are_marked_automatic() {
    let auction = Auction::new(terms()).play("A auto 2000; A auto 2500; B auto 1500; B auto 4000");
    assert_eq!(auction.rows(), ["#1 1000", "#2 1500", "#1 1600*", "#1 2500*", "#2 2600"]);
}

#[test]
fn only_a_lost_lead_causes_an_outbid_notice() {
    let notices = |bids| Auction::new(terms()).play(bids).notices;
    assert_eq!(notices("A auto 2000"), []);
    assert_eq!(notices("A auto 2000; A auto 3000"), []);
    assert_eq!(notices("A auto 2000; B fixed 1500"), []);
    assert_eq!(notices("A auto 2000; B fixed 1500; C fixed 2500"), [('A', NoticeKind::Outbid)]);
}

#[test]
fn bids_are_taken_from_the_start_until_just_before_the_end() {
    let mut auction = Auction::new(terms());
    assert_eq!(auction.at(START - Millis(1)).bid("A fixed 1000"), Err(Refusal::NotStarted));
    assert_eq!(auction.at(END).bid("A fixed 1"), Err(Refusal::Ended));
    assert_eq!(auction.at(START).bid("A fixed 1000"), Ok(BidOutcome::Leading));
    assert_eq!(auction.at(END - Millis(1)).bid("B fixed 1100"), Ok(BidOutcome::Leading));
    assert_eq!(auction.sale.end(), END);
}

#[test]
fn time_never_runs_backwards_within_a_sale() {
    let mut auction = Auction::new(terms());
    auction.at(START + Millis(500)).bid("A fixed 1000").unwrap();
    auction.at(START + Millis(100)).bid("B fixed 1100").unwrap();
    assert_eq!(auction.history.rows()[1].time, START + Millis(500));
}

#[test]
fn only_a_counted_bid_slides_the_end() {
    let mut auction = Auction::new(Terms { sliding_window: Millis::seconds(120), ..with_reserve(3000) });
    auction.bid("A auto 2000").unwrap();
    auction.at(END - Millis::seconds(30)).bid("A auto 2500").unwrap();
    assert_eq!(auction.sale.end(), END);

    auction.bid("B fixed 1500").unwrap();
    assert_eq!(auction.sale.end(), END + Millis::seconds(90));
    auction.at(END + Millis::seconds(60)).bid("A auto 3000").unwrap();
    assert_eq!(auction.sale.end(), END + Millis::seconds(180));
}

#[test]
fn a_beaten_maximum_has_its_row_unless_the_price_had_reached_it() {
    let rows = |bids| Auction::new(terms()).play(bids).rows();
    assert_eq!(rows("A auto 10000; B auto 20000"), ["#1 1000", "#1 10000*", "#2 10100"]);
    assert_eq!(rows("A fixed 10000; B auto 20000"), ["#1 10000", "#2 10100"]);
}

#[test]
fn a_bid_is_refused_after_its_not_after_and_when_its_leader_expects_another_maximum() {
    let sale = Auction::new(terms()).play("B fixed 1000; A auto 9000").sale;
    let expecting = |bidder, euros| {
        let conditions = BidConditions { expected_maximum: Some(Cents::euros(euros)), ..Default::default() };
        sale.check_conditions(client(bidder), conditions, START)
    };
    assert_eq!(expecting('A', 1500), Err(Refusal::StaleMaximum { maximum: Cents::euros(9000) }));
    assert_eq!(expecting('A', 9000), Ok(()));
    assert_eq!(expecting('B', 1500), Ok(()), "a rival learns nothing");

    let conditions = BidConditions { not_after: Some(START), ..Default::default() };
    assert_eq!(sale.check_conditions(client('B'), conditions, START), Ok(()));
    assert_eq!(sale.check_conditions(client('B'), conditions, START + Millis(1)), Err(Refusal::BidExpired));
}
