//! A history with nothing wrong, its figures worked out from the rules and not by the model.

use crate::faults::FaultKind;
use crate::history::{
    Answer, Attempt, Episode, Fate, Fault, History, NODES, Order, OrderKind, OutbidNotice, Receipt, Request,
    State, Status, Watcher,
};
use crate::ledger::BidKind::{Auto, Fixed};
use crate::ledger::BidOutcome::{Leading, MaximumChanged, Outbid};
use crate::ledger::{
    Award, Bid, BidKind, BidOutcome, Books, Cause, Entry, Event, Plan, Rung, SaleOutcome, StoredSale,
    Summary, Terms,
};

const ANNE: i64 = 7;
const BRUNO: i64 = 8;
const LASTING_END: i64 = 3_600_000;

/// In sale 1, Anne leads, reaches the reserve, beats Bruno and loses to him; that bid slides the end, an
/// outage moves it again, and he wins. In sale 2, which still runs, he takes her lead with a bid left unknown.
/// He puts both in a plan.
pub fn history() -> History {
    let first = [
        state(1, 2, 10_000, 1000, 0, None),
        state(1, 3, 10_000, 1000, 1, Some(1)),
        state(1, 4, 10_000, 1800, 2, Some(1)),
        state(1, 5, 10_000, 2000, 3, Some(1)),
        state(1, 6, 11_000, 2100, 4, Some(2)),
        state(1, 7, 21_000, 2100, 4, Some(2)),
        State {
            status: Status::Finished,
            outcome: Some(SaleOutcome::Won),
            ..state(1, 8, 21_000, 2100, 4, Some(2))
        },
    ];
    let second = [state(2, 3, LASTING_END, 1200, 1, Some(1)), state(2, 4, LASTING_END, 1500, 2, Some(2))];
    let unknown = || Answer::Unknown("timed_out".into());
    let mut requests = vec![
        request(1, ANNE, Auto, 1500, 1000, accepted(Leading, 1, 1500, first[1])),
        request(1, ANNE, Auto, 2000, 2000, accepted(MaximumChanged, 1, 2000, first[2])),
        request(1, BRUNO, Fixed, 2000, 3000, accepted(Outbid, 2, 2000, first[3])),
        request(1, BRUNO, Auto, 5000, 9000, unknown()),
        request(2, ANNE, Fixed, 1200, 4000, accepted(Leading, 1, 1200, second[0])),
        request(2, BRUNO, Fixed, 1500, 5000, unknown()),
        request(2, ANNE, Fixed, 9000, 6000, unknown()),
        request(1, ANNE, Fixed, 9000, 21_500, Answer::Refused("sale_ended".into())),
        request(1, ANNE, Fixed, 9000, 10_700, Answer::Refused("unavailable".into())),
        request(1, ANNE, Fixed, 2150, 18_000, Answer::Refused("bid_too_low".into())),
    ];
    requests[3].attempts.push(attempt(9500, accepted(Leading, 2, 5000, first[4])));
    for (index, known) in [(7, first[5]), (8, first[4]), (9, first[5])] {
        let attempt = &mut requests[index].attempts[0];
        (attempt.known_end, attempt.known_version) = (known.end, known.version);
    }
    requests[6].was_found = Some(false);

    let placed = |index: usize, outcome, price| {
        let Request { bid, attempts, .. } = &requests[index];
        (attempts[0].sent_at, Event::BidPlaced { bid: bid.clone(), outcome, price })
    };
    let joined = || (9500, Event::PlanJoined { bidder: BRUNO, plan: 1 });
    let stored = vec![
        stored(
            first[6],
            terms(10_000, Some(1800)),
            vec![
                placed(0, Leading, 1000),
                placed(1, MaximumChanged, 1800),
                placed(2, Outbid, 2000),
                placed(3, Leading, 2100),
                joined(),
                (17_000, Event::Extended { end: 21_000, cause: Cause::Outage { from: 10_500, to: 17_000 } }),
                (22_000, Event::Closed { outcome: SaleOutcome::Won }),
            ],
        ),
        stored(
            second[1],
            terms(LASTING_END, None),
            vec![placed(4, Leading, 1200), placed(5, Leading, 1500), joined()],
        ),
    ];
    let episode = |kind, started_at, ended_at| Episode {
        faults: vec![Fault { kind, node: None, started_at, ended_at }],
        started_at,
        ended_at,
        recovered_at: Some(ended_at + 200),
    };
    let order = |kind, fate| Order { product: 1, kind, key: "o1".into(), fate };
    History {
        requests,
        watchers: vec![Watcher { node: 0, states: [&second[..], &first].concat() }],
        notices: vec![
            OutbidNotice { bidder: ANNE, product: 1, price: 2100 },
            OutbidNotice { bidder: ANNE, product: 2, price: 1500 },
        ],
        told_of_end: Vec::new(),
        signed_receipts: Vec::new(),
        records: [(1, Ok(Some(2100))), (2, Ok(None))].into(),
        orders: vec![
            order(OrderKind::Withdraw, Fate::Refused),
            order(OrderKind::RecordPayment, Fate::Accepted),
        ],
        books: Books {
            awards: vec![Award {
                product: 1,
                buyer: BRUNO,
                price: 2100,
                is_paid: true,
                invoices: 1,
                fee_invoices: 1,
                payments: 1,
            }],
            invoice_numbers: vec!["F1-000001".into(), "FM-000001".into()],
            unsettled: Vec::new(),
            plans: vec![Plan { id: 1, quantity: 2, budget: Some(5600 + 1680) }],
        },
        episodes: vec![
            episode(FaultKind::CutAfterCommit, 5000, 9000),
            episode(FaultKind::RestartPostgres, 10_600, 16_900),
        ],
        dealers: Vec::new(),
        crashes: Vec::new(),
        announced: vec![1, 2],
        final_states: vec![vec![first[6], second[1]]; NODES],
        stored,
        ended_at: 23_000,
    }
}

