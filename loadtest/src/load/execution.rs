//! Plays a plan against a server: connects the audience, sends the bids, and waits for all to catch up.
//!
//! Bids, the front row and the crowd each have threads of their own, and the crowd's give way to the
//! others. Otherwise a bid's reply would wait, inside the tester, behind ten thousand watchers' messages.

use std::{
    thread::{self, ScopedJoinHandle},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

use super::{
    audience::{Log, Pollers, Sockets, Viewer, attend},
    bidding::Bidding,
    bids::Bids,
    clock::Moment,
    logins,
    meter::Meter,
    plan::Plan,
    setup::Setup,
    signals::{Goal, Signals},
};
use crate::{
    contract::Version,
    progress::Progress,
    system::{cores, interrupt, usage::Usage},
};

const GLANCE: Duration = Duration::from_millis(20);
/// Time for the bidders' connections to open before the first bid.
const RUN_UP: Duration = Duration::from_millis(250);
const SEATING_TIMEOUT: Duration = Duration::from_secs(600);
const SEATING_STALL: Duration = Duration::from_secs(30);

/// All that the tester saw of a run.
pub struct Recording {
    pub start: Moment,
    pub end: Moment,
    pub bids: Bids,
    pub final_versions: Vec<Version>,
    pub front_row: Log,
    pub crowd: Vec<Log>,
    pub logins: usize,
    /// What the server's resident memory grew by as the crowd came in.
    pub crowd_bytes: Option<u64>,
    pub server: Meter,
    pub tester: Meter,
}

impl Recording {
    pub fn logs(&self) -> impl Iterator<Item = &Log> {
        self.crowd.iter().chain([&self.front_row])
    }
}

/// `final_versions` is asked once the bidding is over, and tells what every watcher must come to hold.
pub fn execute(
    plan: &Plan,
    setup: &Setup,
    progress: &Progress,
    final_versions: impl FnOnce(&Bids) -> Result<Vec<Version>>,
) -> Result<Recording> {
    let signals = &Signals::new();
    let front_viewers = Viewer::front_row(plan, plan.bidders.min(setup.bidders.len()));
    let crowd_viewers = Viewer::crowd(plan);
    let coordinator = Coordinator { plan, setup, signals, progress };
    let watch = |viewers| {
        attend(Sockets::new(viewers, plan, setup, signals), Log::new(viewers, &setup.sales), signals)
    };
    let watch_in_crowd = |viewers| {
        cores::give_way()?;
        let Some(ms) = plan.poll_ms else { return watch(viewers) };
        let pollers = Pollers::new(viewers.len(), Duration::from_millis(ms.into()), setup.endpoint, signals);
        attend(pollers, Log::new(viewers, &setup.sales), signals)
    };

    thread::scope(|scope| {
        let front_row = scope.spawn(|| signals.vital(watch(&front_viewers)));
        let log_in = || signals.vital(logins::repeat(setup.endpoint, signals));
        let logins: Vec<_> = (0..plan.logins).map(|_| scope.spawn(log_in)).collect();
        let mut crowd = Vec::new();
        let conducted = coordinator.conduct(front_viewers.len() + plan.logins, final_versions, || {
            crowd.extend(
                crowd_viewers.iter().map(|viewers| scope.spawn(|| signals.vital(watch_in_crowd(viewers)))),
            );
            crowd.len()
        });
        signals.stop();
        // A thread's own error says more than the coordinator's, who only saw the run break off.
        let front_row = join(front_row)?;
        let crowd = crowd.into_iter().map(join).collect::<Result<_>>()?;
        let logins = logins.into_iter().map(join).sum::<Result<_>>()?;
        Ok(Recording { front_row, crowd, logins, ..conducted? })
    })
}

fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

struct Coordinator<'a> {
    plan: &'a Plan,
    setup: &'a Setup<'a>,
    signals: &'a Signals,
    progress: &'a Progress,
}

