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
