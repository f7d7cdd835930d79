//! What lets a test read as a story: `alice.bid(sale, auto(2000))`.

mod authenticators;
mod browser_keys;
mod market;
mod people;
mod process;
mod receiver;
mod relay;
mod searching;
mod smtp;
mod socket;
mod store;
mod tables;
mod tls;
mod user;

use std::time::Duration;

pub use serde_json::{Value, json};

pub use self::authenticators::{CodeApp, PasskeyDevice};
pub use self::browser_keys::{browser_keys, decrypt_push};
pub use self::market::Market;
pub use self::people::{IBAN, OTHER_IBAN, PASSWORD, registration};
pub use self::process::Process;
pub use self::receiver::Receiver;
pub use self::relay::Relay;
pub use self::smtp::{Mail, Smtp};
pub use self::socket::Socket;
pub use self::store::{Cast, Store};
pub use self::tables::{Row, Tables};
pub use self::tls::{Certificate, DOMAIN, TlsClient};
pub use self::user::{Answer, Sale, User, auto, fixed};

/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let wait = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    };
    tokio::time::timeout(PATIENCE, wait).await.unwrap_or_else(|_| panic!("never happened: {what}"));
}

/// As poppler reads it.
pub fn text_of_pdf(pdf: &[u8]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pdf).unwrap();
    let output = std::process::Command::new("pdftotext").arg("-layout").arg(file.path()).arg("-").output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

/// Asserts that an object has these fields, whatever else it has.
#[track_caller]
pub fn assert_has(actual: &Value, expected: Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(actual.get(field), Some(value), "{field} of {actual}");
    }
}

/// One field of each object of a list.
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap_or_else(|| panic!("{list}")).iter().map(|item| item[field].clone()).collect()
}

pub fn date(epoch_ms: i64) -> String {
    let date = chrono::DateTime::from_timestamp_millis(epoch_ms).unwrap();
    date.to_rfc3339_opts(chrono::SecondsFormat::Millis, true)
}

pub fn epoch_ms(date: &Value) -> i64 {
    chrono::DateTime::parse_from_rfc3339(date.as_str().unwrap()).unwrap().timestamp_millis()
}

/// A small picture of one grey.
pub fn png(grey: u8) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    image::GrayImage::from_pixel(8, 8, image::Luma([grey]))
        .write_to(&mut file, image::ImageFormat::Png)
        .unwrap();
    file.into_inner()
}
