//! The Encan server. `docs/architecture.md` is its map.
//!
//! This library exists for the `encan` binary and its tests. It is not a stable interface.

pub mod app;
pub mod cli;
pub mod platform;

mod accounts;
mod admin;
mod bidding;
mod catalogue;
mod cluster;
mod customer;
mod demo;
mod health;
mod notifications;
mod openapi;
mod payments;
mod ports;
mod records;
mod rewind;
mod search;
mod selling;
mod services;
mod site;
mod webhooks;
