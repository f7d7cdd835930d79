//! A process's processor time and memory, from Linux's `/proc`.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Usage {
    /// User and kernel time of all threads, to the clock tick (10 ms).
    pub cpu: Duration,
    pub resident_bytes: u64,
}

impl Usage {
    /// `None` where there is no `/proc`, or once the process has gone.
    pub fn of(pid: u32) -> Option<Self> {
        let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
        // The program's name comes first and may hold spaces. User and kernel time are fields 14 and 15.
        let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2);
        let ticks = times.map(|field| field.parse::<u64>().ok()).sum::<Option<u64>>()?;
        let statm = std::fs::read_to_string(format!("/proc/{pid}/statm")).ok()?;
        let pages: u64 = statm.split_whitespace().nth(1)?.parse().ok()?;
        Some(Self {
            cpu: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
            resident_bytes: pages * rustix::param::page_size() as u64,
        })
    }
}
