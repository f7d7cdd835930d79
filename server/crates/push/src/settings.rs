//! The settings of push. `config/default.toml` gives each one's default and meaning.

use std::num::NonZeroU32;

use serde::Deserialize;

#[derive(Clone, Deserialize)]
pub struct PushSettings {
    pub threads: usize,
    pub niceness: u8,
    pub ping_seconds: NonZeroU32,
    pub silence_seconds: NonZeroU32,
}
