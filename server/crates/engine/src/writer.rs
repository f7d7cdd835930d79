//! The writer: takes whatever waits in the queue, commits it as one transaction, and only then answers.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use encan_rules::{Millis, ProductId, Timestamp};
use encan_store::{Clock, Dialect, Tasks, Transaction, urgently, within};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use crate::covers::Covers;
use crate::group::{Group, Moment};
use crate::health::{SqliteRefusal, is_out_of_reach, is_worth_retrying};
use crate::heartbeat::{Heartbeat, Occasion};
use crate::plan_turns::Turns;
use crate::queue::{Answer, Failure, QueuedTask, Task};
use crate::sale_map::Slot;
use crate::{COMMIT_LAG, Engine, EngineSettings, Observer, ledger, lone_bid, sale_rows};

/// Attempts at a group that failed before its commit, such as on a connection that had gone stale.
const ATTEMPTS: usize = 2;
/// On PostgreSQL, for the steps before a commit and for the commit itself. It is longer than the wait for a lock.
const SILENCE_LIMIT: Duration = Duration::from_millis(3500);
/// Of the notices in a sale that was just loaded, those that a socket may not have had.
const UNPUSHED_SPAN: Millis = Millis::seconds(60);

type Decided = (Group, Vec<Result<Answer, Failure>>);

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
        heartbeat: Heartbeat,
    ) -> Self {
        Self { engine, queue, max_group: settings.max_group.get(), heartbeat }
    }

    pub fn start(self, observer: impl Observer, tasks: &Tasks) -> RunningWriter {
        let (stop, lifeline) = (CancellationToken::new(), tasks.lifeline("the writer"));
        let run = self.run(observer, stop.clone());
        let task = tokio::spawn(async move {
            let _lifeline = lifeline;
            urgently(run).await;
        });
        RunningWriter { task, stop }
    }

    async fn run(mut self, observer: impl Observer, stop: CancellationToken) {
        let mut queued = Vec::new();
        while stop.run_until_cancelled(self.queue.recv_many(&mut queued, self.max_group)).await.is_some() {
            self.serve(&mut queued, &observer).await;
        }
        self.queue.close();
        while self.queue.recv_many(&mut queued, self.max_group).await > 0 {
            self.serve(&mut queued, &observer).await;
        }
        // If this fails, the others take its silence for an outage.
        let _ = self.beat(true).await;
    }

    async fn serve(&mut self, queued: &mut Vec<QueuedTask>, observer: &impl Observer) {
        for item in queued.extract_if(.., |item| matches!(item.task, Task::Follow(_))) {
            if let Task::Follow(missed) = &item.task
                && let Some(slot) = self.engine.sales.get(missed.product)
            {
                let change = slot.follow(missed, item.queued_at - UNPUSHED_SPAN);
                if missed.is_own { observer.committed(&[change]) } else { observer.caught_up(&change) }
            }
            let _ = item.reply.send(Ok(Answer::Done));
        }
        if queued.is_empty() {
            return;
        }
        let is_asked = queued.iter().any(|item| matches!(item.task, Task::Heartbeat));
        if is_asked || self.engine.attendance.has_lapsed() || self.heartbeat.is_late(self.engine.clock.now())
        {
            let beat = self.beat(false).await;
            let is_hopeless = beat.is_err() && self.engine.health.is_cut_off();
            for item in queued.extract_if(.., |item| is_hopeless || matches!(item.task, Task::Heartbeat)) {
                self.answer(item, beat.map(|()| Answer::Done).map_err(|_| Failure::Unavailable));
            }
            if queued.is_empty() {
                return;
            }
        }
        let started = Instant::now();
        let prepared = match self.commit_lone_bid(queued).await {
            Some(outcome) => outcome,
            None => self.commit(|| self.prepare(queued, observer)).await,
        };
        let answers = prepared.map(|(group, answers)| {
            self.engine.metrics.outage_extensions.inc_by(group.made_up);
            observer.committed(&group.publish());
            answers
        });

        let metrics = &self.engine.metrics;
        metrics.queue_depth.set(self.queue.len() as i64);
        metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
        metrics.commit_group_size.observe(queued.len() as f64);
        let answers = answers.unwrap_or_else(|failure| queued.iter().map(|_| Err(failure)).collect());
        queued.drain(..).zip(answers).for_each(|(item, answer)| self.answer(item, answer));
    }

    /// A failed bid is noted before it leaves this node's hands, and whether or not its bidder still waits.
    fn answer(&self, item: QueuedTask, answer: Result<Answer, Failure>) {
        if let (Task::Bid(.., arrival), Err(Failure::Unavailable | Failure::OutcomeUnknown)) =
            (&item.task, &answer)
        {
            self.engine.attendance.lapse(arrival.time());
        }
        let _ = item.reply.send(answer);
    }

    /// A transaction of its own, so that an outage is declared even while sales cannot be written.
    async fn beat(&mut self, is_leaving: bool) -> Result<(), Failure> {
        let Engine { attendance, clock, database, .. } = &*self.engine;
        let heartbeat = &self.heartbeat;
        let reported = Mutex::new(None);
        let write = || async {
            let mut tx = database.begin_for_sales().await?;
            let (now, made_up_to) = (clock.now(), *self.engine.made_up_to.lock());
            reported.lock().take().into_iter().for_each(|since| attendance.lapse(since));
            let report = attendance.report(now);
            *reported.lock() = report.lapsed_since;
            let beat = heartbeat.write(&mut tx, Occasion { now, report, made_up_to, is_leaving }).await?;
            Ok((tx, beat))
        };
        let beat = self.commit(write).await;
        let beat = beat
            .inspect_err(|_| reported.lock().take().into_iter().for_each(|since| attendance.lapse(since)))?;

        let service = self.heartbeat.committed(beat);
        let former = std::mem::replace(&mut *self.engine.service.lock(), service);
        if let Some(outage) = service.outage.filter(|outage| former.outage != Some(*outage)) {
            let (from, seconds) = (outage.from.to_utc(), (outage.to - outage.from).0 as f64 / 1000.0);
            tracing::warn!(%from, seconds, "bids may have been lost, so the sales that were ending are extended");
            self.engine.reschedule();
        }
        Ok(())
    }

    /// Commits the transaction that `prepare` writes, and gives what came with it.
    async fn commit<T, F>(&self, prepare: impl Fn() -> F) -> Result<T, Failure>
    where
        F: Future<Output = sqlx::Result<(Transaction, T)>>,
    {
        let Engine { attendance, database, health, metrics, .. } = &*self.engine;
        let limit = if database.dialect() == Dialect::Postgres { SILENCE_LIMIT } else { Duration::MAX };
        let mut attempts = 1;
        let (tx, prepared) = loop {
            match within(limit, prepare()).await {
                Ok(prepared) => break prepared,
                Err(error) if attempts < ATTEMPTS && is_worth_retrying(&error) => attempts += 1,
                Err(error) => {
                    tracing::error!(%error, "the writer cannot write");
                    metrics.failed_commits.inc();
                    health.set_cut_off(is_out_of_reach(&error));
                    if health.is_cut_off() {
                        self.heartbeat.served_until().into_iter().for_each(|since| attendance.lapse(since));
                    }
                    return Err(Failure::Unavailable);
                }
            }
        };
        self.conclude(within(limit, tx.commit()).await).map(|()| prepared)
    }

    fn conclude(&self, commit: sqlx::Result<()>) -> Result<(), Failure> {
        let Err(error) = commit else {
            self.engine.health.record_commit();
            return Ok(());
        };
        self.engine.metrics.failed_commits.inc();
        match SqliteRefusal::of(&error) {
            Some(SqliteRefusal::DiskFull) => tracing::error!("the disk is full"),
            Some(SqliteRefusal::Locked) => tracing::error!(%error, "the writer cannot write"),
            _ => {
                // It may be on disk all the same. The next look at these sales finds out, and publishes it.
                tracing::error!(%error, "a commit was not confirmed");
                return Err(Failure::OutcomeUnknown);
            }
        }
        Err(Failure::Unavailable)
    }

    /// `None` if nothing was written, and the queue needs a transaction.
    async fn commit_lone_bid(&self, queued: &[QueuedTask]) -> Option<Result<Decided, Failure>> {
        let Engine { database, clock, sales, close_grace, .. } = &*self.engine;
        let [QueuedTask { task: task @ Task::Bid(product, _, conditions, _), queued_at, .. }] = queued else {
            return None;
        };
        let (write_by, now) = (Clock::system_time() + lone_bid::WRITE_WITHIN, clock.now());
        let is_plain = conditions.plan.is_none()
            && conditions.cover.is_none()
            && conditions.not_after.is_none_or(|limit| now <= limit);
        if database.dialect() != Dialect::Sqlite || !is_plain {
            return None;
        }
        let mut group = Group::default();
        group.admit(sales.get(*product)?);
        let moment = Moment { now, service: self.engine.service(), close_grace: *close_grace };
        let answer = group.serve(task, *queued_at, &moment);
        let (bid, mut connection) = (group.lone_bid()?, database.writer().try_acquire()?);
        match bid.write(&mut connection, now.max(*queued_at), write_by).await {
            Err(error) if SqliteRefusal::of(&error) == Some(SqliteRefusal::Statement) => None,
            written => Some(self.conclude(written).map(|()| (group, vec![answer]))),
        }
    }

    async fn prepare(
        &self,
        queued: &[QueuedTask],
        observer: &impl Observer,
    ) -> sqlx::Result<(Transaction, Decided)> {
        let Engine { database, clock, sales, close_grace, .. } = &*self.engine;
        let mut products: Vec<_> = queued.iter().filter_map(|item| item.task.product()).collect();
        sales.load(&products).await?;
        let linked = self.linked_to_late_bids(queued).await?;
        sales.load(&linked).await?;
        products.extend(linked);

        let mut tx = database.begin_for_sales().await?;
        let mut group = self.lock(&mut tx, products, observer).await?;
        group.turns =
            Turns::lock(&mut tx, queued.iter().filter_map(|item| item.task.plan()).collect()).await?;
        group.covers =
            Covers::lock(&mut tx, queued.iter().filter_map(|item| item.task.cover_holder()).collect())
                .await?;
        let moment = Moment { now: clock.now(), service: self.engine.service(), close_grace: *close_grace };
        let answers = queued.iter().map(|item| group.serve(&item.task, item.queued_at, &moment)).collect();
        // Not before any entry's time, which the search for notices relies on.
        let changed_at = queued.iter().map(|item| item.queued_at).fold(clock.now(), Timestamp::max);
        group.write(&mut tx, changed_at).await?;
        Ok((tx, (group, answers)))
    }

    /// The sales that these bids may extend besides their own. It makes no query for other bids.
    async fn linked_to_late_bids(&self, queued: &[QueuedTask]) -> sqlx::Result<Vec<ProductId>> {
        let Engine { database, clock, sales, .. } = &*self.engine;
        // Time may pass before the lock is had.
        let soon = clock.now() + COMMIT_LAG;
        let link_of = |item: &QueuedTask| {
            let Task::Bid(product, ..) = item.task else { return None };
            let slot = sales.get(product)?;
            let book = slot.book.read();
            book.sale().link().filter(|_| book.sale().end() < soon + book.sale().terms().sliding_window)
        };
        let mut linked = Vec::new();
        for link in queued.iter().filter_map(link_of).collect::<BTreeSet<_>>() {
            linked.extend(sale_rows::linked(database, link).await?);
        }
        Ok(linked)
    }

    /// Locks the sales and catches up with whatever another process added to their ledgers: the
    /// database is the judge, and memory only its copy.
    async fn lock(
        &self,
        tx: &mut Transaction,
        mut products: Vec<ProductId>,
        observer: &impl Observer,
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
            let positions = sale_rows::positions(tx, self.engine.database.dialect(), &products).await?;
            for (product, slot) in std::mem::take(&mut slots) {
                let (known, stored) = (position(&slot), positions.get(&product).copied().unwrap_or(0));
                if known != stored {
                    match ledger::read_after(&mut **tx, product, known).await? {
                        Ok(missed) if known + missed.len() as i64 == stored => {
                            let change = slot.book.write().append(&missed);
                            observer.caught_up(&change);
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
