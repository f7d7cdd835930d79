//! One order for many lots, where each lot may fail on its own.
//!
//! A batch is stored with a job before any lot is touched, and its count advances in the commit that deals with a few
//! lots. So whoever takes it up, a request or its job, goes on from the right lot.

mod case;
mod decide;
mod failure;
mod forecast;
mod order;
mod selection;
mod step;
pub mod table;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::response::Response;
use encan_engine::{Engine, Stint};
use encan_rules::{ClientId, Millis};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use encan_store::{Clock, Database};
use serde::{Deserialize, Serialize};

pub use self::case::Case;
use self::decide::Decider;
pub use self::decide::Place;
pub use self::failure::{Hindrance, LotFailure, Objection};
pub use self::forecast::{Forecast, NamedLot, check_preview_token, preview_token};
pub use self::order::{BatchResult, DayChoice, ExtensionResult, Order, PlannedDay};
pub use self::selection::{Chosen, Selection};
pub use self::step::set_flagship;
pub use self::table::{ActionKind, ActionProgress};
use crate::accounts::sellers::SellerId;
use crate::accounts::{Accounts, Staff, UnitOfWork};
use crate::catalogue::{Catalogue, product_not_found, sale_days};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::settings::SaleSettings;
use crate::services::Services;

/// On a quiet server. Bids on these lots wait for each commit, and on SQLite all bids do.
pub const LOTS_PER_COMMIT: usize = 50;
/// How long the job leaves a request to carry out its own batch.
pub const HEAD_START: Millis = Millis::seconds(2);
/// Well within what a job is allowed.
const TURN: Duration = Duration::from_secs(20);

/// Stored as JSON, so it can only be added to.
#[derive(Serialize, Deserialize)]
pub struct Plan {
    pub actor: ClientId,
    /// The one whose lots alone it may reach. `None` for an administrator's.
    pub seller: Option<SellerId>,
    pub order: Order,
    pub lots: Vec<Chosen>,
}

pub struct Batches {
    accounts: Arc<Accounts>,
    engine: Arc<Engine>,
    catalogue: Arc<Catalogue>,
    database: Database,
    clock: Clock,
    settings: SaleSettings,
}

#[derive(Serialize, Deserialize)]
pub struct BatchDue(i64);

impl Job for BatchDue {
    const KIND: &str = "batch";
    const AT_ONCE: u32 = 2;
}

impl Handler<BatchDue> for Batches {
    async fn handle(&self, job: BatchDue, _: JobIdentity) -> JobResult {
        let (started, Some(plan)) = (Instant::now(), table::plan(&self.database, job.0).await?) else {
            return Ok(Vec::new());
        };
        while self.advance(job.0, &plan).await? {
            if started.elapsed() > TURN {
                return Ok(vec![job.due_at(self.clock.now())]);
            }
        }
        Ok(Vec::new())
    }
}

impl Plan {
    pub fn of_staff(staff: &Staff, order: Order, lots: Vec<Chosen>) -> Self {
        Self { actor: staff.account.id, seller: Some(staff.seller), order, lots }
    }

    pub fn of_administrator(actor: ClientId, order: Order, lots: Vec<Chosen>) -> Self {
        Self { actor, seller: None, order, lots }
    }

    /// Once `work` commits, the batch will be carried out: by its job after this delay, if by nobody else.
    pub async fn store(
        &self,
        work: &mut UnitOfWork,
        kind: Option<ActionKind>,
        delay: Millis,
    ) -> sqlx::Result<ActionProgress> {
        let batch = table::insert(&mut work.tx, self, kind, work.now).await?;
        work.then_at(&BatchDue(batch.action_id), work.now + delay);
        Ok(batch)
    }

    fn result(&self, failed: Vec<LotFailure>) -> BatchResult {
        let left_out: HashSet<_> = failed.iter().map(|failure| failure.product_id).collect();
        let done = self.lots.iter().map(|lot| lot.product).filter(|product| !left_out.contains(product));
        BatchResult { done: done.collect(), failed }
    }
}

