//! Holds what bidders were told against the ledger.

use std::collections::BTreeMap;

use super::model::{Model, Placed};
use super::{CLOCK_SLACK_MS, Check, Findings, Models, refusals};
use crate::history::{Answer, Attempt, Fate, History, Request};

/// The server places a bid no later than this after its `notAfter`.
const DECIDED_WITHIN_MS: i64 = 1000;
/// A repeat is recognised before the rules are asked, so they cannot refuse it.
const RULINGS: [&str; 7] = [
    "bid_expired",
    "stale_maximum",
    "bid_too_low",
    "already_leading",
    "sale_not_started",
    "sale_ended",
    "request_id_reused",
];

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
        if let Some(was_found) = request.was_found {
            findings
                .expect(Check::LookUpsAreFinal, was_found != copies.is_empty(), || format!("{request:?}"));
        }
        let Some(model) = models.get(&request.product) else { continue };
        if let Some(placed) = copies.first() {
            check_placed(request, placed, model, findings);
        }
        refusals::check(history, request, !copies.is_empty(), model, findings);
    }
    for (product, bidder, request_id) in
        ledger.keys().filter(|(_, bidder, _)| !history.dealers.contains(bidder))
    {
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
    if let Some(limit) = request.not_after {
        let came_in_time = request.attempts[0].sent_at <= limit + CLOCK_SLACK_MS;
        findings.expect(
            Check::NoBidAfterClose,
            came_in_time && placed.time <= limit + DECIDED_WITHIN_MS,
            || format!("timed {}, after its notAfter: {request:?}", placed.time),
        );
    }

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
