//! What `transfer` refuses, and that a failure leaves the target as it was.

use rustix::process::Signal;
use sqlx::{Connection, Executor, PgConnection};

use super::*;

#[tokio::test]
async fn a_transfer_needs_a_store_at_rest_of_this_release() {
    // A listener of the test's own, which none of these commands gets as far as calling.
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let transfer = format!("transfer --to postgres://encan@{}/encan", listener.local_addr().unwrap());
    assert_refused(Store::sqlite().run(&transfer).await, "there is no store");
    let store = small_store().await;
    assert_refused(store.run("transfer --to nowhere").await, "must start with postgres://");
    assert_refused(store.run("transfer --files").await, "storage.files_url");
    let server = Process::start(&store, "serve").await;
    assert_refused(store.run(&transfer).await, "being served");
    server.stop_with(Signal::KILL).await;
    pretend_newer(&store).await;
    assert_refused(store.run(&transfer).await, "newer release");
}

#[tokio::test]
#[ignore = "needs scripts/with-postgres"]
async fn a_transfer_takes_only_an_empty_database_and_leaves_nothing_when_it_fails() {
    let (target, url) = postgres().await.unwrap();
    let (store, transfer) = (small_store().await, format!("transfer --to {url}"));
    assert_refused(target.run(&transfer).await, "already names PostgreSQL");

    let mut connection = PgConnection::connect(&url).await.unwrap();
    connection.execute("CREATE TABLE recipes (name TEXT)").await.unwrap();
    assert_refused(store.run(&transfer).await, "it has a table recipes");
    connection.execute("DROP TABLE recipes").await.unwrap();

    store.execute("INSERT INTO site_content (language, content) VALUES ('fr', 'a' || char(0))".into()).await;
    assert_refused(store.run(&transfer).await, "nothing was transferred: cannot copy site_content");
    let tables = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM pg_tables WHERE schemaname = 'public'");
    assert_eq!(tables.fetch_one(&mut connection).await.unwrap(), 0);
    connection.close().await.unwrap();
    store.execute("DELETE FROM site_content".into()).await;

    let server = Process::start(&target, "serve").await;
    assert_refused(store.run(&transfer).await, "being served");
    server.stop_with(Signal::KILL).await;
    eventually("the transfer", async || store.run(&transfer).await.is_ok()).await;
    let refusal = async |complaint| store.run(&transfer).await.unwrap_err().contains(complaint);
    eventually("a second is refused", async || refusal("not empty").await).await;
    pretend_newer(&target).await;
    eventually("a newer target is refused", async || refusal("newer release").await).await;
    assert_refused(target.run("audit").await, "newer release");
}
