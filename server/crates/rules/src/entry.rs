//! The ledger's entries. Their JSON form is what the database stores, so it can only be added to.

use serde::{Deserialize, Serialize};

use crate::{Bid, BidOutcome, Cents, ClientId, Outcome, Terms, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub time: Timestamp,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Event {
    /// Every ledger starts with this one.
    TermsSet(Terms),
    Published,
    Corrected,
    Opened,
    BidPlaced {
        bid: Bid,
        outcome: BidOutcome,
        price: Cents,
    },
    BidsCancelled {
        bidder: ClientId,
        by: ClientId,
        reason: String,
        leader: Option<ClientId>,
        price: Cents,
    },
    Extended {
        end: Timestamp,
        cause: Extension,
    },
    Closed {
        outcome: Outcome,
    },
    Withdrawn {
        by: ClientId,
        reason: String,
    },
    AcceptedUnderReserve {
        by: ClientId,
    },
    /// By a seller who had kept the right to decide.
    TopBidAccepted {
        by: ClientId,
    },
    /// The store went back to a backup. The sale is as it was, but goes on from this public version,
    /// above any that a page saw in the history that was lost.
    Restored {
        version: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Extension {
    Outage { from: Timestamp, to: Timestamp },
    Administrator { by: ClientId, reason: String },
}
