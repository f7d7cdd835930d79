//! A workbook is read as its author sees it, in each format.
//!
//! `shown.fods` is the source of the three files: `soffice --convert-to xlsx shown.fods`, and the same for xls and ods.

use super::*;

#[tokio::test]
async fn cells_are_read_as_shown_and_hidden_rows_are_left_out() {
    let Market { seller, .. } = &Market::open().await;
    let files: [(&str, &[u8]); 3] = [
        ("xlsx", include_bytes!("shown.xlsx")),
        ("xls", include_bytes!("shown.xls")),
        ("ods", include_bytes!("shown.ods")),
    ];
    let defaults = json!({ "endDate": end() }).to_string();
    for (format, file) in files {
        let seen = send(seller, "/preview", &[("defaults", &defaults)], file).await.value();
        assert_has(&seen, json!({ "errors": [], "rowCount": 2, "hiddenRowCount": 2 }));
        let lots = column(&seen["lots"], "lot");
        assert_eq!(column(&lots, "reference"), json!(["00042", "VL-007"]), "{format}");
        assert_eq!(column(&lots, "startPrice"), json!([864.19, 1500]), "{format}");
        assert_eq!(column(&lots, "categoryId"), json!([187, 187]), "{format}");
        assert_has(&lots[0]["attributes"], json!({ "mileage": 111_240, "firstRegistration": "2013-10-22" }));
        assert_eq!(lots[1]["description"].as_str().unwrap().chars().count(), 9000, "{format}");

        let mapping = [("defaults", defaults.as_str()), ("mapping", r#"{"mileage":"Compteur"}"#)];
        let in_miles = send(seller, "/preview", &mapping, file).await.value();
        assert_eq!(column(&in_miles["errors"], "code"), json!(["wrong_unit"]), "{format}");
    }
}

#[tokio::test]
async fn a_row_of_no_height_is_a_hidden_one() {
    let Market { seller, .. } = &Market::open().await;
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row_matrix(0, 0, [["Nom", "Mise à prix"], ["Fourgon", "100"], ["Benne", "200"]]).unwrap();
    // The library would mark such a row as hidden, which some other programs do not.
    let mut written = zip::ZipArchive::new(std::io::Cursor::new(workbook.save_to_buffer().unwrap())).unwrap();
    let mut file = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for index in 0..written.len() {
        let part = written.by_index(index).unwrap();
        file.start_file(part.name().unwrap(), zip::write::SimpleFileOptions::default()).unwrap();
        let (text, mark) = (std::io::read_to_string(part).unwrap(), r#"<row r="3""#);
        let flat = text
            .split_once(mark)
            .map(|(start, rest)| format!(r#"{start}{mark} ht="0"{}"#, &rest[rest.find('>').unwrap()..]));
        std::io::Write::write_all(&mut file, flat.unwrap_or(text).as_bytes()).unwrap();
    }
    let defaults = json!({ "endDate": end(), "categoryId": "187" }).to_string();
    let file = file.finish().unwrap().into_inner();
    let seen = send(seller, "/preview", &[("defaults", &defaults)], &file[..]).await.value();
    assert_has(&seen, json!({ "rowCount": 1, "hiddenRowCount": 1 }));
}
