//! Backing up, restoring and moving a store, and keeping its uploads in a bucket.

mod bucket;
mod going_back;
mod lost_history;
mod refusals;
mod round_trip;
mod rows;
mod transfer;

use std::path::PathBuf;

use crate::harness::*;

const PDF: &str = "%PDF-1.4 %%EOF";

/// A SQLite store with accounts and one upload, which nobody serves.
async fn small_store() -> Store {
    let store = Store::sqlite();
    store.run("fixture --bidders 2 --out fixture.json").await.unwrap();
    let folder = store.dir().join("data/files/documents");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("one"), PDF).unwrap();
    store
}

async fn back_up(store: &Store) -> PathBuf {
    let dir = store.dir().join(format!("backup-{}", rand::random::<u32>()));
    store.run(&format!("backup {}", dir.display())).await.unwrap();
    dir
}

/// A new database, if the tests have a PostgreSQL server.
async fn postgres() -> Option<(Store, String)> {
    let store = Store::new().await;
    let url = store.settings().storage.database_url;
    (!url.is_empty()).then_some((store, url))
}

async fn pretend_newer(store: &Store) {
    let copy =
        "SELECT 9999, description, installed_on, success, checksum, execution_time FROM _sqlx_migrations";
    // Opening it as a server does would take its gate, which a child that another test is starting may inherit.
    let tables = store.tables().await;
    tables.execute(&format!("INSERT INTO _sqlx_migrations {copy} WHERE version = 1")).await;
    tables.close().await;
}

#[track_caller]
fn assert_refused(outcome: Result<String, String>, complaint: &str) {
    let error = outcome.unwrap_err();
    assert!(error.contains(complaint) && error.lines().count() == 1, "{error}");
}

/// The bytes of a lot's first picture.
async fn picture(user: &User, sale: Sale) -> Vec<u8> {
    let page = user.get(&format!("/api/v2/product/{sale}")).await.value();
    let url = page["images"][0]["urlSmallSize"].as_str().unwrap();
    let response = user.request(reqwest::Method::GET, url).send().await.unwrap();
    assert_eq!(response.status(), 200);
    response.bytes().await.unwrap().into()
}
