//! Runs jobs. Each kind has a loop of its own, so a mail server that hangs holds up only mail. Within a
//! kind, each job is settled as soon as it ends, so one that hangs holds up no other.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use encan_rules::{Millis, Timestamp};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::table::{self, JobRow};
use super::{Handler, Job, JobError, JobIdentity, JobResult};
use crate::retention::Pruning;
use crate::{Clock, Database, Retention, Tasks, within};

/// How often a loop with room to spare looks for jobs that have fallen due.
const POLL_PERIOD: Duration = Duration::from_millis(500);
/// A job that has run this long no longer counts against [`Job::AT_ONCE`].
const SLOW_AFTER: Duration = Duration::from_secs(2);
/// How many slow jobs of one kind may run beside the others.
const MAX_SLOW: usize = 32;
/// How long a job that has ended waits for others, to share their commit.
const GATHER: Duration = Duration::from_millis(50);
const TIME_LIMIT: Duration = Duration::from_secs(45);
const QUERY_LIMIT: Duration = Duration::from_secs(15);
const LEASE: Millis = Millis::seconds(60);
/// The wait doubles from 2 s up to this.
const LONGEST_WAIT_SECONDS: u32 = 120;
/// About four days of them.
const MAX_ATTEMPTS: i64 = 3000;
const MAX_ERROR_CHARS: usize = 1000;

#[derive(Clone)]
pub struct Runner {
    pub database: Database,
    pub clock: Clock,
    pub tasks: Tasks,
}

type Attempt = (JobRow, JobResult);

impl Runner {
    pub fn start<J: Job>(&self, handler: &Arc<impl Handler<J>>) {
        let handler = handler.clone();
        let run = move |payload: &str, identity| {
            let (handler, job) = (handler.clone(), serde_json::from_str::<J>(payload));
            async move { handler.handle(job.map_err(|error| JobError::GiveUp(error.into()))?, identity).await }
                .boxed()
        };
        let worker = Worker {
            runner: self.clone(),
            kind: J::KIND,
            at_once: J::AT_ONCE as usize,
            run: Box::new(run),
            attempts: JoinSet::new(),
            started: HashMap::new(),
        };
        self.tasks.spawn(J::KIND, worker.work());
    }

    /// Removes outdated rows from now on.
    pub fn prune(&self, rules: &'static [Retention]) {
        self.tasks.repeat(Pruning { database: self.database.clone(), clock: self.clock.clone(), rules });
    }

    /// One commit serves all the attempts that have ended together.
    async fn settle(&self, attempts: Vec<Attempt>) -> sqlx::Result<()> {
        let now = self.clock.now();
        let mut tx = self.database.begin().await?;
        let done: Vec<_> =
            attempts.iter().filter(|(_, result)| result.is_ok()).map(|(row, _)| row.id).collect();
        let finished = table::finish(&mut tx, &done).await?;
        let mut next = Vec::new();
        for (row, result) in attempts {
            let (error, retry_at) = match result {
                Ok(jobs) => {
                    next.extend(jobs.into_iter().filter(|_| finished.contains(&row.id)));
                    continue;
                }
                Err(JobError::TryAgain(error)) => (error, retry_time(row.attempts, now)),
                Err(JobError::GiveUp(error)) => (error, None),
            };
            let error: String =
                format!("{error:#}").chars().filter(|c| !c.is_control()).take(MAX_ERROR_CHARS).collect();
            tracing::warn!(
                job = row.id,
                kind = row.kind,
                error,
                given_up = retry_at.is_none(),
                "a job failed"
            );
            table::fail(&mut tx, row.id, &error, retry_at).await?;
        }
        table::enqueue(&mut tx, &next, now).await?;
        tx.commit().await
    }
}

fn retry_time(attempts: i64, now: Timestamp) -> Option<Timestamp> {
    let wait = 2_u32.saturating_pow(attempts as u32).min(LONGEST_WAIT_SECONDS);
    (attempts < MAX_ATTEMPTS).then(|| now + Millis::seconds(wait))
}

/// Starts a job from its stored JSON.
type Run = Box<dyn Fn(&str, JobIdentity) -> BoxFuture<'static, JobResult> + Send + Sync>;

/// The loop of one kind of job.
struct Worker {
    runner: Runner,
    kind: &'static str,
    at_once: usize,
    run: Run,
    attempts: JoinSet<Attempt>,
    /// When each attempt in hand began, by job id.
    started: HashMap<i64, Instant>,
}

impl Worker {
    async fn work(mut self) {
        loop {
            if let Err(error) = self.round().await {
                tracing::warn!(task = self.kind, %error, "a background round failed");
                sleep(POLL_PERIOD).await;
            }
        }
    }

    /// Fills the free places, then waits for attempts to end or for the time to look again.
    async fn round(&mut self) -> sqlx::Result<()> {
        let Runner { database, clock, .. } = &self.runner;
        let slow = self.started.values().filter(|start| start.elapsed() >= SLOW_AFTER).count();
        let room = (self.at_once + slow.min(MAX_SLOW)).saturating_sub(self.started.len());
        if room > 0 {
            let claim = table::claim(database, self.kind, room as u32, clock.now(), LEASE);
            within(QUERY_LIMIT, claim).await?.into_iter().for_each(|row| self.begin(row));
        }

        let first = tokio::select! {
            Some(ended) = self.attempts.join_next() => ended,
            () = sleep(POLL_PERIOD) => return Ok(()),
        };
        // Jobs that were claimed together mostly end together, and each commit takes the writer from the bids.
        let mut ended = vec![first];
        let deadline = Instant::now() + GATHER;
        while let Ok(Some(next)) = timeout_at(deadline, self.attempts.join_next()).await {
            ended.push(next);
        }
        let ended: Vec<Attempt> = ended.into_iter().flatten().collect();
        ended.iter().for_each(|(row, _)| _ = self.started.remove(&row.id));
        within(QUERY_LIMIT, self.runner.settle(ended)).await
    }

    fn begin(&mut self, row: JobRow) {
        // Its lease can run out while it runs, if the clock jumps.
        let Entry::Vacant(place) = self.started.entry(row.id) else { return };
        place.insert(Instant::now());
        let job = (self.run)(&row.payload, JobIdentity { id: row.id, created_at: row.created_at });
        self.attempts.spawn(async move {
            let result = match timeout(TIME_LIMIT, AssertUnwindSafe(job).catch_unwind()).await {
                Ok(Ok(result)) => result,
                Ok(Err(_)) => Err(anyhow!("the job panicked").into()),
                Err(_) => Err(anyhow!("not done after {} s", TIME_LIMIT.as_secs()).into()),
            };
            (row, result)
        });
    }
}
