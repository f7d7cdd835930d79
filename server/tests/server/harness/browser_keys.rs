//! A browser's side of Web Push encryption.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use ring::aead::{AES_128_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use ring::agreement::{ECDH_P256, EphemeralPrivateKey, UnparsedPublicKey, agree_ephemeral};
use ring::hmac::{self, HMAC_SHA256};

use super::{Value, json};

const AUTH: [u8; 16] = [7; 16];

#[allow(deprecated, reason = "ring makes the same private key twice in no other way")]
fn private_key() -> EphemeralPrivateKey {
    EphemeralPrivateKey::generate(&ECDH_P256, &ring::test::rand::FixedByteRandom { byte: 9 }).unwrap()
}

pub fn browser_keys() -> Value {
    let public = private_key().compute_public_key().unwrap();
    json!({ "p256dh": BASE64_URL_SAFE_NO_PAD.encode(public), "auth": BASE64_URL_SAFE_NO_PAD.encode(AUTH) })
}

pub fn decrypt_push(body: &[u8]) -> Value {
    let mac = |key: &[u8], parts: &[&[u8]]| {
        hmac::sign(&hmac::Key::new(HMAC_SHA256, key), &parts.concat()).as_ref().to_vec()
    };
    let (salt, sender, mut record) = (&body[..16], &body[21..86], body[86..].to_vec());
    let shared =
        agree_ephemeral(private_key(), &UnparsedPublicKey::new(&ECDH_P256, sender), <[u8]>::to_vec).unwrap();
    let own = private_key().compute_public_key().unwrap();
    let material = mac(&mac(&AUTH, &[&shared]), &[b"WebPush: info\0", own.as_ref(), sender, &[1]]);
    let derive = |label: &[u8]| mac(&mac(salt, &[&material]), &[b"Content-Encoding: ", label, &[0, 1]]);
    let key = LessSafeKey::new(UnboundKey::new(&AES_128_GCM, &derive(b"aes128gcm")[..16]).unwrap());
    let nonce = Nonce::try_assume_unique_for_key(&derive(b"nonce")[..12]).unwrap();
    let content = key.open_in_place(nonce, Aad::empty(), &mut record).unwrap();
    serde_json::from_slice(content.strip_suffix(&[2]).unwrap()).unwrap()
}
