//! The verifier, on sales that the real rules have played.

#![allow(clippy::unwrap_used)]

mod alterations;
mod examples;
mod honest;
mod played;
mod witness;
