//! A run's report as one HTML page that needs no script and no network.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{
    chart::{Axis, Line, line_chart},
    report::Report,
};
use crate::load::{DelaySummary, Summary};

pub fn page(report: &Report) -> String {
    let summary = &report.summary;
    let table = report.delay_table();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Load test: " (report.title()) }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body {
                header {
                    p.faint { "Encan load test, " (report.started.format("%Y-%m-%d %H:%M UTC")) }
                    h1 { (report.title()) " " span.verdict.failed[!report.passed] { (report.verdict()) } }
                    p { (summary.plan) }
                }
                @for warning in &summary.warnings { p.warning { (warning) } }
                section {
                    table {
                        tr { @for cell in &table[0] { th { (cell) } } }
                        @for row in &table[1..] { tr { @for cell in row { td { (cell) } } } }
                    }
                    p.faint { "Delays count from the time at which a bid was planned to leave." }
                }
                div.pairs {
                    section {
                        h2 { "Checks" }
                        @for check in &summary.checks {
                            p.check.failed[!check.passed] { (check.name) " " span.faint { (check.detail) } }
                        }
                    }
                    section {
                        h2 { "Load and cost" }
                        dl { @for (subject, fact) in report.facts() { dt.faint { (subject) } dd { (fact) } } }
                    }
                    (charts(summary))
                }
            }
        }
    };
    page.into_string()
}

fn charts(summary: &Summary) -> Markup {
    let delay_lines = |points: fn(&DelaySummary) -> &[(f64, f64)]| -> Vec<_> {
        summary.delays.iter().map(|(delay, of)| Line { name: delay.label(), points: points(of) }).collect()
    };
    let costs = [("Server", &summary.server), ("Tester", &summary.tester)];
    let cpu = costs.map(|(name, cost)| cost.as_ref().map(|cost| Line { name, points: &cost.cpu_timeline }));
    let cpu: Vec<_> = cpu.into_iter().flatten().collect();
    let memory = summary.server.as_ref().map(|cost| Line { name: "Server", points: &cost.memory_timeline });
    let (seconds, plain) = (Axis::Linear { unit: " s" }, Axis::Linear { unit: "" });
    html! {
        (line_chart("Delay by percentile, ms", Axis::Percentile, Axis::Logarithmic, &delay_lines(|of| &of.curve)))
        (line_chart("p99 over the run, ms", seconds, Axis::Logarithmic, &delay_lines(|of| &of.timeline)))
        (line_chart("CPU, % of a core", seconds, plain, &cpu))
        (line_chart("Resident memory, MB", seconds, plain, memory.as_slice()))
    }
}
