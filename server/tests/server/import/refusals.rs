//! What cannot be read for sure is refused, with its place and its cause.

use rust_xlsxwriter::Workbook;

use super::*;

async fn errors(seller: &User, query: &[(&str, &str)], file: impl AsRef<[u8]>) -> String {
    let seen = send(seller, "/preview", query, file).await.value();
    let show =
        |error: &Value| format!("{} {} {}", error["row"], error["column"], error["code"]).replace('"', "");
    seen["errors"].as_array().unwrap().iter().map(show).collect::<Vec<_>>().join(", ")
}

#[tokio::test]
async fn rows_and_columns() {
    let Market { seller, .. } = &Market::open().await;
    for (more_headers, rows, expected) in [
        (
            "",
            "A;;Licornes;x;END",
            "2 Nom missing_value, 2 Catégorie unknown_category, 2 Mise à prix not_a_number",
        ),
        ("", "A;\"Deux\nlignes\";92;4;END\n\nA;Table;92;4;END", "4 Référence duplicate_reference"),
        ("", "A;Table;92;0;END", "2 Mise à prix out_of_range"),
        ("", "A;Table;92;4;26/01/2020 18h", "2 Date de fin end_in_past"),
        ("", "A;Table;92;4;5;END", "2 null extra_cells"),
        ("", "A;\"Table;92;4;END\nB;Banc;92;4;END", "2 null broken_quotes"),
        (";Réserve", "A;Table;92;4;END;3", "2 Réserve reserve_under_start"),
        (";Code INSEE;Département", "A;Table;92;4;END;35238;Drôme", "2 Code INSEE conflicting_place"),
        (";TVA", "A;Table;92;4;END;réduite", "2 TVA unknown_choice"),
        (";Titre", "A;Table;92;4;END;Banc", "1 Titre several_columns"),
        (";Mileage (miles)", "A;Table;92;4;END;5", "1 Mileage (miles) wrong_unit"),
        (";Pièces", "A;Table;92;4;END;70000", "2 Pièces invalid_value"),
        (";Téléphone", "A;Table;92;4;END;0100000000", "2 null missing_value"),
    ] {
        let file = format!("{HEADER}{more_headers}\n{}", rows.replace("END", &end()));
        assert_eq!(errors(seller, &[], file).await, expected, "{rows}");
    }
    let bad_default = [("defaults", r#"{"mileage":"beaucoup"}"#)];
    assert_eq!(errors(seller, &bad_default, chairs(5)).await, "null null not_a_number");
}

#[tokio::test]
async fn whole_files() {
    let Market { seller, .. } = &Market::open().await;
    let bomb = zipped(&[("xl/workbook.xml", &" ".repeat(4 << 20))]);
    let repeated = ods(r#"<table:table-row table:number-rows-repeated="1000000">
        <table:table-cell office:value-type="float" office:value="1" table:number-columns-repeated="90"/></table:table-row>"#);
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Nom").unwrap().write(1_048_575, 16_383, "loin").unwrap();
    let sparse = workbook.save_to_buffer().unwrap();
    let files: [(&[u8], &str); 12] = [
        (b"", "empty_file"),
        (HEADER.as_bytes(), "empty_file"),
        (b"%PDF-1.7", "unsupported_format"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "unreadable_file"),
        (&zipped(&[("photo.jpg", "")]), "unsupported_format"),
        (b"<html><table>", "unsupported_format"),
        (b"N\0o\0m\0\n\0A\0", "unknown_encoding"),
        (&sparse[..sparse.len() / 2], "unreadable_file"),
        (&sparse, "too_large"),
        (&bomb, "too_large"),
        (&repeated, "too_large"),
        (&[&b"Nom\n"[..], &b"a\n".repeat(50_001)].concat(), "too_many_rows"),
    ];
    for (file, code) in files {
        assert_eq!(errors(seller, &[], file).await, format!("null null {code}"));
    }
}
