//! Reads a whole file, and writes nothing.

use std::collections::{HashMap, HashSet};

use bytes::Bytes;
use encan_rules::Timestamp;
use encan_sheets::{File, MAX_FILE_BYTES, Row};
use serde_json::Value;

use super::cells::InferredFormats;
use super::columns::{Column, Layout};
use super::duplicates::{ImportKeys, InUse};
use super::header;
use super::options::Options;
use super::problem::{Findings, NoticeCode, Problem, ProblemCode};
use super::row::{CellReader, RowReader};
use super::update::{self, Comparison};
use crate::catalogue::categories::CategoryId;
use crate::catalogue::geography::{self, Placed};
use crate::platform::brand::Universes;
use crate::platform::error::Error;
use crate::platform::http::JsonBody;
use crate::platform::settings::SaleSettings;
use crate::selling::batch::{Chosen, Forecast};
use crate::selling::lot_form::{LotForm, check_universe};

/// A long default is repeated in every lot.
const MAX_LOTS_BYTES: usize = 3 * MAX_FILE_BYTES;
const SHOWN_LINES: usize = 8;
const SHOWN_LINE_CHARS: usize = 300;
const PLACEHOLDER_MILEAGES: [u32; 2] = [999_999, 9_999_999];

pub struct ReadLot {
    pub row: u32,
    /// One line of JSON.
    pub body: Bytes,
    /// For a row without a reference, unless duplicates are wanted.
    pub import_key: Option<String>,
    /// Whether one of the seller's lots has its reference, or its key.
    pub exists: bool,
}