fn state(
    product: i64,
    version: i64,
    end: i64,
    price: i64,
    bids_count: i64,
    leader_alias: Option<usize>,
) -> State {
    State {
        product,
        version,
        status: Status::InProgress,
        outcome: None,
        end,
        price,
        min_bid: if bids_count == 0 { price } else { price + 100 },
        step: 100,
        bids_count,
        leader_alias,
        reserve_met: (product == 1).then_some(price >= 1800),
    }
}

fn terms(end: i64, reserve: Option<i64>) -> Terms {
    Terms {
        opening_price: 1000,
        ladder: vec![Rung { from: 0, step: 100 }],
        reserve,
        start: 0,
        end,
        sliding_window: 2000,
    }
}

fn stored(last: State, terms: Terms, events: Vec<(i64, Event)>) -> StoredSale {
    let events = [(0, Event::TermsSet(terms)), (0, Event::Published)].into_iter().chain(events);
    let entries: Vec<_> = (1..)
        .zip(events)
        .map(|(position, (time, event))| Entry { position, time, committed_at: time, event })
        .collect();
    let State { product, version, outcome, end, price, bids_count, .. } = last;
    let summary = Summary {
        position: entries.len() as i64,
        version,
        outcome,
        end_at: end,
        price,
        bids_count,
        leader_id: Some(BRUNO),
    };
    StoredSale { product, summary, entries }
}

fn request(product: i64, bidder: i64, kind: BidKind, amount: i64, time: i64, answer: Answer) -> Request {
    Request {
        product,
        bid: Bid { bidder, request_id: format!("r{time}"), kind, amount },
        not_after: None,
        expected_maximum: None,
        attempts: vec![attempt(time, answer)],
        was_found: None,
    }
}

pub fn attempt(sent_at: i64, answer: Answer) -> Attempt {
    Attempt { node: 0, sent_at, answered_at: sent_at + 10, known_end: 10_000, known_version: 1, answer }
}

fn accepted(outcome: BidOutcome, alias: usize, maximum: i64, state: State) -> Answer {
    Answer::Accepted(Receipt { outcome, alias, maximum, state })
}
