//! The routes of payments.

mod awards;
mod buyer;
mod card;
mod card_review;
mod deposits;
mod papers;
mod statements;
mod tax_report;

use std::sync::Arc;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::awards::MoneyTasks;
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
        .routes(routes!(buyer::withdraw_from_purchase))
        .routes(routes!(tax_report::read_tax_report))
        .routes(routes!(tax_report::download_tax_report))
        .routes(routes!(card::pay_by_card))
        .routes(routes!(card::read_attempt, card::check_attempt))
        .routes(routes!(card::notification, card::notification_by_get))
        .routes(routes!(papers::download_invoice))
        .routes(routes!(papers::download_release_note))
        .routes(routes!(papers::download_minutes))
        .routes(routes!(awards::list_awards))
        .routes(routes!(awards::list_all_awards))
        .routes(routes!(awards::lot_awards, awards::decide_on_award))
        .routes(routes!(awards::decide_for_seller))
        .routes(routes!(awards::check_pick_up))
        .routes(routes!(awards::list_pick_ups, awards::record_pick_up))
        .routes(routes!(deposits::list_deposits))
        .routes(routes!(deposits::list_all_deposits))
        .routes(routes!(deposits::record_deposit))
        .routes(routes!(deposits::record_deposit_for_seller))
        .routes(routes!(card_review::list_card_attempts))
        .routes(routes!(card_review::settle_card_attempt))
        .routes(routes!(card_review::list_card_operations))
        .routes(routes!(card_review::settle_card_operation))
        .routes(routes!(statements::own_statement))
        .routes(routes!(statements::own_statement_file))
        .routes(routes!(statements::seller_statement))
        .routes(routes!(statements::seller_statement_file))
        .routes(routes!(statements::record_payout))
}
