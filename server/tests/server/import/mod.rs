//! Importing lots, from the console and with the command.

mod command;
mod console;
mod refusals;
mod rows;
mod savings;
mod update;
mod workbooks;

use std::io::{Cursor, Write};

use chrono::Datelike;
use reqwest::Method;

use crate::harness::*;

const HEADER: &str = "Référence;Nom;Catégorie;Mise à prix;Date de fin";

fn next_year() -> i32 {
    chrono::Utc::now().year() + 1
}

/// A day in January, when Paris is an hour ahead of UTC.
fn end() -> String {
    format!("26/01/{} 18h00", next_year())
}

fn chairs(count: usize) -> String {
    let row = |number| format!("C-{number};Chaise fictive {number};Mobilier;40;{}\n", end());
    format!("{HEADER}\n{}", (1..=count).map(row).collect::<String>())
}

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="Lots">{rows}</table:table></office:document-content>"#
    );
    let kind = "application/vnd.oasis.opendocument.spreadsheet";
    zipped(&[
        ("mimetype", kind),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}

async fn send(user: &User, path: &str, query: &[(&str, &str)], file: impl AsRef<[u8]>) -> Answer {
    let query = url::form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish();
    let request = user.request(Method::POST, &format!("/api/seller/imports{path}?{query}"));
    Answer::to(request.body(file.as_ref().to_vec())).await.unwrap()
}

async fn preview(user: &User, file: impl AsRef<[u8]>) -> Value {
    send(user, "/preview", &[], file).await.value()
}

async fn finished(user: &User, import: &Value) -> Value {
    let path = format!("/api/seller/imports/{}", import["importId"]);
    eventually("the import", async || user.get(&path).await.value()["isFinished"] == true).await;
    user.get(&path).await.value()
}

async fn count(store: &Store, query: &'static str) -> i64 {
    let database = store.database().await;
    let count = sqlx::query_scalar(query).fetch_one(database.reader()).await.unwrap();
    database.close().await;
    count
}

async fn lot_count(store: &Store) -> i64 {
    count(store, "SELECT COUNT(*) FROM products").await
}
