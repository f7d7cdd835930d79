//! Threads for long computations, which must hold up neither bids nor pushes.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::{io, thread};

use encan_push::{PushSettings, cores, lower_thread_priority};
use parking_lot::{Mutex, MutexGuard};
use tokio::sync::oneshot;

const QUEUE: usize = 256;
const MAX_THREADS: usize = 4;
/// Below the push threads by this much, they get a quarter of a core that a storm would fill. Any lower, and a login
/// could wait for as long as the machine is busy.
const NICENESS_BELOW_PUSH: u8 = 5;

type Work = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
pub struct Workers(SyncSender<Work>);

#[derive(Debug, thiserror::Error)]
#[error("the server is too busy; try again in a moment")]
pub struct Busy;

impl Workers {
    pub fn threads() -> usize {
        (cores() / 2).clamp(1, MAX_THREADS)
    }

    pub fn start(push: &PushSettings) -> io::Result<Self> {
        Self::start_as("encan-worker", Self::threads(), push)
    }

    /// The threads end with the last clone.
    pub fn start_as(name: &str, threads: usize, push: &PushSettings) -> io::Result<Self> {
        let niceness = push.niceness + NICENESS_BELOW_PUSH;
        let (sender, receiver) = sync_channel::<Work>(QUEUE);
        let receiver = Arc::new(Mutex::new(receiver));
        for _ in 0..threads {
            let receiver = receiver.clone();
            let next = move || receiver.lock().recv();
            thread::Builder::new().name(name.into()).spawn(move || {
                lower_thread_priority(niceness);
                while let Ok(work) = next() {
                    // The panic hook has logged it, and the caller sees its reply dropped.
                    let _ = catch_unwind(AssertUnwindSafe(work));
                }
            })?;
        }
        Ok(Self(sender))
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T, Busy> {
        let (reply, result) = oneshot::channel();
        let work = move || {
            if !reply.is_closed() {
                let _ = reply.send(work());
            }
        };
        self.0.try_send(Box::new(work)).map_err(|_| Busy)?;
        result.await.map_err(|_| Busy)
    }
}

/// Held by work that may take hundreds of megabytes, so that such work is done one piece at a time.
pub fn large_memory() -> MutexGuard<'static, ()> {
    static LARGE: Mutex<()> = Mutex::new(());
    LARGE.lock()
}
