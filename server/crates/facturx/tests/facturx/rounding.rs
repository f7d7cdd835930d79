use encan_facturx::{Line, Tax, lines_that_fit};
use encan_rules::Cents;

use crate::samples::*;

#[test]
fn an_invoice_ends_before_its_vat_drifts_by_a_euro() {
    let sizes: Vec<_> = split(&drifting(500)).iter().map(Vec::len).collect();
    assert_eq!(sizes, [199, 199, 102]);
    assert_eq!(lines_that_fit(&vec![goods(1_002, TWENTY); 500]), 248);
}

#[test]
fn lines_that_do_not_drift_all_fit() {
    assert_eq!(lines_that_fit(&vec![goods(1_000, TWENTY); 500]), 500);
    assert_eq!(lines_that_fit(&vec![goods(1_005, Tax::Margin); 500]), 500);
    assert_eq!(lines_that_fit(&[]), 0);
}

#[test]
fn each_rate_drifts_by_itself() {
    assert_eq!(lines_that_fit(&[drifting(150), vec![goods(1_003, TWENTY); 200]].concat()), 350);
}

#[test]
fn a_line_that_is_wrong_by_itself_still_gets_an_invoice() {
    assert_eq!(lines_that_fit(&[Line { vat: Cents::ZERO, ..goods(100_000, TWENTY) }, goods(100, TWENTY)]), 1);
}
