//! Durable jobs: what must follow a commit is written in that commit, and done later with retries.
//!
//! A job may run twice. Its follow-up jobs are saved in the transaction that deletes it, so they are created once.

mod runner;
pub mod table;

use encan_rules::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::runner::Runner;
pub use self::table::{enqueue, enqueue_alone};

/// Its kind and its JSON form are stored, so they can only be added to.
pub trait Job: Serialize + DeserializeOwned + Send + 'static {
    const KIND: &str;
    /// How many one server works on together.
    const AT_ONCE: u32 = 32;

    fn due_at(&self, time: Timestamp) -> NewJob {
        // Jobs are plain data, which always serialises.
        NewJob { kind: Self::KIND, payload: serde_json::to_string(self).unwrap_or_default(), due_at: time }
    }
}

pub struct NewJob {
    kind: &'static str,
    payload: String,
    due_at: Timestamp,
}

/// Names one job, the same at every attempt.
#[derive(Clone, Copy)]
pub struct JobIdentity {
    pub id: i64,
    pub created_at: Timestamp,
}

pub trait Handler<J: Job>: Send + Sync + 'static {
    /// Returns the jobs that follow from this one.
    fn handle(&self, job: J, identity: JobIdentity) -> impl Future<Output = JobResult> + Send;
}

pub type JobResult = Result<Vec<NewJob>, JobError>;

#[derive(Debug)]
pub enum JobError {
    TryAgain(anyhow::Error),
    /// Waiting will not help. The job is set aside for an administrator.
    GiveUp(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for JobError {
    fn from(error: E) -> Self {
        Self::TryAgain(error.into())
    }
}
