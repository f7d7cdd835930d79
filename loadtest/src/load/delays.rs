//! Turns a recording into delays, each counted from the time at which its bid was planned to leave.

use std::{
    collections::{BTreeMap, HashMap},
    time::Duration,
};

use serde::Serialize;

use super::{
    audience::{Log, Role},
    bids::{Bid, Fate},
    clock::Moment,
    execution::Recording,
    plan::Plan,
    spread::Spread,
};
use crate::contract::Version;

/// How many parts the bidding time is cut into, to show how a delay developed.
pub const SLICES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Delay {
    /// For each bid and each watcher, until the watcher holds that bid's state or a newer one.
    Staleness,
    BidReply,
    OutbidNotice,
    /// Staleness on the bidders' own sockets.
    BiddersPrice,
    /// Staleness on the quiet sale.
    QuietSale,
    /// Staleness in hidden tabs.
    HiddenTabs,
    /// From losing the connection to holding the current states again.
    Reconnection,
}

impl Delay {
    pub fn label(self) -> &'static str {
        match self {
            Self::Staleness => "Watchers' staleness",
            Self::BidReply => "Bid reply",
            Self::OutbidNotice => "Outbid notice",
            Self::BiddersPrice => "Bidders' staleness",
            Self::QuietSale => "Quiet sale's staleness",
            Self::HiddenTabs => "Hidden tabs' staleness",
            Self::Reconnection => "Reconnection",
        }
    }
}

pub struct Delays {
    start: Moment,
    slice: Duration,
    /// Each delay that occurred, by the slice of the run in which it began.
    pub sliced: BTreeMap<Delay, [Spread; SLICES]>,
}

/// A bid as watchers see it.
#[derive(Clone, Copy)]
struct Update {
    version: Version,
    planned: Moment,
}

impl Delays {
    pub fn of(plan: &Plan, recording: &Recording) -> Self {
        let mut delays = Self::new(recording.start, plan.duration);
        for Bid { turn, fate } in recording.bids.all() {
            if let Fate::Accepted { at, .. } | Fate::Refused { at } = *fate {
                delays.record(Delay::BidReply, turn.planned, at);
            }
        }
        // Reversed, so that of a notice that came twice the first arrival stays.
        let told: HashMap<_, _> = recording.front_row.notices.iter().rev().copied().collect();
        for (lost, planned) in recording.bids.lost_leads(plan) {
            if let Some(&at) = told.get(&lost) {
                delays.record(Delay::OutbidNotice, planned, at);
            }
        }
        let updates: Vec<_> = recording.bids.by_sale.iter().map(|bids| updates(bids)).collect();
        for log in recording.logs() {
            delays.record_staleness(log, &updates, recording.end);
            log.recoveries.iter().for_each(|&(left, back)| delays.record(Delay::Reconnection, left, back));
        }
        delays
    }

    fn new(start: Moment, duration: Duration) -> Self {
        Self { start, slice: duration / SLICES as u32, sliced: BTreeMap::new() }
    }

    fn record(&mut self, delay: Delay, from: Moment, to: Moment) {
        let slice = ((from.since(self.start).as_micros() / self.slice.as_micros()) as usize).min(SLICES - 1);
        self.sliced.entry(delay).or_default()[slice].record(to.since(from));
    }

    fn record_staleness(&mut self, log: &Log, updates: &[Vec<Update>], end: Moment) {
        let mut unseen: Vec<&[Update]> = log.watches.iter().map(|watch| &updates[watch.sale][..]).collect();
        let seen =
            log.sightings.iter().map(|sighting| (sighting.watch as usize, sighting.version, sighting.at));
        // What never arrived has taken at least until the end.
        let never_seen = (0..log.watches.len()).map(|watch| (watch, Version::MAX, end));
        for (watch, version, at) in seen.chain(never_seen) {
            let delay = match log.watches[watch].role {
                Role::Spectator => Delay::Staleness,
                Role::HiddenTab => Delay::HiddenTabs,
                Role::Bidder(_) => Delay::BiddersPrice,
                Role::QuietWatcher => Delay::QuietSale,
                Role::SlowReader => continue,
            };
            while let [update, later @ ..] = unseen[watch]
                && update.version <= version
            {
                self.record(delay, update.planned, at);
                unseen[watch] = later;
            }
        }
    }
}

/// A sale's updates, by version.
///
/// A bid that a later one overtook counts until that one is seen. It is the longest-waiting bids that get
/// overtaken when a server stalls, so leaving them out would flatter it.
fn updates(bids: &[Bid]) -> Vec<Update> {
    let mut shown_by = None;
    let backwards = bids.iter().rev().filter_map(|Bid { turn, fate }| {
        if let Fate::Accepted { version, .. } = *fate {
            shown_by = Some(version);
        }
        Some(Update { version: shown_by?, planned: turn.planned })
    });
    let mut updates: Vec<_> = backwards.collect();
    updates.sort_by_key(|update| update.version);
    updates
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::load::{audience::Viewer, schedule::Turn};

    fn at(micros: u64) -> Moment {
        Moment::default() + Duration::from_micros(micros)
    }

    #[test]
    fn skipped_overtaken_and_missing_updates_all_count() {
        let accepted = |version| Fate::Accepted { at: at(0), version, alias: 1 };
        let fates = [accepted(2), accepted(3), Fate::Refused { at: at(0) }, accepted(4), accepted(5)];
        let bid =
            |(round, fate)| Bid { turn: Turn { sale: 0, round, planned: at(100 * round as u64) }, fate };
        let bids: Vec<_> = fates.into_iter().enumerate().map(bid).collect();
        let mut log = Log::new(&[Viewer { role: Role::Spectator, sales: vec![0] }], &[17]);
        for (version, micros) in [(1, 0), (3, 150), (4, 370)] {
            log.see(0, (17, version), at(micros));
        }

        let mut delays = Delays::new(at(0), Duration::from_micros(100) * SLICES as u32);
        delays.record_staleness(&log, &[updates(&bids)], at(1000));

        let slices = &delays.sliced[&Delay::Staleness];
        let waits: Vec<_> = slices[..5].iter().map(|slice| slice.milliseconds_at(100.0)).collect();
        assert_eq!(waits, [0.15, 0.05, 0.17, 0.07, 0.6]);
    }
}
