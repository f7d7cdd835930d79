//! Each server's staleness as bars, in an SVG file for the documentation.

use maud::html;

use super::{
    peers::Peer,
    results::{Results, Series},
    trials::Trial,
};

const WIDTH: usize = 720;
const ROW_HEIGHT: usize = 28;
const BARS_LEFT: f64 = 215.0;
const LONGEST_BAR: f64 = 400.0;

enum Row {
    Heading(&'static str),
    Bar { name: &'static str, colour: &'static str, series: Series },
}

pub fn staleness(results: &Results) -> String {
    let storm = group(results, "Storm: 200 bids a second", Trial::Storm, Trial::PeerStorm);
    let steady = group(results, "Steady: 5 bids a second", Trial::Steady, Trial::PeerSteady);
    let rows: Vec<_> = storm.into_iter().chain(steady).collect();
    // A server that never caught up would flatten all other bars, so its own runs off the scale.
    let finished = rows.iter().filter_map(|row| match row {
        Row::Bar { series, .. } if !series.cut_short => series.median,
        _ => None,
    });
    let full_scale = finished.fold(1.0, f64::max) * 1.15;
    let length =
        |series: &Series| (LONGEST_BAR * (series.median.unwrap_or(0.0) / full_scale).min(1.0)).round();
    let height = ROW_HEIGHT * (rows.len() + 3);
    let title = format!("Staleness p99 with {} watchers, {}", results.watchers, results.transport());

    let chart = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) viewBox={ "0 0 " (WIDTH) " " (height) } role="img"
            font-family="system-ui, sans-serif" font-size="14" fill="#1b2230" {
            title { (title) }
            rect width="100%" height="100%" rx="8" fill="#ffffff" {}
            text x="20" y="30" font-size="17" font-weight="600" { (title) }
            text x="20" y="51" font-size="13" fill="#5d6778" {
                "Shorter is better. Medians of " (results.rounds) " rounds. Encan stores each bid; the others only relay."
            }
            @for (index, row) in rows.iter().enumerate() {
                @let y = ROW_HEIGHT * (index + 3);
                @match row {
                    Row::Heading(heading) => text x="20" y=(y) font-weight="600" { (heading) },
                    Row::Bar { name, colour, series } => {
                        @let end = BARS_LEFT + length(series);
                        text x=(BARS_LEFT - 10.0) y=(y) text-anchor="end" { (name) }
                        rect x=(BARS_LEFT) y=(y - 15) width=(length(series)) height="20" rx="2" fill=(colour) {}
                        @if series.cut_short {
                            path d={ "M" (end - 20.0) " " (y - 17) "l-8 24" } stroke="#ffffff" stroke-width="5" {}
                        }
                        text x=(end + 8.0) y=(y) { (series.written("ms")) }
                    },
                }
            }
        }
    };
    chart.into_string() + "\n"
}

/// Empty if Encan's trial was not run.
fn group(results: &Results, heading: &'static str, encan: Trial, of_peer: fn(Peer) -> Trial) -> Vec<Row> {
    let bar = |name, colour, trial| Some(Row::Bar { name, colour, series: results.staleness(trial)? });
    let Some(encan) = bar("Encan", "#0072b2", encan) else { return Vec::new() };
    let peers = Peer::ALL.into_iter().filter_map(|peer| bar(peer.name(), "#aab2bf", of_peer(peer)));
    [Row::Heading(heading), encan].into_iter().chain(peers).collect()
}
