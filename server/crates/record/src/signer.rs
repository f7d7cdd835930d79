//! A marketplace's key, and the signed notes that it makes.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ring::error::KeyRejected;
use ring::signature::{Ed25519KeyPair, KeyPair};

use crate::sha256;

pub const SEED_BYTES: usize = 32;
const ED25519: u8 = 1;

pub struct Signer {
    name: String,
    pair: Ed25519KeyPair,
    /// With the byte that names its algorithm.
    public: Vec<u8>,
    id: Vec<u8>,
}

impl Signer {
    /// The name has no space and no plus sign.
    pub fn new(name: &str, seed: &[u8; SEED_BYTES]) -> Result<Self, KeyRejected> {
        let pair = Ed25519KeyPair::from_seed_unchecked(seed)?;
        let public = [&[ED25519], pair.public_key().as_ref()].concat();
        let id = sha256(&[name.as_bytes(), b"\n", &public])[..4].to_vec();
        Ok(Self { name: name.to_owned(), pair, public, id })
    }

    /// Its line in the key file.
    pub fn public_key(&self) -> String {
        format!("{}+{}+{}", self.name, hex::encode(&self.id), BASE64_STANDARD.encode(&self.public))
    }

    /// The text ends with a line feed.
    pub fn sign(&self, text: String) -> String {
        let signature = BASE64_STANDARD.encode([&self.id, self.pair.sign(text.as_bytes()).as_ref()].concat());
        text + &format!("\n— {} {signature}\n", self.name)
    }
}
