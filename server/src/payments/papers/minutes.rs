//! The minutes of a closed sale. They show the reserve and the winner's name, so they are not for bidders.

use std::collections::HashSet;

use encan_pdf::{Cell, Paper, Style};
use encan_rules::{
    Alias, AwardMode, Cents, HistoryRow, LegalMode, Millis, Outcome, ProductId, Rung, Terms, Timestamp,
    VatRegime,
};
use encan_settlement::{AwardOrigin, AwardStatus};

use super::blocks::{self, Heading, Look, fact};
use super::texts::{self, Texts, fill};
use crate::platform::spreadsheet::Words;

#[derive(Clone)]
pub struct Minutes {
    pub heading: Heading,
    pub product: ProductId,
    pub lot_name: String,
    pub lot_reference: Option<String>,
    pub terms: Terms,
    pub ended_at: Timestamp,
    pub outcome: Outcome,
    pub price: Cents,
    pub withdrawal_reason: Option<String>,
    /// That of the signed record. A draft that was withdrawn has none.
    pub fingerprint: Option<String>,
    pub winner: Option<(Alias, String)>,
    /// Both oldest first.
    pub turns: Vec<Turn>,
    pub history: Vec<HistoryRow>,
}

/// A bidder to whom the lot has gone or been offered, and where that stands.
#[derive(Clone)]
pub struct Turn {
    pub alias: Option<Alias>,
    pub name: String,
    pub price: Cents,
    pub status: AwardStatus,
    pub is_after_sale: bool,
}

pub fn minutes(sale: &Minutes, look: Look) -> anyhow::Result<Vec<u8>> {
    let texts = texts::of(sale.heading.language);
    let mut paper = sale.heading.begin(&texts.minutes.title, &blocks::lot_number(texts, sale.product), look);
    blocks::parties(
        &mut paper,
        sale.heading.seller_box(),
        blocks::lot(texts, sale.product, &sale.lot_name, sale.lot_reference.as_deref()),
    );
    result(&mut paper, texts, sale);
    if !sale.turns.is_empty() {
        follow_up(&mut paper, texts, sale);
    }
    terms(&mut paper, texts, sale);
    if !sale.history.is_empty() {
        history(&mut paper, texts, sale);
    }
    paper.finish()
}

fn bidder(texts: &Texts, alias: Alias) -> String {
    format!("{}\u{a0}{}", texts.minutes.bidder, alias.0)
}

fn result(paper: &mut Paper, texts: &Texts, sale: &Minutes) {
    let (words, conditions) = (&texts.minutes, sale.terms.conditions);
    let outcome = match sale.outcome {
        Outcome::NoBids => &words.no_bids,
        Outcome::ReserveNotMet => &words.reserve_not_met,
        Outcome::Withdrawn => &words.withdrawn,
        Outcome::Won if conditions.award == AwardMode::Seller => &words.subject_to_seller,
        Outcome::Won if conditions.legal_mode == LegalMode::PublicAuction => &words.knocked_down,
        Outcome::Won => &words.won,
    };
    let standing = || sale.history.iter().filter(|row| !row.is_cancelled);
    paper.heading(&words.result);
    fact(paper, &words.outcome, Style::Strong, outcome);
    if let Some(reason) = &sale.withdrawal_reason {
        fact(paper, &words.reason, Style::Body, reason);
    }
    if sale.outcome == Outcome::Won || standing().next().is_some() {
        fact(paper, &words.highest_bid, Style::Strong, &sale.heading.language.euros(sale.price));
    }
    if let Some((alias, name)) = &sale.winner {
        fact(paper, &words.highest_bidder, Style::Strong, &format!("{name} ({})", bidder(texts, *alias)));
    }
    fact(paper, &words.closed, Style::Body, &texts.instant(sale.ended_at, sale.heading.time_zone));
    let bidders: HashSet<_> = standing().map(|row| row.bidder).collect();
    fact(paper, &words.bidders, Style::Body, &bidders.len().to_string());
    if let Some(fingerprint) = &sale.fingerprint {
        fact(paper, &words.fingerprint, Style::Note, fingerprint);
    }
}

