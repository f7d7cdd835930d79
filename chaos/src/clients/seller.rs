//! Creates short sales all along, so that some end during every fault.

use std::sync::Arc;
use std::time::Duration;

use rand::Rng;
use rand::rngs::StdRng;
use serde_json::{Value, json};

use super::api::date;
use super::market::{Market, Offer};
use crate::history::now;

/// Some sales outlast the run. Their outbid notices never lapse, so each must arrive whatever the faults.
const LASTING_MS: i64 = 3_600_000;

pub async fn sell(market: Arc<Market>, node: usize, mut rng: StdRng) {
    while market.is_open() {
        let created_at = now();
        let (form, wanted_until) = draw_sale(created_at, &mut rng);
        let pause = match market.api.create_sale(node, &market.seller_token, &form).await {
            Some(product) => {
                market.announce(Offer { product, created_at, wanted_until, state: None, highest_amount: 0 });
                rng.random_range(600..1400)
            }
            None => 200,
        };
        tokio::time::sleep(Duration::from_millis(pause)).await;
    }
}

fn draw_sale(now: i64, rng: &mut StdRng) -> (Value, i64) {
    let (lasting, sliding) = (rng.random_bool(0.2), rng.random_bool(0.5));
    let end = now + if lasting { LASTING_MS } else { rng.random_range(2000..4500) };
    let opening = rng.random_range(1..200) * 10;
    let mut form = json!({
        "name": "Lot fictif",
        "categoryId": 101,
        "startPrice": opening,
        "endDate": date(end),
        "slidingSeconds": if sliding { rng.random_range(1..=2) } else { 0 },
        "publish": true,
    });
    if rng.random_bool(0.5) {
        form["bidStep"] = json!(rng.random_range(1..=10) * 5);
    }
    if rng.random_bool(0.4) {
        form["reservePrice"] = json!(opening + 10_i64.pow(rng.random_range(2..=6)));
    }
    if rng.random_bool(0.2) {
        form["startDate"] = json!(date(now + 600));
    }
    let wanted_until = if rng.random_bool(0.05) {
        now
    } else if lasting {
        // Longer than any outage, so that there is something to bid on after it.
        now + 9000
    } else if sliding {
        end + rng.random_range(0..1500)
    } else {
        i64::MAX
    };
    (form, wanted_until)
}
