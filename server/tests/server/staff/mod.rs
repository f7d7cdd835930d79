//! Who acts for a seller or for the marketplace, how he proves it, and what is kept from everyone else.

mod at_rest;
mod bank_account;
mod roles;
mod second_factors;

use crate::harness::*;

/// The kinds of the log's lines that the query finds, oldest first.
async fn logged(admin: &User, query: &str) -> Vec<String> {
    let lines = admin.get(&format!("/api/admin/actions?take=200&{query}")).await.value();
    let kinds = column(&lines["value"], "action");
    kinds.as_array().unwrap().iter().rev().map(|kind| kind.as_str().unwrap().to_owned()).collect()
}
