//! The rules of `docs/auction-rules.md`, case by case and against a naive model.

#![allow(clippy::unwrap_used)]

mod amounts;
mod auction;
mod bids;
mod cancelling;
mod format;
mod lifecycle;
mod model;
mod property;
