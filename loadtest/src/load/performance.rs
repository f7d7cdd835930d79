//! Plays a plan against a server: seats the audience, sends the bids, and waits for all to catch up.
//!
//! Bids, the front row and the crowd each have threads of their own, and the crowd's give way to the
//! others. Otherwise a bid's reply would wait, inside the tester, behind ten thousand watchers' messages.

use std::{
    thread::{self, ScopedJoinHandle},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

use super::{
    audience::{Log, Pollers, Seat, Sockets, attend},
    bidding::Bidding,
    bids::Bids,
    clock::Moment,
    cues::{Cues, Goal},
    logins,
    meter::Meter,
    plan::Plan,
    venue::Venue,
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
pub fn perform(
    plan: &Plan,
    venue: &Venue,
    progress: &Progress,
    final_versions: impl FnOnce(&Bids) -> Result<Vec<Version>>,
) -> Result<Recording> {
    let cues = &Cues::new();
    let front_seats = Seat::front_row(plan, plan.bidders.min(venue.bidders.len()));
    let crowd_seats = Seat::crowd(plan);
    let conductor = Conductor { plan, venue, cues, progress };
    let watch = |seats| attend(Sockets::new(seats, plan, venue, cues), Log::new(seats, &venue.sales), cues);
    let watch_in_crowd = |seats| {
        cores::give_way()?;
        let Some(ms) = plan.poll_ms else { return watch(seats) };
        let pollers = Pollers::new(seats.len(), Duration::from_millis(ms.into()), venue.endpoint, cues);
        attend(pollers, Log::new(seats, &venue.sales), cues)
    };

    thread::scope(|scope| {
        let front_row = scope.spawn(|| cues.vital(watch(&front_seats)));
        let log_in = || cues.vital(logins::repeat(venue.endpoint, cues));
        let logins: Vec<_> = (0..plan.logins).map(|_| scope.spawn(log_in)).collect();
        let mut crowd = Vec::new();
        let conducted = conductor.conduct(front_seats.len() + plan.logins, final_versions, || {
            crowd.extend(crowd_seats.iter().map(|seats| scope.spawn(|| cues.vital(watch_in_crowd(seats)))));
            crowd.len()
        });
        cues.dismiss();
        // A thread's own error says more than the conductor's, who only saw the run break off.
        let front_row = join(front_row)?;
        let crowd = crowd.into_iter().map(join).collect::<Result<_>>()?;
        let logins = logins.into_iter().map(join).sum::<Result<_>>()?;
        Ok(Recording { front_row, crowd, logins, ..conducted? })
    })
}

fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

struct Conductor<'a> {
    plan: &'a Plan,
    venue: &'a Venue<'a>,
    cues: &'a Cues,
    progress: &'a Progress,
}

impl Conductor<'_> {
    /// Returns the recording without what the other threads keep. `admit_crowd` says how many it started.
    fn conduct(
        &self,
        early_seats: usize,
        final_versions: impl FnOnce(&Bids) -> Result<Vec<Version>>,
        admit_crowd: impl FnOnce() -> usize,
    ) -> Result<Recording> {
        let Self { plan, venue, cues, progress } = *self;
        let resident = || Some(Usage::of(venue.pid?)?.resident_bytes);
        self.await_seats(early_seats)?;
        let before_crowd = resident();
        let audiences = admit_crowd() + 1;
        self.await_seats(early_seats + plan.watchers + plan.slow_readers)?;
        let crowd_bytes = resident().zip(before_crowd).map(|(after, before)| after.saturating_sub(before));

        let start = self.await_start()?;
        let mut meters = [venue.pid, Some(std::process::id())].map(|pid| Meter::start(pid, cues.clock));
        let bids = self.bid(start, &mut meters)?;
        // What the server spends on the tester's verifying reads is no part of the load's cost.
        meters.iter_mut().for_each(Meter::sample);

        let goal = Goal { versions: final_versions(&bids)?, notices: bids.lost_leads(plan).len() };
        let final_versions = cues.goal.get_or_init(|| goal).versions.clone();
        progress.begin("Waiting for the last watchers", audiences);
        let deadline = cues.clock.now() + plan.patience;
        while cues.settled.get() < audiences && cues.clock.now() < deadline {
            progress.reach(cues.settled.get());
            self.glance(&mut [])?;
        }

        let [server, tester] = meters;
        let (end, front_row, crowd) = (cues.clock.now(), Log::default(), Vec::new());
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

    fn await_seats(&self, wanted: usize) -> Result<()> {
        self.progress.begin("Connecting", wanted);
        let began = Instant::now();
        let (mut seated, mut last_arrival) = (0, began);
        while seated < wanted {
            self.glance(&mut [])?;
            if self.cues.seated.get() > seated {
                (seated, last_arrival) = (self.cues.seated.get(), Instant::now());
            }
            self.progress.reach(seated);
            ensure!(
                last_arrival.elapsed() < SEATING_STALL && began.elapsed() < SEATING_TIMEOUT,
                "only {seated} of {wanted} clients got in: look at the server's limit on open files \
                 (`ulimit -n`), and at any proxy's limit on connections"
            );
        }
        Ok(())
    }

    fn await_start(&self) -> Result<Moment> {
        if let Some(opening) = self.venue.opening {
            let early = opening.checked_duration_since(Instant::now());
            let early = early.context("the sales were due to end before all watchers had connected")?;
            self.progress.begin("Waiting for the last seconds", 1);
            interrupt::sleep(early.saturating_sub(RUN_UP))?;
        }
        Ok(*self.cues.start.get_or_init(|| self.cues.clock.now() + RUN_UP))
    }

    fn bid(&self, start: Moment, meters: &mut [Meter]) -> Result<Bids> {
        let Self { plan, venue, cues, progress } = *self;
        progress.begin("Bidding", plan.duration.as_millis() as usize);
        thread::scope(|scope| {
            let bidding = scope.spawn(|| Bidding::connect(plan, venue, cues, start)?.run());
            while !bidding.is_finished() {
                progress.reach(cues.clock.now().since(start).as_millis() as usize);
                cues.vital(self.glance(meters))?;
            }
            let bids = join(bidding)?;
            // The time left after the last bid belongs to the run, since that bid is being pushed in it.
            while cues.clock.now() < start + plan.duration {
                self.glance(meters)?;
            }
            Ok(bids)
        })
    }

    fn glance(&self, meters: &mut [Meter]) -> Result<()> {
        interrupt::sleep(GLANCE)?;
        meters.iter_mut().for_each(Meter::sample_if_due);
        ensure!(!self.cues.is_dismissed(), "the run broke off");
        Ok(())
    }
}
