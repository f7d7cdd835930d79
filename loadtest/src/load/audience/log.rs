//! What an audience saw, and when. It is only written down during the run; the sums come afterwards.

use std::ops::Range;

use super::viewer::{Role, Viewer};
use crate::{
    contract::{ProductId, Version},
    load::{bids::LostLead, clock::Moment, signals::Goal, spread::Spread},
};

/// One viewer's subscription to one sale.
#[derive(Debug)]
pub struct Watch {
    pub role: Role,
    pub sale: usize,
    pub product_id: ProductId,
    /// The highest version seen.
    pub held: Version,
    /// A state has come over the present connection.
    pub live: bool,
}

impl Watch {
    pub fn is_behind(&self, versions: &[Version]) -> bool {
        self.role != Role::SlowReader && !(self.live && self.held >= versions[self.sale])
    }
}

/// A watch moved up to a version.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub watch: u32,
    pub at: Moment,
    pub version: Version,
}

/// Failures of one kind: how many, and the first in words.
#[derive(Default)]
pub struct Failures {
    pub count: usize,
    pub first: Option<String>,
}

impl Failures {
    pub fn note(&mut self, describe: impl FnOnce() -> String) {
        self.count += 1;
        self.first.get_or_insert_with(describe);
    }

    pub fn total<'a>(parts: impl Iterator<Item = &'a Self>) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            count: sum.count + part.count,
            first: sum.first.or_else(|| part.first.clone()),
        })
    }
}

#[derive(Default)]
pub struct Log {
    pub watches: Vec<Watch>,
    /// Each viewer's part of `watches`.
    viewers: Vec<Range<usize>>,
    pub sightings: Vec<Sighting>,
    pub notices: Vec<(LostLead, Moment)>,
    /// When a viewer was made to reconnect, and when it had its states again.
    pub recoveries: Vec<(Moment, Moment)>,
    /// States received, other than those that answer a subscription.
    pub deliveries: u64,
    /// What the sockets read while they watched, TLS included.
    pub received_bytes: u64,
    pub steps_back: Failures,
    pub lost_connections: Failures,
    /// How long the tester itself kept messages waiting.
    pub lag: Spread,
}

impl Log {
    pub fn new(viewers: &[Viewer], sales: &[ProductId]) -> Self {
        let mut log = Self::default();
        for Viewer { role, sales: followed } in viewers {
            let first = log.watches.len();
            let watch = |&sale| Watch { role: *role, sale, product_id: sales[sale], held: 0, live: false };
            log.watches.extend(followed.iter().map(watch));
            log.viewers.push(first..log.watches.len());
        }
        log
    }

    pub fn product_ids(&self, viewer: usize) -> Vec<ProductId> {
        self.watches[self.viewers[viewer].clone()].iter().map(|watch| watch.product_id).collect()
    }

    pub fn see(&mut self, viewer: usize, (product_id, version): (ProductId, Version), at: Moment) {
        let Some(index) =
            self.viewers[viewer].clone().find(|&index| self.watches[index].product_id == product_id)
        else {
            return;
        };
        let watch = &mut self.watches[index];
        self.deliveries += u64::from(watch.live);
        watch.live = true;
        if version < watch.held {
            self.steps_back
                .note(|| format!("sale {product_id} went from version {} to {version}", watch.held));
        } else if version > watch.held {
            watch.held = version;
            let sighting = Sighting { watch: index as u32, at, version };
            // Of the versions that came in one read, the last says it all.
            self.sightings.pop_if(|last| (last.watch, last.at) == (sighting.watch, at));
            self.sightings.push(sighting);
        }
    }

    pub fn is_live(&self, viewer: usize) -> bool {
        self.watches[self.viewers[viewer].clone()].iter().all(|watch| watch.live)
    }

    pub fn disconnect(&mut self, viewer: usize) {
        self.watches[self.viewers[viewer].clone()].iter_mut().for_each(|watch| watch.live = false);
    }

    pub fn has_reached(&self, goal: &Goal) -> bool {
        let is_owed_notices = self.watches.iter().any(|watch| matches!(watch.role, Role::Bidder(_)));
        let has_notices = !is_owed_notices || self.notices.len() >= goal.notices;
        has_notices && !self.watches.iter().any(|watch| watch.is_behind(&goal.versions))
    }
}
