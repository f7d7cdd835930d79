//! Line charts as inline SVG, coloured by the page's style sheet.

use maud::{Markup, html};

const LEFT: f64 = 46.0;
const RIGHT: f64 = 456.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 210.0;

pub struct Line<'a> {
    pub name: &'a str,
    pub points: &'a [(f64, f64)],
}

#[derive(Clone, Copy)]
pub enum Axis {
    /// From zero.
    Linear {
        unit: &'static str,
    },
    Logarithmic,
    /// Gives 90 to 99 as much room as 0 to 90, and so on.
    Percentile,
}

impl Axis {
    fn stretch(self, value: f64) -> f64 {
        match self {
            Self::Linear { .. } => value,
            Self::Logarithmic => value.max(0.01).log10(),
            Self::Percentile => -(1.0 - value / 100.0).log10(),
        }
    }

    /// At least two round values, with their labels, that enclose `values`.
    fn ticks(self, values: impl Iterator<Item = f64>) -> Vec<(f64, String)> {
        let (low, high) = values
            .map(|value| self.stretch(value))
            .fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        match self {
            Self::Linear { unit } => {
                let high = high.max(1.0);
                let decade = 10_f64.powf((high / 6.0).log10().floor());
                let steps = [1.0, 2.0, 5.0].map(|factor| factor * decade);
                let step = steps.into_iter().find(|step| step * 6.0 >= high).unwrap_or(10.0 * decade);
                let values = (0..=(high / step).ceil() as u32).map(|nth| f64::from(nth) * step);
                values.map(|value| (value, format!("{}{unit}", value as f32))).collect()
            }
            Self::Logarithmic => {
                let values = (low.floor() as i32..=high.floor() as i32 + 1).map(|power| 10_f64.powi(power));
                values.map(|value| (value, (value as f32).to_string())).collect()
            }
            Self::Percentile => [0.0, 50.0, 90.0, 99.0, 99.9, 99.99].map(|at| (at, format!("p{at}"))).into(),
        }
    }
}

/// An axis laid out between two coordinates.
struct Scale {
    axis: Axis,
    ticks: Vec<(f64, String)>,
    ends: (f64, f64),
}

impl Scale {
    fn place(&self, value: f64) -> f64 {
        let [low, high] = [0, self.ticks.len() - 1].map(|index| self.axis.stretch(self.ticks[index].0));
        let share = (self.axis.stretch(value) - low) / (high - low);
        ((self.ends.0 + share * (self.ends.1 - self.ends.0)) * 10.0).round() / 10.0
    }
}

/// Nothing if there is nothing to draw.
pub fn line_chart(title: &str, x: Axis, y: Axis, lines: &[Line]) -> Markup {
    let points = || lines.iter().flat_map(|line| line.points);
    if points().next().is_none() {
        return Markup::default();
    }
    let x = Scale { axis: x, ticks: x.ticks(points().map(|point| point.0)), ends: (LEFT, RIGHT) };
    let y = Scale { axis: y, ticks: y.ticks(points().map(|point| point.1)), ends: (BOTTOM, TOP) };
    let path = |line: &Line| -> String {
        // Naming each point twice makes a dot of a line that has only one.
        line.points
            .iter()
            .map(|&(at, value)| format!("{},{} ", x.place(at), y.place(value)).repeat(2))
            .collect()
    };
    html! {
        section {
            h2 { (title) }
            svg viewBox="0 0 480 234" role="img" aria-label=(title) {
                @for (value, label) in &y.ticks {
                    line x1=(LEFT) x2=(RIGHT) y1=(y.place(*value)) y2=(y.place(*value)) {}
                    text x=(LEFT - 8.0) y=(y.place(*value) + 4.0) text-anchor="end" { (label) }
                }
                @for (value, label) in &x.ticks {
                    text x=(x.place(*value)) y=(BOTTOM + 18.0) text-anchor="middle" { (label) }
                }
                @for (index, line) in lines.iter().enumerate() {
                    polyline class={ "series-" (index) } points=(path(line)) {}
                }
            }
            ul.legend {
                @for (index, line) in lines.iter().enumerate() { li class={ "series-" (index) } { (line.name) } }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: Axis, values: &[f64]) -> Vec<String> {
        axis.ticks(values.iter().copied()).into_iter().map(|(_, label)| label).collect()
    }

    #[test]
    fn ticks_are_round_and_enclose_the_values() {
        assert_eq!(labels(Axis::Linear { unit: " s" }, &[0.3, 5.2])[6], "6 s");
        assert_eq!(labels(Axis::Linear { unit: "" }, &[0.0]), ["0", "0.2", "0.4", "0.6", "0.8", "1"]);
        assert_eq!(labels(Axis::Logarithmic, &[0.4, 130.0]), ["0.1", "1", "10", "100", "1000"]);
        assert_eq!(labels(Axis::Logarithmic, &[10.0]), ["10", "100"]);
    }
}
