//! Holds what bidders were told against the ledger.

use std::collections::BTreeMap;

use super::model::{Model, Placed};
use super::{Check, Findings, Models};
use crate::faults::FaultKind;
use crate::history::{Answer, Attempt, Fate, History, Request};

/// The nodes share this machine's clock, but correct it by an estimate of the database's.
const CLOCK_SLACK_MS: i64 = 250;
/// How long a request may take from the bidder to the queue of a node that is not paused.
const ARRIVAL_MS: i64 = 1000;
/// A repeat is recognised before the rules are asked, so they cannot refuse it.
const RULINGS: [&str; 5] =
    ["bid_too_low", "already_leading", "sale_not_started", "sale_ended", "request_id_reused"];

pub fn check(history: &History, models: &Models, findings: &mut Findings) {
    let mut ledger: BTreeMap<_, Vec<&Placed>> = BTreeMap::new();
    for model in models.values() {
        for placed in &model.bids {
            ledger
                .entry((model.product, placed.bid.bidder, &placed.bid.request_id))
                .or_default()
                .push(placed);
        }
    }
    for request in &history.requests {
        let copies = ledger
            .remove(&(request.product, request.bid.bidder, &request.bid.request_id))
            .unwrap_or_default();
        let (check, holds) = match request.fate() {
            Fate::Accepted => (Check::AcceptedOnce, copies.len() == 1),
            Fate::Refused => (Check::RefusedNever, copies.is_empty()),
            Fate::Unknown => (Check::UnknownAtMostOnce, copies.len() <= 1),
        };
        findings.expect(check, holds, || format!("{} times in the ledger: {request:?}", copies.len()));
        if let (Some(placed), Some(model)) = (copies.first(), models.get(&request.product)) {
            check_placed(request, placed, model, findings);
        }
        for attempt in request.attempts.iter().filter(|attempt| is_refused(attempt, &["sale_ended"])) {
            check_called_late(history, request, attempt, findings);
        }
    }
    for (product, bidder, request_id) in ledger.keys() {
        findings
            .fail(Check::NoInventedBid, format!("sale {product}: bidder {bidder} never sent {request_id}"));
    }
}

fn is_refused(attempt: &Attempt, codes: &[&str]) -> bool {
    matches!(&attempt.answer, Answer::Refused(code) if codes.contains(&code.as_str()))
}

fn check_placed(request: &Request, placed: &Placed, model: &Model, findings: &mut Findings) {
    findings.expect(Check::NoInventedBid, *placed.bid == request.bid, || {
        format!("stored as {:?}: {request:?}", placed.bid)
    });
    // Otherwise a late bid could be let in under an earlier time.
    let sent_first =
        request.attempts.first().is_some_and(|first| first.sent_at <= placed.time + CLOCK_SLACK_MS);
    findings.expect(Check::NoBidAfterClose, sent_first, || {
        format!("timed {}, before it was sent: {request:?}", placed.time)
    });

    for (_, receipt) in request.receipts() {
        let matches = Some(receipt.outcome) == placed.outcome
            && Some(receipt.alias) == placed.alias
            && receipt.maximum == placed.bid.amount
            && receipt.state.version >= placed.version
            && model.state_at(receipt.state.version) == Some(&receipt.state);
        findings.expect(Check::RepliesMatchModel, matches, || {
            let state = model.state_at(receipt.state.version);
            format!("expected {:?}, {:?} and {state:?}: {request:?}", placed.outcome, placed.alias)
        });
    }
    let mut since_accepted =
        request.attempts.iter().skip_while(|attempt| !matches!(attempt.answer, Answer::Accepted(_)));
    if since_accepted.any(|attempt| is_refused(attempt, &RULINGS)) {
        findings.fail(Check::RepliesMatchModel, format!("accepted, then refused: {request:?}"));
    }
}

/// Judged by the end that was public when the bid left, since ends only move later. The final end would
/// not do: an outage, or an earlier bid on another node, may move it after a rightful refusal.
fn check_called_late(history: &History, request: &Request, attempt: &Attempt, findings: &mut Findings) {
    let describe = || format!("called late: {request:?}");
    findings.expect(
        Check::NoneInTimeCalledLate,
        attempt.answered_at + CLOCK_SLACK_MS >= attempt.known_end,
        describe,
    );

    // A paused node reads the request when it wakes, and cannot know when it came.
    let was_paused = history.faults().any(|fault| {
        (fault.kind, fault.node) == (FaultKind::PauseNode, Some(attempt.node))
            && fault.started_at <= attempt.answered_at
            && attempt.sent_at <= fault.ended_at
    });
    if !was_paused {
        findings.expect(
            Check::BidsTimedOnArrival,
            attempt.sent_at + ARRIVAL_MS >= attempt.known_end,
            describe,
        );
    }
}
