//! Invoices and credit notes. A seller issues those of its lots and the marketplace those of its fees, each in its own series.

mod factur_x;
mod identity;
pub mod invoice;
mod issue;
mod line;
pub mod table;

pub use self::identity::{
    Identity, IdentityCheck, Issuers, MissingIdentity, ask_for_identity, forget_request,
    marketplace_identity, missing_identity, save_marketplace_identity,
};
pub use self::line::{Charge, Line, Tax, VehicleIdentity};
