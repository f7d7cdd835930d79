//! Every row of a store, in a form that is the same on both databases.

use std::collections::BTreeMap;

use sqlx::AssertSqlSafe;

use crate::harness::*;

pub type Row = BTreeMap<String, Option<String>>;

/// By table.
#[derive(Clone)]
pub struct Rows(pub BTreeMap<String, Vec<Row>>);

impl Rows {
    pub async fn of(store: &Store) -> Self {
        let columns = if store.settings().storage.database_url.is_empty() {
            "SELECT t.name, c.name FROM pragma_table_list t, pragma_table_info(t.name) c \
             WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' AND t.name <> '_sqlx_migrations' ORDER BY 1"
        } else {
            "SELECT table_name::text, column_name::text FROM information_schema.columns \
             WHERE table_schema = 'public' AND table_name NOT IN ('_sqlx_migrations', 'search_text') ORDER BY 1"
        };
        let database = store.database().await;
        let columns: Vec<(String, String)> =
            sqlx::query_as(columns).fetch_all(database.reader()).await.unwrap();
        let mut tables = BTreeMap::new();
        for columns in columns.chunk_by(|a, b| a.0 == b.0) {
            let table = &columns[0].0;
            let texts: Vec<_> = columns.iter().map(|(_, name)| format!("CAST(\"{name}\" AS TEXT)")).collect();
            let select = sqlx::query(AssertSqlSafe(format!("SELECT {} FROM {table}", texts.join(", "))));
            let read = |row: &sqlx::any::AnyRow| -> Row {
                let value = |index| sqlx::Row::get(row, index);
                columns.iter().enumerate().map(|(index, (_, name))| (name.clone(), value(index))).collect()
            };
            tables.insert(
                table.clone(),
                select.fetch_all(database.reader()).await.unwrap().iter().map(read).collect(),
            );
        }
        database.close().await;
        Self(tables)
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