impl Coordinator<'_> {
    /// Returns the recording without what the other threads keep. `admit_crowd` says how many it started.
    fn conduct(
        &self,
        early_viewers: usize,
        final_versions: impl FnOnce(&Bids) -> Result<Vec<Version>>,
        admit_crowd: impl FnOnce() -> usize,
    ) -> Result<Recording> {
        let Self { plan, setup, signals, progress } = *self;
        let resident = || Some(Usage::of(setup.pid?)?.resident_bytes);
        self.await_viewers(early_viewers)?;
        let before_crowd = resident();
        let audiences = admit_crowd() + 1;
        self.await_viewers(early_viewers + plan.watchers + plan.slow_readers)?;
        let crowd_bytes = resident().zip(before_crowd).map(|(after, before)| after.saturating_sub(before));

        let start = self.await_start()?;
        let mut meters = [setup.pid, Some(std::process::id())].map(|pid| Meter::start(pid, signals.clock));
        let bids = self.bid(start, &mut meters)?;
        // What the server spends on the tester's verifying reads is no part of the load's cost.
        meters.iter_mut().for_each(Meter::sample);

        let goal = Goal { versions: final_versions(&bids)?, notices: bids.lost_leads(plan).len() };
        let final_versions = signals.goal.get_or_init(|| goal).versions.clone();
        progress.begin("Waiting for the last watchers", audiences);
        let deadline = signals.clock.now() + plan.patience;
        while signals.settled.get() < audiences && signals.clock.now() < deadline {
            progress.reach(signals.settled.get());
            self.glance(&mut [])?;
        }

        let [server, tester] = meters;
        let (end, front_row, crowd) = (signals.clock.now(), Log::default(), Vec::new());
        Ok(Recording {
            start,
            end,
            bids,
            final_versions,
            front_row,
            crowd,
            logins: 0,
            crowd_bytes,
            server,
            tester,
        })
    }

    fn await_viewers(&self, wanted: usize) -> Result<()> {
        self.progress.begin("Connecting", wanted);
        let began = Instant::now();
        let (mut connected, mut last_arrival) = (0, began);
        while connected < wanted {
            self.glance(&mut [])?;
            if self.signals.connected.get() > connected {
                (connected, last_arrival) = (self.signals.connected.get(), Instant::now());
            }
            self.progress.reach(connected);
            ensure!(
                last_arrival.elapsed() < SEATING_STALL && began.elapsed() < SEATING_TIMEOUT,
                "only {connected} of {wanted} clients got in: look at the server's limit on open files \
                 (`ulimit -n`), and at any proxy's limit on connections"
            );
        }
        Ok(())
    }

    fn await_start(&self) -> Result<Moment> {
        if let Some(opening) = self.setup.opening {
            let early = opening.checked_duration_since(Instant::now());
            let early = early.context("the sales were due to end before all watchers had connected")?;
            self.progress.begin("Waiting for the last seconds", 1);
            interrupt::sleep(early.saturating_sub(RUN_UP))?;
        }
        Ok(*self.signals.start.get_or_init(|| self.signals.clock.now() + RUN_UP))
    }

    fn bid(&self, start: Moment, meters: &mut [Meter]) -> Result<Bids> {
        let Self { plan, setup, signals, progress } = *self;
        progress.begin("Bidding", plan.duration.as_millis() as usize);
        thread::scope(|scope| {
            let bidding = scope.spawn(|| Bidding::connect(plan, setup, signals, start)?.run());
            while !bidding.is_finished() {
                progress.reach(signals.clock.now().since(start).as_millis() as usize);
                signals.vital(self.glance(meters))?;
            }
            let bids = join(bidding)?;
            // The time left after the last bid belongs to the run, since that bid is being pushed in it.
            while signals.clock.now() < start + plan.duration {
                self.glance(meters)?;
            }
            Ok(bids)
        })
    }

    fn glance(&self, meters: &mut [Meter]) -> Result<()> {
        interrupt::sleep(GLANCE)?;
        meters.iter_mut().for_each(Meter::sample_if_due);
        ensure!(!self.signals.is_stopped(), "the run broke off");
        Ok(())
    }
}
