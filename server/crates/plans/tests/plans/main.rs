//! The rules of `docs/plans.md`, case by case and in seeded random markets.

#![allow(clippy::unwrap_used)]

mod cases;
mod market;
mod property;
