//! The hosted page's work: checking the merchant's form, then playing a scenario.
//!
//! The page posts the sealed form again with the buyer's choice, so a visit stores nothing.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use chrono::DateTime;
use encan_rules::{Cents, Timestamp};
use url::Url;

use super::fields::Fields;
use super::ledger::{Ledger, Payment};
use super::notifier::{Recipient, message};
use super::scenario::{ACCEPTED, PENDING, Scenario};
use super::{IDENTIFIER, RANK, SITE, Simulator, page};
use crate::{EURO, number};

/// Long enough for the browser to be back first.
const LATER: Duration = Duration::from_secs(2);

pub async fn serve(State(simulator): State<Simulator>, body: Bytes) -> Response {
    let mut form = Fields::read(&body);
    let choice = form.take("scenario");
    if !form.are_sealed("PBX_HMAC", &simulator.keys.merchant) {
        return page::rejection(&form, "PBX_HMAC");
    }
    if let Some(field) = field_at_fault(&form) {
        return page::rejection(&form, field);
    }
    match choice.map(|name| name.parse()) {
        None => page::choices(&form, amount(&form)),
        Some(Err(_)) => page::rejection(&form, "scenario"),
        Some(Ok(scenario)) => play(simulator, &form, scenario).await.unwrap_or_else(|error| {
            tracing::error!("the payment simulator failed: {error:#}");
            StatusCode::INTERNAL_SERVER_ERROR.into_response()
        }),
    }
}

fn amount(form: &Fields) -> Cents {
    Cents(number(form.get("PBX_TOTAL")).unwrap_or(0))
}

fn field_at_fault(form: &Fields) -> Option<&'static str> {
    type Rule = fn(&str) -> bool;
    let optional_url: Rule = |url| url.is_empty() || (url.len() <= 150 && Url::parse(url).is_ok());
    let rules: [(&str, Rule); 18] = [
        ("PBX_SITE", |site| site == SITE),
        ("PBX_RANG", |rank| rank == RANK),
        ("PBX_IDENTIFIANT", |identifier| identifier == IDENTIFIER),
        ("PBX_TOTAL", |total| total.len() >= 3 && number(total) > Some(0)),
        ("PBX_DEVISE", |currency| currency == EURO),
        ("PBX_CMD", |reference| (1..=250).contains(&reference.len())),
        ("PBX_PORTEUR", |email| (6..=120).contains(&email.len()) && email.contains('@')),
        ("PBX_RETOUR", |wanted| wanted.len() <= 250 && wanted.split(';').all(|item| item.contains(':'))),
        ("PBX_HASH", |hash| hash == "SHA512"),
        ("PBX_TIME", |time| DateTime::parse_from_rfc3339(time).is_ok()),
        ("PBX_AUTOSEULE", |letter| matches!(letter, "" | "O" | "N")),
        ("PBX_SHOPPINGCART", |xml| has_element(xml, "totalQuantity", 2)),
        ("PBX_BILLING", is_billing),
        ("PBX_EFFECTUE", optional_url),
        ("PBX_REFUSE", optional_url),
        ("PBX_ANNULE", optional_url),
        ("PBX_ATTENTE", optional_url),
        ("PBX_REPONDRE_A", optional_url),
    ];
    rules.into_iter().find(|(name, holds)| !holds(form.get(name))).map(|(name, _)| name)
}

fn is_billing(xml: &str) -> bool {
    let lengths = [
        ("FirstName", 22),
        ("LastName", 22),
        ("Address1", 50),
        ("ZipCode", 10),
        ("City", 50),
        ("CountryCode", 3),
        ("CountryCodeMobilePhone", 4),
        ("MobilePhone", 10),
    ];
    xml.is_ascii() && lengths.into_iter().all(|(name, max)| has_element(xml, name, max))
}

fn has_element(xml: &str, name: &str, max_length: usize) -> bool {
    let content =
        xml.split_once(&format!("<{name}>")).and_then(|(_, rest)| rest.split_once(&format!("</{name}>")));
    content.is_some_and(|(text, _)| (1..=max_length).contains(&text.len()))
}

fn attempt(form: &Fields, scenario: Scenario, now: Timestamp) -> Payment {
    let amount = match (scenario, amount(form)) {
        (Scenario::WrongAmount, Cents(1)) => Cents(2),
        (Scenario::WrongAmount, asked) => asked - Cents(1),
        (_, asked) => asked,
    };
    Payment {
        reference: form.get("PBX_CMD").to_owned(),
        amount,
        transaction: 0,
        made_at: now,
        code: String::new(),
        is_hold: form.get("PBX_AUTOSEULE") == "O",
        has_test_authorization: scenario == Scenario::TestAuthorization,
        is_foreign: scenario == Scenario::UnknownToDirect,
        capture: None,
        refunds: Vec::new(),
        recipient: Recipient {
            url: form.get("PBX_REPONDRE_A").to_owned(),
            by_post: form.get("PBX_RUF1") == "POST",
            wanted: form.get("PBX_RETOUR").to_owned(),
            wants_sha256: form.get("PBX_IPNALGOSIGN") == "SHA_256",
        },
    }
}

fn record(ledger: &mut Ledger, attempt: &Payment, scenario: Scenario) -> Vec<Payment> {
    let is_paid = ledger.own().any(|other| other.reference == attempt.reference && other.is_accepted());
    let add = |code: &&str| {
        let payment =
            Payment { transaction: ledger.next_transaction(), code: (*code).to_owned(), ..attempt.clone() };
        ledger.add(payment.clone());
        payment
    };
    scenario.codes(is_paid).iter().map(add).collect()
}

async fn play(simulator: Simulator, form: &Fields, scenario: Scenario) -> anyhow::Result<Response> {
    let attempt = attempt(form, scenario, (simulator.now)());
    let payments = simulator.ledger.change(move |ledger| record(ledger, &attempt, scenario)).await?;
    for payment in &payments {
        for _ in 0..scenario.notifications() {
            report(simulator.send(payment).await);
        }
    }
    let Some(last) = payments.last() else { return Ok(page::finished(form)) };
    if matches!(scenario, Scenario::NotifyLate | Scenario::PendingThenPay | Scenario::PendingThenRefuse) {
        tokio::spawn(follow_up(simulator.clone(), last.clone(), scenario));
    }
    let way_back = form.get(match last.code.as_str() {
        _ if scenario == Scenario::Cancel => "PBX_ANNULE",
        ACCEPTED => "PBX_EFFECTUE",
        PENDING => "PBX_ATTENTE",
        _ => "PBX_REFUSE",
    });
    match Url::parse(way_back) {
        Ok(mut url) if scenario != Scenario::NoReturn => {
            url.set_query(Some(&message(last, &simulator.keys)?));
            Ok(Redirect::to(url.as_str()).into_response())
        }
        _ => Ok(page::finished(form)),
    }
}

async fn follow_up(simulator: Simulator, payment: Payment, scenario: Scenario) {
    tokio::time::sleep(LATER).await;
    report(match scenario {
        Scenario::NotifyLate => simulator.send(&payment).await,
        _ => simulator.finish_pending(&payment.reference, scenario == Scenario::PendingThenPay).await,
    });
}

fn report(delivery: anyhow::Result<u16>) {
    match delivery {
        Ok(200) => {}
        Ok(status) => tracing::warn!("a simulated notification was answered with status {status}"),
        Err(error) => tracing::warn!("a simulated notification was lost: {error:#}"),
    }
}
