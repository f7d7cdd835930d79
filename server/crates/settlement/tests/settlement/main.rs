//! The money machine, case by case and in a simulated world with a bank of its own.

#![allow(clippy::unwrap_used)]

mod audit;
mod bank;
mod basket;
mod cases;
mod property;
mod world;
