//! Replays every ledger and compares it with the stored state. It is safe beside a running server.

use std::collections::{HashMap, HashSet};

use encan_rules::{Entry, Event, ProductId, Sale};
use encan_store::Database;

use crate::head::Head;
use crate::ledger::{self, Damage};
use crate::sale_rows::{self, SaleRow};

#[derive(Default)]
pub struct Report {
    pub sales: usize,
    pub entries: usize,
    pub differences: Vec<(ProductId, String)>,
}

pub async fn run(database: &Database) -> sqlx::Result<Report> {
    let mut tx = database.begin_snapshot().await?;
    let mut report = Report::default();
    let mut rows = sale_rows::page_after(&mut tx, ProductId(i64::MIN)).await?;
    while let Some(last) = rows.last().map(|row| row.product_id) {
        let products: Vec<_> = rows.iter().map(|row| row.product_id).collect();
        let mut ledgers: HashMap<_, _> =
            ledger::read_whole(&mut *tx, database.dialect(), &products).await?.into_iter().collect();
        for (product, stored) in products.into_iter().zip(&rows) {
            report.sales += 1;
            let checked =
                ledgers.remove(&product).unwrap_or(Err(Damage::NoTerms)).map_err(Into::into).and_then(
                    |entries| {
                        report.entries += entries.len();
                        check(product, &entries, stored)
                    },
                );
            report.differences.extend(checked.err().map(|difference| (product, difference.to_string())));
        }
        rows = sale_rows::page_after(&mut tx, last).await?;
    }

    let orphans: Vec<ProductId> = sqlx::query_scalar(
        "SELECT product_id FROM ledger l WHERE position = 1 \
         AND NOT EXISTS (SELECT 1 FROM sales s WHERE s.product_id = l.product_id)",
    )
    .fetch_all(&mut *tx)
    .await?;
    report.differences.extend(orphans.into_iter().map(|id| (id, "the ledger has no stored state".into())));
    Ok(report)
}

fn check(product: ProductId, entries: &[Entry], stored: &SaleRow) -> anyhow::Result<()> {
    let mut head = Head::new(product, entries.first().and_then(Sale::from_first).ok_or(Damage::NoTerms)?);
    let mut requests = HashSet::new();
    for entry in &entries[1..] {
        let position = head.position + 1;
        anyhow::ensure!(head.sale.would_decide(entry), "entry {position} is not what the rules decide");
        if let Event::BidPlaced { bid, .. } = &entry.event {
            anyhow::ensure!(
                requests.insert((bid.bidder, &bid.request_id)),
                "entry {position} repeats a request"
            );
        }
        head.apply(entry);
    }
    let replayed = SaleRow::of(&head)?;
    anyhow::ensure!(replayed == *stored, "the ledger gives {replayed:?}, but the store holds {stored:?}");
    Ok(())
}
