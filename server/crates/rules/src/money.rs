//! Money, in integer cents.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "sql", derive(sqlx::Type), sqlx(transparent))]
pub struct Cents(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidAmount {
    #[error("an amount must be a number of euros")]
    NotANumber,
    #[error("an amount has at most two decimals")]
    FractionOfCent,
    #[error("an amount must be above 0")]
    NotPositive,
    #[error("an amount is at most 1,000,000,000 euros")]
    TooLarge,
}

impl Cents {
    pub const ZERO: Self = Self(0);
    pub const MAX: Self = Self::euros(1_000_000_000);

    pub const fn euros(euros: i64) -> Self {
        Self(euros * 100)
    }

    /// Reads euros written as a JSON number, from 0 to [`Cents::MAX`].
    ///
    /// It works on the digits: through a float, `10.0000000000000001` would pass for `10`.
    pub fn parse_euros(number: &str) -> Result<Self, InvalidAmount> {
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let unsigned = number.strip_prefix('-').unwrap_or(number);
        let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
        if !is_digits(whole) || !is_digits(decimals) {
            return Err(InvalidAmount::NotANumber);
        }
        let exponent: i32 = exponent.parse().map_err(|_| InvalidAmount::NotANumber)?;

        let mut cents: i64 = 0;
        // The power of ten, in cents, that the current digit stands for.
        let mut power = whole.len() as i64 + i64::from(exponent) + 1;
        for digit in whole.bytes().chain(decimals.bytes()).map(|byte| i64::from(byte - b'0')) {
            match power {
                _ if digit == 0 => {}
                _ if unsigned.len() < number.len() => return Err(InvalidAmount::NotPositive),
                ..0 => return Err(InvalidAmount::FractionOfCent),
                0..=12 => cents += digit * 10_i64.pow(power as u32),
                _ => return Err(InvalidAmount::TooLarge),
            }
            power -= 1;
        }
        if cents > Self::MAX.0 { Err(InvalidAmount::TooLarge) } else { Ok(Self(cents)) }
    }

    /// Checks that this can be a bid or a price.
    pub fn as_price(self) -> Result<Self, InvalidAmount> {
        match self {
            _ if self <= Self::ZERO => Err(InvalidAmount::NotPositive),
            _ if self > Self::MAX => Err(InvalidAmount::TooLarge),
            _ => Ok(self),
        }
    }
}

impl Add for Cents {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sum for Cents {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Self::add)
    }
}

impl Sub for Cents {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// Euros, with decimals only when there are cents.
impl fmt::Display for Cents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        match (self.0.unsigned_abs() / 100, self.0.unsigned_abs() % 100) {
            (euros, 0) => write!(f, "{sign}{euros}"),
            (euros, cents) => write!(f, "{sign}{euros}.{cents:02}"),
        }
    }
}
