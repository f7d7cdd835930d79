//! Encrypts a message for one browser, as RFC 8291 says. The push service cannot read it.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use ring::aead::{AES_128_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use ring::agreement::{ECDH_P256, EphemeralPrivateKey, UnparsedPublicKey, agree_ephemeral};
use ring::error::Unspecified;
use ring::hkdf::{HKDF_SHA256, KeyType, Prk, Salt};
use ring::rand::SystemRandom;

use crate::accounts::devices::PushKeys;

const RECORD_BYTES: u32 = 4096;
const LAST_RECORD: u8 = 2;

/// Fails if the keys are not a browser's.
pub fn encrypt(keys: &PushKeys, content: &[u8]) -> Result<Vec<u8>, Unspecified> {
    seal(keys, EphemeralPrivateKey::generate(&ECDH_P256, &SystemRandom::new())?, rand::random(), content)
}

fn decode(text: &str) -> Result<Vec<u8>, Unspecified> {
    BASE64_URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).map_err(|_| Unspecified)
}

fn seal(
    keys: &PushKeys,
    own_key: EphemeralPrivateKey,
    salt: [u8; 16],
    content: &[u8],
) -> Result<Vec<u8>, Unspecified> {
    let (own_public, browser_public) = (own_key.compute_public_key()?, decode(&keys.p256dh)?);
    let (own_public, auth) = (own_public.as_ref(), <[u8; 16]>::try_from(&decode(&keys.auth)?[..])?);
    let combined =
        agree_ephemeral(own_key, &UnparsedPublicKey::new(&ECDH_P256, &browser_public), |shared| {
            Salt::new(HKDF_SHA256, &auth).extract(shared)
        })?;
    let material: [u8; 32] = expand(&combined, &[b"WebPush: info\0", &browser_public, own_public])?;
    let secret = Salt::new(HKDF_SHA256, &salt).extract(&material);
    let key: [u8; 16] = expand(&secret, &[b"Content-Encoding: aes128gcm\0"])?;
    let nonce = Nonce::assume_unique_for_key(expand(&secret, &[b"Content-Encoding: nonce\0"])?);

    let mut record = [content, &[LAST_RECORD]].concat();
    LessSafeKey::new(UnboundKey::new(&AES_128_GCM, &key)?).seal_in_place_append_tag(
        nonce,
        Aad::empty(),
        &mut record,
    )?;
    Ok([&salt[..], &RECORD_BYTES.to_be_bytes(), &[own_public.len() as u8], own_public, &record].concat())
}

fn expand<const BYTES: usize>(secret: &Prk, label: &[&[u8]]) -> Result<[u8; BYTES], Unspecified> {
    struct Length(usize);
    impl KeyType for Length {
        fn len(&self) -> usize {
            self.0
        }
    }
    let mut key = [0; BYTES];
    secret.expand(label, Length(BYTES))?.fill(&mut key).map(|()| key)
}

#[cfg(test)]
#[test]
#[allow(deprecated, reason = "ring takes a given private key in no other way")]
fn the_example_of_rfc_8291_comes_out() {
    let keys = PushKeys {
        p256dh: "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
            .into(),
        auth: "BTBZMqHH6r4Tts7J_aSIgg".into(),
    };
    let bytes = &decode("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw").expect("base64url");
    let own_key = EphemeralPrivateKey::generate(&ECDH_P256, &ring::test::rand::FixedSliceRandom { bytes });
    let salt = decode("DGv6ra1nlYgDCS1FRnbzlw").expect("base64url").try_into().expect("16 bytes");
    let sealed = seal(&keys, own_key.expect("a key"), salt, b"When I grow up, I want to be a watermelon");
    let expected = "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_\
        yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN";
    assert_eq!(sealed.map(|sealed| BASE64_URL_SAFE_NO_PAD.encode(sealed)), Ok(expected.to_owned()));
}
