//! The `search_text` table: the one place where SQLite's FTS5 and PostgreSQL's `tsvector` differ.

use std::collections::{BTreeSet, HashMap};

use encan_store::{Database, Dialect, SqlBuilder, Transaction};

use super::words::{Condition, Query, Scope, Text};

/// A prefix that starts more words is left as it is.
const MAX_COMPLETIONS: usize = 40;
/// Steps from one indexed word to the next, without reading the lots that have it. No token holds a character that
/// sorts before "0" or after "~".
const COMPLETIONS: &str = "WITH RECURSIVE found (word) AS ( \
        SELECT (SELECT term FROM search_terms WHERE term >= $1 AND term < $1 || '~' LIMIT 1) \
        UNION ALL \
        SELECT (SELECT term FROM search_terms WHERE term >= word || '0' AND term < $1 || '~' LIMIT 1) \
        FROM found WHERE word IS NOT NULL) \
    SELECT word FROM found WHERE word IS NOT NULL LIMIT $2";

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

/// Replaces each prefix by the indexed words that it starts. FTS5 skips to the lots that it needs for a word, but reads
/// all the history for a prefix.
pub async fn complete_prefixes(database: &Database, query: &mut Query) -> sqlx::Result<()> {
    if database.dialect() != Dialect::Sqlite {
        return Ok(());
    }
    let mut completions: HashMap<String, Vec<String>> = HashMap::new();
    for leaf in query.wanted.leaves().into_iter().chain(query.best.leaves()) {
        let Condition::Prefix(start, scope) = &*leaf else { continue };
        if !completions.contains_key(start) {
            let select = sqlx::query_scalar(COMPLETIONS).bind(start).bind(MAX_COMPLETIONS as i64 + 1);
            completions.insert(start.clone(), select.fetch_all(database.reader()).await?);
        }
        match &completions[start][..] {
            [] => *leaf = Condition::Token(start.clone(), *scope),
            words if words.len() > MAX_COMPLETIONS => {}
            words => {
                *leaf =
                    Condition::Any(words.iter().map(|word| Condition::Token(word.clone(), *scope)).collect())
            }
        }
    }
    Ok(())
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
        Dialect::Sqlite => {
            let others =
                statement.sql("CASE WHEN search_text.rowid + 0 IN (SELECT rowid FROM search_text WHERE ");
            matches(others, dialect, best).sql(among).sql(")")
        }
        Dialect::Postgres => matches(statement.sql("CASE WHEN "), dialect, best),
    };
    statement.sql(" THEN 0 ELSE 1 END")
}
