//! The auction rules, written again from their description, replaying one sale's ledger.

use super::{Check, Findings};
use crate::cluster::{CLOSE_GRACE_MS, OUTAGE_EXTENSION_MS, OUTAGE_GAP_MS, OUTAGE_MARGIN_MS};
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
    terms: &'h Terms,
    opened: bool,
    outcome: Option<SaleOutcome>,
    price: i64,
    count: i64,
    leader: Option<Leader>,
    bidders: Vec<i64>,
    /// Version 1 first.
    states: Vec<State>,
}

#[derive(Clone, Copy)]
struct Leader {
    client: i64,
    maximum: i64,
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
            terms,
            opened: false,
            outcome: None,
            price: terms.opening_price,
            count: 0,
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
                let hurt = to - from > OUTAGE_GAP_MS && (from..to + OUTAGE_MARGIN_MS).contains(&self.end);
                let due = running && hurt && end == to + OUTAGE_EXTENSION_MS;
                require(Check::LedgerReplays, due, "the outage rule gives no such extension");
                self.end = end;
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
        let state = self.last_state();
        if self.states.last() != Some(&state) {
            self.states.push(State { version: state.version + 1, ..state });
        }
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
        if let Some(reserve) = self.terms.reserve.filter(|reserve| leader.maximum >= *reserve) {
            price = price.max(reserve);
        }
        if outcome != BidOutcome::MaximumChanged || price != self.price {
            self.count += 1;
            self.end = self.end.max(time + self.terms.sliding_window);
        }
        if let Some(former) = former.filter(|former| former.client != leader.client) {
            self.losses.push((OutbidNotice { bidder: former.client, product: self.product, price }, time));
        }
        if !self.bidders.contains(&bid.bidder) {
            self.bidders.push(bid.bidder);
        }
        (self.leader, self.price, self.opened) = (Some(leader), price, true);
        Some(outcome)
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
            bids_count: self.count,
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
            bids_count: self.count,
            leader_id: self.leader(),
        }
    }
}
