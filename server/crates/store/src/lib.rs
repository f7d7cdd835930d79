//! The database, SQLite or PostgreSQL, with its transactions and its durable jobs. It knows nothing of HTTP.

mod clock;
mod database;
pub mod jobs;
mod paging;
mod retention;
mod settings;
pub mod store_row;
mod tasks;

pub use self::clock::Clock;
pub use self::database::{
    Checkpoints, Database, Dialect, POSTGRES_MIGRATIONS, ROWS_PER_STATEMENT, SQLITE_FILE, SQLITE_MIGRATIONS,
    SqlBuilder, Transaction, from_json, from_name, is_urgent, lineage, name_of, named, sqlite_gate,
    sqlite_path, to_json, urgently, within,
};
pub use self::paging::{Page, Paging};
pub use self::retention::Retention;
pub use self::settings::StorageSettings;
pub use self::store_row::StoreKind;
pub use self::tasks::{Lifeline, PeriodicTask, Tasks};
