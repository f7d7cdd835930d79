//! What waits in the writer's queue, and what comes back.

use encan_rules::{Bid, BidConditions, Command, Entry, PlanId, ProductId, Refusal, Timestamp};
use tokio::sync::oneshot;

use crate::covers::Holder;
use crate::{Arrival, Receipt, Snapshot};

pub enum Task {
    Bid(ProductId, Bid, BidConditions, Arrival),
    Command(ProductId, Command),
    /// Extends the sale if the store's outage hurt it.
    MakeUp(ProductId),
    /// Closes the sale if its end is past and was served.
    Close(ProductId),
    /// Catches up with what another process wrote, under the sale's lock, so behind any commit under way.
    Refresh(ProductId),
    /// Follows entries that were read from the ledger. It needs no lock and no transaction.
    Follow(Missed),
    Heartbeat,
}

pub struct Missed {
    pub product: ProductId,
    /// The position that the entries come after.
    pub after: i64,
    pub entries: Vec<Entry>,
    /// Whether this node wrote them, and so must tell the others.
    pub is_own: bool,
}

impl Task {
    pub fn product(&self) -> Option<ProductId> {
        match self {
            Self::Bid(product, ..)
            | Self::Command(product, _)
            | Self::MakeUp(product)
            | Self::Close(product)
            | Self::Refresh(product) => Some(*product),
            Self::Follow(missed) => Some(missed.product),
            Self::Heartbeat => None,
        }
    }

    pub fn plan(&self) -> Option<PlanId> {
        let Self::Bid(_, _, conditions, _) = self else { return None };
        conditions.plan.map(|turn| turn.plan)
    }

    pub fn cover_holder(&self) -> Option<Holder> {
        let Self::Bid(_, bid, conditions, _) = self else { return None };
        conditions.cover.map(|cover| (cover.day, bid.bidder))
    }
}

pub enum Answer {
    Bid(Receipt, Snapshot),
    State(Snapshot),
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("this request id was already used for another bid")]
    RequestIdReused,
    #[error("your plan has just moved; nothing was placed")]
    PlanMoved,
    #[error("the seller has just changed this lot; nothing was placed")]
    ListingMoved,
    #[error("there is no such sale")]
    NoSuchSale,
    #[error("the server cannot store anything right now; nothing was changed")]
    Unavailable,
    #[error("the database did not confirm; repeat the request or look it up")]
    OutcomeUnknown,
}

pub struct QueuedTask {
    pub task: Task,
    pub queued_at: Timestamp,
    /// The writer goes on whether or not anybody still listens.
    pub reply: oneshot::Sender<Result<Answer, Failure>>,
}

impl QueuedTask {
    pub fn new(task: Task, queued_at: Timestamp) -> (Self, oneshot::Receiver<Result<Answer, Failure>>) {
        let (reply, answer) = oneshot::channel();
        (Self { task, queued_at, reply }, answer)
    }
}
