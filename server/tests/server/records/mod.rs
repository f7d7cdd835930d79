//! Signed records and receipts, checked with `encan verify`, and the flags on what they cannot show.

mod flags;
mod keys;
mod sales;

use crate::harness::*;

impl User {
    pub async fn text_file(&self, path: &str) -> String {
        let answer = self.get(path).await;
        assert_eq!(answer.status, 200, "{path}: {}", answer.text);
        answer.text
    }

    pub async fn record(&self, sale: Sale) -> String {
        self.text_file(&format!("/api/sales/{sale}/record")).await
    }

    pub async fn signing_key(&self) -> String {
        self.text_file("/api/signing-key").await
    }

    async fn receipts(&self, sale: Sale) -> String {
        self.text_file(&format!("/api/sales/{sale}/receipts")).await
    }

    async fn bid_for_receipt(&self, sale: Sale, bid: Value) -> String {
        self.bid(sale, &bid).await;
        self.text_file(&receipt_path(sale, &bid)).await
    }
}

fn receipt_path(sale: Sale, bid: &Value) -> String {
    format!("/api/sales/{sale}/bids/{}/receipt", bid["requestId"].as_str().unwrap())
}

/// Runs the command where there is no store, and with settings that no server would start on.
pub async fn verify(record: &str, key: &str, receipts: &[&str]) -> Result<String, String> {
    let elsewhere = Store::sqlite().with("engine.queue", "none");
    let write = |name: &str, content: &str| std::fs::write(elsewhere.dir().join(name), content).unwrap();
    let mut arguments = "verify record --key key".to_owned();
    for (index, receipt) in receipts.iter().enumerate() {
        write(&format!("receipt-{index}"), receipt);
        arguments += &format!(" --receipt receipt-{index}");
    }
    write("record", record);
    write("key", key);
    let result = elsewhere.run(&arguments).await;
    assert!(!elsewhere.dir().join("data").exists());
    result
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{text}");
}
