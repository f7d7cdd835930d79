//! Decides what feeds each field: a column, a default, or both.

use std::collections::BTreeSet;

use encan_sheets::Cell;
use serde::Serialize;
use utoipa::ToSchema;

use super::cells::key;
use super::export;
use super::fields::{FIELDS, Field, Kind, Target, Unit};
use super::header::Table;
use super::options::Options;
use super::problem::{Findings, NoticeCode, Problem, ProblemCode, shortened};

const SAMPLES: usize = 3;

#[derive(Serialize, ToSchema)]
#[schema(as = ImportColumn)]
pub struct Column {
    /// From 1. A mapping can name the column as `#3`.
    number: usize,
    /// That same `#3` if it has none.
    header: String,
    /// Its first few values.
    samples: Vec<String>,
    /// The fields that it feeds. With none, it is left out.
    fields: Vec<String>,
}

#[derive(Clone)]
pub struct Source {
    pub target: Target,
    /// Its index and its header.
    pub column: Option<(usize, String)>,
    pub default: Option<Cell>,
}

pub struct Layout {
    pub columns: Vec<Column>,
    pub sources: Vec<Source>,
    /// The required fields that nothing feeds.
    pub missing: Vec<&'static str>,
    pub missing_for_new_lots: Vec<&'static str>,
}

impl Layout {
    pub fn of(table: &Table, options: &Options, findings: &mut Findings) -> Self {
        let mut layout = Self {
            columns: columns(table),
            sources: Vec::new(),
            missing: Vec::new(),
            missing_for_new_lots: Vec::new(),
        };
        for (field, column) in &options.mapping {
            layout.map(field, column).unwrap_or_else(|problem| findings.refuse(problem.of_field(field)));
        }
        layout.recognise(table.header.number, findings);
        for (field, value) in options.defaults.iter().filter(|(_, value)| !value.trim().is_empty()) {
            layout.set(field, value).unwrap_or_else(|problem| findings.refuse(problem.of_field(field)));
        }
        layout.check(table.header.number, options.update, findings);
        layout
    }

    fn position(&self, target: &Target) -> Option<usize> {
        self.sources.iter().position(|source| source.target.name() == target.name())
    }

    fn feed(&mut self, target: Target, column: Option<usize>) {
        let column = column.map(|position| {
            let column = &mut self.columns[position];
            column.fields.push(target.name());
            (column.number - 1, column.header.clone())
        });
        self.sources.push(Source { target, column, default: None });
    }

    fn map(&mut self, field: &str, column: &str) -> Result<(), Problem> {
        let target = target(field)?;
        if self.position(&target).is_some() {
            return Err(ProblemCode::SeveralColumns.because("this field is mapped twice"));
        }
        let column = Some(column.trim()).filter(|column| !column.is_empty());
        let column = column.map(|name| self.column_named(name).map_err(|problem| problem.with_value(name)));
        self.feed(target, column.transpose()?);
        Ok(())
    }

    fn column_named(&self, name: &str) -> Result<usize, Problem> {
        let those = |fits: &dyn Fn(&Column) -> bool| {
            let positions = (0..self.columns.len()).filter(|position| fits(&self.columns[*position]));
            Some(positions.collect::<Vec<_>>()).filter(|positions| !positions.is_empty())
        };
        let found = those(&|column| name == format!("#{}", column.number))
            .or_else(|| those(&|column| column.header == name))
            .or_else(|| those(&|column| key(&column.header) == key(name)));
        match found.as_deref() {
            Some([only]) => Ok(*only),
            Some(_) => Err(ProblemCode::SeveralColumns
                .because("several columns have this header; name one by its number, as in #3")),
            None => {
                let headers: Vec<_> = self.columns.iter().map(|column| column.header.as_str()).collect();
                let message = format!("no column has this header; there are: {}", headers.join(", "));
                Err(ProblemCode::UnknownColumn.because(message))
            }
        }
    }

