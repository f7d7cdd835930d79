//! The auction rules, written again from their description, replaying one sale's ledger.

use super::plans::Holding;
use super::{Check, Findings};
use crate::cluster::{CLOSE_GRACE_MS, OUTAGE_EXTENSION_MS, OUTAGE_MARGIN_MS};
use crate::history::{OutbidNotice, State, Status};
use crate::ledger::{Bid, BidKind, BidOutcome, Cause, Entry, Event, SaleOutcome, StoredSale, Summary, Terms};

pub struct Model<'h> {
    pub product: i64,
    pub published: bool,
    pub end: i64,
    pub closed_at: Option<i64>,
    pub bids: Vec<Placed<'h>>,
    /// Each loss of the lead, with its time.
    pub losses: Vec<(OutbidNotice, i64)>,
    /// The sale after each entry but the first.
    pub moments: Vec<Moment>,
    /// The start and the end of each outage that extended it.
    pub outages: Vec<(i64, i64)>,
    /// Those of its cancellations and of its withdrawal.
    pub reasons: Vec<&'h str>,
    pub terms: &'h Terms,
    /// What the sale counts for in each plan that has it, after each entry.
    pub holdings: Vec<Holding>,
    /// Each owner with his plan.
    plans: Vec<(i64, i64)>,
    opened: bool,
    pub outcome: Option<SaleOutcome>,
    pub price: i64,
    /// Of the bidders whose bids stand. The one who last competed for the lead comes last.
    stakes: Vec<Stake>,
    leader: Option<Leader>,
    bidders: Vec<i64>,
    /// Version 1 first.
    states: Vec<State>,
}

#[derive(Clone, Copy)]
pub struct Leader {
    pub client: i64,
    pub maximum: i64,
}

#[derive(Clone, Copy)]
struct Stake {
    bidder: Leader,
    counted_bids: i64,
    price_before_first_bid: i64,
    is_planned: bool,
}

#[derive(Clone, Copy)]
pub struct Moment {
    pub time: i64,
    pub state: State,
    pub leader: Option<Leader>,
}

pub struct Placed<'h> {
    pub bid: &'h Bid,
    pub time: i64,
    /// `None` if the rules refuse it.
    pub outcome: Option<BidOutcome>,
    pub alias: Option<usize>,
    pub version: i64,
}

impl<'h> Model<'h> {
    pub fn replay(sale: &'h StoredSale, findings: &mut Findings) -> Option<Self> {
        let product = sale.product;
        let Some((Entry { event: Event::TermsSet(terms), .. }, rest)) = sale.entries.split_first() else {
            findings.fail(Check::LedgerReplays, format!("sale {product} does not start with its terms"));
            return None;
        };
        let mut model = Self {
            product,
            published: false,
            end: terms.end,
            closed_at: None,
            bids: Vec::new(),
            losses: Vec::new(),
            moments: Vec::new(),
            outages: Vec::new(),
            reasons: Vec::new(),
            terms,
            holdings: Vec::new(),
            plans: Vec::new(),
            opened: false,
            outcome: None,
            price: terms.opening_price,
            stakes: Vec::new(),
            leader: None,
            bidders: Vec::new(),
            states: Vec::new(),
        };
        model.states.push(model.public(1));
        for (position, entry) in (2..).zip(rest) {
            let mut require = |check, holds, rule: &str| {
                findings.expect(check, holds, || format!("sale {product}: {rule}: {entry:?}"));
            };
            require(Check::LedgerReplays, entry.position == position, "the ledger has a gap");
            model.apply(entry, &mut require);
        }
        let (summary, stored) = (model.summary(sale.entries.len() as i64), &sale.summary);
        findings.expect(Check::LedgerReplays, summary == *stored, || {
            format!("sale {product} replays to {summary:?}, but is stored as {stored:?}")
        });
        Some(model)
    }

    pub fn state_at(&self, version: i64) -> Option<&State> {
        self.states.get(usize::try_from(version - 1).ok()?)
    }

    pub fn last_state(&self) -> State {
        self.public(self.states.len() as i64)
    }

    pub fn leader(&self) -> Option<i64> {
        self.leader.map(|leader| leader.client)
    }

    pub fn has_stake(&self, client: i64) -> bool {
        self.stakes.iter().any(|stake| stake.bidder.client == client)
    }

