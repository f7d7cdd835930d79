//! The state of one sale, and how an entry changes it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Alias, AwardMode, Bid, BidOutcome, Cents, ClientId, Entry, Event, Extension, HoldCause, LinkId, Millis,
    PlanId, Terms, Timestamp,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub enum Status {
    Coming,
    InProgress,
    Finished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    NoBids,
    ReserveNotMet,
    Won,
    Withdrawn,
}

/// Its size follows the number of bidders, not of bids, so that trying commands on a copy is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sale {
    pub(crate) terms: Terms,
    pub(crate) published: bool,
    pub(crate) opened: bool,
    pub(crate) outcome: Option<Outcome>,
    /// Whether the seller has accepted the top bid.
    accepted: bool,
    pub(crate) end: Timestamp,
    pub(crate) hold: Option<HoldCause>,
    pub(crate) link: Option<LinkId>,
    /// Since an administrator last extended it.
    pub(crate) outage_extensions: u32,
    pub(crate) price: Cents,
    pub(crate) bids_count: u32,
    pub(crate) leader: Option<Leader>,
    /// In order of first bid, which is the order of their aliases.
    pub(crate) bidders: Vec<Bidder>,
    pub(crate) last_bid_time: Timestamp,
    /// Bids that competed for the lead so far, cancelled ones included.
    contests: u32,
    /// The buying plans that have this sale, by owner. Copies share them.
    pub(crate) plans: Arc<BTreeMap<ClientId, PlanId>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leader {
    pub client: ClientId,
    pub alias: Alias,
    pub maximum: Cents,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bidder {
    pub client: ClientId,
    /// `None` once his bids are cancelled. He keeps his alias.
    pub stake: Option<Stake>,
    /// The plan against which his cancelled bids counted.
    pub cancelled_plan: Option<PlanId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stake {
    pub maximum: Cents,
    /// Breaks ties, lowest first. A leader who changes his maximum keeps his place.
    pub seniority: u32,
    pub counted_bids: u32,
    pub price_before_first_bid: Cents,
    /// The plan against which it counts. Once beaten, such a stake is spent: it never comes back.
    pub plan: Option<PlanId>,
    pub is_by_plan: bool,
    /// It is spent in the same way, since its cover may have gone to another lot.
    pub is_covered: bool,
}

impl Sale {
    /// The draft that a ledger's first entry makes, or `None` if that entry sets no terms.
    pub fn from_first(entry: &Entry) -> Option<Self> {
        match &entry.event {
            Event::TermsSet(terms) => Some(Self::draft(terms.clone())),
            _ => None,
        }
    }

    pub fn draft(terms: Terms) -> Self {
        Self {
            published: false,
            opened: false,
            outcome: None,
            accepted: false,
            end: terms.end,
            hold: None,
            link: None,
            outage_extensions: 0,
            price: terms.opening_price,
            bids_count: 0,
            leader: None,
            bidders: Vec::new(),
            last_bid_time: Timestamp(0),
            contests: 0,
            plans: Arc::default(),
            terms,
        }
    }

    pub fn apply(&mut self, entry: &Entry) {
        match &entry.event {
            Event::TermsSet(terms) => {
                self.terms = terms.clone();
                self.end = terms.end;
                self.price = terms.opening_price;
                self.opened = self.published && terms.start <= entry.time;
            }
            Event::Published => {
                self.published = true;
                self.opened = self.terms.start <= entry.time;
            }
            Event::Corrected | Event::Restored { .. } => {}
            Event::Opened => self.opened = true,
            Event::BidPlaced { bid, outcome, price } => self.apply_bid(bid, *outcome, *price, entry.time),
            Event::BidsCancelled { bidder, leader, price, spent, .. } => {
                self.apply_cancel(*bidder, spent, *leader, *price);
            }
            Event::PlanJoined { bidder, plan } => self.apply_join_plan(*bidder, *plan),
            Event::PlanLeft { bidder } => _ = Arc::make_mut(&mut self.plans).remove(bidder),
            Event::Linked { link } => self.link = *link,
            Event::Extended { end, cause: Extension::Link { .. } } => self.end = *end,
            Event::Extended { end, cause } => {
                let is_outage = matches!(cause, Extension::Outage { .. });
                self.outage_extensions = if is_outage { self.outage_extensions + 1 } else { 0 };
                (self.end, self.hold) = (*end, None);
            }
            Event::Held { cause } => self.hold = Some(*cause),
            Event::HoldLifted { .. } => self.hold = None,
            Event::Closed { outcome } => self.outcome = Some(*outcome),
            Event::Withdrawn { .. } => (self.outcome, self.hold) = (Some(Outcome::Withdrawn), None),
            Event::AcceptedUnderReserve { .. } | Event::TopBidAccepted { .. } => {
                (self.outcome, self.accepted) = (Some(Outcome::Won), true);
            }
        }
    }

    fn apply_bid(&mut self, bid: &Bid, outcome: BidOutcome, price: Cents, time: Timestamp) {
        let counted = self.counts(outcome, price);
        let index = self.index_of(bid.bidder).unwrap_or_else(|| {
            self.bidders.push(Bidder { client: bid.bidder, stake: None, cancelled_plan: None });
            self.bidders.len() - 1
        });
        let plan = self.plan_of(bid.bidder);
        self.bidders[index].cancelled_plan = None;
        let stake = self.bidders[index].stake.get_or_insert(Stake {
            maximum: bid.amount,
            seniority: self.contests,
            counted_bids: 0,
            price_before_first_bid: self.price,
            plan,
            is_by_plan: bid.is_by_plan,
            is_covered: bid.is_covered,
        });
        (stake.maximum, stake.plan, stake.is_by_plan) = (bid.amount, plan, bid.is_by_plan);
        stake.is_covered = bid.is_covered;
        if outcome != BidOutcome::MaximumChanged {
            stake.seniority = self.contests;
            self.contests += 1;
        }
        if outcome != BidOutcome::Outbid {
            self.leader = Some(Leader { client: bid.bidder, alias: alias_at(index), maximum: bid.amount });
        }
        if counted {
            stake.counted_bids += 1;
            self.bids_count += 1;
            self.end = self.end.max(time + self.terms.sliding_window);
        }
        self.price = price;
        self.opened = true;
        self.last_bid_time = time;
    }

    /// Whether an accepted bid shows in public. A new maximum does only if it lifts the price.
    pub(crate) fn counts(&self, outcome: BidOutcome, new_price: Cents) -> bool {
        outcome != BidOutcome::MaximumChanged || new_price != self.price
    }

    pub(crate) fn index_of(&self, client: ClientId) -> Option<usize> {
        self.bidders.iter().position(|bidder| bidder.client == client)
    }

    pub(crate) fn stake_of(&self, client: ClientId) -> Option<Stake> {
        self.bidders[self.index_of(client)?].stake
    }

    /// The bidders whose bids stand.
    pub(crate) fn stakes(&self) -> impl Iterator<Item = (ClientId, Stake)> {
        self.bidders.iter().filter_map(|bidder| Some((bidder.client, bidder.stake?)))
    }

    pub(crate) fn next_alias(&self) -> Alias {
        alias_at(self.bidders.len())
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    pub fn is_published(&self) -> bool {
        self.published
    }

    pub fn status(&self) -> Status {
        match (self.outcome, self.opened) {
            (Some(_), _) => Status::Finished,
            (None, true) => Status::InProgress,
            (None, false) => Status::Coming,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the top bid has won, with no decision of the seller left to wait for.
    pub fn is_sold(&self) -> bool {
        self.outcome == Some(Outcome::Won)
            && (self.accepted || self.terms.conditions.award == AwardMode::Automatic)
    }

    pub fn end(&self) -> Timestamp {
        self.end
    }

    pub fn hold(&self) -> Option<HoldCause> {
        self.hold
    }

    pub fn price(&self) -> Cents {
        self.price
    }

    pub fn min_bid(&self) -> Cents {
        match self.leader {
            Some(_) => self.terms.ladder.next_after(self.price),
            None => self.price,
        }
    }

    pub fn bids_count(&self) -> u32 {
        self.bids_count
    }

    pub fn leader(&self) -> Option<ClientId> {
        self.leader.map(|leader| leader.client)
    }

    pub fn leader_alias(&self) -> Option<Alias> {
        self.leader.map(|leader| leader.alias)
    }

    pub fn is_sliding(&self) -> bool {
        self.terms.sliding_window > Millis::ZERO
    }

    /// `None` when there is no reserve.
    pub fn reserve_met(&self) -> Option<bool> {
        self.terms.reserve.map(|reserve| self.leader.is_some() && self.price >= reserve)
    }

    /// Everyone who has bid, in order of first bid, even if his bids were cancelled since.
    pub fn bidders(&self) -> impl Iterator<Item = ClientId> {
        self.bidders.iter().map(|bidder| bidder.client)
    }

    /// From the first bid on, the terms are frozen.
    pub fn has_bidders(&self) -> bool {
        !self.bidders.is_empty()
    }

    pub fn alias_of(&self, client: ClientId) -> Option<Alias> {
        self.index_of(client).map(alias_at)
    }

    /// A bidder's last accepted amount, which is for his eyes only.
    pub fn maximum_of(&self, client: ClientId) -> Option<Cents> {
        Some(self.stake_of(client)?.maximum)
    }

    /// The beaten bidders, best first, each with the last amount that he offered. Those whose plans have moved on are left out.
    pub fn runners_up(&self) -> Vec<(ClientId, Cents)> {
        let may_be_offered = |(client, stake): &(ClientId, Stake)| {
            Some(*client) != self.leader() && !stake.is_by_plan && self.plan_of(*client).is_none()
        };
        let mut beaten: Vec<_> = self.stakes().filter(may_be_offered).collect();
        beaten.sort_by_key(|(_, stake)| (Reverse(stake.maximum), stake.seniority));
        beaten.into_iter().map(|(client, stake)| (client, stake.maximum)).collect()
    }

    /// How many of the sale's counted bids are his.
    pub fn bids_count_of(&self, client: ClientId) -> u32 {
        self.stake_of(client).map_or(0, |stake| stake.counted_bids)
    }

    /// When the sale next opens or ends. `None` for a draft and for a finished sale.
    pub fn due_at(&self) -> Option<Timestamp> {
        match self.status() {
            _ if !self.published => None,
            Status::Coming => Some(self.terms.start),
            Status::InProgress => Some(self.end),
            Status::Finished => None,
        }
    }
}

fn alias_at(index: usize) -> Alias {
    Alias(index as u32 + 1)
}
