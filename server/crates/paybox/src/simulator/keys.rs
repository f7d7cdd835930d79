//! The simulator's own keys. They are made for each folder, so that none is in the source for all to read.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use rsa::PrivateKey;
use rsa::pkcs8::{DecodePrivateKey, EncodePrivateKey, EncodePublicKey, LineEnding};

use crate::{MerchantKey, SignatureDigest};

/// Paybox's default. A longer key takes seconds to make in a debug build, and would guard no money.
pub const BITS: u32 = 1024;

pub struct Keys {
    pub merchant: MerchantKey,
    pub merchant_hex: String,
    pub public_file: PathBuf,
    private: PrivateKey,
}

impl Keys {
    /// The caller holds the folder's lock.
    pub fn load_or_create(dir: &Path) -> anyhow::Result<Self> {
        let kept = |name: &str, make: &dyn Fn() -> anyhow::Result<String>| {
            if !dir.join(name).exists() {
                replace(dir, name, make()?.as_bytes())?;
            }
            anyhow::Ok(fs::read_to_string(dir.join(name))?)
        };
        let merchant_hex = kept("merchant.key", &|| Ok(hex::encode_upper(rand::random::<[u8; 64]>())))?;
        let private = PrivateKey::from_pkcs8_pem(&kept("private.pem", &|| {
            let key = PrivateKey::new(&mut getrandom::SysRng, BITS as usize)?;
            Ok(key.to_pkcs8_pem(LineEnding::LF)?.to_string())
        })?)?;
        kept("public.pem", &|| Ok(private.to_public_key().to_public_key_pem(LineEnding::LF)?))?;
        let merchant = MerchantKey::from_hex(&merchant_hex).context("merchant.key is damaged")?;
        Ok(Self { merchant, merchant_hex, public_file: dir.join("public.pem"), private })
    }

    /// As it stands in a notification.
    pub fn signature(&self, text: &str, digest: SignatureDigest) -> anyhow::Result<String> {
        let signature = match digest {
            SignatureDigest::Sha1 => self.private.pkcs1v15_sign::<sha1::Sha1>(text.as_bytes())?,
            SignatureDigest::Sha256 => self.private.pkcs1v15_sign::<sha2::Sha256>(text.as_bytes())?,
        };
        Ok(utf8_percent_encode(&BASE64_STANDARD.encode(signature), NON_ALPHANUMERIC).to_string())
    }
}

/// Written aside and moved into place, so that a killed process leaves no half of a file.
pub fn replace(dir: &Path, name: &str, content: &[u8]) -> anyhow::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(dir)?;
    file.write_all(content)?;
    file.persist(dir.join(name))?;
    Ok(())
}
