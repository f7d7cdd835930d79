//! When each bid is due. The times depend on the plan alone, never on the server's answers, so a server
//! that stalls is charged for every bid that it kept waiting. `--rate max` is the exception.

use std::time::Duration;

use super::{
    clock::Moment,
    plan::{MAX_BIDS, Plan, Rate},
};

const QUIET_RATE: f64 = 10.0;
/// Keeps the quiet sale's bids out of step with the others, whose commits they would otherwise share.
const QUIET_PHASE: f64 = 0.382;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    /// An index into the run's sales.
    pub sale: usize,
    /// The bid's number within its sale.
    pub round: usize,
    pub planned: Moment,
}

pub struct Schedule<'a> {
    plan: &'a Plan,
    start: Moment,
    busy_taken: usize,
    quiet_taken: usize,
}

impl<'a> Schedule<'a> {
    pub fn new(plan: &'a Plan, start: Moment) -> Self {
        Self { plan, start, busy_taken: 0, quiet_taken: 0 }
    }

    /// The next bid, due or not. `None` once there are no more.
    pub fn peek(&self, now: Moment) -> Option<Turn> {
        let (plan, taken) = (self.plan, self.busy_taken);
        let after = |seconds| self.start + Duration::from_secs_f64(seconds);
        let busy = (taken < MAX_BIDS).then(|| Turn {
            sale: taken % plan.sales,
            round: plan.history + taken / plan.sales,
            planned: match plan.rate {
                Rate::PerSecond(rate) => after(taken as f64 / rate),
                Rate::Max => now.max(self.start),
            },
        });
        let quiet = plan.quiet_sale().map(|sale| Turn {
            sale,
            round: plan.history + self.quiet_taken,
            planned: after((self.quiet_taken as f64 + QUIET_PHASE) / QUIET_RATE),
        });
        let next = busy.into_iter().chain(quiet).min_by_key(|turn| turn.planned)?;
        (next.planned < self.start + plan.duration).then_some(next)
    }

    pub fn take(&mut self, turn: Turn) {
        match Some(turn.sale) == self.plan.quiet_sale() {
            true => self.quiet_taken += 1,
            false => self.busy_taken += 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::load::Scenario;

    #[test]
    fn a_late_tester_still_plans_every_bid_at_its_own_time() {
        let plan = Plan { sales: 2, history: 7, ..Scenario::Storm.plan() };
        let start = Moment::default();
        let long_after = start + Duration::from_secs(60);
        let mut schedule = Schedule::new(&plan, start);
        let turns = std::iter::from_fn(|| schedule.peek(long_after).inspect(|&turn| schedule.take(turn)));

        let (quiet, busy): (Vec<_>, Vec<_>) = turns.partition(|turn| turn.sale == 2);

        assert_eq!((busy.len(), quiet.len()), (1000, 50));
        assert_eq!(busy[201], Turn { sale: 1, round: 107, planned: start + Duration::from_millis(1005) });
    }
}
