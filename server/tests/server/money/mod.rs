//! Deposits, awards, invoices and payments, with the real Paybox adapter talking to the simulator.

mod awards;
mod crashes;
mod deposits;
mod invoices;
mod notifications;
mod shop;