    fn apply(&mut self, entry: &'h Entry, require: &mut impl FnMut(Check, bool, &str)) {
        let (time, running) = (entry.time, self.published && self.outcome.is_none());
        let mut placed = None;
        match &entry.event {
            Event::TermsSet(_) => require(Check::LedgerReplays, false, "nobody changed the terms"),
            Event::Published => {
                require(Check::LedgerReplays, !self.published, "published twice");
                (self.published, self.opened) = (true, self.terms.start <= time);
            }
            Event::Opened => {
                require(
                    Check::LedgerReplays,
                    running && !self.opened && self.terms.start <= time,
                    "not due to open",
                );
                self.opened = true;
            }
            Event::BidPlaced { bid, outcome, price } => {
                require(Check::NoBidAfterClose, running && time < self.end, "a bid after the end");
                let earliest = self.bids.last().map_or(self.terms.start, |last| last.time);
                require(Check::LedgerReplays, earliest <= time, "a bid before the start or the last bid");
                let decided = self.place(bid, time);
                require(
                    Check::LedgerReplays,
                    (decided, self.price) == (Some(*outcome), *price),
                    "the rules decide otherwise",
                );
                placed = Some((bid, decided));
            }
            &Event::Extended { end, cause: Cause::Outage { from, to } } => {
                let hurt = (from..to + OUTAGE_MARGIN_MS).contains(&self.end);
                let due = running && hurt && end == to + OUTAGE_EXTENSION_MS;
                require(Check::LedgerReplays, due, "the outage rule gives no such extension");
                self.end = end;
                self.outages.push((from, to));
            }
            Event::BidsCancelled { bidder, reason, leader, price, spent } => {
                let is_as_ruled = self.cancel(*bidder).as_ref() == Some(spent)
                    && (self.leader(), self.price) == (*leader, *price);
                require(Check::LedgerReplays, running && is_as_ruled, "the rules cancel otherwise");
                self.reasons.push(reason);
            }
            &Event::PlanJoined { bidder, plan } => {
                self.plans.push((bidder, plan));
                self.stakes.iter_mut().for_each(|stake| stake.is_planned |= stake.bidder.client == bidder);
            }
            Event::PlanLeft { bidder } => self.plans.retain(|(owner, _)| owner != bidder),
            Event::Withdrawn { reason } => {
                require(Check::OneClose, running, "withdrawn after its close");
                (self.outcome, self.closed_at) = (Some(SaleOutcome::Withdrawn), Some(time));
                self.reasons.push(reason);
            }
            Event::Closed { outcome } => {
                require(Check::OneClose, running, "closed twice");
                require(Check::OneClose, time >= self.end + CLOSE_GRACE_MS, "closed early");
                self.outcome = Some(match (self.leader, self.reserve_met()) {
                    (None, _) => SaleOutcome::NoBids,
                    (_, Some(false)) => SaleOutcome::ReserveNotMet,
                    _ => SaleOutcome::Won,
                });
                self.closed_at = Some(time);
                require(Check::LedgerReplays, self.outcome == Some(*outcome), "the rules close it otherwise");
            }
        }
        for &(owner, plan) in &self.plans {
            let lead = self
                .leader
                .filter(|leader| leader.client == owner && self.outcome != Some(SaleOutcome::Withdrawn));
            let amount = lead
                .map(|lead| if self.outcome == Some(SaleOutcome::Won) { self.price } else { lead.maximum });
            self.holdings.push(Holding {
                committed_at: entry.committed_at,
                plan,
                product: self.product,
                amount,
            });
        }
        let state = self.last_state();
        if self.states.last() != Some(&state) {
            self.states.push(State { version: state.version + 1, ..state });
        }
        self.moments.push(Moment { time, state: self.last_state(), leader: self.leader });
        if let Some((bid, outcome)) = placed {
            let (alias, version) = (self.alias(bid.bidder), self.states.len() as i64);
            self.bids.push(Placed { bid, time, outcome, alias, version });
        }
    }

