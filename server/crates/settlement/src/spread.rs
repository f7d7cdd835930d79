//! Which of several lots a transfer pays.

use encan_rules::Cents;

/// Gives each lot's share of `amount`, in the order of `dues`, which must not be empty. The shares add up to it.
///
/// An amount that is what one lot owes, or what all but one owe, was meant for those. Any other pays each lot in turn, so
/// that a short payment leaves as few lots unpaid as it can. What is over goes to the last lot that owed anything.
pub fn spread(amount: Cents, dues: &[Cents]) -> Vec<Cents> {
    let total = Cents(dues.iter().map(|due| due.0).sum());
    let only = |keeps: &dyn Fn(usize) -> bool| {
        dues.iter().enumerate().map(|(index, due)| if keeps(index) { *due } else { Cents::ZERO }).collect()
    };
    if let Some(left_out) = dues.iter().rposition(|due| total - *due == amount) {
        return only(&|index| index != left_out);
    }
    if let Some(meant) = dues.iter().position(|due| *due == amount) {
        return only(&|index| index == meant);
    }
    let mut left = amount;
    let mut take = |due: &Cents| {
        let share = left.min(*due);
        left = left - share;
        share
    };
    let mut shares: Vec<Cents> = dues.iter().map(&mut take).collect();
    let last = dues.iter().rposition(|due| *due > Cents::ZERO).unwrap_or(dues.len() - 1);
    shares[last] = shares[last] + left;
    shares
}
