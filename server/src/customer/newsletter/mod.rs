//! The newsletter's subscribers. An address is one only after following the link that was sent to it.

mod routes;
mod table;

use std::sync::Arc;

use encan_rules::Timestamp;
use encan_store::jobs::Job;
use serde::{Deserialize, Serialize};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub(super) use self::table::forget;
pub use self::table::{find, subscribers};
use super::Customer;
use crate::platform::language::Language;

#[derive(Serialize, Deserialize)]
pub struct NewsletterRequested(pub String);

impl Job for NewsletterRequested {
    const KIND: &str = "newsletter_requested";
    const AT_ONCE: u32 = 2;
}

pub struct Subscriber {
    pub email: String,
    pub language: Language,
    pub confirmed_at: Option<Timestamp>,
    token: String,
}

impl Subscriber {
    pub fn confirm_path(&self) -> String {
        format!("/newsletter/confirmation/{}", self.token)
    }

    pub fn unsubscribe_path(&self) -> String {
        format!("/newsletter/desinscription/{}", self.token)
    }
}

pub(super) fn routes() -> OpenApiRouter<Arc<Customer>> {
    OpenApiRouter::new()
        .routes(routes!(routes::subscribe))
        .routes(routes!(routes::confirm))
        .routes(routes!(routes::end_subscription))
}
