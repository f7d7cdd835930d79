//! The SQL that finds the lots which match a search.
//!
//! Running sales are reached through their own index, so their cost does not follow the history's
//! size. Of the finished ones, only the latest matches are looked at.

use std::ops::Range;
use std::time::Duration;

use encan_rules::{Cents, ProductId, Timestamp};
use encan_store::{Dialect, Paging, SqlBuilder};
use sqlx::FromRow;
use sqlx::any::AnyRow;

use super::fields::Field;
use super::parameters::{COMING, Code, Comparison, FINISHED, IN_PROGRESS};
use super::sort::Order;
use super::{Search, SearchParameters, full_text, words};
use crate::catalogue::categories;
use crate::platform::error::Error;
use crate::platform::workers::Busy;

pub const MAX_FINISHED: i64 = 10_000;
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub struct Matches<'a> {
    /// In canonical form.
    pub parameters: &'a SearchParameters,
    pub published: Option<Range<Timestamp>>,
}

impl<'a> From<&'a SearchParameters> for Matches<'a> {
    fn from(parameters: &'a SearchParameters) -> Self {
        Self { parameters, published: None }
    }
}

impl Matches<'_> {
    /// Appends a query that gives `columns`, `finished` and `relevance` for each match.
    pub fn select(
        &self,
        mut statement: SqlBuilder,
        dialect: Dialect,
        columns: &[&'static str],
        ranked: bool,
    ) -> SqlBuilder {
        let (sell_type, terms) = (self.parameters.sell_type, words::to_find(&self.parameters.keywords));
        // Both statuses imply a due time, which is named so that its index is used.
        let running = match sell_type & (COMING | IN_PROGRESS) {
            0 => None,
            COMING => Some("s.due_at > 0 AND s.status = 'coming'"),
            IN_PROGRESS => Some("s.due_at > 0 AND s.status = 'running'"),
            _ => Some("s.due_at > 0"),
        };
        let finished =
            (sell_type & FINISHED != 0).then_some("s.outcome IS NOT NULL AND s.outcome <> 'withdrawn'");

        let parts =
            running.map(|status| (status, false)).into_iter().chain(finished.map(|status| (status, true)));
        for (index, (status, is_finished)) in parts.enumerate() {
            statement =
                statement.sql(if index > 0 { " UNION ALL " } else { "" }).sql("SELECT * FROM (SELECT ");
            statement = columns.iter().fold(statement, |statement, column| statement.sql(column).sql(", "));
            statement = statement.sql(if is_finished { "1 AS finished, " } else { "0 AS finished, " });
            statement = if ranked && !terms.is_empty() {
                full_text::rank(statement, dialect, &terms)
            } else {
                statement.sql("0")
            };
            // To SQLite, CROSS JOIN also says in which order to read the tables.
            statement = if terms.is_empty() {
                statement.sql(" AS relevance FROM sales s CROSS JOIN search_lots l WHERE ")
            } else {
                let from =
                    " AS relevance FROM search_text CROSS JOIN sales s CROSS JOIN search_lots l WHERE ";
                full_text::matches(statement.sql(from), dialect, &terms)
                    .sql(" AND s.product_id = search_text.rowid AND ")
            };
            statement = self.filter(statement.sql(status).sql(" AND l.product_id = s.product_id"));
            if is_finished {
                statement = statement.sql(" ORDER BY s.end_at DESC LIMIT ").bind(MAX_FINISHED);
            } else if !terms.is_empty() {
                // Spares the text index most of the history. Without "+ 0", MIN would walk through it instead.
                statement = statement.sql(
                    " AND search_text.rowid >= (SELECT MIN(product_id + 0) FROM sales WHERE due_at > 0)",
                );
            }
            statement = statement.sql(") AS part");
        }
        statement
    }

    fn filter(&self, statement: SqlBuilder) -> SqlBuilder {
        let search = self.parameters;
        let price = |cents: Cents| Some(cents.0).filter(|cents| *cents > 0);
        let codes = |codes: &[Code]| codes.iter().map(|code| code.0.clone()).collect();
        let bids = |comparison| {
            [Comparison::Equal, comparison]
                .contains(&search.bid_comparison)
                .then_some(i64::from(search.bids_count))
        };
        let kinds = [1, 2, 4].into_iter().filter(|kind| i64::from(search.seller_type) & kind != 0);
        let published = self.published.as_ref();

        let statement = match &search.extranets[..] {
            [] => statement.sql(" AND l.is_private = 0"),
            sellers => statement.sql(" AND (l.is_private = 0 OR l.seller_id IN ").list(sellers).sql(")"),
        };
        let mut filter = Filter(statement)
            .one_of(
                "l.category_id",
                categories::within(&search.categories()).iter().map(|id| id.get()).collect(),
            )
            .one_of(
                "l.is_pro",
                Vec::from_iter((search.reserve_for > 0).then_some(i64::from(search.reserve_for == 1))),
            )
            .one_of("l.seller_kind", kinds.collect())
            .one_of("l.seller_id", search.site_ids.clone())
            .one_of("l.sale_day_id", Vec::from_iter(search.sale_rdv_id))
            .one_of("s.product_id", search.products_id.iter().map(|product| product.0).collect())
            .one_of::<String>("l.region", codes(&search.super_region_codes))
            .one_of::<String>("l.department", codes(&search.department_ids))
            .one_of::<String>("l.commune", codes(&search.cities_code_insees))
            .between("s.price", price(search.min_price.0), price(search.max_price.0))
            .between("s.bids_count", bids(Comparison::GreaterThanOrEqual), bids(Comparison::LessThanOrEqual))
            .between(
                "s.published_at",
                published.map(|span| span.start.0),
                published.map(|span| span.end.0 - 1),
            );
        let column = |id| Field::of_id(id).map_or("NULL", |field| field.column);
        for own in &search.string_filters {
            filter = filter.one_of(column(own.id), own.values.clone());
        }
        for own in &search.number_filters {
            filter = filter.between(column(own.id), own.min.map(i64::from), own.max.map(i64::from));
        }
        for own in &search.date_filters {
            filter = filter.between(
                column(own.id),
                own.min.map(|date| date.to_string()),
                own.max.map(|date| date.to_string()),
            );
        }
        filter.0
    }
}

