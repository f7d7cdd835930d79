//! The proof that the checker can fail: each check meets a corruption of its own.

mod sound;

use super::{Check, judge};
use crate::faults::FaultKind;
use crate::history::{Answer, Fate, Fault, History, Receipt};
use crate::ledger::{BidOutcome, Cause, Entry, Event, SaleOutcome};

fn violated(corrupt: impl FnOnce(&mut History)) -> Vec<Check> {
    let mut history = sound::history();
    corrupt(&mut history);
    judge(&history).violated().collect()
}

#[track_caller]
fn caught_by(check: Check, corrupt: impl FnOnce(&mut History)) {
    let violated = violated(corrupt);
    assert!(violated.contains(&check), "{check:?} is not among {violated:?}");
}

#[track_caller]
fn caught_only_by(check: Check, corrupt: impl FnOnce(&mut History)) {
    assert_eq!(violated(corrupt), [check]);
}

fn write_again(history: &mut History, sale: usize, index: usize) {
    let sale = &mut history.stored[sale];
    sale.summary.position += 1;
    sale.entries.push(Entry { position: sale.summary.position, ..sale.entries[index].clone() });
}

fn receipt(history: &mut History) -> &mut Receipt {
    let Answer::Accepted(receipt) = &mut history.requests[2].attempts[0].answer else {
        panic!("not accepted")
    };
    receipt
}

#[test]
fn a_sound_history_passes_every_check() {
    let findings = judge(&sound::history());
    assert_eq!(findings.violated().count(), 0, "{findings:#?}");
    assert_eq!(Vec::from_iter(findings.untried()), []);
    assert!(judge(&History::default()).untried().any(|check| check == Check::TimelyBidsNeverLose));
}

#[test]
fn an_accepted_bid_that_is_lost_or_doubled() {
    caught_only_by(Check::AcceptedOnce, |history| {
        history.requests[6].attempts = history.requests[4].attempts.clone()
    });
    caught_by(Check::AcceptedOnce, |history| write_again(history, 1, 2));
}

#[test]
fn a_refused_bid_that_was_placed() {
    caught_only_by(Check::RefusedNever, |history| {
        history.requests[5].attempts[0].answer = Answer::Refused("unavailable".into())
    });
}

#[test]
fn an_unknown_bid_that_was_placed_twice() {
    caught_by(Check::UnknownAtMostOnce, |history| write_again(history, 1, 3));
}

#[test]
fn a_bid_that_nobody_sent() {
    caught_only_by(Check::NoInventedBid, |history| drop(history.requests.remove(5)));
    caught_only_by(Check::NoInventedBid, |history| history.requests[5].bid.amount += 1);
}

#[test]
fn a_ledger_that_the_rules_would_not_write() {
    let rewrites = [
        (7, Event::Extended { end: 21_000, cause: Cause::Outage { from: 11_500, to: 17_000 } }),
        (8, Event::Closed { outcome: SaleOutcome::ReserveNotMet }),
    ];
    for (index, event) in rewrites {
        caught_only_by(Check::LedgerReplays, |history| history.stored[0].entries[index].event = event);
    }
    caught_only_by(Check::LedgerReplays, |history| {
        if let Event::BidPlaced { price, .. } = &mut history.stored[0].entries[4].event {
            *price += 100;
        }
    });
    caught_only_by(Check::LedgerReplays, |history| history.stored[0].entries[3].position += 1);
    caught_only_by(Check::LedgerReplays, |history| history.stored[0].summary.leader_id = None);
}

#[test]
fn a_reply_that_the_ledger_belies() {
    caught_only_by(Check::RepliesMatchModel, |history| receipt(history).outcome = BidOutcome::Leading);
    caught_only_by(Check::RepliesMatchModel, |history| receipt(history).state.price += 1);
    caught_only_by(Check::RepliesMatchModel, |history| {
        receipt(history).state = history.watchers[0].states[2]
    });
    caught_by(Check::RepliesMatchModel, |history| {
        history.requests[0].attempts.push(sound::attempt(1500, Answer::Refused("bid_too_low".into())));
    });
}

#[test]
fn a_bid_at_the_end_or_after_the_close_or_backdated() {
    caught_by(Check::NoBidAfterClose, |history| history.stored[0].entries[5].time = 10_000);
    caught_by(Check::NoBidAfterClose, |history| write_again(history, 0, 5));
    caught_only_by(Check::NoBidAfterClose, |history| history.requests[5].attempts[0].sent_at += 1000);
}

#[test]
fn a_bid_placed_after_its_not_after_or_after_a_look_up_that_did_not_find_it() {
    caught_only_by(Check::NoBidAfterClose, |history| history.requests[4].not_after = Some(3000));
    caught_only_by(Check::LookUpsAreFinal, |history| history.requests[5].was_found = Some(false));
}

#[test]
fn a_refusal_that_the_rules_would_not_give() {
    caught_only_by(Check::RefusalsAreDeserved, |history| history.requests[9].bid.amount = 2200);
    for code in
        ["already_leading", "stale_maximum", "sale_not_started", "bid_expired", "sale_ended", "not_logged_in"]
    {
        caught_by(Check::RefusalsAreDeserved, |history| {
            history.requests[9].attempts[0].answer = Answer::Refused(code.into())
        });
    }
}

