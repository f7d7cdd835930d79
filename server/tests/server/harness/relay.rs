//! A TCP relay on loopback, which a test can break.

use std::net::SocketAddr;
use std::pin::pin;

use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

pub struct Relay {
    pub address: SocketAddr,
    link: watch::Sender<Link>,
}

#[derive(Clone, Copy, PartialEq)]
enum Link {
    Up,
    Down,
    Paused,
    Silent,
}

impl Relay {
    pub async fn to(target: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (address, (link, state)) = (listener.local_addr().unwrap(), watch::channel(Link::Up));
        tokio::spawn(async move {
            while let Ok((near, _)) = listener.accept().await {
                tokio::spawn(carry(near, target, state.clone()));
            }
        });
        Self { address, link }
    }

    /// Closes every connection, and new ones as they come.
    pub fn cut(&self) {
        self.link.send_replace(Link::Down);
    }

    /// Holds back whatever is sent, until it is mended.
    pub fn pause(&self) {
        self.link.send_replace(Link::Paused);
    }

    /// Open connections stay open and carry nothing ever again, as when a machine loses its power.
    pub fn silence(&self) {
        self.link.send_replace(Link::Silent);
    }

    pub fn mend(&self) {
        self.link.send_replace(Link::Up);
    }
}

async fn carry(mut near: TcpStream, target: SocketAddr, mut state: watch::Receiver<Link>) {
    let Ok(mut far) = TcpStream::connect(target).await else { return };
    for stream in [&near, &far] {
        stream.set_nodelay(true).unwrap();
    }
    let is_silenced = {
        let mut copy = pin!(copy_bidirectional(&mut near, &mut far));
        loop {
            let link = *state.borrow_and_update();
            tokio::select! {
                biased;
                () = async {}, if matches!(link, Link::Down | Link::Silent) => break link == Link::Silent,
                changed = state.changed() => if changed.is_err() { break false },
                _ = &mut copy, if link == Link::Up => break false,
            }
        }
    };
    if is_silenced {
        drop(far);
        std::future::pending::<()>().await;
    }
}
