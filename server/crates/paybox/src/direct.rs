//! Paybox Direct: capturing, refunding and inquiring.
//!
//! It has no idempotency key, so each failure says whether the operation may have been carried out.

use std::time::Duration;

use anyhow::ensure;
use encan_rules::{Cents, Timestamp};
use reqwest::header::CONTENT_TYPE;
use reqwest::{Client, StatusCode};
use url::{Url, form_urlencoded};

use crate::direct_reply::Reply;
use crate::merchant::Merchant;
use crate::{EURO, Numbers, PayboxSettings, address, client, in_paris};

const TIMEOUT: Duration = Duration::from_secs(8);
const MAX_REPLY_BYTES: usize = 8192;
const MAX_QUESTION: u32 = i32::MAX as u32;
const INTERNET_SALE: &str = "024";
const NOT_FOUND: &str = "00018";

#[derive(Clone, Copy, Debug)]
pub struct Call {
    /// From 1 to 2³¹ − 1, and not used twice in a day by any node.
    pub question: u32,
    pub now: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TransactionStatus {
    Authorized,
    Captured,
    Cancelled,
    Refunded,
    Refused,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DirectError {
    /// It may be sent again, as a new question.
    #[error("Paybox did not carry it out: {0}")]
    NotDone(String),
    #[error("Paybox refused it with code {code}")]
    Refused { code: String },
    /// Inquire before sending it again.
    #[error("Paybox may or may not have carried it out: {0}")]
    Unknown(String),
}

pub struct Direct {
    /// The main one first.
    hosts: Vec<(Url, Client)>,
    version: String,
    merchant: Merchant,
}

impl Direct {
    pub(super) fn new(settings: &PayboxSettings, merchant: &Merchant) -> anyhow::Result<Option<Self>> {
        if settings.direct_urls.is_empty() {
            return Ok(None);
        }
        let version = settings.direct_version.clone();
        ensure!(
            matches!(version.as_str(), "00103" | "00104"),
            "the setting paybox.direct_version is \"00103\" or \"00104\""
        );
        let mut hosts = Vec::new();
        for url in &settings.direct_urls {
            let url = address("direct_urls", url, settings.production)?;
            let client = client::build(TIMEOUT, !client::is_loopback(&url))?;
            hosts.push((url, client));
        }
        Ok(Some(Self { hosts, version, merchant: merchant.clone() }))
    }

    /// Debits all or part of a hold. Returns the capture's own numbers, which a refund needs.
    pub async fn capture(
        &self,
        call: Call,
        reference: &str,
        hold: Numbers,
        amount: Cents,
    ) -> Result<Numbers, DirectError> {
        let details = [&money(amount)[..], &[("REFERENCE", reference.to_owned())], &naming(hold)].concat();
        self.ask(call, "00002", details).await?.numbers()
    }

    pub async fn refund(&self, call: Call, capture: Numbers, amount: Cents) -> Result<(), DirectError> {
        self.ask(call, "00014", [money(amount), naming(capture)].concat()).await.map(drop)
    }

    /// Looks in the merchant's own account. That a transaction exists does not say that it was accepted.
    pub async fn find(
        &self,
        call: Call,
        reference: &str,
        amount: Cents,
    ) -> Result<Option<Numbers>, DirectError> {
        let details = [&money(amount)[..], &[("REFERENCE", reference.to_owned())]].concat();
        if_found(self.ask(call, "00011", details).await)?.map(|reply| reply.numbers()).transpose()
    }

    pub async fn status(
        &self,
        call: Call,
        transaction: i64,
    ) -> Result<Option<TransactionStatus>, DirectError> {
        let details = vec![("NUMTRANS", ten_digits(transaction))];
        if_found(self.ask(call, "00017", details).await)?.map(|reply| reply.status()).transpose()
    }

    /// Returns a reply only if it says that the operation is done.
    async fn ask(&self, call: Call, kind: &str, details: Vec<(&str, String)>) -> Result<Reply, DirectError> {
        if !(1..=MAX_QUESTION).contains(&call.question) {
            return Err(DirectError::NotDone(format!("question {} is out of range", call.question)));
        }
        let body = self.request(call, kind, details);
        let mut faults = Vec::new();
        for (url, client) in &self.hosts {
            let host = url.host_str().unwrap_or_default();
            let reply = match post(client, url, body.clone()).await {
                Ok(bytes) => Reply::read(&bytes, &self.merchant, call.question)?,
                Err(DirectError::NotDone(why)) => {
                    faults.push(format!("{host}: {why}"));
                    continue;
                }
                Err(error) => return Err(error),
            };
            let not_done = |why: &str| Err(DirectError::NotDone(format!("{why} (code {})", reply.code)));
            let unknown = |why: &str| Err(DirectError::Unknown(format!("{why} (code {})", reply.code)));
            match reply.code.as_str() {
                "00000" => return Ok(reply),
                "00001" | "00003" => faults.push(format!("{host}: code {}", reply.code)),
                "00005" | "00039" => return not_done("the question's number is bad or was used"),
                "00006" | "00037" => return not_done("it refuses paybox.site, rank or hmac_key"),
                "00013" => return not_done("it refuses paybox.direct_version"),
                "00190" | "00191" | "00196" | "00198" => return not_done("the bank's system is down"),
                "00097" | "00098" | "00197" => return unknown("it timed out"),
                "00099" | "00199" => return unknown("it lost track of the exchange"),
                _ => return Err(DirectError::Refused { code: reply.code }),
            }
        }
        Err(DirectError::NotDone(faults.join("; ")))
    }

    fn request(&self, call: Call, kind: &str, details: Vec<(&str, String)>) -> String {
        let mut fields = vec![
            ("VERSION", self.version.clone()),
            ("TYPE", kind.to_owned()),
            ("SITE", self.merchant.site.clone()),
            ("RANG", self.merchant.rank.clone()),
            ("NUMQUESTION", ten_digits(call.question.into())),
        ];
        fields.extend(details);
        fields.extend([
            ("ACTIVITE", INTERNET_SALE.to_owned()),
            ("DATEQ", in_paris(call.now).format("%d%m%Y%H%M%S").to_string()),
            ("HASH", "SHA512".to_owned()),
        ]);
        fields.push(("HMAC", self.merchant.key.seal(&fields)));
        form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
    }
}

async fn post(client: &Client, url: &Url, body: String) -> Result<Vec<u8>, DirectError> {
    let explain = |error: reqwest::Error| format!("{:#}", anyhow::Error::new(error.without_url()));
    let unknown = |error| DirectError::Unknown(explain(error));
    let mut response =
        match client.post(url.clone()).header(CONTENT_TYPE, client::FORM).body(body).send().await {
            Err(error) if error.is_connect() => return Err(DirectError::NotDone(explain(error))),
            sent => sent.map_err(unknown)?,
        };
    if response.status() != StatusCode::OK {
        return Err(DirectError::Unknown(format!("it answered with HTTP status {}", response.status())));
    }
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(unknown)? {
        if bytes.len() + chunk.len() > MAX_REPLY_BYTES {
            return Err(DirectError::Unknown("its reply is too long".to_owned()));
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

fn if_found(answer: Result<Reply, DirectError>) -> Result<Option<Reply>, DirectError> {
    match answer {
        Err(DirectError::Refused { code }) if code == NOT_FOUND => Ok(None),
        answer => answer.map(Some),
    }
}

fn ten_digits(number: i64) -> String {
    format!("{number:010}")
}

fn money(amount: Cents) -> [(&'static str, String); 2] {
    [("MONTANT", ten_digits(amount.0)), ("DEVISE", EURO.to_owned())]
}

fn naming(numbers: Numbers) -> [(&'static str, String); 2] {
    [("NUMAPPEL", ten_digits(numbers.call)), ("NUMTRANS", ten_digits(numbers.transaction))]
}
