//! HTTPS: the certificate in use, where it comes from, and the handshakes that show it.

mod acme;
mod certificate;
mod challenge;
mod files;
mod handshakes;
mod tickets;
mod vault;

use std::sync::Arc;

use anyhow::Context;
use encan_rules::Timestamp;
use encan_store::{Clock, Database, PeriodicTask, Tasks};
use parking_lot::RwLock;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::server::NoServerSessionStorage;
use rustls::sign::{CertifiedKey, SingleCertAndKey};
use rustls::{ClientConfig, ServerConfig};

use self::acme::Renewal;
use self::certificate::Certificate;
pub use self::certificate::Validity;
use self::files::FileWatch;
pub use self::handshakes::{Handshakes, Lane};
use self::tickets::{Rotation, Tickets};
pub use self::vault::Vault;
use super::metrics::Metrics;
use super::secret;
use super::settings::{Settings, TlsSettings};

pub const HTTP_2: &[u8] = b"h2";
const HTTP_1: &[u8] = b"http/1.1";

pub struct Tls {
    pub handshakes: Handshakes,
    pub vault: Vault,
    /// `None` until the authority has given the first certificate.
    in_use: RwLock<Option<(Arc<ServerConfig>, Validity)>>,
    /// Why the last try at a newer certificate failed.
    problem: RwLock<Option<String>>,
    tickets: Arc<Tickets>,
    /// Whether an authority renews it, as opposed to the operator.
    is_automatic: bool,
    clock: Clock,
    metrics: Arc<Metrics>,
}

impl Tls {
    /// `None` for a server that speaks plain HTTP.
    pub fn new(
        settings: &Settings,
        database: &Database,
        clock: &Clock,
        metrics: &Arc<Metrics>,
    ) -> anyhow::Result<Option<Arc<Self>>> {
        if !settings.tls.is_on() {
            return Ok(None);
        }
        let tls = Arc::new(Self {
            handshakes: Handshakes::start(settings.push.niceness)?,
            vault: Vault::new(database.clone(), clock.clone(), &secret::load(settings)?),
            in_use: RwLock::default(),
            problem: RwLock::default(),
            tickets: Arc::new(Tickets::new(clock.clone())),
            is_automatic: !settings.tls.domains.is_empty(),
            clock: clock.clone(),
            metrics: metrics.clone(),
        });
        Ok(Some(tls))
    }

    /// Serves the certificate that there is. It also starts to keep it fresh, for which an authority must find the port open.
    pub async fn start(self: &Arc<Self>, settings: &TlsSettings, tasks: &Tasks) -> anyhow::Result<()> {
        let mut rotation = Rotation { tickets: self.tickets.clone(), vault: self.vault.clone() };
        rotation.run().await?;
        tasks.repeat(rotation);
        if self.is_automatic {
            tasks.repeat(Renewal::start(self.clone(), settings).await?);
        } else {
            tasks.repeat(FileWatch::start(self.clone(), settings).await?);
        }
        Ok(())
    }

    pub fn problem(&self) -> Option<String> {
        self.problem.read().clone()
    }

    /// Whether browsers are turned away now, for want of a certificate that is in date.
    pub fn is_out_of_order(&self) -> bool {
        self.validity().is_none_or(|validity| validity.until <= self.clock.now())
    }

    /// For a client that offers these protocols. `None` if there is nothing to show it.
    pub async fn config_for(&self, domain: Option<&str>, protocols: &[Vec<u8>]) -> Option<Arc<ServerConfig>> {
        if self.is_automatic && protocols == [challenge::PROTOCOL] {
            return challenge::config(&self.vault, domain?).await.ok()?;
        }
        self.in_use.read().as_ref().map(|(config, _)| config.clone())
    }

    pub fn validity(&self) -> Option<Validity> {
        self.in_use.read().as_ref().map(|(_, validity)| *validity)
    }

    /// For the connections that open from now on. Those that are open no longer need a certificate.
    fn install(&self, Certificate { key, validity }: Certificate) -> anyhow::Result<()> {
        let mut config = server_config(key, &[HTTP_2, HTTP_1, b"http/1.0"])?;
        config.ticketer = self.tickets.clone();
        *self.in_use.write() = Some((Arc::new(config), validity));
        *self.problem.write() = None;
        let source = if self.is_automatic { "acme" } else { "files" };
        let expiry = self.metrics.certificate_expiry.get_or_create(&[("source", source)]);
        expiry.set((validity.until - Timestamp(0)).whole_seconds());
        tracing::info!(expires = %validity.until.to_utc(), source, "serving a certificate");
        Ok(())
    }

    fn note_problem(&self, error: &anyhow::Error) {
        *self.problem.write() = Some(format!("{error:#}"));
    }
}

/// `protocols` are in order of preference.
fn server_config(key: CertifiedKey, protocols: &[&[u8]]) -> anyhow::Result<ServerConfig> {
    let mut config = ServerConfig::builder_with_provider(encan_tls::server_provider())
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_cert_resolver(Arc::new(SingleCertAndKey::from(key)));
    config.alpn_protocols = protocols.iter().map(|protocol| protocol.to_vec()).collect();
    // Tickets take its place, as they work on any node.
    config.session_storage = Arc::new(NoServerSessionStorage {});
    Ok(config)
}

/// For calls to the certificate authority and to the server's own public address.
pub fn client_config(settings: &TlsSettings) -> anyhow::Result<ClientConfig> {
    let authorities = match settings.authorities_file.as_str() {
        "" => Vec::new(),
        path => CertificateDer::pem_file_iter(path)
            .and_then(Iterator::collect)
            .with_context(|| format!("cannot read the certificates in {path}, from tls.authorities_file"))?,
    };
    Ok(encan_tls::client_config(authorities)?)
}
