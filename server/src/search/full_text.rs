//! The `search_text` table: the one place where SQLite's FTS5 and PostgreSQL's `tsvector` differ.

use encan_store::{Dialect, SqlBuilder, Transaction};

use super::words::{Term, is_prefix_in_body};

/// PostgreSQL numbers no word beyond this, and so gives it no weight.
const LAST_POSITION: usize = 16_383;

pub struct Text {
    pub product: i64,
    pub title: Vec<String>,
    pub body: Vec<String>,
}

pub async fn replace(tx: &mut Transaction, texts: &[Text]) -> sqlx::Result<()> {
    let delete = SqlBuilder::new(tx.dialect(), "DELETE FROM search_text WHERE rowid IN ");
    delete.list(texts.iter().map(|text| text.product)).execute(&mut **tx).await?;
    let insert = match tx.dialect() {
        Dialect::Sqlite => SqlBuilder::new(tx.dialect(), "INSERT INTO search_text (rowid, title, body)")
            .values(texts, |row, text| {
                row.bind(text.product).bind(text.title.join(" ")).bind(text.body.join(" "))
            }),
        Dialect::Postgres => SqlBuilder::new(tx.dialect(), "INSERT INTO search_text (rowid, words)")
            .values(texts, |row, text| row.bind(text.product).bind(vector(text)).sql("::tsvector")),
    };
    insert.execute(&mut **tx).await.map(drop)
}

fn vector(text: &Text) -> String {
    let weighted = text.title.iter().map(|stem| (stem, 'A')).chain(text.body.iter().map(|stem| (stem, 'D')));
    (1..=LAST_POSITION)
        .zip(weighted)
        .map(|(position, (stem, weight))| format!("{stem}:{position}{weight} "))
        .collect()
}

fn query(dialect: Dialect, terms: &[Term]) -> String {
    let stem = |stem: &String| match (dialect, is_prefix_in_body(stem)) {
        (Dialect::Sqlite, true) => format!("\"{stem}\"*"),
        (Dialect::Sqlite, false) => format!("title:\"{stem}\"* OR \"{stem}\""),
        (Dialect::Postgres, true) => format!("{stem}:*"),
        (Dialect::Postgres, false) => format!("{stem}:*A | {stem}"),
    };
    let (or, and) = if dialect == Dialect::Sqlite { (" OR ", " AND ") } else { (" | ", " & ") };
    let term = |Term(stems): &Term| format!("({})", stems.iter().map(stem).collect::<Vec<_>>().join(or));
    terms.iter().map(term).collect::<Vec<_>>().join(and)
}

/// A condition on `search_text`.
pub fn matches(statement: SqlBuilder, dialect: Dialect, terms: &[Term]) -> SqlBuilder {
    match dialect {
        Dialect::Sqlite => statement.sql("search_text MATCH ").bind(query(dialect, terms)),
        Dialect::Postgres => statement.sql("words @@ ").bind(query(dialect, terms)).sql("::tsquery"),
    }
}

/// An expression that is lowest for the best match. A word counts ten times more in the title.
pub fn rank(statement: SqlBuilder, dialect: Dialect, terms: &[Term]) -> SqlBuilder {
    match dialect {
        Dialect::Sqlite => statement.sql("bm25(search_text, 10.0, 1.0)"),
        Dialect::Postgres => statement.sql("-ts_rank(words, ").bind(query(dialect, terms)).sql("::tsquery)"),
    }
}
