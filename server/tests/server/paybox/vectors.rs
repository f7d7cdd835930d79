//! The adapter against messages that others computed.

use encan_paybox::{InvalidNotification, MerchantKey, Paybox, PayboxSettings};
use rsa::pkcs8::{DecodePublicKey, EncodePublicKey};
use sha2::{Digest, Sha256};

use super::bench::Bench;

/// Paybox's own 1024-bit public key.
const KEY_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/server/paybox/paybox-1024.pem");

/// Signed by Paybox: from the tests of LexikPayboxBundle, and from a public shop module.
const NOTIFICATION: &str = "Mt=1000&Ref=CMD1349338388&Auto=XXXXXX&Erreur=00000&Sign=QnhlnuOpcbfUruOU7kKG%2FZmDPsDzM31VrpMIObQomYwEE%2FafhJiDPkWVN9%2Br3JVFXBsFnqo3VlOVzxQVVahXpF7eWiJoAe5LcIoqSvms96SFFv9LfndS%2F3zAO5fF%2FtR4Us3rOSUwT1Hs2AS17R3B9ATwBMhKt1l3DPw9hClpFw0%3D";
const RETURN: &str = "amount=28405&maref=201100000006/16080&auto=XXXXXX&trans=1261584&idtrans=848653&erreur=00000&sign=dL7NYzB3Pj1r%2FJEHpv7i6eN5jzJF%2FmZF2fD6lDpmNsdueslbNNLPqsu9Ar3X6YE4Mf0OGXBeqEg9dceeb32lh8O7uW%2FbPRVSjiMDZSZq53bYpFLUm8E0dWzrQ52LhdrUp6nhhdopliACEP7DCRBnuvzrrZs95b4eAL9faqHsvik%3D";

#[test]
fn seals_match_those_of_other_implementations() {
    let counting = hex::encode((0..64).collect::<Vec<u8>>());
    // The first is from eopayment's tests; Python and OpenSSL agree on the others.
    let vectors = [
        (
            "0123456789ABCDEF".repeat(8),
            "PBX_SITE=12345678&PBX_RANG=32&PBX_IDENTIFIANT=12345678&PBX_TOTAL=999&PBX_DEVISE=978&PBX_CMD=appel à Paybox&PBX_PORTEUR=test@paybox.com&PBX_RETOUR=Mt:M;Ref:R;Auto:A;Erreur:E&PBX_HASH=SHA512&PBX_TIME=2015-06-08T16:21:16+02:00",
            "7E74D8E9A0DBB65AAE51C5C50C2668FD98FC99AEDF18244BB1935F602B6C2E953B61FD84364F34FDB88B049901C0A07F6040AF446BBF5589113F48A733D551D4",
        ),
        (
            counting.clone(),
            "PBX_SITE=1234567&PBX_RANG=01&PBX_IDENTIFIANT=123456789&PBX_TOTAL=50000&PBX_DEVISE=978&PBX_CMD=DEP-0001&PBX_PORTEUR=jean+test@example.org&PBX_RETOUR=M:M;R:R;T:T;S:S;A:A;E:E;K:K&PBX_HASH=SHA512&PBX_TIME=2026-01-15T10:00:00+01:00&PBX_AUTOSEULE=O",
            "1AC0C2F0ACC21F607F9D7C73821DB4736BCBAC5F77CB80CDD004326887BDD3FEDC60F4349799117B69CB3B0A86DB5E47EA0E2223D67AA82D30BA07BF62A25BB7",
        ),
        (
            counting,
            "VERSION=00104&TYPE=00002&SITE=1234567&RANG=01&NUMQUESTION=0000000001&MONTANT=0000050000&DEVISE=978&REFERENCE=DEP-0001&NUMAPPEL=0000000011&NUMTRANS=0000000022&ACTIVITE=024&DATEQ=15012026100500&HASH=SHA512",
            "FD4F55F1D77AD29770EB496BB2D1F8ACBC4D5B11314C4F5354162355051A06D853C4A300A430CE20C331DB4BBE1A622E5F1EA028D6851E79D282D5BB263580F0",
        ),
    ];
    for (key, text, seal) in vectors {
        let fields: Vec<_> = text.split('&').map(|pair| pair.split_once('=').unwrap()).collect();
        assert_eq!(MerchantKey::from_hex(&key).unwrap().seal(&fields), seal);
    }
}

#[tokio::test]
async fn payboxs_own_signatures_verify_over_the_bytes_as_received() {
    let key = rsa::PublicKey::from_public_key_pem(&std::fs::read_to_string(KEY_FILE).unwrap()).unwrap();
    assert_eq!(
        hex::encode(Sha256::digest(key.to_public_key_der().unwrap().as_bytes())),
        "e3e24366a97653cb40f9ed2ee2b91fe6d8c28ee81d062ca1508c9e32abe141bb"
    );
    let bench = Bench::start().await;
    let public_key_files = vec![bench.settings.public_key_files[0].clone(), KEY_FILE.into()];
    let paybox =
        Paybox::new(&PayboxSettings { public_key_files, ..bench.settings.clone() }).unwrap().unwrap();
    let read = |text: &str| paybox.read_notification(text.as_bytes()).unwrap_err();

    // Other merchants chose other names, so these get past the signature and no further.
    assert_eq!(read(NOTIFICATION), InvalidNotification::Values);
    assert_eq!(read(RETURN), InvalidNotification::Values);
    assert_eq!(read(&NOTIFICATION.replace("%2B", "+")), InvalidNotification::Values);
    assert_eq!(read(&NOTIFICATION.replace("Mt=1000", "Mt=1001")), InvalidNotification::Signature);
    assert_eq!(read(&RETURN.replace('/', "%2F")), InvalidNotification::Signature);
}