#[test]
fn a_bid_kept_waiting_until_it_was_late_even_by_a_paused_node() {
    caught_only_by(Check::BidsTimedOnArrival, |history| {
        history.requests[7].attempts[0].sent_at = 20_500;
        let pause = Fault { kind: FaultKind::PauseNode, node: Some(0), started_at: 20_400, ended_at: 21_400 };
        history.episodes[1].faults.push(pause);
    });
}

#[test]
fn a_timely_bid_that_fails_with_no_time_left_to_bid_again() {
    caught_only_by(Check::TimelyBidsNeverLose, |history| {
        history.requests[8].attempts[0].answered_at = 20_500
    });
}

#[test]
fn an_extension_that_is_missing_or_has_no_cause() {
    caught_only_by(Check::DueExtensionsAreMade, |history| {
        let kill = Fault { kind: FaultKind::KillNode, node: Some(0), started_at: 20_500, ended_at: 21_500 };
        history.episodes[1].faults.push(kill);
    });
    let only_a_mass_close = violated(|history| {
        history.episodes[1].faults[0].kind = FaultKind::MassClose;
        history.episodes[0].recovered_at = Some(8000);
    });
    assert_eq!(only_a_mass_close, [Check::NoFailureWithoutFault, Check::NoExtensionWithoutFault]);
}

#[test]
fn an_intervention_or_a_payment_that_is_lost_doubled_or_unasked() {
    caught_only_by(Check::InterventionsCountOnce, |history| history.orders[0].fate = Fate::Accepted);
    caught_by(Check::InterventionsCountOnce, |history| {
        history.stored[0].entries[7].event = Event::Withdrawn { reason: "unasked".into() }
    });
    caught_only_by(Check::PaymentsCountOnce, |history| history.books.awards[0].is_paid = false);
    caught_only_by(Check::PaymentsCountOnce, |history| history.books.awards[0].payments = 2);
    caught_only_by(Check::PaymentsCountOnce, |history| history.orders.truncate(1));
}

#[test]
fn an_invoice_that_is_missing_doubled_or_wrong() {
    caught_by(Check::WinnersAreBilledOnce, |history| history.books.awards.clear());
    caught_only_by(Check::WinnersAreBilledOnce, |history| history.books.awards[0].invoices = 2);
    caught_only_by(Check::WinnersAreBilledOnce, |history| history.books.awards[0].fee_invoices = 0);
    caught_only_by(Check::WinnersAreBilledOnce, |history| history.books.awards[0].buyer += 1);
    caught_only_by(Check::WinnersAreBilledOnce, |history| {
        history.books.invoice_numbers[0] = "F1-000002".into()
    });
}

#[test]
fn a_sale_closed_twice_or_early_or_never() {
    caught_only_by(Check::OneClose, |history| write_again(history, 0, 8));
    caught_only_by(Check::OneClose, |history| history.stored[0].entries[8].time = 21_500);
    caught_only_by(Check::OneClose, |history| history.ended_at = i64::MAX);
}

#[test]
fn a_version_that_goes_back() {
    caught_only_by(Check::VersionsNeverGoBack, |history| history.watchers[0].states.swap(3, 4));
}

#[test]
fn a_pushed_state_that_never_was() {
    caught_only_by(Check::PushesMatchModel, |history| history.watchers[0].states[3].price += 1);
}

#[test]
fn a_watcher_or_a_node_left_behind() {
    caught_only_by(Check::AllConverge, |history| history.watchers[0].states.truncate(8));
    caught_only_by(Check::AllConverge, |history| history.final_states[2][1] = history.watchers[0].states[0]);
    caught_only_by(Check::AllConverge, |history| history.final_states[1].clear());
}

#[test]
fn an_outbid_notice_that_is_missing_or_false() {
    caught_only_by(Check::OutbidNoticesArrive, |history| {
        history.notices.retain(|notice| notice.product != 2)
    });
    caught_only_by(Check::NoticesBeatTheClose, |history| {
        history.notices.retain(|notice| notice.product != 1);
        history.told_of_end.push((7, 1));
    });
    caught_by(Check::NoFalseNotice, |history| history.notices[0].bidder += 1);
}

#[test]
fn a_crash_and_a_recovery_that_is_slow_or_never_comes() {
    caught_only_by(Check::NoCrash, |history| history.crashes.push("node 0".into()));
    caught_only_by(Check::RecoversInTime, |history| history.episodes[1].recovered_at = Some(21_901));
    caught_only_by(Check::Recovers, |history| history.episodes[1].recovered_at = None);
}

#[test]
fn a_plan_that_passed_a_limit_if_only_for_a_while() {
    caught_only_by(Check::PlansKeepTheirLimits, |history| history.books.plans[0].quantity = 1);
    caught_only_by(Check::PlansKeepTheirLimits, |history| history.books.plans[0].budget = Some(5600 + 1679));
}

#[test]
fn a_record_that_fails_gives_another_price_or_is_missing() {
    caught_only_by(Check::RecordsVerify, |history| _ = history.records.insert(1, Err("a fault".into())));
    caught_only_by(Check::RecordsVerify, |history| _ = history.records.insert(1, Ok(Some(2000))));
    caught_only_by(Check::RecordsVerify, |history| _ = history.records.remove(&2));
}
