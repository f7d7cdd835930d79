//! What going back in time leaves for a person to settle.

use encan_engine::audit::Report;
use encan_rules::Timestamp;
use sqlx::SqliteConnection;

use super::counters::Counters;

pub async fn list(
    store: &mut SqliteConnection,
    reached: &Counters,
    audit: &Report,
    logged_out: bool,
    now: Timestamp,
) -> sqlx::Result<Vec<String>> {
    let mut warnings = Vec::new();
    // No reason to refuse: the store had them too, and this may be its only backup.
    if !audit.differences.is_empty() {
        warnings
            .push(format!("{} sales differ from their ledgers. Run encan audit.", audit.differences.len()));
    }

    let invoices = Counters::read(store).await?.invoices;
    for (seller, last) in &reached.invoices {
        let next = invoices.get(seller).map_or(1, |kept| kept + 1);
        if next <= *last {
            warnings.push(format!("seller {seller} has lost its invoices numbered {next} to {last}."));
        }
    }
    warnings.push("the numbers of any invoices issued since the backup will be given again.".to_owned());

    let (overdue, cards): (i64, bool) = sqlx::query_as(
        "SELECT (SELECT COUNT(*) FROM sales WHERE due_at IS NOT NULL AND end_at <= $1), \
         EXISTS (SELECT 1 FROM card_attempts)",
    )
    .bind(now)
    .fetch_one(store)
    .await?;
    if overdue > 0 {
        warnings.push(format!(
            "{overdue} sales were due to end since the backup. They will be treated as after an outage, \
             without the bids made since."
        ));
    }
    if cards {
        warnings.push(
            "card payments, captures and refunds made since the backup are forgotten, and may be made \
             again. Compare with the provider's records before serving."
                .to_owned(),
        );
    }
    if !logged_out {
        warnings.push("sessions ended since the backup work again; --log-out would end them all.".to_owned());
    }
    warnings
        .push("passwords changed, and accounts blacklisted or deleted since, are as they were.".to_owned());
    Ok(warnings)
}
