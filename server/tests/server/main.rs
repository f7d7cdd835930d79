//! The server, tested from outside through real sockets and a real database.
//!
//! Each test has a store of its own: SQLite by default, or a new database on the PostgreSQL server
//! that `ENCAN_TEST_POSTGRES_URL` names.

#![allow(clippy::unwrap_used)]

mod harness;
#[path = "../../crates/rules/tests/rules/model.rs"]
mod model;

mod access;
mod administration;
mod authorization;
mod background;
mod backup;
mod baskets;
mod bidding;
mod boundaries;
mod brand;
mod closing;
mod cluster;
mod commands;
mod comparables;
mod console;
mod customer;
mod demo;
mod dependents;
mod differences;
mod documents;
mod durability;
mod edits;
mod extranet;
mod floods;
mod fuzz;
mod https;
mod import;
mod integrations;
mod law;
mod log;
mod mail;
mod mail_delivery;
mod many_lots;
mod moderation;
mod money;
mod notices;
mod old_stores;
mod one_outcome;
mod operations;
mod outages;
mod overload;
mod paybox;
mod people;
mod photos;
mod plans;
mod product_page;
mod property;
mod records;
mod registration;
mod search;
mod secrecy;
mod selling;
mod sessions;
mod site;
mod socket_limits;
mod sockets;
mod staff;
mod standing;
mod subscriptions;
mod visits;
mod web_push;
mod whole_or_absent;
mod words;
