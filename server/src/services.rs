//! The parts that features stand on. Each feature keeps those that it uses, and never reaches through
//! another feature for one.

use std::sync::Arc;

use encan_engine::Engine;
use encan_push::Hub;
use encan_store::{Clock, Database};

use crate::accounts::Accounts;
use crate::catalogue::Catalogue;
use crate::cluster::Bus;
use crate::platform::data_key::DataKey;
use crate::platform::files::Files;
use crate::platform::metrics::Metrics;
use crate::platform::settings::Settings;
use crate::records::Records;

pub struct Services {
    pub database: Database,
    pub clock: Clock,
    pub files: Files,
    pub engine: Arc<Engine>,
    pub accounts: Arc<Accounts>,
    pub catalogue: Arc<Catalogue>,
    pub records: Arc<Records>,
}

impl Services {
    /// The hub and the bus carry private notices, to this node's sockets and to the other nodes.
    pub fn new(
        database: Database,
        clock: Clock,
        files: Files,
        engine: Arc<Engine>,
        (hub, bus): (Arc<Hub>, Bus),
        data_key: &DataKey,
        settings: &Settings,
    ) -> anyhow::Result<Self> {
        let accounts = Arc::new(Accounts::new(
            database.clone(),
            clock.clone(),
            hub,
            bus,
            files.clone(),
            data_key,
            settings,
        )?);
        let catalogue = Arc::new(Catalogue::new(
            database.clone(),
            files.clone(),
            accounts.clone(),
            engine.clone(),
            settings.sales.clone(),
        ));
        let records =
            Arc::new(Records::new(&database, (&accounts, &engine, &catalogue), data_key, settings)?);
        Ok(Self { database, clock, files, engine, accounts, catalogue, records })
    }

    /// For a command. It has no writer and no socket: it changes sales under their locks, as a unit of work does, and the
    /// servers find its commits within a second.
    pub async fn for_command(settings: &Settings) -> anyhow::Result<Self> {
        let (database, clock) = (Database::open(&settings.storage).await?, Clock::default());
        let (files, data_key) =
            (Files::open(&settings.storage)?, DataKey::load(&database, &settings.storage).await?);
        let metrics = Metrics::default().engine;
        let (engine, _) = Engine::new(
            database.clone(),
            clock.clone(),
            &settings.engine,
            &settings.outage,
            String::new(),
            metrics,
        );
        let (hub, _) = Hub::new(&settings.push)?;
        Self::new(database, clock, files, engine, (hub, Bus::default()), &data_key, settings)
    }
}
