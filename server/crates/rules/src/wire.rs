//! How amounts and dates are written in JSON.

use chrono::{DateTime, SecondsFormat};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::{Cents, InvalidAmount, Timestamp};

/// Euros, with at most two decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ToSchema)]
#[schema(value_type = f64)]
#[cfg_attr(feature = "sql", derive(sqlx::Type), sqlx(transparent))]
pub struct Euros(pub Cents);

impl Serialize for Euros {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.0 {
            cents if cents % 100 == 0 => serializer.serialize_i64(cents / 100),
            // With under 15 digits, the shortest text for this float is the exact amount.
            cents => serializer.serialize_f64(cents as f64 / 100.0),
        }
    }
}

impl<'de> Deserialize<'de> for Euros {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        EurosInput::deserialize(deserializer)?.zero_or_more().map(Self).map_err(de::Error::custom)
    }
}

/// Euros, with at most two decimals. Any other amount is refused, never rounded.
#[derive(Debug, Deserialize, ToSchema)]
#[schema(value_type = f64)]
pub struct EurosInput(Box<RawValue>);

impl EurosInput {
    pub fn zero_or_more(&self) -> Result<Cents, InvalidAmount> {
        Cents::parse_euros(self.0.get())
    }

    pub fn price(&self) -> Result<Cents, InvalidAmount> {
        self.zero_or_more()?.as_price()
    }
}

/// An RFC 3339 date. Answers are in UTC, with milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ToSchema)]
#[schema(value_type = String, format = DateTime)]
#[cfg_attr(feature = "sql", derive(sqlx::Type), sqlx(transparent))]
pub struct Date(pub Timestamp);

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_utc().to_rfc3339_opts(SecondsFormat::Millis, true))
    }
}

impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let date = DateTime::parse_from_rfc3339(&String::deserialize(deserializer)?)
            .map_err(|_| de::Error::custom("expected an RFC 3339 date, such as 2027-01-04T09:00:00Z"))?;
        Ok(Self(Timestamp(date.timestamp_millis())))
    }
}

/// A percentage, with at most two decimals.
#[derive(Serialize, ToSchema)]
pub struct Percent(f64);

impl Percent {
    pub fn from_basis_points(basis_points: i64) -> Self {
        Self(basis_points as f64 / 100.0)
    }
}