    fn place(&mut self, bid: &Bid, time: i64) -> Option<BidOutcome> {
        let (amount, fixed, former) = (bid.amount, bid.kind == BidKind::Fixed, self.leader);
        let challenger = Leader { client: bid.bidder, maximum: amount };
        let (outcome, leader, mut price) =
            match former {
                Some(leader) if leader.client == bid.bidder => (!fixed && amount >= self.price)
                    .then_some((BidOutcome::MaximumChanged, challenger, self.price))?,
                _ if amount < self.min_bid() => return None,
                Some(leader) if amount <= leader.maximum => {
                    (BidOutcome::Outbid, leader, leader.maximum.min(amount + self.step(amount)))
                }
                _ if fixed => (BidOutcome::Leading, challenger, amount),
                Some(Leader { maximum, .. }) => {
                    (BidOutcome::Leading, challenger, amount.min(maximum + self.step(maximum)))
                }
                None => (BidOutcome::Leading, challenger, self.terms.opening_price),
            };
        price = self.with_reserve(price, leader);
        let counts = outcome != BidOutcome::MaximumChanged || price != self.price;
        if counts {
            self.end = self.end.max(time + self.terms.sliding_window);
        }
        let place = self.stakes.iter().position(|stake| stake.bidder.client == bid.bidder);
        let is_planned = self.plans.iter().any(|(owner, _)| *owner == bid.bidder);
        let first =
            Stake { bidder: challenger, counted_bids: 0, price_before_first_bid: self.price, is_planned };
        let former_stake = place.map_or(first, |place| self.stakes.remove(place));
        let stake = Stake {
            bidder: challenger,
            counted_bids: former_stake.counted_bids + i64::from(counts),
            is_planned,
            ..former_stake
        };
        self.stakes.insert(
            place.filter(|_| outcome == BidOutcome::MaximumChanged).unwrap_or(self.stakes.len()),
            stake,
        );
        if let Some(former) = former.filter(|former| former.client != leader.client) {
            self.losses.push((OutbidNotice { bidder: former.client, product: self.product, price }, time));
        }
        if !self.bidders.contains(&bid.bidder) {
            self.bidders.push(bid.bidder);
        }
        (self.leader, self.price, self.opened) = (Some(leader), price, true);
        Some(outcome)
    }

    /// Gives the bidders whose spent bids go with his, or `None` if he had no bids to cancel.
    fn cancel(&mut self, bidder: i64) -> Option<Vec<i64>> {
        let place = self.stakes.iter().position(|stake| stake.bidder.client == bidder)?;
        let (mut floor, mut spent) = (self.stakes.remove(place).price_before_first_bid, Vec::new());
        let mut ranking = self.stakes.clone();
        ranking.sort_by_key(|stake| -stake.bidder.maximum);
        while ranking.first().is_some_and(|best| best.is_planned && Some(best.bidder.client) != self.leader())
        {
            let gone = ranking.remove(0);
            floor = floor.min(gone.price_before_first_bid);
            spent.push(gone.bidder.client);
        }
        self.stakes.retain(|stake| !spent.contains(&stake.bidder.client));
        let ranking: Vec<_> = ranking.iter().map(|stake| stake.bidder).collect();
        let contested = ranking
            .get(1)
            .map_or(self.terms.opening_price, |second| second.maximum + self.step(second.maximum));
        self.leader = ranking.first().copied();
        self.price = match self.leader {
            Some(leader) => self.with_reserve(contested.max(floor).min(leader.maximum), leader),
            None => self.terms.opening_price,
        };
        Some(spent)
    }

    fn with_reserve(&self, price: i64, leader: Leader) -> i64 {
        self.terms
            .reserve
            .filter(|reserve| leader.maximum >= *reserve)
            .map_or(price, |reserve| price.max(reserve))
    }

    fn count(&self) -> i64 {
        self.stakes.iter().map(|stake| stake.counted_bids).sum()
    }

    fn step(&self, price: i64) -> i64 {
        self.terms.ladder.iter().rfind(|rung| rung.from <= price).map_or(0, |rung| rung.step)
    }

    fn min_bid(&self) -> i64 {
        self.price + self.leader.map_or(0, |_| self.step(self.price))
    }

    fn reserve_met(&self) -> Option<bool> {
        self.terms.reserve.map(|reserve| self.leader.is_some() && self.price >= reserve)
    }

    fn alias(&self, client: i64) -> Option<usize> {
        self.bidders.iter().position(|bidder| *bidder == client).map(|index| index + 1)
    }

    fn public(&self, version: i64) -> State {
        State {
            product: self.product,
            version,
            status: match (self.outcome, self.opened) {
                (Some(_), _) => Status::Finished,
                (None, true) => Status::InProgress,
                (None, false) => Status::Coming,
            },
            outcome: self.outcome,
            end: self.end,
            price: self.price,
            min_bid: self.min_bid(),
            step: self.step(self.price),
            bids_count: self.count(),
            leader_alias: self.leader().and_then(|client| self.alias(client)),
            reserve_met: self.reserve_met(),
        }
    }

    fn summary(&self, position: i64) -> Summary {
        Summary {
            position,
            version: self.states.len() as i64,
            outcome: self.outcome,
            end_at: self.end,
            price: self.price,
            bids_count: self.count(),
            leader_id: self.leader(),
        }
    }
}
