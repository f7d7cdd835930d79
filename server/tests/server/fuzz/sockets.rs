//! The socket's messages and frames.

use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::dice::{DATES, Dice, NUMBERS};
use crate::harness::*;

async fn assert_still_pushes(market: &Market, sale: Sale, mut watcher: Socket) {
    market.bob.bid(sale, fixed(1000)).await;
    watcher.until(|message| message["state"]["bidsCount"] == 1).await;
    market.visitor.watch(sale).await;
}

#[tokio::test]
async fn a_damaged_message_leaves_its_connection_open() {
    let (market, mut dice) = (&Market::open().await, Dice::new());
    let sale = market.seller.sell().await;
    let watcher = market.visitor.watch(sale).await;
    for _ in 0..15 {
        // Fewer on each than would be a flood.
        let mut socket = market.visitor.connect().await;
        for _ in 0..60 {
            let message = match dice.below(5) {
                0 => format!(r#"{{"type":"subscribe","productIds":[{sale},{}]}}"#, dice.pick(NUMBERS)),
                1 => format!(r#"{{"type":"unsubscribe","productIds":[{},{sale}]}}"#, dice.pick(NUMBERS)),
                2 => json!({ "type": "auth", "token": market.alice.token, "since": dice.pick(DATES) })
                    .to_string(),
                3 => json!({ "type": "auth", "token": dice.odd_text() }).to_string(),
                _ => format!(r#"{{"type":"subscribe","productIds":{}"#, "[".repeat(dice.below(5000))),
            };
            socket.send(if dice.one_in(2) { dice.damage(&message) } else { message }).await;
            socket.send(json!({ "type": "ping" })).await;
            socket.until(|message| message["type"] == "pong").await;
        }
    }
    assert_still_pushes(market, sale, watcher).await;
}

#[tokio::test]
async fn a_damaged_frame_harms_no_other_connection() {
    let (market, mut dice) = (&Market::open().await, Dice::new());
    let sale = market.seller.sell().await;
    let watcher = market.visitor.watch(sale).await;
    // Masked with zeroes, so that it reads as it is.
    let ping = [&[0x81, 0x80 | 15, 0, 0, 0, 0][..], br#"{"type":"ping"}"#].concat();
    for _ in 0..150 {
        let mut bytes = ping.repeat(3);
        for _ in 0..=dice.below(3) {
            let place = dice.below(3) * ping.len()
                + if dice.one_in(3) { dice.below(ping.len()) } else { dice.below(2) };
            bytes[place] = dice.below(256) as u8;
        }
        let mut socket = market.visitor.connect().await;
        let stream = socket.0.get_mut();
        stream.write_all(&bytes).await.unwrap();
        // The server may have hung up already.
        let _ = stream.shutdown().await;
        let _ = tokio::time::timeout(PATIENCE, stream.read_to_end(&mut bytes))
            .await
            .expect("the socket was kept");
    }
    assert_still_pushes(market, sale, watcher).await;
}
