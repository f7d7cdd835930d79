//! Transfers to a seller, as they really come: with a date and any amount, typed in or read from its bank statement.

pub mod matching;
pub mod recording;
pub mod statement;
pub mod table;
