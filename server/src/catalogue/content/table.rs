//! The `site_content` table.

use encan_store::{Database, Transaction, from_json, name_of, to_json};

use super::SiteContent;
use crate::platform::language::Language;

/// In French where the operator has written nothing in this language.
pub async fn load(database: &Database, language: Language) -> sqlx::Result<SiteContent> {
    let query = sqlx::query_as::<_, (String, i64)>(
        "SELECT content, CASE WHEN language = $1 THEN revision ELSE 0 END FROM site_content \
         WHERE language IN ($1, 'fr') ORDER BY language = 'fr' LIMIT 1",
    );
    let row = query.bind(name_of(language)?).fetch_optional(database.reader()).await?;
    let (json, revision) = row.unwrap_or_else(|| ("{}".to_owned(), 0));
    Ok(SiteContent { revision: Some(revision), ..from_json(&json)? })
}

/// Gives the new revision, which is one more than that of what it replaces.
pub async fn save(tx: &mut Transaction, language: Language, content: &SiteContent) -> sqlx::Result<i64> {
    let upsert = sqlx::query_scalar(
        "INSERT INTO site_content (language, content) VALUES ($1, $2) ON CONFLICT (language) \
         DO UPDATE SET content = excluded.content, revision = site_content.revision + 1 RETURNING revision",
    );
    upsert.bind(name_of(language)?).bind(to_json(content)?).fetch_one(&mut **tx).await
}
