//! The throw-away certificate of a server that the tester starts. Encan and its peers find it by the same two variables.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
    sync::Arc,
};

use anyhow::Result;
use rcgen::{CertificateParams, KeyPair};
use rustls::{
    ServerConfig,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
};

use crate::net;

const CERTIFICATE_VARIABLE: &str = "ENCAN_TLS__CERTIFICATE_FILE";
const KEY_VARIABLE: &str = "ENCAN_TLS__KEY_FILE";

/// Writes an ECDSA P-256 certificate in `folder`, has the server use it, and gives the file to trust.
pub fn give_to(server: &mut Command, folder: &Path) -> Result<PathBuf> {
    let pair = KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)?;
    let (certificate, key) = (folder.join("certificate.pem"), folder.join("key.pem"));
    std::fs::write(
        &certificate,
        CertificateParams::new(["127.0.0.1".to_owned()])?.self_signed(&pair)?.pem(),
    )?;
    std::fs::write(&key, pair.serialize_pem())?;
    server.env(CERTIFICATE_VARIABLE, &certificate).env(KEY_VARIABLE, key);
    Ok(certificate)
}

/// Whatever its settings name.
pub fn withhold_from(server: &mut Command) {
    server.env(CERTIFICATE_VARIABLE, "").env(KEY_VARIABLE, "");
}

/// In a peer's own process. `None` if it was given no certificate.
pub fn server_config() -> Result<Option<Arc<ServerConfig>>> {
    let Some(certificate) = env::var_os(CERTIFICATE_VARIABLE).filter(|path| !path.is_empty()) else {
        return Ok(None);
    };
    let chain = vec![CertificateDer::from_pem_file(certificate)?];
    let config = ServerConfig::builder_with_provider(net::crypto())
        .with_safe_default_protocol_versions()?
        .with_no_client_auth()
        .with_single_cert(chain, PrivateKeyDer::from_pem_file(env::var(KEY_VARIABLE)?)?)?;
    Ok(Some(Arc::new(config)))
}
