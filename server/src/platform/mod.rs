//! What every feature stands on. It knows nothing of any of them.

pub mod budget;
pub mod cache;
pub mod cipher;
pub mod error;
pub mod file_format;
pub mod files;
pub mod http;
pub mod language;
pub mod logging;
pub mod mail;
pub mod metrics;
mod numbers;
pub mod pictures;
pub mod rate_limit;
pub mod revision;
pub mod secret;
pub mod settings;
pub mod slug;
pub mod spreadsheet;
pub mod text;
pub mod tls;
pub mod translations;
pub mod turns;
pub mod uploads;
pub mod words;
pub mod workers;
