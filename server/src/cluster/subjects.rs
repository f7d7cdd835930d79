//! Hints on the wire. Nodes of two releases meet during an upgrade, so this can only be added to.
//!
//! The subject is `NAME.sale.ID` or `NAME.client.ID`. The body is the id of the sale that changed,
//! or empty when it is the client's account that did.

use encan_push::Served;
use encan_rules::ProductId;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hint {
    pub to: Served,
    pub sale: Option<ProductId>,
}

pub fn subject(cluster: &str, served: Served) -> String {
    match served {
        Served::Sale(product) => format!("{cluster}.sale.{product}"),
        Served::Client(client) => format!("{cluster}.client.{client}"),
    }
}

impl Hint {
    pub fn body(&self) -> String {
        self.sale.map(|sale| sale.to_string()).unwrap_or_default()
    }

    pub fn read(to: Served, body: &[u8]) -> Self {
        Self { to, sale: str::from_utf8(body).ok().and_then(|id| id.parse().ok()).map(ProductId) }
    }
}
