//! The engine: running sales in memory, and one writer that makes every change durable before
//! anyone hears of it. It knows nothing of HTTP, sockets or features.
//!
//! The `sales`, `participations` and `plan_turns` tables are its read model: features may query them, and only
//! the engine writes them.

mod attendance;
pub mod audit;
mod book;
mod changes;
pub mod covers;
mod create;
mod follow_up;
mod group;
mod head;
mod health;
mod heartbeat;
mod intervention;
mod ledger;
mod locked;
mod lone_bid;
mod metrics;
mod nodes;
mod pace;
mod participations;
pub mod plan_turns;
mod queue;
mod reads;
mod reconcile;
pub mod rewind;
mod sale_map;
mod sale_rows;
mod settings;
mod state;
mod timers;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use encan_rules::{Bid, BidConditions, Command, Millis, ProductId, Timestamp};
use encan_store::{Clock, Database, Tasks, urgently};
use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc, oneshot};

pub use self::attendance::{Arrival, Attendance};
pub use self::book::{Book, Receipt};
pub use self::changes::{Change, Notice, Observer, OwnBid};
pub use self::create::create_sale;
pub use self::follow_up::{NoticesGiven, SaleFinished};
use self::health::CommitHealth;
use self::heartbeat::{Heartbeat, Service};
pub use self::intervention::Intervention;
pub use self::locked::LockedSales;
pub use self::metrics::EngineMetrics;
pub use self::pace::Stint;
pub use self::participations::PastBid;
pub use self::queue::Failure;
use self::queue::{Answer, QueuedTask, Task};
use self::reconcile::Hints;
use self::sale_map::SaleMap;
pub use self::settings::{EngineSettings, OutageSettings};
pub use self::state::{Difference, SaleState, Snapshot};
pub use self::writer::{RunningWriter, Writer};

/// How far back to look for what other processes wrote: a change carries the time at which it was
/// queued or decided, and becomes visible only with its commit.
pub const COMMIT_LAG: Millis = Millis::seconds(5);
/// After this a caller is told that the outcome is unknown. The command itself stays in the queue.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(10);
/// How many of the engine's own commands wait in the queue together, and so how many a bid can find ahead of it.
const COMMANDS_PER_TURN: usize = 128;
/// How long a starting node extends sales before it takes bids. It goes on with the others afterwards.
const START_UP_PATIENCE: Duration = Duration::from_secs(2);

pub struct Engine {
    pub attendance: Arc<Attendance>,
    database: Database,
    clock: Clock,
    sales: SaleMap,
    queue: mpsc::Sender<QueuedTask>,
    health: CommitHealth,
    service: Mutex<Service>,
    /// The end of the last outage whose sales this node has all extended.
    made_up_to: Mutex<Option<Timestamp>>,
    hints: Hints,
    schedule_changed: Notify,
    close_grace: Millis,
    metrics: EngineMetrics,
}

impl Engine {
    /// Commands wait in the queue until the writer is started. `place` names this node, the same at each start.
    pub fn new(
        database: Database,
        clock: Clock,
        settings: &EngineSettings,
        outage: &OutageSettings,
        place: String,
        metrics: EngineMetrics,
    ) -> (Arc<Self>, Writer) {
        let (queue, queued) = mpsc::channel(settings.queue.get());
        let engine = Arc::new(Self {
            sales: SaleMap::new(database.clone()),
            attendance: Attendance::new(clock.clone()),
            health: CommitHealth::default(),
            service: Mutex::new(Service { served_until: Timestamp(0), outage: None }),
            made_up_to: Mutex::default(),
            hints: Hints::default(),
            schedule_changed: Notify::new(),
            close_grace: Millis(settings.close_grace_ms.into()),
            database,
            clock,
            queue,
            metrics,
        });
        (engine.clone(), Writer::new(engine, queued, settings, Heartbeat::new(outage, place)))
    }

    /// Loads the running sales, makes up for the time that the server was down, and starts the timers.
    pub async fn recover(self: &Arc<Self>, tasks: &Tasks) -> anyhow::Result<()> {
        let reconciler = reconcile::Reconciler::new(self.clone());
        let running = self.running_sales().await?;
        self.sales.load(&running).await?;
        // No socket is open yet, and one that reconnects asks for what it has missed.
        running.iter().filter_map(|product| self.sales.get(*product)).for_each(|slot| slot.mark_pushed());
        tasks.spawn("attendance", self.attendance.clone().begin());
        self.enqueue_patiently(Task::Heartbeat).await?.await??;
        tasks.repeat(heartbeat::HeartbeatTask(self.clone()));
        let _ = tokio::time::timeout(START_UP_PATIENCE, timers::make_up_for_outage(self)).await;
        tasks.repeat(reconciler);
        tasks.repeat_or_when(self.hints.arrived.clone(), reconcile::HintFollower(self.clone()));
        tracing::info!(running = running.len(), "sales recovered");
        tasks.repeat(sale_map::Eviction(self.clone()));
        tasks.spawn("sale timers", urgently(timers::run(self.clone())));
        Ok(())
    }

