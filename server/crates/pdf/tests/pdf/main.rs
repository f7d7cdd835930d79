//! The tests of `encan-facturx` put these PDFs through the invoice checker.

use std::fs;
use std::path::Path;

use chrono::DateTime;
use encan_pdf::{Cell, Frame, Paper, Style};

fn frame() -> Frame {
    Frame {
        title: "Facture F-2027-000001".to_owned(),
        author: "Ville d'Évreux".to_owned(),
        culture: "fr-FR",
        warning: None,
        numbering: "{page}/{pages}".to_owned(),
        accent: Some([0x0b, 0x6b, 0x4f]),
        logo: None,
    }
}

fn paper(frame: Frame, cell: Cell) -> Paper {
    let mut paper = Paper::new(frame);
    paper.row(&[cell]);
    paper
}

fn plain(cell: Cell) -> Vec<u8> {
    paper(frame(), cell).finish().expect("a PDF")
}

fn factur_x(paper: Paper) -> Vec<u8> {
    let issued_at = DateTime::from_timestamp(1_800_000_000, 0).expect("a time");
    paper.finish_as_factur_x(b"<invoice/>".to_vec(), issued_at).expect("a PDF/A")
}

/// Leaves a file to look at, or to give to veraPDF.
fn keep(name: &str, pdf: &[u8]) {
    fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name), pdf).expect("a writable folder");
}

fn holds(pdf: &[u8], text: &str) -> bool {
    String::from_utf8_lossy(pdf).contains(text)
}

fn translucent_logo() -> Vec<u8> {
    let pixels: Vec<u8> = (0..=255).flat_map(|alpha| [200, 40, 40, alpha]).collect();
    let mut logo = Vec::new();
    let mut encoder = png::Encoder::new(&mut logo, 32, 8);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels)).expect("a PNG");
    logo
}

fn illustrated() -> Paper {
    let title = "Facture \0\u{ffff} 漢 </rdf:RDF> /Length 1\nxref\n".to_owned();
    let mut paper = Paper::new(Frame { title, logo: Some(translucent_logo()), ..frame() });
    paper.row(&[
        Cell::new(60).text(Style::Title, "Facture").text(Style::Body, "\u{7}\u{feff} 漢字 שלום 🚜"),
        Cell::new(40)
            .right()
            .shaded()
            .qr_code("BCD\n002\n1\nSCT\n\nVille d'Évreux", 90.0)
            .text(Style::Note, "Virement"),
    ]);
    let bars = [0.0, 0.25, 1.0].map(|share| {
        vec![Cell::new(30).text(Style::Body, share.to_string()).ruled(), Cell::new(70).bar(share).ruled()]
    });
    paper.table(vec![Cell::new(100).shaded().text(Style::Label, "Ventes")], bars);
    paper
}

#[test]
fn an_invoice_is_an_archive_that_announces_its_xml() {
    let pdf = factur_x(illustrated());
    keep("illustrated.pdf", &pdf);
    for text in [
        "<pdfaid:part>3</pdfaid:part>",
        "<pdfaid:conformance>B</pdfaid:conformance>",
        "<fx:ConformanceLevel>EN 16931</fx:ConformanceLevel>",
        "<pdfaSchema:prefix>fx</pdfaSchema:prefix>",
        "/AFRelationship/Alternative",
        "2027-01-15T08:00:00",
    ] {
        assert!(holds(&pdf, text), "{text}");
    }
    assert!(!holds(&pdf, "/Interpolate true"));
}

#[test]
fn the_same_invoice_gives_the_same_bytes() {
    assert!(factur_x(illustrated()) == factur_x(illustrated()));
}

#[test]
fn every_offset_of_an_invoice_leads_to_its_object() {
    let pdf = factur_x(illustrated());
    let table: usize = String::from_utf8_lossy(&pdf).lines().nth_back(1).unwrap().parse().unwrap();
    let table = str::from_utf8(&pdf[table..]).unwrap().strip_prefix("xref\n").unwrap();
    let entries: Vec<_> = table.lines().skip(2).take_while(|line| *line != "trailer").collect();
    assert!(entries.len() > 10);
    for (entry, number) in entries.iter().zip(1..) {
        let offset: usize = entry[..10].parse().unwrap();
        assert!(pdf[offset..].starts_with(format!("{number} 0 obj").as_bytes()), "{entry}");
    }
}

#[test]
fn no_character_keeps_an_invoice_from_being_an_archive() {
    let text: String =
        ('\0'..='\u{2fff}').chain('\u{a000}'..='\u{a7ff}').chain('\u{ee00}'..='\u{103ff}').collect();
    let pdf = factur_x(paper(frame(), Cell::new(100).text(Style::Body, &text).text(Style::Strong, &text)));
    keep("characters.pdf", &pdf);
    assert!(holds(&pdf, "<pdfaid:part>3</pdfaid:part>"));
}

#[test]
fn a_plain_paper_is_no_archive_and_keeps_its_logo_smooth() {
    let pdf = illustrated().finish().unwrap();
    assert!(holds(&pdf, "/Interpolate true"));
    assert!(!holds(&pdf, "pdfaid") && !holds(&pdf, "factur-x"));
}

#[test]
fn a_bar_stays_within_its_cell() {
    let bar = |share| plain(Cell::new(50).bar(share));
    assert!(bar(0.5) != bar(1.0));
    assert!(bar(7.0) == bar(1.0));
    assert!(bar(-1.0) == bar(0.0));
    assert!(bar(f32::NAN) == bar(0.0));
}

#[test]
fn a_qr_code_shrinks_to_its_cell() {
    let code = |content, side| plain(Cell::new(20).qr_code(content, side));
    assert!(code("A", 200.0) == code("A", 300.0));
    assert!(code("A", 200.0) != code("B", 200.0));
}

#[test]
fn a_qr_code_that_would_cross_the_foot_goes_to_the_next_page() {
    let after = |space| {
        let mut paper = Paper::new(frame());
        paper.space(space);
        paper.row(&[Cell::new(100).qr_code("A", 300.0)]);
        paper.finish().unwrap()
    };
    assert!(holds(&after(400.0), "/Count 1"));
    assert!(holds(&after(500.0), "/Count 2"));
}

#[test]
fn too_much_for_a_qr_code_is_an_error() {
    let error = paper(frame(), Cell::new(100).qr_code(&"é".repeat(3000), 90.0)).finish().unwrap_err();
    assert!(error.to_string().contains("QR code"), "{error}");
}
