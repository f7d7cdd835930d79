use std::fs;
use std::path::Path;

use encan_store::Dialect;
use reqwest::Method;

use crate::harness::*;

#[tokio::test]
async fn the_server_is_ready_only_while_it_can_commit() {
    let Market { visitor, store, .. } = &Market::open().await;
    let ready = async || visitor.get("/readyz").await.status == 200;
    eventually("readiness", ready).await;
    store.execute("ALTER TABLE store RENAME TO broken".into()).await;
    eventually("the loss of readiness", async || !ready().await).await;
    assert_eq!(visitor.get("/healthz").await.status, 200);
    store.execute("ALTER TABLE broken RENAME TO store".into()).await;
    eventually("readiness again", ready).await;
}

#[tokio::test]
async fn metrics_are_for_administrators_and_the_scraper() {
    let market = &Market::open_on(Store::new().await.with("metrics.token", "scraper")).await;
    let Market { seller, alice, visitor, .. } = market;
    let sale = seller.sell().await;
    alice.bid(sale, fixed(1000)).await;
    alice.try_bid(sale, fixed(2000)).await;
    assert_eq!(market.metric(r#"bids_total{outcome="leading"}"#).await, 1.0);
    assert_eq!(market.metric(r#"bids_total{outcome="already_leading"}"#).await, 1.0);
    assert!(market.metric("commit_seconds_count").await >= 2.0);
    for (user, status) in [(visitor, 401), (alice, 403), (&visitor.holding(&json!("scraper")), 200)] {
        assert_eq!(user.get("/metrics").await.status, status);
    }
}

#[tokio::test]
async fn a_wrong_address_is_answered_in_the_envelope() {
    let Market { visitor, .. } = &Market::open().await;
    assert_eq!(visitor.get("/api/nothing").await.refusal(), "404 not_found");
    assert_eq!(visitor.get("/api/sales/seventeen").await.refusal(), "400 invalid_request");
    assert_eq!(visitor.get("/api/sales?productIds=1,x").await.refusal(), "400 invalid_request productIds");
    assert_eq!(visitor.send(Method::DELETE, "/api/sales/1", "").await.refusal(), "405 method_not_allowed");
}

#[tokio::test]
async fn the_committed_openapi_document_is_current() {
    let served = Market::open().await.visitor.get("/api/openapi.json").await.text;
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/openapi.json");
    if std::env::var_os("ENCAN_UPDATE_OPENAPI").is_some() {
        fs::write(&path, &served).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == served, "docs/openapi.json is stale: run `make api`");
}

/// The columns and the names of the indexes, but for the full-text table, which differs by nature.
async fn schema(store: &Store) -> Vec<String> {
    let database = store.database().await;
    let query = match database.dialect() {
        Dialect::Sqlite => {
            "SELECT t.name || '.' || c.name || ' ' || replace(replace(lower(c.type), 'integer', 'bigint'), 'blob', 'bytea') \
             || iif(c.\"notnull\" OR c.pk, '', '?') FROM pragma_table_list t, pragma_table_info(t.name) c WHERE t.strict \
             UNION SELECT name FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL"
        }
        Dialect::Postgres => {
            "SELECT table_name || '.' || column_name || ' ' || data_type || CASE is_nullable WHEN 'NO' THEN '' ELSE '?' END \
             FROM information_schema.columns WHERE table_schema = 'public' AND table_name NOT IN ('_sqlx_migrations', 'search_text') \
             UNION SELECT indexname::text FROM pg_indexes WHERE schemaname = 'public' AND indexname NOT LIKE '%key' \
             AND tablename <> 'search_text'"
        }
    };
    let mut lines: Vec<String> = sqlx::query_scalar(query).fetch_all(database.reader()).await.unwrap();
    lines.sort();
    lines
}

#[tokio::test]
async fn both_databases_have_the_same_schema() {
    let schema_here = schema(&Store::new().await).await;
    assert!(schema_here.contains(&"ledger.event text".to_owned()), "{schema_here:?}");
    assert_eq!(schema_here, schema(&Store::sqlite()).await);
}
