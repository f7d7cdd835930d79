//! The cell readers, as tables, and the whole reading under random damage.

use encan_rules::Timestamp;
use encan_sheets::Cell;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use serde_json::json;

use super::cells::{self, InferredFormats, category};
use super::duplicates::InUse;
use super::fields::{FIELDS, Target};
use super::{DateOrder, DecimalMark, Options, Reading};
use crate::platform::settings::{Settings, Sources};

/// The value of the first cell of a column, or the code of its error.
fn read(field: &str, column: &[&str], options: &Options) -> String {
    let kind = Target::named(field).unwrap().kind();
    let cells: Vec<_> = column.iter().map(|text| Cell::typed(text)).collect();
    let (formats, _) = InferredFormats::of(cells.iter().map(|cell| (kind, cell)), options);
    let value = cells::read(kind, &cells[0], None, formats, chrono_tz::Europe::Paris);
    value.unwrap_or_else(|problem| json!(problem.code)).to_string().replace('"', "")
}

#[track_caller]
fn check(field: &str, table: &[(&str, &[&str])]) {
    for (expected, texts) in table {
        for text in *texts {
            assert_eq!(read(field, &[text], &Options::default()), *expected, "{text}");
        }
    }
}

#[test]
fn amounts() {
    check(
        "startPrice",
        &[
            (
                "1250.5",
                &[
                    "1250.5",
                    "1 250,50 €",
                    "1\u{202f}250,50\u{a0}€",
                    "€1,250.50",
                    "1.250,50 EUR",
                    "1'250.50",
                    "1250,500",
                ],
            ),
            ("1250000", &["1,250,000", "1.250.000", "1 250 000 euros"]),
            ("ambiguous_number", &["1,250", "1.250", "1.000 €"]),
            (
                "not_a_number",
                &["100abc", "1e3", "12 34", "1,2,3", ",5", ".5 €", "5 %", "100 € HT", "10-20", "1€50", "5-"],
            ),
            ("out_of_range", &["-5", "(5)", "99999999999999999999"]),
            ("too_many_decimals", &["1250,505", "0,125"]),
            ("wrong_unit", &["$100", "100 CHF", "12 k€"]),
            ("cell_error", &["#REF!"]),
            ("null", &["-", "N/A"]),
        ],
    );
}

#[test]
fn mileages() {
    check(
        "mileage",
        &[
            ("111239", &["111 239 km", "111239KM", "１１１２３９", "111.239", "111,239 km", "111239.0"]),
            ("120000", &["120.000 km"]),
            ("ambiguous_number", &["120.000"]),
            ("wrong_unit", &["70 000 miles", "70000 mi", "1200 h"]),
            ("too_many_decimals", &["12,5"]),
        ],
    );
}

#[test]
fn moments() {
    check(
        "endDate",
        &[
            (
                "2027-10-26T16:00:00.000Z",
                &[
                    "26/10/2027 18h00",
                    "26/10/2027 à 18 H",
                    "26.10.2027 18:00:00",
                    "2027-10-26T18:00",
                    "2027-10-26T16:00:00.000Z",
                    "2027-10-26 18:00:00+02",
                    "2027/10/26 16:00 UTC",
                    "mardi 26 octobre 2027 18h",
                    "Oct 26th, 2027 6pm",
                    "10/26/2027 6:00 PM",
                    "26-OCT-2027 18:00",
                ],
            ),
            ("2027-01-04T17:00:00.000Z", &["04/01/2027 18:00", "4 janv. 2027 18h"]),
            ("2027-10-31T00:30:00.000Z", &["31/10/2027 02:30 +02:00"]),
            ("missing_time", &["26/10/2027", "2027-10-26"]),
            ("two_digit_year", &["26/10/27 18:00"]),
            ("skipped_time", &["28/03/2027 02:30"]),
            ("repeated_time", &["31/10/2027 02:30"]),
            ("ambiguous_date", &["04/01/2027 6:00 PM"]),
            (
                "not_a_date",
                &[
                    "31/02/2027 18:00",
                    "26/10/2027 25:00",
                    "46686.75",
                    "26/10/2027 18h-20h",
                    "26/10/2027 18:00 EST",
                    "4 jui 2027 18h",
                ],
            ),
        ],
    );
}

#[test]
fn other_cells_settle_a_doubt_or_raise_one() {
    let no_options = Options::default();
    let told = Options {
        decimal_mark: Some(DecimalMark::Point),
        date_order: Some(DateOrder::Mdy),
        ..Options::default()
    };
    for (field, column, options, expected) in [
        ("startPrice", &["1.250", "12,50"][..], &no_options, "1250"),
        ("startPrice", &["1,250", "12,50"], &no_options, "ambiguous_number"),
        ("startPrice", &["1.250", "12,50", "3.5"], &no_options, "ambiguous_number"),
        ("startPrice", &["1,250"], &told, "1250"),
        ("startPrice", &["1.250"], &told, "1.25"),
        ("mileage", &["120.000", "111.239"], &no_options, "120000"),
        ("firstRegistration", &["04/01/2020", "10/26/2020"], &no_options, "ambiguous_date"),
        ("firstRegistration", &["10/26/2020", "26/10/2020"], &no_options, "ambiguous_date"),
        ("firstRegistration", &["04/01/2020"], &told, "2020-04-01"),
        ("firstRegistration", &["04/01/20"], &told, "two_digit_year"),
        ("endDate", &["04/01/27 18:00"], &told, "2027-04-01T16:00:00.000Z"),
    ] {
        assert_eq!(read(field, column, options), expected, "{column:?}");
    }
}

