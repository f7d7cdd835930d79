//! The writer: takes whatever waits in the queue, commits it as one transaction, and only then answers.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::{Duration, Instant};

use encan_rules::{Command, Millis, ProductId, Timestamp};
use encan_store::{Dialect, Tasks, Transaction, within};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use crate::group::Group;
use crate::heartbeat::Heartbeat;
use crate::queue::{Answer, Failure, QueuedTask, Task};
use crate::sale_map::Slot;
use crate::{Engine, EngineSettings, Observer, OutageSettings, ledger, sale_rows};

/// Attempts at a group that failed before its commit, such as on a connection that had gone stale.
const ATTEMPTS: usize = 2;
/// On PostgreSQL, for the steps before a commit and for the commit itself. It is longer than the wait for a lock.
const SILENCE_LIMIT: Duration = Duration::from_millis(3500);
/// Of the notices in a sale that was just loaded, those that a socket may not have had.
const UNPUSHED_SPAN: Millis = Millis::seconds(60);
/// A commit that meets it is rolled back for certain.
const SQLITE_FULL: &str = "13";

pub struct Writer {
    engine: Arc<Engine>,
    queue: mpsc::Receiver<QueuedTask>,
    max_group: usize,
    heartbeat: Heartbeat,
}

pub struct RunningWriter {
    stop: CancellationToken,
    task: JoinHandle<()>,
}

/// A group that is decided and written, and lacks only its commit.
struct Prepared {
    tx: Transaction,
    group: Group,
    answers: Vec<Result<Answer, Failure>>,
    beat: Option<Timestamp>,
}

impl RunningWriter {
    /// Refuses new commands, and returns once those in the queue are answered.
    pub async fn stop(self) {
        self.stop.cancel();
        if let Err(error) = self.task.await {
            tracing::error!(%error, "the writer failed");
        }
    }
}

impl Writer {
    pub(super) fn new(
        engine: Arc<Engine>,
        queue: mpsc::Receiver<QueuedTask>,
        settings: &EngineSettings,
        outage: &OutageSettings,
    ) -> Self {
        Self { engine, queue, max_group: settings.max_group.get(), heartbeat: Heartbeat::new(outage) }
    }

    pub fn start(self, observer: impl Observer + Sync, tasks: &Tasks) -> RunningWriter {
        let (stop, lifeline) = (CancellationToken::new(), tasks.lifeline("the writer"));
        let run = self.run(observer, stop.clone());
        let task = tokio::spawn(async move {
            let _lifeline = lifeline;
            run.await;
        });
        RunningWriter { task, stop }
    }

    async fn run(mut self, observer: impl Observer + Sync, stop: CancellationToken) {
        let mut queued = Vec::new();
        while stop.run_until_cancelled(self.queue.recv_many(&mut queued, self.max_group)).await.is_some() {
            self.serve(&mut queued, &observer).await;
        }
        self.queue.close();
        while self.queue.recv_many(&mut queued, self.max_group).await > 0 {
            self.serve(&mut queued, &observer).await;
        }
    }

    async fn serve(&mut self, queued: &mut Vec<QueuedTask>, observer: &(impl Observer + Sync)) {
        for item in queued.extract_if(.., |item| matches!(item.task, Task::Follow(_))) {
            if let Task::Follow(missed) = &item.task
                && let Some(slot) = self.engine.sales.get(missed.product)
            {
                let change = slot.follow(missed, item.queued_at - UNPUSHED_SPAN);
                if missed.is_own { observer.committed(vec![change]) } else { observer.caught_up(change) }
            }
            let _ = item.reply.send(Ok(Answer::Done));
        }
        if queued.is_empty() {
            return;
        }
        let started = Instant::now();
        let answers = self.commit(queued, observer).await;

        let metrics = &self.engine.metrics;
        metrics.queue_depth.set(self.queue.len() as i64);
        metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
        metrics.commit_group_size.observe(queued.len() as f64);
        let answers = answers.unwrap_or_else(|failure| {
            metrics.failed_commits.inc();
            queued.iter().map(|_| Err(failure)).collect()
        });
        for (item, answer) in queued.drain(..).zip(answers) {
            let _ = item.reply.send(answer);
        }
    }

