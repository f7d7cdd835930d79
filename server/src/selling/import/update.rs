//! An import that updates: a row changes the lot that has its reference, in the cells that differ from that lot.
//!
//! A cell that says what an export would write is no change, however the lot came by that value. So an export imports
//! back as it is, even once a spreadsheet has dropped the seconds of its dates.

use std::collections::HashMap;

use chrono_tz::Tz;
use encan_rules::ProductId;
use encan_rules::wire::Date;
use encan_sheets::{Cell, Row};
use encan_store::ROWS_PER_STATEMENT;
use serde::Deserialize;
use serde_json::{Value, json};
use strum::VariantArray;

use super::cells::{self, InferredFormats, category, key};
use super::columns::Source;
use super::duplicates::InUse;
use super::fields::{Kind, Target};
use super::problem::{Findings, NoticeCode, Problem, ProblemCode};
use super::row::CellReader;
use super::{DateOrder, DecimalMark, Options, Reading, export};
use crate::accounts::sellers::SellerId;
use crate::platform::error::Error;
use crate::platform::language::Language;
use crate::selling::batch::{Batches, Chosen, Forecast, Order, preview_token};
use crate::selling::edit::Patch;
use crate::selling::lot_values::LotValues;

/// In a cell, these remove the lot's value.
const REMOVAL_MARKS: [&str; 2] = ["(vide)", "(empty)"];
const PLACE: [&str; 3] = ["city", "postalCode", "department"];

/// The rows that stand for a lot, and how to read them.
pub struct Comparison {
    pub rows: Vec<(Row, ProductId)>,
    pub sources: Vec<Source>,
    pub file_habits: InferredFormats,
    pub default_habits: InferredFormats,
}

/// Takes out of `rows` all but those that are to make a lot. `missing` are the fields that the file lacks for that.
pub fn take_known(
    rows: &mut Vec<Row>,
    header: &Row,
    reader: &CellReader<'_>,
    (in_use, missing): (&InUse, &[&str]),
    findings: &mut Findings,
) -> Vec<(Row, ProductId)> {
    let id_column = header
        .cells
        .iter()
        .find(|(_, cell)| key(&cell.text) == key(export::ID_HEADER))
        .map(|(index, _)| *index);
    let (mut known, mut first_rows) = (Vec::new(), HashMap::new());
    for row in std::mem::take(rows) {
        let id = id_column.and_then(|index| row.cell(index)?.text.parse().ok()).map(ProductId);
        let reference =
            reader.source("reference").map_or(Ok(Value::Null), |source| reader.value(source, &row));
        let lot = reference.and_then(|reference| {
            match reference.as_str().map(|reference| in_use.references.get(reference)) {
                Some(Some(lots)) => Ok(id.filter(|id| lots.contains(id)).or(lots.last().copied())),
                Some(None) if missing.is_empty() => Ok(None),
                Some(None) => Err(ProblemCode::UnknownReference.because(format!(
                    "no lot has this reference, and a new one would need: {}",
                    missing.join(", ")
                ))),
                None => (id.filter(|id| in_use.without_reference.contains(id)).map(Some)).ok_or_else(|| {
                    ProblemCode::MissingValue.because("a row needs its reference to update a lot")
                }),
            }
        });
        let problem = match lot.map(|lot| lot.map(|lot| (lot, *first_rows.entry(lot).or_insert(row.number))))
        {
            Ok(None) => {
                rows.push(row);
                continue;
            }
            Ok(Some((lot, first))) if first == row.number => {
                known.push((row, lot));
                continue;
            }
            Ok(Some((_, first))) => {
                ProblemCode::DuplicateReference.because(format!("row {first} stands for this lot too"))
            }
            Err(problem) => problem,
        };
        findings.refuse(reader.locate(problem, "reference", &row).in_row(row.number));
    }
    known
}

impl Reading {
    /// For an update, works out what the rows would change in their lots. It writes nothing.
    pub async fn compare(&mut self, batches: &Batches, seller: SellerId, zone: Tz) -> Result<(), Error> {
        let Some(Comparison { rows, sources, file_habits, default_habits }) = self.comparison.take() else {
            return Ok(());
        };
        let reader = CellReader { sources: &sources, file_habits, default_habits, zone };
        let (mut decider, mut forecast) =
            (batches.decider(&Order::Update, Some(seller), None).await?, Forecast::default());
        for some in rows.chunks(ROWS_PER_STATEMENT) {
            let cases = batches.cases(&some.iter().map(|(_, product)| *product).collect::<Vec<_>>()).await?;
            for (row, product) in some {
                let Some(case) = cases.iter().find(|case| case.lot.product == *product) else { continue };
                match patch_of(row, &case.values(), &reader, &mut self.findings) {
                    Ok(patch) => {
                        let patch = Some(patch).filter(|patch| !patch.0.is_empty());
                        let chosen = Chosen { patch, ..Chosen::new(*product, Some(case.lot.revision)) };
                        let changes = forecast.add(&mut decider, &chosen, Some(case), Some(row.number));
                        self.changed.extend(changes.then_some(chosen));
                    }
                    Err(problems) => problems.into_iter().for_each(|problem| self.findings.refuse(problem)),
                }
            }
        }
        self.findings.errors.sort_by_key(|problem| problem.row);
        self.forecast = Some(Forecast { preview_token: preview_token(&self.changed), ..forecast });
        Ok(())
    }
}

