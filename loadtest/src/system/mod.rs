//! What the tester asks of the operating system.

pub mod certificate;
pub mod child;
pub mod cores;
pub mod files;
pub mod interrupt;
pub mod usage;
