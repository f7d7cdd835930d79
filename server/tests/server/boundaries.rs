//! The boundaries between the server's folders, as `docs/architecture.md` draws them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Each folder may import only those before it.
const ORDER: &[&str] = &[
    "platform",
    "openapi",
    "cluster",
    "accounts",
    "catalogue",
    "records",
    "services",
    "webhooks",
    "payments",
    "bidding",
    "search",
    "selling",
    "customer",
    "notifications",
    "admin",
    "demo",
    "site",
    "rewind",
    "app",
    "cli",
];

/// The engine's read model, which any feature may query.
const SHARED_TABLES: &[&str] = &["sales", "participations", "plan_turns"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() {
        entries(&path).flat_map(sources).collect()
    } else {
        Vec::from_iter(path.extension().is_some_and(|extension| extension == "rs").then_some(path))
    }
}

#[test]
fn each_folder_imports_only_those_before_it() {
    for folder in entries(&root()).filter(|path| path.is_dir()) {
        let Some(rank) = ORDER.iter().position(|name| folder.ends_with(name)) else {
            panic!("{} has no place in the order", folder.display());
        };
        for file in sources(folder) {
            for path in fs::read_to_string(&file).unwrap().split("crate::").skip(1) {
                let module = path.split([':', ';', ')']).next().unwrap();
                assert!(ORDER[..=rank].contains(&module), "{} imports {module}", file.display());
            }
        }
    }
}

#[test]
fn each_table_is_queried_from_one_folder_and_never_beside_a_route() {
    let migrations =
        entries(&root().join("../../migrations/sqlite")).map(|file| fs::read_to_string(file).unwrap());
    let schema: String = migrations.collect();
    let tables = schema.split(" TABLE ").skip(1).map(|rest| rest.split([' ', ';']).next().unwrap());
    let tables = tables.filter(|table| !schema.contains(&format!("TABLE {table} RENAME TO")));
    // Backup, restore and transfer work on the whole store.
    let features = ORDER.iter().filter(|folder| **folder != "cli").map(|folder| root().join(folder));
    let files: Vec<_> = features
        .chain(entries(&root().join("../crates")).map(|folder| folder.join("src")))
        .flat_map(|folder| sources(folder.clone()).into_iter().map(move |file| (folder.clone(), file)))
        .map(|(folder, file)| (folder, fs::read_to_string(&file).unwrap(), file))
        .collect();
    for table in tables {
        let mut folders = BTreeSet::new();
        for (folder, code, file) in
            files.iter().filter(|(_, code, _)| code.contains(table) && queries(code, table))
        {
            assert!(!code.contains("utoipa::path"), "{} has both routes and SQL", file.display());
            folders.insert(folder);
        }
        assert!(folders.len() == 1 || SHARED_TABLES.contains(&table), "{table} is queried from {folders:?}");
    }
}

fn queries(code: &str, table: &str) -> bool {
    let words: Vec<_> =
        code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect();
    words.windows(2).any(|pair| matches!(pair[0], "FROM" | "JOIN" | "INTO" | "UPDATE") && pair[1] == table)
}
