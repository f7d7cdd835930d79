//! A bidder, who keeps to one node and turns to the others when he gets no answer.

use std::sync::Arc;
use std::time::Duration;

use rand::Rng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use tokio::time::sleep;

use super::Account;
use super::market::{Market, Offer};
use crate::cluster::CLOSE_GRACE_MS;
use crate::history::{Answer, Attempt, Fate, NODES, Request, State, Status, now};
use crate::ledger::{Bid, BidKind};

const REPEATS: usize = 3;
const BACK_OFF: Duration = Duration::from_millis(200);

pub async fn bid(market: Arc<Market>, account: Account, home: usize, mut rng: StdRng) {
    let mut number = 0;
    while market.is_open() {
        sleep(Duration::from_millis(rng.random_range(20..110))).await;
        let Some((sale, kind, amount)) = choose(&market, account.client_id, &mut rng) else { continue };
        number += 1;
        let bid = Bid { bidder: account.client_id, request_id: format!("r{number}"), kind, amount };
        let mut request = Request { product: sale.product, bid, attempts: Vec::new() };

        let first = send(&market, &account, &request, home, sale.end).await;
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
            let attempt = send(&market, &account, &request, node, sale.end).await;
            let answered = is_decided(&attempt);
            request.attempts.push(attempt);
            if answered {
                break;
            }
            sleep(BACK_OFF).await;
        }
        market.record(request);
        if node_is_down {
            sleep(BACK_OFF).await;
        }
    }
}

fn is_decided(attempt: &Attempt) -> bool {
    match &attempt.answer {
        Answer::Accepted(_) => true,
        Answer::Refused(code) => code != "unavailable" && code != "no_connection",
        Answer::Unknown(_) => false,
    }
}

async fn send(market: &Market, account: &Account, request: &Request, node: usize, known_end: i64) -> Attempt {
    let sent_at = now();
    let answer = market.api.bid(node, &account.token, request.product, &request.bid).await;
    if let Answer::Accepted(receipt) = &answer {
        market.observe(receipt.state);
    }
    Attempt { node, sent_at, answered_at: now(), known_end, answer }
}

fn choose(market: &Market, bidder: i64, rng: &mut StdRng) -> Option<(State, BidKind, i64)> {
    let (now, is_careless) = (now(), rng.random_bool(0.25));
    let is_tempting = |offer: &Offer, state: State| {
        // Some drop out early, and so lose the lead for good while the sale still runs.
        let dropped_out = (bidder + offer.product) % 4 == 0 && now > offer.created_at + 1000;
        match now - state.end {
            ..0 => {
                now < offer.wanted_until && !dropped_out && (is_careless || state.status != Status::Coming)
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
