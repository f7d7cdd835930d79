//! When a bid's request came, so that its bidder is never blamed for the server's delay.

use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, Request};
use encan_engine::Book;
use encan_rules::{Millis, Outcome, ProductId, Timestamp};

use super::Bidding;
use crate::accounts::Caller;
use crate::platform::error::Error;
use crate::platform::http::JsonBody;

/// The checks before the queue take far less, unless they wait on a database in trouble.
const HELD_UP_AFTER: Millis = Millis(250);

pub struct Arrival {
    /// Once the body was whole, and before anything that may wait on the database.
    pub time: Timestamp,
    pub caller: Caller,
    pub body: JsonBody,
}

impl FromRequest<Arc<Bidding>> for Arrival {
    type Rejection = Error;

    async fn from_request(request: Request, bidding: &Arc<Bidding>) -> Result<Self, Error> {
        let (mut parts, body) = request.into_parts();
        let body = JsonBody::receive(body).await;
        let time = bidding.clock.now();
        // First, as checking the token might wait on the database for a bid that cannot be stored.
        let reachable = bidding.engine.check_reachable();
        reachable.inspect_err(|_| bidding.metrics.bids.count("unavailable"))?;
        let caller = Caller::from_request_parts(&mut parts, bidding).await?;
        Ok(Self { time, caller, body: body? })
    }
}

impl Bidding {
    /// Whether a bid that the rules found late had come in time, and was held up on its way to the queue.
    pub(super) async fn was_held_up(
        &self,
        product: ProductId,
        arrived_at: Timestamp,
        queued_at: Timestamp,
    ) -> bool {
        let was_open =
            |book: &Book| arrived_at < book.sale().end() && book.sale().outcome() != Some(Outcome::Withdrawn);
        queued_at - arrived_at > HELD_UP_AFTER
            && matches!(self.engine.read(product, was_open).await, Ok(Some(true)))
    }
}
