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
use url::Url;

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
    in_use: RwLock<Option<(Arc<ServerConfig>, Certificate)>>,
    /// Why the last try at a newer certificate failed.
    problem: RwLock<Option<String>>,
    tickets: Arc<Tickets>,
    /// Whether an authority renews it, as opposed to the operator.
    is_automatic: bool,
    /// Of the public address.
    host: String,
    clock: Clock,
    metrics: Arc<Metrics>,
}

/// What keeps the certificate and the tickets' keys fresh.
pub struct Upkeep {
    pub tls: Arc<Tls>,
    rotation: Rotation,
    source: Source,
}

enum Source {
    Authority(Box<Renewal>),
    Files(FileWatch),
}

impl Upkeep {
    /// An authority must find the port open by then.
    pub fn start(self, tasks: &Tasks) {
        tasks.repeat(self.rotation);
        match self.source {
            Source::Authority(renewal) => tasks.repeat(*renewal),
            Source::Files(watch) => tasks.repeat(watch),
        }
    }
}

impl Tls {
    /// Takes the certificate that there is. `None` for a server that speaks plain HTTP.
    pub async fn load(
        settings: &Settings,
        database: &Database,
        clock: &Clock,
        metrics: &Arc<Metrics>,
    ) -> anyhow::Result<Option<Upkeep>> {
        if !settings.tls.is_on() {
            return Ok(None);
        }
        let tls = Arc::new(Self {
            handshakes: Handshakes::start(&settings.push)?,
            vault: Vault::new(database.clone(), clock.clone(), &secret::load(settings)?),
            in_use: RwLock::default(),
            problem: RwLock::default(),
            tickets: Arc::new(Tickets::new(clock.clone())),
            is_automatic: !settings.tls.domains.is_empty(),
            host: Url::parse(&settings.server.public_url)?.host_str().unwrap_or_default().to_owned(),
            clock: clock.clone(),
            metrics: metrics.clone(),
        });
        let mut rotation = Rotation { tickets: tls.tickets.clone(), vault: tls.vault.clone() };
        rotation.run().await?;
        let source = match tls.is_automatic {
            true => Source::Authority(Box::new(Renewal::start(tls.clone(), &settings.tls).await?)),
            false => Source::Files(FileWatch::start(tls.clone(), &settings.tls).await?),
        };
        Ok(Some(Upkeep { tls, rotation, source }))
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
        self.in_use.read().as_ref().map(|(_, certificate)| certificate.validity)
    }

    fn certificate(&self) -> Option<Certificate> {
        self.in_use.read().as_ref().map(|(_, certificate)| certificate.clone())
    }

    /// For the connections that open from now on. Those that are open no longer need a certificate.
    fn install(&self, certificate: Certificate) -> anyhow::Result<()> {
        let validity = certificate.validity;
        if !certificate.is_for(&self.host) {
            tracing::warn!(host = self.host, "the certificate is not for the host of server.public_url");
        }
        if validity.until <= self.clock.now() {
            tracing::error!("the certificate has expired, so browsers refuse it");
        }
        let mut config = server_config(certificate.key.clone(), &[HTTP_2, HTTP_1, b"http/1.0"])?;
        config.ticketer = self.tickets.clone();
        *self.in_use.write() = Some((Arc::new(config), certificate));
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
