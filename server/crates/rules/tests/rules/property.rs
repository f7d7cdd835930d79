use encan_rules::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::auction::*;
use crate::model::Model;

const BIDDERS: [char; 4] = ['A', 'B', 'C', 'D'];

#[derive(Clone, Debug)]
enum Step {
    /// Amounts stay near the price, in a few cents, so that ties and edges are common.
    Bid {
        bidder: usize,
        auto: bool,
        over_price: i64,
    },
    Cancel(usize),
    Wait(i64),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        12 => (0..BIDDERS.len(), any::<bool>(), -2..25_i64)
            .prop_map(|(bidder, auto, over_price)| Step::Bid { bidder, auto, over_price }),
        1 => (0..BIDDERS.len()).prop_map(Step::Cancel),
        3 => (-5..30_i64).prop_map(Step::Wait),
    ]
}

fn name_of(result: Result<BidOutcome, Refusal>) -> &'static str {
    match result {
        Ok(BidOutcome::Leading) => "leading",
        Ok(BidOutcome::Outbid) => "outbid",
        Ok(BidOutcome::MaximumChanged) => "maximum_changed",
        Err(Refusal::BidTooLow { .. }) => "bid_too_low",
        Err(Refusal::AlreadyLeading) => "already_leading",
        Err(Refusal::Ended) => "sale_ended",
        Err(other) => panic!("{other:?}"),
    }
}

fn assert_same(Auction { sale, history, .. }: &Auction, model: &Model) {
    assert_eq!(sale.leader(), model.leader().map(|bidder| client(BIDDERS[bidder])));
    assert_eq!((sale.price().0, sale.min_bid().0, sale.end().0), (model.price, model.min_bid(), model.end));
    assert_eq!(sale.bids_count() as usize, model.count());
    for (bidder, name) in BIDDERS.into_iter().enumerate() {
        assert_eq!(sale.maximum_of(client(name)).map(|maximum| maximum.0), model.maximum(bidder));
        assert_eq!(sale.alias_of(client(name)).map(|alias| alias.0 as usize), model.alias(bidder));
    }
    let rows = history
        .rows()
        .iter()
        .map(|row| (row.bidder.0 as usize, row.amount.0, row.is_automatic(), row.is_cancelled));
    assert_eq!(rows.collect::<Vec<_>>(), model.history());
    let last = history.rows().iter().rfind(|row| !row.is_cancelled).map(|row| (row.bidder, row.amount));
    assert_eq!(
        last,
        sale.leader_alias().map(|leader| (leader, sale.price())),
        "the history explains the price"
    );
}

/// Through JSON, as the store keeps it.
fn replay(ledger: &[Entry]) -> Sale {
    let mut sale = Sale::from_first(&ledger[0]).unwrap();
    for Entry { time, event } in &ledger[1..] {
        let event = serde_json::from_str(&serde_json::to_string(event).unwrap()).unwrap();
        let entry = Entry { time: *time, event };
        assert!(sale.would_decide(&entry), "{entry:?}");
        sale.apply(&entry);
    }
    sale
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(20_270_104),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_rules_agree_with_the_model_and_with_their_ledger(
        steps_by_rung in [1..8_i64, 1..8_i64, 1..8_i64],
        reserve in prop::option::of(10..80_i64),
        window in prop_oneof![Just(0), 1..40_i64],
        steps in vec(step(), 0..40),
    ) {
        let ladder: Vec<_> = [0, 30, 70].into_iter().zip(steps_by_rung).collect();
        let rungs: Vec<_> = ladder.iter().map(|&(from, step)| Rung { from: Cents(from), step: Cents(step) }).collect();
        let end = START + Millis(80);
        let mut model = Model::new(10, &ladder, reserve, window, end.0);
        let mut auction = Auction::new(Terms {
            opening_price: Cents(10),
            ladder: rungs.try_into().unwrap(),
            reserve: reserve.map(Cents),
            end,
            sliding_window: Millis(window),
            ..terms()
        });

        for step in steps {
            match step {
                Step::Bid { bidder, auto, over_price } => {
                    let (kind, amount) = (if auto { BidKind::Auto } else { BidKind::Fixed }, model.price + over_price);
                    let placed = auction.place(BIDDERS[bidder], kind, Cents(amount));
                    assert_eq!(name_of(placed), model.bid(bidder, auto, amount, auction.now.0));
                }
                Step::Cancel(bidder) => assert_eq!(auction.cancel(BIDDERS[bidder]).is_ok(), model.cancel(bidder)),
                Step::Wait(span) => auction.now = START.max(auction.now + Millis(span)),
            }
            assert_same(&auction, &model);
        }
        auction.close().unwrap();
        assert_eq!(serde_json::to_value(auction.sale.outcome()).unwrap(), model.outcome());
        assert_eq!(replay(&auction.ledger), auction.sale);
    }
}
