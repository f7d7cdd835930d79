//! TLS through rustls: the server's side of a connection, and the settings for calls to other servers.

mod session;

use std::sync::Arc;

use rustls::crypto::CryptoProvider;
use rustls::pki_types::CertificateDer;
use rustls::{ClientConfig, NamedGroup, RootCertStore};

pub use self::session::Session;

pub fn provider() -> CryptoProvider {
    #[allow(
        deprecated,
        reason = "ring has no post-quantum key exchange; aws-lc has, but takes minutes to build"
    )]
    rustls::crypto::ring::default_provider()
}

/// Without the key exchange on P-384, which takes ten times as long as the two that every client has.
pub fn server_provider() -> Arc<CryptoProvider> {
    let mut provider = provider();
    provider.kx_groups.retain(|group| group.name() != NamedGroup::secp384r1);
    Arc::new(provider)
}

/// Trusts the authorities that browsers trust, and these.
pub fn client_config(authorities: Vec<CertificateDer<'static>>) -> Result<ClientConfig, rustls::Error> {
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    authorities.into_iter().try_for_each(|authority| roots.add(authority))?;
    let builder =
        ClientConfig::builder_with_provider(provider().into()).with_safe_default_protocol_versions()?;
    Ok(builder.with_root_certificates(roots).with_no_client_auth())
}
