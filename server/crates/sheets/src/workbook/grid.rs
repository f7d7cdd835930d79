//! One sheet's cells, while its parts are put together.

use std::collections::BTreeMap;
use std::ops::Range;

use calamine::{Data, Dimensions, SheetVisible};

use super::cells;
use crate::{Budget, Cell, Row, Sheet, Unreadable, too_much};

const MAX_ROWS: usize = 200_000;

/// Rows and columns count from 0. A far-off cell costs no more than a near one.
pub struct Grid<'a> {
    rows: BTreeMap<u32, Vec<(usize, Cell)>>,
    budget: &'a mut Budget,
}

impl<'a> Grid<'a> {
    pub fn new(budget: &'a mut Budget) -> Self {
        Self { rows: BTreeMap::new(), budget }
    }

    pub fn of(values: &calamine::Range<Data>, budget: &'a mut Budget) -> Result<Self, Unreadable> {
        let (mut grid, (top, left)) = (Self::new(budget), values.start().unwrap_or_default());
        for (row, column, value) in values.used_cells() {
            grid.put(top + row as u32, left as usize + column, cells::of(value))?;
        }
        Ok(grid)
    }

    /// Keeps what the place already holds.
    pub fn put(&mut self, row: u32, column: usize, cell: Cell) -> Result<(), Unreadable> {
        if self.rows.len() > MAX_ROWS {
            return Err(too_much());
        }
        if !cell.text.is_empty() {
            self.budget.spend(column, &cell)?;
            let cells = self.rows.entry(row).or_default();
            if let Err(index) = cells.binary_search_by_key(&column, |(column, _)| *column) {
                cells.insert(index, (column, cell));
            }
        }
        Ok(())
    }

    fn cell(&mut self, row: u32, column: usize) -> Option<&mut Cell> {
        let cells = self.rows.get_mut(&row)?;
        let index = cells.binary_search_by_key(&column, |(column, _)| *column).ok()?;
        Some(&mut cells[index].1)
    }

    /// Does nothing where there is no cell.
    pub fn restyle(
        &mut self,
        row: u32,
        column: usize,
        style: impl FnOnce(&mut Cell),
    ) -> Result<(), Unreadable> {
        let Some(cell) = self.cell(row, column) else { return Ok(()) };
        style(cell);
        let added = cell.as_shown().len();
        self.budget.spend_text(added)
    }

    /// A cell merged over several rows shows its value in each, but holds it only in the first.
    pub fn fill_merged(&mut self, regions: &[Dimensions]) -> Result<(), Unreadable> {
        for region in regions.iter().filter(|region| region.end.0 > region.start.0) {
            let column = region.start.1 as usize;
            let Some(merged) = self.cell(region.start.0, column).cloned() else { continue };
            let under: Vec<_> =
                self.rows.range(region.start.0 + 1..=region.end.0).map(|(row, _)| *row).collect();
            under.into_iter().try_for_each(|row| self.put(row, column, merged.clone()))?;
        }
        Ok(())
    }

    pub fn into_sheet(mut self, listed: calamine::Sheet, hidden: &[Range<u32>]) -> Sheet {
        let mut hidden_rows = Vec::new();
        for span in hidden.iter().filter(|span| !span.is_empty()) {
            hidden_rows.extend(
                self.rows.extract_if(span.clone(), |_, _| true).map(|(row, _)| row.saturating_add(1)),
            );
        }
        let row = |(index, cells): (u32, _)| Row { number: index.saturating_add(1), width: None, cells };
        let (rows, is_hidden) =
            (self.rows.into_iter().map(row).collect(), listed.visible != SheetVisible::Visible);
        Sheet { name: Some(listed.name), is_hidden, rows, hidden_rows }
    }
}
