//! A vehicle's transfer, with all that the official form asks for and Encan knows. It is in French, as that form is.

use encan_pdf::{Cell, Style};
use encan_rules::{ProductId, Timestamp};

use super::blocks::{self, Heading, Look, fact, party};
use super::mentions::kilometres;
use super::texts::{self, MENTIONS, fill};
use crate::catalogue::vehicle_details::VehiclePaper;
use crate::payments::invoicing::VehicleIdentity;
use crate::payments::invoicing::invoice::Buyer;
use crate::platform::language::Language::Fr;

pub struct TransferDeclaration {
    pub heading: Heading,
    pub product: ProductId,
    pub lot_name: String,
    /// With the mileage at the handover, if that was noted.
    pub vehicle: VehicleIdentity,
    pub buyer: Buyer,
    /// When it was handed over, and by when that must be declared.
    pub handover: Option<(Timestamp, Timestamp)>,
    /// Those that are due, each with whether it was handed over.
    pub papers: Vec<(VehiclePaper, bool)>,
}

pub fn transfer_declaration(transfer: &TransferDeclaration, look: Look) -> anyhow::Result<Vec<u8>> {
    let (texts, words, labels) = (texts::of(Fr), &MENTIONS.declaration, &MENTIONS.vehicle);
    let (vehicle, zone) = (transfer.vehicle.clone(), transfer.heading.time_zone);
    let mut paper = transfer.heading.begin(&words.title, &blocks::lot_number(texts, transfer.product), look);
    let owner = |role| party().text(Style::Label, role);
    blocks::parties(
        &mut paper,
        blocks::seller(
            owner(&words.former_owner),
            texts,
            &transfer.heading.seller_name,
            &transfer.heading.seller,
        ),
        blocks::buyer(owner(&words.new_owner), texts, &transfer.buyer),
    );

    paper.heading(&texts.pair(&blocks::lot_number(texts, transfer.product), &transfer.lot_name));
    let model = Vec::from_iter([vehicle.model, vehicle.version].into_iter().flatten()).join(" ");
    let facts = [
        (&labels.plate, Some("A"), vehicle.plate),
        (&labels.vin, Some("E"), vehicle.vin),
        (
            &labels.first_registration,
            Some("B"),
            vehicle.first_registration.map(|day| day.format(&texts.formats.day).to_string()),
        ),
        (&labels.brand, Some("D.1"), vehicle.brand),
        (&words.type_and_variant, Some("D.2"), None),
        (&words.national_kind, Some("J.1"), None),
        (&labels.model, Some("D.3"), Some(model)),
        (&labels.mileage, None, vehicle.mileage.map(kilometres)),
        (&words.form_number, None, None),
        (
            &words.date,
            None,
            transfer
                .handover
                .map(|(time, _)| format!("{} {}", texts.day(time, zone), texts.hour(time, zone))),
        ),
    ];
    let of_person = (!transfer.buyer.is_professional).then_some((&words.birth, None, None));
    for (label, field, value) in facts.into_iter().chain(of_person) {
        let label = field.map_or(label.clone(), |field| format!("{label} ({field})"));
        fact(&mut paper, &label, Style::Strong, &value.unwrap_or_default());
    }

    paper.heading(&words.papers);
    let paper_due = |(kind, is_handed_over): &(VehiclePaper, bool)| {
        let name = match kind {
            VehiclePaper::RegistrationCertificate => &words.registration_certificate,
            VehiclePaper::SituationCertificate => &words.situation_certificate,
            _ => &words.inspection_report,
        };
        format!("{} {name}", if *is_handed_over { "☑" } else { "☐" })
    };
    paper.row(&[Cell::new(100)
        .texts(Style::Body, transfer.papers.iter().map(paper_due))
        .text(Style::Body, format!("☐ {}", words.copy))]);
    paper.space(8.0);
    let deadline =
        transfer.handover.map(|(_, deadline)| fill(&words.deadline, &[("date", &texts.day(deadline, zone))]));
    paper.row(&[Cell::new(100)
        .shaded()
        .text(Style::Strong, &words.duty)
        .texts(Style::Strong, deadline)
        .text(Style::Body, &words.not_the_form)]);
    paper.space(10.0);
    blocks::signatures(&mut paper, texts);
    paper.finish()
}
