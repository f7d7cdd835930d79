//! Sends the bids on schedule over a pool of keep-alive connections, and notes each one's fate.

use std::{collections::VecDeque, io, time::Duration};

use anyhow::{Context, Result, anyhow};
use mio::{Events, Poll, Token, event::Event};

use super::{
    bids::{Bid, Bids, Fate},
    clock::Moment,
    plan::{self, Plan, Rate},
    schedule::{Schedule, Turn},
    setup::Setup,
    signals::Signals,
    spread::Spread,
};
use crate::{
    contract::{self, BidKind, NewBid, Receipt},
    net::{
        self, Inbox, Link,
        http::{self, Request, Response},
    },
    system::files,
};

const LONGEST_WAIT: Duration = Duration::from_millis(50);

#[derive(Default)]
struct Line {
    link: Option<Link>,
    /// The bid whose reply is awaited, or whose signed receipt is.
    turn: Option<Turn>,
    awaits_receipt: bool,
}

pub struct Bidding<'a> {
    plan: &'a Plan,
    setup: &'a Setup<'a>,
    signals: &'a Signals,
    start: Moment,
    poll: Poll,
    lines: Vec<Line>,
    /// Lines without a bid, and since when.
    free: VecDeque<(usize, Moment)>,
    bids: Bids,
}

impl<'a> Bidding<'a> {
    pub fn connect(
        plan: &'a Plan,
        setup: &'a Setup<'a>,
        signals: &'a Signals,
        start: Moment,
    ) -> Result<Self> {
        let poll = Poll::new()?;
        let lines = (0..plan.connections)
            .map(|line| {
                Ok(Line {
                    link: Some(setup.endpoint.connect(poll.registry(), Token(line))?),
                    ..Line::default()
                })
            })
            .collect::<io::Result<_>>()
            .map_err(|error| anyhow!(files::explain(&error)))
            .context("cannot connect the bidders")?;
        let free = (0..plan.connections).map(|line| (line, start)).collect();
        let bids = Bids { by_sale: vec![Vec::new(); plan.all_sales()], lag: Spread::default(), receipts: 0 };
        Ok(Self { plan, setup, signals, start, poll, lines, free, bids })
    }

    pub fn run(mut self) -> Result<Bids> {
        let clock = self.signals.clock;
        let deadline = self.start + self.plan.duration + self.plan.patience;
        let mut schedule = Schedule::new(self.plan, self.start);
        let mut events = Events::with_capacity(self.lines.len());
        let mut inbox = Inbox::default();
        while !self.signals.is_stopped() && clock.now() < deadline {
            let wait = match self.send_due(&mut schedule) {
                None if self.free.len() == self.lines.len() => break,
                Some(next) if !self.free.is_empty() => next.since(clock.now()).min(LONGEST_WAIT),
                _ => LONGEST_WAIT,
            };
            net::wait_precisely(&mut self.poll, &mut events, wait)?;
            for event in &events {
                self.read(event, &mut inbox);
            }
        }
        // What never found a free connection counts against the server like what it never answered.
        while let Some(turn) = schedule.peek(deadline) {
            schedule.take(turn);
            self.bids.by_sale[turn.sale].push(Bid { turn, fate: Fate::Unanswered });
        }
        Ok(self.bids)
    }

    /// Returns when the next bid is due.
    fn send_due(&mut self, schedule: &mut Schedule) -> Option<Moment> {
        loop {
            let now = self.signals.clock.now();
            let turn = schedule.peek(now)?;
            let Some((line, free_since)) = self.free.pop_front_if(|_| turn.planned <= now) else {
                return Some(turn.planned);
            };
            schedule.take(turn);
            let could_have_left = match self.plan.rate {
                Rate::PerSecond(_) => free_since.max(turn.planned),
                Rate::Max => free_since,
            };
            self.bids.lag.record(now.since(could_have_left));
            self.bids.by_sale[turn.sale].push(Bid { turn, fate: Fate::Unanswered });
            self.lines[line].turn = Some(turn);
            if let Err(error) = self.send(line, turn) {
                self.hang_up(line, &error);
            }
        }
    }

    fn send(&mut self, line: usize, Turn { sale, round, .. }: Turn) -> io::Result<()> {
        let (endpoint, bid) = (self.setup.endpoint, new_bid(round));
        let bids = format!("/api/sales/{}/bids", self.setup.sales[sale]);
        let (path, body) = match self.lines[line].awaits_receipt {
            true => (format!("{bids}/{}/receipt", bid.request_id), None),
            false => (bids, Some(serde_json::to_string(&bid)?)),
        };
        let link = match &mut self.lines[line].link {
            Some(link) => link,
            closed => closed.insert(endpoint.connect(self.poll.registry(), Token(line))?),
        };
        let account = self.setup.bidders.get(self.plan.bidder(sale, round));
        let token = account.map(|account| account.token.as_str());
        Request { path: &path, token, body: body.as_deref() }.send(link, endpoint.authority())
    }

    fn read(&mut self, event: &Event, inbox: &mut Inbox) {
        let Token(line) = event.token();
        let Some(link) = &mut self.lines[line].link else { return };
        match http::receive(link, event, inbox) {
            Ok(None) => {}
            Ok(Some(response)) => {
                if response.last {
                    self.lines[line].link = None;
                }
                if !self.lines[line].awaits_receipt {
                    self.conclude(line, fate(&response, self.signals.clock.now()));
                } else if response.status == 200 {
                    self.bids.receipts += 1;
                    self.release(line);
                } else {
                    self.conclude(
                        line,
                        Fate::Failed(format!("its receipt was answered {}", response.status)),
                    );
                }
            }
            Err(error) => self.hang_up(line, &error),
        }
    }

    fn hang_up(&mut self, line: usize, error: &io::Error) {
        self.lines[line].link = None;
        self.conclude(line, Fate::Failed(files::explain(error)));
    }

    fn conclude(&mut self, line: usize, fate: Fate) {
        let Some(turn) = self.lines[line].turn else { return };
        self.lines[line].awaits_receipt = self.plan.receipts && matches!(fate, Fate::Accepted { .. });
        self.bids.by_sale[turn.sale][turn.round - self.plan.history].fate = fate;
        if !self.lines[line].awaits_receipt {
            self.release(line);
        } else if let Err(error) = self.send(line, turn) {
            self.hang_up(line, &error);
        }
    }

    fn release(&mut self, line: usize) {
        (self.lines[line].turn, self.lines[line].awaits_receipt) = (None, false);
        self.free.push_back((line, self.signals.clock.now()));
    }
}

pub fn new_bid(round: usize) -> NewBid {
    NewBid { amount: plan::amount(round), kind: BidKind::Fixed, request_id: round.to_string() }
}

fn fate(response: &Response, at: Moment) -> Fate {
    match contract::open::<Receipt>(response) {
        Ok(Ok(receipt)) => Fate::Accepted { at, version: receipt.state.version, alias: receipt.bidder_alias },
        Ok(Err(refusal)) if refusal.is_by_the_rules() => Fate::Refused { at },
        Ok(Err(refusal)) if refusal.status == 429 => {
            Fate::Failed("rate limited: start the server with ENCAN_LIMITS__RATE_LIMITS=false".to_owned())
        }
        Ok(Err(refusal)) => Fate::Failed(refusal.to_string()),
        Err(error) => Fate::Failed(error.to_string()),
    }
}
