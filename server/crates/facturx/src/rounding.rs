//! How far VAT that is rounded line by line may drift from the VAT of the total.

use std::collections::BTreeMap;

use crate::{Line, Tax};

/// BR-S-09 wants less than a euro, for each rate.
const MAX_DRIFT_CENTS: i128 = 99;

/// How many of the first lines one invoice or credit note can hold: at least one, if there is any.
pub fn lines_that_fit(lines: &[Line]) -> usize {
    let mut sums: BTreeMap<i64, (i128, i128)> = BTreeMap::new();
    let drifts = |line: &Line| {
        let Tax::Standard { basis_points } = line.tax else { return false };
        let (net, vat) = sums.entry(basis_points).or_default();
        *net += i128::from(line.net.0);
        *vat += i128::from(line.vat.0);
        let expected = (net.abs() * i128::from(basis_points) + 5_000) / 10_000;
        (vat.abs() - expected).abs() > MAX_DRIFT_CENTS
    };
    lines.iter().position(drifts).map_or(lines.len(), |count| count.max(1))
}
