//! A file to fill in.

use std::sync::Arc;

use axum::extract::State;
use chrono::Days;

use super::fields::FIELDS;
use crate::accounts::SellerStaff;
use crate::platform::error::Error;
use crate::platform::http::{Culture, CultureQuery, Download};
use crate::platform::language::Language;
use crate::platform::spreadsheet::{self, Cell};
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

/// A CSV file with the columns and two fictional lots: in French, or in English for any other culture.
#[utoipa::path(get, path = "/api/seller/imports/template", tag = "selling", security(("bearer" = [])),
    params(CultureQuery), responses((status = OK, content_type = "text/csv", body = String)))]
pub async fn import_template(
    State(selling): State<Arc<Selling>>,
    _: SellerStaff,
    Culture(language): Culture,
) -> Result<Download, Error> {
    let is_french = language == Language::Fr;
    let day = selling.clock.now().to_utc() + Days::new(30);
    let day = day.format(if is_french { "%d/%m/%Y" } else { "%Y-%m-%d" }).to_string();
    let fields = || FIELDS.iter().filter(|field| !LEFT_OUT.contains(&field.name()));
    let example = |name: &str, lot: usize| {
        let (_, french, english) = EXAMPLES.iter().find(|example| example.0 == name)?;
        Some(if is_french { french } else { english }[lot].replace("DAY", &day))
    };
    let header = fields().map(|field| Cell::from(field.label(language))).collect();
    let lots = (0..2).map(|lot| fields().map(|field| Cell::from(example(field.name(), lot))).collect());
    let name = if is_french { "modele-lots.csv" } else { "lots-template.csv" };
    spreadsheet::download(name, selling.settings.time_zone, std::iter::once(header).chain(lots))
}
