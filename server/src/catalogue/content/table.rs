//! The `site_content` table.

use sqlx::{Any, Executor};

use super::SiteContent;
use crate::platform::database::{Database, from_json, name_of, to_json};
use crate::platform::language::Language;

/// In French where the operator has written nothing in this language.
pub async fn load(database: &Database, language: Language) -> sqlx::Result<SiteContent> {
    let query = sqlx::query_scalar::<_, String>(
        "SELECT content FROM site_content WHERE language IN ($1, 'fr') ORDER BY language = 'fr' LIMIT 1",
    );
    let json = query.bind(name_of(language)?).fetch_optional(database.reader()).await?;
    json.map_or_else(|| Ok(SiteContent::default()), |json| from_json(&json))
}

pub async fn save(
    database: impl Executor<'_, Database = Any>,
    language: Language,
    content: &SiteContent,
) -> sqlx::Result<()> {
    let query = sqlx::query(
        "INSERT INTO site_content (language, content) VALUES ($1, $2) \
         ON CONFLICT (language) DO UPDATE SET content = excluded.content",
    );
    query.bind(name_of(language)?).bind(to_json(content)?).execute(database).await.map(drop)
}
