//! What makes a PDF a Factur-X invoice: the attached XML, and the metadata that announces it.

use chrono::{Datelike, Timelike, Utc};
use krilla::embed::{AssociationKind, EmbeddedFile, MimeType};
use krilla::metadata::DateTime;

use crate::Frame;
use crate::render::{Mark, Purpose, render};
use crate::typeface::archivable;
use crate::xmp::{self, Property, Schema};

const FILE_NAME: &str = "factur-x.xml";

const SCHEMA: Schema = Schema {
    name: "Factur-X PDFA Extension Schema",
    namespace: "urn:factur-x:pdfa:CrossIndustryDocument:invoice:1p0#",
    prefix: "fx",
    properties: &[
        Property { name: "DocumentFileName", meaning: "Which attachment holds the data", value: FILE_NAME },
        Property { name: "DocumentType", meaning: "What kind of document it is", value: "INVOICE" },
        Property { name: "Version", meaning: "Which version of Factur-X it follows", value: "1.0" },
        Property { name: "ConformanceLevel", meaning: "Which profile it follows", value: "EN 16931" },
    ],
};

pub(super) fn write(
    mut frame: Frame,
    mut pages: Vec<Vec<Mark>>,
    xml: Vec<u8>,
    issued_at: chrono::DateTime<Utc>,
) -> anyhow::Result<Vec<u8>> {
    (frame.title, frame.author) = (archivable(&frame.title), archivable(&frame.author));
    for mark in pages.iter_mut().flatten() {
        if let Mark::Text { line, .. } = mark {
            line.text = archivable(&line.text);
        }
    }
    let made_at = DateTime::new(issued_at.year().try_into()?)
        .month(issued_at.month().try_into()?)
        .day(issued_at.day().try_into()?)
        .hour(issued_at.hour().try_into()?)
        .minute(issued_at.minute().try_into()?)
        .second(issued_at.second().try_into()?)
        .utc_offset_hour(0)
        .utc_offset_minute(0);
    let attachment = EmbeddedFile {
        path: FILE_NAME.to_owned(),
        mime_type: MimeType::new("text/xml"),
        description: Some("Factur-X".to_owned()),
        association_kind: AssociationKind::Alternative,
        data: xml.into(),
        modification_date: Some(made_at),
        compress: Some(true),
        location: None,
    };
    xmp::extend(&render(&frame, &pages, Purpose::Archive { made_at, attachment })?, &SCHEMA)
}
