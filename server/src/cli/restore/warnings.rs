//! What going back in time leaves for a person to settle.

use encan_engine::audit::Report;
use sqlx::SqliteConnection;

use super::counters::Counters;
use crate::rewind::Aftermath;

pub async fn list(
    store: &mut SqliteConnection,
    replaced: &Counters,
    audit: &Report,
    Aftermath { held_sales, held_card_operations, invoice_series }: Aftermath,
    logged_out: bool,
) -> sqlx::Result<Vec<String>> {
    let mut warnings = Vec::new();
    // No reason to refuse: the store had them too, and this may be its only backup.
    if !audit.differences.is_empty() {
        warnings
            .push(format!("{} sales differ from their ledgers. Run encan audit.", audit.differences.len()));
    }

    let invoices = Counters::read(store).await?.invoices;
    for (seller, issued) in &replaced.invoices {
        let lost = issued - invoices.get(seller).unwrap_or(&0);
        if lost > 0 {
            warnings.push(format!("seller {seller} has lost its last {lost} invoices."));
        }
    }
    warnings
        .push(format!("invoices go on in a new series, {invoice_series}. Tell the sellers' accountants."));
    if held_sales > 0 {
        warnings.push(format!(
            "{held_sales} sales were due to end since the backup, and lack the bids made since. They are held \
             until an administrator reopens, closes or withdraws them."
        ));
    }
    if held_card_operations > 0 {
        warnings.push(format!(
            "{held_card_operations} captures or refunds were waiting. They are held for an administrator."
        ));
    }
    if sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM card_attempts)").fetch_one(&mut *store).await? {
        warnings.push(
            "card payments, captures and refunds made since the backup are forgotten. Compare with the provider's records."
                .to_owned(),
        );
    }
    if !logged_out {
        warnings.push("sessions ended and API keys revoked since the backup work again.".to_owned());
    }
    warnings
        .push("passwords changed, and accounts blacklisted or deleted since, are as they were.".to_owned());
    warnings.push(
        "so are roles, second factors and the sellers' bank accounts. Check who holds a role, and have the sellers \
         check their accounts."
            .to_owned(),
    );
    if sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM signing_keys)").fetch_one(store).await? {
        warnings.push(
            "the signing key is the backup's. If it was replaced since, replace it again: what the lost key signed verifies \
             only with a key file from that time."
                .to_owned(),
        );
    }
    Ok(warnings)
}
