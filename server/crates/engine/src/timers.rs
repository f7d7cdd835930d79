//! Opens and closes sales on time, whoever created them and whether or not anyone is watching.
//!
//! The schedule is the database's `due_at`, so there is none to rebuild after a restart.

use std::sync::Arc;
use std::time::Duration;

use encan_rules::{Command, Millis, Timestamp};
use encan_store::within;

use crate::queue::Task;
use crate::{Engine, sale_rows};

const LOOK_AHEAD: Millis = Millis::seconds(1);
/// Sales that fall due within this of each other share a query and a commit.
const MIN_PAUSE: Duration = Duration::from_millis(20);
const QUERY_LIMIT: Duration = Duration::from_secs(3);

pub async fn run(engine: Arc<Engine>) {
    loop {
        let next = fire_due(&engine).await.unwrap_or_else(|error| {
            tracing::warn!(error = format_args!("{error:#}"), "cannot open or close sales");
            engine.clock.now() + LOOK_AHEAD
        });
        tokio::time::sleep(MIN_PAUSE).await;
        let pause = engine.clock.until(next).min(Duration::from_secs(1));
        let _ = tokio::time::timeout(pause, engine.schedule_changed.notified()).await;
    }
}

/// Returns when to look again.
async fn fire_due(engine: &Engine) -> anyhow::Result<Timestamp> {
    let now = engine.clock.now();
    let mut next = now + LOOK_AHEAD;
    let mut tasks = Vec::new();
    for due in within(QUERY_LIMIT, sale_rows::due_before(engine.database.reader(), next)).await? {
        let grace = engine.close_grace;
        let (at, command) =
            if due.is_end { (due.at + grace, Command::Close { grace }) } else { (due.at, Command::Open) };
        if at > now {
            next = next.min(at);
        } else {
            if !due.is_end {
                // Its end may be past or near as well.
                next = now;
            }
            tasks.push(Task::Command(due.product, command));
        }
    }
    engine.run_all(tasks).await?;
    Ok(next)
}
