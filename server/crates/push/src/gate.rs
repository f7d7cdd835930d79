//! What push must ask of the features, which it cannot import.

use encan_engine::SaleState;
use encan_rules::{ClientId, ProductId, Timestamp};
use futures_util::future::BoxFuture;

use crate::Message;
use crate::topics::Lane;

pub trait Gate: Send + Sync + 'static {
    /// Whose token this is.
    fn identify<'a>(&'a self, token: &'a str) -> BoxFuture<'a, Result<Identity, GateError>>;

    /// Those of the sales that the viewer may see.
    fn admit<'a>(
        &'a self,
        viewer: Option<ClientId>,
        products: &'a [ProductId],
    ) -> BoxFuture<'a, anyhow::Result<Vec<Admission>>>;

    /// The private messages that a client may have missed.
    fn backlog(
        &self,
        client: ClientId,
        since: Timestamp,
    ) -> BoxFuture<'_, anyhow::Result<Vec<Box<dyn Message>>>>;
}

#[derive(Clone, Copy)]
pub struct Identity {
    pub client: ClientId,
    pub session: i64,
    pub expires_at: Timestamp,
}

pub struct Admission {
    pub state: SaleState,
    /// Whether a visitor would be refused.
    pub is_private: bool,
    pub is_bidder: bool,
}

impl Admission {
    pub(crate) fn lane(&self) -> Lane {
        if self.is_bidder { Lane::Bidders } else { Lane::Spectators }
    }
}

pub enum GateError {
    InvalidToken,
    TokenExpired,
    Unavailable(anyhow::Error),
}
