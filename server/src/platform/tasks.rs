//! Background tasks that stop together.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{MissedTickBehavior, interval, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

#[derive(Clone, Default)]
pub struct Tasks {
    stop: CancellationToken,
    tracker: TaskTracker,
}

/// Work that comes round again and again. A round that fails is logged, and the next one still runs.
pub trait Chore: Send + 'static {
    const NAME: &str;
    const PERIOD: Duration;
    /// A longer round is cut short, as it may be waiting on a link that has died without a word.
    const TIME_LIMIT: Duration = Duration::from_secs(60);
    type Error: Display;

    fn run(&mut self) -> impl Future<Output = Result<(), Self::Error>> + Send;
}

impl Tasks {
    /// The task is dropped at its next `await` when the tasks stop.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tracker.spawn(self.stop.clone().run_until_cancelled_owned(task));
    }

    pub fn repeat(&self, chore: impl Chore) {
        self.repeat_or_when(Arc::default(), chore);
    }

    /// Also runs a round as soon as `wanted` is notified.
    pub fn repeat_or_when<C: Chore>(&self, wanted: Arc<Notify>, mut chore: C) {
        self.spawn(async move {
            let mut rounds = interval(C::PERIOD);
            rounds.set_missed_tick_behavior(MissedTickBehavior::Delay);
            loop {
                tokio::select! {
                    _ = rounds.tick() => {}
                    () = wanted.notified() => {}
                }
                let error = match timeout(C::TIME_LIMIT, chore.run()).await {
                    Ok(Ok(())) => continue,
                    Ok(Err(error)) => format!("{error:#}"),
                    Err(elapsed) => elapsed.to_string(),
                };
                tracing::warn!(chore = C::NAME, error, "a background round failed");
            }
        });
    }

    pub async fn stop(&self) {
        self.stop.cancel();
        self.tracker.close();
        self.tracker.wait().await;
    }
}
