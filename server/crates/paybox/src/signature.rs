//! Paybox's RSA signature, which ends a notification.

use std::fs;

use anyhow::{Context, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode;
use rsa::PublicKey;
use rsa::pkcs8::DecodePublicKey;
use rsa::traits::PublicKeyParts;
use sha1::Sha1;
use sha2::Sha256;

use crate::{PayboxSettings, SignatureDigest};

pub(super) struct Verifier {
    keys: Vec<PublicKey>,
    pub key_bits: u32,
    pub digest: SignatureDigest,
}

impl Verifier {
    pub fn new(settings: &PayboxSettings) -> anyhow::Result<Self> {
        let key_bits = settings.signature_key_bits;
        ensure!(matches!(key_bits, 1024 | 2048), "the setting paybox.signature_key_bits is 1024 or 2048");
        let mut keys = Vec::new();
        for path in &settings.public_key_files {
            let read = || anyhow::Ok(PublicKey::from_public_key_pem(fs::read_to_string(path)?.trim())?);
            keys.push(read().with_context(|| {
                format!("the setting paybox.public_key_files: no PEM public key in {}", path.display())
            })?);
        }
        // Otherwise buyers would be charged, and every notification refused.
        ensure!(
            keys.iter().any(|key| key.size() * 8 == key_bits as usize),
            "the setting paybox.public_key_files needs Paybox's {key_bits}-bit key, which \
             paybox.signature_key_bits asks it to sign with"
        );
        Ok(Self { keys, key_bits, digest: settings.signature_digest })
    }

    /// The signature is Base64, then percent-encoded; a `+` in it is not a space.
    pub fn accepts(&self, text: &[u8], signature: &[u8]) -> bool {
        let Ok(signature) = BASE64_STANDARD.decode(percent_decode(signature).collect::<Vec<_>>()) else {
            return false;
        };
        self.keys.iter().filter(|key| key.size() == signature.len()).any(|key| match self.digest {
            SignatureDigest::Sha1 => key.pkcs1v15_verify::<Sha1>(text, &signature).is_ok(),
            SignatureDigest::Sha256 => key.pkcs1v15_verify::<Sha256>(text, &signature).is_ok(),
        })
    }
}
