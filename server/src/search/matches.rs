//! The SQL that finds the lots which match a search.
//!
//! Running sales are reached through their own index, so their cost does not follow the history's
//! size. Of the finished ones, only the latest matches are looked at: those that ended last or, with keywords, those
//! that were listed last, which is the order that the text index can give without reading all of the history.

use std::ops::Range;
use std::time::Duration;

use encan_rules::{Cents, ProductId, Timestamp};
use encan_store::{Database, Paging, SqlBuilder};
use sqlx::FromRow;
use sqlx::any::AnyRow;

use super::fields::Field;
use super::parameters::{COMING, Code, Comparison, FINISHED, IN_PROGRESS};
use super::sort::{Order, Sort};
use super::words::Query;
use super::{Search, SearchParameters, full_text};
use crate::catalogue::categories;
use crate::catalogue::geography::Position;
use crate::catalogue::goods::Kind;
use crate::platform::error::Error;
use crate::platform::workers::Busy;

pub const MAX_FINISHED: i64 = 10_000;
/// Spares the text index most of the history. Without "+ 0", MIN would walk through it instead.
const AMONG_RUNNING: &str =
    " AND search_text.rowid >= (SELECT MIN(product_id + 0) FROM sales WHERE due_at > 0)";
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
    /// Appends a query that gives `columns`, `finished` and `relevance` for each match. Only an `order` needs the last.
    pub async fn select(
        &self,
        mut statement: SqlBuilder,
        database: &Database,
        columns: &[&'static str],
        order: Option<Order>,
    ) -> sqlx::Result<SqlBuilder> {
        let SearchParameters { sell_type, keywords, language, .. } = self.parameters;
        let (dialect, mut query) = (database.dialect(), Query::of(&keywords.join(" "), *language));
        if let Some(query) = &mut query {
            full_text::complete_prefixes(database, query).await?;
        }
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
            let among = if is_finished { "" } else { AMONG_RUNNING };
            statement = match &query {
                Some(query) if order.is_some_and(|order| order.needs_rank(is_finished)) => {
                    full_text::rank(statement, dialect, &query.best, among)
                }
                _ => statement.sql("0"),
            };
            // To SQLite, CROSS JOIN also says in which order to read the tables.
            statement = match &query {
                Some(query) => {
                    let from =
                        " AS relevance FROM search_text CROSS JOIN sales s CROSS JOIN search_lots l WHERE ";
                    full_text::matches(statement.sql(from), dialect, &query.wanted)
                        .sql(among)
                        .sql(" AND s.product_id = search_text.rowid AND ")
                }
                None => statement
                    .sql(" AS relevance FROM sales s CROSS JOIN search_lots l WHERE ")
                    .sql(if keywords.is_empty() { "" } else { "FALSE AND " }),
            };
            statement = self.filter(statement.sql(status).sql(" AND l.product_id = s.product_id"));
            if is_finished {
                let latest = if query.is_some() { "search_text.rowid" } else { "s.end_at" };
                statement = statement.sql(" ORDER BY ").sql(latest).sql(" DESC LIMIT ").bind(MAX_FINISHED);
            }
            statement = statement.sql(") AS part");
        }
        Ok(statement)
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
        let statement = match search.origin().filter(|_| search.radius_km > 0) {
            Some(origin) => squared_distance(statement.sql(" AND "), origin)
                .sql(" <= ")
                .bind(Position::squared_reach(search.radius_km)),
            None => statement,
        };
        let goods: Vec<_> = search.kinds.iter().filter_map(|id| Kind::of_id(id)).collect();
        let goods = Kind::all().filter(|kind| goods.iter().any(|wider| kind.is_within(*wider)));
        let mut filter = Filter(statement)
            .one_of("l.kind", goods.map(|kind| kind.id().to_owned()).collect())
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

/// Null for a lot that has no place.
fn squared_distance(statement: SqlBuilder, origin: Position) -> SqlBuilder {
    let add = |sum: SqlBuilder, (axis, at): (&'static str, i64)| {
        sum.sql(" + (").sql(axis).sql(" - ").bind(at).sql(") * (").sql(axis).sql(" - ").bind(at).sql(")")
    };
    ["x", "y", "z"].into_iter().zip(origin.point()).fold(statement.sql("(0"), add).sql(")")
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
        let is_by_distance = matches!(order, Order::Sort(Sort::Default | Sort::Distance));
        let origin = matches.parameters.origin().filter(|_| is_by_distance);
        let order = if origin.is_some() { Order::Sort(Sort::Distance) } else { order };
        let columns: [&[_]; 3] = [
            &["l.product_id", "end_at"],
            order.columns(),
            if origin.is_some() { &["x", "y", "z"] } else { &[] },
        ];
        let select = SqlBuilder::new(dialect, "SELECT product_id FROM (");
        let select = matches.select(select, &self.database, &columns.concat(), Some(order)).await?;
        let mut statement = select.sql(") AS matches ORDER BY ").sql(order.sql());
        if let Some(origin) = origin {
            statement = squared_distance(statement.sql("x IS NULL, "), origin).sql(", ");
        }
        let statement = statement.sql("finished, end_at * (1 - 2 * finished), product_id").page(paging);
        Ok(self.run(statement).await?.into_iter().map(|(id,)| ProductId(id)).collect())
    }

    pub(super) async fn finds_any(&self, matches: Matches<'_>) -> Result<bool, Error> {
        let select = SqlBuilder::new(self.database.dialect(), "SELECT '' FROM (");
        let statement = matches.select(select, &self.database, &[], None).await?.sql(") AS matches LIMIT 1");
        Ok(!self.run::<(String,)>(statement).await?.is_empty())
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
