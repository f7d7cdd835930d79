//! Sample papers. `ENCAN_PAPERS_DIR=/some/folder` keeps them, to be looked at.

use chrono_tz::Europe::Paris;
use encan_rules::*;
use encan_settlement::{AwardStatus, Cost, Rates};
use strum::VariantArray;

use super::invoice_amounts::{Tax, taxes_by_rate};
use super::{Look, Minutes, ReleaseNote, Turn, invoice, minutes, release_note, texts};
use crate::accounts::Business;
use crate::payments::invoice::{Buyer, Cancellation, Invoice};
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
        vat_number: Some("FR11123456782".into()),
        legal_mentions: Some("Établissement public de coopération intercommunale".into()),
        email: Some("ventes@example.org".into()),
        bic: Some("FICTFRPP".into()),
        ..Business::fictional()
    }
}

fn cost(regime: VatRegime, lot_vat_basis_points: i64) -> Cost {
    let rates = Rates {
        vat_regime: regime,
        buyer_fee_basis_points: 1000,
        fee_vat_basis_points: 2000,
        lot_vat_basis_points,
    };
    Cost::of(Cents::euros(5000), rates)
}

fn bill(regime: VatRegime, language: Language) -> Invoice {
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
        buyer: Buyer {
            name: BUYER.into(),
            address: vec!["ul. Świętokrzyska 12".into(), "90-001 Łódź".into(), "Pologne".into()],
            siret: None,
            is_professional: language != Language::Fr,
            language,
        },
        product: ProductId(4821),
        lot_name: LOT.into(),
        lot_reference: Some("ST-2026-117".into()),
        legal_mode: LegalMode::Brokerage,
        cost: cost(regime, 550),
        deposit_credit: Cents::euros(500),
        is_paid: false,
        transfer_reference: "ENC-4821-7KQ2".into(),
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
        marketplace: "Encan".into(),
        is_fictional: true,
        time_zone: Paris,
        language,
        drawn_up_at: NOW,
        seller_name: SELLER.into(),
        seller: business(),
        product: ProductId(4821),
        lot_name: LOT.into(),
        lot_reference: Some("ST-2026-117".into()),
        terms,
        ended_at: NOW,
        outcome: if rows == 0 { Outcome::NoBids } else { Outcome::Won },
        price: sale.price(),
        withdrawal_reason: None,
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

fn note(language: Language) -> ReleaseNote {
    ReleaseNote {
        marketplace: "Encan".into(),
        is_fictional: false,
        time_zone: Paris,
        language,
        issued_at: NOW,
        code: "7KQ2-M9XD".into(),
        invoice_number: "F12-000034".into(),
        product: ProductId(4821),
        lot_name: LOT.into(),
        lot_reference: None,
        buyer_name: BUYER.into(),
        seller_name: SELLER.into(),
        seller: business(),
        place: Some("Centre technique, 4 rue des Ateliers, Nulle-Part".into()),
        pick_up_details: Some("Du lundi au vendredi, sur rendez-vous.\nPrévoir un porte-engin.".into()),
    }
}

#[test]
fn every_language_has_every_paper_on_one_page() {
    for &language in Language::VARIANTS {
        let code = language.culture();
        assert_eq!(
            keep(&format!("invoice-{code}"), invoice(&bill(VatRegime::Standard, language), Look::default())),
            1
        );
        assert_eq!(keep(&format!("minutes-{code}"), minutes(&record(language, 0), Look::default())), 1);
        assert_eq!(keep(&format!("release-{code}"), release_note(&note(language), Look::default())), 1);
    }
}

#[test]
fn each_regime_and_a_credit_note_fit_a_page() {
    let cancels = Some(Cancellation {
        number: "F12-000034".into(),
        issued_at: NOW,
        reason: "Défaut de paiement".into(),
    });
    let untaxed = bill(VatRegime::None, Language::Fr);
    let samples = [
        (
            "invoice-margin",
            Invoice { legal_mode: LegalMode::PublicAuction, ..bill(VatRegime::Margin, Language::De) },
        ),
        ("invoice-settled", Invoice { deposit_credit: untaxed.cost.total, ..untaxed.clone() }),
        ("credit-note", Invoice { number: "A12-000035".into(), cancels, ..untaxed.clone() }),
        ("invoice-no-vat", untaxed),
    ];
    for (name, sample) in samples {
        assert_eq!(keep(name, invoice(&sample, Look::default())), 1, "{name}");
    }
}

#[test]
fn vat_is_summed_by_rate_and_a_margin_shows_none_for_the_lot() {
    let tax = |basis_points, base, vat| Tax { basis_points, base: Cents(base), vat: Cents(vat) };
    let on_fee = || tax(2000, 50_000, 10_000);
    assert_eq!(taxes_by_rate(cost(VatRegime::Standard, 2000)), [tax(2000, 466_667, 93_333)]);
    assert_eq!(taxes_by_rate(cost(VatRegime::Standard, 550)), [tax(550, 473_934, 26_066), on_fee()]);
    assert_eq!(taxes_by_rate(cost(VatRegime::Margin, 2000)), [on_fee()]);
    assert_eq!(taxes_by_rate(cost(VatRegime::None, 2000)), [on_fee()]);
}

#[test]
fn a_long_history_runs_over_many_pages() {
    assert!(keep("minutes-300", minutes(&record(Language::Fr, 300), Look::default())) > 6);
    assert!(keep("minutes-3000", minutes(&record(Language::Pl, 3000), Look::default())) > 60);
}

#[test]
fn no_text_is_too_odd_or_too_long() {
    let odd = format!("東京 🚜 שלום e\u{301} \0\t\u{202e}\u{10ffff} {{seller}} {}", "W".repeat(300));
    let sample =
        ReleaseNote { buyer_name: odd.clone(), pick_up_details: Some(odd.repeat(20)), ..note(Language::Fr) };
    assert!(keep("release-odd", release_note(&sample, Look::default())) > 2);
}

#[test]
fn a_time_has_its_offset_and_a_value_is_never_filled_in_turn() {
    assert_eq!(texts::of(Language::Fr).instant(NOW + Millis(7), Paris), "26/10/2026 18:00:00.007 UTC+01:00");
    assert_eq!(texts::fill("{a} {b}", &[("a", "{b}"), ("b", "c")]), "{b} c");
}
