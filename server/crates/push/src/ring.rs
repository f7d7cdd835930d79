//! A ring of watchers with a cursor that never goes back to the start.
//!
//! When a newer state arrives in mid-lap, the sweep carries on from where it is. So every watcher
//! waits one lap at most, however fast the states come.

use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Ring {
    members: Vec<usize>,
    cursor: usize,
    /// Visits left until every member has been offered the newest state.
    remaining: usize,
    /// When the current lap began, and the visits made in it.
    lap: Option<(Instant, usize)>,
}

impl Ring {
    pub fn members(&self) -> &[usize] {
        &self.members
    }

    /// Returns the member's place. It is the caller's job to send a socket the current state.
    pub fn join(&mut self, member: usize) -> usize {
        self.members.push(member);
        // The socket may take up one of the visits that others are owed.
        self.remaining += usize::from(self.remaining > 0);
        self.members.len() - 1
    }

    /// Returns the member that moved into the freed place, if any.
    pub fn leave(&mut self, place: usize) -> Option<usize> {
        self.members.swap_remove(place);
        if self.remaining > 0 {
            // The moved member may have jumped over the cursor.
            self.restart();
        }
        self.members.get(place).copied()
    }

    /// Owes every member a visit.
    pub fn restart(&mut self) {
        self.remaining = self.members.len();
    }

    pub fn is_done(&self) -> bool {
        self.remaining == 0
    }

    pub fn next(&mut self) -> Option<usize> {
        self.remaining = self.remaining.checked_sub(1)?;
        if self.cursor >= self.members.len() {
            self.cursor = 0;
        }
        self.cursor += 1;
        self.lap.get_or_insert_with(|| (Instant::now(), 0)).1 += 1;
        Some(self.members[self.cursor - 1])
    }

    /// How long the lap took, if one has just been completed.
    pub fn take_lap_time(&mut self) -> Option<Duration> {
        let complete =
            |(_, visits): &mut (Instant, usize)| *visits >= self.members.len() || self.remaining == 0;
        self.lap.take_if(complete).map(|(started, _)| started.elapsed())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::rngs::StdRng;
    use rand::{Rng, SeedableRng};

    use super::Ring;

    #[test]
    fn a_newer_state_does_not_send_the_cursor_back() {
        let mut ring = Ring::default();
        (0..4).for_each(|member| _ = ring.join(member));
        ring.restart();
        assert_eq!([ring.next(), ring.next()], [Some(0), Some(1)]);
        ring.restart();
        assert_eq!(std::iter::from_fn(|| ring.next()).collect::<Vec<_>>(), [2, 3, 0, 1]);
    }

    #[test]
    fn nobody_is_missed_however_members_come_and_go() {
        let mut random = StdRng::seed_from_u64(1);
        let (mut ring, mut owed) = (Ring::default(), HashSet::new());
        for socket in 0..100_000 {
            match random.random_range(0..20) {
                0 => {
                    ring.restart();
                    owed = ring.members().iter().copied().collect();
                }
                1..3 if ring.members().len() < 12 => _ = ring.join(socket),
                3..5 if !ring.members().is_empty() => {
                    let place = random.random_range(0..ring.members().len());
                    owed.remove(&ring.members()[place]);
                    ring.leave(place);
                }
                _ => _ = ring.next().map(|member| owed.remove(&member)),
            }
            assert!(!ring.is_done() || owed.is_empty(), "{owed:?} were missed");
        }
    }
}
