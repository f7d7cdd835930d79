//! What a run saw from outside. Times are epoch milliseconds, and amounts are cents.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::faults::FaultKind;
use crate::ledger::{Bid, BidOutcome, Books, SaleOutcome, StoredSale};

pub const NODES: usize = 3;
/// Stands in place of a node's number for the public address.
pub const PROXY: usize = NODES;

pub fn now() -> i64 {
    chrono::Utc::now().timestamp_millis()
}

#[derive(Clone, Default, Serialize)]
pub struct History {
    pub requests: Vec<Request>,
    pub orders: Vec<Order>,
    pub watchers: Vec<Watcher>,
    pub notices: Vec<OutbidNotice>,
    /// Each bidder who was told that a sale is over for him, with that sale.
    pub told_of_end: Vec<(i64, i64)>,
    /// The owners of plans. Their bids are judged from the ledger alone.
    pub dealers: Vec<i64>,
    pub episodes: Vec<Episode>,
    /// Nodes that stopped unasked.
    pub crashes: Vec<String>,
    /// The sales whose creation was confirmed, which every watcher follows.
    pub announced: Vec<i64>,
    /// What each node answered at the end.
    pub final_states: Vec<Vec<State>>,
    pub stored: Vec<StoredSale>,
    pub books: Books,
    /// The signed receipts that bidders fetched as they bid, with their sales.
    pub signed_receipts: Vec<(i64, String)>,
    /// What the verifier made of each sale's record: the price in it, or its fault.
    pub records: BTreeMap<i64, Result<Option<i64>, String>>,
    /// When the run stopped waiting for sales to close.
    pub ended_at: i64,
}

/// One bid, however often it was sent.
#[derive(Clone, Debug, Serialize)]
pub struct Request {
    pub product: i64,
    pub bid: Bid,
    pub not_after: Option<i64>,
    pub expected_maximum: Option<i64>,
    pub attempts: Vec<Attempt>,
    /// What a look-up answered, late enough for that to be final.
    pub was_found: Option<bool>,
}

/// A write that is not a bid, however often it was sent under its key.
#[derive(Clone, Debug, Serialize)]
pub struct Order {
    pub product: i64,
    pub kind: OrderKind,
    /// Also its reason, by which the ledger's entry is known.
    pub key: String,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum OrderKind {
    CancelBids { alias: usize },
    Withdraw,
    RecordPayment,
}

#[derive(Clone, Debug, Serialize)]
pub struct Attempt {
    pub node: usize,
    pub sent_at: i64,
    pub answered_at: i64,
    /// The latest that any node had shown before it was sent.
    pub known_end: i64,
    pub known_version: i64,
    pub answer: Answer,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Accepted(Receipt),
    Refused(String),
    Unknown(String),
}

#[derive(Clone, Debug, Serialize)]
pub struct Receipt {
    pub outcome: BidOutcome,
    pub alias: usize,
    pub maximum: i64,
    pub state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Accepted,
    Refused,
    Unknown,
}

impl Request {
    /// A refused repeat settles nothing: the first copy may still be waiting in another node's queue.
    pub fn fate(&self) -> Fate {
        if self.receipts().next().is_some() {
            Fate::Accepted
        } else if self.attempts.iter().any(|attempt| matches!(attempt.answer, Answer::Unknown(_))) {
            Fate::Unknown
        } else {
            Fate::Refused
        }
    }

    pub fn receipts(&self) -> impl Iterator<Item = (&Attempt, &Receipt)> {
        self.attempts.iter().filter_map(|attempt| match &attempt.answer {
            Answer::Accepted(receipt) => Some((attempt, receipt)),
            _ => None,
        })
    }
}

/// A sale's public state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct State {
    pub product: i64,
    pub version: i64,
    pub status: Status,
    pub outcome: Option<SaleOutcome>,
    pub end: i64,
    pub price: i64,
    pub min_bid: i64,
    pub step: i64,
    pub bids_count: i64,
    pub leader_alias: Option<usize>,
    pub reserve_met: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
pub enum Status {
    Coming,
    InProgress,
    Finished,
}

/// He always comes back to the same node, so his versions may not go back even across connections.
#[derive(Clone, Default, Serialize)]
pub struct Watcher {
    pub node: usize,
    pub states: Vec<State>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct OutbidNotice {
    pub bidder: i64,
    pub product: i64,
    pub price: i64,
}

/// Faults that overlap, and the recovery that follows the last of them.
#[derive(Clone, Debug, Serialize)]
pub struct Episode {
    pub faults: Vec<Fault>,
    pub started_at: i64,
    pub ended_at: i64,
    /// When every node had accepted a new bid sent after the end.
    pub recovered_at: Option<i64>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    pub kind: FaultKind,
    pub node: Option<usize>,
    pub started_at: i64,
    pub ended_at: i64,
}

impl History {
    pub fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.episodes.iter().flat_map(|episode| &episode.faults)
    }
}
