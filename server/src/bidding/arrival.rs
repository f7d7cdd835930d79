//! Takes a bid in hand as soon as it is whole, so that its bidder is never blamed for the server's delay.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::Version;
use encan_engine::{Arrival, Failure};
use encan_rules::ProductId;
use encan_store::urgently;

use super::Bidding;
use crate::accounts::Caller;
use crate::platform::error::Error;
use crate::platform::http::{JsonBody, received_at};

/// For each step before the writer's queue. No sale that ends meanwhile can close.
const STEP_LIMIT: Duration = Duration::from_secs(4);

pub struct IncomingBid {
    pub arrival: Arrival,
    /// Over HTTP/2, it has the time of the last request that was read with it, and may have come earlier.
    pub is_time_exact: bool,
    pub caller: Caller,
    pub body: JsonBody,
}

impl FromRequest<Arc<Bidding>> for IncomingBid {
    type Rejection = Error;

    async fn from_request(request: Request, bidding: &Arc<Bidding>) -> Result<Self, Error> {
        let (mut parts, body) = request.into_parts();
        let body = JsonBody::receive(&parts, body).await;
        let arrival = bidding.engine.attendance.admit(received_at(&parts, &bidding.clock)?);
        let identify = async {
            // First, as checking the token might wait on the database for a bid that cannot be stored.
            let reachable = bidding.engine.check_reachable();
            reachable.inspect_err(|_| bidding.metrics.bids.count("unavailable"))?;
            Caller::from_request_parts(&mut parts, bidding).await
        };
        let caller = bidding.before_the_queue(&arrival, identify).await?;
        Ok(Self { arrival, is_time_exact: parts.version != Version::HTTP_2, caller, body: body? })
    }
}

impl Bidding {
    /// For a bid whose time is not exact. If it seems late only by a time at which this node stood still, nobody can
    /// tell whether it was, so the sale is extended.
    pub(super) async fn allow_for_pause(&self, product: ProductId, arrival: &Arrival) -> Result<(), Error> {
        let Some(since) = self.engine.attendance.paused_since(arrival.time()) else { return Ok(()) };
        let end = async { Ok(self.engine.read(product, |book| book.sale().due_at()).await?.flatten()) };
        if self
            .before_the_queue(arrival, end)
            .await?
            .is_some_and(|end| (since..=arrival.time()).contains(&end))
        {
            self.engine.attendance.lapse(since);
        }
        Ok(())
    }

    /// Runs a step ahead of all other reads. If the server fails in it, the sales that are ending are extended.
    pub(super) async fn before_the_queue<T>(
        &self,
        arrival: &Arrival,
        step: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        let result = tokio::time::timeout(STEP_LIMIT, urgently(step)).await;
        let result = result.unwrap_or_else(|_| Err(Failure::Unavailable.into()));
        if result.as_ref().is_err_and(|error| !error.is_refusal()) {
            self.engine.attendance.lapse(arrival.time());
        }
        result
    }
}
