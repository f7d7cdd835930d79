//! As much of Socket.IO 4 as a subscriber needs, over the WebSocket transport alone.

use std::io;

use super::WebSocket;

pub const PATH: &str = "/socket.io/?EIO=4&transport=websocket";

/// Takes part in the handshake and the heartbeat, and emits `subscribe` once connected.
pub fn answer(
    socket: &mut WebSocket,
    packet: &[u8],
    subscription: impl FnOnce() -> String,
) -> io::Result<()> {
    const CONNECT: &str = "40";
    const PONG: &str = "3";
    match packet {
        [b'0', ..] => socket.send(CONNECT),
        [b'2', ..] => socket.send(PONG),
        [b'4', b'0', ..] => socket.send(&format!(r#"42["subscribe",{}]"#, subscription())),
        _ => Ok(()),
    }
}
