//! Puts a server under a planned load, measures it, and checks that it stayed correct.

mod audience;
mod bidding;
mod bids;
mod checks;
mod clock;
mod delays;
mod execution;
mod logins;
mod meter;
mod plan;
mod sales;
mod scenario;
mod schedule;
mod setup;
mod signals;
mod spread;
mod summary;

use anyhow::Result;
use bids::{Bids, Fate};
pub use checks::Check;
pub use delays::Delay;
use execution::{Recording, execute};
pub use plan::{Plan, Rate};
pub use scenario::{Adjustments, Scenario, count};
pub use setup::{Dialect, Setup};
pub use spread::Spread;
pub use summary::{DelaySummary, Summary};

use crate::{progress::Progress, target::Target};

pub fn against_encan(plan: &Plan, target: &Target, progress: &Progress) -> Result<Summary> {
    let setup = sales::open(plan, target, progress)?;
    let mut states = Vec::new();
    let recording = execute(plan, &setup, progress, |_| {
        states = sales::final_states(plan, &setup, progress)?;
        Ok(states.iter().map(|state| state.version).collect())
    })?;
    let Recording { bids, front_row, .. } = &recording;
    let histories = sales::histories(&setup, bids, progress)?;

    let mut checks = relay_checks(&recording);
    checks.push(checks::bids_are_in_the_history_once(bids, &histories, &setup.sales));
    checks.push(checks::lost_leads_were_told(plan, bids, front_row, &setup.sales));
    checks.extend(
        plan.sliding_seconds.map(|window| checks::sales_slid_and_closed(window, &states, &histories)),
    );
    Ok(Summary::new(plan, &recording, checks))
}

/// For a server that stores nothing, and only passes each bid on to the watchers.
pub fn against_relay(plan: &Plan, setup: &Setup, progress: &Progress) -> Result<Summary> {
    let last_acknowledged = |bids: &Bids| {
        let version = |fate: &Fate| if let Fate::Accepted { version, .. } = *fate { version } else { 0 };
        Ok(bids
            .by_sale
            .iter()
            .map(|bids| bids.iter().map(|bid| version(&bid.fate)).fold(0, u64::max))
            .collect())
    };
    let recording = execute(plan, setup, progress, last_acknowledged)?;
    Ok(Summary::new(plan, &recording, relay_checks(&recording)))
}

fn relay_checks(recording: &Recording) -> Vec<Check> {
    let logs: Vec<_> = recording.logs().collect();
    vec![
        checks::no_bid_failed(&recording.bids),
        checks::no_version_went_back(&logs),
        checks::watchers_hold_the_final_state(&logs, &recording.final_versions),
    ]
}