/// Whether the cell says what the lot has.
fn is_same(source: &Source, cell: &Cell, row: &Row, lot: &LotValues, reader: &CellReader<'_>) -> bool {
    let (kind, path) = (source.target.kind(), source.target.value_path());
    let exported = |language| Cell::typed(&export::cell(&source.target, lot, language).show(reader.zone));
    let in_french = exported(Language::Fr);
    let is_worded = matches!(kind, Kind::Category | Kind::Goods);
    // A time in a column of its own may still change a date.
    let has_time = kind == Kind::Moment && reader.source(&path.replace("Date", "Time")).is_some();
    if (in_french.text == cell.text && !has_time)
        || (is_worded && Language::VARIANTS.iter().any(|language| exported(*language).text == cell.text))
    {
        return true;
    }
    let Ok(value) = reader.value(source, row) else { return false };
    if let (Kind::Moment, Ok(Date(sent)), Ok(Date(own))) =
        (kind, Date::deserialize(&value), Date::deserialize(lot.get(&path)))
    {
        return [1000, 60_000].iter().any(|unit| sent.0 == own.0 - own.0.rem_euclid(*unit));
    }
    let options = Options {
        decimal_mark: Some(DecimalMark::Comma),
        date_order: Some(DateOrder::Dmy),
        ..Options::default()
    };
    cells::read(kind, &in_french, None, InferredFormats::told(&options), reader.zone)
        .is_ok_and(|own| own == value)
}

fn patch_of(
    row: &Row,
    lot: &LotValues,
    reader: &CellReader<'_>,
    findings: &mut Findings,
) -> Result<Patch, Vec<Problem>> {
    let (mut named, mut removed, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    for source in reader.sources.iter().filter(|source| source.target.path() != "reference") {
        let Some((_, header)) = &source.column else { continue };
        let has_value = || !export::cell(&source.target, lot, Language::Fr).show(reader.zone).is_empty();
        match (source.own_cell(row), &source.target) {
            (None, _)
                if has_value()
                    && source.target.kind() != Kind::Ladder
                    && source.target.path() != "bidStep" =>
            {
                findings.note(NoticeCode::EmptyCellKept, Some(row.number), header);
            }
            (None, _) => {}
            (Some(cell), target) if REMOVAL_MARKS.contains(&cell.text.to_lowercase().as_str()) => {
                match target {
                    Target::Field(field) if field.is_required() || field.path == "startDate" => {
                        problems.push(reader.locate(
                            ProblemCode::MissingValue.because("a value is required"),
                            field.path,
                            row,
                        ));
                    }
                    _ => removed.push(target),
                }
            }
            (Some(cell), _) if is_same(source, cell, row, lot, reader) => {}
            // Exports write 0 for no reserve.
            (Some(cell), target)
                if target.path() == "reservePrice"
                    && reader.value(source, row).is_ok_and(|value| value.is_null()) =>
            {
                removed.extend(cell.text.contains('0').then_some(target));
            }
            (Some(_), _) => named.push(Source { default: None, ..source.clone() }),
        }
    }
    let (mut body, more) = reader.fields(&named, row, findings);
    problems.extend(more);
    if !problems.is_empty() {
        return Err(problems);
    }
    complete(&mut body, lot);
    removed.into_iter().for_each(|target| remove(&mut body, target));
    Ok(Patch(body.as_object().cloned().unwrap_or_default()))
}

/// Adds what the changed cells need of the lot to be understood.
fn complete(body: &mut Value, lot: &LotValues) {
    if PLACE.iter().any(|field| body.get(field).is_some()) && body.get("city").is_none() {
        body["city"] = lot.get("city").clone();
    }
    if body.get("categoryId").is_some() || body.get("kind").is_some() {
        let mut clues =
            json!({ "attributes": { "mileage": lot.get("attributes.mileage") }, "kind": body["kind"] });
        clues["attributes"]
            .as_object_mut()
            .into_iter()
            .for_each(|facts| facts.retain(|_, fact| !fact.is_null()));
        for field in ["categoryId", "name", "brand", "model"] {
            clues[field] = body.get(field).unwrap_or(lot.get(field)).clone();
        }
        category::settle(&mut clues);
        (body["categoryId"], body["kind"]) = (clues["categoryId"].clone(), clues["kind"].clone());
    }
    // A file has only the words of a defect, so one whose words are the same keeps its photo.
    let own = lot.get("vehicleDetails.defects").as_array().into_iter().flatten();
    for defect in
        body.pointer_mut("/vehicleDetails/defects").and_then(Value::as_array_mut).into_iter().flatten()
    {
        if let Some(same) = own.clone().find(|own| own["description"] == defect["description"]) {
            defect.clone_from(same);
        }
    }
}

fn remove(body: &mut Value, target: &Target) {
    let nothing = match target.kind() {
        Kind::Line | Kind::Reference | Kind::Paragraphs | Kind::PlaceCode | Kind::Goods => json!(""),
        Kind::List | Kind::Papers | Kind::Defects | Kind::Documents => json!([]),
        Kind::Flag => json!(false),
        _ => Value::Null,
    };
    match (target, target.path().split_once('.')) {
        (Target::Detail(label), _) => {
            let mut details = body["details"].as_array().cloned().unwrap_or_default();
            details.push(json!({ "libelle": label, "value": null }));
            body["details"] = details.into();
        }
        (_, Some((group, name))) => body[group][name] = nothing,
        (_, None) => body[target.path()] = nothing,
    }
}
