use encan_rules::*;

use crate::auction::*;

fn without_x(terms: Terms, bids: &str) -> Auction {
    let mut auction = Auction::new(terms).play(bids);
    auction.cancel('X').unwrap();
    auction
}

#[test]
fn worked_cases() {
    for (bids, standing) in [
        ("A auto 2000; X auto 2100; A fixed 3000", "A, 1000, 2"),
        ("A fixed 1500; X auto 4000", "A, 1500, 1"),
        ("A auto 2000; X fixed 2500; B auto 5000", "B, 2100, 2"),
        ("A auto 2000; B auto 2000; X fixed 9000", "A, 2000, 2"),
        ("X fixed 9000", "-, 1000, 0"),
    ] {
        assert_eq!(without_x(terms(), bids).standing(), standing, "{bids}");
    }
}

#[test]
fn the_reserve_applies_again() {
    assert_eq!(without_x(with_reserve(1800), "X fixed 1200; A fixed 3000").standing(), "A, 1800, 1");
    assert_eq!(without_x(with_reserve(1800), "A auto 1500; X fixed 3000").sale.reserve_met(), Some(false));
}

#[test]
fn nobody_is_held_to_more_than_he_offered() {
    let mut auction = Auction::new(terms()).play("A fixed 1500; Y fixed 5000; X fixed 6000");
    auction.cancel('Y').unwrap();
    auction.cancel('X').unwrap();
    assert_eq!(auction.standing(), "A, 1500, 1");
}

#[test]
fn the_rows_and_aliases_stay_and_everyone_is_told() {
    let auction = without_x(terms(), "A auto 2000; X fixed 1500; B fixed 2500");
    assert_eq!(auction.rows(), ["#1 1000", "#2 1500x", "#1 1600*x", "#1 2000*", "#3 2500", "#3 2100*"]);
    let (changed, cancelled) = (NoticeKind::StandingChanged, NoticeKind::BidsCancelled);
    assert_eq!(auction.notices, [('A', changed), ('X', cancelled), ('B', changed)]);
    assert_eq!(auction.play("X fixed 3000").sale.leader_alias(), Some(Alias(2)));
}

#[test]
fn it_needs_a_standing_bid_and_an_unfinished_sale() {
    let mut auction = without_x(terms(), "A fixed 1000; X fixed 2000");
    assert_eq!(auction.cancel('X'), Err(Refusal::NoSuchBidder));
    assert_eq!(auction.cancel('Z'), Err(Refusal::NoSuchBidder));
    auction.close().unwrap();
    assert_eq!(auction.cancel('A'), Err(Refusal::Ended));
}