fn follow_up(paper: &mut Paper, texts: &Texts, sale: &Minutes) {
    paper.heading(&texts.minutes.follow_up);
    for turn in &sale.turns {
        let alias = turn.alias.map(|alias| format!(" ({})", bidder(texts, alias))).unwrap_or_default();
        let style = if turn.status.fell_through() { Style::Body } else { Style::Strong };
        let origin = turn
            .is_after_sale
            .then(|| format!(" · {}", Words(sale.heading.language).text(AwardOrigin::AfterSale)));
        let line = format!(
            "{}{alias} · {}{}",
            turn.name,
            sale.heading.language.euros(turn.price),
            origin.unwrap_or_default()
        );
        fact(paper, &Words(sale.heading.language).text(turn.status), style, &line);
    }
}

fn terms(paper: &mut Paper, texts: &Texts, sale: &Minutes) {
    let (words, terms, conditions) = (&texts.minutes, &sale.terms, sale.terms.conditions);
    let reserve = |reserve| match sale.heading.language.euros(reserve) {
        amount if terms.show_reserve => amount,
        amount => format!("{amount} ({})", words.unpublished),
    };
    // The lowest rung also covers the prices below it.
    let step = |(index, rung): (usize, &Rung)| match sale.heading.language.euros(rung.step) {
        step if index == 0 => step,
        step => fill(&words.step_from, &[("step", &step), ("from", &sale.heading.language.euros(rung.from))]),
    };
    let steps: Vec<_> = terms.ladder.rungs().iter().enumerate().map(step).collect();
    let vat = match conditions.vat {
        VatRegime::None => &words.no_vat,
        VatRegime::Standard => &words.standard_vat,
        VatRegime::Margin => &words.margin_vat,
    };
    let facts = [
        (&words.start, Some(texts.instant(terms.start, sale.heading.time_zone))),
        (&words.end, Some(texts.instant(terms.end, sale.heading.time_zone))),
        (&words.extension, (terms.sliding_window > Millis::ZERO).then(|| span(terms.sliding_window))),
        (&words.opening_price, Some(sale.heading.language.euros(terms.opening_price))),
        (&words.reserve, terms.reserve.map(reserve)),
        (&words.step, Some(steps.join("\n"))),
        (&texts.invoice.vat, Some(vat.clone())),
        (&words.deposit, conditions.deposit.map(|deposit| sale.heading.language.euros(deposit))),
        (&words.admission, conditions.professionals_only.then(|| words.professionals_only.clone())),
        (&words.admission, conditions.authorization.map(|_| words.by_authorization.clone())),
    ];
    paper.heading(&words.terms);
    for (label, value) in facts.into_iter().filter_map(|(label, value)| Some((label, value?))) {
        fact(paper, label, Style::Body, &value);
    }
    paper.row(&[Cell::new(100).text(Style::Note, texts.legal_mode(conditions.legal_mode))]);
}

fn span(span: Millis) -> String {
    match span.whole_seconds() {
        seconds if seconds % 60 == 0 => format!("{} min", seconds / 60),
        seconds => format!("{seconds} s"),
    }
}

fn history(paper: &mut Paper, texts: &Texts, sale: &Minutes) {
    let words = &texts.minutes;
    let cells = |style, look: fn(Cell) -> Cell, values: [String; 4]| {
        let columns = [Cell::new(9).right(), Cell::new(39), Cell::new(32), Cell::new(20).right()];
        columns.into_iter().zip(values).map(|(cell, value)| look(cell).text(style, value)).collect()
    };
    let line = |(row, rank): (&HistoryRow, usize)| {
        let who = match bidder(texts, row.bidder) {
            name if row.is_cancelled => format!("{name} ({})", words.cancelled),
            name if row.is_recalculated() => format!("{name} ({})", words.recalculated),
            name if row.is_automatic() => format!("{name} ({})", words.automatic),
            name => name,
        };
        let values = [
            rank.to_string(),
            texts.instant(row.time, sale.heading.time_zone),
            who,
            sale.heading.language.euros(row.amount),
        ];
        cells(Style::Body, Cell::ruled, values)
    };
    let time = format!("{} ({})", words.time, sale.heading.time_zone);
    let header = ["#".to_owned(), time, words.bidder.clone(), texts.invoice.amount.clone()];
    paper.heading(&words.history);
    paper.table(cells(Style::Label, Cell::shaded, header), sale.history.iter().zip(1..).map(line));
}
