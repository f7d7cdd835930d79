//! Buyers' questions. One is shown on its lot, without its author, once the seller has answered it.

mod routes;
pub mod table;

use std::sync::Arc;

use encan_rules::wire::Date;
use encan_rules::{ClientId, ProductId};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::Selling;

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    id: i64,
    product_id: ProductId,
    question: String,
    date: Date,
    #[schema(required)]
    answer: Option<String>,
    #[schema(required)]
    answer_date: Option<Date>,
    revision: i64,
    #[serde(skip)]
    author: ClientId,
}

pub fn routes() -> OpenApiRouter<Arc<Selling>> {
    OpenApiRouter::new()
        .routes(routes!(routes::lot_questions, routes::ask_question))
        .routes(routes!(routes::seller_questions))
        .routes(routes!(routes::answer_question, routes::remove_question))
}
