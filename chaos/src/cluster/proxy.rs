//! The marketplace's public address: it deals connections out to the nodes, and can be down.

use std::io;
use std::net::SocketAddr;

use tokio::io::copy_bidirectional;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;

use crate::history::NODES;

/// Dropping it closes its port and every connection.
pub struct Proxy {
    _listener: JoinSet<()>,
}

impl Proxy {
    pub async fn open(address: SocketAddr, nodes: [SocketAddr; NODES]) -> io::Result<Self> {
        let (listener, mut task) = (TcpListener::bind(address).await?, JoinSet::new());
        task.spawn(async move {
            let (mut relays, mut nodes) = (JoinSet::new(), nodes);
            while let Ok((client, _)) = listener.accept().await {
                nodes.rotate_left(1);
                relays.spawn(relay(client, nodes));
                while relays.try_join_next().is_some() {}
            }
        });
        Ok(Self { _listener: task })
    }
}

/// To the first of the nodes that takes the connection.
async fn relay(mut client: TcpStream, nodes: [SocketAddr; NODES]) -> io::Result<()> {
    let mut node = TcpStream::connect(&nodes[..]).await?;
    client.set_nodelay(true)?;
    node.set_nodelay(true)?;
    copy_bidirectional(&mut client, &mut node).await.map(drop)
}
