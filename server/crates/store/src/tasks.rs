//! Background tasks that stop together, and the alarm that tells when one of them has died.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, watch};
use tokio::time::{MissedTickBehavior, interval, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

#[derive(Clone, Default)]
pub struct Tasks {
    stop: CancellationToken,
    tracker: TaskTracker,
    /// The name of the first part that died.
    dead: watch::Sender<Option<&'static str>>,
}

/// Held by a part that the server cannot do without. If it is dropped before [`Tasks::stop`], as by a
/// panic, [`Tasks::first_death`] names the part.
pub struct Lifeline {
    name: &'static str,
    tasks: Tasks,
}

impl Drop for Lifeline {
    fn drop(&mut self) {
        if !self.tasks.stop.is_cancelled() {
            self.tasks.dead.send_modify(|dead| _ = dead.get_or_insert(self.name));
        }
    }
}

/// Work that comes round again and again. A round that fails is logged, and the next one still runs.
pub trait PeriodicTask: Send + 'static {
    const NAME: &str;
    const PERIOD: Duration;
    /// A longer round is cut short, as it may be waiting on a link that has died without a word.
    const TIME_LIMIT: Duration = Duration::from_secs(60);
    type Error: Display;

    fn run(&mut self) -> impl Future<Output = Result<(), Self::Error>> + Send;
}

impl Tasks {
    /// Runs a task that never ends by itself. It is dropped at its next `await` when the tasks stop.
    pub fn spawn(&self, name: &'static str, task: impl Future<Output = ()> + Send + 'static) {
        let (lifeline, stop) = (self.lifeline(name), self.stop.clone());
        self.tracker.spawn(async move {
            let _lifeline = lifeline;
            stop.run_until_cancelled_owned(task).await
        });
    }

    pub fn lifeline(&self, name: &'static str) -> Lifeline {
        Lifeline { name, tasks: self.clone() }
    }

    /// Waits until a part dies, and gives its name.
    pub async fn first_death(&self) -> &'static str {
        let mut deaths = self.dead.subscribe();
        deaths.wait_for(Option::is_some).await.ok().and_then(|dead| *dead).unwrap_or_default()
    }

    pub fn repeat(&self, task: impl PeriodicTask) {
        self.repeat_or_when(Arc::default(), task);
    }

    /// Also runs a round as soon as `wanted` is notified.
    pub fn repeat_or_when<C: PeriodicTask>(&self, wanted: Arc<Notify>, mut task: C) {
        self.spawn(C::NAME, async move {
            let mut rounds = interval(C::PERIOD);
            rounds.set_missed_tick_behavior(MissedTickBehavior::Delay);
            loop {
                tokio::select! {
                    _ = rounds.tick() => {}
                    () = wanted.notified() => {}
                }
                let error = match timeout(C::TIME_LIMIT, task.run()).await {
                    Ok(Ok(())) => continue,
                    Ok(Err(error)) => format!("{error:#}"),
                    Err(elapsed) => elapsed.to_string(),
                };
                tracing::warn!(task = C::NAME, error, "a background round failed");
            }
        });
    }

    pub async fn stop(&self) {
        self.stop.cancel();
        self.tracker.close();
        self.tracker.wait().await;
    }
}