impl Batches {
    pub fn new(services: &Services, settings: &SaleSettings) -> Self {
        Self {
            accounts: services.accounts.clone(),
            engine: services.engine.clone(),
            catalogue: services.catalogue.clone(),
            database: services.database.clone(),
            clock: services.clock.clone(),
            settings: settings.clone(),
        }
    }

    /// Commits `work` with a new batch, carries that out, and gives the answer that suits its order.
    pub async fn run(&self, mut work: UnitOfWork, plan: Plan) -> Result<Response, Error> {
        let batch = plan.store(&mut work, None, HEAD_START).await?.action_id;
        work.commit_batch(batch).await?;
        self.finish(batch).await
    }

    /// Carries out what is left of a batch, and gives its answer.
    pub async fn finish(&self, batch: i64) -> Result<Response, Error> {
        let finish = async {
            let plan = table::plan(&self.database, batch).await?.ok_or(sqlx::Error::RowNotFound)?;
            while self.advance(batch, &plan).await? {}
            Ok(plan.order.answer(plan.result(table::failures(self.database.reader(), batch).await?)))
        };
        finish.await.map_err(|_: Error| {
            ErrorCode::OutcomeUnknown
                .because("the order is stored and will be carried out, but its result is not known yet")
        })
    }

    /// Deals with the next few lots, and returns whether any are left. The batch's lock lets several take turns at it.
    pub async fn advance(&self, batch: i64, plan: &Plan) -> Result<bool, Error> {
        let mut work = self.accounts.begin_work().await?;
        let Some(mut done) = table::lock_unfinished(&mut work.tx, batch).await? else { return Ok(false) };
        let (stint, is_urgent) = (Stint::begin(&self.engine.attendance), plan.order.is_urgent());
        let size = if is_urgent { LOTS_PER_COMMIT } else { stint.size(LOTS_PER_COMMIT) };
        let chosen = &plan.lots[done..plan.lots.len().min(done + size)];

        let day = match plan.order.day() {
            Some(day) => sale_days::lock(&mut work.tx, day.id).await?,
            None => None,
        };
        let last_number = day.as_ref().map(|day| day.last_number);
        let products: Vec<_> = chosen.iter().map(|lot| lot.product).collect();
        let lots = if products.is_empty() {
            Vec::new()
        } else {
            self.catalogue.lock_lots(&mut work, &products).await?
        };
        let cases = Case::of_locked(&mut work, lots).await?;
        let mut decider =
            Decider::new(&mut work.tx, (&plan.order, plan.seller), day, &self.settings, work.now).await?;
        let mut failures = Vec::new();
        for chosen in chosen {
            let case = cases.iter().find(|case| case.lot.product == chosen.product);
            if let Err(objection) = self.deal_with(&mut work, plan, &mut decider, (chosen, case)).await? {
                failures.push((done, LotFailure { product_id: chosen.product, objection }));
            }
            done += 1;
            if !is_urgent && stint.must_yield() {
                break;
            }
        }

        if let Some(day) = decider.day.as_ref().filter(|day| Some(day.last_number) != last_number) {
            sale_days::save(&mut work.tx, day).await?;
        }
        let is_finished = done == plan.lots.len();
        table::advance(&mut work.tx, batch, done, &failures, is_finished.then_some(work.now)).await?;
        if is_finished {
            let result = plan.result(table::failures(&mut *work.tx, batch).await?);
            plan.order.conclude(&mut work, (plan.actor, plan.seller), decider.day, &result.done).await?;
        }
        work.commit().await?;
        if !is_urgent && !is_finished {
            stint.rest().await;
        }
        Ok(!is_finished)
    }

    /// The outer error is the server's, and ends the commit.
    async fn deal_with(
        &self,
        work: &mut UnitOfWork,
        plan: &Plan,
        decider: &mut Decider<'_>,
        (chosen, case): (&Chosen, Option<&Case>),
    ) -> Result<Result<(), Objection>, Error> {
        let Some(case) = case else { return Ok(Err(product_not_found().into())) };
        let step = match decider.decide(chosen, case) {
            Ok(step) => step,
            Err(objection) => return Ok(Err(objection)),
        };
        match step.write(work, plan, (chosen, case), &self.settings).await {
            Err(error) if error.is_refusal() => Ok(Err(error.into())),
            written => written.map(Ok),
        }
    }
}
