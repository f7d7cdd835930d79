//! A certificate with its chain and its key, read from PEM.

use anyhow::{Context, anyhow, bail};
use encan_rules::{Millis, Timestamp};
use rcgen::KeyPair;
use rustls::client::verify_server_name;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName};
use rustls::server::ParsedCertificate;
use rustls::sign::CertifiedKey;

/// A long-lived certificate is not worth a warning any earlier.
const LONGEST_WARNING: Millis = Millis::days(21);

#[derive(Clone)]
pub struct Certificate {
    pub key: CertifiedKey,
    pub validity: Validity,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Validity {
    from: Timestamp,
    pub until: Timestamp,
}

impl Validity {
    /// With a third of its life left, as authorities advise.
    pub(super) fn renewal_time(self) -> Timestamp {
        self.until - Millis((self.until - self.from).0 / 3)
    }

    pub fn includes(self, time: Timestamp) -> bool {
        (self.from..self.until).contains(&time)
    }

    /// Whether its renewal is well overdue, be it by this server or by a program of the operator's.
    pub fn is_running_out(self, now: Timestamp) -> bool {
        self.until - now < Millis((self.until - self.from).0 / 4).min(LONGEST_WARNING)
    }
}

impl Certificate {
    pub fn from_pem(chain: &[u8], key: &[u8]) -> anyhow::Result<Self> {
        let chain: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(without_mark(chain)).collect();
        let chain = chain.context("the certificate's PEM is damaged")?;
        let own = chain.first().context("found no certificate in PEM form")?;
        let (_, own) = x509_parser::parse_x509_certificate(own).context("the certificate is damaged")?;
        let [from, until] = [own.validity().not_before, own.validity().not_after];
        let validity =
            Validity { from: Timestamp(from.timestamp() * 1000), until: Timestamp(until.timestamp() * 1000) };

        let key = PrivateKeyDer::from_pem_slice(without_mark(key))
            .map_err(|_| anyhow!("found no private key in PEM form and without a passphrase"))?;
        match CertifiedKey::from_der(chain, key, &encan_tls::provider()) {
            Ok(key) => Ok(Self { key, validity }),
            Err(rustls::Error::InconsistentKeys(_)) => bail!("the key is not that of the first certificate"),
            Err(error @ rustls::Error::InvalidCertificate(_)) => {
                Err(error).context("cannot use the certificate")
            }
            Err(_) => bail!("the key must be ECDSA on P-256 or P-384, RSA of 2048 bits or more, or Ed25519"),
        }
    }

    /// Whether a browser would take it for this domain or address.
    pub fn is_for(&self, host: &str) -> bool {
        let own = self.key.end_entity_cert().and_then(ParsedCertificate::try_from).ok();
        let name = ServerName::try_from(host.trim_matches(['[', ']'])).ok();
        own.zip(name).is_some_and(|(own, name)| verify_server_name(&own, &name).is_ok())
    }
}

/// On P-256: the library's default, P-384, would make each handshake several times as costly.
pub fn new_key() -> Result<KeyPair, rcgen::Error> {
    KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)
}

/// After a byte-order mark, the first certificate would be passed over.
fn without_mark(pem: &[u8]) -> &[u8] {
    pem.strip_prefix("\u{feff}".as_bytes()).unwrap_or(pem)
}
