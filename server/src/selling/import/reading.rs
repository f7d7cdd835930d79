//! Reads a whole file, and writes nothing.

use std::collections::{HashMap, HashSet};

use bytes::Bytes;
use encan_rules::Timestamp;
use encan_sheets::{MAX_FILE_BYTES, Row};

use super::cells::InferredFormats;
use super::columns::{Column, Layout};
use super::header::{self, Table};
use super::options::Options;
use super::problem::{Findings, NoticeCode, Problem, ProblemCode};
use super::row::RowReader;
use crate::platform::settings::SaleSettings;
use crate::selling::lot_form::LotForm;

/// A long default is repeated in every lot.
const MAX_LOTS_BYTES: usize = 3 * MAX_FILE_BYTES;
const PLACEHOLDER_MILEAGES: [u32; 2] = [999_999, 9_999_999];

pub struct ReadLot {
    pub row: u32,
    /// One line of JSON.
    pub body: Bytes,
    /// Whether one of the seller's lots has its reference.
    pub exists: bool,
}

/// What a seller's lots are known by.
#[derive(Default)]
pub struct InUse {
    pub references: HashSet<String>,
    pub names: HashSet<String>,
}

#[derive(Default)]
pub struct Reading {
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    pub header_row: Option<u32>,
    pub columns: Vec<Column>,
    pub missing_fields: Vec<&'static str>,
    pub row_count: usize,
    /// Of the rows that are good.
    pub lots: Vec<ReadLot>,
    pub findings: Findings,
}

impl Reading {
    /// It takes seconds on a large file.
    pub fn of(
        content: &[u8],
        options: &Options,
        in_use: &InUse,
        settings: &SaleSettings,
        now: Timestamp,
    ) -> Self {
        let mut reading = Self::default();
        let table = match header::find(content, options, &mut reading.sheets, &mut reading.findings) {
            Ok(table) => table,
            Err(problem) => {
                reading.findings.refuse(problem);
                return reading;
            }
        };
        let Layout { columns, sources, missing } = Layout::of(&table, options, &mut reading.findings);
        (reading.columns, reading.missing_fields) = (columns, missing);
        (reading.sheet, reading.header_row) = (table.sheet.clone(), Some(table.header.number));
        reading.row_count = table.rows.len();
        if reading.findings.error_count > 0 {
            return reading;
        }

        let fed = sources.iter().filter_map(|source| Some((source.target.kind(), source.column.as_ref()?.0)));
        let cells = fed.flat_map(|(kind, index)| {
            table.rows.iter().filter_map(move |row| Some((kind, row.cell(index)?)))
        });
        let (file_habits, is_order_assumed) = InferredFormats::of(cells, options);
        if is_order_assumed {
            reading.findings.note(NoticeCode::DayFirstAssumed, Some(table.header.number), "");
        }
        let (default_habits, publish) = (InferredFormats::told(options), options.publish);
        let reader = RowReader { sources: &sources, file_habits, default_habits, publish, settings, now };
        reading.read_rows(&table, &reader, in_use);
        reading
    }

    pub fn refused(problem: Problem) -> Self {
        let mut reading = Self::default();
        reading.findings.refuse(problem);
        reading
    }

    pub fn existing_count(&self) -> usize {
        self.lots.iter().filter(|lot| lot.exists).count()
    }

    fn read_rows(&mut self, table: &Table, reader: &RowReader<'_>, in_use: &InUse) {
        let (mut first_rows, mut told, mut bytes) = (HashMap::new(), HashSet::new(), 0);
        let narrowest = table.rows.iter().filter_map(|row| row.width).min();
        for row in &table.rows {
            if let Err(problem) = self.check_width(row, &table.header, narrowest) {
                self.findings.refuse(problem);
                continue;
            }
            let (body, mut problems) = reader.body(row);
            let is_readable = problems.is_empty();
            let reference = body["reference"].as_str();
            if let Some(reference) = reference {
                let first = *first_rows.entry(reference.to_owned()).or_insert(row.number);
                if first != row.number {
                    let problem = ProblemCode::DuplicateReference
                        .because(format!("row {first} has this reference too"));
                    problems.push(reader.locate(problem, "reference", row).in_row(row.number));
                }
            }
            let exists = reference.is_some_and(|reference| in_use.references.contains(reference));
            let body = Bytes::from(body.to_string());
            bytes += body.len();
            if bytes > MAX_LOTS_BYTES {
                return self.findings.refuse(encan_sheets::too_much().into());
            }
            match is_readable.then(|| reader.judge(&body, row)) {
                Some(Ok(form)) if !exists => self.remark_on(&form, row.number, in_use),
                // A seller may keep adding to one file, whose first sales have ended since.
                Some(Err(problem)) if exists && problem.code == ProblemCode::EndInPast => {}
                Some(Err(problem)) => problems.push(problem),
                _ => {}
            }
            if problems.is_empty() {
                self.lots.push(ReadLot { row: row.number, body, exists });
            }
            for problem in problems {
                if problem.row.is_some() || told.insert(problem.to_string()) {
                    self.findings.refuse(problem);
                }
            }
        }
    }

    /// An unquoted separator pushes the cells after it into the wrong columns.
    fn check_width(&mut self, row: &Row, header: &Row, narrowest: Option<usize>) -> Result<(), Problem> {
        let Some((width, expected)) = row.width.zip(header.width) else { return Ok(()) };
        let overflows = row.cells.last().is_some_and(|(index, _)| *index >= expected);
        // Some programs end every row but the header with a separator.
        if overflows || (width > expected && Some(width) > narrowest) {
            let message = format!(
                "the row has {width} cells and the header {expected}; put quotation marks round a cell that \
                 holds the separator"
            );
            return Err(ProblemCode::ExtraCells.because(message).in_row(row.number));
        }
        if header.cells.last().is_some_and(|(index, _)| *index >= width) {
            self.findings.note(NoticeCode::ShortRow, Some(row.number), "");
        }
        Ok(())
    }

    fn remark_on(&mut self, form: &LotForm, row: u32, in_use: &InUse) {
        let (lot, row) = (&form.description, Some(row));
        if lot.reference.is_none() {
            self.findings.note(NoticeCode::NoReference, row, "");
            if in_use.names.contains(&lot.name) {
                self.findings.note(NoticeCode::PossibleDuplicate, row, &lot.name);
            }
        }
        if let Some(town) = lot.city.as_ref().filter(|_| lot.particulars.insee_code.is_none()) {
            self.findings.note(NoticeCode::UnknownTown, row, town);
        }
        if let Some(mileage) =
            lot.particulars.attributes.mileage.filter(|km| PLACEHOLDER_MILEAGES.contains(km))
        {
            self.findings.note(NoticeCode::PlaceholderMileage, row, &mileage.to_string());
        }
    }
}
