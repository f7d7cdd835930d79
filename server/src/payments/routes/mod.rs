//! The routes of payments, by whom they serve.

mod administrator;
mod buyer;
mod card;
mod papers;
mod seller;
mod seller_deposits;

use std::sync::Arc;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::seller::MoneyTasks;
use super::Payments;

pub fn all() -> OpenApiRouter<Arc<Payments>> {
    OpenApiRouter::new()
        .routes(routes!(buyer::quote))
        .routes(routes!(buyer::require_deposit))
        .routes(routes!(buyer::deposit_state))
        .routes(routes!(buyer::my_deposits))
        .routes(routes!(buyer::payment_states))
        .routes(routes!(buyer::payment_page))
        .routes(routes!(buyer::answer_offer))
        .routes(routes!(card::pay_by_card))
        .routes(routes!(card::read_attempt, card::check_attempt))
        .routes(routes!(card::notification, card::notification_by_get))
        .routes(routes!(papers::download_invoice))
        .routes(routes!(papers::download_release_note))
        .routes(routes!(papers::download_minutes))
        .routes(routes!(seller::list_awards))
        .routes(routes!(seller::lot_awards, seller::decide_on_award))
        .routes(routes!(seller::check_pick_up))
        .routes(routes!(seller::record_pick_up))
        .routes(routes!(seller::own_statement))
        .routes(routes!(seller::own_statement_file))
        .routes(routes!(seller_deposits::list_deposits))
        .routes(routes!(seller_deposits::record_deposit))
        .routes(routes!(administrator::list_card_attempts))
        .routes(routes!(administrator::settle_card_attempt))
        .routes(routes!(administrator::list_card_operations))
        .routes(routes!(administrator::settle_card_operation))
        .routes(routes!(administrator::seller_statement))
        .routes(routes!(administrator::seller_statement_file))
        .routes(routes!(administrator::record_payout))
}
