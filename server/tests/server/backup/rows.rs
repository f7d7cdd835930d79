//! Every row of a store, in a form that is the same on both databases.

use std::collections::BTreeMap;

use crate::harness::*;

/// By table.
#[derive(Clone)]
pub struct Rows(pub BTreeMap<String, Vec<Row>>);

impl Rows {
    pub async fn of(store: &Store) -> Self {
        // Opening it makes the tables of a store that is new.
        store.database().await.close().await;
        Self(store.rows().await)
    }

    pub fn without(mut self, table: &str, columns: &[&str]) -> Self {
        for row in self.0.get_mut(table).unwrap() {
            row.retain(|column, _| !columns.contains(&column.as_str()));
        }
        self
    }

    pub fn except(mut self, table: &str, is_left_out: impl Fn(&Row) -> bool) -> Self {
        self.0.get_mut(table).unwrap().retain(|row| !is_left_out(row));
        self
    }

    #[track_caller]
    pub fn assert_same(mut self, mut other: Self) {
        assert_eq!(Vec::from_iter(self.0.keys()), Vec::from_iter(other.0.keys()));
        for ((table, rows), others) in self.0.iter_mut().zip(other.0.values_mut()) {
            rows.sort();
            others.sort();
            assert_eq!(rows.len(), others.len(), "{table}");
            rows.iter().zip(others).for_each(|(row, other)| assert_eq!(row, other, "{table}"));
        }
    }
}
