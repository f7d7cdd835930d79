//! Encrypts what the store or a client keeps for the server, and must neither read nor change.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};
use ring::error::Unspecified;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub const KEY_BYTES: usize = 32;

pub struct Cipher(LessSafeKey);

impl Cipher {
    /// The key has [`KEY_BYTES`].
    pub fn new(key: &[u8]) -> Result<Self, Unspecified> {
        UnboundKey::new(&CHACHA20_POLY1305, key).map(|key| Self(LessSafeKey::new(key)))
    }

    pub fn seal(&self, mut content: Vec<u8>) -> Result<Vec<u8>, Unspecified> {
        let nonce = rand::random::<[u8; NONCE_LEN]>();
        self.0.seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce), Aad::empty(), &mut content)?;
        Ok([&nonce[..], &content].concat())
    }

    pub fn open(&self, mut sealed: Vec<u8>) -> Result<Vec<u8>, Unspecified> {
        let (nonce, content) = sealed.split_first_chunk_mut().ok_or(Unspecified)?;
        Ok(self.0.open_in_place(Nonce::assume_unique_for_key(*nonce), Aad::empty(), content)?.to_vec())
    }

    /// As text that a column or a reply can hold.
    pub fn seal_json(&self, value: &impl Serialize) -> anyhow::Result<String> {
        Ok(BASE64_URL_SAFE_NO_PAD.encode(self.seal(serde_json::to_vec(value)?)?))
    }

    pub fn open_json<T: DeserializeOwned>(&self, sealed: &str) -> anyhow::Result<T> {
        Ok(serde_json::from_slice(&self.open(BASE64_URL_SAFE_NO_PAD.decode(sealed)?)?)?)
    }
}
