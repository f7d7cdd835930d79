//! The engine: running sales in memory, and one writer that makes every change durable before
//! anyone hears of it. It knows nothing of HTTP, sockets or features.
//!
//! The `sales` and `participations` tables are its read model: features may query them, and only
//! the engine writes them.

mod attendance;
pub mod audit;
mod book;
mod changes;
mod create;
mod follow_up;
mod group;
mod head;
mod health;
mod heartbeat;
mod intervention;
mod ledger;
mod locked;
mod metrics;
mod nodes;
mod participations;
mod queue;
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

use encan_rules::{Bid, BidConditions, ClientId, Command, Millis, ProductId, RequestId, Timestamp};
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
pub use self::participations::PastBid;
pub use self::queue::Failure;
use self::queue::{Answer, QueuedTask, Task};
use self::reconcile::Hints;
use self::sale_map::SaleMap;
pub use self::settings::{EngineSettings, OutageSettings};
pub use self::state::{SaleState, Snapshot};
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

    /// Reads a sale, loading it if need be. The writer waits for `read`, so keep it short.
    pub async fn read<T>(
        &self,
        product: ProductId,
        read: impl FnOnce(&Book) -> T,
    ) -> sqlx::Result<Option<T>> {
        if let Some(slot) = self.sales.ask(product) {
            return Ok(Some(read(&slot.book.read())));
        }
        self.sales.load_once(&[product]).await?;
        Ok(self.sales.ask(product).map(|slot| read(&slot.book.read())))
    }

    /// Reads a sale as the database has it, behind every command that this node had queued.
    pub async fn read_fresh<T>(
        &self,
        product: ProductId,
        read: impl FnOnce(&Book) -> T,
    ) -> Result<T, Failure> {
        self.ask(Task::Refresh(product)).await?;
        self.read(product, read).await.map_err(|_| Failure::Unavailable)?.ok_or(Failure::NoSuchSale)
    }

    /// Reads a sale with at least every entry that was stored when it was called, whichever node stored it.
    pub async fn read_current<T>(
        &self,
        product: ProductId,
        read: impl FnOnce(&Book) -> T,
    ) -> Result<T, Failure> {
        let stored = sale_rows::position(&self.database, product).await.map_err(|_| Failure::Unavailable)?;
        match self.sales.ask(product).filter(|slot| Some(slot.book.read().head.position) >= stored) {
            Some(slot) => Ok(read(&slot.book.read())),
            None => self.read_fresh(product, read).await,
        }
    }

    /// Reads those of the sales that exist, in the order given.
    pub async fn read_all<T>(
        &self,
        products: &[ProductId],
        read: impl Fn(&Book) -> T,
    ) -> sqlx::Result<Vec<T>> {
        self.sales.load_once(products).await?;
        Ok(products.iter().filter_map(|product| Some(read(&self.sales.ask(*product)?.book.read()))).collect())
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

    /// The receipt of a bid, if it was placed. A `None` has been checked against the database,
    /// behind every bid that this node had queued.
    pub async fn find_bid(
        &self,
        product: ProductId,
        bidder: ClientId,
        request: &RequestId,
    ) -> Result<Option<(Receipt, Snapshot)>, Failure> {
        let find = |book: &Book| Some((book.receipt(bidder, request)?, book.snapshot()));
        match self.read(product, find).await {
            Ok(Some(Some(found))) => Ok(Some(found)),
            _ => self.read_fresh(product, find).await,
        }
    }

    /// A client's notices from `since` on that still hold, oldest first.
    pub async fn notices(&self, client: ClientId, since: Timestamp) -> sqlx::Result<Vec<Notice>> {
        let products = participations::changed_since(&self.database, client, since).await?;
        let mut notices = self.read_all(&products, |book| book.notices(client, since)).await?.concat();
        notices.sort_by_key(|notice| notice.time);
        Ok(notices)
    }

    /// The client's last bid in each sale where he placed one from `since` on.
    pub async fn own_bids(&self, client: ClientId, since: Timestamp) -> sqlx::Result<Vec<OwnBid>> {
        let products = participations::changed_since(&self.database, client, since).await?;
        let bids = self.read_all(&products, |book| book.last_bid_of(client)).await?;
        Ok(bids.into_iter().flatten().filter(|bid| bid.time >= since).collect())
    }

    /// Every notice from before this time is already visible, so it is a safe `since` for next time.
    pub fn settled_until(&self) -> Timestamp {
        self.service().served_until - COMMIT_LAG
    }

    /// The sales that are published, and neither finished nor held. The one that is due soonest comes first.
    pub async fn running_sales(&self) -> sqlx::Result<Vec<ProductId>> {
        let due = sale_rows::due_before(self.database.reader(), Timestamp(i64::MAX)).await?;
        Ok(due.into_iter().map(|due| due.product).collect())
    }

    /// The sales that wait for an administrator, in order of their ends.
    pub async fn held_sales(&self) -> sqlx::Result<Vec<ProductId>> {
        sale_rows::held(&self.database).await
    }

    /// Whether a sale opens or ends before this time.
    pub async fn any_due_before(&self, time: Timestamp) -> sqlx::Result<bool> {
        sale_rows::any_due_before(&self.database, time).await
    }

    /// Tells the timers of a sale that may be due before their next look at the database.
    pub fn reschedule(&self) {
        self.schedule_changed.notify_one();
    }

    /// The unfinished sales that requests have read lately.
    pub fn sales_in_demand(&self) -> Vec<ProductId> {
        self.sales.asked_for()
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
