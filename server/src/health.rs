//! What a load balancer asks.

use std::sync::Arc;

use axum::extract::State;
use encan_engine::Engine;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::platform::error::ErrorCode;
use crate::platform::http::{ApiResult, Done, Reply};

pub fn routes(engine: Arc<Engine>) -> OpenApiRouter {
    OpenApiRouter::new().routes(routes!(health)).routes(routes!(readiness)).with_state(engine)
}

/// 200 while the process lives.
#[utoipa::path(get, path = "/healthz", tag = "operations", responses((status = OK, body = Reply<Done>)))]
async fn health() -> Reply<Done> {
    Done {}.into()
}

/// 200 while the server can take bids.
#[utoipa::path(get, path = "/readyz", tag = "operations", responses((status = OK, body = Reply<Done>)))]
async fn readiness(State(engine): State<Arc<Engine>>) -> ApiResult<Done> {
    if engine.is_ready() {
        Ok(Done {}.into())
    } else {
        Err(ErrorCode::Unavailable.because("commits are not going through"))
    }
}
