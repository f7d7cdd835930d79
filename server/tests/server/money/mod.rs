//! Deposits, awards, invoices and payments, with the real Paybox adapter talking to the simulator.

mod awards;
mod crashes;
mod deposits;
mod doubts;
mod invoices;
mod notifications;
pub mod shop;
mod silent_seller;
