//! Sales are extended after every fault that could have cost a bid, and after nothing else.

use super::{CLOCK_SLACK_MS, Check, Findings, Models};
use crate::faults::FaultKind;
use crate::history::{Episode, Fault, History};
use crate::ledger::SaleOutcome;

/// Once every node has accepted a bid, a stray connection may still fail for this long.
const AFTERMATH_MS: i64 = 2000;

pub fn check(history: &History, models: &Models, findings: &mut Findings) {
    for model in models.values() {
        for &(from, to) in &model.outages {
            findings.expect(Check::NoExtensionWithoutFault, met_a_fault(history, from, to), || {
                format!("sale {} was extended for an outage from {from} to {to}", model.product)
            });
        }
        for fault in history.faults().filter(|fault| is_surely_an_outage(fault)) {
            let during = fault.started_at + CLOCK_SLACK_MS..fault.ended_at - CLOCK_SLACK_MS;
            if model.moments.iter().any(|moment| during.contains(&moment.state.end)) {
                let holds = !during.contains(&model.end) || model.outcome == Some(SaleOutcome::Withdrawn);
                findings.expect(Check::DueExtensionsAreMade, holds, || {
                    format!("sale {} ended at {}, in {fault:?}", model.product, model.end)
                });
            }
        }
    }
}

/// After a shorter one, every bid may just have been late to get its answer.
fn is_surely_an_outage(fault: &Fault) -> bool {
    let shortest_ms = match fault.kind {
        FaultKind::KillNode | FaultKind::DeadProxy => 0,
        FaultKind::PauseNode => 1200,
        FaultKind::RestartPostgres
        | FaultKind::Failover
        | FaultKind::Switchover
        | FaultKind::SilenceLink
        | FaultKind::LockLedger => 3800,
        _ => i64::MAX,
    };
    fault.ended_at - fault.started_at >= shortest_ms
}

/// A mass close is ordinary work, and so is running without NATS. Neither may cost a bid.
pub fn met_a_fault(history: &History, from: i64, to: i64) -> bool {
    let is_harmful = |fault: &Fault| !matches!(fault.kind, FaultKind::MassClose | FaultKind::RestartNats);
    let overlaps = |episode: &&Episode| {
        episode.started_at <= to && from <= episode.recovered_at.unwrap_or(history.ended_at) + AFTERMATH_MS
    };
    history.episodes.iter().filter(overlaps).any(|episode| episode.faults.iter().any(is_harmful))
}
