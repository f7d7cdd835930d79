//! Queries on the engine's read model: the sales in which a client has bid.

use std::collections::BTreeSet;

use encan_rules::{ClientId, ProductId, Timestamp};
use encan_store::{Database, Paging, SqlBuilder};

use crate::catalogue::categories::CategoryId;
use crate::catalogue::products;

/// Of a list that has no pages. A longer one keeps the unfinished sales that end first, and the finished ones that
/// ended last.
const MAX_UNFINISHED: i64 = 50_000;
const MAX_FINISHED: i64 = 1000;

pub enum Filter<'a> {
    Any,
    Ongoing,
    /// Those that he leads, or led as they closed after this time.
    Led {
        since: Timestamp,
    },
    /// Or among the lots for which he has an award.
    Won {
        awarded: &'a [ProductId],
    },
    InCategories(&'a [CategoryId]),
}

fn select(database: &Database, columns: &'static str, client: ClientId, filter: &Filter<'_>) -> SqlBuilder {
    let statement = SqlBuilder::new(database.dialect(), columns);
    let statement = match filter {
        // A lot that he bought after it was unsold may have had no bid of his.
        Filter::Won { awarded } => (statement.sql(" FROM (SELECT product_id FROM participations WHERE client_id = ").bind(client))
            .sql(" UNION SELECT product_id FROM sales WHERE product_id IN ")
            .list(awarded.iter().map(|product| product.0).chain([0]))
            .sql(") AS b CROSS JOIN sales s WHERE s.product_id = b.product_id"),
        _ => statement
            .sql(" FROM participations b CROSS JOIN sales s WHERE s.product_id = b.product_id AND b.client_id = ")
            .bind(client),
    };
    match filter {
        Filter::Any => statement,
        Filter::Ongoing => statement.sql(" AND s.outcome IS NULL"),
        Filter::Led { since } => statement
            .sql(" AND s.leader_id = b.client_id AND (s.outcome IS NULL OR s.outcome <> 'withdrawn' AND s.end_at > ")
            .bind(*since)
            .sql(")"),
        Filter::Won { awarded } => statement
            .sql(" AND (s.outcome = 'won' AND s.leader_id = ")
            .bind(client)
            .sql(" OR s.product_id IN ")
            .list(awarded.iter().map(|product| product.0).chain([0]))
            .sql(")"),
        Filter::InCategories(categories) => {
            products::and_in_categories(statement, "s.product_id", categories)
        }
    }
}

pub async fn count(database: &Database, client: ClientId, filter: Filter<'_>) -> sqlx::Result<usize> {
    let rows: Vec<(i64,)> =
        select(database, "SELECT COUNT(*)", client, &filter).fetch_all(database.reader()).await?;
    Ok(rows.first().map_or(0, |(count,)| *count as usize))
}

/// Soonest end first.
pub async fn list(database: &Database, client: ClientId, filter: Filter<'_>) -> sqlx::Result<Vec<ProductId>> {
    let part = |condition, limit| {
        select(database, "SELECT s.end_at, s.product_id", client, &filter).sql(condition).bind(limit)
    };
    let unfinished = part(" AND s.outcome IS NULL ORDER BY 1, 2 LIMIT ", MAX_UNFINISHED);
    let finished = part(" AND s.outcome IS NOT NULL ORDER BY 1 DESC, 2 DESC LIMIT ", MAX_FINISHED);
    // A sale that closes between the two queries is found by both.
    let mut sales =
        BTreeSet::<(Timestamp, ProductId)>::from_iter(unfinished.fetch_all(database.reader()).await?);
    sales.extend(finished.fetch_all::<(Timestamp, ProductId)>(database.reader()).await?);
    Ok(sales.into_iter().map(|(_, product)| product).collect())
}

/// Soonest end first.
pub async fn page(
    database: &Database,
    client: ClientId,
    filter: Filter<'_>,
    paging: Paging,
) -> sqlx::Result<Vec<ProductId>> {
    let all =
        select(database, "SELECT s.product_id", client, &filter).sql(" ORDER BY s.end_at, s.product_id");
    Ok(all.page(paging).fetch_all(database.reader()).await?.into_iter().map(|(product,)| product).collect())
}
