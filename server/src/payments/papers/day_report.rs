//! How a sale day went, for a council or a board.

use encan_pdf::{Cell, Paper, Style};
use encan_rules::Cents;

use super::blocks::{self, Heading, Look, fact, party};
use super::texts::{self, fill};
use crate::payments::books::report::{CategoryResult, DayReport, GainBand, LotsAndAmount};

/// Labels, each with its bar's length and its figure.
fn chart(paper: &mut Paper, title: &str, rows: Vec<(String, i64, String)>) {
    let Some(longest) = rows.iter().map(|row| row.1).max().filter(|longest| *longest > 0) else { return };
    paper.heading(title);
    for (label, length, figure) in rows {
        paper.row(&[
            Cell::new(36).text(Style::Body, label),
            Cell::new(42).bar(length as f32 / longest as f32),
            Cell::new(22).right().text(Style::Body, figure),
        ]);
    }
}

pub fn day_report(heading: &Heading, report: &DayReport, look: Look) -> anyhow::Result<Vec<u8>> {
    let (language, texts) = (heading.language, texts::of(heading.language));
    let (words, title) = (&texts.report, &report.sale_day.title);
    let mut paper = heading.begin(&words.title, title, look);
    let day = party()
        .text(Style::Label, &words.day)
        .text(Style::Strong, title)
        .text(Style::Body, texts.day(report.end_date.0, heading.time_zone))
        .texts(Style::Body, &report.decision)
        .texts(Style::Warning, (report.open_lots > 0).then_some(&words.provisional));
    blocks::parties(&mut paper, heading.seller_box(), day);

    let count = |count: usize| language.number(count as u64);
    let share = |part: i64, whole: i64| {
        language.percent(if whole == 0 {
            0
        } else {
            (part as f64 * 1000.0 / whole as f64).round() as i64 * 10
        })
    };
    let (sold, opening) = (report.sold.amount.0, report.opening_total.0);
    let gain =
        format!("{}{}", if sold < opening { "−" } else { "+" }, share((sold - opening).0.abs(), opening.0));
    let figures = [
        (&words.total, language.short_euros(sold)),
        (&words.share_sold, share(report.sold.lots as i64, report.lots as i64)),
        (&words.gain, gain),
        (&words.bidders, count(report.bidders)),
    ];
    paper.space(10.0);
    paper
        .row(&figures.map(|(label, value)| {
            Cell::new(25).ruled().text(Style::Heading, value).text(Style::Note, label)
        }));

    paper.heading(&words.result);
    let with_amount = |sum: LotsAndAmount| match sum.amount.0 {
        Cents::ZERO => count(sum.lots),
        amount => format!("{} ({})", count(sum.lots), language.euros(amount)),
    };
    for (label, value) in [
        (&words.lots, count(report.lots)),
        (&words.sold, with_amount(report.sold)),
        (&words.opening_total, language.euros(opening)),
        (&words.undecided, with_amount(report.undecided)),
        (&words.unsold, count(report.unsold_lots)),
        (&words.bids, count(report.bids)),
        (&words.buyers, count(report.buyers)),
        (&words.unpaid, with_amount(report.unpaid)),
        (&words.uncollected, with_amount(report.uncollected)),
    ] {
        fact(&mut paper, label, Style::Body, &value);
    }

    let of_category = |row: &CategoryResult| {
        (
            format!("{} ({}/{})", row.name, row.sold.lots, row.lots),
            row.sold.amount.0.0,
            language.short_euros(row.sold.amount.0),
        )
    };
    chart(&mut paper, &words.by_category, report.by_category.iter().map(of_category).collect());
    let limits = report.by_gain.iter().map(|band| band.up_to_percent);
    let of_gain = |(row, from): (&GainBand, Option<i64>)| {
        let rate = |percent: i64| language.percent(percent * 100);
        let label = match (from.map(rate), row.up_to_percent.map(rate)) {
            (None, _) => words.no_gain.clone(),
            (Some(from), Some(to)) => fill(&words.gain_between, &[("from", &from), ("to", &to)]),
            (Some(from), None) => fill(&words.gain_over, &[("from", &from)]),
        };
        (label, row.lots as i64, count(row.lots))
    };
    let bands = report.by_gain.iter().zip([None].into_iter().chain(limits));
    chart(&mut paper, &words.by_gain, bands.map(of_gain).collect());
    let best = report
        .best_lots
        .iter()
        .map(|lot| (lot.name.clone(), lot.price.0.0, language.short_euros(lot.price.0)));
    chart(&mut paper, &words.best_lots, best.collect());
    paper.finish()
}
