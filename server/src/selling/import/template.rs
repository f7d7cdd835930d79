//! A file to fill in.

use std::sync::Arc;

use axum::extract::State;
use chrono::Days;
use rust_xlsxwriter::{Format, Workbook, XlsxError};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::fields::{FIELDS, Field, Kind};
use crate::accounts::SellerStaff;
use crate::accounts::duty::EditLots;
use crate::platform::error::Error;
use crate::platform::http::{Culture, CultureQuery, Download, Query};
use crate::platform::language::Language;
use crate::platform::spreadsheet::{self, Cell, XLSX};
use crate::selling::Selling;

/// A field, then what two lots have in it, in French and in English. `DAY` is a month from now.
#[rustfmt::skip]
const EXAMPLES: [(&str, [&str; 2], [&str; 2]); 16] = [
    ("reference", ["EXEMPLE-1", "EXEMPLE-2"], ["EXAMPLE-1", "EXAMPLE-2"]),
    ("name", ["Fourgon tôlé (exemple fictif)", "Chaises d’école (exemple fictif)"], ["Panel van (fictional example)", "School chairs (fictional example)"]),
    ("categoryId", ["Véhicules utilitaires", "Mobilier"], ["Vans", "Furniture"]),
    ("startPrice", ["1250,50", "40"], ["1250.50", "40"]),
    ("endDate", ["DAY 18:00", "DAY 18:30"], ["DAY 18:00", "DAY 18:30"]),
    ("description", ["Ligne à remplacer par un de vos lots.", ""], ["Replace this row with one of your lots.", ""]),
    ("bidStep", ["50", ""], ["50", ""]),
    ("reservePrice", ["2000", ""], ["2000", ""]),
    ("professionalsOnly", ["oui", "non"], ["yes", "no"]),
    ("city", ["Orléans", "Rennes"], ["Orléans", "Rennes"]),
    ("postalCode", ["45000", "35000"], ["45000", "35000"]),
    ("brand", ["Citroën", ""], ["Citroën", ""]),
    ("firstRegistration", ["22/10/2013", ""], ["2013-10-22", ""]),
    ("mileage", ["123456", ""], ["123456", ""]),
    ("energy", ["Gazole", ""], ["Diesel", ""]),
    ("keyPoints", ["Première main | Révisé", ""], ["One owner | Serviced", ""]),
];
/// For other systems' exports, and for programs.
const LEFT_OUT: [&str; 4] = ["startTime", "endTime", "inseeCode", "supervisor.picturePath"];

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum TemplateFormat {
    Csv,
    Xlsx,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct TemplateQuery {
    /// CSV by default.
    #[param(inline)]
    format: Option<TemplateFormat>,
}

/// A file with the columns and two fictional lots: in French, or in English for any other culture.
#[utoipa::path(get, path = "/api/seller/imports/template", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(CultureQuery, TemplateQuery), responses((status = OK, content((String = "text/csv"),
        (Vec<u8> = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")))))]
pub async fn import_template(
    State(selling): State<Arc<Selling>>,
    _: SellerStaff<EditLots>,
    Culture(language): Culture,
    Query(TemplateQuery { format }): Query<TemplateQuery>,
) -> Result<Download, Error> {
    let is_french = language == Language::Fr;
    let day = selling.clock.now().to_utc() + Days::new(30);
    let day = day.format(if is_french { "%d/%m/%Y" } else { "%Y-%m-%d" }).to_string();
    let fields = || FIELDS.iter().filter(|field| !LEFT_OUT.contains(&field.name()));
    let example = |name: &str, lot: usize| {
        let (_, french, english) = EXAMPLES.iter().find(|example| example.0 == name)?;
        Some(if is_french { french } else { english }[lot].replace("DAY", &day))
    };
    let name = if is_french { "modele-lots" } else { "lots-template" };
    if let Some(TemplateFormat::Xlsx) = format {
        let columns =
            fields().map(|field| (field, [0, 1].map(|lot| example(field.name(), lot).unwrap_or_default())));
        let content = workbook(columns, language).map_err(Error::internal)?.into();
        return Ok(Download { name: format!("{name}.xlsx"), media_type: XLSX, content });
    }
    let header = fields().map(|field| Cell::from(field.label(language))).collect();
    let lots = (0..2).map(|lot| fields().map(|field| Cell::from(example(field.name(), lot))).collect());
    spreadsheet::download(
        &format!("{name}.csv"),
        selling.settings.time_zone,
        std::iter::once(header).chain(lots),
    )
}

fn workbook<'a>(
    columns: impl Iterator<Item = (&'a Field, [String; 2])>,
    language: Language,
) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("Lots")?.set_freeze_panes(1, 0)?;
    for (column, (field, examples)) in (0..).zip(columns) {
        // In a column of text, a spreadsheet keeps the zeros of a reference and makes no date of a model's name.
        if matches!(
            field.kind,
            Kind::Line | Kind::Reference | Kind::PlaceCode | Kind::Department | Kind::Ladder
        ) {
            sheet.set_column_format(column, &Format::new().set_num_format("@"))?;
        }
        sheet.write_with_format(0, column, field.label(language), &Format::new().set_bold())?;
        for (row, example) in (1..).zip(examples) {
            match example.replace(',', ".").parse::<f64>() {
                Ok(number) if matches!(field.kind, Kind::Amount | Kind::Count(_)) => {
                    sheet.write(row, column, number)?
                }
                _ => sheet.write(row, column, example)?,
            };
        }
    }
    sheet.autofit();
    workbook.save_to_buffer()
}
