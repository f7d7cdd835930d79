//! Each check passes on a sound run, and fails on each fault that it is there for.

use chrono::DateTime;

use super::*;
use crate::load::{
    Scenario, audience::Viewer, bids::LostLead, clock::Moment, schedule::Turn, spread::Spread,
};

const SALE: ProductId = 17;

fn plan() -> Plan {
    Plan { history: 0, ..Scenario::Steady.plan() }
}

fn bids(fates: impl IntoIterator<Item = Fate>) -> Bids {
    let bid = |(round, fate)| Bid { turn: Turn { sale: 0, round, planned: Moment::default() }, fate };
    Bids {
        by_sale: vec![fates.into_iter().enumerate().map(bid).collect()],
        lag: Spread::default(),
        receipts: 0,
    }
}

fn accepted(alias: u32) -> Fate {
    Fate::Accepted { at: Moment::default(), version: 1, alias }
}

fn refused() -> Fate {
    Fate::Refused { at: Moment::default() }
}

fn row(round: usize, bidder_alias: u32) -> HistoryRow {
    HistoryRow { bidder_alias, amount: plan::amount(round), date: DateTime::UNIX_EPOCH }
}

fn watcher_who_saw(versions: &[Version]) -> Log {
    let mut log = Log::new(&[Viewer { role: Role::Spectator, sales: vec![0] }], &[SALE]);
    versions.iter().for_each(|&version| log.see(0, (SALE, version), Moment::default()));
    log
}

#[test]
fn a_bid_may_be_refused_but_not_fail() {
    let passes = |fates: [Fate; 2]| no_bid_failed(&bids(fates)).passed;
    assert!(passes([accepted(1), refused()]));
    assert!(!passes([accepted(1), Fate::Failed("503".to_owned())]));
    assert!(!passes([accepted(1), Fate::Unanswered]));
    assert!(!passes([refused(), refused()]));
}

#[test]
fn the_history_holds_what_was_acknowledged_and_nothing_refused() {
    let bids = bids([accepted(1), refused(), accepted(2), Fate::Unanswered]);
    for (history, sound, case) in [
        (vec![row(2, 2), row(0, 1)], true, "as acknowledged"),
        (vec![row(3, 3), row(2, 2), row(0, 1)], true, "an unanswered bid was placed"),
        (vec![row(0, 1)], false, "lost"),
        (vec![row(2, 2), row(2, 2), row(0, 1)], false, "twice"),
        (vec![row(2, 1), row(0, 1)], false, "under another bidder"),
        (vec![row(2, 2), row(1, 3), row(0, 1)], false, "refused yet placed"),
    ] {
        assert_eq!(bids_are_in_the_history_once(&bids, &[history], &[SALE]).passed, sound, "{case}");
    }
}

#[test]
fn versions_may_skip_and_repeat_but_not_go_back() {
    assert!(no_version_went_back(&[&watcher_who_saw(&[1, 4, 4])]).passed);
    let check = no_version_went_back(&[&watcher_who_saw(&[1, 4, 3, 5])]);
    assert!(!check.passed && check.detail.contains("sale 17 went from version 4 to 3"));
}

#[test]
fn a_watcher_must_be_up_to_date_and_connected() {
    let mut log = watcher_who_saw(&[1, 4]);
    assert!(watchers_hold_the_final_state(&[&log], &[4]).passed);
    assert!(!watchers_hold_the_final_state(&[&log], &[5]).passed);
    log.disconnect(0);
    assert!(!watchers_hold_the_final_state(&[&log], &[4]).passed);
}

#[test]
fn the_notice_must_reach_the_one_who_lost_the_lead() {
    let bids = bids([accepted(1), refused(), accepted(2)]);
    let passes_when_told = |bidder| {
        let mut log = Log::default();
        log.notices.push((LostLead { bidder, sale: 0, new_price: plan::amount(2) }, Moment::default()));
        lost_leads_were_told(&plan(), &bids, &log, &[SALE]).passed
    };
    assert!(passes_when_told(0));
    assert!(!passes_when_told(1));
}

#[test]
fn a_sliding_sale_must_close_and_not_too_soon() {
    let passes = |status, seconds_after_bid| {
        let state = SaleState {
            product_id: SALE,
            version: 2,
            status,
            end_date: DateTime::UNIX_EPOCH + TimeDelta::seconds(seconds_after_bid),
            current_price: plan::amount(0),
            leader_alias: Some(1),
        };
        sales_slid_and_closed(3, &[state], &[vec![row(0, 1)]]).passed
    };
    assert!(passes(SaleStatus::Finished, 3));
    assert!(!passes(SaleStatus::Finished, 2));
    assert!(!passes(SaleStatus::InProgress, 3));
}
