//! Damaged messages, from a fixed seed. None may panic, nor change what a notification says.

use std::sync::Arc;

use axum::Router;
use encan_paybox::Call;
use parking_lot::Mutex;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use super::bench::{AMOUNT, Bench, serve};

fn damage(original: &[u8], random: &mut StdRng) -> Vec<u8> {
    let pieces: [&[u8]; 9] = [b"&", b"=", b"%", b"&K=", b"\0", b"\xe9", b"-", b"99999999999999999999", b""];
    let mut bytes = original.to_vec();
    for _ in 0..random.random_range(1..4) {
        let start = random.random_range(0..=bytes.len());
        let end = bytes.len().min(start + [0, 1, 5, 500].choose(random).unwrap());
        bytes.splice(start..end, pieces.choose(random).unwrap().iter().copied());
    }
    bytes
}

#[tokio::test]
async fn damaged_notifications() {
    let (bench, mut random) = (Bench::start().await, StdRng::seed_from_u64(1));
    let text = "M=100&R=A-1&T=1&S=2&A=123456&E=00000";
    let good = bench.simulator.sign(text).unwrap();
    let meaning = bench.paybox.read_notification(&good).unwrap();
    for _ in 0..1000 {
        let read = bench.paybox.read_notification(&damage(&good, &mut random));
        assert!(read.is_err() || read.as_ref() == Ok(&meaning));
    }
    // Signed after the damage, to reach what lies behind the signature.
    for _ in 0..100 {
        let signed = bench.simulator.sign(&String::from_utf8_lossy(&damage(text.as_bytes(), &mut random)));
        let _ = bench.paybox.read_notification(&signed.unwrap());
    }
}

#[tokio::test]
async fn damaged_replies() {
    let good =
        b"NUMTRANS=2&NUMAPPEL=1&NUMQUESTION=7&SITE=1999000&RANG=01&CODEREPONSE=00000&STATUS=Captur\xe9";
    let (bench, random) = (Bench::start().await, Arc::new(Mutex::new(StdRng::seed_from_u64(2))));
    let url = serve(Router::new().fallback(move || async move { damage(good, &mut random.lock()) })).await;
    let paybox = bench.with(|settings| settings.direct_urls = vec![url]).unwrap().unwrap();
    let (direct, call) = (paybox.direct().unwrap(), Call { question: 7, ..bench.call() });
    for _ in 0..200 {
        let _ = direct.find(call, "A", AMOUNT).await;
        let _ = direct.status(call, 2).await;
    }
}
