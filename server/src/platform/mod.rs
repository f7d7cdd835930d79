//! What every part of the server stands on. It knows nothing of sales, sockets or features.

pub mod clock;
pub mod database;
pub mod file_format;
pub mod files;
pub mod http;
pub mod jobs;
pub mod language;
pub mod logging;
pub mod mail;
pub mod metrics;
mod numbers;
pub mod paybox;
pub mod pdf;
pub mod pictures;
pub mod rate_limit;
pub mod secret;
pub mod settings;
pub mod slug;
pub mod spreadsheet;
pub mod store;
pub mod tasks;
pub mod translations;
pub mod uploads;
pub mod wire;
pub mod workers;
