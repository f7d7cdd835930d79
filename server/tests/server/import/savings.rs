//! However a file is saved, it gives the same lots.

use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook};

use super::*;

async fn lots(seller: &User, file: impl AsRef<[u8]>, way: &str) -> Value {
    let seen = preview(seller, file).await;
    assert_eq!(seen["errors"], json!([]), "{way}");
    column(&seen["lots"], "lot")
}

#[tokio::test]
async fn the_template_saved_as_text() {
    let Market { seller, .. } = &Market::open().await;
    let template = seller.get("/api/seller/imports/template").await.text;
    let clean = template.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let expected = lots(seller, &clean, "clean").await;
    let (header, rows) = clean.split_once('\n').unwrap();
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let quoted: String = clean.lines().map(|line| format!("\"{}\"\n", line.replace(';', "\",\""))).collect();
    let typed =
        clean.replace("1250,50", "1\u{a0}250,50 €").replace(" 18:", " 18h").replace("123456", "123 456 km");
    let ways: [(&str, Vec<u8>); 13] = [
        ("BOM and CRLF", format!("\u{feff}{}", clean.replace('\n', "\r\n")).into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("commas", quoted.into()),
        ("tabs", clean.replace(';', "\t").into()),
        ("sep=", format!("sep=;\r\n{clean}").into()),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(&typed).0.into()),
        ("UTF-16", utf16(&format!("\u{feff}{}", clean.replace(';', "\t")), u16::to_le_bytes)),
        ("decomposed accents", clean.replace('é', "e\u{301}").into()),
        ("titles", format!("Vente, hiver, lots\nDate de fin;bientôt\n\n{clean}").into()),
        ("empty rows", clean.replace('\n', "\n\n;;;\n").into()),
        ("a total and a second header", format!("{clean}{header}\nTotal;;;1 290,50 €\n").into()),
        (
            "capitals",
            format!(
                "{}\n{}",
                header.to_uppercase(),
                rows.replace("Mobilier", "MOBILIER").replace(";oui", ";OUI")
            )
            .into(),
        ),
        ("spaces", clean.replace(';', " ; ").into()),
    ];
    for (way, file) in ways {
        assert_eq!(lots(seller, file, way).await, expected, "{way}");
    }
    for (encoding, file) in [
        ("macintosh", encoding_rs::MACINTOSH.encode(&clean).0.into()),
        ("UTF-16BE", utf16(&clean, u16::to_be_bytes)),
    ] {
        assert_ne!(preview(seller, &file).await["errorCount"], 0, "{encoding}");
        let seen = send(seller, "/preview", &[("encoding", encoding)], file).await.value();
        assert_eq!((column(&seen["lots"], "lot"), &seen["encoding"]), (expected.clone(), &json!(encoding)));
        assert!(seen["text"].as_str().unwrap().starts_with("Référence;Nom;"));
    }
    let workbook =
        seller.request(Method::GET, "/api/seller/imports/template?format=xlsx").send().await.unwrap();
    assert_eq!(lots(seller, workbook.bytes().await.unwrap(), "XLSX").await, expected);
}

#[tokio::test]
async fn a_workbook_with_cells_of_every_type() {
    let Market { seller, .. } = &Market::open().await;
    let header = format!("{HEADER};Pro only;CP;Ville;Mise en circulation");
    let text = format!(
        "{header}\n7;Chaise;Mobilier;1250,50;{0};oui;01000;Bourg-en-Bresse;22/10/2013\n8;Table;Mobilier;0,30;{0};non;;;",
        end()
    );
    let mut workbook = Workbook::new();
    workbook
        .add_worksheet()
        .set_name("Notice")
        .unwrap()
        .write_column(0, 0, ["À lire", "Un lot par ligne"])
        .unwrap();
    let sheet = workbook.add_worksheet().set_name("Lots").unwrap();
    let (plain, dated) = (Format::new(), Format::new().set_num_format("mm/dd/yy hh:mm"));
    let end = ExcelDateTime::from_ymd(next_year() as u16, 1, 26).unwrap().and_hms(18, 0, 0).unwrap();
    sheet
        .merge_range(0, 0, 0, 5, "Vente d’hiver", &plain)
        .unwrap()
        .write_row(2, 0, header.split(';'))
        .unwrap();
    sheet.merge_range(3, 2, 4, 2, "Mobilier", &plain).unwrap();
    for (row, name, is_for_pros) in [(3, "Chaise", true), (4, "Table", false)] {
        sheet
            .write(row, 0, row + 4)
            .unwrap()
            .write(row, 1, name)
            .unwrap()
            .write(row, 5, is_for_pros)
            .unwrap();
        sheet.write_with_format(row, 4, &end, &dated).unwrap();
    }
    sheet.write(3, 3, 1250.5).unwrap().write(3, 6, 1000).unwrap().write(3, 7, "Bourg-en-Bresse").unwrap();
    sheet.write_with_format(3, 8, ExcelDateTime::from_ymd(2013, 10, 22).unwrap(), &dated).unwrap();
    sheet.write(4, 3, Formula::new("=0.1+0.2").set_result("0.30000000000000004")).unwrap();
    sheet.write_blank(1_048_575, 16_383, &dated).unwrap();
    let expected = lots(seller, text, "text").await;
    assert_eq!(lots(seller, workbook.save_to_buffer().unwrap(), "workbook").await, expected);

    let other = workbook.add_worksheet().set_name("Autres").unwrap();
    other.write_row_matrix(0, 0, chairs(1).lines().map(|line| line.split(';'))).unwrap();
    let file = workbook.save_to_buffer().unwrap();
    let seen = preview(seller, &file).await;
    assert_eq!(
        (&seen["errors"][0]["code"], &seen["sheets"]),
        (&json!("several_sheets"), &json!(["Notice", "Lots", "Autres"]))
    );
    assert_eq!(send(seller, "/preview", &[("sheet", "autres")], file).await.value()["newCount"], 1);
}
