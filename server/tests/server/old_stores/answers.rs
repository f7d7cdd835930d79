//! Compares today's answers with those that the old release gave on the same store.

use reqwest::Method;
use sha2::{Digest, Sha256};

use super::recording::Served;
use crate::harness::*;

/// A field whose value differs on purpose: where, its old value, and what today's must be.
struct Change {
    route: &'static str,
    field: &'static str,
    holds: fn(&Value, &Value) -> bool,
}

const CHANGES: &[Change] = &[
    Change { route: "", field: "serverTime", holds: |_, new| new.is_string() },
    Change { route: "/api/notices", field: "nextSince", holds: |_, new| new.is_string() },
    // The history has gained a beaten maximum and a cancelled bid.
    Change { route: "/api/sales/1/bids ", field: "total", holds: |old, new| old == 3 && new == 5 },
    Change {
        route: "/api/sales/1/bids ",
        field: "value.value",
        holds: |old, new| {
            *old != json!([])
                && column(old, "amount") == column(&json!(new.as_array().unwrap()[2..]), "amount")
        },
    },
    // Only the excess of this deposit came back.
    Change { route: "", field: "status", holds: |old, new| old == "refunded" && new == "credited" },
    // A payment of these two lots is in doubt.
    Change { route: "/api/v2/payment/products/17 ", field: "cardAvailable", holds: |_, new| new == false },
    Change { route: "/api/v2/payment/products/18 ", field: "cardAvailable", holds: |_, new| new == false },
    // Two refunds of 1,120 were owed, and still in the seller's balance.
    Change {
        route: "/statement",
        field: "balance",
        holds: |old, new| old.as_i64().map(|old| old - 2240) == new.as_i64(),
    },
    Change {
        route: "/statement",
        field: "total",
        holds: |old, new| old.as_i64().map(|old| old + 2) == new.as_i64(),
    },
    Change {
        route: "/statement",
        field: "entries.value",
        holds: |old, new| *old == json!(new.as_array().unwrap()[2..]),
    },
    // The log named people by their address.
    Change {
        route: "/actions",
        field: "detail",
        holds: |old, new| {
            old.as_str().unwrap().strip_prefix(new.as_str().unwrap()).is_some_and(|cut| cut.contains('@'))
        },
    },
];

pub async fn assert_same_answers(served: &Served<'_>) {
    let mut differences = Vec::new();
    for old in served.recording.answers().iter().filter(|old| old.get("body").is_some()) {
        let (who, path) = (old["who"].as_str().unwrap(), old["path"].as_str().unwrap());
        let new = served.person(who).get(path).await;
        assert_eq!(old["status"], new.status, "{who} on {path}: {}", new.text);
        compare(&format!("{who} {path} "), &old["body"], &new.json(), &mut differences);
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

/// An object may have gained fields. Anything else must be as it was.
fn compare(place: &str, old: &Value, new: &Value, differences: &mut Vec<String>) {
    let is_meant = |change: &Change| {
        place.contains(change.route)
            && place.ends_with(&format!(".{}", change.field))
            && (change.holds)(old, new)
    };
    // A pass opens a file for a while, so each answer gives a new one.
    let before_pass = |text: &'_ str| text.split("pass=").next().map(str::to_owned);
    match (old, new) {
        _ if old == new || CHANGES.iter().any(is_meant) => {}
        // The recorder writes 10.0 as 10.
        (Value::Number(old), Value::Number(new)) if old.as_f64() == new.as_f64() => {}
        (Value::Object(old), Value::Object(new)) => {
            for (field, old) in old {
                match new.get(field) {
                    Some(new) => compare(&format!("{place}.{field}"), old, new, differences),
                    None => differences.push(format!("{place}.{field} is missing")),
                }
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                compare(&format!("{place}[{index}]"), old, new, differences);
            }
        }
        (Value::String(old), Value::String(new)) if before_pass(old) == before_pass(new) => {}
        _ => differences.push(format!("{place} was {old}, and is {new}")),
    }
}

/// Pictures, attachments and documents come with the same bytes.
pub async fn assert_same_files(served: &Served<'_>, is_asked: impl Fn(&str) -> bool) {
    let mut files = served.recording.answers();
    files.retain(|old| old.get("sha256").is_some() && is_asked(old["path"].as_str().unwrap()));
    assert!(files.len() >= 5);
    for old in files {
        let (user, path) = (served.person(old["who"].as_str().unwrap()), old["path"].as_str().unwrap());
        let new = user.request(Method::GET, path).send().await.unwrap();
        assert_eq!(new.status(), 200, "{path}");
        assert_eq!(old["sha256"], hex::encode(Sha256::digest(new.bytes().await.unwrap())), "{path}");
    }
}

/// Every invoice and credit note is drawn from what was stored, as are minutes and a release note.
pub async fn assert_invoices_open(served: &Served<'_>) {
    let (clerk, lot) = (served.person("clerk"), |name| served.recording.lot(name));
    let invoices = served.tables.rows().await.remove("invoices").unwrap();
    assert!(invoices.len() >= 10);
    for invoice in invoices {
        clerk.pdf(&format!("/api/v2/invoices/{}", invoice["id"].as_ref().unwrap())).await;
    }
    clerk.pdf(&format!("/api/seller/products/{}/minutes", lot("collected"))).await;
    served
        .person("anne")
        .pdf(&format!("/api/v2/payment/products/{}/release-note", lot("paidByTransfer")))
        .await;
}
