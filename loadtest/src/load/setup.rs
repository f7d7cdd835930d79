//! The server that a run is played against, with its sales ready.

use std::time::Instant;

use crate::{
    contract::{Account, ProductId},
    net::Endpoint,
};

pub struct Setup<'a> {
    pub endpoint: &'a Endpoint,
    pub dialect: Dialect,
    /// Known when the tester started the server.
    pub pid: Option<u32>,
    /// In ascending order.
    pub sales: Vec<ProductId>,
    /// Empty for a server that only relays, where bidders have neither token nor socket.
    pub bidders: &'a [Account],
    /// When the bidding must start, for sales that are about to end.
    pub opening: Option<Instant>,
}

impl Setup<'_> {
    pub fn sale_index(&self, product_id: ProductId) -> Option<usize> {
        self.sales.binary_search(&product_id).ok()
    }
}

/// What the server speaks over its WebSockets.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Encan,
    /// Encan's messages as Socket.IO events, for the benchmark.
    SocketIo,
}
