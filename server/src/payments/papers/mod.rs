//! The papers of a sale, as PDF. Each is made from a value alone, and can take a while: call them off
//! the async threads.

mod blocks;
mod day_report;
mod invoice;
mod invoice_amounts;
mod invoice_labels;
pub mod mentions;
mod minutes;
mod release_note;
#[cfg(test)]
mod tests;
mod texts;
mod transfer_declaration;

pub use self::blocks::{Heading, Look};
pub use self::day_report::day_report;
pub use self::invoice::invoice;
pub use self::minutes::{Minutes, Turn, minutes};
pub use self::release_note::{ReleaseNote, ReleasedLot, release_note};
pub use self::transfer_declaration::{TransferDeclaration, transfer_declaration};
