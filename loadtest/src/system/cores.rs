//! Who runs where and first, so that tester and server do not take time from each other.

use std::{fmt, str::FromStr};

use anyhow::{Context, Result, ensure};

/// The size of the kernel's affinity mask.
const MAX_CORES: usize = 1024;

/// A list of cores as `taskset` writes it: `0`, `0,2` or `0-3`.
#[derive(Clone, Debug, PartialEq)]
pub struct Cores(Vec<usize>);

impl FromStr for Cores {
    type Err = anyhow::Error;

    fn from_str(list: &str) -> Result<Self> {
        let number = |text: &str| text.trim().parse::<usize>().ok().filter(|&core| core < MAX_CORES);
        let mut cores = Vec::new();
        for range in list.split(',') {
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let (first, last) = number(first).zip(number(last)).context("write cores as 0, 0,2 or 0-3")?;
            ensure!(first <= last, "{range} runs backwards");
            cores.extend(first..=last);
        }
        Ok(Self(cores))
    }
}

impl fmt::Display for Cores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(usize::to_string).collect::<Vec<_>>().join(","))
    }
}

impl Cores {
    /// The first two cores, apart.
    pub fn first_two(&self) -> Option<[Self; 2]> {
        self.0.first_chunk().map(|cores| cores.map(|core| Self(vec![core])))
    }

    /// The first half is the larger. None for a single core.
    pub fn halves(&self) -> Option<[Self; 2]> {
        let (first, second) = self.0.split_at(self.0.len().div_ceil(2));
        (!second.is_empty()).then(|| [Self(first.to_vec()), Self(second.to_vec())])
    }
}

/// Lets every other thread go before the calling one. Only Linux gives threads priorities of their own.
pub fn give_way() -> Result<()> {
    #[cfg(target_os = "linux")]
    rustix::process::setpriority_process(Some(rustix::thread::gettid()), 19)?;
    Ok(())
}

#[cfg(target_os = "linux")]
impl Cores {
    /// The cores that the calling thread may run on.
    pub fn current() -> Option<Self> {
        let set = rustix::thread::sched_getaffinity(None).ok()?;
        Some(Self((0..MAX_CORES).filter(|&core| set.is_set(core)).collect()))
    }

    /// Pins the calling thread, and the threads and programs that it goes on to start.
    pub fn pin(&self) -> Result<()> {
        let mut set = rustix::thread::CpuSet::new();
        self.0.iter().for_each(|&core| set.set(core));
        rustix::thread::sched_setaffinity(None, &set).with_context(|| format!("cannot run on core {self}"))
    }
}

#[cfg(not(target_os = "linux"))]
impl Cores {
    pub fn current() -> Option<Self> {
        None
    }

    pub fn pin(&self) -> Result<()> {
        anyhow::bail!("pinning to core {self} needs Linux")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_lists_and_ranges() {
        assert_eq!("0,2-4".parse::<Cores>().unwrap(), Cores(vec![0, 2, 3, 4]));
        for list in ["", "a", "3-1", "0-99999"] {
            assert!(list.parse::<Cores>().is_err(), "{list}");
        }
    }

    #[test]
    fn halves_share_no_core() {
        assert_eq!(Cores(vec![0, 2, 5]).halves(), Some([Cores(vec![0, 2]), Cores(vec![5])]));
        assert_eq!(Cores(vec![3]).halves(), None);
    }
}
