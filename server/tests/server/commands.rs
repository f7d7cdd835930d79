use crate::harness::*;

#[tokio::test]
async fn admin_create_reads_the_password_from_standard_input() {
    let store = Store::new().await;
    let create =
        async |password| store.run_with_input("admin create --email Root@example.org", password).await;
    assert!(create("short\n").await.unwrap_err().contains("10 to 200 characters"));
    create("a long password\n").await.unwrap();
    assert!(create("a long password\n").await.unwrap_err().contains("already has an account"));

    let Process { visitor, .. } = &Process::start(&store, "serve").await;
    let admin = visitor.holding(
        &visitor.log_in("root@example.org", "a long password").await.value()["accessToken"]["token"],
    );
    assert_eq!(admin.get("/identity/connect/userinfo").await.json()["role"], "admin");
}

#[tokio::test]
async fn a_real_store_takes_neither_a_fixture_nor_the_demo() {
    let store = Store::new().await;
    store.run_with_input("admin create --email root@example.org", "a long password").await.unwrap();
    assert!(store.run("fixture --bidders 1 --out f.json").await.unwrap_err().contains("real accounts"));
    assert!(!store.dir().join("f.json").exists());
    assert!(store.run("serve --demo").await.unwrap_err().contains("--demo needs an empty store"));
}

#[tokio::test]
async fn a_fixture_makes_a_test_store_even_while_it_is_served() {
    let store = Store::new().await;
    let Process { visitor, .. } = &Process::start(&store, "serve").await;
    let kind = async || visitor.get("/api/config").await.value()["storeKind"].take();
    assert_eq!(kind().await, "real");
    assert!(
        store.run("fixture --bidders 1 --out missing/f.json").await.unwrap_err().contains("cannot write")
    );
    assert_eq!(kind().await, "real");

    assert_eq!(store.fixture(300, visitor).await.bidders.len(), 300);
    assert_eq!(kind().await, "test");
    assert!(store.run("serve --demo").await.unwrap_err().contains("--demo needs an empty store"));
}

#[tokio::test]
async fn the_environment_overrides_the_file_which_overrides_the_defaults() {
    let store = Store::sqlite().with("site.languages", r#"["de-DE"]"#);
    let file = "[site]\npolling_interval_ms = 1234\nlanguages = ['pl-PL']";
    std::fs::write(store.dir().join("encan.toml"), file).unwrap();
    let Process { visitor, .. } = &Process::start(&store, "serve --config encan.toml").await;
    assert_has(
        &visitor.get("/api/config").await.value(),
        json!({ "pollingIntervalMs": 1234, "languages": ["de-DE"] }),
    );
}

#[tokio::test]
async fn a_bad_setting_is_named() {
    for (key, value, complaint) in [
        ("server.lisen", "x", "unknown setting server.lisen, from ENCAN_SERVER__LISEN"),
        ("server_listen", "x", "two underscores"),
        ("server.listen", "nowhere", "server.listen"),
        ("engine.queue", "0", "engine.queue"),
        ("auth.secret", "short", "32 characters"),
        ("storage.database_url", "mysql://localhost", "storage.database_url"),
    ] {
        let error = Store::sqlite().with(key, value).run("serve").await.unwrap_err();
        assert!(error.contains(complaint) && error.lines().count() == 1, "{error}");
    }
    let store = Store::sqlite();
    std::fs::write(store.dir().join("encan.toml"), "[push]\nthread = 1").unwrap();
    assert!(
        store.run("audit --config encan.toml").await.unwrap_err().contains("unknown setting push.thread")
    );
    assert!(store.run("audit --config absent.toml").await.unwrap_err().contains("absent.toml"));
    assert!(store.run("audit").await.unwrap_err().contains("there is no store"));
}

#[tokio::test]
async fn a_store_of_a_newer_release_is_refused() {
    let store = Store::new().await;
    let copy =
        "SELECT 9999, description, installed_on, success, checksum, execution_time FROM _sqlx_migrations";
    store.execute(format!("INSERT INTO _sqlx_migrations {copy} WHERE version = 1")).await;
    assert!(store.run("serve").await.unwrap_err().contains("written by a newer release"));
}
