//! Takes a bid in hand as soon as it is whole, so that its bidder is never blamed for the server's delay.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequest, FromRequestParts, Request};
use encan_engine::{Arrival, Failure};
use encan_store::urgently;

use super::Bidding;
use crate::accounts::Caller;
use crate::platform::error::Error;
use crate::platform::http::{JsonBody, received_at};

/// For each step before the writer's queue. No sale that ends meanwhile can close.
const STEP_LIMIT: Duration = Duration::from_secs(4);

pub struct IncomingBid {
    pub arrival: Arrival,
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
        Ok(Self { arrival, caller, body: body? })
    }
}

impl Bidding {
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
