//! The routes of payments.

mod awards;
mod baskets;
mod books;
mod buyer;
mod card;
mod card_review;
mod deposits;
mod identity;
mod papers;
mod pick_ups;
mod statements;
mod tax_report;
mod transfers;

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
        .routes(routes!(baskets::my_baskets))
        .routes(routes!(baskets::read_basket))
        .routes(routes!(baskets::payment_order))
        .routes(routes!(baskets::book_collection))
        .routes(routes!(baskets::list_baskets))
        .routes(routes!(tax_report::read_tax_report))
        .routes(routes!(tax_report::download_tax_report))
        .routes(routes!(card::pay_by_card))
        .routes(routes!(card::pay_lots_by_card))
        .routes(routes!(card::read_attempt, card::check_attempt))
        .routes(routes!(card::notification, card::notification_by_get))
        .routes(routes!(papers::download_invoice))
        .routes(routes!(papers::download_invoice_xml))
        .routes(routes!(papers::download_basket_release_note))
        .routes(routes!(papers::download_transfer_declaration))
        .routes(routes!(papers::download_release_note))
        .routes(routes!(papers::download_minutes))
        .routes(routes!(awards::list_awards))
        .routes(routes!(awards::list_all_awards))
        .routes(routes!(awards::lot_awards, awards::decide_on_award))
        .routes(routes!(awards::decide_for_seller))
        .routes(routes!(awards::decide_on_awards))
        .routes(routes!(awards::remind_buyers))
        .routes(routes!(awards::exempt_from_vat))
        .routes(routes!(transfers::list_transfers, transfers::record_transfer))
        .routes(routes!(transfers::undo_transfer))
        .routes(routes!(transfers::import_statement))
        .routes(routes!(transfers::match_transfers))
        .routes(routes!(transfers::ignore_transfers))
        .routes(routes!(pick_ups::check_pick_up))
        .routes(routes!(pick_ups::list_pick_ups, pick_ups::record_pick_up))
        .routes(routes!(pick_ups::note_declarations))
        .routes(routes!(pick_ups::list_collection_slots, pick_ups::offer_collection_slots))
        .routes(routes!(pick_ups::remove_collection_slots))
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
        .routes(routes!(books::list_invoices))
        .routes(routes!(books::list_all_invoices))
        .routes(routes!(books::download_invoices))
        .routes(routes!(books::download_all_invoices))
        .routes(routes!(books::download_journal))
        .routes(routes!(books::download_fee_journal))
        .routes(routes!(books::download_revenue_orders))
        .routes(routes!(books::read_day_report))
        .routes(routes!(books::download_day_report))
        .routes(routes!(books::download_day_papers))
        .routes(routes!(books::own_sales_over_time))
        .routes(routes!(books::all_sales_over_time))
        .routes(routes!(identity::read_identity, identity::replace_identity))
}
