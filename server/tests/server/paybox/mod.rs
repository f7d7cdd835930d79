//! The Paybox adapter, against published vectors and against the simulator.

mod bench;
mod direct;
mod forms;
mod fuzz;
mod notifications;
mod vectors;
