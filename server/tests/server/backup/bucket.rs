//! Uploads in an S3-compatible store.

use encan::platform::files::Files;

use super::*;

/// The settings for a new prefix in the bucket of `scripts/with-s3`.
fn bucket() -> impl Fn(Store) -> Store {
    let url: url::Url =
        std::env::var("ENCAN_TEST_S3_URL").expect("run under scripts/with-s3").parse().unwrap();
    let files_url = format!("s3:/{}/test-{}", url.path(), rand::random::<u64>());
    move |store| {
        store
            .with("storage.files_url", &files_url)
            .with("storage.s3_endpoint", &url.origin().ascii_serialization())
            .with("storage.s3_access_key_id", url.username())
            .with("storage.s3_secret_access_key", url.password().unwrap())
    }
}

#[tokio::test]
#[ignore = "needs scripts/with-s3"]
async fn a_picture_uploaded_to_s3_through_one_server_is_served_by_another() {
    let (in_bucket, secret) = (bucket(), "s".repeat(32));
    let market = Market::open_on(in_bucket(Store::new().await).with("auth.secret", &secret)).await;
    let sale = market.seller.sell().await;
    market.seller.attach(sale, "images", png(7)).await.value();

    let storage = market.store.settings().storage;
    let database_url = match storage.database_url.as_str() {
        "" => format!("sqlite://{}/encan.sqlite", storage.dir.display()),
        url => url.to_owned(),
    };
    let other =
        in_bucket(Store::sqlite()).with("auth.secret", &secret).with("storage.database_url", &database_url);
    let server = Process::start(&other, "serve").await;
    assert!(picture(&server.visitor, sale).await == picture(&market.visitor, sale).await);
    assert!(!storage.dir.join("files").exists() && !other.dir().join("data/files").exists());

    let files = Files::open(&storage).unwrap();
    let keys = files.keys().await.unwrap();
    for _ in 0..2 {
        files.delete(&keys[0]).await.unwrap();
    }
    assert!(matches!(files.get(&keys[0]).await, Err(object_store::Error::NotFound { .. })));
}

#[tokio::test]
#[ignore = "needs scripts/with-s3"]
async fn uploads_move_to_s3_and_are_backed_up_from_there() {
    let store = bucket()(small_store().await);
    assert!(store.run("transfer --files").await.unwrap().contains("Copied 1 uploads"));
    assert!(store.run("transfer --files").await.unwrap().contains("Copied 0 uploads"));
    std::fs::remove_dir_all(store.dir().join("data/files")).unwrap();

    let restored = bucket()(Store::sqlite());
    restored.run(&format!("restore {}", back_up(&store).await.display())).await.unwrap();
    assert_eq!(Files::open(&restored.settings().storage).unwrap().get("documents/one").await.unwrap(), PDF);

    let store = store.with("storage.s3_secret_access_key", "mistyped");
    assert_refused(store.run("backup copy").await, "cannot list the uploads");
    assert_eq!(std::fs::read_dir(store.dir().join("copy")).unwrap().count(), 0);
}

#[tokio::test]
async fn bad_bucket_settings_are_named() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let endpoint = format!("http://{}", listener.local_addr().unwrap());
    // Opening calls nobody, so no request leaves whatever the settings.
    let open = |key: &str, value: &str| {
        let store = Store::sqlite()
            .with("storage.files_url", "s3://bucket/a/b/")
            .with("storage.s3_endpoint", &endpoint)
            .with("storage.s3_access_key_id", "key")
            .with("storage.s3_secret_access_key", "hush");
        Files::open(&store.with(key, value).settings().storage)
            .map(drop)
            .map_err(|error| format!("{error:#}"))
    };
    open("storage.s3_region", "fr-par").unwrap();
    for (key, value) in [
        ("storage.files_url", "bucket"),
        ("storage.files_url", "s3://"),
        ("storage.files_url", "s3://key:hush@bucket"),
        ("storage.files_url", "s3://bucket/../up"),
        ("storage.s3_access_key_id", ""),
        ("storage.s3_secret_access_key", ""),
        ("storage.s3_secret_access_key", "hush\n"),
        ("storage.s3_region", ""),
        ("storage.s3_endpoint", &endpoint.replace("http://", "")),
        ("storage.s3_endpoint", &endpoint.replace("://", "://key:hush@")),
    ] {
        let error = open(key, value).unwrap_err();
        assert!(error.contains(key) && !error.contains("hush"), "{error}");
    }
}
