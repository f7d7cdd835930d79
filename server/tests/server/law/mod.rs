//! What French and European law ask of a marketplace.

mod reports;
mod retention;
mod tax_report;
mod verified_companies;
mod withdrawal;
