//! What must hold however slow the server was.

use std::collections::{HashMap, HashSet};

use chrono::TimeDelta;
use serde::Serialize;

use super::{
    audience::{Failures, Log, Role},
    bids::{Bid, Bids, Fate},
    plan::{self, Plan},
};
use crate::contract::{HistoryRow, ProductId, SaleState, SaleStatus, Version};

#[derive(Clone, Debug, Serialize)]
pub struct Check {
    pub name: String,
    pub passed: bool,
    pub detail: String,
}

impl Check {
    fn new(name: &str, looked_at: usize, faults: Failures) -> Self {
        let detail = match faults.first {
            Some(first) => format!("{} of {looked_at} wrong; first: {first}", faults.count),
            None => format!("{looked_at} checked"),
        };
        Self { name: name.to_owned(), passed: faults.count == 0, detail }
    }
}

pub fn no_bid_failed(bids: &Bids) -> Check {
    let mut faults = Failures::default();
    for bid in bids.all() {
        match &bid.fate {
            Fate::Accepted { .. } | Fate::Refused { .. } => {}
            Fate::Failed(reason) => faults.note(|| reason.clone()),
            Fate::Unanswered => faults.note(|| "no answer in time".to_owned()),
        }
    }
    // Every other check would pass for want of anything to look at.
    if bids.all().all(|bid| matches!(bid.fate, Fate::Refused { .. })) {
        bids.all().for_each(|_| faults.note(|| "the server accepted none".to_owned()));
    }
    Check::new("No bid failed", bids.all().count(), faults)
}

pub fn bids_are_in_the_history_once(
    bids: &Bids,
    histories: &[Vec<HistoryRow>],
    sales: &[ProductId],
) -> Check {
    let (mut looked_at, mut faults) = (0, Failures::default());
    for ((bids, history), sale) in bids.by_sale.iter().zip(histories).zip(sales) {
        let mut aliases_at = HashMap::<_, Vec<_>>::new();
        history.iter().for_each(|row| aliases_at.entry(row.amount).or_default().push(row.bidder_alias));
        for Bid { turn, fate } in bids {
            let expected = match fate {
                Fate::Accepted { alias, .. } => std::slice::from_ref(alias),
                Fate::Refused { .. } => &[],
                Fate::Failed(_) | Fate::Unanswered => continue,
            };
            looked_at += 1;
            let amount = plan::amount(turn.round);
            let found = aliases_at.remove(&amount).unwrap_or_default();
            if found != expected {
                faults
                    .note(|| format!("sale {sale} lists {amount} € for bidders {found:?}, not {expected:?}"));
            }
        }
    }
    Check::new("Each acknowledged bid is in the history once", looked_at, faults)
}

pub fn no_version_went_back(logs: &[&Log]) -> Check {
    let faults = Failures::total(logs.iter().map(|log| &log.steps_back));
    Check::new("No version went back", logs.iter().map(|log| log.deliveries as usize).sum(), faults)
}

pub fn watchers_hold_the_final_state(logs: &[&Log], versions: &[Version]) -> Check {
    let (mut looked_at, mut faults) = (0, Failures::default());
    for watch in logs.iter().flat_map(|log| &log.watches).filter(|watch| watch.role != Role::SlowReader) {
        looked_at += 1;
        if watch.is_behind(versions) {
            let (sale, held, last) = (watch.product_id, watch.held, versions[watch.sale]);
            faults.note(|| match watch.live {
                true => format!("a watcher of sale {sale} holds version {held}, not {last}"),
                false => format!("a watcher of sale {sale} is cut off"),
            });
        }
    }
    Check::new("Every watcher ends on the final state", looked_at, faults)
}

pub fn lost_leads_were_told(plan: &Plan, bids: &Bids, front_row: &Log, sales: &[ProductId]) -> Check {
    let told: HashSet<_> = front_row.notices.iter().map(|(lost, _)| lost).collect();
    let lost_leads = bids.lost_leads(plan);
    let mut faults = Failures::default();
    for (lost, _) in lost_leads.iter().filter(|(lost, _)| !told.contains(lost)) {
        faults.note(|| format!("no notice of {} € in sale {}", lost.new_price, sales[lost.sale]));
    }
    Check::new("Every lost lead got its notice", lost_leads.len(), faults)
}

pub fn sales_slid_and_closed(
    window_seconds: u32,
    states: &[SaleState],
    histories: &[Vec<HistoryRow>],
) -> Check {
    let window = TimeDelta::seconds(window_seconds.into());
    let mut faults = Failures::default();
    for (state, history) in states.iter().zip(histories) {
        let sale = state.product_id;
        if state.status != SaleStatus::Finished {
            faults
                .note(|| format!("sale {sale} is still open; a server that falls behind extends its sales"));
        } else if history.iter().any(|row| state.end_date < row.date + window) {
            faults.note(|| format!("sale {sale} ended less than {window_seconds} s after a bid"));
        }
    }
    Check::new("Each sale closed, a full window after its last bid", states.len(), faults)
}

#[cfg(test)]
mod tests;
