//! A store's tables, read and changed from outside. Unlike a server or a command, this migrates nothing.

use std::collections::BTreeMap;

use sqlx::any::{AnyPoolOptions, AnyRow, install_default_drivers};
use sqlx::{AnyPool, AssertSqlSafe, Executor};

use super::{Sale, Store};

/// The text of each column, which is the same on both databases.
pub type Row = BTreeMap<String, Option<String>>;

pub struct Tables {
    pub is_sqlite: bool,
    pool: AnyPool,
}

impl Store {
    pub async fn tables(&self) -> Tables {
        install_default_drivers();
        let storage = self.settings().storage;
        let is_sqlite = storage.database_url.is_empty();
        let url = if is_sqlite {
            format!("sqlite:{}", storage.dir.join("encan.sqlite").display())
        } else {
            storage.database_url
        };
        let set_up = if is_sqlite { "PRAGMA busy_timeout = 30000" } else { "SET lock_timeout = 30000" };
        let options = AnyPoolOptions::new().max_connections(1).after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(set_up).await.map(drop) })
        });
        Tables { is_sqlite, pool: options.connect(&url).await.unwrap() }
    }

    /// Leaves no connection open, which would keep a command from replacing the store.
    pub async fn rows(&self) -> BTreeMap<String, Vec<Row>> {
        let tables = self.tables().await;
        let rows = tables.rows().await;
        tables.close().await;
        rows
    }
}

impl Tables {
    pub async fn execute(&self, statements: &str) {
        let outcome = sqlx::raw_sql(AssertSqlSafe(statements)).execute(&self.pool).await;
        outcome.unwrap_or_else(|error| panic!("{error}: {statements:.200}"));
    }

    /// Counts `rows`, such as `sales WHERE price > 0`.
    pub async fn count(&self, rows: &str) -> i64 {
        self.numbers(&format!("SELECT COUNT(*) FROM {rows}")).await[0]
    }

    pub async fn numbers(&self, query: &str) -> Vec<i64> {
        let numbers = sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(&self.pool).await;
        numbers.unwrap_or_else(|error| panic!("{error}: {query}"))
    }

    /// The sorted rows of every table, but for the full-text index and the list of migrations.
    pub async fn rows(&self) -> BTreeMap<String, Vec<Row>> {
        let columns = if self.is_sqlite {
            "SELECT t.name, c.name FROM pragma_table_list t, pragma_table_info(t.name) c \
             WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' AND t.name <> '_sqlx_migrations' ORDER BY 1"
        } else {
            "SELECT table_name::text, column_name::text FROM information_schema.columns \
             WHERE table_schema = 'public' AND table_name NOT IN ('_sqlx_migrations', 'search_text') ORDER BY 1"
        };
        let columns: Vec<(String, String)> = sqlx::query_as(columns).fetch_all(&self.pool).await.unwrap();
        let mut tables = BTreeMap::new();
        for columns in columns.chunk_by(|a, b| a.0 == b.0) {
            let table = &columns[0].0;
            let texts: Vec<_> = columns.iter().map(|(_, name)| format!("CAST(\"{name}\" AS TEXT)")).collect();
            let select = sqlx::query(AssertSqlSafe(format!("SELECT {} FROM {table}", texts.join(", "))));
            let read = |row: &AnyRow| -> Row {
                let value = |index| sqlx::Row::get(row, index);
                columns.iter().enumerate().map(|(index, (_, name))| (name.clone(), value(index))).collect()
            };
            let mut rows: Vec<_> = select.fetch_all(&self.pool).await.unwrap().iter().map(read).collect();
            rows.sort();
            tables.insert(table.clone(), rows);
        }
        tables
    }

    /// Keeps workers from claiming jobs, so that the tables change only by what a test asks for.
    pub async fn hold_jobs(&self) {
        self.execute(if self.is_sqlite {
            "CREATE TRIGGER hold_jobs BEFORE UPDATE ON jobs WHEN NEW.attempts > OLD.attempts \
             BEGIN SELECT RAISE(IGNORE); END"
        } else {
            "CREATE FUNCTION hold_jobs() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END'; \
             CREATE TRIGGER hold_jobs BEFORE UPDATE ON jobs FOR EACH ROW \
             WHEN (NEW.attempts > OLD.attempts) EXECUTE FUNCTION hold_jobs()"
        })
        .await;
    }

    pub async fn release_jobs(&self) {
        self.execute(if self.is_sqlite {
            "DROP TRIGGER hold_jobs"
        } else {
            "DROP FUNCTION hold_jobs CASCADE"
        })
        .await;
    }

    /// Puts a sale on hold, as one outage too many would.
    pub async fn hold_sale(&self, sale: Sale) {
        self.execute(&format!(
            r#"BEGIN; INSERT INTO ledger SELECT product_id, position + 1, changed_at, '{{"held":{{"cause":"outages"}}}}'
            FROM sales WHERE product_id = {sale}; UPDATE sales SET position = position + 1, version = version + 1,
            held_for = 'outages' WHERE product_id = {sale}; COMMIT"#
        ))
        .await;
    }

    pub async fn close(self) {
        self.pool.close().await;
    }
}
