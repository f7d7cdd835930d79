//! Whether this node's commits are going through.

use std::io::ErrorKind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// An idle writer commits every second, so this much silence means trouble.
const UNHEALTHY_AFTER: Duration = Duration::from_secs(3);
/// What a PostgreSQL that is no longer the primary answers to a write.
const READ_ONLY: &str = "25006";

#[derive(Default)]
pub struct CommitHealth {
    last_commit: Mutex<Option<Instant>>,
    is_cut_off: AtomicBool,
}

impl CommitHealth {
    pub fn record_commit(&self) {
        *self.last_commit.lock() = Some(Instant::now());
        self.set_cut_off(false);
    }

    pub fn set_cut_off(&self, is_cut_off: bool) {
        self.is_cut_off.store(is_cut_off, Ordering::Relaxed);
    }

    pub fn is_cut_off(&self) -> bool {
        self.is_cut_off.load(Ordering::Relaxed)
    }

    pub fn is_recent(&self) -> bool {
        self.last_commit.lock().is_some_and(|committed| committed.elapsed() < UNHEALTHY_AFTER)
    }
}

/// A broken link, or PostgreSQL's serialisation failure, deadlock or shutdown of this connection.
pub fn is_worth_retrying(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(error) => error.kind() != ErrorKind::TimedOut,
        sqlx::Error::Database(error) => {
            matches!(error.code().as_deref(), Some("40001" | "40P01" | "57P01" | "57P02" | "25P03"))
        }
        _ => false,
    }
}

pub fn is_out_of_reach(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut => true,
        // With 57P, PostgreSQL is stopping or starting.
        sqlx::Error::Database(error) => {
            error.code().is_some_and(|code| code.starts_with("57P") || code == READ_ONLY)
        }
        _ => false,
    }
}

/// SQLite's reasons for refusing a write, where it is certain that nothing was written.
#[derive(PartialEq)]
pub enum SqliteRefusal {
    /// The statement is wrong, or broke a constraint.
    Statement,
    Locked,
    DiskFull,
}

impl SqliteRefusal {
    pub fn of(error: &sqlx::Error) -> Option<Self> {
        // The low byte is the primary result code. PostgreSQL's codes have five characters.
        match error.as_database_error()?.code().filter(|code| code.len() < 5)?.parse::<u32>().ok()? & 0xFF {
            1 | 19 => Some(Self::Statement),
            5 => Some(Self::Locked),
            13 => Some(Self::DiskFull),
            _ => None,
        }
    }
}
