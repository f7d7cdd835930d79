//! Holds what sockets received, and what the nodes show at the end, against the ledger.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{Check, Findings, Models};
use crate::history::{History, State};

/// A bidder who reconnects after the close is told that he lost instead. If the cluster was whole for this long
/// before the close, the notice itself must have come.
const NOTICE_MS: i64 = 2000;

pub fn check(history: &History, models: &Models, findings: &mut Findings) {
    for (index, watcher) in history.watchers.iter().enumerate() {
        let who = format!("watcher {index} on node {}", watcher.node);
        let mut latest = HashMap::new();
        for state in &watcher.states {
            let before = latest.insert(state.product, state).map_or(0, |before| before.version);
            findings.expect(Check::VersionsNeverGoBack, before <= state.version, || {
                format!("{who} had version {before}, then {state:?}")
            });
            let expected = models.get(&state.product).and_then(|model| model.state_at(state.version));
            findings.expect(Check::PushesMatchModel, expected == Some(state), || {
                format!("{who} got {state:?}, not {expected:?}")
            });
        }
        for product in &history.announced {
            check_converged(&who, *product, latest.get(product).copied(), models, findings);
        }
    }
    for (node, states) in history.final_states.iter().enumerate() {
        for model in models.values().filter(|model| model.published) {
            let state = states.iter().find(|state| state.product == model.product);
            check_converged(&format!("node {node}"), model.product, state, models, findings);
        }
    }
    check_notices(history, models, findings);
}

fn check_converged(who: &str, product: i64, state: Option<&State>, models: &Models, findings: &mut Findings) {
    let expected = models.get(&product).map(|model| model.last_state());
    findings.expect(Check::AllConverge, expected.is_some() && state == expected.as_ref(), || {
        format!("sale {product}: {who} ends with {state:?}, not {expected:?}")
    });
}

fn check_notices(history: &History, models: &Models, findings: &mut Findings) {
    let received: HashSet<_> = history.notices.iter().collect();
    let told_of_end: HashSet<_> = history.told_of_end.iter().collect();
    let losses: HashSet<_> =
        models.values().flat_map(|model| &model.losses).map(|(notice, _)| notice).collect();
    for notice in &history.notices {
        findings
            .expect(Check::NoFalseNotice, losses.contains(notice), || format!("no bid caused {notice:?}"));
    }
    for model in models.values() {
        let last_losses: BTreeMap<_, _> = model.losses.iter().map(|loss| (loss.0.bidder, loss)).collect();
        let is_still_outbid = |bidder| {
            Some(bidder) != model.leader() && model.has_stake(bidder) && !history.dealers.contains(&bidder)
        };
        // A notice lapses when its bidder leads again, even if he then loses that lead to a cancellation.
        let has_led_since = |bidder, time| {
            model.moments.iter().any(|moment| {
                moment.time > time && moment.leader.is_some_and(|leader| leader.client == bidder)
            })
        };
        let standing = last_losses
            .into_values()
            .filter(|(notice, time)| is_still_outbid(notice.bidder) && !has_led_since(notice.bidder, *time));
        for (notice, time) in standing {
            let (came, describe) =
                (received.contains(notice), || format!("{notice:?}, of {time}, never came"));
            let knows_of_end =
                model.closed_at.is_some() && told_of_end.contains(&(notice.bidder, notice.product));
            findings.expect(Check::OutbidNoticesArrive, came || knows_of_end, describe);
            if model.closed_at.is_some_and(|closed_at| longest_calm(history, *time, closed_at) >= NOTICE_MS) {
                findings.expect(Check::NoticesBeatTheClose, came, describe);
            }
        }
    }
}

fn longest_calm(history: &History, from: i64, to: i64) -> i64 {
    let (mut longest, mut calm_since) = (0, from);
    for episode in history.episodes.iter().filter(|episode| episode.started_at < to) {
        longest = longest.max(episode.started_at - calm_since);
        calm_since = calm_since.max(episode.recovered_at.unwrap_or(to));
    }
    longest.max(to - calm_since)
}
