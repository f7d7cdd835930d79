//! Rebuilds this crate when a migration is added, since it embeds them.

fn main() {
    println!("cargo::rerun-if-changed=../../../migrations");
}
