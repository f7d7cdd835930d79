//! Every answer but a receipt must be deserved: by the bidder, or by a fault that was then made up for.

use super::model::{Model, Moment};
use super::{CLOCK_SLACK_MS, Check, Findings, outages};
use crate::history::{Answer, Attempt, History, Request};
use crate::ledger::{BidKind, SaleOutcome};

/// How long after learning of a failure a bidder must still be able to bid.
const TIME_TO_BID_AGAIN_MS: i64 = 1000;

pub fn check(history: &History, request: &Request, is_placed: bool, model: &Model, findings: &mut Findings) {
    let describe = || format!("sale ends at {}: {request:?}", model.end);
    let can_bid_again = |attempt: &Attempt| {
        is_placed
            || model.outcome == Some(SaleOutcome::Withdrawn)
            || model.end >= attempt.answered_at + TIME_TO_BID_AGAIN_MS
    };
    for attempt in &request.attempts {
        // Ends only move later, so the one that was public when the bid left is the one that it had to meet.
        let limit = attempt.known_end.min(request.not_after.unwrap_or(i64::MAX));
        let was_in_time = attempt.sent_at + CLOCK_SLACK_MS < limit;
        match &attempt.answer {
            Answer::Accepted(_) => {}
            Answer::Refused(code) if code != "unavailable" && code != "no_connection" => {
                let mut moments = moments_met(attempt, model);
                let is_deserved = moments.any(|moment| is_ruled(code, request, attempt, moment, model));
                findings.expect(Check::RefusalsAreDeserved, is_deserved, describe);
                if code == "sale_ended" || code == "bid_expired" {
                    findings.expect(
                        Check::BidsTimedOnArrival,
                        !was_in_time || can_bid_again(attempt),
                        describe,
                    );
                }
            }
            Answer::Refused(_) | Answer::Unknown(_) => {
                let had_cause = outages::met_a_fault(history, attempt.sent_at, attempt.answered_at);
                findings.expect(Check::NoFailureWithoutFault, had_cause, describe);
                if was_in_time {
                    findings.expect(Check::TimelyBidsNeverLose, can_bid_again(attempt), describe);
                }
            }
        }
    }
}

/// The states in which the attempt may have been decided: from the last that its bidder knew, to its answer.
fn moments_met<'m>(attempt: &Attempt, model: &'m Model) -> impl Iterator<Item = &'m Moment> {
    let first = model.moments.partition_point(|moment| moment.state.version < attempt.known_version);
    model.moments[first..]
        .iter()
        .take_while(move |moment| moment.time <= attempt.answered_at + CLOCK_SLACK_MS)
}

/// Whether the rules give this refusal in this state.
fn is_ruled(code: &str, request: &Request, attempt: &Attempt, moment: &Moment, model: &Model) -> bool {
    let (bid, state, latest) = (&request.bid, moment.state, attempt.answered_at + CLOCK_SLACK_MS);
    let own_maximum = moment.leader.filter(|leader| leader.client == bid.bidder).map(|leader| leader.maximum);
    match code {
        "bid_too_low" => bid.amount < if own_maximum.is_some() { state.price } else { state.min_bid },
        "already_leading" => own_maximum.is_some() && bid.kind == BidKind::Fixed,
        "stale_maximum" => {
            own_maximum.zip(request.expected_maximum).is_some_and(|(own, expected)| own != expected)
        }
        "sale_not_started" => attempt.sent_at < model.terms.start + CLOCK_SLACK_MS,
        "sale_ended" => state.outcome == Some(SaleOutcome::Withdrawn) || state.end <= latest,
        "bid_expired" => request.not_after.is_some_and(|limit| limit < latest),
        _ => false,
    }
}
