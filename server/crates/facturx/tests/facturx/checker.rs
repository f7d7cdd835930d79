//! Runs `scripts/check-invoices`. The files stay in Cargo's temporary folder, to be looked at.

use std::fs;
use std::path::Path;
use std::process::Command;

use chrono::DateTime;
use encan_pdf::{Cell, Frame, Paper, Style};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../scripts/check-invoices");

pub struct Verdict {
    pub exit_code: Option<i32>,
    pub failures: String,
    pub summary: String,
}

pub fn check(folder: &str, files: &[(String, Vec<u8>)]) -> Verdict {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder);
    fs::create_dir_all(&folder).expect("a writable folder");
    for (name, content) in files {
        fs::write(folder.join(name), content).expect("a writable folder");
    }
    let names = files.iter().map(|(name, _)| name);
    let output =
        Command::new(SCRIPT).current_dir(folder).args(names).output().expect("Python 3 is installed");
    Verdict {
        exit_code: output.status.code(),
        failures: String::from_utf8_lossy(&output.stdout).into_owned(),
        summary: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

pub fn paper() -> Paper {
    let mut paper = Paper::new(Frame {
        title: "Facture".to_owned(),
        author: "Matériel & Fils".to_owned(),
        culture: "fr-FR",
        warning: None,
        numbering: "{page}/{pages}".to_owned(),
        accent: None,
        logo: None,
    });
    paper.row(&[Cell::new(100).text(Style::Title, "Facture")]);
    paper
}

pub fn pdf(xml: String) -> Vec<u8> {
    let issued_at = DateTime::from_timestamp(1_804_680_000, 0).expect("a time");
    paper().finish_as_factur_x(xml.into_bytes(), issued_at).expect("a PDF/A")
}
