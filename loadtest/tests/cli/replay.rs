//! `replay`, on histories worked out from the auction rules.

use serde_json::{Value, json};

use crate::tester::{self, Outcome};

/// Opens at 1,000 with a step of 100. A bid is a bidder, a kind and an amount.
fn auction(bids: &[(u32, &str, f64)], closing_price: f64, winner: Option<u32>) -> Value {
    let bid = |(bidder, kind, amount): &_| json!({ "bidder": bidder, "kind": kind, "amount": amount });
    json!({
        "name": "A name\tthat no server takes", "startPrice": 1000, "bidSteps": [{ "from": 0, "step": 100 }],
        "bids": bids.iter().map(bid).collect::<Vec<_>>(),
        "closingPrice": closing_price, "winner": winner,
    })
}

fn replay(auctions: &[Value]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    let lines: Vec<_> = auctions.iter().map(Value::to_string).collect();
    std::fs::write(folder.path().join("auctions.jsonl"), lines.join("\n")).unwrap();
    tester::run_in(&folder, "replay auctions.jsonl")
}

#[test]
fn auctions_close_as_the_rules_say() {
    let tie = auction(&[(7, "auto", 2000.0), (3, "auto", 2000.0)], 2000.0, Some(7));
    let one_too_low =
        auction(&[(0, "auto", 2000.1), (1, "fixed", 900.0), (2, "auto", 5000.0)], 2100.1, Some(2));
    let no_bids = auction(&[], 1000.0, None);

    replay(&[tie, one_too_low, no_bids]).exits(0).says("3 of 3");
}

#[test]
fn another_price_or_another_winner_is_a_difference() {
    let bids = [(0, "auto", 2000.0), (1, "fixed", 1500.0)];

    replay(&[
        auction(&bids, 1600.0, Some(0)),
        auction(&bids, 1600.01, Some(0)),
        auction(&bids, 1600.0, Some(1)),
    ])
    .exits(1)
    .says("recorded 1600.01 to bidder 0, but closed at 1600 to bidder 0")
    .says("recorded 1600 to bidder 1, but closed at 1600 to bidder 0")
    .says("1 of 3");
}

#[test]
fn an_unreadable_line_is_named() {
    replay(&[auction(&[], 1000.0, None), auction(&[], 1000.005, None)]).exits(2).says("line 2");
}
