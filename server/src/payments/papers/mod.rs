//! The papers of a sale, as PDF. Each is made from a value alone, and can take a while: call them off
//! the async threads.

mod blocks;
mod invoice;
mod invoice_amounts;
mod invoice_labels;
mod minutes;
mod release_note;
#[cfg(test)]
mod tests;
mod texts;

pub use self::blocks::Look;
pub use self::invoice::invoice;
pub use self::minutes::{Minutes, Turn, minutes};
pub use self::release_note::{ReleaseNote, release_note};
