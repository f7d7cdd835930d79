//! How the server proves to an authority that a domain is its own: the TLS-ALPN-01 challenge of RFC 8737.
//!
//! The authority connects to port 443 and asks for a protocol of its own. It may reach any node, so the proof is stored.

use std::sync::Arc;

use encan_rules::Timestamp;
use instant_acme::KeyAuthorization;
use rcgen::{CertificateParams, CustomExtension};
use rustls::ServerConfig;
use rustls::sign::CertifiedKey;

use super::certificate::new_key;
use super::{Vault, server_config};

pub const PROTOCOL: &[u8] = b"acme-tls/1";

pub async fn prepare(
    vault: &Vault,
    domain: &str,
    proof: KeyAuthorization,
    until: Timestamp,
) -> anyhow::Result<()> {
    let digest = proof.digest().as_ref().to_vec();
    vault.put(&name(domain), digest, until).await
}

/// `None` unless a challenge for this domain is under way.
pub async fn config(vault: &Vault, domain: &str) -> anyhow::Result<Option<Arc<ServerConfig>>> {
    let Some(digest) = vault.get(&name(domain)).await? else { return Ok(None) };
    let (mut certificate, key) = (CertificateParams::new([domain.to_owned()])?, new_key()?);
    certificate.custom_extensions.push(CustomExtension::new_acme_identifier(&digest));
    let chain = vec![certificate.self_signed(&key)?.into()];
    let key = CertifiedKey::new(chain, encan_tls::provider().key_provider.load_private_key(key.into())?);
    Ok(Some(Arc::new(server_config(key, &[PROTOCOL])?)))
}

fn name(domain: &str) -> String {
    format!("challenge {domain}")
}
