//! Amounts, read from and written to JSON as decimal text so that no float ever rounds one.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::value::RawValue;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cents(pub u64);

impl Cents {
    pub const fn euros(euros: u64) -> Self {
        Self(euros * 100)
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{0} is not an amount: write a number of euros with two decimals at most, such as 177.5")]
pub struct NotAnAmount(String);

impl FromStr for Cents {
    type Err = NotAnAmount;

    fn from_str(text: &str) -> Result<Self, NotAnAmount> {
        let exact = || {
            let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
            let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
            let fraction = fraction.trim_end_matches('0');
            let digits = whole
                .chars()
                .chain(fraction.chars())
                .try_fold(0_u64, |sum, digit| sum.checked_mul(10)?.checked_add(digit.to_digit(10)?.into()))?;
            let shift = i64::from(exponent.parse::<i16>().ok()?) + 2 - fraction.len() as i64;
            let scale = 10_u64.checked_pow(u32::try_from(shift.abs()).ok()?)?;
            match shift {
                _ if whole.is_empty() => None,
                0.. => digits.checked_mul(scale),
                _ => digits.is_multiple_of(scale).then_some(digits / scale),
            }
        };
        exact().map(Self).ok_or_else(|| NotAnAmount(text.to_owned()))
    }
}

impl fmt::Display for Cents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 100, self.0 % 100) {
            (euros, 0) => write!(f, "{euros}"),
            (euros, cents) => write!(f, "{euros}.{cents:02}"),
        }
    }
}

impl<'de> Deserialize<'de> for Cents {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <&RawValue>::deserialize(deserializer)?.get().parse().map_err(de::Error::custom)
    }
}

impl Serialize for Cents {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.to_string()).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_every_spelling_of_an_exact_amount() {
        for (text, cents) in
            [("1", 100), ("0.05", 5), ("177.5", 17_750), ("1.150", 115), ("1e5", 10_000_000), ("250E-3", 25)]
        {
            assert_eq!(serde_json::from_str::<Cents>(text).unwrap(), Cents(cents), "{text}");
        }
    }

    #[test]
    fn never_rounds_or_guesses() {
        for text in ["1.005", "-1", "\"12\"", "null", "1e30", "1e-3", "99999999999999999999"] {
            assert!(serde_json::from_str::<Cents>(text).is_err(), "{text}");
        }
    }

    #[test]
    fn writes_a_json_number() {
        assert_eq!(serde_json::to_string(&[Cents(5), Cents(115), Cents(200)]).unwrap(), "[0.05,1.15,2]");
    }
}
