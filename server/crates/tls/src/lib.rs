//! TLS through rustls: the server's side of a connection, and the settings for calls to other servers.

mod session;

use std::sync::Arc;

use rustls::crypto::CryptoProvider;
use rustls::pki_types::CertificateDer;
use rustls::{ClientConfig, RootCertStore};

pub use self::session::Session;

pub fn provider() -> Arc<CryptoProvider> {
    #[allow(
        deprecated,
        reason = "ring has no post-quantum key exchange; aws-lc has, but takes minutes to build"
    )]
    Arc::new(rustls::crypto::ring::default_provider())
}

/// Trusts the authorities that browsers trust, and these.
pub fn client_config(authorities: Vec<CertificateDer<'static>>) -> Result<ClientConfig, rustls::Error> {
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    authorities.into_iter().try_for_each(|authority| roots.add(authority))?;
    let builder = ClientConfig::builder_with_provider(provider()).with_safe_default_protocol_versions()?;
    Ok(builder.with_root_certificates(roots).with_no_client_auth())
}
