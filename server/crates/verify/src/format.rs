//! The JSON objects of records and receipts.

use std::fmt;

use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::Fault;

/// Far above any bid, and low enough that a float holds each cent and no sum overflows.
const MAX_EUROS: f64 = 1e12;

pub type Time = DateTime<Utc>;
pub type Bidder = u32;

pub fn parse<T: DeserializeOwned>(line: &str) -> Result<T, Fault> {
    serde_json::from_str(line).map_err(|error| Fault(format!("it cannot be read: {error}")))
}

/// In cents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "f64")]
pub struct Amount(pub i64);

impl Amount {
    pub const BELOW_ALL: Self = Self(-1);
    pub const ABOVE_ALL: Self = Self(i64::MAX - 1);
}

impl TryFrom<f64> for Amount {
    type Error = &'static str;

    fn try_from(euros: f64) -> Result<Self, Self::Error> {
        let cents = (euros * 100.0).round();
        let is_amount = (0.0..=MAX_EUROS).contains(&euros) && cents / 100.0 == euros;
        is_amount.then_some(Self(cents as i64)).ok_or("expected euros with at most two decimals")
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02} EUR", self.0 / 100, self.0 % 100)
    }
}

#[derive(Deserialize)]
pub struct Heading {
    pub sale: i64,
    pub name: String,
    pub caveats: Vec<Caveat>,
}

/// Something that the marketplace cannot vouch for.
#[derive(Debug, Deserialize)]
pub struct Caveat {
    pub kind: String,
    pub time: Time,
    pub text: String,
}

#[derive(Deserialize)]
pub struct Line {
    pub time: Time,
    #[serde(flatten)]
    pub fact: Fact,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Fact {
    Terms {
        terms: Terms,
    },
    Link {
        linked: bool,
    },
    Bid(Bid),
    Cancellation(Cancellation),
    Extension {
        end: Time,
        #[serde(flatten)]
        cause: Cause,
    },
    Hold,
    Release,
    Restore,
    Correction,
    Close(Close),
    Acceptance,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Bid {
    pub bidder: Bidder,
    pub amount: Amount,
    pub reply: Option<Amount>,
}

#[derive(Deserialize)]
pub struct Cancellation {
    pub bidder: Bidder,
    pub also: Vec<Bidder>,
    pub leader: Option<Bidder>,
    pub price: Amount,
}

#[derive(Deserialize)]
#[serde(tag = "cause", rename_all = "snake_case")]
pub enum Cause {
    Outage { from: Time },
    Administrator,
    Link,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Close {
    pub outcome: Outcome,
    pub end: Time,
    pub leader: Option<Bidder>,
    pub price: Option<Amount>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    ReserveNotMet,
    NoBids,
    Withdrawn,
}

#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    pub opening_price: Amount,
    pub start: Time,
    pub end: Time,
    pub steps: Vec<Step>,
    pub sliding_ms: u32,
    pub reserve: Option<ReserveTerm>,
    pub award_mode: String,
    /// They decide no bid, but a receipt must have the same.
    #[serde(flatten)]
    conditions: serde_json::Map<String, serde_json::Value>,
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Step {
    from: Amount,
    step: Amount,
}

impl Terms {
    /// The price plus its step.
    pub fn next(&self, price: Amount) -> Amount {
        let step = self.steps.iter().rfind(|step| step.from <= price).or(self.steps.first());
        Amount(price.0 + step.map_or(0, |step| step.step.0))
    }
}

#[derive(Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ReserveTerm {
    Amount(Amount),
    Commitment(String),
}

#[derive(PartialEq, Deserialize)]
pub struct Receipt {
    pub sale: i64,
    pub terms: Terms,
    pub lines: usize,
    pub hash: String,
    /// `None` in a checkpoint.
    pub bid: Option<OwnBid>,
}

#[derive(PartialEq, Deserialize)]
pub struct OwnBid {
    pub bidder: Bidder,
    pub number: usize,
    pub kind: Kind,
    pub amount: Amount,
    pub time: Time,
    pub outcome: BidOutcome,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Fixed,
    Auto,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BidOutcome {
    Leading,
    Outbid,
    MaximumChanged,
}

impl fmt::Display for Receipt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.bid {
            Some(OwnBid { bidder, amount, time, .. }) => {
                write!(f, "the receipt for bidder {bidder}'s bid of {amount} at {time}")
            }
            None => write!(f, "the checkpoint at history line {}", self.lines),
        }
    }
}

#[derive(Deserialize)]
pub struct OpenedReserve {
    pub sale: i64,
    pub reserve: Amount,
    pub salt: String,
}
