//! A sale's terms, which its first bid freezes.

use serde::{Deserialize, Serialize};

use crate::{Cents, Conditions, InvalidAmount, Ladder, Millis, Timestamp};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    pub opening_price: Cents,
    pub ladder: Ladder,
    pub reserve: Option<Cents>,
    pub show_reserve: bool,
    pub start: Timestamp,
    /// The end as announced. Late bids and extensions move [`crate::Sale::end`], not this.
    pub end: Timestamp,
    /// How long a sale stays open after a counted bid. Zero is a hard close.
    pub sliding_window: Millis,
    #[serde(default)]
    pub conditions: Conditions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidTerms {
    #[error("{0}")]
    OpeningPrice(InvalidAmount),
    #[error("the reserve cannot be under the opening price")]
    ReserveUnderOpening,
    #[error("the end must come after the start")]
    EndBeforeStart,
    #[error("the end is already past")]
    EndInPast,
    #[error("the end is at most 10 years away")]
    EndTooFar,
    #[error("the sliding window lasts at most 24 hours")]
    SlidingWindow,
}

impl Terms {
    const MAX_HORIZON: Millis = Millis::days(3653);
    const MAX_SLIDING_WINDOW: Millis = Millis::days(1);

    pub fn check(&self, now: Timestamp) -> Result<(), InvalidTerms> {
        self.opening_price.as_price().map_err(InvalidTerms::OpeningPrice)?;
        if self.reserve.is_some_and(|reserve| reserve < self.opening_price) {
            Err(InvalidTerms::ReserveUnderOpening)
        } else if self.end <= now {
            Err(InvalidTerms::EndInPast)
        } else if self.end <= self.start {
            Err(InvalidTerms::EndBeforeStart)
        } else if self.end > now + Self::MAX_HORIZON {
            Err(InvalidTerms::EndTooFar)
        } else if !(Millis::ZERO..=Self::MAX_SLIDING_WINDOW).contains(&self.sliding_window) {
            Err(InvalidTerms::SlidingWindow)
        } else {
            Ok(())
        }
    }

    /// Lifts a price to the reserve when the leader's maximum reaches it.
    pub(crate) fn lift_to_reserve(&self, price: Cents, leader_maximum: Cents) -> Cents {
        match self.reserve {
            Some(reserve) if leader_maximum >= reserve => price.max(reserve),
            _ => price,
        }
    }

    /// The price at which `higher` holds the lead against `lower`.
    pub(crate) fn price_to_beat(&self, lower: Cents, higher: Cents) -> Cents {
        higher.min(self.ladder.next_after(lower))
    }
}
