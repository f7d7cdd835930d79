//! A bidder, who keeps to one node or to the proxy, and turns to other nodes when he gets no answer.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use rand::Rng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::Account;
use super::market::{Market, Offer};
use crate::cluster::CLOSE_GRACE_MS;
use crate::history::{Answer, Attempt, Fate, NODES, Request, State, Status, now};
use crate::ledger::{Bid, BidKind};

const REPEATS: usize = 3;
const RECEIPT_EVERY: usize = 4;
const NOT_AFTER_MS: i64 = 2000;
/// From this long after its `notAfter`, a bid that a look-up does not find will never be placed.
const FINAL_AFTER_MS: i64 = 2000;
const BACK_OFF: Duration = Duration::from_millis(200);

pub async fn bid(market: Arc<Market>, account: Account, home: usize, mut rng: StdRng) {
    let (mut number, mut maxima, mut look_ups) = (0, HashMap::new(), JoinSet::new());
    while market.is_open() {
        sleep(Duration::from_millis(rng.random_range(10..80))).await;
        let Some((sale, kind, amount)) = choose(&market, account.client_id, &mut rng) else { continue };
        number += 1;
        let bid = Bid { bidder: account.client_id, request_id: format!("r{number}"), kind, amount };
        let not_after = match rng.random_range(0..100) {
            0 => Some(now() - 500),
            1..60 => Some(now() + NOT_AFTER_MS),
            _ => None,
        };
        // It is out of date when he has not heard that a bid of his was placed.
        let expected_maximum = rng.random_bool(0.3).then(|| maxima.get(&sale.product).copied().unwrap_or(0));
        let (product, attempts) = (sale.product, Vec::new());
        let mut request = Request { product, bid, not_after, expected_maximum, attempts, was_found: None };

        let first = send(&market, &account, &request, home, sale).await;
        market.note_first_attempt(&first);
        let node_is_down = !is_decided(&first);
        request.attempts.push(first);
        let repeats = match request.fate() {
            Fate::Unknown if rng.random_bool(0.7) => REPEATS,
            // As after a reply that was lost on its last hop.
            Fate::Accepted if rng.random_bool(0.02) => 1,
            _ => 0,
        };
        for _ in 0..repeats {
            let node = (home + rng.random_range(1..NODES)) % NODES;
            let attempt = send(&market, &account, &request, node, sale).await;
            let answered = is_decided(&attempt);
            request.attempts.push(attempt);
            if answered {
                break;
            }
            sleep(BACK_OFF).await;
        }
        if request.fate() == Fate::Accepted && rng.random_bool(0.8) {
            maxima.insert(product, amount);
        }
        if request.fate() == Fate::Accepted && number % RECEIPT_EVERY == 0 {
            let path = format!("/api/sales/{product}/bids/r{number}/receipt");
            look_ups.spawn(keep_receipt(market.clone(), account.clone(), product, path, number % NODES));
        }
        match not_after.filter(|_| request.fate() == Fate::Unknown || rng.random_bool(0.01)) {
            Some(limit) => {
                let (node, at) = (rng.random_range(0..NODES), limit + FINAL_AFTER_MS);
                look_ups.spawn(look_up(market.clone(), account.clone(), request, node, at));
            }
            None => market.record(request),
        }
        if node_is_down {
            sleep(BACK_OFF).await;
        }
    }
    look_ups.join_all().await;
}

async fn look_up(market: Arc<Market>, account: Account, mut request: Request, node: usize, at: i64) {
    sleep(Duration::from_millis((at - now()).try_into().unwrap_or(0))).await;
    request.was_found = market.api.look_up(node, &account.token, &request).await;
    market.record(request);
}

async fn keep_receipt(market: Arc<Market>, account: Account, product: i64, path: String, node: usize) {
    if let Ok(receipt) = market.api.text_file(node, &account.token, &path).await {
        market.history().signed_receipts.push((product, receipt));
    }
}

fn is_decided(attempt: &Attempt) -> bool {
    match &attempt.answer {
        Answer::Accepted(_) => true,
        Answer::Refused(code) => code != "unavailable" && code != "no_connection",
        Answer::Unknown(_) => false,
    }
}

async fn send(market: &Market, account: &Account, request: &Request, node: usize, known: State) -> Attempt {
    let sent_at = now();
    let answer = market.api.bid(node, &account.token, request).await;
    if let Answer::Accepted(receipt) = &answer {
        market.observe(receipt.state);
    }
    Attempt { node, sent_at, answered_at: now(), known_end: known.end, known_version: known.version, answer }
}

fn choose(market: &Market, bidder: i64, rng: &mut StdRng) -> Option<(State, BidKind, i64)> {
    let (now, is_careless) = (now(), rng.random_bool(0.25));
    // Rare, or a sliding sale would never end.
    let is_sniper = rng.random_bool(0.01);
    let is_tempting = |offer: &Offer, state: State| {
        // Some drop out early, and so lose the lead for good while the sale still runs.
        let dropped_out = (bidder + offer.product) % 4 == 0 && now > offer.created_at + 1000;
        match now - state.end {
            ..0 if state.outcome.is_some() => {
                is_careless && now < offer.wanted_until.min(offer.created_at + 5000)
            }
            ..0 => {
                (now < offer.wanted_until || is_sniper && state.end - now < 600)
                    && !dropped_out
                    && (is_careless || state.status != Status::Coming)
            }
            late => is_careless && late < CLOSE_GRACE_MS + 300,
        }
    };
    let mut offers = market.offers();
    let offer = offers
        .values_mut()
        .filter(|offer| offer.state.is_some_and(|state| is_tempting(offer, state)))
        .choose(rng)?;
    let sale = offer.state?;
    // Most also top the bids under way, or a slow cluster would refuse nearly all as too low.
    let floor =
        if rng.random_bool(0.3) { sale.min_bid } else { sale.min_bid.max(offer.highest_amount + sale.step) };
    let (kind, raise) = choose_raise(sale.step, rng);
    offer.highest_amount = offer.highest_amount.max(floor + raise);
    Some((sale, kind, floor + raise))
}

/// Whole steps make ties likely, and odd cents make prices that fall between steps.
fn choose_raise(step: i64, rng: &mut StdRng) -> (BidKind, i64) {
    let (kind, most_steps) = if rng.random_bool(0.4) { (BidKind::Fixed, 3) } else { (BidKind::Auto, 8) };
    let raise = match rng.random_range(0..100) {
        0..2 => -1,
        2..20 => rng.random_range(0..step * most_steps),
        _ => rng.random_range(0..=most_steps) * step,
    };
    (kind, raise)
}
