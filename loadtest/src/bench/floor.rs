//! The floor: a push server that does next to nothing but encrypt and `write`.
//!
//! It goes round its watchers with the newest state until all hold it. No server that writes once for each
//! watcher can be fresher. It is a yardstick for the tester's own clients, and fit for no others.

use std::{
    convert::Infallible,
    io::{self, ErrorKind, Read, Write},
    time::Duration,
};

use anyhow::{Context, Result};
use mio::{
    Events, Interest, Poll, Token,
    net::{TcpListener, TcpStream},
};
use rustls::{ServerConnection, Stream};

use super::sale::Sale;
use crate::{net::frame, system::certificate};

const LISTENER: Token = Token(usize::MAX);
/// Writes between two looks for a newer state.
const CHUNK: usize = 64;
const UPGRADED: &[u8] =
    b"HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n";

struct Client {
    stream: TcpStream,
    tls: Option<ServerConnection>,
}

impl Client {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        match &mut self.tls {
            Some(tls) => Stream::new(tls, &mut self.stream).read(into),
            None => self.stream.read(into),
        }
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let Some(tls) = &mut self.tls else { return self.stream.write_all(bytes) };
        tls.writer().write_all(bytes)?;
        tls.write_tls(&mut self.stream).map(drop)
    }
}

struct Floor {
    sale: Sale,
    frame: Vec<u8>,
    watchers: Vec<Client>,
    next: usize,
    /// Writes until every watcher holds the newest state.
    owed: usize,
}

/// Runs until it is killed.
pub fn serve() -> Result<Infallible> {
    let (tls, mut poll) = (certificate::server_config()?, Poll::new()?);
    let mut listener = TcpListener::bind(([127, 0, 0, 1], 0).into())?;
    poll.registry().register(&mut listener, LISTENER, Interest::READABLE)?;
    println!("{}", listener.local_addr()?);

    let mut floor = Floor { sale: Sale::new()?, frame: Vec::new(), watchers: Vec::new(), next: 0, owed: 0 };
    floor.announce();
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
                callers
                    .push(Some(Client { stream, tls: tls.clone().map(ServerConnection::new).transpose()? }));
            }
        }
        floor.sweep();
    }
}

impl Floor {
    /// The tester sends a request in one piece and waits for its answer, so one read is one request.
    fn answer(&mut self, caller: &mut Option<Client>, poll: &Poll) -> Result<()> {
        let Some(mut client) = caller.take() else { return Ok(()) };
        let mut request = [0; 2048];
        match client.read(&mut request) {
            Ok(1..) if request.starts_with(b"POST") => {
                let body = self.sale.take_bid();
                self.announce();
                let reply = format!("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len());
                client.write(reply.as_bytes()).context("cannot answer a bid")?;
                *caller = Some(client);
            }
            Ok(1..) => {
                client.write(&[UPGRADED, &self.frame].concat()).context("cannot greet a watcher")?;
                poll.registry().deregister(&mut client.stream)?;
                self.watchers.push(client);
            }
            Err(error) if error.kind() == ErrorKind::WouldBlock => *caller = Some(client),
            _ => {}
        }
        Ok(())
    }

    fn announce(&mut self) {
        self.frame = frame::from_server(frame::TEXT, self.sale.message().as_bytes());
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
