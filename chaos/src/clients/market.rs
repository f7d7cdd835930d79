//! What the clients share: the sales on offer, and the record of what each saw.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Api, Fixture};
use crate::history::{Answer, Attempt, Fate, History, PROXY, Request, State};

pub struct Market {
    pub api: Api,
    pub seller_token: String,
    mass_close: usize,
    history: Mutex<History>,
    offers: Mutex<BTreeMap<i64, Offer>>,
    recovery: Mutex<Recovery>,
    accepted: AtomicUsize,
    closed: AtomicBool,
}

#[derive(Clone, Copy)]
pub struct Offer {
    pub product: i64,
    pub created_at: i64,
    /// Bidders then leave it alone until its end, or a sliding sale would never reach it.
    pub wanted_until: i64,
    /// The newest that any client has seen.
    pub state: Option<State>,
    /// Among the bids sent, answered or not.
    pub highest_amount: i64,
}

#[derive(Default)]
struct Recovery {
    from: i64,
    first_accepted: [Option<i64>; PROXY + 1],
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Market {
    pub fn new(api: Api, fixture: &Fixture, mass_close: usize) -> Self {
        Self {
            api,
            seller_token: fixture.seller.token.clone(),
            mass_close,
            history: Mutex::default(),
            offers: Mutex::default(),
            recovery: Mutex::default(),
            accepted: AtomicUsize::new(0),
            closed: AtomicBool::new(false),
        }
    }

    pub fn history(&self) -> MutexGuard<'_, History> {
        lock(&self.history)
    }

    pub fn offers(&self) -> MutexGuard<'_, BTreeMap<i64, Offer>> {
        lock(&self.offers)
    }

    pub fn announce(&self, offer: Offer) {
        self.offers().insert(offer.product, offer);
        self.history().announced.push(offer.product);
    }

    pub fn observe(&self, state: State) {
        if let Some(offer) = self.offers().get_mut(&state.product)
            && offer.state.is_none_or(|known| known.version < state.version)
        {
            offer.state = Some(state);
        }
    }

    pub fn first_end_in(&self, span: Range<i64>) -> Option<i64> {
        let running = self
            .offers()
            .values()
            .filter_map(|offer| offer.state)
            .filter(|state| state.outcome.is_none())
            .collect::<Vec<_>>();
        running.iter().map(|state| state.end).filter(|end| span.contains(end)).min()
    }

    /// Lots that end together, and that nobody reads.
    pub async fn sell_many(&self, end: i64) -> anyhow::Result<()> {
        self.api.import(&self.seller_token, self.mass_close, end).await
    }

    pub fn record(&self, request: Request) {
        self.accepted.fetch_add(usize::from(request.fate() == Fate::Accepted), Ordering::Relaxed);
        self.history().requests.push(request);
    }

    pub fn accepted(&self) -> usize {
        self.accepted.load(Ordering::Relaxed)
    }

    pub fn await_recovery_from(&self, from: i64) {
        *lock(&self.recovery) = Recovery { from, ..Recovery::default() };
    }

    /// Repeats are no sign of recovery, since they may be answered without placing anything.
    pub fn note_first_attempt(&self, attempt: &Attempt) {
        let mut recovery = lock(&self.recovery);
        if matches!(attempt.answer, Answer::Accepted(_)) && attempt.sent_at >= recovery.from {
            recovery.first_accepted[attempt.node].get_or_insert(attempt.answered_at);
        }
    }

    pub fn recovered_at(&self) -> Option<i64> {
        lock(&self.recovery).first_accepted.iter().try_fold(0, |latest, time| Some(latest.max((*time)?)))
    }

    /// Bidders and the seller finish what they have in hand, and leave.
    pub fn close(&self) {
        self.closed.store(true, Ordering::Relaxed);
    }

    pub fn is_open(&self) -> bool {
        !self.closed.load(Ordering::Relaxed)
    }
}
