//! A rule that gives each of many lots a new price from the one that it has.

use encan_rules::wire::Euros;
use encan_rules::{Cents, Terms};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::platform::error::Error;

/// Give one of `percent`, `add`, `subtract` and `set`. It is stored as JSON, so it can only be added to.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PriceRule {
    /// From -99 to 1000: -10 takes a tenth off.
    percent: Option<f64>,
    add: Option<Euros>,
    subtract: Option<Euros>,
    set: Option<Euros>,
    /// To the nearest multiple of this. By default a percentage is rounded to the euro.
    round_to: Option<Euros>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum ReserveRule {
    #[default]
    Keep,
    /// By the same rule as the starting price.
    Follow,
    Remove,
}

/// It is stored as JSON, so it can only be added to.
#[derive(Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Repricing {
    start_price: Option<PriceRule>,
    reserve: Option<ReserveRule>,
}

impl PriceRule {
    pub fn check(&self, field: &str) -> Result<(), Error> {
        let given = [self.percent.is_some(), self.add.is_some(), self.subtract.is_some(), self.set.is_some()];
        let faults = [
            (
                given.into_iter().filter(|is_given| *is_given).count() != 1,
                "takes one of percent, add, subtract and set",
            ),
            (
                self.percent.is_some_and(|percent| !(-99.0..=1000.0).contains(&percent)),
                "takes a percent from -99 to 1000",
            ),
            (self.round_to == Some(Euros(Cents::ZERO)), "cannot be rounded to 0"),
        ];
        faults
            .into_iter()
            .find(|(is_at_fault, _)| *is_at_fault)
            .map_or(Ok(()), |(_, cause)| Err(Error::invalid(field, cause)))
    }

    /// It may come to nothing, or to less, which no lot takes.
    pub fn applied_to(&self, Cents(price): Cents) -> Cents {
        let cents = |amount: Option<Euros>| amount.map(|amount| amount.0.0);
        let basis_points = 10_000 + (self.percent.unwrap_or_default() * 100.0).round() as i64;
        // In ten-thousandths of a cent, so that it is rounded only once.
        let exact = (cents(self.set).unwrap_or(price) + cents(self.add).unwrap_or(0)
            - cents(self.subtract).unwrap_or(0))
            * basis_points;
        let unit = cents(self.round_to).unwrap_or(if self.percent.is_some() { 100 } else { 1 });
        Cents((exact + unit * 5000).div_euclid(unit * 10_000) * unit)
    }
}

impl Repricing {
    pub fn check(&self) -> Result<(), Error> {
        self.start_price.map_or(Ok(()), |rule| rule.check("startPrice"))
    }

    pub fn applied_to(&self, terms: Terms) -> Terms {
        let reprice = |price| self.start_price.map_or(price, |rule| rule.applied_to(price));
        let reserve = match self.reserve.unwrap_or_default() {
            ReserveRule::Keep => terms.reserve,
            ReserveRule::Follow => terms.reserve.map(reprice),
            ReserveRule::Remove => None,
        };
        Terms { opening_price: reprice(terms.opening_price), reserve, ..terms }
    }
}

#[cfg(test)]
#[test]
fn prices_follow_their_rule_and_are_rounded_once() {
    for (rule, price, expected) in [
        (r#"{"percent":-10}"#, 125_050, 112_500),
        (r#"{"percent":-12.5,"roundTo":100}"#, 540_000, 470_000),
        (r#"{"percent":-10,"roundTo":50}"#, 80_555, 70_000),
        (r#"{"subtract":200.5}"#, 100_000, 79_950),
        (r#"{"subtract":200}"#, 10_000, -10_000),
        (r#"{"add":149,"roundTo":100}"#, 100_000, 110_000),
        (r#"{"set":999.99}"#, 1, 99_999),
        (r#"{"percent":1000}"#, Cents::MAX.0, 11 * Cents::MAX.0),
    ] {
        assert_eq!(
            serde_json::from_str::<PriceRule>(rule).unwrap().applied_to(Cents(price)),
            Cents(expected),
            "{rule}"
        );
    }
}
