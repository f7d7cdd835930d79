use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use crate::harness::*;
use crate::model::Model;

const SALES: u64 = 12;
const STEPS: usize = 30;
const LADDER: [(i64, i64); 3] = [(0, 2), (30, 5), (70, 9)];

fn euros(cents: i64) -> f64 {
    cents as f64 / 100.0
}

fn cents(euros: &Value) -> i64 {
    (euros.as_f64().unwrap() * 100.0).round() as i64
}

async fn assert_same(market: &Market, sale: Sale, model: &Model) -> Value {
    let state = market.visitor.state(sale).await;
    assert_eq!((cents(&state["currentPrice"]), cents(&state["minBidPrice"])), (model.price, model.min_bid()));
    let leader = model.leader().and_then(|leader| model.alias(leader));
    assert_has(
        &state,
        json!({ "bidsCount": model.count(), "leaderAlias": leader, "endDate": date(model.end) }),
    );
    let history = market.visitor.history(sale).await;
    let row = |row: &Value| {
        (
            row["bidderAlias"].as_u64().unwrap() as usize,
            cents(&row["amount"]),
            row["automatic"] == true,
            row["cancelled"] == true,
        )
    };
    assert_eq!(history.as_array().unwrap().iter().map(row).collect::<Vec<_>>(), model.history());
    state
}

/// Two servers take turns at random, so each also has to catch up with the other's ledger.
#[tokio::test]
async fn the_engine_agrees_with_the_model_and_with_its_ledger() {
    let market = Market::open().await;
    let twin = market.twin().await;
    let mut played = Vec::new();
    for seed in 0..SALES {
        let mut random = StdRng::seed_from_u64(seed);
        let reserve = random.random_bool(0.5).then(|| random.random_range(10..90));
        let rungs = LADDER.map(|(from, step)| json!({ "from": euros(from), "step": euros(step) }));
        let terms = json!({ "startPrice": 0.1, "bidStep": null, "bidSteps": rungs, "reservePrice": reserve.map(euros) });
        let sale = market.seller.sell_with(terms).await;
        let mut before = market.visitor.state(sale).await;
        let mut model = Model::new(10, &LADDER, reserve, 0, epoch_ms(&before["endDate"]));

        for _ in 0..STEPS {
            let node = if random.random_bool(0.7) { &market } else { &twin };
            let bidder = random.random_range(0..3);
            let user = [&node.alice, &node.bob, &node.carol][bidder];
            if random.random_bool(0.06) {
                let order = json!({ "bidderAlias": model.alias(bidder).unwrap_or(9), "reason": "test" });
                let answer = node.admin.post(&format!("/api/admin/sales/{sale}/cancel-bids"), order).await;
                assert_eq!(answer.status == 200, model.cancel(bidder), "seed {seed}");
            } else {
                let (is_auto, amount) = (random.random_bool(0.5), model.price + random.random_range(-2..25));
                let bid = if is_auto { auto(euros(amount)) } else { fixed(euros(amount)) };
                let answer = user.try_bid(sale, bid).await.json();
                let result = answer.get("errorCode").unwrap_or(&answer["value"]["outcome"]);
                assert_eq!(result, model.bid(bidder, is_auto, amount, node.now()), "seed {seed}");
            }
            let standing = user.get(&format!("/api/sales/{sale}/me")).await.value();
            assert_eq!(standing["maximum"].as_f64(), model.maximum(bidder).map(euros));

            let state = assert_same(node, sale, &model).await;
            let version = before["version"].as_u64().unwrap();
            before["version"] = state["version"].clone();
            assert_eq!(state["version"], version + u64::from(state != before), "seed {seed}");
            before = state;
        }
        played.push((sale, model, before));
    }

    let market = market.restart_after(0).await;
    for (sale, model, before) in &played {
        assert_eq!(assert_same(&market, *sale, model).await, *before);
    }
    for (sale, model, _) in played.iter().rev() {
        assert_eq!(market.finish(*sale).await["outcome"], model.outcome());
    }
    market.store.run("audit").await.unwrap();
}
