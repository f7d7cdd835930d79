//! Runs jobs. Each kind has a loop of its own, so that a mail server which hangs holds up only mail.

use std::marker::PhantomData;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use encan_rules::{Millis, Timestamp};
use futures_util::future::join_all;
use tokio::time::timeout;

use super::table::{self, JobRow};
use super::{Handler, Job, JobError, JobResult, Ticket};
use crate::platform::clock::Clock;
use crate::platform::database::{Database, within};
use crate::platform::tasks::{Chore, Tasks};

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

impl Runner {
    pub fn start<J: Job>(&self, handler: &Arc<impl Handler<J>>) {
        self.tasks.repeat(Worker { runner: self.clone(), handler: handler.clone(), job: PhantomData });
    }

    async fn settle(&self, attempts: Vec<(&JobRow, JobResult)>) -> sqlx::Result<()> {
        let (dialect, now) = (self.database.dialect(), self.clock.now());
        let mut tx = self.database.begin().await?;
        let done: Vec<_> =
            attempts.iter().filter(|(_, result)| result.is_ok()).map(|(row, _)| row.id).collect();
        let finished = table::finish(&mut tx, dialect, &done).await?;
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
        table::enqueue(&mut tx, dialect, &next, now).await?;
        tx.commit().await
    }
}

fn retry_time(attempts: i64, now: Timestamp) -> Option<Timestamp> {
    let wait = 2_u32.saturating_pow(attempts as u32).min(LONGEST_WAIT_SECONDS);
    (attempts < MAX_ATTEMPTS).then(|| now + Millis::seconds(wait))
}

struct Worker<J, H> {
    runner: Runner,
    handler: Arc<H>,
    job: PhantomData<fn(J)>,
}

impl<J: Job, H: Handler<J>> Worker<J, H> {
    async fn attempt(&self, row: &JobRow) -> JobResult {
        let job: J = serde_json::from_str(&row.payload).map_err(|error| JobError::GiveUp(error.into()))?;
        let (handler, ticket) =
            (self.handler.clone(), Ticket { id: row.id, created_at: Timestamp(row.created_at) });
        // In a task of its own, so that a panic fails this job and not the loop.
        let result =
            tokio::spawn(async move { timeout(TIME_LIMIT, handler.handle(job, ticket)).await }).await?;
        result.map_err(|_| anyhow!("not done after {} s", TIME_LIMIT.as_secs()))?
    }
}

impl<J: Job, H: Handler<J>> Chore for Worker<J, H> {
    const NAME: &str = J::KIND;
    const PERIOD: Duration = Duration::from_millis(500);
    /// Each step has a limit of its own, and a backlog may take long.
    const TIME_LIMIT: Duration = Duration::MAX;
    type Error = sqlx::Error;

    async fn run(&mut self) -> sqlx::Result<()> {
        let Runner { database, clock, .. } = &self.runner;
        loop {
            let rows =
                within(QUERY_LIMIT, table::claim(database, J::KIND, J::AT_ONCE, clock.now(), LEASE)).await?;
            if rows.is_empty() {
                return Ok(());
            }
            let results = join_all(rows.iter().map(|row| self.attempt(row))).await;
            within(QUERY_LIMIT, self.runner.settle(rows.iter().zip(results).collect())).await?;
        }
    }
}
