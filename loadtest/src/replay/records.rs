//! Verifies each replayed sale's record, with the receipts of all its bids.

use anyhow::{Result, ensure};
use encan_verify::{Evidence, Keys, verify};

use super::play::Played;
use crate::{
    contract::{Api, SaleState, in_parallel},
    progress::Progress,
    target::Target,
};

pub fn faults(
    target: &Target,
    played: &[Played],
    closed: &[SaleState],
    progress: &Progress,
) -> Result<Vec<String>> {
    progress.begin("Verifying the records", played.len());
    let keys = Keys::read(&Api::new(&target.endpoint)?.text_file(None, "/api/signing-key")?)?;
    let faults = in_parallel(&target.endpoint, played.len(), |api, index| {
        let checked = check(api, &keys, &played[index], &closed[index]);
        progress.advance();
        Ok(checked.err().map(|fault| format!("sale {}: {fault:#}", played[index].sale)))
    })?;
    Ok(faults.into_iter().flatten().collect())
}

fn check(api: &mut Api, keys: &Keys, Played { sale, tokens, .. }: &Played, state: &SaleState) -> Result<()> {
    let receipts =
        tokens.iter().map(|token| api.text_file(Some(token), &format!("/api/sales/{sale}/receipts")));
    let receipts = receipts.collect::<Result<Vec<_>>>()?;
    let evidence = Vec::from_iter(receipts.iter().map(|content| Evidence { name: "receipts", content }));
    let verdict = verify(keys, &api.text_file(None, &format!("/api/sales/{sale}/record"))?, &evidence)?;
    ensure!(verdict.remarks.is_empty(), "{:?}", verdict.remarks);
    let top = verdict.close.leader.zip(verdict.close.price.map(|price| price.0 as u64));
    ensure!(
        top == state.leader_alias.map(|alias| (alias, state.current_price.0)),
        "its record gives another result"
    );
    Ok(())
}
