//! How many threads to run, and at what priority.

use std::thread::available_parallelism;

/// The cores that this process may use.
pub fn cores() -> usize {
    available_parallelism().map_or(1, usize::from)
}

/// Does nothing outside Linux, where a priority belongs to the whole process.
pub fn lower_thread_priority(niceness: u8) {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::setpriority_process(Some(rustix::thread::gettid()), niceness.into())
    {
        tracing::debug!(%error, niceness, "cannot change the thread's priority");
    }
    #[cfg(not(target_os = "linux"))]
    let _ = niceness;
}
