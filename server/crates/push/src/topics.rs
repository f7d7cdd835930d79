//! The sales that a shard's sockets follow, and which of them have news to spread.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use encan_engine::SaleState;
use encan_rules::ProductId;
use prometheus_client::metrics::gauge::Gauge;
use rustc_hash::FxHashMap;
use slab::Slab;

use crate::newest::Newest;
use crate::ring::Ring;
use crate::{Presence, Served};

/// A sale's own bidders hear of it before its spectators.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lane {
    Bidders,
    Spectators,
}

impl Lane {
    pub const ALL: [Self; 2] = [Self::Bidders, Self::Spectators];
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct TopicKey(usize);

pub struct Topic {
    pub product: ProductId,
    pub newest: Option<Newest>,
    rings: [Ring; 2],
    in_rota: [bool; 2],
    /// Subscriptions, granted or still being checked, and places in a rota.
    holds: usize,
}

impl Topic {
    pub fn ring(&mut self, lane: Lane) -> &mut Ring {
        &mut self.rings[lane as usize]
    }

    pub fn watchers(&self) -> impl Iterator<Item = usize> {
        self.rings.iter().flat_map(Ring::members).copied()
    }
}

pub struct Topics {
    topics: Slab<Topic>,
    keys: FxHashMap<ProductId, TopicKey>,
    /// For each lane, the topics with visits to make. They take turns, so that a crowded sale does
    /// not delay a quiet one.
    rotas: [VecDeque<TopicKey>; 2],
    count: Gauge,
    presence: Arc<Presence>,
}

impl Topics {
    pub fn new(count: Gauge, presence: Arc<Presence>) -> Self {
        Self { topics: Slab::new(), keys: FxHashMap::default(), rotas: Default::default(), count, presence }
    }

    pub fn find(&self, product: ProductId) -> Option<TopicKey> {
        self.keys.get(&product).copied()
    }

    /// Keeps the sale's updates from now until the matching [`Self::release`].
    pub fn hold(&mut self, product: ProductId) -> TopicKey {
        let key = *self.keys.entry(product).or_insert_with(|| {
            self.count.inc();
            self.presence.enter(Served::Sale(product));
            TopicKey(self.topics.insert(Topic {
                product,
                newest: None,
                rings: Default::default(),
                in_rota: [false; 2],
                holds: 0,
            }))
        });
        self[key].holds += 1;
        key
    }

    pub fn release(&mut self, key: TopicKey) {
        self[key].holds -= 1;
        if self[key].holds == 0 {
            self.count.dec();
            let product = self.topics.remove(key.0).product;
            self.keys.remove(&product);
            self.presence.leave(Served::Sale(product));
        }
    }

    /// Starts spreading a state, unless nobody follows the sale or a newer state is known.
    pub fn offer(&mut self, state: SaleState) {
        let Some(key) = self.find(state.product_id) else { return };
        let topic = &mut self.topics[key.0];
        if topic.newest.as_ref().is_some_and(|newest| newest.state.version >= state.version) {
            return;
        }
        topic.newest = Some(Newest::new(state));
        for lane in Lane::ALL {
            topic.ring(lane).restart();
            if !topic.ring(lane).is_done() && !std::mem::replace(&mut topic.in_rota[lane as usize], true) {
                topic.holds += 1;
                self.rotas[lane as usize].push_back(key);
            }
        }
    }

    /// The topic whose turn it is in this lane.
    pub fn turn(&self, lane: Lane) -> Option<TopicKey> {
        self.rotas[lane as usize].front().copied()
    }

    /// Sends that topic to the back of the rota, or out of it if its ring is done.
    pub fn end_turn(&mut self, lane: Lane) {
        let Some(key) = self.rotas[lane as usize].pop_front() else { return };
        if self[key].ring(lane).is_done() {
            self[key].in_rota[lane as usize] = false;
            self.release(key);
        } else {
            self.rotas[lane as usize].push_back(key);
        }
    }
}

impl Index<TopicKey> for Topics {
    type Output = Topic;

    fn index(&self, key: TopicKey) -> &Topic {
        &self.topics[key.0]
    }
}

impl IndexMut<TopicKey> for Topics {
    fn index_mut(&mut self, key: TopicKey) -> &mut Topic {
        &mut self.topics[key.0]
    }
}