    /// Gives the columns that the mapping left alone to the fields that it left alone.
    fn recognise(&mut self, header_row: u32, findings: &mut Findings) {
        let mapped = self.sources.len();
        for position in 0..self.columns.len() {
            let column = &self.columns[position];
            let Some(target) = Target::named(&column.header).filter(|_| column.fields.is_empty()) else {
                continue;
            };
            match self.position(&target) {
                None => self.feed(target, Some(position)),
                Some(source) if source < mapped || column.samples.is_empty() => {}
                Some(source) => {
                    let rival = self.sources[source].column.as_ref().map_or("", |(_, header)| header);
                    let message =
                        format!("this and \"{rival}\" may both be {}; map it to one", target.name());
                    let problem = ProblemCode::SeveralColumns.because(message).with_value(rival);
                    findings.refuse(
                        problem.in_row(header_row).in_column(&column.header).of_field(&target.name()),
                    );
                }
            }
        }
    }

    fn set(&mut self, field: &str, value: &str) -> Result<(), Problem> {
        let target = target(field)?;
        let position = self.position(&target).unwrap_or_else(|| {
            self.feed(target, None);
            self.sources.len() - 1
        });
        match self.sources[position].default.replace(Cell::typed(value)) {
            Some(_) => Err(ProblemCode::InvalidValue.because("this field is given two defaults")),
            None => Ok(()),
        }
    }

    fn check(&mut self, header_row: u32, is_update: bool, findings: &mut Findings) {
        self.sources.retain(|source| source.column.is_some() || source.default.is_some());
        let is_fed = |path| self.sources.iter().any(|source| source.target.path() == path);
        let required = FIELDS.iter().filter(|field| field.is_required() && !is_fed(field.path));
        let mut missing: Vec<_> = required.map(Field::name).collect();
        missing.extend((is_fed("startTime") && !is_fed("startDate")).then_some("startDate"));
        // An update needs the others only for a row that makes a new lot.
        let has_reference =
            self.sources.iter().any(|source| source.target.path() == "reference" && source.column.is_some());
        let required_now =
            if is_update { Vec::from_iter((!has_reference).then_some("reference")) } else { missing.clone() };
        for field in &required_now {
            let message = format!("no column gives {field}; map one to it, or set a default");
            findings.refuse(ProblemCode::MissingColumn.because(message).in_row(header_row).of_field(field));
        }
        (self.missing, self.missing_for_new_lots) = (required_now, missing);
        for source in &self.sources {
            let (unit, header) = match (source.target.kind(), &source.column) {
                (Kind::Amount, Some((_, header))) => (Unit::Euros, header),
                (Kind::Count(unit), Some((_, header))) => (unit, header),
                _ => continue,
            };
            if let Err(problem) = unit.check(header) {
                let problem = problem.in_row(header_row).in_column(header).with_value(header);
                findings.refuse(problem.of_field(&source.target.name()));
            }
        }
        let is_ignored = |column: &&Column| {
            column.fields.is_empty() && !column.samples.is_empty() && !export::is_own_header(&column.header)
        };
        for column in self.columns.iter().filter(is_ignored) {
            findings.note(NoticeCode::IgnoredColumn, None, &column.header);
        }
    }
}

fn target(field: &str) -> Result<Target, Problem> {
    Target::named(field).ok_or_else(|| {
        let names: Vec<_> = FIELDS.iter().map(Field::name).collect();
        ProblemCode::UnknownField
            .because(format!("no such field; there are: {}, details.LABEL", names.join(", ")))
    })
}

fn columns(table: &Table) -> Vec<Column> {
    let rows = table.rows.iter().chain([&table.header]);
    let used: BTreeSet<_> = rows.flat_map(|row| row.cells.iter().map(|(index, _)| *index)).collect();
    let column = |index: usize| {
        let header = table.header.cell(index).map(|cell| shortened(&cell.text));
        let values = table.rows.iter().filter_map(|row| row.cell(index));
        Column {
            number: index + 1,
            header: header.unwrap_or_else(|| format!("#{}", index + 1)),
            samples: values.take(SAMPLES).map(|cell| shortened(&cell.text)).collect(),
            fields: Vec::new(),
        }
    };
    used.into_iter().map(column).collect()
}
