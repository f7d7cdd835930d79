//! One node's way to PostgreSQL: a proxy that can cut at a COMMIT, go silent, or lead to another server.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Mutex, oneshot, watch};
use tokio::task::JoinSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    BeforeCommit,
    AfterCommit,
}

pub struct Link {
    pub address: SocketAddr,
    controls: Arc<Controls>,
    _listener: JoinSet<()>,
}

struct Controls {
    database: watch::Sender<SocketAddr>,
    silent: watch::Sender<bool>,
    armed: Mutex<Option<(Cut, oneshot::Sender<()>)>>,
}

impl Link {
    pub async fn open(database: SocketAddr) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let controls = Controls {
            database: watch::Sender::new(database),
            silent: watch::Sender::default(),
            armed: Mutex::default(),
        };
        let (address, controls) = (listener.local_addr()?, Arc::new(controls));
        let (mut task, shared) = (JoinSet::new(), controls.clone());
        task.spawn(async move {
            let mut relays = JoinSet::new();
            while let Ok((node, _)) = listener.accept().await {
                let database = *shared.database.borrow();
                relays.spawn(relay(node, database, shared.clone()));
                while relays.try_join_next().is_some() {}
            }
        });
        Ok(Self { address, controls, _listener: task })
    }

    /// As when a name comes to mean another server: the connections that are open stay where they are.
    pub fn lead_to(&self, database: SocketAddr) {
        self.controls.database.send_replace(database);
    }

    /// While silent it holds back bytes and hang-ups both ways, as a network that drops packets does.
    pub fn set_silent(&self, silent: bool) {
        self.controls.silent.send_replace(silent);
    }

    /// Cuts the next commit that holds a bid or a close. False if none came in time.
    pub async fn cut(&self, cut: Cut, patience: Duration) -> bool {
        let (struck, strike) = oneshot::channel();
        *self.controls.armed.lock().await = Some((cut, struck));
        let _ = tokio::time::timeout(patience, strike).await;
        self.controls.armed.lock().await.take().is_none()
    }
}

async fn relay(mut node: TcpStream, database: SocketAddr, controls: Arc<Controls>) -> io::Result<()> {
    let mut database = TcpStream::connect(database).await?;
    node.set_nodelay(true)?;
    database.set_nodelay(true)?;
    let mut silent = controls.silent.subscribe();
    let (mut requests, mut replies) = (Vec::with_capacity(16_384), Vec::with_capacity(16_384));
    let mut session = Session::default();
    loop {
        let read = tokio::select! {
            read = node.read_buf(&mut requests) => read,
            read = database.read_buf(&mut replies) => read,
        };
        silent.wait_for(|silent| !silent).await.map_err(io::Error::other)?;
        if read? == 0 {
            return Ok(());
        }
        node.write_all(&replies).await?;
        replies.clear();

        let (whole, commits) = session.scan(&requests);
        if commits && let Some((cut, struck)) = controls.take_cut().await {
            if cut == Cut::AfterCommit {
                database.write_all(&requests[..whole]).await?;
                database.read_u8().await?;
            }
            let _ = struck.send(());
            return Ok(());
        }
        database.write_all(&requests[..whole]).await?;
        requests.drain(..whole);
    }
}

impl Controls {
    async fn take_cut(&self) -> Option<(Cut, oneshot::Sender<()>)> {
        self.armed.lock().await.take()
    }
}

/// Follows what a client of PostgreSQL sends.
#[derive(Default)]
struct Session {
    started: bool,
    holds_entry: bool,
}

impl Session {
    /// The length of the whole messages in `bytes`, and whether one of them commits a bid or a close.
    fn scan(&mut self, bytes: &[u8]) -> (usize, bool) {
        let (mut whole, mut commits) = (0, false);
        while let Some(message) = self.first_message(&bytes[whole..]) {
            let holds = |text: &[u8]| message.windows(text.len()).any(|window| window == text);
            match message.first() {
                Some(b'B') => {
                    self.holds_entry = self.holds_entry || holds(b"{\"bidPlaced\"") || holds(b"{\"closed\"")
                }
                Some(b'Q') if holds(b"COMMIT\0") => commits |= std::mem::take(&mut self.holds_entry),
                Some(b'Q') if holds(b"ROLLBACK\0") => self.holds_entry = false,
                _ => {}
            }
            self.started = true;
            whole += message.len();
        }
        (whole, commits)
    }

    fn first_message<'b>(&self, bytes: &'b [u8]) -> Option<&'b [u8]> {
        // The start-up message alone has no type before its length.
        let offset = usize::from(self.started);
        let length = u32::from_be_bytes(*bytes.get(offset..)?.first_chunk()?);
        bytes.get(..offset + length as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::Session;

    fn message(kind: &str, body: &str) -> Vec<u8> {
        [kind.as_bytes(), &(body.len() as u32 + 4).to_be_bytes(), body.as_bytes()].concat()
    }

    #[test]
    fn only_the_whole_commit_of_a_bid_is_a_place_to_cut() {
        let (mut session, commit) = (Session::default(), message("Q", "COMMIT\0"));
        let heartbeat = [message("", "user"), message("B", "1"), commit.clone()].concat();
        assert_eq!(session.scan(&heartbeat), (heartbeat.len(), false));

        let bid = message("B", r#"{"bidPlaced":{}}"#);
        assert_eq!(session.scan(&[&bid, &commit[..8]].concat()), (bid.len(), false));
        assert_eq!(session.scan(&commit), (commit.len(), true));
        assert_eq!(session.scan(&commit), (commit.len(), false));
    }
}
