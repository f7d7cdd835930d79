//! What happened in a history, in numbers that add up over seeds.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use crate::faults::FaultKind;
use crate::history::{Answer, Fate, History};
use crate::ledger::Event;

#[derive(Default, Serialize)]
pub struct Figures {
    pub bids: Bids,
    /// Of every attempt, repeats included.
    pub errors: BTreeMap<String, usize>,
    pub faults: BTreeMap<FaultKind, Faults>,
    pub sales: Sales,
}

#[derive(Default, Serialize)]
pub struct Bids {
    pub accepted: usize,
    pub refused: usize,
    pub unknown: usize,
    pub unknown_but_placed: usize,
    pub accepted_on_a_repeat: usize,
}

#[derive(Default, Serialize)]
pub struct Faults {
    pub count: usize,
    pub overlapping: usize,
    pub worst_recovery_ms: i64,
}

#[derive(Default, Serialize)]
pub struct Sales {
    pub created: usize,
    pub closed: usize,
    pub closed_during_a_fault: usize,
    pub outage_extensions: usize,
}

impl Figures {
    pub fn of(history: &History) -> Self {
        let (mut figures, mut placed) = (Self::default(), HashSet::new());
        let Self { bids, errors, faults, sales } = &mut figures;
        for sale in &history.stored {
            sales.created += 1;
            for entry in &sale.entries {
                match &entry.event {
                    Event::BidPlaced { bid, .. } => placed.extend([(bid.bidder, &bid.request_id)]),
                    Event::Extended { .. } => sales.outage_extensions += 1,
                    Event::Closed { .. } => {
                        let during = history
                            .faults()
                            .any(|fault| (fault.started_at..fault.ended_at).contains(&entry.time));
                        sales.closed += 1;
                        sales.closed_during_a_fault += usize::from(during);
                    }
                    _ => {}
                }
            }
        }
        for request in &history.requests {
            match request.fate() {
                Fate::Accepted => {
                    bids.accepted += 1;
                    bids.accepted_on_a_repeat +=
                        usize::from(matches!(request.attempts[0].answer, Answer::Unknown(_)));
                }
                Fate::Refused => bids.refused += 1,
                Fate::Unknown => {
                    bids.unknown += 1;
                    bids.unknown_but_placed +=
                        usize::from(placed.contains(&(request.bid.bidder, &request.bid.request_id)));
                }
            }
            for attempt in &request.attempts {
                if let Answer::Refused(code) | Answer::Unknown(code) = &attempt.answer {
                    *errors.entry(code.clone()).or_default() += 1;
                }
            }
        }
        for episode in &history.episodes {
            let worst_recovery_ms = episode.recovered_at.unwrap_or(history.ended_at) - episode.ended_at;
            let one =
                Faults { count: 1, overlapping: usize::from(episode.faults.len() > 1), worst_recovery_ms };
            episode.faults.iter().for_each(|fault| faults.entry(fault.kind).or_default().add(&one));
        }
        figures
    }

    pub fn add(&mut self, Self { bids, errors, faults, sales }: &Self) {
        self.bids.accepted += bids.accepted;
        self.bids.refused += bids.refused;
        self.bids.unknown += bids.unknown;
        self.bids.unknown_but_placed += bids.unknown_but_placed;
        self.bids.accepted_on_a_repeat += bids.accepted_on_a_repeat;
        errors.iter().for_each(|(code, count)| *self.errors.entry(code.clone()).or_default() += count);
        faults.iter().for_each(|(kind, faults)| self.faults.entry(*kind).or_default().add(faults));
        self.sales.created += sales.created;
        self.sales.closed += sales.closed;
        self.sales.closed_during_a_fault += sales.closed_during_a_fault;
        self.sales.outage_extensions += sales.outage_extensions;
    }

    pub fn all_faults(&self) -> Faults {
        let mut all = Faults::default();
        self.faults.values().for_each(|faults| all.add(faults));
        all
    }
}

impl Faults {
    fn add(&mut self, other: &Self) {
        self.count += other.count;
        self.overlapping += other.overlapping;
        self.worst_recovery_ms = self.worst_recovery_ms.max(other.worst_recovery_ms);
    }
}
