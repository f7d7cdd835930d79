//! Plays the sale: its lots, its plans, and a person who bids on the lots that close next.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{moves::SeenBid, owners::Owners};
use crate::{
    contract::{Api, BidKind, Cents, NewBid, NewSale, ProductId, Rung, in_parallel},
    load::Spread,
    progress::Progress,
    system::interrupt,
    target::Target,
};

const PERSON: usize = usize::MAX;
const LOTS_PER_PLAN: usize = 20;
const OPENING_EUROS: u64 = 1000;
/// The plans' maxima lie between the opening price and this.
const HIGHEST_EUROS: u64 = 20_000;
const BIDS_PER_CLOSE: u32 = 10;
/// The person buys the lot that is this many places from closing.
const BUYS_AHEAD: usize = 3;
/// For each call that sets the sale up.
const SET_UP_TIME: Duration = Duration::from_millis(20);
const MARGIN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub struct Size {
    pub plans: usize,
    pub lots: usize,
    pub interval: Duration,
}

pub struct Day {
    pub bids: Vec<SeenBid>,
    pub plans_made_at: Instant,
    pub replies: Spread,
    pub plans_over_their_limits: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Board {
    quantity: usize,
    budget: Option<Cents>,
    leading_count: usize,
    won_count: usize,
    committed: Cents,
}

/// The others want two or three lots within a budget.
pub fn is_timed(bidder: usize) -> bool {
    bidder != PERSON && bidder.is_multiple_of(2)
}

/// The same in every run.
fn draw(key: impl Hash, below: u64) -> u64 {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    hasher.finish() % below
}

pub fn play(target: &Target, size: Size) -> Result<Day> {
    let (progress, accounts) = (Progress::new(), &target.fixture.bidders[..size.plans]);
    let owners = Owners::connect(&target.endpoint, accounts)?;
    let lead = MARGIN + SET_UP_TIME * (size.lots + size.plans) as u32;
    let (first_end, first_end_date) = (Instant::now() + lead, target.now() + lead);
    let ladder = [Rung { from: Cents(0), step: Cents::euros(10) }];
    let sales = in_parallel(&target.endpoint, size.lots, |api, place| {
        let end = first_end_date + size.interval * place as u32;
        api.create_sale(
            &target.fixture.seller.token,
            &NewSale::new("Load test", Cents::euros(OPENING_EUROS), &ladder, end),
        )
    })?;

    std::thread::scope(|scope| {
        let trade = scope.spawn(|| {
            progress.begin("Making plans", size.plans);
            in_parallel(&target.endpoint, size.plans, |api, owner| {
                progress.advance();
                let made =
                    api.post::<Value>("/api/plans", Some(&accounts[owner].token), &plan_form(owner, &sales))?;
                made.map(drop).context("cannot make a plan")
            })?;
            let plans_made_at = Instant::now();
            let (bids, replies) = bid_as_a_person(target, size, &sales, first_end, &progress)?;
            interrupt::sleep(MARGIN)?;
            let boards = in_parallel(&target.endpoint, size.plans, |api, owner| {
                api.get_as::<Vec<Board>>(&accounts[owner].token, "/api/plans")
            })?;
            let is_over = |plan: &&Board| {
                plan.leading_count + plan.won_count > plan.quantity
                    || plan.budget.is_some_and(|budget| plan.committed > budget)
            };
            anyhow::Ok(Day {
                bids,
                plans_made_at,
                replies,
                plans_over_their_limits: boards.iter().flatten().filter(is_over).count(),
            })
        });
        let heard = owners.listen_until(|| trade.is_finished());
        let mut day = trade.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        day.bids.extend(heard?);
        Ok(day)
    })
}

fn plan_form(owner: usize, sales: &[ProductId]) -> Value {
    let maximum = OPENING_EUROS + draw(owner, HIGHEST_EUROS - OPENING_EUROS);
    let mut lots = sales.to_vec();
    lots.sort_by_cached_key(|sale| draw((owner, sale), u64::MAX));
    lots.truncate(LOTS_PER_PLAN);
    let quantity = if is_timed(owner) { 1 } else { (2 + draw(owner, 2)).min(lots.len() as u64) };
    json!({
        "lots": Value::from_iter(lots.iter().map(|sale| json!({ "productId": sale, "maximum": maximum }))),
        "quantity": quantity,
        "budget": (!is_timed(owner)).then_some(maximum * quantity),
    })
}

/// He buys the first few lots at once. Before each close he takes one more from whichever plan leads it, and offers
/// the minimum on a few later ones.
fn bid_as_a_person(
    target: &Target,
    size: Size,
    sales: &[ProductId],
    first_end: Instant,
    progress: &Progress,
) -> Result<(Vec<SeenBid>, Spread)> {
    let (mut api, token) = (Api::new(&target.endpoint)?, &target.fixture.bidders[size.plans].token);
    let (mut bids, mut replies) = (Vec::new(), Spread::default());
    let mut place = |api: &mut Api, sale, amount, request_id| {
        let (bid, time) = (NewBid { amount, kind: BidKind::Auto, request_id }, Instant::now());
        match api.bid(token, sale, &bid)? {
            Ok(_) => bids.push(SeenBid { bidder: PERSON, sale, maximum: amount, time }),
            Err(refusal) if refusal.is_by_the_rules() => {}
            Err(refusal) => return Err(refusal).context("the person cannot bid"),
        }
        replies.record(time.elapsed());
        Ok(())
    };
    // Plans gather on the lots that close first, so this moves them however few they are.
    for sale in sales.iter().take(BUYS_AHEAD + 1) {
        place(&mut api, *sale, Cents::euros(2 * HIGHEST_EUROS), "first".to_owned())?;
    }
    progress.begin("Closing lots", sales.len());
    for number in 0..sales.len() as u32 * BIDS_PER_CLOSE {
        interrupt::sleep(
            (first_end + size.interval * number / BIDS_PER_CLOSE).saturating_duration_since(Instant::now()),
        )?;
        let closed = (number / BIDS_PER_CLOSE) as usize;
        progress.reach(closed);
        let Some(ahead) = sales.get(closed + BUYS_AHEAD..).filter(|ahead| !ahead.is_empty()) else {
            continue;
        };
        let (sale, amount) = if number.is_multiple_of(BIDS_PER_CLOSE) {
            (ahead[0], Cents::euros(2 * HIGHEST_EUROS))
        } else {
            let sale = ahead[draw(number, ahead.len() as u64) as usize];
            (sale, Cents(api.states(&[sale])?[0].current_price.0 + Cents::euros(10).0))
        };
        place(&mut api, sale, amount, number.to_string())?;
    }
    Ok((bids, replies))
}
