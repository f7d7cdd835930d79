//! Turns a row into the body that creates its lot, and has it judged as any other such body.

use bytes::Bytes;
use chrono_tz::Tz;
use encan_rules::{InvalidTerms, Timestamp};
use encan_sheets::{Cell, Row};
use serde_json::{Value, json};

use super::cells::{self, InferredFormats, category};
use super::columns::Source;
use super::fields::{Kind, Target};
use super::problem::{Findings, NoticeCode, Problem, ProblemCode};
use crate::catalogue::geography;
use crate::catalogue::goods::makes;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::JsonBody;
use crate::platform::language::Language;
use crate::platform::settings::SaleSettings;
use crate::selling::lot_form::LotForm;
use crate::selling::particulars_form::IN_ANOTHER_DEPARTMENT;

#[derive(Clone, Copy)]
pub struct CellReader<'a> {
    pub sources: &'a [Source],
    pub file_habits: InferredFormats,
    pub default_habits: InferredFormats,
    pub zone: Tz,
}

pub struct RowReader<'a> {
    pub cells: CellReader<'a>,
    pub publish: bool,
    pub settings: &'a SaleSettings,
    pub now: Timestamp,
}

impl Source {
    pub fn own_cell<'a>(&self, row: &'a Row) -> Option<&'a Cell> {
        row.cell(self.column.as_ref()?.0)
    }

    /// A default's problem has no row, so that it is told once.
    fn locate(&self, problem: Problem, row: &Row) -> Problem {
        let problem = problem.of_field(&self.target.name());
        let in_cell = |problem: Problem| match &self.column {
            Some((_, header)) => problem.in_row(row.number).in_column(header),
            None => problem.in_row(row.number),
        };
        let depends_on_row =
            matches!(problem.code, ProblemCode::EndBeforeStart | ProblemCode::ReserveUnderStart);
        match (self.own_cell(row), &self.default) {
            (Some(cell), _) => in_cell(problem).with_value(&cell.text),
            (None, Some(default)) if depends_on_row => in_cell(problem).with_value(&default.text),
            (None, Some(default)) => problem.with_value(&default.text),
            (None, None) => in_cell(problem),
        }
    }
}

impl CellReader<'_> {
    pub fn source(&self, path: &str) -> Option<&Source> {
        self.sources.iter().find(|source| source.target.path() == path)
    }

    pub fn locate(&self, problem: Problem, path: &str, row: &Row) -> Problem {
        match self.source(path) {
            Some(source) => source.locate(problem, row),
            None => problem.in_row(row.number).of_field(path),
        }
    }

    /// What could be read from these sources, and every cell that could not.
    pub fn fields<'s>(
        &self,
        sources: impl IntoIterator<Item = &'s Source>,
        row: &Row,
        findings: &mut Findings,
    ) -> (Value, Vec<Problem>) {
        let (mut body, mut details, mut problems) = (json!({}), Vec::new(), Vec::new());
        let mut odd_department = None;
        for source in sources {
            match (self.value(source, row), &source.target) {
                (Err(problem), Target::Field(field))
                    if field.is_descriptive()
                        && let Some(cell) =
                            source.own_cell(row).filter(|cell| is_other_wording(&problem, cell)) =>
                {
                    let value = cells::line(cell.as_shown());
                    findings.note(NoticeCode::KeptAsDetail, Some(row.number), &value);
                    details.push(json!({ "libelle": field.label(Language::Fr), "value": value }));
                    odd_department = odd_department.or((field.path == "department").then_some(value));
                }
                (Err(problem), _) => problems.push(source.locate(problem, row)),
                (Ok(Value::Null), Target::Field(field)) if field.is_required() => {
                    problems
                        .push(source.locate(ProblemCode::MissingValue.because("a value is required"), row));
                }
                (Ok(Value::Null), _) => {}
                (Ok(value), Target::Detail(label)) => {
                    details.push(json!({ "libelle": label, "value": value }))
                }
                (Ok(value), Target::Field(field)) => match field.path.split_once('.') {
                    Some((group, name)) => body[group][name] = value,
                    None => body[field.path] = value,
                },
            }
        }
        if !details.is_empty() {
            body["details"] = details.into();
        }
        // As part of the town's name, it keeps Bruges, in "Belgique", out of the Gironde.
        if let (Some(area), Some(town), None) =
            (odd_department, body["city"].as_str(), body.get("postalCode"))
        {
            body["city"] = format!("{town} ({area})").into();
        }
        (body, problems)
    }

    pub fn value(&self, source: &Source, row: &Row) -> Result<Value, Problem> {
        let kind = source.target.kind();
        let time = (kind == Kind::Moment)
            .then(|| self.source(&source.target.path().replace("Date", "Time")))
            .flatten()
            .and_then(|time| time.own_cell(row).or(time.default.as_ref()));
        let read = |cell: Option<&Cell>, formats| match cell {
            Some(cell) => cells::read(kind, cell, time.map(|time| &*time.text), formats, self.zone),
            None => Ok(Value::Null),
        };
        match read(source.own_cell(row), self.file_habits)? {
            Value::Null => read(source.default.as_ref(), self.default_habits),
            // Exports write 0 for no reserve.
            zero if zero == 0 && source.target.path() == "reservePrice" => Ok(Value::Null),
            value => Ok(value),
        }
    }
}

