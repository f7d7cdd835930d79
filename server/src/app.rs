//! Wires the parts into a running server, and stops them in order.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use axum::Router;
use axum::middleware::from_fn_with_state;
use encan_engine::{Engine, Observer, RunningWriter};
use encan_paybox::{Paybox, Simulator};
use encan_push::{Hub, RunningShards};
use encan_store::jobs::Runner;
use encan_store::lineage::Watch;
use encan_store::{Checkpoints, Clock, Database, Dialect, PeriodicTask, StoreKind, Tasks, store_row};
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use utoipa_axum::router::OpenApiRouter;

use crate::accounts::{Answers, answer_once, has_idempotency_key};
use crate::admin::Administration;
use crate::bidding::{Bidding, Relay};
use crate::cluster::{Bus, ClockCorrection, probe_routes};
use crate::customer::Customer;
use crate::demo::{self, Demo};
use crate::notifications::{Notifications, WebPush};
use crate::payments::Payments;
use crate::platform::data_key::DataKey;
use crate::platform::files::Files;
use crate::platform::http::{RouterFor, websocket};
use crate::platform::mail::MailFolder;
use crate::platform::metrics::Metrics;
use crate::platform::settings::Settings;
use crate::platform::tls::Tls;
use crate::platform::workers::Workers;
use crate::ports::{Front, Ports};
use crate::records::SigningKeys;
use crate::search::Search;
use crate::selling::Selling;
use crate::services::Services;
use crate::site::Site;
use crate::webhooks::Webhooks;
use crate::{health, openapi, rewind};

/// With the time that sockets get to close, a stop takes under 5 s whatever hangs.
const REQUESTS_DEADLINE: Duration = Duration::from_secs(2);
const WRITES_DEADLINE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Normal,
    Demo,
}

pub struct App {
    pub address: SocketAddr,
    pub needs_administrator: bool,
    stop_listening: CancellationToken,
    http: JoinHandle<()>,
    tasks: Tasks,
    writer: RunningWriter,
    shards: RunningShards,
    database: Database,
    engine: Arc<Engine>,
    clock: Clock,
    lineage: Option<Watch>,
}

impl App {
    /// Returns once the server takes bids.
    pub async fn start(mut settings: Settings, clock: Clock, mode: Mode) -> anyhow::Result<Self> {
        let mut ports = Ports::claim(&mut settings)?;
        let (address, place) = (ports.address, place(&settings)?);
        let database = Database::open(&settings.storage).await?;
        let mut correction = ClockCorrection { database: database.clone(), clock: clock.clone() };
        correction.run().await?;
        let lineage = rewind::join_store(&database, settings.storage.create_dir()?, &clock).await?;
        if let Err(error) = settings.storage.make_dir_private() {
            tracing::warn!(%error, "cannot make the data folder readable by its owner alone");
        }
        let (files, data_key) =
            (Files::open(&settings.storage)?, DataKey::load(&database, &settings.storage).await?);
        SigningKeys::new(&database, &data_key, &settings)?.make_first(clock.now()).await?;
        match mode {
            Mode::Demo => demo::claim_store(&database, &files, &settings.sales, clock.now()).await?,
            Mode::Normal => ensure!(
                store_row::kind(database.reader()).await? != StoreKind::Demo,
                "this store holds demo data: serve it with --demo, or set storage.dir to another folder"
            ),
        }

        let simulator = simulate_cards(&mut settings, &database, &clock, &mut ports).await?;

        let (tasks, metrics) = (Tasks::default(), Arc::new(Metrics::default()));
        // Before the engine joins the store, so that starts which fail on it do not cut one long outage into short ones.
        let tls_upkeep = Tls::load(&settings, &database, &clock, &metrics).await?;
        let tls = tls_upkeep.as_ref().map(|upkeep| upkeep.tls.clone());
        let (engine, writer) = Engine::new(
            database.clone(),
            clock.clone(),
            &settings.engine,
            &settings.outage,
            place,
            metrics.engine.clone(),
        );
        let (hub, shards) = Hub::new(&settings.push)?;
        let bus = Bus::start(&settings.cluster, &engine, &hub.presence, &metrics, &tasks).await?;
        let services =
            Services::new(database, clock, files, engine, (hub.clone(), bus.clone()), &data_key, &settings)?;
        let paybox = Paybox::new(&settings.paybox)?;
        // Each has workers of its own, so that a pile of photos holds up no login and no invoice.
        let payments = Arc::new(Payments::new(&services, Workers::start(&settings.push)?, paybox, &settings));
        let bidding = Arc::new(Bidding::new(&services, payments.clone(), metrics.clone(), &settings.limits));
        let search = Arc::new(Search::new(&services, &settings));
        let selling = Arc::new(Selling::new(
            &services,
            payments.clone(),
            bidding.clone(),
            Workers::start(&settings.push)?,
            &settings,
        ));
        let customer =
            Arc::new(Customer::new(&services, payments.clone(), bidding.clone(), &settings.limits));
        let web_push = WebPush::new(&services, hub.presence.clone(), &data_key, metrics.clone(), &settings);
        let web_push = Arc::new(web_push.await?);
        let notifications = Arc::new(Notifications::new(
            &services,
            payments.clone(),
            search.clone(),
            web_push.clone(),
            &settings,
        )?);
        let site = Arc::new(Site::new(&services, &settings));
        let webhooks = Arc::new(Webhooks::new(&services, &data_key, metrics.clone(), &settings)?);
        let Services { database, clock, files, engine, accounts, catalogue, records } = services;
        let administration = Arc::new(Administration {
            accounts: accounts.clone(),
            engine: engine.clone(),
            catalogue: catalogue.clone(),
            database: database.clone(),
            clock: clock.clone(),
            metrics: metrics.clone(),
            payments: payments.clone(),
            selling: selling.clone(),
            notifications: notifications.clone(),
            files,
            tls: tls.clone(),
            settings: settings.clone(),
        });

        let needs_administrator = accounts.administrators().await?.is_empty();
        let shards = shards.start(bidding.clone(), &clock, &metrics.push, &tasks)?;
        let relay = Arc::new(Relay { catalogue: catalogue.clone(), hub: hub.clone(), bus });
        let observers: Vec<Arc<dyn Observer>> = vec![relay, bidding.agenda.clone(), web_push.clone()];
        let writer = writer.start(observers, &tasks);
        search.start(&tasks).await?;
        engine.recover(&tasks).await?;
        // No sooner: a bid would wait unread while its sale ends, where a refusal sends it to another node.
        let front = Front { tls, engine: engine.clone(), clock: clock.clone(), metrics };
        let ports = ports.open(front, tls_upkeep, &settings, &tasks)?;
        tasks.repeat(correction);
        if database.dialect() == Dialect::Sqlite {
            tasks.repeat(Checkpoints(database.clone()));
        }
        lineage.iter().for_each(|watch| tasks.repeat(watch.clone()));
        let jobs = Runner { database: database.clone(), clock: clock.clone(), tasks: tasks.clone() };
        accounts.start(&jobs);
        catalogue.start(&jobs);
        payments.start(&jobs);
        bidding.start(&jobs);
        selling.start(&jobs);
        customer.start(&jobs, settings.retention);
        webhooks.start(&jobs);
        web_push.start(&jobs);
        notifications.start(&jobs);
        administration.start(&jobs);

        let api = [
            accounts.routes(),
            catalogue.routes(),
            records.routes(),
            payments.routes(),
            bidding.routes(),
            search.routes(),
            selling.routes(),
            customer.routes(),
            webhooks.routes(),
            web_push.routes(),
            administration.routes(),
            demo::mailbox::routes((mode == Mode::Demo).then(|| MailFolder::new(&settings.storage))),
            site.routes(),
            health::routes(engine.clone()),
            probe_routes(clock.clone()),
        ];
        let answers = Answers::new(accounts.clone(), move |batch| {
            let batches = selling.batches.clone();
            Box::pin(async move { batches.finish(batch).await })
        });
        let api = openapi::document(api.into_iter().fold(OpenApiRouter::new(), OpenApiRouter::merge))?;
        let mut others = websocket::routes(hub).merge(simulator);
        if mode == Mode::Demo {
            let demo = Demo {
                accounts,
                engine: engine.clone(),
                catalogue,
                bidding,
                database: database.clone(),
                clock: clock.clone(),
                settings: settings.sales.clone(),
            };
            others = others.merge(demo.start(&tasks).await?);
        }

        let stop_listening = CancellationToken::new();
        let [plain, repeatable] = [api.clone(), api.route_layer(from_fn_with_state(answers, answer_once))]
            .map(|api| site.clone().behind(api.merge(others.clone())));
        let router_for: RouterFor =
            Box::new(
                move |method, headers| {
                    if has_idempotency_key(method, headers) { repeatable.clone() } else { plain.clone() }
                },
            );
        let http = tokio::spawn(ports.serve(router_for, &settings, stop_listening.clone())?);
        Ok(Self {
            address,
            needs_administrator,
            stop_listening,
            http,
            tasks,
            writer,
            shards,
            database,
            engine,
            clock,
            lineage,
        })
    }

