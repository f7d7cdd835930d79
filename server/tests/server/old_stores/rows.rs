//! Compares a store's rows before and after the migrations.

use std::collections::BTreeMap;

use crate::harness::*;

/// The columns that a migration rewrites on purpose. The answers show that their meaning is kept.
const CONVERTED: &[&str] =
    &["actions.detail", "card_transactions.award_id", "deposits.status", "invoices.award_id"];
const RENAMED: &[(&str, &str, &str)] = &[("clients", "revision", "rights_version")];

/// Each old row must still be there with all its values, but for the columns named as `table.column`.
/// There may be more tables, columns and rows.
#[track_caller]
pub fn assert_kept(
    before: &BTreeMap<String, Vec<Row>>,
    after: &BTreeMap<String, Vec<Row>>,
    changed: &[&str],
) {
    let mut lost = Vec::new();
    for (table, old_rows) in before {
        let may_change =
            |column: &str| CONVERTED.iter().chain(changed).any(|name| *name == format!("{table}.{column}"));
        let mut new_rows: Vec<_> = after.get(table).into_iter().flatten().collect();
        for old in old_rows {
            let kept: Vec<_> = old.iter().filter(|(column, _)| !may_change(column)).collect();
            let is_same = |new: &&Row| {
                kept.iter().all(|(column, value)| new.get(new_name(table, column)) == Some(*value))
            };
            match new_rows.iter().position(is_same) {
                Some(position) => _ = new_rows.remove(position),
                None => lost.push(format!("{table}: {old:?}")),
            }
        }
    }
    assert!(lost.is_empty(), "rows were lost or changed:\n{}", lost.join("\n"));
}

fn new_name<'a>(table: &str, column: &'a str) -> &'a str {
    RENAMED
        .iter()
        .find(|renamed| (renamed.0, renamed.1) == (table, column))
        .map_or(column, |renamed| renamed.2)
}
