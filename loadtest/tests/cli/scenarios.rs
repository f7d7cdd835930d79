//! Every scenario, small, against a throw-away server. Exit status 0 means that every check passed.

use serde_json::Value;

use crate::tester::{self, SMALL};

fn passes(scenario: &str) -> Value {
    tester::run(&format!("run {scenario} {SMALL} --json")).exits(0).json()
}

fn samples(report: &Value, delay: &str) -> u64 {
    report["delays"][delay]["count"].as_u64().unwrap_or(0)
}

#[test]
fn steady() {
    let report = passes("steady");
    assert_eq!(samples(&report, "bidReply"), 5);
    assert!(samples(&report, "outbidNotice") > 0);
}

#[test]
fn storm() {
    let report = passes("storm --threads 2");
    assert_eq!(samples(&report, "bidReply"), 200 + 10);
    for delay in ["staleness", "biddersPrice", "quietSale", "outbidNotice"] {
        assert!(samples(&report, delay) > 0, "{delay}");
    }
}

#[test]
fn many_lots() {
    // Each watcher follows ten sales, which take ten bids each.
    let staleness = samples(&passes("many-lots --sales 20"), "staleness");
    assert!((1..=20 * 10 * 10).contains(&staleness));
}

#[test]
fn closing_rush() {
    let report = passes("closing-rush --sales 3 --rate 30");
    assert!(report["checks"].to_string().contains("Each sale closed"));
}

#[test]
fn reconnect() {
    assert_eq!(samples(&passes("reconnect"), "reconnection"), 20);
}

#[test]
fn slow_readers() {
    assert!(samples(&passes("slow-readers --slow-readers 5"), "staleness") <= 20 * 200);
}

#[test]
fn hidden_tabs_are_measured_apart() {
    let report = passes("steady --hidden 15");
    assert_eq!((samples(&report, "staleness"), samples(&report, "hiddenTabs")), (5 * 5, 15 * 5));
}

#[test]
fn a_difference_takes_under_a_third_of_a_whole_state_and_less_in_the_clear() {
    let [whole, difference, in_the_clear] = ["steady --whole-states", "steady", "steady --plain"]
        .map(|scenario| passes(scenario)["bytesPerState"].as_u64().unwrap());
    assert!(in_the_clear < difference && difference * 3 < whole, "{in_the_clear}, {difference}, {whole}");
}

#[test]
fn each_accepted_bid_has_its_receipt() {
    let report = passes("storm --receipts");
    assert_eq!(report["receipts"], report["bids"]["accepted"]);
}

#[test]
fn bid_rate() {
    assert!(passes("bid-rate --sales 20")["bids"]["accepted"].as_u64() > Some(0));
}

#[test]
fn polling() {
    assert!(samples(&passes("polling --poll-ms 200"), "staleness") > 0);
}

#[test]
fn steady_with_logins() {
    assert!(passes("steady --logins 1")["logins"].as_u64() > Some(0));
}
