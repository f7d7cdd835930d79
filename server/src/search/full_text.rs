//! The `search_text` table: the one place where SQLite's FTS5 and PostgreSQL's `tsvector` differ.

use std::collections::BTreeSet;

use encan_store::{Dialect, SqlBuilder, Transaction};

use super::words::{Condition, Scope, Text};

pub async fn replace(tx: &mut Transaction, texts: &[Text]) -> sqlx::Result<()> {
    let delete = SqlBuilder::new(tx.dialect(), "DELETE FROM search_text WHERE rowid IN ");
    delete.list(texts.iter().map(|text| text.product)).execute(&mut **tx).await?;
    let column = |tokens: &BTreeSet<String>, after: &str| -> String {
        tokens.iter().flat_map(|token| [token, after]).collect()
    };
    let insert =
        match tx.dialect() {
            Dialect::Sqlite => SqlBuilder::new(tx.dialect(), "INSERT INTO search_text (rowid, title, body)")
                .values(texts, |row, text| {
                    row.bind(text.product).bind(column(&text.title, " ")).bind(column(&text.body, " "))
                }),
            // A token has a weight only with a position, for which any number will do.
            Dialect::Postgres => SqlBuilder::new(tx.dialect(), "INSERT INTO search_text (rowid, words)")
                .values(texts, |row, text| {
                    row.bind(text.product)
                        .bind(column(&text.title, ":1A ") + &column(&text.body, ":2 "))
                        .sql("::tsvector")
                }),
        };
    insert.execute(&mut **tx).await.map(drop)
}

fn query(dialect: Dialect, condition: &Condition) -> String {
    let group = |conditions: &[Condition], sqlite, postgres| {
        let parts: Vec<_> = conditions.iter().map(|condition| query(dialect, condition)).collect();
        match &parts[..] {
            [only] => only.clone(),
            _ => format!("({})", parts.join(if dialect == Dialect::Sqlite { sqlite } else { postgres })),
        }
    };
    let (token, scope, star) = match condition {
        Condition::All(conditions) => return group(conditions, " AND ", " & "),
        Condition::Any(conditions) => return group(conditions, " OR ", " | "),
        Condition::Token(token, scope) => (token, scope, ""),
        Condition::Prefix(token, scope) => (token, scope, "*"),
    };
    match (dialect, scope) {
        (Dialect::Sqlite, Scope::Title) => format!("title:\"{token}\"{star}"),
        (Dialect::Sqlite, Scope::Anywhere) => format!("\"{token}\"{star}"),
        (Dialect::Postgres, Scope::Title) => format!("{token}:{star}A"),
        (Dialect::Postgres, Scope::Anywhere) if star.is_empty() => token.clone(),
        (Dialect::Postgres, Scope::Anywhere) => format!("{token}:*"),
    }
}

/// A condition on `search_text`.
pub fn matches(statement: SqlBuilder, dialect: Dialect, condition: &Condition) -> SqlBuilder {
    match dialect {
        Dialect::Sqlite => statement.sql("search_text MATCH ").bind(query(dialect, condition)),
        Dialect::Postgres => statement.sql("words @@ ").bind(query(dialect, condition)).sql("::tsquery"),
    }
}

/// An expression that is lowest for the rows of `search_text` which also meet `best`. `among` narrows the rows that are
/// looked at.
pub fn rank(statement: SqlBuilder, dialect: Dialect, best: &Condition, among: &'static str) -> SqlBuilder {
    let statement = match dialect {
        // FTS5 reads all the history for each prefix, so its own score stands in for a second look-up.
        Dialect::Sqlite if best.has_prefix() => return statement.sql("bm25(search_text, 10.0, 1.0)"),
        Dialect::Sqlite => {
            let others =
                statement.sql("CASE WHEN search_text.rowid + 0 IN (SELECT rowid FROM search_text WHERE ");
            matches(others, dialect, best).sql(among).sql(")")
        }
        Dialect::Postgres => matches(statement.sql("CASE WHEN "), dialect, best),
    };
    statement.sql(" THEN 0 ELSE 1 END")
}
