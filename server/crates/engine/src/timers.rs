//! Opens, extends and closes sales on time, whoever created them and whether or not anyone is watching.
//!
//! The schedule is the database's `due_at`, so there is none to rebuild after a restart.

use std::sync::Arc;
use std::time::Duration;

use encan_rules::{Command, Millis, Timestamp};
use encan_store::within;

use crate::Engine;
use crate::queue::Task;
use crate::sale_rows::{self, Due};

const LOOK_AHEAD: Millis = Millis::seconds(1);
/// How often a sale that has ended asks again whether every node has vouched for its end.
const VOUCHING_PAUSE: Millis = Millis(50);
/// Sales that fall due within this of each other share a query and a commit.
const MIN_PAUSE: Duration = Duration::from_millis(20);
const QUERY_LIMIT: Duration = Duration::from_secs(3);

pub async fn run(engine: Arc<Engine>) {
    loop {
        let next = fire_due(&engine).await.unwrap_or_else(|error| {
            tracing::warn!(error = format_args!("{error:#}"), "cannot open, extend or close sales");
            engine.clock.now() + LOOK_AHEAD
        });
        tokio::time::sleep(MIN_PAUSE).await;
        let pause = engine.clock.until(next).min(Duration::from_secs(1));
        let _ = tokio::time::timeout(pause, engine.schedule_changed.notified()).await;
    }
}

/// Extends the sales that the store's outage hurt, soonest first. The writer does the same for any sale before it
/// decides a bid or a close, so this may take its time.
pub async fn make_up_for_outage(engine: &Engine) -> anyhow::Result<()> {
    let made_up_to = *engine.made_up_to.lock();
    let Some(outage) = engine.service().outage.filter(|outage| Some(outage.to) != made_up_to) else {
        return Ok(());
    };
    let due = due_before(engine, outage.to + outage.margin).await?;
    engine.run_in_turns(due.into_iter().map(|due| Task::MakeUp(due.product))).await?;
    *engine.made_up_to.lock() = Some(outage.to);
    Ok(())
}

async fn due_before(engine: &Engine, time: Timestamp) -> sqlx::Result<Vec<Due>> {
    within(QUERY_LIMIT, sale_rows::due_before(engine.database.reader(), time)).await
}

/// Returns when to look again.
async fn fire_due(engine: &Engine) -> anyhow::Result<Timestamp> {
    make_up_for_outage(engine).await?;
    let now = engine.clock.now();
    let fires_at = |due: &Due| if due.is_end { due.at + engine.close_grace } else { due.at };
    let (ripe, later): (Vec<_>, Vec<_>) =
        due_before(engine, now + LOOK_AHEAD).await?.into_iter().partition(|due| fires_at(due) <= now);
    let mut next = later.iter().map(fires_at).fold(now + LOOK_AHEAD, Timestamp::min);

    if ripe.iter().any(|due| due.is_end && due.at >= engine.service().served_until) {
        engine.run_all([Task::Heartbeat]).await?;
    }
    let (served_until, mut tasks) = (engine.service().served_until, Vec::new());
    for due in ripe {
        if !due.is_end {
            // Its end may be past or near as well.
            next = now;
            tasks.push(Task::Command(due.product, Command::Open));
        } else if due.at < served_until {
            tasks.push(Task::Close(due.product));
        } else {
            next = next.min(now + VOUCHING_PAUSE);
        }
    }
    engine.run_in_turns(tasks).await?;
    Ok(next)
}
