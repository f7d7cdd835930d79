//! Sale days: lots that close one after another, under terms and one registration that they share.

pub mod page;
mod table;

use encan_rules::{Cents, Conditions, DocumentSet, Millis, Timestamp};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::table::*;
use crate::accounts::sellers::SellerId;
use crate::platform::error::{Error, ErrorCode};

pub const MAX_LOTS: i64 = 5000;

#[derive(Clone)]
pub struct SaleDay {
    pub id: i64,
    /// `None` for a day that several sellers share.
    pub seller_id: Option<SellerId>,
    pub revision: i64,
    pub first_end: Timestamp,
    /// Between two closes.
    pub interval: Millis,
    /// When its last lot was planned to end. The lists of days give instead when it does end.
    pub ends_at: Timestamp,
    /// The last number that it has given to a lot.
    pub last_number: i64,
    pub title: String,
    pub subtitle: String,
    pub marketing_label: String,
    pub image_url: Option<String>,
    pub particulars: DayParticulars,
    pub registration: Registration,
}

/// Stored as JSON, so only add to it.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct DayParticulars {
    /// These two stand for those of each lot that has none.
    #[schema(required)]
    pub viewing_details: Option<String>,
    #[schema(required)]
    pub pick_up_details: Option<String>,
    /// What it adds to its seller's terms of sale, as plain text.
    #[schema(required)]
    pub terms: Option<String>,
    /// The reference of the decision to sell its lots, for each that has none of its own.
    #[schema(required)]
    pub decision: Option<String>,
}

/// What a bidder does once for all the day's lots. Stored as JSON, so only add to it.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Registration {
    pub authorization: Option<DocumentSet>,
    pub deposit: Option<DayDeposit>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct DayDeposit {
    pub amount: Cents,
    /// How many of the day's lots it lets its bidder lead or win.
    pub lots: u32,
}

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DayName {
    pub id: i64,
    pub title: String,
    pub page_url: String,
}

impl From<&SaleDay> for DayName {
    fn from(day: &SaleDay) -> Self {
        Self { id: day.id, title: day.title.clone(), page_url: page_path(day.id) }
    }
}

pub fn page_path(day: i64) -> String {
    format!("/journees/{day}")
}

pub fn no_such_day() -> Error {
    ErrorCode::NotFound.because("there is no such sale day")
}

impl SaleDay {
    /// One that is not stored yet, and has no lot.
    pub fn new(seller_id: Option<SellerId>, title: String, first_end: Timestamp, interval: Millis) -> Self {
        Self {
            id: 0,
            seller_id,
            revision: 1,
            first_end,
            interval,
            ends_at: first_end,
            last_number: 0,
            title,
            subtitle: String::new(),
            marketing_label: String::new(),
            image_url: None,
            particulars: DayParticulars::default(),
            registration: Registration::default(),
        }
    }

    /// For the lot that closes after this many others.
    pub fn end_at_place(&self, place: usize) -> Timestamp {
        self.first_end + Millis(self.interval.0 * place as i64)
    }

    /// For a lot that joins it now.
    pub fn next_end(&self) -> Timestamp {
        if self.last_number == 0 { self.first_end } else { self.ends_at + self.interval }
    }

    /// Gives a lot that ends then its number.
    pub fn take_in(&mut self, end: Timestamp) -> i64 {
        self.ends_at = self.ends_at.max(end);
        self.last_number += 1;
        self.last_number
    }
}

impl Registration {
    /// A lot's conditions under this registration. What it had only from `former` goes.
    pub fn imposed_on(self, conditions: Conditions, former: Self) -> Conditions {
        let amount = |registration: Self| registration.deposit.map(|deposit| deposit.amount);
        Conditions {
            deposit: amount(self).or(conditions.deposit.filter(|own| Some(*own) != amount(former))),
            authorization: self
                .authorization
                .or(conditions.authorization.filter(|own| Some(*own) != former.authorization)),
            ..conditions
        }
    }
}
