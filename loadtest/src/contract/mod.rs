//! The server's public contract, as far as the tester uses it.

mod api;
mod fixture;
mod money;
pub mod push;
mod shapes;

pub use api::{Api, in_parallel};
pub use fixture::{Account, Fixture};
pub use money::Cents;
pub use shapes::*;
