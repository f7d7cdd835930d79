//! Sample papers. `ENCAN_PAPERS_DIR=/some/folder` keeps them, to be looked at.

use chrono_tz::Europe::Paris;
use encan_rules::wire::Date;
use encan_rules::*;
use encan_settlement::AwardStatus;
use strum::VariantArray;

use super::*;
use crate::accounts::Business;
use crate::payments::collection::{Site, Stop};
use crate::payments::invoicing::invoice::{Buyer, BuyerDetails, Cancellation, Invoice, TaxSum};
use crate::payments::invoicing::{Charge, Line, Tax};
use crate::platform::language::Language;

const NOW: Timestamp = Timestamp(1_793_034_000_000);
const SELLER: &str = "Communauté d’agglomération du Pays de Saint-Rémy-en-Bouzemont-Saint-Genest-et-Isson";
const BUYER: &str = "Przedsiębiorstwo Usług Leśnych Łukasz Żółć-Świątkiewicz";
const LOT: &str =
    "Tractopelle JCB 3CX de 2011, 6 420 heures, avec trois godets, un brise-roche et sa remorque";

/// Returns its number of pages.
fn keep(name: &str, pdf: anyhow::Result<Vec<u8>>) -> usize {
    let pdf = pdf.unwrap();
    assert!(pdf.starts_with(b"%PDF-"));
    if let Some(dir) = std::env::var_os("ENCAN_PAPERS_DIR") {
        std::fs::write(std::path::Path::new(&dir).join(format!("{name}.pdf")), &pdf).unwrap();
    }
    memchr::memmem::find_iter(&pdf, b"/MediaBox").count()
}

fn business() -> Business {
    Business {
        legal_mentions: Some("Établissement public de coopération intercommunale".into()),
        email: Some("ventes@example.org".into()),
        bic: Some("FICTFRPP".into()),
        ..Business::fictional()
    }
}

fn heading(language: Language) -> Heading {
    Heading {
        marketplace: "Encan".into(),
        is_fictional: true,
        time_zone: Paris,
        language,
        drawn_up_at: NOW,
        seller_name: SELLER.into(),
        seller: business(),
    }
}

fn line(tax: Tax, net: i64, vat: i64) -> Line {
    Line {
        product: ProductId(4821),
        name: LOT.into(),
        reference: Some("ST-2026-117".into()),
        legal_mode: LegalMode::Brokerage,
        charge: Charge::Lot,
        net: Cents(net),
        vat: Cents(vat),
        tax,
        vehicle: None,
        decision: None,
        proof: None,
    }
}

fn bill(lines: Vec<Line>, language: Language) -> Invoice {
    Invoice {
        number: "F12-000034".into(),
        cancels: None,
        issued_at: NOW,
        due_at: NOW + Millis::days(8),
        sold_at: NOW,
        time_zone: Paris,
        marketplace: "Encan".into(),
        logo: None,
        colour: None,
        is_fictional: true,
        seller_name: SELLER.into(),
        seller: business(),
        marketplace_issuer: None,
        buyer: Buyer {
            name: BUYER.into(),
            address: vec!["ul. Świętokrzyska 12".into(), "90-001 Łódź".into(), "PL".into()],
            siret: None,
            is_professional: language != Language::Fr,
            language,
            vat_number: None,
            details: BuyerDetails::default(),
        },
        sale_day: None,
        lines,
        deposit_credit: Cents::euros(500),
        already_paid: Cents::ZERO,
        paid_with: vec![("FM-000007".into(), Cents::euros(600))],
        transfer_reference: "VENTE 12 CLIENT 345".into(),
        is_factur_x: true,
    }
}

fn record(language: Language, rows: usize) -> Minutes {
    let rungs = [(0, 50), (2000, 100)]
        .map(|(from, step)| Rung { from: Cents::euros(from), step: Cents::euros(step) });
    let terms = Terms {
        opening_price: Cents::euros(1000),
        ladder: rungs.to_vec().try_into().unwrap(),
        reserve: Some(Cents::euros(1000)),
        show_reserve: false,
        start: NOW - Millis::days(7),
        end: NOW,
        sliding_window: Millis::seconds(120),
        conditions: Conditions { deposit: Some(Cents::euros(500)), ..Conditions::default() },
    };
    let (mut sale, mut history, mut time) = (Sale::draft(terms.clone()), History::default(), terms.start);
    sale.apply(&sale.decide(&Command::Publish, time).unwrap());
    for turn in 0.. {
        if history.rows().len() >= rows {
            break;
        }
        time = time + Millis(61_237);
        let (kind, above) = if turn % 4 == 0 { (BidKind::Auto, 150) } else { (BidKind::Fixed, 0) };
        let (request_id, amount) =
            (turn.to_string().try_into().unwrap(), sale.min_bid() + Cents::euros(above));
        let bid = Bid {
            bidder: ClientId(turn % 7),
            request_id,
            kind,
            amount,
            is_by_plan: false,
            is_covered: false,
        };
        let entry = sale.decide(&Command::Bid(bid), time).unwrap();
        history.record(&sale, &entry);
        sale.apply(&entry);
    }
    Minutes {
        heading: heading(language),
        product: ProductId(4821),
        lot_name: LOT.into(),
        lot_reference: Some("ST-2026-117".into()),
        terms,
        ended_at: NOW,
        outcome: if rows == 0 { Outcome::NoBids } else { Outcome::Won },
        price: sale.price(),
        withdrawal_reason: None,
        fingerprint: Some("0123456789abcdef".repeat(4)),
        winner: sale.leader_alias().map(|alias| (alias, BUYER.into())),
        turns: Vec::from_iter(sale.leader_alias().map(|alias| Turn {
            is_after_sale: false,
            alias: Some(alias),
            name: BUYER.into(),
            price: sale.price(),
            status: AwardStatus::Paid,
        })),
        history: history.rows().to_vec(),
    }
}

