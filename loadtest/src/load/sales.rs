//! The sales of a run on an Encan server: made before it, and read back after it.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::{
    bidding::new_bid,
    bids::Bids,
    plan::{Plan, START_PRICE, STEP},
    setup::{Dialect, Setup},
};
use crate::{
    contract::{Api, Cents, HistoryRow, NewSale, Rung, SaleState, SaleStatus, in_parallel},
    progress::Progress,
    system::interrupt,
    target::Target,
};

/// Longer than any run, and short enough that a server is not left with open test sales for long.
const LIFE: Duration = Duration::from_secs(2 * 3600);

pub fn open<'a>(plan: &Plan, target: &'a Target, progress: &Progress) -> Result<Setup<'a>> {
    let lead = plan.sliding_seconds.map(|_| time_to_get_ready(plan));
    let opening = lead.map(|lead| Instant::now() + lead);
    let window = plan.sliding_seconds.unwrap_or(0);
    let end_date = target.now() + lead.map_or(LIFE, |lead| lead + Duration::from_secs(window.into()));
    let ladder = [Rung { from: Cents(0), step: STEP }];
    let terms = NewSale::new("Load test", START_PRICE, &ladder, end_date).sliding(window);

    progress.begin("Creating sales", plan.all_sales());
    let mut sales = in_parallel(&target.endpoint, plan.all_sales(), |api, _| {
        progress.advance();
        api.create_sale(&target.fixture.seller.token, &terms)
    })?;
    sales.sort_unstable();

    let bidders = &target.fixture.bidders;
    progress.begin("Placing earlier bids", sales.len() * plan.history);
    in_parallel(&target.endpoint, sales.len(), |api, sale| {
        (0..plan.history).try_for_each(|round| {
            progress.advance();
            let token = &bidders[plan.bidder(sale, round)].token;
            api.bid(token, sales[sale], &new_bid(round))?.map(drop).context("cannot place an earlier bid")
        })
    })?;
    Ok(Setup {
        endpoint: &target.endpoint,
        dialect: Dialect::Encan,
        pid: target.pid(),
        sales,
        bidders,
        opening,
    })
}

/// A sale's end is fixed before anyone can subscribe to it, so the time to set up has to be guessed high.
fn time_to_get_ready(plan: &Plan) -> Duration {
    let calls = plan.all_sales() * (plan.history + 1);
    let first_poll = u64::from(plan.poll_ms.unwrap_or(0));
    Duration::from_millis(3000 + plan.sockets() as u64 + 10 * calls as u64 + first_poll).min(LIFE / 12)
}

/// The states that the run ends on. Sales that were about to end are given the time to close.
pub fn final_states(plan: &Plan, setup: &Setup, progress: &Progress) -> Result<Vec<SaleState>> {
    let mut api = Api::new(setup.endpoint)?;
    let Some(window) = plan.sliding_seconds else { return api.states(&setup.sales) };
    progress.begin("Waiting for the closes", setup.sales.len());
    let deadline = Instant::now() + Duration::from_secs(window.into()) + plan.patience;
    loop {
        let states = api.states(&setup.sales)?;
        let closed = states.iter().filter(|state| state.status == SaleStatus::Finished).count();
        if closed == states.len() || Instant::now() >= deadline {
            return Ok(states);
        }
        progress.reach(closed);
        interrupt::sleep(Duration::from_millis(200))?;
    }
}

/// Each sale's public history, newest first. Left empty for a sale that the run did not bid in.
pub fn histories(setup: &Setup, bids: &Bids, progress: &Progress) -> Result<Vec<Vec<HistoryRow>>> {
    progress.begin("Reading the histories", setup.sales.len());
    in_parallel(setup.endpoint, setup.sales.len(), |api, sale| {
        progress.advance();
        if bids.by_sale[sale].is_empty() { Ok(Vec::new()) } else { api.history(setup.sales[sale]) }
    })
}