    /// Places a bid, or repeats the receipt of the same request. Returns once the bid is on disk.
    pub async fn bid(
        &self,
        product: ProductId,
        bid: Bid,
        conditions: BidConditions,
        arrival: Arrival,
    ) -> Result<(Receipt, Snapshot), Failure> {
        match self.ask(Task::Bid(product, bid, conditions, arrival)).await? {
            Answer::Bid(receipt, snapshot) => Ok((receipt, snapshot)),
            _ => Err(Failure::OutcomeUnknown),
        }
    }

    /// For a command that has no consequence outside the sale. Any other goes through [`Self::lock`].
    pub async fn command(&self, product: ProductId, command: Command) -> Result<Snapshot, Failure> {
        let answer = self.ask(Task::Command(product, command)).await?;
        self.reschedule();
        match answer {
            Answer::State(snapshot) | Answer::Bid(_, snapshot) => Ok(snapshot),
            Answer::Done => Err(Failure::OutcomeUnknown),
        }
    }

    /// Tells the timers of a sale that may be due before their next look at the database.
    pub fn reschedule(&self) {
        self.schedule_changed.notify_one();
    }

    /// Fails at once while the database is known to be out of reach. The heartbeat goes on trying it.
    pub fn check_reachable(&self) -> Result<(), Failure> {
        if self.health.is_cut_off() { Err(Failure::Unavailable) } else { Ok(()) }
    }

    /// Whether commits are going through.
    pub fn is_ready(&self) -> bool {
        self.health.is_recent() && !self.health.is_cut_off() && !self.queue.is_closed()
    }

    fn service(&self) -> Service {
        *self.service.lock()
    }

    async fn ask(&self, task: Task) -> Result<Answer, Failure> {
        let room =
            self.check_reachable().and_then(|()| self.queue.try_reserve().map_err(|_| Failure::Unavailable));
        if let (Err(_), Task::Bid(.., arrival)) = (&room, &task) {
            self.attendance.lapse(arrival.time());
        }
        let (item, answer) = QueuedTask::new(task, self.clock.now());
        room?.send(item);
        match tokio::time::timeout(ANSWER_TIMEOUT, answer).await {
            Ok(Ok(answer)) => answer,
            _ => Err(Failure::OutcomeUnknown),
        }
    }

    /// For the engine's own commands, which wait for room in the queue.
    async fn enqueue_patiently(
        &self,
        task: Task,
    ) -> Result<oneshot::Receiver<Result<Answer, Failure>>, Failure> {
        let room = self.queue.reserve().await.map_err(|_| Failure::Unavailable)?;
        let (item, answer) = QueuedTask::new(task, self.clock.now());
        room.send(item);
        Ok(answer)
    }

    /// The same as [`Self::run_all`] for any number of commands, letting bids pass in between.
    async fn run_in_turns(&self, tasks: impl IntoIterator<Item = Task>) -> Result<(), Failure> {
        let mut tasks = tasks.into_iter().collect::<Vec<_>>().into_iter();
        let mut result = Ok(());
        while tasks.len() > 0 {
            // A sale that cannot be written must not keep those after it from their turn.
            result =
                self.run_all(tasks.by_ref().take(COMMANDS_PER_TURN).collect::<Vec<_>>()).await.and(result);
            self.check_reachable()?;
        }
        result
    }

    /// Runs the engine's own commands to their end. A refusal means that someone else got there first.
    async fn run_all(&self, tasks: impl IntoIterator<Item = Task>) -> Result<(), Failure> {
        let mut answers = Vec::new();
        for task in tasks {
            answers.push(self.enqueue_patiently(task).await?);
        }
        let mut result = Ok(());
        for answer in answers {
            match answer.await.unwrap_or(Err(Failure::OutcomeUnknown)) {
                Ok(_) | Err(Failure::Refused(_) | Failure::NoSuchSale) => {}
                Err(failure) => result = Err(failure),
            }
        }
        result
    }
}
