//! The ledger's entries. Their JSON form is what the database stores, so it can only be added to.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Bid, BidOutcome, Cents, ClientId, LinkId, Outcome, PlanId, ProductId, Terms, Timestamp};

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
        #[serde(flatten)]
        reason: Reason,
        leader: Option<ClientId>,
        price: Cents,
        /// Bidders who had left their bids behind, under a plan or a cover. Those would have led again, so they go too.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        spent: Vec<ClientId>,
    },
    /// From now on the bidder's bids here count against this plan, with those that he has placed already.
    PlanJoined {
        bidder: ClientId,
        plan: PlanId,
    },
    PlanLeft {
        bidder: ClientId,
    },
    /// `None` takes the sale out of its link.
    Linked {
        link: Option<LinkId>,
    },
    Extended {
        end: Timestamp,
        cause: Extension,
    },
    /// The sale takes no bid and does not close, until an administrator extends it or lifts the hold.
    Held {
        cause: HoldCause,
    },
    HoldLifted {
        by: ClientId,
        reason: String,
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
    Outage {
        from: Timestamp,
        to: Timestamp,
    },
    Administrator {
        by: ClientId,
        #[serde(flatten)]
        reason: Reason,
    },
    /// By a late bid in this other sale.
    Link {
        sale: ProductId,
    },
}

/// Why an administrator intervened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Reason {
    #[serde(rename = "reason")]
    pub text: String,
    /// Whether he wrote it knowing that the lot's page would show it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_public: bool,
}

impl Reason {
    pub fn public(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_public: true }
    }

    pub fn private(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_public: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum HoldCause {
    /// The store went back in time, and the sale may have closed in the history that was lost.
    Restore,
    /// Outages have already extended it as often as they may.
    Outages,
}
