//! What can be asked of a sale, and why it may say no.

use crate::{
    Alias, Bid, Cents, ClientId, Entry, Event, Extension, InvalidTerms, LinkId, Millis, Outage, PlanId,
    ProductId, Reason, Sale, Terms, Timestamp,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Publish,
    ChangeTerms(Terms),
    /// Notes that the seller edited the listing, which the rules know nothing else about.
    NoteCorrection,
    Open,
    Bid(Bid),
    CancelBids {
        alias: Alias,
        by: ClientId,
        reason: Reason,
    },
    JoinPlan {
        bidder: ClientId,
        plan: PlanId,
    },
    LeavePlan {
        bidder: ClientId,
    },
    Link(Option<LinkId>),
    /// A late bid has moved the end of a linked sale.
    FollowLink {
        sale: ProductId,
        end: Timestamp,
    },
    /// It also reopens a sale that is held.
    Extend {
        span: Millis,
        by: ClientId,
        reason: Reason,
    },
    MakeUpFor(Outage),
    LiftHold {
        by: ClientId,
        reason: String,
    },
    /// `grace` leaves time for bids that were queued before the end to arrive first.
    Close {
        grace: Millis,
    },
    Withdraw {
        by: ClientId,
        reason: String,
    },
    /// For a top bid that is under the reserve, or subject to the seller's decision.
    AcceptTopBid {
        by: ClientId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the bid must be at least {minimum} euros")]
    BidTooLow { minimum: Cents },
    #[error("you already lead this sale")]
    AlreadyLeading,
    #[error("the sale has not started")]
    NotStarted,
    #[error("the sale has ended")]
    Ended,
    #[error("the sale is suspended until an administrator decides")]
    Held,
    #[error("the bid reached the server after its notAfter; it was not placed")]
    BidExpired,
    #[error("your maximum is {maximum} euros, which is not the one expected")]
    StaleMaximum { maximum: Cents },
    #[error("the bid came in time but reached the sale after its close; it was not placed")]
    OvertakenByClose,
    #[error("this lot is in one of your plans")]
    InPlan(PlanId),
    #[error("your deposit covers {lots} lots of this sale day, and you lead or have won as many")]
    CoverUsedUp { lots: u32 },
    #[error("the terms cannot change after the first bid")]
    TermsFrozen,
    #[error(transparent)]
    InvalidTerms(#[from] InvalidTerms),
    #[error("no bidder with this number has a bid in the sale")]
    NoSuchBidder,
    #[error("this sale has no top bid that waits for the seller")]
    NothingToAccept,
    #[error("the sale needs no such change now")]
    NothingToDo,
}

impl Sale {
    /// Decides a command that joined the queue at `queued_at`.
    pub fn decide(&self, command: &Command, queued_at: Timestamp) -> Result<Entry, Refusal> {
        // Time never runs backwards within a sale, whichever clock or queue a command came by.
        let time = queued_at.max(self.last_bid_time);
        let event = match command {
            Command::Publish => self.decide_publish(time),
            Command::ChangeTerms(terms) => self.decide_change_terms(terms, time),
            Command::NoteCorrection => self.check_unfinished().map(|()| Event::Corrected),
            Command::Open => self.decide_open(time),
            Command::Bid(bid) => self.decide_bid(bid, time),
            Command::CancelBids { alias, by, reason } => self.decide_cancel(*alias, *by, reason),
            Command::JoinPlan { bidder, plan } => self.decide_join_plan(*bidder, *plan),
            Command::LeavePlan { bidder } => self.decide_leave_plan(*bidder),
            Command::Link(link) => self.decide_link(*link),
            Command::FollowLink { sale, end } => self.decide_follow_link(*sale, *end, time),
            Command::Extend { span, by, reason } => self.decide_extend(*span, *by, reason, time),
            Command::LiftHold { by, reason } => self.decide_lift_hold(*by, reason),
            Command::MakeUpFor(outage) => self.decide_outage(outage),
            Command::Close { grace } => self.decide_close(*grace, time),
            Command::Withdraw { by, reason } => self.decide_withdraw(*by, reason),
            Command::AcceptTopBid { by } => self.decide_accept(*by),
        }?;
        Ok(Entry { time, event })
    }

    /// Whether deciding again the command behind `entry` gives that same entry.
    pub fn would_decide(&self, entry: &Entry) -> bool {
        let command = match entry.event.clone() {
            Event::TermsSet(terms) => Command::ChangeTerms(terms),
            Event::Published => Command::Publish,
            Event::Corrected => Command::NoteCorrection,
            Event::Opened => Command::Open,
            Event::BidPlaced { bid, .. } => Command::Bid(bid),
            Event::BidsCancelled { bidder, by, reason, .. } => match self.alias_of(bidder) {
                Some(alias) => Command::CancelBids { alias, by, reason },
                None => return false,
            },
            Event::PlanJoined { bidder, plan } => Command::JoinPlan { bidder, plan },
            Event::PlanLeft { bidder } => Command::LeavePlan { bidder },
            Event::Extended { end, cause: Extension::Administrator { by, reason } } => {
                Command::Extend { span: end - self.extended_from(entry.time), by, reason }
            }
            Event::Linked { link } => Command::Link(link),
            Event::Extended { end, cause: Extension::Link { sale } } => Command::FollowLink { sale, end },
            // The margin, the limit and the grace are settings, which the ledger does not record.
            Event::Extended { end, cause: Extension::Outage { from, to } } => Command::MakeUpFor(Outage {
                from,
                to,
                margin: end - to,
                extension: end - to,
                max_extensions: u32::MAX,
            }),
            Event::Held { .. } => return self.check_running().is_ok(),
            Event::HoldLifted { by, reason } => Command::LiftHold { by, reason },
            Event::Closed { .. } => Command::Close { grace: Millis::ZERO },
            Event::Withdrawn { by, reason } => Command::Withdraw { by, reason },
            Event::AcceptedUnderReserve { by } | Event::TopBidAccepted { by } => Command::AcceptTopBid { by },
            // No command lies behind it, and it may befall a sale in any state.
            Event::Restored { .. } => return true,
        };
        self.decide(&command, entry.time).as_ref() == Ok(entry)
    }
}
