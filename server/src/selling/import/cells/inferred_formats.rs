//! How a file writes its numbers and dates, as far as its unmistakable cells show.

use encan_sheets::{Cell, Origin};

use super::date::{self, Clue, Order};
use super::number::{self, Marks};
use crate::selling::import::fields::{Kind, Unit};
use crate::selling::import::options::Options;

#[derive(Clone, Copy, Default)]
pub struct InferredFormats {
    pub marks: Marks,
    pub order: Order,
}

impl InferredFormats {
    /// Also tells whether the order of day and month rests on custom alone.
    pub fn of<'a>(cells: impl Iterator<Item = (Kind, &'a Cell)>, options: &Options) -> (Self, bool) {
        let (mut marks, mut clues) = (Vec::new(), Vec::new());
        for (kind, cell) in cells.filter(|(_, cell)| cell.origin == Origin::Typed && cell.text.len() < 100) {
            match kind {
                Kind::Amount => remember(&mut marks, number::decimal_mark_in(&cell.text, Unit::Euros)),
                Kind::Count(unit) => remember(&mut marks, number::decimal_mark_in(&cell.text, unit)),
                Kind::Day | Kind::Moment => remember(&mut clues, date::clue_in(&cell.text)),
                _ => {}
            }
        }
        let has = |clue| clues.contains(&clue);
        let order = match options.date_order {
            Some(order) => Order::Told(order),
            None if has(Clue::DayFirst) && has(Clue::MonthFirst) => Order::Mixed,
            None if has(Clue::DayFirst) => Order::Usual,
            None if has(Clue::MonthFirst) || has(Clue::TwelveHours) => Order::Doubtful,
            None => Order::Usual,
        };
        let is_assumed = order == Order::Usual && !has(Clue::DayFirst) && has(Clue::Either);
        let marks = match (options.decimal_mark, &marks[..]) {
            (Some(mark), _) => Marks::Told(mark),
            (None, [only]) => Marks::Shown(*only),
            (None, _) => Marks::Unknown,
        };
        (Self { marks, order }, is_assumed)
    }

    /// A default was not written by the program that wrote the file.
    pub fn told(options: &Options) -> Self {
        Self {
            marks: options.decimal_mark.map_or(Marks::Unknown, Marks::Told),
            order: options.date_order.map_or(Order::Usual, Order::Told),
        }
    }
}

fn remember<T: PartialEq>(seen: &mut Vec<T>, sight: Option<T>) {
    if let Some(sight) = sight.filter(|sight| !seen.contains(sight)) {
        seen.push(sight);
    }
}