    /// Waits until the store has gone back in time, after which the server must start again.
    pub async fn store_went_back(&self) {
        match &self.lineage {
            Some(watch) => watch.went_back().await,
            None => std::future::pending().await,
        }
    }

    /// Waits until a part that the server cannot do without has died, and gives its name.
    pub async fn first_death(&self) -> &'static str {
        self.tasks.first_death().await
    }

    /// Answers the requests in hand, pushes what they changed, and closes the sockets with 1012.
    pub async fn stop(self) {
        self.engine.attendance.stop_at(self.clock.now());
        self.stop_listening.cancel();
        if timeout(REQUESTS_DEADLINE, self.http).await.is_err() {
            tracing::warn!("stopping with requests still unanswered");
        }
        self.tasks.stop().await;
        if timeout(WRITES_DEADLINE, self.writer.stop()).await.is_err() {
            tracing::warn!("stopping with commands still in the queue; none of them was acknowledged");
        }
        if let Some(watch) = &self.lineage
            && let Err(error) = watch.save().await
        {
            tracing::warn!(%error, "cannot note the last commit in the data folder");
        }
        let _ = tokio::join!(self.shards.stop(), timeout(WRITES_DEADLINE, self.database.close()));
    }
}

/// What tells this node from the others, and is the same when it starts again.
fn place(settings: &Settings) -> anyhow::Result<String> {
    let folder = std::path::absolute(&settings.storage.dir)?;
    Ok(format!("{} {} {}", hostname::get()?.display(), settings.server.listen, folder.display()))
}

/// Where the simulator is on, gives its routes and points the card settings at them.
async fn simulate_cards(
    settings: &mut Settings,
    database: &Database,
    clock: &Clock,
    ports: &mut Ports,
) -> anyhow::Result<Router> {
    if !settings.paybox.simulator {
        return Ok(Router::new());
    }
    ensure!(
        store_row::kind(database.reader()).await? != StoreKind::Real,
        "the setting paybox.simulator is for demo and test stores, and this store is real"
    );
    let simulator = Simulator::open(&settings.storage.dir.join("paybox-simulator"), clock.reader())?;
    let local_url = ports.local_url(settings)?;
    simulator.notify_at(&local_url);
    settings.paybox = simulator.settings(&settings.server.public_url, &local_url);
    Ok(simulator.routes())
}
