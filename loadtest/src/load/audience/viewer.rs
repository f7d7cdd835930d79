//! Who watches what.

use crate::load::plan::Plan;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Spectator,
    HiddenTab,
    /// Logged in as the bidder with this number.
    Bidder(usize),
    QuietWatcher,
    SlowReader,
}

/// One client's place in the audience.
#[derive(Clone, Debug)]
pub struct Viewer {
    pub role: Role,
    /// Indices into the run's sales.
    pub sales: Vec<usize>,
}

impl Viewer {
    /// The few whose delays must not be confused with the crowd's.
    pub fn front_row(plan: &Plan, bidders: usize) -> Vec<Self> {
        let quiet = Self { role: Role::QuietWatcher, sales: plan.quiet_sale().into_iter().collect() };
        let bidders = (0..bidders).map(|bidder| Self::new(plan, Role::Bidder(bidder), bidder));
        bidders.chain(std::iter::repeat_n(quiet, plan.quiet_watchers)).collect()
    }

    /// The crowd, with the slow readers and the hidden tabs spread evenly through it, in one block for each thread.
    pub fn crowd(plan: &Plan) -> Vec<Vec<Self>> {
        let size = plan.watchers + plan.slow_readers;
        let mut blocks = vec![Vec::new(); plan.threads.min(size)];
        for number in 0..size {
            let slow_before = number * plan.slow_readers / size;
            let watcher = number - slow_before;
            let viewer = match is_one_of(plan.slow_readers, number, size) {
                true => Self::new(plan, Role::SlowReader, slow_before),
                false if is_one_of(plan.hidden, watcher, plan.watchers) => {
                    Self::new(plan, Role::HiddenTab, watcher)
                }
                false => Self::new(plan, Role::Spectator, watcher),
            };
            blocks[number % plan.threads].push(viewer);
        }
        blocks
    }

    fn new(plan: &Plan, role: Role, number: usize) -> Self {
        Self { role, sales: (0..plan.follow).map(|nth| (number * plan.follow + nth) % plan.sales).collect() }
    }
}

/// Whether `number` is among `few` that are spread evenly through `all`.
fn is_one_of(few: usize, number: usize, all: usize) -> bool {
    (number + 1) * few / all > number * few / all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::load::Scenario;

    #[test]
    fn every_sale_gets_its_share_of_those_who_read() {
        let plan = Plan { watchers: 12, slow_readers: 6, sales: 3, threads: 2, ..Scenario::Steady.plan() };
        let viewers = Viewer::crowd(&plan).concat();
        let count = |role, sale| {
            viewers.iter().filter(|viewer| viewer.role == role && viewer.sales == [sale]).count()
        };
        for sale in 0..3 {
            assert_eq!((count(Role::Spectator, sale), count(Role::SlowReader, sale)), (4, 2));
        }
    }
}