#[derive(Default)]
pub struct Reading {
    /// Of a text file, with its first lines as they were decoded.
    pub encoding: Option<&'static str>,
    pub text: Option<String>,
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    pub header_row: Option<u32>,
    pub columns: Vec<Column>,
    pub missing_fields: Vec<&'static str>,
    pub row_count: usize,
    /// Of the rows that are good.
    pub lots: Vec<ReadLot>,
    pub findings: Findings,
    /// For an update: the rows that stand for a lot, until `compare` has turned them into the two fields below.
    pub(super) comparison: Option<Comparison>,
    pub forecast: Option<Forecast>,
    pub changed: Vec<Chosen>,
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
        let file = File::open(content, options.encoding).map_err(Problem::from);
        if let Ok(File::Text(text)) = &file {
            let start =
                |line: &str| line.chars().filter(|c| *c != '\0').take(SHOWN_LINE_CHARS).collect::<String>();
            let lines: Vec<_> = text.content.lines().take(SHOWN_LINES).map(start).collect();
            (reading.encoding, reading.text) = (Some(text.encoding.name()), Some(lines.join("\n")));
        }
        let mut table = match file
            .and_then(|file| header::find(file, options, &mut reading.sheets, &mut reading.findings))
        {
            Ok(table) => table,
            Err(problem) => {
                reading.findings.refuse(problem);
                return reading;
            }
        };
        let Layout { columns, sources, missing, missing_for_new_lots } =
            Layout::of(&table, options, &mut reading.findings);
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
        let cells = CellReader { sources: &sources, file_habits, default_habits, zone: settings.time_zone };
        let reader = RowReader { cells, publish, settings, now };
        let narrowest = table.rows.iter().filter_map(|row| row.width).min();
        let mut rows = std::mem::take(&mut table.rows);
        rows.retain(|row| {
            reading
                .check_width(row, &table.header, narrowest)
                .map_err(|problem| reading.findings.refuse(problem))
                .is_ok()
        });
        let known = options.update.then(|| {
            update::take_known(
                &mut rows,
                &table.header,
                &reader.cells,
                (in_use, &missing_for_new_lots),
                &mut reading.findings,
            )
        });
        reading.read_rows(&rows, &reader, in_use, (!options.allow_duplicates).then(ImportKeys::default));
        reading.findings.errors.sort_by_key(|problem| problem.row);
        reading.comparison = known.map(|rows| Comparison { rows, sources, file_habits, default_habits });
        reading
    }

    pub fn refused(problem: Problem) -> Self {
        let mut reading = Self::default();
        reading.findings.refuse(problem);
        reading
    }

    /// Refuses the file by its first new lot in a universe that is off.
    pub fn check_universes(&self, open: Universes) -> Result<(), Error> {
        #[derive(serde::Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Filed {
            category_id: CategoryId,
        }
        self.lots.iter().filter(|lot| !(lot.exists || open.equipment && open.real_estate)).try_for_each(
            |lot| {
                check_universe(JsonBody(lot.body.clone()).read::<Filed>()?.category_id, open).map_err(
                    |cause| {
                        Error::invalid("file", format_args!("nothing was imported. Row {}: {cause}", lot.row))
                    },
                )
            },
        )
    }

    pub fn existing_count(&self) -> usize {
        self.lots.iter().filter(|lot| lot.exists).count()
    }

    fn read_rows(
        &mut self,
        rows: &[Row],
        reader: &RowReader<'_>,
        in_use: &InUse,
        mut keys: Option<ImportKeys>,
    ) {
        let (mut first_rows, mut told, mut bytes) = (HashMap::new(), HashSet::new(), 0);
        for row in rows {
            let (body, mut problems) = reader.body(row, &mut self.findings);
            let is_readable = problems.is_empty();
            let reference = body["reference"].as_str();
            if let Some(reference) = reference {
                let first = *first_rows.entry(reference.to_owned()).or_insert(row.number);
                if first != row.number {
                    let problem = ProblemCode::DuplicateReference
                        .because(format!("row {first} has this reference too"));
                    problems.push(reader.cells.locate(problem, "reference", row).in_row(row.number));
                }
            }
            let json = Bytes::from(body.to_string());
            bytes += json.len();
            if bytes > MAX_LOTS_BYTES {
                return self.findings.refuse(encan_sheets::too_much().into());
            }
            let import_key = (keys.as_mut().filter(|_| is_readable && reference.is_none()))
                .and_then(|keys| Some(keys.next_for(&LotForm::describe(&JsonBody(json.clone())).ok()?)));
            let is_duplicate = import_key.as_ref().is_some_and(|key| in_use.import_keys.contains(key));
            let exists =
                is_duplicate || reference.is_some_and(|reference| in_use.references.contains_key(reference));
            match is_readable.then(|| reader.judge(&json, row)) {
                Some(Ok(form)) if !exists => self.remark_on(&form, &body, row.number, in_use),
                // A seller may keep adding to one file, whose first sales have ended since.
                Some(Err(problem)) if exists && problem.code == ProblemCode::EndInPast => {}
                Some(Err(problem)) => problems.push(problem),
                _ => {}
            }
            if problems.is_empty() {
                if is_duplicate {
                    self.findings.note(NoticeCode::Duplicate, Some(row.number), "");
                }
                self.lots.push(ReadLot { row: row.number, body: json, import_key, exists });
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

    fn remark_on(&mut self, form: &LotForm, body: &Value, row: u32, in_use: &InUse) {
        let (lot, row) = (&form.description, Some(row));
        if lot.reference.is_none() && in_use.names.contains(&lot.name) {
            self.findings.note(NoticeCode::PossibleDuplicate, row, &lot.name);
        }
        let (postcode, department) = (body["postalCode"].as_str(), body["department"].as_str());
        if let Some(written) =
            lot.city.as_deref().or(postcode).filter(|_| lot.particulars.insee_code.is_none())
        {
            let town = lot.city.as_deref().unwrap_or_default();
            let code = match geography::place(town, postcode, department.and_then(geography::department)) {
                Placed::Ambiguous => NoticeCode::AmbiguousTown,
                _ => NoticeCode::UnknownTown,
            };
            self.findings.note(code, row, written);
        }
        if let Some(mileage) =
            lot.particulars.attributes.mileage.filter(|km| PLACEHOLDER_MILEAGES.contains(km))
        {
            self.findings.note(NoticeCode::PlaceholderMileage, row, &mileage.to_string());
        }
    }
}
