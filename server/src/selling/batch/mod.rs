//! One order for many lots, where each lot may fail on its own.
//!
//! A batch is stored with a job before any lot is touched, and its count advances in the commit that deals with
//! a few lots. The request carries it out and answers with its result. If the caller hangs up or the server stops,
//! the job goes on from the right lot.

mod order;
mod selection;
mod table;

use std::collections::HashSet;
use std::sync::Arc;

use axum::response::Response;
use encan_rules::{ClientId, Millis};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use serde::{Deserialize, Serialize};

use self::order::LotFailure;
pub use self::order::{BatchResult, ExtensionResult, Order, PlannedDay};
pub use self::selection::{Chosen, Selection};
use super::Selling;
use crate::accounts::UnitOfWork;
use crate::catalogue::product_not_found;
use crate::platform::error::{Error, ErrorCode, conflict};

/// Bids on these lots wait for each commit, and on SQLite all bids do.
const LOTS_PER_COMMIT: usize = 50;
/// How long the job leaves the request to carry out its own batch.
const HEAD_START: Millis = Millis::seconds(2);

/// Stored as JSON, so it can only be added to.
#[derive(Serialize, Deserialize)]
struct Plan {
    actor: ClientId,
    order: Order,
    lots: Vec<Chosen>,
}

#[derive(Serialize, Deserialize)]
pub struct BatchDue(i64);

impl Job for BatchDue {
    const KIND: &str = "batch";
    const AT_ONCE: u32 = 2;
}

impl Handler<BatchDue> for Selling {
    async fn handle(&self, BatchDue(batch): BatchDue, _: JobIdentity) -> JobResult {
        if let Some(plan) = table::plan(&self.database, batch).await? {
            self.carry_out(batch, &plan).await?;
        }
        Ok(Vec::new())
    }
}

impl Selling {
    /// Commits `work` with a new batch, carries that out, and gives the answer that suits its order.
    pub async fn run_batch(
        self: &Arc<Self>,
        mut work: UnitOfWork,
        actor: ClientId,
        order: Order,
        lots: Vec<Chosen>,
    ) -> Result<Response, Error> {
        let batch = table::insert(&mut work.tx, &Plan { actor, order, lots }, work.now).await?;
        work.then_at(&BatchDue(batch), work.now + HEAD_START);
        work.commit_batch(batch).await?;
        self.clone().finish_batch(batch).await
    }

    /// Carries out what is left of a batch, and gives its answer.
    pub async fn finish_batch(self: Arc<Self>, batch: i64) -> Result<Response, Error> {
        let finish = async {
            let plan = table::plan(&self.database, batch).await?.ok_or(sqlx::Error::RowNotFound)?;
            let result = self.carry_out(batch, &plan).await?;
            Ok(plan.order.answer(result))
        };
        finish.await.map_err(|_: Error| {
            ErrorCode::OutcomeUnknown
                .because("the order is stored and will be carried out, but its result is not known yet")
        })
    }

    async fn carry_out(&self, batch: i64, plan: &Plan) -> Result<BatchResult, Error> {
        loop {
            if let Some(failures) = table::failures_if_finished(&self.database, batch).await? {
                return Ok(plan.result(failures));
            }
            self.advance(batch, plan).await?;
        }
    }

    /// Deals with the next few lots. The batch's lock lets a request and a job take turns at it.
    async fn advance(&self, batch: i64, plan: &Plan) -> Result<(), Error> {
        let mut work = self.accounts.begin_work().await?;
        let Some(done) = table::lock_unfinished(&mut work.tx, batch).await? else { return Ok(()) };
        let end = plan.lots.len().min(done + LOTS_PER_COMMIT);
        let (chosen, mut failures) = (&plan.lots[done..end], Vec::new());

        let standing = plan.order.check_standing(&mut work).await?;
        let products: Vec<_> = chosen.iter().map(|lot| lot.product).collect();
        let lots = if products.is_empty() {
            Vec::new()
        } else {
            self.catalogue.lock_lots(&mut work, &products).await?
        };
        for (rank, chosen) in (done..).zip(chosen) {
            let outcome = match lots.iter().find(|lot| lot.product == chosen.product) {
                _ if !standing => Err(conflict("the order no longer stands")),
                Some(lot) => plan.order.apply(&mut work, plan.actor, lot, chosen.revision, rank).await,
                None => Err(product_not_found()),
            };
            match outcome {
                Ok(()) => {}
                Err(error) if error.is_refusal() => failures.push(LotFailure::of(chosen.product, &error)),
                Err(error) => return Err(error),
            }
        }

        table::advance(&mut work.tx, batch, end, &failures).await?;
        if end == plan.lots.len() {
            let result = plan.result(table::finish(&mut work.tx, batch, work.now).await?);
            plan.order.conclude(&mut work, plan.actor, &result.done).await?;
        }
        Ok(work.commit().await?)
    }
}

impl Plan {
    fn result(&self, failed: Vec<LotFailure>) -> BatchResult {
        let left_out: HashSet<_> = failed.iter().map(|failure| failure.product_id).collect();
        let done = self.lots.iter().map(|lot| lot.product).filter(|product| !left_out.contains(product));
        BatchResult { done: done.collect(), failed }
    }
}
