//! Webhooks: a seller's software is called when one of its lots moves on, as the Standard Webhooks specification says.
//!
//! A delivery is written in the commit that holds what it tells of, and sent by a job.

mod deliveries;
mod destination;
mod events;
mod routes;
mod sender;
mod table;

use std::sync::Arc;

use encan_store::jobs::{Handler, JobIdentity, JobResult, Runner};
use encan_store::{Clock, Database};
use ipnet::IpNet;
use rustls::ClientConfig;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::events::{Deal, LotEvent, emit};
use crate::accounts::staff::ManagerLeft;
use crate::accounts::{Accounts, Action};
use crate::platform::cipher::Cipher;
use crate::platform::data_key::DataKey;
use crate::platform::metrics::Metrics;
use crate::platform::settings::Settings;
use crate::platform::tls;
use crate::services::Services;

pub struct Webhooks {
    accounts: Arc<Accounts>,
    database: Database,
    clock: Clock,
    metrics: Arc<Metrics>,
    secrets: Cipher,
    tls: ClientConfig,
    allowed_networks: Vec<IpNet>,
}

impl Webhooks {
    pub fn new(
        services: &Services,
        data_key: &DataKey,
        metrics: Arc<Metrics>,
        settings: &Settings,
    ) -> anyhow::Result<Self> {
        Ok(Self {
            accounts: services.accounts.clone(),
            database: services.database.clone(),
            clock: services.clock.clone(),
            metrics,
            secrets: data_key.cipher("webhooks")?,
            tls: tls::client_config(&settings.tls)?,
            allowed_networks: settings.webhooks.allowed_networks.clone(),
        })
    }

    pub fn start(self: &Arc<Self>, jobs: &Runner) {
        jobs.start::<sender::DeliveryDue>(self);
        jobs.start::<ManagerLeft>(self);
        jobs.prune(&[deliveries::RETENTION]);
    }

    pub fn routes(self: &Arc<Self>) -> OpenApiRouter {
        OpenApiRouter::new()
            .routes(routes!(routes::list_webhooks, routes::create_webhook))
            .routes(routes!(routes::remove_webhook))
            .routes(routes!(routes::ping_webhook))
            .routes(routes!(routes::list_deliveries))
            .routes(routes!(routes::replay_deliveries))
            .with_state(self.clone())
    }
}

impl AsRef<Accounts> for Webhooks {
    fn as_ref(&self) -> &Accounts {
        &self.accounts
    }
}

/// The address that he chose may be his own.
impl Handler<ManagerLeft> for Webhooks {
    async fn handle(&self, ManagerLeft { manager, by, at }: ManagerLeft, _: JobIdentity) -> JobResult {
        let mut work = self.accounts.begin_work().await?;
        for webhook in table::remove_made_by(&mut work.tx, manager, at).await? {
            deliveries::remove_all(&mut work.tx, webhook.id).await?;
            work.log(by, Action::WebhookRemoved).seller(webhook.seller).detail(webhook.host());
        }
        work.commit().await?;
        Ok(Vec::new())
    }
}
