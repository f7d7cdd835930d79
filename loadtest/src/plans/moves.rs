//! Works out from the bids how long each plan took to move.

use std::{
    cmp::Reverse,
    collections::HashMap,
    time::{Duration, Instant},
};

use crate::contract::{Cents, ProductId};

/// A plan's bid is dated when its owner hears of it, and the person's when he sends it.
#[derive(Clone, Copy)]
pub struct SeenBid {
    pub bidder: usize,
    pub sale: ProductId,
    pub maximum: Cents,
    pub time: Instant,
}

/// For each bid of a timed plan that another followed: when it was beaten, and how much later the next one came.
/// Such a plan wants one lot and has no budget, so it bids again for no other reason.
pub fn find(bids: &[SeenBid], is_timed: impl Fn(usize) -> bool) -> Vec<(Instant, Duration)> {
    let (mut by_sale, mut last_of) = (HashMap::<_, Vec<_>>::new(), HashMap::new());
    bids.iter().for_each(|bid| by_sale.entry(bid.sale).or_default().push(bid));
    let mut moves = Vec::new();
    for bid in bids.iter().filter(|bid| is_timed(bid.bidder)) {
        let Some(former) = last_of.insert(bid.bidder, bid) else { continue };
        let beats =
            |other: &SeenBid| (other.maximum, Reverse(other.time)) > (former.maximum, Reverse(former.time));
        let higher = by_sale[&former.sale].iter().filter(|other| other.bidder != bid.bidder && beats(other));
        let beaten_at =
            higher.map(|other| other.time).min().map_or(former.time, |time| time.max(former.time));
        moves.push((beaten_at, bid.time.saturating_duration_since(beaten_at)));
    }
    moves
}

#[cfg(test)]
#[test]
fn a_move_counts_from_the_higher_bid_or_from_a_bid_that_was_beaten_at_once() {
    let start = Instant::now();
    let at = |ms| start + Duration::from_millis(ms);
    let bid = |bidder, sale, euros, ms| SeenBid { bidder, sale, maximum: Cents::euros(euros), time: at(ms) };
    let bids = [
        bid(1, 2, 90, 0),
        bid(0, 1, 50, 10),
        bid(1, 1, 40, 20),
        bid(1, 1, 60, 100),
        bid(0, 2, 50, 130),
        bid(0, 3, 50, 135),
    ];
    let expected = [(at(100), Duration::from_millis(30)), (at(130), Duration::from_millis(5))];
    assert_eq!(find(&bids, |bidder| bidder == 0), expected);
}
