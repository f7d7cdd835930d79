//! Web Push: notices that reach a browser with no page open.
//!
//! A notice is pushed unless a visible tab says in time that it has shown it.

mod encryption;
mod message;
mod outbids;
mod routes;
mod seen;
mod sender;
mod service;
mod vapid;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use chrono_tz::Tz;
use encan_engine::{COMMIT_LAG, Engine, Notice};
use encan_push::Presence;
use encan_rules::{ClientId, Timestamp};
use encan_store::jobs::Runner;
use encan_store::{Clock, Database, PeriodicTask};
use parking_lot::{Mutex, RwLock};
use tokio::sync::mpsc;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::message::About;
pub use self::sender::PushDue;
use self::service::PushServices;
use crate::accounts::{Accounts, devices};
use crate::bidding::plans::PlanExhausted;
use crate::catalogue::Catalogue;
use crate::platform::data_key::DataKey;
use crate::platform::metrics::Metrics;
use crate::platform::rate_limit::RateLimit;
use crate::platform::settings::Settings;
use crate::services::Services;

pub struct WebPush {
    accounts: Arc<Accounts>,
    engine: Arc<Engine>,
    catalogue: Arc<Catalogue>,
    presence: Arc<Presence>,
    database: Database,
    clock: Clock,
    metrics: Arc<Metrics>,
    services: PushServices,
    time_zone: Tz,
    /// Everyone who has subscribed, and perhaps left since. It spares the others' notices any query.
    subscribers: RwLock<HashSet<ClientId>>,
    outbids: mpsc::Sender<Notice>,
    /// Until the start.
    waiting_outbids: Mutex<Option<mpsc::Receiver<Notice>>>,
    receipts: RateLimit<ClientId>,
}

impl WebPush {
    pub async fn new(
        services: &Services,
        presence: Arc<Presence>,
        data_key: &DataKey,
        metrics: Arc<Metrics>,
        settings: &Settings,
    ) -> anyhow::Result<Self> {
        let key = vapid::Key::load(&services.database, data_key).await?;
        let (outbids, waiting) = mpsc::channel(outbids::QUEUE);
        Ok(Self {
            accounts: services.accounts.clone(),
            engine: services.engine.clone(),
            catalogue: services.catalogue.clone(),
            presence,
            database: services.database.clone(),
            clock: services.clock.clone(),
            metrics,
            services: PushServices::new(key, settings)?,
            time_zone: settings.sales.time_zone,
            subscribers: RwLock::new(
                devices::subscribed_since(&services.database, Timestamp(0)).await?.into_iter().collect(),
            ),
            outbids,
            waiting_outbids: Mutex::new(Some(waiting)),
            receipts: RateLimit::per_minute(&settings.limits, settings.limits.bids_per_account_per_minute),
        })
    }

    pub fn start(self: &Arc<Self>, jobs: &Runner) {
        jobs.tasks.repeat(NewSubscribers { checked_at: Timestamp(0), push: self.clone() });
        if let Some(waiting) = self.waiting_outbids.lock().take() {
            jobs.tasks.spawn("pushing outbid notices", outbids::send_all(self.clone(), waiting));
        }
        jobs.start::<PushDue>(self);
        jobs.start::<PlanExhausted>(self);
        jobs.prune(&[seen::RETENTION]);
    }

    pub fn routes(self: &Arc<Self>) -> OpenApiRouter {
        OpenApiRouter::new()
            .routes(routes!(
                routes::read_subscription,
                routes::subscribe_to_push,
                routes::unsubscribe_from_push
            ))
            .routes(routes!(routes::send_test_push))
            .routes(routes!(routes::note_seen))
            .with_state(self.clone())
    }

    fn may_be_subscribed(&self, client: ClientId) -> bool {
        self.subscribers.read().contains(&client)
    }
}

impl AsRef<Accounts> for WebPush {
    fn as_ref(&self) -> &Accounts {
        &self.accounts
    }
}

/// Learns of those who subscribed through another node.
struct NewSubscribers {
    push: Arc<WebPush>,
    checked_at: Timestamp,
}

impl PeriodicTask for NewSubscribers {
    const NAME: &str = "looking for new subscribers";
    const PERIOD: Duration = Duration::from_secs(1);
    const TIME_LIMIT: Duration = Duration::from_secs(5);
    type Error = sqlx::Error;

    async fn run(&mut self) -> sqlx::Result<()> {
        let now = self.push.clock.now();
        let new = devices::subscribed_since(&self.push.database, self.checked_at - COMMIT_LAG).await?;
        self.push.subscribers.write().extend(new);
        self.checked_at = now;
        Ok(())
    }
}
