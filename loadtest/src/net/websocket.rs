//! A WebSocket client on a link: the upgrade, pongs, and text messages.

use std::io;

use httparse::Status;
use mio::event::Event;

use super::{Inbox, Link, frame, http};

pub struct WebSocket {
    pub link: Link,
    upgraded: bool,
}

pub enum Incoming<'a> {
    /// The server accepted the upgrade, so messages may be sent.
    Opened,
    Text(&'a [u8]),
}

impl WebSocket {
    pub fn upgrade(mut link: Link, host: &str, path: &str) -> io::Result<Self> {
        let request = format!(
            "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
             Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ZW5jYW4tbG9hZHRlc3QuLg==\r\n\r\n"
        );
        link.send(request.as_bytes())?;
        Ok(Self { link, upgraded: false })
    }

    pub fn send(&mut self, text: &str) -> io::Result<()> {
        self.link.send(&frame::from_client(frame::TEXT, text.as_bytes()))
    }

    /// Answers an event, handing each whole message to `deliver`.
    pub fn receive(
        &mut self,
        event: &Event,
        inbox: &mut Inbox,
        mut deliver: impl FnMut(&mut Self, Incoming) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut bytes = self.link.receive(event, inbox)?;
        if !self.upgraded
            && let Some(rest) = after_upgrade(bytes)?
        {
            (bytes, self.upgraded) = (rest, true);
            deliver(self, Incoming::Opened)?;
        }
        while self.upgraded
            && let Some((frame, rest)) = frame::split(bytes)
        {
            bytes = rest;
            match frame.opcode {
                frame::TEXT if frame.is_final => deliver(self, Incoming::Text(frame.payload))?,
                frame::PING => self.link.send(&frame::from_client(frame::PONG, frame.payload))?,
                frame::PONG => {}
                frame::CLOSE => {
                    let code = frame.payload.first_chunk().map_or(1005, |code| u16::from_be_bytes(*code));
                    return Err(io::Error::other(format!("the server closed the socket with code {code}")));
                }
                _ => return Err(io::Error::other("the server sent a binary or fragmented message")),
            }
        }
        self.link.keep(bytes);
        self.link.ensure_open()
    }
}

/// The bytes after the server's consent, once that is whole.
fn after_upgrade(bytes: &[u8]) -> io::Result<Option<&[u8]>> {
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut head = httparse::Response::new(&mut headers);
    let Status::Complete(length) = head.parse(bytes).map_err(|_| http::not_http())? else { return Ok(None) };
    match head.code.unwrap_or_default() {
        101 => Ok(Some(&bytes[length..])),
        429 => Err(io::Error::other(
            "the server limits connections (429): start it with ENCAN_LIMITS__RATE_LIMITS=false",
        )),
        status => Err(io::Error::other(format!("the server answered the WebSocket upgrade with {status}"))),
    }
}
