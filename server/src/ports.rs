//! The ports that a server listens on, and what it speaks at each.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use axum::Router;
use encan_engine::Engine;
use encan_rules::Millis;
use encan_store::{Clock, PeriodicTask, Tasks};
use futures_util::future::join_all;
use rustls::ClientConfig;
use tokio_util::sync::CancellationToken;

use crate::cluster::PublicUrlProbe;
use crate::health;
use crate::platform::http::{
    ConnectionLimits, Entrance, Https, Listener, Port, Proxies, RouterFor, Server, redirect,
};
use crate::platform::metrics::Metrics;
use crate::platform::settings::Settings;
use crate::platform::tls::{self, Tls, Upkeep};

/// Claimed, and still refusing connections.
pub struct Ports {
    pub address: SocketAddr,
    ports: Vec<Port>,
    /// For probes of the public address. `None` unless the operator named it, as he does behind a proxy.
    probe_tls: Option<ClientConfig>,
}

/// The parts that the ports need.
pub struct Front {
    pub tls: Option<Arc<Tls>>,
    pub engine: Arc<Engine>,
    pub clock: Clock,
    pub metrics: Arc<Metrics>,
}

impl Ports {
    /// Also settles the public address.
    pub fn claim(settings: &mut Settings) -> anyhow::Result<Self> {
        settings.tls.check_consent()?;
        let main = Port::claim(settings.server.listen, Entrance::Main)?;
        let is_probed = !settings.server.public_url.is_empty()
            && settings.outage.enabled
            && settings.outage.probe_public_url;
        let (address, probe_tls) =
            (main.address, is_probed.then(|| tls::client_config(&settings.tls)).transpose()?);
        settings.default_public_url_to(address);
        let redirect = settings.tls.redirect_listen.map(|address| Port::claim(address, Entrance::Redirect));
        Ok(Self { address, ports: [main].into_iter().chain(redirect.transpose()?).collect(), probe_tls })
    }

    /// Where the server can call itself in plain HTTP. That takes a port of its own if the main one speaks anything else.
    pub fn local_url(&mut self, settings: &Settings) -> anyhow::Result<String> {
        let mut address = self.address;
        if settings.tls.is_on() || settings.server.proxy_protocol {
            address = self
                .ports
                .push_mut(Port::claim((Ipv4Addr::LOCALHOST, 0).into(), Entrance::Internal)?)
                .address;
        } else if address.ip().is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        Ok(format!("http://{address}"))
    }

    /// Takes connections from now on, and watches that bids have a way in.
    pub fn open(
        self,
        front: Front,
        upkeep: Option<Upkeep>,
        settings: &Settings,
        tasks: &Tasks,
    ) -> anyhow::Result<OpenPorts> {
        let listeners = self.ports.into_iter().map(Port::open).collect::<anyhow::Result<_>>()?;
        let has_heard_from_proxy = Arc::<AtomicBool>::default();
        let Front { tls, engine, clock, metrics } = &front;
        if let Some(probe_tls) = self.probe_tls {
            let probe = PublicUrlProbe {
                public_url: settings.server.public_url.clone(),
                engine: engine.clone(),
                clock: clock.clone(),
                metrics: metrics.clone(),
                has_heard_from_proxy: has_heard_from_proxy.clone(),
            };
            tasks.spawn("the probe of the public address", probe.watch(probe_tls)?);
        }
        upkeep.into_iter().for_each(|upkeep| upkeep.start(tasks));
        // Behind a proxy that decrypts, browsers see the proxy's certificate, and the probe watches that.
        let is_shown = settings.server.trusted_proxies.is_empty() || settings.server.proxy_protocol;
        if let Some(tls) = tls.clone().filter(|_| is_shown) {
            let margin = Millis::seconds(settings.outage.margin_seconds);
            tasks.repeat(CertificateWatch { tls, engine: engine.clone(), clock: clock.clone(), margin });
        }
        Ok(OpenPorts { listeners, front, has_heard_from_proxy })
    }
}

pub struct OpenPorts {
    listeners: Vec<Listener>,
    front: Front,
    has_heard_from_proxy: Arc<AtomicBool>,
}

impl OpenPorts {
    /// The future serves until `stop`, and ends once the requests in hand are answered.
    pub fn serve(
        self,
        router_for: RouterFor,
        settings: &Settings,
        stop: CancellationToken,
    ) -> anyhow::Result<impl Future<Output = ()> + use<>> {
        let Front { tls, engine, clock, metrics } = self.front;
        let hsts_seconds = Millis::days(settings.tls.hsts_days).whole_seconds();
        let strict_transport_security = format!("max-age={hsts_seconds}").try_into()?;
        let health = Router::from(health::routes(engine.clone()));
        let redirect = redirect::to_https(health, settings.server.public_url.clone());
        let server = Arc::new(Server {
            router_for,
            https: tls.map(|tls| Https { tls, strict_transport_security, redirect }),
            proxies: Proxies {
                trusted: settings.server.trusted_proxies.as_slice().into(),
                send_header: settings.server.proxy_protocol,
                have_brought_visitor: self.has_heard_from_proxy,
            },
            limits: ConnectionLimits::new(&settings.limits, metrics.clone()),
            metrics,
            on_overload: Box::new(move |wait| {
                engine.attendance.lapse(clock.now() - Millis(wait.as_millis() as i64))
            }),
        });
        let serving =
            join_all(self.listeners.into_iter().map(|port| port.serve(server.clone(), stop.clone())));
        Ok(async { drop(serving.await) })
    }
}

/// No browser can bid without a certificate that is in date, so the lack of one is an outage.
struct CertificateWatch {
    tls: Arc<Tls>,
    engine: Arc<Engine>,
    clock: Clock,
    /// A sale that ends later is not hurt yet. Without one, an outage would only fill the log.
    margin: Millis,
}

impl PeriodicTask for CertificateWatch {
    const NAME: &str = "watching the certificate's date";
    /// Well within the grace that a sale is closed after.
    const PERIOD: Duration = Duration::from_millis(500);
    type Error = sqlx::Error;

    async fn run(&mut self) -> sqlx::Result<()> {
        if self.tls.is_out_of_order() && self.engine.any_due_before(self.clock.now() + self.margin).await? {
            self.engine.attendance.lapse(self.clock.now() - Millis(Self::PERIOD.as_millis() as i64));
        }
        Ok(())
    }
}
