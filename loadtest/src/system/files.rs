//! The limit on open files, of which every connection takes one.

use std::io;

use anyhow::{Context, Result, ensure};
use rustix::{
    io::Errno,
    process::{Resource, Rlimit, getrlimit, setrlimit},
};

const SPARE_FILES: u64 = 128;

/// Raises this process's limit, which a server that it starts inherits.
pub fn make_room_for(connections: usize) -> Result<()> {
    let needed = connections as u64 + SPARE_FILES;
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let allowed = maximum.unwrap_or(needed);
    ensure!(
        needed <= allowed,
        "this run needs {needed} open files and the system allows {allowed}: use fewer --watchers, or raise \
         the hard limit (`ulimit -Hn`, `LimitNOFILE=` under systemd, `--ulimit nofile=` under Docker)"
    );
    if current.is_some_and(|current| current < allowed) {
        setrlimit(Resource::Nofile, Rlimit { current: Some(allowed), maximum })
            .context("cannot raise the limit on open files")?;
    }
    Ok(())
}

/// A connection's error, with the remedy when it is this machine that is in the way.
pub fn explain(error: &io::Error) -> String {
    let remedy = match Errno::from_io_error(error) {
        Some(Errno::MFILE | Errno::NFILE) => "; raise `ulimit -Hn` and the sysctl fs.file-max",
        Some(Errno::ADDRNOTAVAIL | Errno::ADDRINUSE) => {
            "; this machine is out of ports: widen the sysctl net.ipv4.ip_local_port_range"
        }
        Some(Errno::NOBUFS | Errno::NOMEM) => "; raise the sysctl net.ipv4.tcp_mem",
        _ => "",
    };
    format!("{error}{remedy}")
}