/// Adds conditions, leaving out those that ask for nothing.
struct Filter(SqlBuilder);

trait Value: for<'v> sqlx::Encode<'v, sqlx::Any> + sqlx::Type<sqlx::Any> {}
impl Value for i64 {}
impl Value for String {}

impl Filter {
    fn one_of<V: Value>(self, column: &'static str, values: Vec<V>) -> Self {
        if values.is_empty() { self } else { Self(self.0.sql(" AND ").sql(column).sql(" IN ").list(values)) }
    }

    fn between<V: Value>(self, column: &'static str, min: Option<V>, max: Option<V>) -> Self {
        let bounds = min.map(|min| (" >= ", min)).into_iter().chain(max.map(|max| (" <= ", max)));
        Self(bounds.fold(self.0, |statement, (sign, bound)| {
            statement.sql(" AND ").sql(column).sql(sign).bind(bound)
        }))
    }
}

impl Search {
    pub(super) async fn find(
        &self,
        matches: Matches<'_>,
        order: Order,
        paging: Paging,
    ) -> Result<Vec<ProductId>, Error> {
        let dialect = self.database.dialect();
        let columns =
            ["l.product_id", "end_at", "published_at", "price", "bids_count", "is_pro", "is_flagship"];
        let statement = matches
            .select(
                SqlBuilder::new(dialect, "SELECT product_id FROM ("),
                dialect,
                &columns,
                order.needs_rank(),
            )
            .sql(") AS matches ORDER BY ")
            .sql(order.sql())
            .sql("finished, end_at * (1 - 2 * finished), product_id")
            .page(paging);
        Ok(self.run(statement).await?.into_iter().map(|(id,)| ProductId(id)).collect())
    }

    /// The first few, as they were a few seconds ago at most.
    pub(super) async fn find_cached(
        &self,
        search: &SearchParameters,
        order: Order,
        take: u32,
    ) -> Result<Vec<ProductId>, Error> {
        let key = self.cache_key(format!("{} {order:?} {take}", search.url()));
        self.cached_lists
            .get_or_insert_async(&key, self.find(search.into(), order, Paging { take, skip: 0 }))
            .await
    }

    pub(super) async fn run<R>(&self, statement: SqlBuilder) -> Result<Vec<R>, Error>
    where
        R: for<'r> FromRow<'r, AnyRow> + Send + Unpin + 'static,
    {
        let turn =
            tokio::time::timeout(LONGEST_WAIT, self.turns.clone().acquire_owned()).await.map_err(|_| Busy)?;
        let database = self.database.clone();
        // The database goes on with a query whose caller has left, so the turn must last as long.
        let query = tokio::spawn(async move { (statement.fetch_all(database.reader()).await, turn).0 });
        Ok(query.await.map_err(Error::internal)??)
    }
}
