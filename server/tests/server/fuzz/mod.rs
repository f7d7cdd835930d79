//! Odd and damaged input, from a fixed seed. `ENCAN_FUZZ_SEED` gives another.

mod dice;
mod routes;
mod schema;
mod search;
mod sockets;
mod values;
