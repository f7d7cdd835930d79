//! The step ladder: how much the next bid must add, by price.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Cents;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rung {
    pub from: Cents,
    pub step: Cents,
}

/// One or more rungs, by rising `from`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Rung>")]
pub struct Ladder(Arc<[Rung]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidLadder {
    #[error("a ladder has 1 to {} rungs", Ladder::MAX_RUNGS)]
    Size,
    #[error("two rungs start at {0}")]
    SameStart(Cents),
    #[error("a step must be above 0")]
    Step,
}

impl Ladder {
    pub const MAX_RUNGS: usize = 50;

    pub fn single(step: Cents) -> Result<Self, InvalidLadder> {
        vec![Rung { from: Cents::ZERO, step }].try_into()
    }

    /// The step of the highest rung that starts at or under `price`. The lowest rung also covers
    /// the prices below it.
    pub fn step(&self, price: Cents) -> Cents {
        let reached = self.0.partition_point(|rung| rung.from <= price);
        self.0[reached.saturating_sub(1)].step
    }

    pub fn next_after(&self, price: Cents) -> Cents {
        price + self.step(price)
    }

    pub fn rungs(&self) -> &[Rung] {
        &self.0
    }
}

impl TryFrom<Vec<Rung>> for Ladder {
    type Error = InvalidLadder;

    fn try_from(mut rungs: Vec<Rung>) -> Result<Self, Self::Error> {
        if rungs.is_empty() || rungs.len() > Self::MAX_RUNGS {
            return Err(InvalidLadder::Size);
        }
        if rungs.iter().any(|rung| rung.step.as_price().is_err()) {
            return Err(InvalidLadder::Step);
        }
        rungs.sort_by_key(|rung| rung.from);
        match rungs.windows(2).find(|pair| pair[0].from == pair[1].from) {
            Some(pair) => Err(InvalidLadder::SameStart(pair[0].from)),
            None => Ok(Self(rungs.into())),
        }
    }
}
