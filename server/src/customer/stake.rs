//! What a client may come to owe, all sales together.

use std::sync::Arc;

use axum::extract::State;
use encan_engine::Book;
use encan_rules::wire::Euros;
use encan_rules::{Cents, Millis};
use encan_settlement::AwardStatus;
use serde::Serialize;
use utoipa::ToSchema;

use super::Customer;
use super::participation::{self, Filter};
use crate::accounts::Caller;
use crate::platform::http::{ApiResult, Reply};

/// From a close, even after an outage.
const AWARDED_WITHIN: Millis = Millis::days(1);

/// Every amount includes fees and their VAT.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Stake {
    leading_count: usize,
    /// What the lots that he leads would cost if they closed now.
    at_current_prices: Euros,
    /// The most that they can cost.
    at_maximums: Euros,
    /// His top bids that a seller may still accept.
    awaiting_seller_count: usize,
    awaiting_seller: Euros,
    /// What he has won and has yet to pay, less his deposits.
    unpaid_count: usize,
    unpaid: Euros,
    /// `atMaximums`, `awaitingSeller` and `unpaid`.
    total: Euros,
}

/// The caller's total at stake.
#[utoipa::path(get, path = "/api/my-sales/stake", tag = "my sales", security(("bearer" = [])),
    responses((status = OK, body = Reply<Stake>)))]
pub async fn total_at_stake(
    State(customer): State<Arc<Customer>>,
    Caller { account, .. }: Caller,
) -> ApiResult<Stake> {
    let (client, catalogue) = (account.id, &customer.catalogue);
    // A sale that has just closed has no award yet, so it counts as a lead until it has one.
    let led = participation::list(
        &customer.database,
        client,
        Filter::Led { since: customer.clock.now() - AWARDED_WITHIN },
    )
    .await?;
    let awards = customer.payments.awards_of(client).await?;
    let (mut at_prices, mut at_maximums, mut awaiting, mut unpaid) = (vec![], vec![], vec![], vec![]);

    let led: Vec<_> =
        led.into_iter().filter(|led| awards.iter().all(|(product, _)| product != led)).collect();
    for lot in catalogue.any_lots(&led).await? {
        let lead = |book: &Book| {
            let sale = book.sale();
            let most = if sale.outcome().is_some() { sale.price() } else { sale.maximum_of(client)? };
            (sale.leader() == Some(client)).then(|| (sale.price(), most))
        };
        if let Some((price, most)) = catalogue.read(&lot, lead).await? {
            at_prices.push(lot.money_terms().cost_at(price).total);
            at_maximums.push(lot.money_terms().cost_at(most).total);
        }
    }
    for (product, award) in awards {
        let amounts = match award.status {
            AwardStatus::AwaitingSeller => &mut awaiting,
            AwardStatus::Preparing | AwardStatus::AwaitingPayment => &mut unpaid,
            _ => continue,
        };
        amounts.push(award.balance(&catalogue.any_lot(product).await?.money_terms()));
    }
    let sum = |amounts: &[Cents]| Euros(amounts.iter().copied().sum());
    let stake = Stake {
        leading_count: at_prices.len(),
        at_current_prices: sum(&at_prices),
        at_maximums: sum(&at_maximums),
        awaiting_seller_count: awaiting.len(),
        awaiting_seller: sum(&awaiting),
        unpaid_count: unpaid.len(),
        unpaid: sum(&unpaid),
        total: sum(&[&at_maximums[..], &awaiting, &unpaid].concat()),
    };
    Ok(stake.into())
}
