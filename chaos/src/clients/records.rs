//! Once the faults are over, verifies every sale's record, with the receipts from the time of its bids and those of now.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::ensure;
use encan_verify::{Evidence, Keys, Remark};
use futures_util::{StreamExt, stream};
use serde_json::json;

use super::{Api, Fixture};
use crate::history::{History, NODES};
use crate::ledger::{Event, StoredSale};

const AT_ONCE: usize = 4;

/// Gives the price in each record, or its fault.
pub async fn verify_all(
    api: &Api,
    fixture: &Fixture,
    history: &History,
) -> anyhow::Result<BTreeMap<i64, Result<Option<i64>, String>>> {
    let keys = &Keys::read(&api.text_file(0, &fixture.admin_token, "/api/signing-key").await?)?;
    let one = async |sale: &StoredSale| {
        (sale.product, verify(api, fixture, keys, history, sale).await.map_err(|fault| format!("{fault:#}")))
    };
    Ok(stream::iter(&history.stored).map(one).buffer_unordered(AT_ONCE).collect().await)
}

async fn verify(
    api: &Api,
    fixture: &Fixture,
    keys: &Keys,
    history: &History,
    sale: &StoredSale,
) -> anyhow::Result<Option<i64>> {
    let (product, node, admin) = (sale.product, sale.product as usize % NODES, &fixture.admin_token);
    if sale.summary.outcome.is_none() {
        api.post(
            node,
            admin,
            &format!("/api/admin/sales/{product}/withdraw"),
            &json!({ "reason": "Fin de l'essai" }),
        )
        .await;
    }
    let record = api.text_file((node + 1) % NODES, admin, &format!("/api/sales/{product}/record")).await?;
    let bidders = BTreeSet::from_iter(sale.entries.iter().filter_map(|entry| match &entry.event {
        Event::BidPlaced { bid, .. } => Some(bid.bidder),
        _ => None,
    }));
    let kept = history.signed_receipts.iter().filter(|(sale, _)| *sale == product);
    let mut files = Vec::from_iter(kept.map(|(_, receipt)| receipt.clone()));
    for account in fixture.bidders.iter().filter(|account| bidders.contains(&account.client_id)) {
        files.push(api.text_file(node, &account.token, &format!("/api/sales/{product}/receipts")).await?);
    }
    let evidence = Vec::from_iter(files.iter().map(|content| Evidence { name: "receipts", content }));
    let verdict = encan_verify::verify(keys, &record, &evidence)?;
    let bids = sale.entries.iter().filter(|entry| matches!(entry.event, Event::BidPlaced { .. })).count();
    // A plan may still bid on a sale that was running when its ledger was read.
    let are_all_there =
        if sale.summary.outcome.is_some() { verdict.receipts == bids } else { verdict.receipts >= bids };
    ensure!(are_all_there, "{} different receipts for {bids} bids", verdict.receipts);
    ensure!(
        verdict.remarks.iter().all(|remark| matches!(remark, Remark::Cancelled { .. })),
        "{:?}",
        verdict.remarks
    );
    Ok(verdict.close.price.map(|price| price.0))
}
