//! The JSON of requests and replies. Fields that the tester has no use for are left out.

use anyhow::{Context, Result};
use chrono::{DateTime, SecondsFormat, Utc};
use serde::{Deserialize, Serialize, Serializer};

use super::Cents;
use crate::net::http::Response;

pub type ProductId = u64;
pub type Version = u64;
/// A bidder's public number within one sale.
pub type Alias = u32;

pub const MAX_SUBSCRIPTIONS: usize = 200;

/// One of the categories that every store has.
const CATEGORY_ID: u32 = 124;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NewSale<'a> {
    name: &'a str,
    category_id: u32,
    start_price: Cents,
    #[serde(skip_serializing_if = "<[Rung]>::is_empty")]
    bid_steps: &'a [Rung],
    #[serde(serialize_with = "in_milliseconds")]
    end_date: DateTime<Utc>,
    sliding_seconds: u32,
    publish: bool,
}

impl<'a> NewSale<'a> {
    /// A published sale that opens at once and has a hard close.
    pub fn new(name: &'a str, start_price: Cents, bid_steps: &'a [Rung], end_date: DateTime<Utc>) -> Self {
        let category_id = CATEGORY_ID;
        Self { name, category_id, start_price, bid_steps, end_date, sliding_seconds: 0, publish: true }
    }

    pub fn sliding(self, sliding_seconds: u32) -> Self {
        Self { sliding_seconds, ..self }
    }
}

fn in_milliseconds<S: Serializer>(date: &DateTime<Utc>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&date.to_rfc3339_opts(SecondsFormat::Millis, true))
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Rung {
    pub from: Cents,
    pub step: Cents,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BidKind {
    Fixed,
    Auto,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NewBid {
    pub amount: Cents,
    pub kind: BidKind,
    pub request_id: String,
}

/// The reply to an accepted bid.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Receipt {
    pub bidder_alias: Alias,
    /// The state right after this bid, so its version names the update that watchers will see.
    pub state: SaleState,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum SaleStatus {
    Coming,
    InProgress,
    Finished,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SaleState {
    pub product_id: ProductId,
    pub version: Version,
    pub status: SaleStatus,
    pub end_date: DateTime<Utc>,
    pub current_price: Cents,
    pub leader_alias: Option<Alias>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HistoryRow {
    pub bidder_alias: Alias,
    pub amount: Cents,
    pub date: DateTime<Utc>,
}

/// A reply with `success: false`.
#[derive(Debug, Default, Deserialize, thiserror::Error)]
#[serde(rename_all = "camelCase", default)]
#[error("the server answered {status} {error_code}: {error_message}")]
pub struct Refusal {
    #[serde(skip)]
    pub status: u16,
    pub error_code: String,
    pub error_message: String,
}

impl Refusal {
    /// The auction's rules turn such bids away on a healthy server.
    pub fn is_by_the_rules(&self) -> bool {
        matches!(self.error_code.as_str(), "bid_too_low" | "already_leading" | "sale_ended")
    }
}

/// Opens a reply's envelope. The outer error is for a reply that does not follow the contract.
pub fn open<'a, T: Deserialize<'a>>(response: &'a Response) -> Result<Result<T, Refusal>> {
    #[derive(Deserialize)]
    struct Success<T> {
        value: T,
    }

    if (200..300).contains(&response.status) {
        let success: Success<T> =
            serde_json::from_slice(&response.body).context("the reply is not that of an Encan server")?;
        return Ok(Ok(success.value));
    }
    // A proxy's error page has no envelope.
    let refusal = serde_json::from_slice(&response.body).unwrap_or_else(|_| Refusal {
        error_code: format!("http_{}", response.status),
        error_message: "no Encan error came with it".to_owned(),
        ..Refusal::default()
    });
    Ok(Err(Refusal { status: response.status, ..refusal }))
}
