//! Writes an invoice as Factur-X, at the EN 16931 profile with the French rules.
//!
//! Names such as BT-23 and BR-S-09 are the standard's terms and rules. `scripts/check-invoices` runs the rules.

mod document;
mod identity;
mod invoice;
mod line;
mod party;
mod rounding;
mod settlement;
mod values;
mod vat;

pub use self::document::xml;
pub use self::invoice::{Invoice, Line, Notes, Party, Payee, Tax};
pub use self::rounding::lines_that_fit;
