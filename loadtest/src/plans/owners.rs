//! The plans' owners, who each keep a socket open and hear of their plans' bids.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use mio::{Events, Poll, Token};

use super::moves::SeenBid;
use crate::{
    contract::{Account, push},
    net::{self, Endpoint, Inbox, Incoming, WebSocket},
    system::{files, interrupt},
};

/// How many connect together.
const AT_ONCE: usize = 50;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(60);

pub struct Owners<'a> {
    accounts: &'a [Account],
    poll: Poll,
    events: Events,
    inbox: Inbox,
    sockets: Vec<WebSocket>,
    authenticated: usize,
    bids: Vec<SeenBid>,
}

impl<'a> Owners<'a> {
    pub fn connect(endpoint: &Endpoint, accounts: &'a [Account]) -> Result<Self> {
        files::make_room_for(accounts.len())?;
        let (poll, events, inbox) = (Poll::new()?, Events::with_capacity(1024), Inbox::default());
        let mut owners =
            Self { accounts, poll, events, inbox, sockets: Vec::new(), authenticated: 0, bids: Vec::new() };
        let deadline = Instant::now() + CONNECT_TIMEOUT;
        while owners.authenticated < accounts.len() {
            ensure!(Instant::now() < deadline, "only {} owners could connect", owners.authenticated);
            while owners.sockets.len() < accounts.len().min(owners.authenticated + AT_ONCE) {
                let link = endpoint.connect(owners.poll.registry(), Token(owners.sockets.len()))?;
                owners.sockets.push(WebSocket::upgrade(link, endpoint.authority(), push::PATH)?);
            }
            owners.read()?;
        }
        Ok(owners)
    }

    /// Gives their plans' bids, in the order in which they came.
    pub fn listen_until(mut self, is_over: impl Fn() -> bool) -> Result<Vec<SeenBid>> {
        while !is_over() {
            self.read()?;
        }
        Ok(self.bids)
    }

    fn read(&mut self) -> Result<()> {
        interrupt::check()?;
        net::wait(&mut self.poll, &mut self.events, Duration::from_millis(100))?;
        for event in &self.events {
            let Token(bidder) = event.token();
            let received = self.sockets[bidder].receive(event, &mut self.inbox, |socket, incoming| {
                let Incoming::Text(text) = incoming else {
                    return socket.send(&push::auth(&self.accounts[bidder].token));
                };
                match serde_json::from_slice(text)? {
                    push::Message { kind: "authenticated", .. } => self.authenticated += 1,
                    push::Message {
                        kind: "ownBid", product_id: Some(sale), maximum: Some(maximum), ..
                    } => {
                        self.bids.push(SeenBid { bidder, sale, maximum, time: Instant::now() });
                    }
                    _ => {}
                }
                Ok(())
            });
            received.context("an owner lost his socket")?;
        }
        Ok(())
    }
}
