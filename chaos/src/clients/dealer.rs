//! A dealer, who makes one plan after another on any node, and bids on its lots himself through other nodes.

use std::sync::Arc;
use std::time::Duration;

use rand::Rng;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{Account, Market};
use crate::history::{NODES, State, now};

const LOTS: usize = 6;
const OWN_BIDS: usize = 8;
const PAUSE: Duration = Duration::from_millis(150);

pub async fn deal(market: Arc<Market>, account: Account, mut rng: StdRng) {
    let euros = |cents| cents as f64 / 100.0;
    while market.is_open() {
        sleep(PAUSE).await;
        let is_running = |state: &State| state.outcome.is_none() && state.end > now() + 500;
        let lots = market
            .offers()
            .values()
            .filter_map(|offer| offer.state)
            .filter(is_running)
            .choose_multiple(&mut rng, LOTS);
        let maxima: Vec<_> =
            lots.iter().map(|lot| (lot.product, lot.min_bid + lot.step * rng.random_range(2..40))).collect();
        let Some(&(_, some_maximum)) = maxima.choose(&mut rng).filter(|_| maxima.len() > 1) else { continue };
        let form = json!({
            "lots": Value::from_iter(maxima.iter().map(|(product, most)| json!({ "productId": product, "maximum": euros(*most) }))),
            "quantity": rng.random_range(1..=2),
            "budget": rng.random_bool(0.6).then(|| euros(some_maximum * 3 / 2)),
        });
        let api = &market.api;
        api.post(rng.random_range(0..NODES), &account.token, "/api/plans", &form).await;
        for _ in 0..OWN_BIDS {
            sleep(PAUSE).await;
            let (product, most) = maxima[rng.random_range(0..maxima.len())];
            let bid = json!({ "kind": "auto", "amount": euros(most + 100), "requestId": rng.random::<u64>().to_string() });
            api.post(rng.random_range(0..NODES), &account.token, &format!("/api/sales/{product}/bids"), &bid)
                .await;
        }
        // By the list, as a plan may have been made without an answer.
        let node = rng.random_range(0..NODES);
        let plans = api.get(node, &account.token, "/api/plans").await.unwrap_or_default();
        for plan in plans.as_array().into_iter().flatten().take(2) {
            api.post(node, &account.token, &format!("/api/plans/{}/stop", plan["planId"]), &Value::Null)
                .await;
        }
    }
}
