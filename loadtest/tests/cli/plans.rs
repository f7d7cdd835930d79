//! `plans`, on a small sale. Its speed is not judged.

use crate::tester;

/// The plan that is timed has one rival, for three lots at most. So it leads one of the four that the person buys first.
#[test]
fn plans_move_as_the_person_outbids_them_and_keep_their_limits() {
    let folder = tempfile::tempdir().unwrap();
    tester::run_in(&folder, "plans --plans 2 --lots 20 --interval-ms 150 --max-move-ms 60000")
        .exits(0)
        .says("0 plans are over their limits");
}
