//! The engine's settings. `config/default.toml` gives each one's default and meaning.

use std::num::NonZeroUsize;

use serde::Deserialize;

#[derive(Clone, Deserialize)]
pub struct EngineSettings {
    pub queue: NonZeroUsize,
    pub max_group: NonZeroUsize,
    pub close_grace_ms: u32,
}

#[derive(Clone, Deserialize)]
pub struct OutageSettings {
    pub enabled: bool,
    pub gap_seconds: u32,
    pub margin_seconds: u32,
    pub short_margin_seconds: u32,
    pub extension_seconds: u32,
    pub max_extensions: u32,
    pub probe_public_url: bool,
}
