//! Revisions. Whatever a form edits has one, so that a change made from an outdated copy erases nothing.

use super::error::{Error, ErrorCode};

/// Call it under the lock that the change holds. A request that names no revision is made to the current one.
pub fn check(sent: Option<i64>, current: i64) -> Result<(), Error> {
    match sent {
        Some(sent) if sent != current => Err(ErrorCode::StaleRevision.because(format!(
            "this was made from revision {sent}, and the current one is {current}; read it again"
        ))),
        _ => Ok(()),
    }
}