impl RowReader<'_> {
    /// What could be read, and every cell that could not.
    pub fn body(&self, row: &Row, findings: &mut Findings) -> (Value, Vec<Problem>) {
        let (mut body, mut problems) = self.cells.fields(self.cells.sources, row, findings);
        if body.get("supervisor").is_some_and(|supervisor| supervisor.get("name").is_none()) {
            let problem = ProblemCode::MissingValue.because("a contact's phone or e-mail needs a name");
            problems.push(self.cells.locate(problem, "supervisor.name", row));
        }
        if self.publish {
            body["publish"] = true.into();
        }
        complete(&mut body);
        (body, problems)
    }

    pub fn judge(&self, body: &Bytes, row: &Row) -> Result<LotForm, Problem> {
        LotForm::read(&JsonBody(body.clone()), self.settings, self.now).map_err(|error| {
            let (path, text) = (error.field().unwrap_or_default(), error.to_string());
            let cause = text.strip_prefix(&format!("{path}: ")).unwrap_or(&text);
            // A place in JSON that the seller never saw would only mislead.
            let cause = cause.split(" at line ").next().unwrap_or(cause);
            self.cells.locate(code_of(&error, cause).because(cause), path, row)
        })
    }
}

/// Whether the cell is sound, and only says something that its field has no value for: "Hydrostatique", "inconnu".
fn is_other_wording(problem: &Problem, cell: &Cell) -> bool {
    match problem.code {
        ProblemCode::UnknownChoice => true,
        ProblemCode::NotANumber | ProblemCode::NotADate => !cell.text.contains(|c: char| c.is_ascii_digit()),
        _ => false,
    }
}

fn code_of(error: &Error, cause: &str) -> ProblemCode {
    let terms = [
        (InvalidTerms::EndInPast, ProblemCode::EndInPast),
        (InvalidTerms::EndBeforeStart, ProblemCode::EndBeforeStart),
        (InvalidTerms::EndTooFar, ProblemCode::EndTooFar),
        (InvalidTerms::ReserveUnderOpening, ProblemCode::ReserveUnderStart),
        (InvalidTerms::SlidingWindow, ProblemCode::OutOfRange),
    ];
    match terms.iter().find(|(invalid, _)| invalid.to_string() == cause) {
        Some((_, code)) => *code,
        None if error.code == ErrorCode::InvalidAmount => ProblemCode::OutOfRange,
        None if cause == IN_ANOTHER_DEPARTMENT => ProblemCode::ConflictingPlace,
        None if cause.starts_with("has over") => ProblemCode::TooLong,
        None => ProblemCode::InvalidValue,
    }
}

/// Adds what follows from several cells together.
fn complete(body: &mut Value) {
    let category = category::settle(body);
    let name = body["name"].as_str().filter(|_| body.get("brand").is_none());
    if let Some(make) = name.zip(category).and_then(|(name, category)| makes::at_start_of(name, category)) {
        body["brand"] = make.into();
    }
    // So that the preview shows where the lot will be.
    let text = |name| body.get(name).and_then(Value::as_str);
    let department = text("department").and_then(geography::department);
    let commune = match text("inseeCode") {
        Some(code) => geography::commune(code),
        None => geography::place(text("city").unwrap_or_default(), text("postalCode"), department).commune(),
    };
    if let Some(commune) = commune {
        body["inseeCode"] = commune.code.into();
    }
}
