//! Which plans to look at, and how soon.
//!
//! The node that commits a change moves the plans that it concerns, at once. Every node looks at them again within a
//! second, which makes up for a node that died in between.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use encan_engine::{Book, Change, Observer};
use encan_rules::{PlanId, ProductId};
use encan_store::PeriodicTask;
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::sync::broadcast::error::RecvError;

use super::table;
use crate::bidding::Bidding;

/// All running plans are looked at this often, whatever has happened.
const FULL_REVIEW_PERIOD: Duration = Duration::from_secs(60);

/// It holds each plan once in each line, so its size follows the number of running plans.
#[derive(Default)]
pub struct Agenda {
    lines: Mutex<Lines>,
    has_work: Notify,
}

#[derive(Default)]
struct Lines {
    urgent: Line,
    routine: Line,
    /// These two wait for the next review.
    changed_sales: HashSet<ProductId>,
    failed: HashSet<PlanId>,
}

#[derive(Default)]
struct Line {
    order: VecDeque<PlanId>,
    members: HashSet<PlanId>,
}

impl Line {
    fn extend(&mut self, plans: impl IntoIterator<Item = PlanId>) {
        self.order.extend(plans.into_iter().filter(|plan| self.members.insert(*plan)));
    }

    fn take(&mut self, most: usize) -> Vec<PlanId> {
        self.order.drain(..most.min(self.order.len())).inspect(|plan| _ = self.members.remove(plan)).collect()
    }
}

impl Agenda {
    pub(super) fn at_once(&self, plans: impl IntoIterator<Item = PlanId>) {
        self.lines.lock().urgent.extend(plans);
        self.has_work.notify_one();
    }

    pub(super) fn retry_later(&self, plans: impl IntoIterator<Item = PlanId>) {
        self.lines.lock().failed.extend(plans);
    }

    pub(super) async fn next(&self, most: usize) -> Vec<PlanId> {
        loop {
            let plans = {
                let Lines { urgent, routine, .. } = &mut *self.lines.lock();
                if urgent.order.is_empty() { routine.take(most) } else { urgent.take(most) }
            };
            if !plans.is_empty() {
                return plans;
            }
            self.has_work.notified().await;
        }
    }
}

impl Observer for Agenda {
    fn committed(&self, changes: &[Change]) {
        for change in changes.iter().filter(|change| change.has_plans) {
            self.caught_up(change);
            if !change.plans_to_move.is_empty() {
                self.at_once(change.plans_to_move.iter().copied());
            }
        }
    }

    fn caught_up(&self, change: &Change) {
        if change.has_plans {
            self.lines.lock().changed_sales.insert(change.snapshot.state.product_id);
        }
    }
}

pub struct Review {
    bidding: Arc<Bidding>,
    last_full: Option<Instant>,
}

impl Review {
    pub fn new(bidding: Arc<Bidding>) -> Self {
        Self { bidding, last_full: None }
    }
}

impl PeriodicTask for Review {
    const NAME: &str = "reviewing plans";
    const PERIOD: Duration = Duration::from_secs(1);
    const TIME_LIMIT: Duration = Duration::from_secs(5);
    type Error = sqlx::Error;

    async fn run(&mut self) -> sqlx::Result<()> {
        let Bidding { agenda, database, engine, .. } = &*self.bidding;
        // Taken, so that the round after one that fails is a full one.
        let last_full = self.last_full.take().filter(|last| last.elapsed() < FULL_REVIEW_PERIOD);
        let sales: Vec<_> = agenda.lines.lock().changed_sales.drain().collect();
        let plans = match last_full {
            Some(_) => {
                engine.read_all(&sales, |book: &Book| Vec::from_iter(book.sale().plans())).await?.concat()
            }
            None => table::all_running(database).await?,
        };
        let Lines { routine, failed, .. } = &mut *agenda.lines.lock();
        routine.extend(failed.drain().chain(plans));
        agenda.has_work.notify_one();
        self.last_full = Some(last_full.unwrap_or_else(Instant::now));
        Ok(())
    }
}

/// A deposit, an authorisation or a seller's refusal is in no ledger, and may give a plan a bid to place.
pub async fn follow_owners(bidding: Arc<Bidding>) {
    let mut stirred = bidding.accounts.stirred.subscribe();
    loop {
        let plans = match stirred.recv().await {
            Ok(first) => {
                let others = std::iter::from_fn(|| stirred.try_recv().ok());
                table::running_of_owners(
                    &bidding.database,
                    &[first].into_iter().chain(others).collect::<Vec<_>>(),
                )
                .await
            }
            Err(RecvError::Lagged(_)) => table::all_running(&bidding.database).await,
            Err(RecvError::Closed) => return,
        };
        match plans {
            Ok(plans) => bidding.agenda.at_once(plans),
            Err(error) => tracing::warn!(%error, "cannot look up plans; they move at their next full review"),
        }
    }
}
