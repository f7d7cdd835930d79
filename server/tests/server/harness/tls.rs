//! Certificates from an authority that only the tests trust, and TLS clients.

use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, LazyLock};

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use rustls::pki_types::CertificateDer;
use rustls::{ClientConfig, RootCertStore, SupportedProtocolVersion};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;

use super::Store;

pub const DOMAIN: &str = "localhost";

static AUTHORITY: LazyLock<CertifiedIssuer<KeyPair>> = LazyLock::new(|| {
    let mut authority = CertificateParams::default();
    authority.distinguished_name.push(DnType::CommonName, "Fictional authority");
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    CertifiedIssuer::self_signed(authority, new_key()).unwrap()
});

fn new_key() -> KeyPair {
    KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256).unwrap()
}

pub struct Certificate {
    pub der: CertificateDer<'static>,
    /// In PEM, with the authority's after it.
    pub chain: String,
    pub key: String,
}

impl Certificate {
    /// It has lasted for a day, and has so many left.
    pub fn lasting(days: u32) -> Self {
        Self::lasting_hours(24 * days)
    }

    pub fn lasting_hours(hours: u32) -> Self {
        let (mut own, key) = (CertificateParams::new([DOMAIN.to_owned()]).unwrap(), new_key());
        let (now, day) = (std::time::SystemTime::now(), std::time::Duration::from_secs(86_400));
        (own.not_before, own.not_after) = ((now - day).into(), (now + day * hours / 24).into());
        let own = own.signed_by(&key, &AUTHORITY).unwrap();
        Self { chain: own.pem() + &AUTHORITY.pem(), der: own.into(), key: key.serialize_pem() }
    }

    pub fn write_to(&self, store: &Store) {
        std::fs::write(store.dir().join("chain.pem"), &self.chain).unwrap();
        std::fs::write(store.dir().join("key.pem"), &self.key).unwrap();
    }
}

impl Store {
    pub fn with_certificate(self, certificate: &Certificate) -> Self {
        certificate.write_to(&self);
        let [chain, key] = ["chain.pem", "key.pem"].map(|name| self.dir().join(name).display().to_string());
        self.with("tls.certificate_file", &chain).with("tls.key_file", &key)
    }

    pub fn with_tls(self) -> Self {
        self.with_certificate(&Certificate::lasting(90))
    }
}

/// Its clones share their session tickets.
#[derive(Clone, Debug)]
pub struct TlsClient(pub ClientConfig);

impl Default for TlsClient {
    fn default() -> Self {
        Self::speaking(rustls::DEFAULT_VERSIONS)
    }
}

impl TlsClient {
    pub fn authority() -> CertificateDer<'static> {
        AUTHORITY.der().clone()
    }

    pub fn speaking(versions: &[&'static SupportedProtocolVersion]) -> Self {
        Self::trusting(Self::authority(), versions)
    }

    pub fn trusting(authority: CertificateDer<'_>, versions: &[&'static SupportedProtocolVersion]) -> Self {
        let mut roots = RootCertStore::empty();
        roots.add(authority).unwrap();
        let config = ClientConfig::builder_with_provider(encan_tls::server_provider())
            .with_protocol_versions(versions);
        Self(config.unwrap().with_root_certificates(roots).with_no_client_auth())
    }

    pub fn offering(mut self, protocol: &str) -> Self {
        self.0.alpn_protocols = vec![protocol.into()];
        self
    }

    pub async fn over(&self, tcp: TcpStream) -> io::Result<TlsStream<TcpStream>> {
        TlsConnector::from(Arc::new(self.0.clone())).connect(DOMAIN.try_into().unwrap(), tcp).await
    }

    /// The one that a new connection is shown, if it is a good one.
    pub async fn certificate_at(&self, address: SocketAddr) -> Option<CertificateDer<'static>> {
        let mut stranger = self.clone();
        stranger.0.resumption = rustls::client::Resumption::disabled();
        let stream = stranger.over(TcpStream::connect(address).await.unwrap()).await.ok()?;
        Some(stream.get_ref().1.peer_certificates()?[0].clone())
    }
}
