//! What somebody who gets hold of the data folder, the uploads or a backup can read.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustix::process::Signal;

use crate::harness::*;

const PASSPORT: &str = "%PDF-1.4 passeport fictif %%EOF";
const SECRET: &str = "a secret of thirty-two characters or more";

/// The folder, and everything in it.
fn walk(path: &Path) -> Vec<PathBuf> {
    let inside = fs::read_dir(path).into_iter().flatten().flat_map(|entry| walk(&entry.unwrap().path()));
    inside.chain([path.to_owned()]).collect()
}

fn holds(path: &Path, text: &str) -> bool {
    walk(path)
        .iter()
        .filter_map(|file| fs::read(file).ok())
        .any(|content| memchr::memmem::find(&content, text.as_bytes()).is_some())
}

#[tokio::test]
async fn the_data_folder_is_its_owners_alone_even_if_it_was_not() {
    let store = Store::new().await;
    let data = store.settings().storage.dir;
    fs::create_dir_all(data.join("files/documents")).unwrap();
    fs::write(data.join("files/documents/older"), PASSPORT).unwrap();
    for path in walk(&data) {
        fs::set_permissions(&path, fs::Permissions::from_mode(if path.is_dir() { 0o755 } else { 0o644 }))
            .unwrap();
    }
    let server = Process::start(&store, "serve").await;
    let Cast { seller, bidders, .. } = store.fixture(1, &server.visitor).await;
    bidders[0].upload("1", PASSPORT).await.value();
    seller.attach(seller.sell().await, "images", png(9)).await.value();

    let paths = walk(&data);
    assert!(paths.len() > 8, "{paths:?}");
    for path in paths {
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o077, 0, "{}", path.display());
    }
    assert!(server.stop_with(Signal::TERM).await.success());
}

#[tokio::test]
async fn documents_are_encrypted_under_a_key_that_the_operator_can_seal() {
    let market = Market::open().await;
    let path = format!("/api/v2/documents/{}", market.alice.upload("1", PASSPORT).await.value()["id"]);
    assert!(!holds(&market.store.settings().storage.dir, "passeport"));
    let (alice, mut store) = (market.alice.clone(), std::sync::Arc::into_inner(market.stop().await).unwrap());

    let newer = format!("{SECRET}, and newer");
    for (secrets, opens) in [
        (vec![SECRET], true),
        (vec![], false),
        (vec![&newer], false),
        (vec![&newer, SECRET], true),
        (vec![&newer], true),
    ] {
        store = store.with("storage.encryption_secrets", &json!(secrets).to_string());
        if opens {
            let server = Process::start(&store, "serve").await;
            assert_eq!(alice.at(server.address).get(&path).await.text, PASSPORT);
            server.stop_with(Signal::TERM).await;
        } else {
            assert!(store.run("serve").await.unwrap_err().contains("storage.encryption_secrets"));
        }
    }
}

#[tokio::test]
#[ignore = "needs age"]
async fn a_backup_is_encrypted_to_an_age_recipient_and_carries_the_documents_key() {
    let market = Market::open_on(Store::sqlite()).await;
    let path = format!("/api/v2/documents/{}", market.alice.upload("1", PASSPORT).await.value()["id"]);
    let dir = market.store.dir();
    let shell = |line: &str| {
        let output = std::process::Command::new("sh").args(["-c", line]).current_dir(dir).output().unwrap();
        assert!(output.status.success(), "{line}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let recipient = shell("age-keygen -o other.txt && age-keygen -o key.txt && age-keygen -y key.txt");
    let back_up = format!("backup store.age --recipient {}", recipient.trim());
    market.store.run(&back_up).await.unwrap();
    assert!(market.store.run(&back_up).await.unwrap_err().contains("exists"));
    assert!(!holds(&dir.join("store.age"), "fixture.invalid"));
    assert!(
        walk(&dir.join("data")).iter().all(|path| !path.ends_with("manifest.json")),
        "a copy is left in the clear"
    );
    assert!(shell("age --decrypt --identity key.txt store.age | tar -t").contains("manifest.json"));
    shell("head -c 100000 store.age > cut.age");

    // The secret that signs tokens changes, as it does on the way to several nodes.
    let elsewhere = Store::sqlite();
    let restore = async |file: &str, key: &str| {
        elsewhere
            .run(&format!("restore {} --identity {}", dir.join(file).display(), dir.join(key).display()))
            .await
    };
    let plain = elsewhere.run(&format!("restore {}", dir.join("store.age").display())).await;
    assert!(plain.unwrap_err().contains("--identity"));
    for (file, key) in [("store.age", "other.txt"), ("cut.age", "key.txt")] {
        assert!(restore(file, key).await.unwrap_err().contains("cannot decrypt"));
    }
    restore("store.age", "key.txt").await.unwrap();
    let restored = Market::open_on(elsewhere.with("auth.secret", SECRET)).await;
    assert_eq!(restored.admin.get(&path).await.text, PASSPORT);
}
