//! The parts that work in the background: one that dies stops the server, and one that hangs stops nothing.

use std::future::pending;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use encan::platform::metrics::Metrics;
use encan_push::{Admission, Gate, GateError, Hub, Identity, Message};
use encan_rules::{ClientId, ProductId, Timestamp};
use encan_store::jobs::{self, Handler, Job, JobIdentity, JobResult, Runner};
use encan_store::{Clock, Tasks};
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde::{Deserialize, Serialize};

use crate::harness::*;

#[tokio::test]
async fn the_process_exits_when_the_writer_dies() {
    let store = Store::new().await;
    let server = Process::start(&store, "serve").await;
    let Cast { seller, bidders, .. } = store.fixture(1, &server.visitor).await;
    let sale = seller.sell().await;
    // The next version then overflows, which panics in a build for tests.
    let entry = json!({ "restored": { "version": u64::MAX } });
    store
        .execute(format!(
            "INSERT INTO ledger SELECT product_id, position + 1, changed_at, '{entry}' FROM sales; \
             UPDATE sales SET position = position + 1"
        ))
        .await;
    let bid = bidders[0].request(reqwest::Method::POST, &format!("/api/sales/{sale}/bids"));
    let answer = Answer::to(bid.body(fixed(1000).to_string())).await;
    assert!(!answer.is_ok_and(|answer| answer.status == 200));
    let (status, log) = server.exit().await;
    assert!(status.code() == Some(1) && log.contains("stopped because the writer died"), "{status}: {log}");
}

/// For push threads that no socket reaches.
struct Closed;

impl Gate for Closed {
    fn identify<'a>(&'a self, _: &'a str) -> BoxFuture<'a, Result<Identity, GateError>> {
        Box::pin(pending())
    }

    fn admit<'a>(
        &'a self,
        _: Option<ClientId>,
        _: &'a [ProductId],
    ) -> BoxFuture<'a, anyhow::Result<Vec<Admission>>> {
        Box::pin(pending())
    }

    fn backlog(&self, _: ClientId, _: Timestamp) -> BoxFuture<'_, anyhow::Result<Vec<Box<dyn Message>>>> {
        Box::pin(pending())
    }
}

/// Nothing from outside can make one panic. The test above shows what the process does about a death.
#[tokio::test]
async fn a_push_thread_that_ends_before_the_server_counts_as_dead() {
    let (tasks, (_hub, shards)) = (Tasks::default(), Hub::new(&Store::sqlite().settings().push).unwrap());
    let running =
        shards.start(Arc::new(Closed), &Clock::default(), &Metrics::default().push, &tasks).unwrap();
    assert_eq!(tasks.first_death().now_or_never(), None);
    running.stop().await;
    assert_eq!(tasks.first_death().now_or_never(), Some("a push thread"));
}

#[derive(Serialize, Deserialize)]
struct Errand {
    hangs: bool,
}

impl Job for Errand {
    const KIND: &str = "errand";
    const AT_ONCE: u32 = 1;
}

#[derive(Default)]
struct Worker {
    done: AtomicU32,
}

impl Handler<Errand> for Worker {
    async fn handle(&self, errand: Errand, _: JobIdentity) -> JobResult {
        if errand.hangs {
            pending::<()>().await;
        }
        self.done.fetch_add(1, Ordering::SeqCst);
        Ok(Vec::new())
    }
}

#[tokio::test]
async fn a_job_that_hangs_holds_up_no_other_of_its_kind() {
    let store = Store::new().await;
    let (database, clock, tasks) = (store.database().await, Clock::default(), Tasks::default());
    for hangs in [true, false, false, false] {
        jobs::enqueue_alone(&database, Errand { hangs }.due_at(clock.now()), clock.now()).await.unwrap();
    }
    let (worker, tables) = (Arc::new(Worker::default()), store.tables().await);
    Runner { database, clock, tasks: tasks.clone() }.start::<Errand>(&worker);
    eventually("the end of the others", async || tables.count("jobs").await == 1).await;
    assert_eq!(worker.done.load(Ordering::SeqCst), 3);
    assert_eq!(tables.count("jobs WHERE last_error IS NULL").await, 1, "the first is still in hand");
    tasks.stop().await;
}
