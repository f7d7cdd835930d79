//! Writes a sale's record and its receipts, as `docs/record-format.md` gives them.
//!
//! Nothing here is stored. A [`Transcript`] is worked out from the ledger whenever it is needed, so a bid waits for no hash
//! and no signature. Bidders hold hashes of its lines, so the bytes of a line must never change; a test pins them.

mod line;
mod notes;
mod signer;
mod transcript;

pub use line::Correction;
pub use signer::{SEED_BYTES, Signer};
pub use transcript::Transcript;

fn sha256(parts: &[&[u8]]) -> [u8; 32] {
    let mut context = ring::digest::Context::new(&ring::digest::SHA256);
    parts.iter().for_each(|part| context.update(part));
    let mut hash = [0; 32];
    hash.copy_from_slice(context.finish().as_ref());
    hash
}
