//! The tester as an operator runs it, against the real server. Nothing here depends on how fast either is.
//!
//! The server must be built first (`cargo build -p encan`), or be named by `ENCAN_BIN`.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

mod bench;
mod faults;
mod plans;
mod proxy;
mod refusals;
mod replay;
mod reports;
mod running_server;
mod scenarios;
mod server;
mod tester;
