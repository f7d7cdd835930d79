//! Reads bank statements, and matches their transfers to what buyers owe.

mod epc;
mod matching;
mod reading;
mod statement;
mod text;
mod unreadable;

pub use self::epc::epc_code;
pub use self::matching::{Debt, Debts, Ground, Proposal};
pub use self::reading::read;
pub use self::statement::{Credit, MAX_CREDITS, MAX_FILE_BYTES, Statement};
pub use self::unreadable::{Cause, Unreadable};