    async fn commit(
        &mut self,
        queued: &[QueuedTask],
        observer: &(impl Observer + Sync),
    ) -> Result<Vec<Result<Answer, Failure>>, Failure> {
        let mut attempts = 1;
        let limit =
            if self.engine.database.dialect() == Dialect::Postgres { SILENCE_LIMIT } else { Duration::MAX };
        let Prepared { tx, group, answers, beat } = loop {
            match within(limit, self.prepare(queued, observer)).await {
                Ok(prepared) => break prepared,
                Err(error) if attempts < ATTEMPTS && is_worth_retrying(&error) => attempts += 1,
                Err(error) => {
                    tracing::error!(%error, commands = queued.len(), "a group could not be written");
                    self.engine.health.set_cut_off(is_out_of_reach(&error));
                    return Err(Failure::Unavailable);
                }
            }
        };
        if let Err(error) = within(limit, tx.commit()).await {
            if error.as_database_error().is_some_and(|error| error.code().as_deref() == Some(SQLITE_FULL)) {
                tracing::error!(commands = queued.len(), "the disk is full");
                return Err(Failure::Unavailable);
            }
            // It may be on disk all the same. The next look at these sales finds out, and publishes it.
            tracing::error!(%error, commands = queued.len(), "a commit was not confirmed");
            return Err(Failure::OutcomeUnknown);
        }
        if let Some(time) = beat {
            self.heartbeat.committed(time);
        }
        if let Some(last) = queued.last() {
            self.engine.health.record(last.queued_at);
        }
        observer.committed(group.publish());
        Ok(answers)
    }

    async fn prepare(
        &self,
        queued: &[QueuedTask],
        observer: &(impl Observer + Sync),
    ) -> sqlx::Result<Prepared> {
        let Engine { database, clock, sales, .. } = &*self.engine;
        let mut products: Vec<_> = queued.iter().filter_map(|item| item.task.product()).collect();
        sales.load(&products).await?;

        let mut tx = database.begin_for_sales().await?;
        let now = clock.now();
        let beat = self.heartbeat.is_due(queued, now).then_some(now);
        let mut extensions = Vec::new();
        if beat.is_some()
            && let Some((outage, affected)) = self.heartbeat.beat(&mut tx, now).await?
        {
            sales.load(&affected).await?;
            extensions
                .extend(affected.iter().map(|product| Task::Command(*product, Command::MakeUpFor(outage))));
            products.extend(affected);
        }

        let mut group = self.lock(&mut tx, products, observer).await?;
        // First, so that no bid is called late and no sale is closed because the server was away.
        let extended = extensions.iter().filter(|extension| group.decide(extension, now).is_ok()).count();
        if extended > 0 {
            tracing::warn!(extended, "extending sales after an outage");
        }
        let answers = queued.iter().map(|item| group.decide(&item.task, item.queued_at)).collect();
        // Not before any entry's time, which the search for notices relies on.
        let changed_at = queued.iter().map(|item| item.queued_at).fold(clock.now(), Timestamp::max);
        group.write(&mut tx, changed_at).await?;
        Ok(Prepared { tx, group, answers, beat })
    }

    /// Locks the sales and catches up with whatever another process added to their ledgers: the
    /// database is the judge, and memory only its copy.
    async fn lock(
        &self,
        tx: &mut Transaction,
        mut products: Vec<ProductId>,
        observer: &(impl Observer + Sync),
    ) -> sqlx::Result<Group> {
        let sales = &self.engine.sales;
        products.sort_unstable();
        products.dedup();
        let mut slots: Vec<_> =
            products.iter().filter_map(|product| Some((*product, sales.get(*product)?))).collect();
        let products: Vec<_> = slots.iter().map(|(product, _)| *product).collect();
        let position = |slot: &Slot| slot.book.read().head.position;

        let stored = sale_rows::lock(tx, &products).await?;
        if stored != slots.iter().map(|(_, slot)| position(slot)).sum::<i64>() {
            let positions = sale_rows::positions(tx, &products).await?;
            for (product, slot) in std::mem::take(&mut slots) {
                let (known, stored) = (position(&slot), positions.get(&product).copied().unwrap_or(0));
                if known != stored {
                    match ledger::read_after(&mut **tx, product, known).await? {
                        Ok(missed) if known + missed.len() as i64 == stored => {
                            let change = slot.book.write().append(&missed);
                            observer.caught_up(change);
                        }
                        _ => {
                            tracing::error!(%product, known, stored, "a sale disagrees with its ledger; run `encan audit`");
                            sales.forget(product);
                            continue;
                        }
                    }
                }
                slots.push((product, slot));
            }
        }
        let mut group = Group::default();
        slots.into_iter().for_each(|(_, slot)| group.admit(slot));
        Ok(group)
    }
}

/// A broken link, or PostgreSQL's serialisation failure, deadlock or shutdown of this connection.
fn is_worth_retrying(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(error) => error.kind() != ErrorKind::TimedOut,
        sqlx::Error::Database(error) => {
            matches!(error.code().as_deref(), Some("40001" | "40P01" | "57P01" | "57P02" | "25P03"))
        }
        _ => false,
    }
}

fn is_out_of_reach(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut => true,
        // PostgreSQL is stopping, or starting.
        sqlx::Error::Database(error) => error.code().is_some_and(|code| code.starts_with("57P")),
        _ => false,
    }
}
