//! What `backup` and `restore` refuse, and that a refusal changes nothing.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::rows::Rows;
use super::*;

fn kept_folders(store: &Store, prefix: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(store.dir().join("data")).unwrap().map(Result::unwrap);
    entries
        .filter(|entry| entry.file_name().to_str().unwrap().starts_with(prefix))
        .map(|entry| entry.path())
        .collect()
}

#[tokio::test]
async fn a_backup_needs_a_sqlite_store_and_an_empty_folder() {
    assert_refused(Store::sqlite().run("backup copy").await, "there is no store");
    if let Some((store, _)) = postgres().await {
        assert_refused(store.run("backup copy").await, "pg_dump");
        assert_refused(store.run("restore copy").await, "on PostgreSQL");
    }

    let store = small_store().await;
    store.run("backup copy").await.unwrap();
    for private in ["copy", "copy/secret", "copy/encan.sqlite"] {
        assert_eq!(fs::metadata(store.dir().join(private)).unwrap().permissions().mode() & 0o77, 0);
    }
    assert_refused(store.run("backup copy").await, "not empty");
    assert!(store.dir().join("copy/manifest.json").exists());
    assert_refused(store.run("backup fixture.json").await, "cannot write in");
    pretend_newer(&store).await;
    assert_refused(store.run("backup other").await, "newer release");
}

#[tokio::test]
async fn a_partial_altered_or_newer_backup_is_refused() {
    let (source, store) = tokio::join!(small_store(), small_store());
    let (backup, before) = (back_up(&source).await, Rows::of(&store).await);
    let restore = format!("restore --force {}", backup.display());
    let manifest = |changes: Value| {
        let mut manifest: Value =
            serde_json::from_slice(&fs::read(backup.join("manifest.json")).unwrap()).unwrap();
        manifest.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        Some(manifest.to_string())
    };
    for (file, content, complaint) in [
        ("manifest.json", None, "not a finished one"),
        ("manifest.json", Some("{".to_owned()), "cannot be read"),
        ("manifest.json", manifest(json!({ "schema": 9999 })), "newer release"),
        ("manifest.json", manifest(json!({ "format": 2, "sha256": 0 })), "newer release"),
        ("manifest.json", manifest(json!({ "takenAt": "2200-01-01T00:00:00Z" })), "clock"),
        (
            "manifest.json",
            manifest(json!({ "sha256": { "../fixture.json": "", "encan.sqlite": "" } })),
            "outside",
        ),
        ("encan.sqlite", Some("SQLite".to_owned()), "encan.sqlite has changed"),
        ("files/documents/one", None, "cannot read files/documents/one"),
        ("secret", Some("x".repeat(64)), "secret has changed"),
    ] {
        let (path, whole) = (backup.join(file), fs::read(backup.join(file)).unwrap());
        content.map_or_else(|| fs::remove_file(&path), |content| fs::write(&path, content)).unwrap();
        assert_refused(store.run(&restore).await, complaint);
        fs::write(&path, whole).unwrap();
    }
    before.assert_same(Rows::of(&store).await);
}

#[tokio::test]
async fn a_store_with_data_is_replaced_only_when_told_and_wholly_or_not_at_all() {
    let (source, store) = tokio::join!(small_store(), small_store());
    let restore = format!("restore {}", back_up(&source).await.display());
    let secret = |store: &Store| fs::read(store.dir().join("data/secret")).unwrap();
    let (before, own_secret) = (Rows::of(&store).await, secret(&store));
    assert_refused(store.run(&restore).await, "--force");

    // The very last steps fail: the secret cannot be written.
    let obstacle = store.dir().join("data/secret.new");
    fs::create_dir(&obstacle).unwrap();
    assert_refused(store.run(&format!("{restore} --force")).await, "nothing was restored");
    before.clone().assert_same(Rows::of(&store).await);
    assert!(secret(&store) == own_secret && kept_folders(&store, "re").is_empty());

    fs::remove_dir(obstacle).unwrap();
    store.run(&format!("{restore} --force")).await.unwrap();
    assert!(secret(&store) == secret(&source));
    let [kept] = &kept_folders(&store, "replaced-")[..] else { panic!("the old store is not kept") };
    before.assert_same(Rows::of(&Store::sqlite().with("storage.dir", kept.to_str().unwrap())).await);
}

#[tokio::test]
async fn an_unused_store_needs_no_force_and_a_damaged_one_does() {
    let source = small_store().await;
    let restore = format!("restore {}", back_up(&source).await.display());
    let store = Store::sqlite();
    Process::start(&store, "serve").await.stop_with(rustix::process::Signal::TERM).await;
    store.run(&restore).await.unwrap();

    fs::write(store.dir().join("data/encan.sqlite"), "not a database".repeat(100)).unwrap();
    assert_refused(store.run(&restore).await, "--force");
    store.run(&format!("{restore} --force")).await.unwrap();
    store.run("audit").await.unwrap();
}
