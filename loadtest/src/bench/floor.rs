//! The floor: a push server that does next to nothing but `write`.
//!
//! It goes round its watchers with the newest state until all hold it. No server that writes once for each
//! watcher can be fresher. It is a yardstick for the tester's own clients, and fit for no others.

use std::{
    convert::Infallible,
    io::{ErrorKind, Read, Write},
    time::Duration,
};

use anyhow::{Context, Result};
use mio::{
    Events, Interest, Poll, Token,
    net::{TcpListener, TcpStream},
};
use serde_json::{Value, json};

use crate::{contract::Version, net::frame};

const LISTENER: Token = Token(usize::MAX);
/// Writes between two looks for a newer state.
const CHUNK: usize = 64;
const UPGRADED: &[u8] =
    b"HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n";

struct Floor {
    state: Value,
    version: Version,
    frame: Vec<u8>,
    watchers: Vec<TcpStream>,
    next: usize,
    /// Writes until every watcher holds the newest state.
    owed: usize,
}

/// Runs until it is killed.
pub fn serve() -> Result<Infallible> {
    let mut poll = Poll::new()?;
    let mut listener = TcpListener::bind(([127, 0, 0, 1], 0).into())?;
    poll.registry().register(&mut listener, LISTENER, Interest::READABLE)?;
    println!("http://{}", listener.local_addr()?);

    let state = serde_json::from_str(include_str!("../../peers/state.json"))?;
    let mut floor = Floor { state, version: 0, frame: Vec::new(), watchers: Vec::new(), next: 0, owed: 0 };
    floor.advance();
    let mut callers = Vec::new();
    let mut events = Events::with_capacity(256);
    loop {
        poll.poll(&mut events, (floor.owed > 0).then_some(Duration::ZERO))?;
        for event in &events {
            if event.token() != LISTENER {
                floor.answer(&mut callers[event.token().0], &poll)?;
                continue;
            }
            while let Ok((mut stream, _)) = listener.accept() {
                stream.set_nodelay(true)?;
                poll.registry().register(&mut stream, Token(callers.len()), Interest::READABLE)?;
                callers.push(Some(stream));
            }
        }
        floor.sweep();
    }
}

impl Floor {
    /// The tester sends a request in one piece and waits for its answer, so one read is one request.
    fn answer(&mut self, caller: &mut Option<TcpStream>, poll: &Poll) -> Result<()> {
        let Some(mut stream) = caller.take() else { return Ok(()) };
        let mut request = [0; 2048];
        match stream.read(&mut request) {
            Ok(1..) if request.starts_with(b"POST") => {
                self.advance();
                let body = json!({ "success": true, "value": { "bidderAlias": 1, "state": self.state } });
                let body = body.to_string();
                let reply = format!("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len());
                stream.write_all(reply.as_bytes()).context("cannot answer a bid")?;
                *caller = Some(stream);
            }
            Ok(1..) => {
                stream.write_all(&[UPGRADED, &self.frame].concat()).context("cannot greet a watcher")?;
                poll.registry().deregister(&mut stream)?;
                self.watchers.push(stream);
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => *caller = Some(stream),
            _ => {}
        }
        Ok(())
    }

    fn advance(&mut self) {
        self.version += 1;
        self.state["version"] = self.version.into();
        let message = json!({ "type": "sale", "state": self.state });
        self.frame = frame::from_server(frame::TEXT, message.to_string().as_bytes());
        self.owed = self.watchers.len();
    }

    fn sweep(&mut self) {
        for _ in 0..self.owed.min(CHUNK) {
            // Should a write fail or fall short, the tester's checks will say so.
            let _ = self.watchers[self.next].write(&self.frame);
            self.next = (self.next + 1) % self.watchers.len();
            self.owed -= 1;
        }
    }
}
