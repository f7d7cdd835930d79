//! What a person's phone holds: an app that shows codes, and passkeys.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_ASN1_SIGNING as P256, EcdsaKeyPair, KeyPair};
use sha2::{Digest, Sha256};
use totp_rs::{Builder, Secret, Totp};

use super::{Market, User, Value, json};

pub struct CodeApp(Totp);

impl CodeApp {
    /// Gives the app, and the body that adds it to the account.
    pub async fn scan(market: &Market, user: &User) -> (Self, Value) {
        let enrolment = user.get(&user.own("/second-factors/new?kind=totp")).await.value();
        let secret = Secret::try_from_base32(enrolment["app"]["secret"].as_str().unwrap()).unwrap();
        let app = Self(Builder::new().with_secret(secret).build().unwrap());
        let body =
            json!({ "ticket": enrolment["ticket"], "name": "Téléphone", "code": app.next_code(market) });
        (app, body)
    }

    /// With the recovery codes, if it is the account's first second factor.
    pub async fn enrol(market: &Market, user: &User) -> (Self, Value) {
        let (app, body) = Self::scan(market, user).await;
        (app, user.post(&user.own("/second-factors"), body).await.value()["newRecoveryCodes"].take())
    }

    /// Moves the clock on to a code that has not served yet.
    pub fn next_code(&self, market: &Market) -> String {
        market.skip(30);
        self.0.generate(market.now() as u64 / 1000).to_string()
    }
}

/// A device on `localhost` that checks its holder and counts no signatures, as those that synchronise passkeys do.
pub struct PasskeyDevice {
    pub origin: String,
    id: [u8; 16],
    key: EcdsaKeyPair,
}

impl PasskeyDevice {
    pub const ORIGIN: &str = "http://localhost:8080";

    pub async fn enrol(user: &User) -> Self {
        let random = SystemRandom::new();
        let key = EcdsaKeyPair::generate_pkcs8(&P256, &random).unwrap();
        let key = EcdsaKeyPair::from_pkcs8(&P256, key.as_ref(), &random).unwrap();
        let device = Self { origin: Self::ORIGIN.to_owned(), id: rand::random(), key };
        let enrolment = user.get(&user.own("/second-factors/new?kind=passkey")).await.value();

        // Both maps are CBOR: the key as COSE has it, and an attestation of the format "none".
        let (x, y) = device.key.public_key().as_ref()[1..].split_at(32);
        let public = [b"\xa5\x01\x02\x03\x26\x20\x01\x21\x58\x20", x, b"\x22\x58\x20", y].concat();
        let data = [&Self::data(0x45)[..], &[0; 16], &[0, 16], &device.id, &public].concat();
        let attestation =
            [&b"\xa3\x63fmt\x64none\x67attStmt\xa0\x68authData\x58"[..], &[data.len() as u8], &data].concat();
        let client = device.client_data("webauthn.create", &enrolment);
        let response = json!({ "attestationObject": BASE64.encode(attestation), "clientDataJSON": BASE64.encode(client) });
        user.post(&user.own("/second-factors"), device.reply(&enrolment, response)).await.value();
        device
    }

    /// The `passkey` of a login or of a confirmation.
    pub async fn answer(&self, market: &Market) -> Value {
        // Two challenges of one millisecond would count as one.
        market.skip(1);
        let challenge = market.visitor.get("/api/v2/login/passkey-challenge").await.value();
        let (data, client) = (Self::data(0x05), self.client_data("webauthn.get", &challenge));
        let signature =
            self.key.sign(&SystemRandom::new(), &[&data[..], &Sha256::digest(&client)].concat()).unwrap();
        let [data, client, signature] =
            [&data[..], client.as_bytes(), signature.as_ref()].map(|part| BASE64.encode(part));
        self.reply(
            &challenge,
            json!({ "authenticatorData": data, "clientDataJSON": client, "signature": signature }),
        )
    }

    fn data(flags: u8) -> Vec<u8> {
        [&Sha256::digest("localhost")[..], &[flags], &[0; 4]].concat()
    }

    fn client_data(&self, kind: &str, asked: &Value) -> String {
        json!({ "type": kind, "challenge": asked["options"]["challenge"], "origin": self.origin }).to_string()
    }

    fn reply(&self, asked: &Value, response: Value) -> Value {
        let id = BASE64.encode(self.id);
        json!({ "ticket": asked["ticket"], "credential": { "id": id, "rawId": id, "type": "public-key", "response": response } })
    }
}
