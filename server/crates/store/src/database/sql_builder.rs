//! SQL with a varying number of values: lists and multi-row inserts.

use std::fmt::Write;

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, Arguments, AssertSqlSafe, Encode, Executor, FromRow, Type};

use super::Dialect;
use crate::Paging;

/// Split longer lists: each length is a statement of its own in the connection's cache.
pub const ROWS_PER_STATEMENT: usize = 128;

/// Text comes only from literals and values are always bound, so no input can become SQL.
pub struct SqlBuilder {
    pub(super) dialect: Dialect,
    sql: String,
    arguments: sqlx::Result<AnyArguments>,
    /// Whether the next value continues a list.
    in_list: bool,
}

impl SqlBuilder {
    pub fn new(dialect: Dialect, sql: &'static str) -> Self {
        Self { dialect, sql: sql.to_owned(), arguments: Ok(AnyArguments::default()), in_list: false }
    }

    pub fn sql(mut self, sql: &'static str) -> Self {
        self.sql.push_str(sql);
        self.in_list = false;
        self
    }

    /// Values that follow each other are separated by commas.
    pub fn bind<'v>(mut self, value: impl Encode<'v, Any> + Type<Any>) -> Self {
        let Ok(arguments) = &mut self.arguments else { return self };
        if let Err(error) = arguments.add(value) {
            self.arguments = Err(sqlx::Error::Encode(error));
            return self;
        }
        if std::mem::replace(&mut self.in_list, true) {
            self.sql.push(',');
        }
        match self.dialect {
            // SQLite finds a numbered parameter by linear search, which makes long statements quadratic.
            Dialect::Sqlite => self.sql.push('?'),
            Dialect::Postgres => _ = write!(self.sql, "${}", arguments.len()),
        }
        self
    }

    /// `(a, b, c)`. The list must not be empty.
    pub fn list<'v, V: Encode<'v, Any> + Type<Any>>(self, values: impl IntoIterator<Item = V>) -> Self {
        values.into_iter().fold(self.sql("("), Self::bind).sql(")")
    }

    /// `VALUES (…), (…)`, where `bind_row` binds the values of one row.
    pub fn values<R>(self, rows: impl IntoIterator<Item = R>, bind_row: impl Fn(Self, R) -> Self) -> Self {
        rows.into_iter().enumerate().fold(self, |statement, (index, row)| {
            bind_row(statement.sql(if index == 0 { " VALUES (" } else { ",(" }), row).sql(")")
        })
    }

    /// Adds nothing for `None`.
    pub fn and_equal<'v, V: Encode<'v, Any> + Type<Any>>(
        self,
        column: &'static str,
        value: Option<V>,
    ) -> Self {
        match value {
            Some(value) => self.sql(" AND ").sql(column).sql(" = ").bind(value),
            None => self,
        }
    }

    pub fn page(self, paging: Paging) -> Self {
        self.sql(" LIMIT ").bind(i64::from(paging.take)).sql(" OFFSET ").bind(i64::from(paging.skip))
    }

    pub async fn execute(self, database: impl Executor<'_, Database = Any>) -> sqlx::Result<u64> {
        let done = sqlx::query_with(AssertSqlSafe(self.sql), self.arguments?).execute(database).await?;
        Ok(done.rows_affected())
    }

    pub async fn fetch_rows(self, database: impl Executor<'_, Database = Any>) -> sqlx::Result<Vec<AnyRow>> {
        sqlx::query_with(AssertSqlSafe(self.sql), self.arguments?).fetch_all(database).await
    }

    pub async fn fetch_all<R>(self, database: impl Executor<'_, Database = Any>) -> sqlx::Result<Vec<R>>
    where
        R: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        sqlx::query_as_with(AssertSqlSafe(self.sql), self.arguments?).fetch_all(database).await
    }
}