fn note(language: Language, details: &str) -> ReleaseNote {
    let site = Site {
        address: "Centre technique, 4 rue des Ateliers, 00000 Nulle-Part".into(),
        details: Some(details.into()),
        product_ids: vec![ProductId(4821)],
    };
    let lot = ReleasedLot {
        name: LOT.into(),
        reference: None,
        plate: Some("AB-123-CD".into()),
        is_collected: false,
    };
    ReleaseNote {
        heading: heading(language),
        code: "7KQ2A-M9XDB".into(),
        link: "https://encheres.example.org/espace-vendeur/retraits#code=7KQ2A-M9XDB".into(),
        buyer_name: BUYER.into(),
        invoice_numbers: vec!["F12-000034".into(), "FM-000007".into()],
        stops: vec![Stop {
            town: "Nulle-Part".into(),
            sites: vec![site],
            deadline: Some(Date(NOW)),
            slot: None,
            carrier: None,
            open_slots: Vec::new(),
        }],
        lots: [(ProductId(4821), lot)].into(),
    }
}

#[test]
fn every_language_has_every_paper_on_one_page() {
    for &language in Language::VARIANTS {
        let (code, bill) = (language.culture(), bill(vec![line(Tax::Rate(550), 473_934, 26_066)], language));
        let note = note(language, "Du lundi au vendredi, sur rendez-vous.\nPrévoir un porte-engin.");
        assert_eq!(keep(&format!("invoice-{code}"), invoice(&bill, Look::default())), 1);
        assert_eq!(keep(&format!("minutes-{code}"), minutes(&record(language, 0), Look::default())), 1);
        assert_eq!(keep(&format!("release-{code}"), release_note(&note, Look::default())), 1);
    }
}

#[test]
fn an_invoice_of_two_hundred_lots_and_its_credit_note_run_over_many_pages() {
    let bill = bill(vec![line(Tax::Margin, 500_000, 0); 200], Language::De);
    let cancels = Some(Cancellation {
        number: bill.number.clone(),
        issued_at: NOW,
        reason: "Motif".into(),
        is_partial: true,
    });
    assert!(keep("invoice-200", invoice(&bill, Look::default())) > 10);
    assert!(keep("credit-note-200", invoice(&Invoice { cancels, ..bill }, Look::default())) > 10);
}

#[test]
fn vat_is_summed_by_rate() {
    let lines = [
        (Tax::Rate(2000), 8333, 1667),
        (Tax::Margin, 500, 0),
        (Tax::Rate(2000), 8333, 1667),
        (Tax::Rate(850), 1000, 85),
    ];
    let bill = bill(lines.map(|(tax, net, vat)| line(tax, net, vat)).into(), Language::Fr);
    let sums = [(Tax::Rate(2000), 16_666, 3334), (Tax::Margin, 500, 0), (Tax::Rate(850), 1000, 85)];
    assert_eq!(bill.taxes(), sums.map(|(tax, net, vat)| TaxSum { tax, net: Cents(net), vat: Cents(vat) }));
}

#[test]
fn a_long_history_runs_over_many_pages() {
    assert!(keep("minutes-300", minutes(&record(Language::Fr, 300), Look::default())) > 6);
    assert!(keep("minutes-3000", minutes(&record(Language::Pl, 3000), Look::default())) > 60);
}

#[test]
fn no_text_is_too_odd_or_too_long() {
    let odd = format!("東京 🚜 שלום e\u{301} \0\t\u{202e}\u{10ffff} {{seller}} {}", "W".repeat(300));
    let sample = ReleaseNote { buyer_name: odd.clone(), ..note(Language::Fr, &odd.repeat(20)) };
    assert!(keep("release-odd", release_note(&sample, Look::default())) > 2);
}

#[test]
fn a_time_has_its_offset_and_a_value_is_never_filled_in_turn() {
    assert_eq!(texts::of(Language::Fr).instant(NOW + Millis(7), Paris), "26/10/2026 18:00:00.007 UTC+01:00");
    assert_eq!(texts::fill("{a} {b}", &[("a", "{b}"), ("b", "c")]), "{b} c");
}
