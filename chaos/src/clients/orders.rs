//! The writes that are not bids: an administrator's cancellations and withdrawals, and a seller's payments.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use rand::Rng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use tokio::time::sleep;

use super::Market;
use crate::history::{Fate, NODES, Order, OrderKind, State, Status};
use crate::ledger::SaleOutcome;

const ATTEMPTS: usize = 4;
const PAUSE: Duration = Duration::from_millis(300);

pub async fn intervene(market: Arc<Market>, token: String, mut rng: StdRng) {
    while market.is_open() {
        sleep(PAUSE).await;
        let is_contested = |state: &State| state.status == Status::InProgress && state.leader_alias.is_some();
        let sale =
            market.offers().values().filter_map(|offer| offer.state).filter(is_contested).choose(&mut rng);
        let Some(State { product, leader_alias: Some(leader), .. }) = sale else { continue };
        let kind = match rng.random_range(0..10) {
            0 => OrderKind::Withdraw,
            1..6 => OrderKind::CancelBids { alias: leader },
            _ => OrderKind::CancelBids { alias: rng.random_range(1..=leader) },
        };
        send(&market, &token, product, kind, &mut rng).await;
    }
}

pub async fn record_payments(market: Arc<Market>, mut rng: StdRng) {
    let mut ordered = HashSet::new();
    while market.is_open() {
        sleep(PAUSE).await;
        let is_due =
            |state: &State| state.outcome == Some(SaleOutcome::Won) && !ordered.contains(&state.product);
        let sale = market.offers().values().filter_map(|offer| offer.state).find(is_due);
        if let Some(State { product, .. }) = sale {
            ordered.insert(product);
            send(&market, &market.seller_token, product, OrderKind::RecordPayment, &mut rng).await;
        }
    }
}

/// Repeats it on other nodes until one answers, and sometimes once more, as after a reply that was lost.
async fn send(market: &Market, token: &str, product: i64, kind: OrderKind, rng: &mut StdRng) {
    let mut order = Order { product, kind, key: format!("o{}", rng.random::<u64>()), fate: Fate::Unknown };
    for node in (0..NODES).cycle().skip(rng.random_range(0..NODES)).take(ATTEMPTS) {
        match market.api.order(node, token, &order).await {
            Fate::Unknown => sleep(PAUSE).await,
            fate => {
                order.fate = fate;
                if rng.random_bool(0.7) {
                    break;
                }
            }
        }
    }
    market.history().orders.push(order);
}
