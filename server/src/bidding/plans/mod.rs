//! Buying plans. The `plans` crate decides; this folder stores them, reads their sales, and places their bids.
//!
//! A sale's ledger says which plans have it. So a bid on a sale that is in no plan of its bidder's costs nothing more,
//! and no node can take one that a plan should have weighed.

mod agenda;
mod board;
mod change;
mod form;
mod mover;
mod outlook;
mod own_bid;
mod reading;
mod routes;
pub mod table;

use std::sync::Arc;

use encan_rules::{ClientId, PlanId, Timestamp};
use encan_store::jobs::{Job, Runner};
use encan_store::urgently;
use serde::{Deserialize, Serialize};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::agenda::Agenda;
pub use self::board::PlanBoard;
pub use self::outlook::{Outlooks, page_path};
use super::Bidding;

/// For the notice that goes to the owner's closed browsers.
#[derive(Clone, Serialize, Deserialize)]
pub struct PlanExhausted {
    pub owner: ClientId,
    pub plan: PlanId,
    pub name: String,
    pub at: Timestamp,
}

impl Job for PlanExhausted {
    const KIND: &str = "plan_exhausted";
}

pub(super) fn routes() -> OpenApiRouter<Arc<Bidding>> {
    OpenApiRouter::new()
        .routes(routes!(routes::list_plans, routes::create_plan))
        .routes(routes!(routes::preview_plan))
        .routes(routes!(routes::read_plan, routes::change_plan))
        .routes(routes!(routes::stop_plan))
}

pub(super) fn start(bidding: &Arc<Bidding>, jobs: &Runner) {
    jobs.tasks.spawn("moving plans", urgently(mover::run(bidding.clone())));
    jobs.tasks.spawn("following plans' owners", agenda::follow_owners(bidding.clone()));
    jobs.tasks.repeat(agenda::Review::new(bidding.clone()));
    jobs.tasks.repeat(outlook::OutlookKeeper(bidding.clone()));
    jobs.prune(&[table::RETENTION]);
}