#[test]
fn words_and_codes() {
    check(
        "energy",
        &[("diesel", &["GO", "Gasoil", "GNR"]), ("hybrid", &["Eh"]), ("unknown_choice", &["charbon", "?"])],
    );
    check(
        "isPrivate",
        &[("true", &["VRAI", "True", "Oui", "1"]), ("false", &["FAUX", "no"]), ("unknown_choice", &["2"])],
    );
    check("vatRegime", &[("none", &["aucune"]), ("margin", &["Sur marge", "TVA sur la marge"])]);
    check("awardMode", &[("seller", &["Sur décision du vendeur"])]);
    check("postalCode", &[("01000", &["1000", "'01000", "=\"01000\"", "01 000"])]);
    check(
        "reference",
        &[("garbled_text", &["1,23457E+11", "RÃ©f", "OrlŽans"]), ("Réf 1", &["Re\u{301}f\u{a0}1"])],
    );
    check("requiredDocuments", &[("[1,2]", &["Carte d’identité, KBIS", "1|2"])]);
    check("bidSteps", &[("[{from:0,step:50},{from:1000,step:100}]", &["0:50 | 1 000 € : 100 €"])]);
}

#[test]
fn a_town_halls_headers() {
    for (header, field) in [
        ("N° de parc", "reference"),
        ("Mise à prix (€ TTC)", "startPrice"),
        ("Date de fin de vente", "endDate"),
        ("Date de 1ère mise en circulation", "firstRegistration"),
    ] {
        assert_eq!(Target::named(header).map(|target| target.name()).as_deref(), Some(field), "{header}");
    }
    assert!(Target::named("Mise à prix HT").is_none());
}

#[test]
fn a_category_is_named_by_its_label_or_by_a_kind_of_goods() {
    for (expected, texts) in [
        (
            "187",
            "187|VU|VUL|CTTE|fourgonnettes|VEHICULES UTILITAIRES|Véhicule utilitaire|Vans|van|Camionnette|Fourgon",
        ),
        ("186", "Véhicule léger|Véhicule particulier|Voitures|VP"),
        ("186 two-wheeler", "2 roues|Deux-roues|Moto|MTT1"),
        ("186 estate-car", "Break|Kombi"),
        ("185", "Poids lourd|PL|truck|Lorry"),
        ("185 tipper", "Camions-bennes"),
        ("182", "TCP|Bus|Autobus"),
        ("101", "Agricole|TRA"),
        ("101 grounds-equipment", "Espaces verts"),
        ("101 tractor", "Tracteur|Tracteur agricole"),
        ("107", "Baumaschinen|BTP|Engin de chantier"),
        ("111", "Voirie"),
        ("81", "VASP"),
        ("81 trailer", "Remorque|SREM"),
        ("124", "Autre"),
        ("unknown_category", "7|Licornes|Benne"),
    ] {
        for text in texts.split('|') {
            let read = category::read(text).map(|category| {
                let mut body = json!({ "name": "Lot", "categoryId": category });
                category::settle(&mut body);
                format!("{} {}", body["categoryId"], body["kind"].as_str().unwrap_or_default())
            });
            let read = read.unwrap_or_else(|problem| json!(problem.code).as_str().unwrap().to_owned());
            assert_eq!(read.trim(), expected, "{text}");
        }
    }
}

#[test]
fn no_cell_panics() {
    let pieces = [
        "1",
        "12",
        "2027",
        "000",
        "99999999999",
        ",",
        ".",
        " ",
        "/",
        ":",
        "-",
        "+",
        "h",
        "pm",
        "T",
        "z",
        "€",
        "é",
        "’",
        "\u{301}",
        "mar",
        "|",
        "🚜",
        "\"",
    ];
    let mut random = StdRng::seed_from_u64(1);
    for _ in 0..2000 {
        let text: String =
            (0..random.random_range(1..12)).map(|_| *pieces.choose(&mut random).unwrap()).collect();
        for field in FIELDS {
            read(field.path, &[&text], &Options::default());
        }
    }
}

#[test]
fn no_damaged_file_panics() {
    let settings = Settings::load(Sources::default()).unwrap();
    let csv = "Réf;Nom;Catégorie;Prix;Fin;Km;Ville;Tél\r\nA;\"Clio; 5\";VP;1 250,50 €;26/10/2027 18h00;1 km;Nancy (54);\r\n";
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, csv.lines().map(|line| line.split(';'))).unwrap();
    let files = [csv.as_bytes().to_vec(), workbook.save_to_buffer().unwrap()];
    let mut random = StdRng::seed_from_u64(2);
    for round in 0..1500 {
        let mut file = files[usize::from(round % 10 == 0)].clone();
        for _ in 0..random.random_range(1..5) {
            let at = random.random_range(0..file.len());
            match random.random_range(0..3) {
                0 => file[at] = random.random(),
                1 => file.insert(at, *b"\";,\n\0".choose(&mut random).unwrap()),
                _ => _ = file.remove(at),
            }
        }
        let reading = Reading::of(
            &file,
            &Options::default(),
            &InUse::default(),
            &settings.sales,
            Timestamp(1_800_000_000_000),
        );
        assert!(reading.findings.error_count > 0 || reading.lots.len() == reading.row_count);
    }
}
