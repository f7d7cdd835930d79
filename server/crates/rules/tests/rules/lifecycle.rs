use encan_rules::*;

use crate::auction::*;

#[test]
fn a_sale_opens_at_its_start_once_published() {
    let start = START + Millis::seconds(60);
    let mut auction = Auction::draft(Terms { start, ..terms() });
    assert_eq!(auction.sale.due_at(), None);
    assert_eq!(auction.at(start).bid("A fixed 1000"), Err(Refusal::NotStarted));

    auction.at(START).run(Command::Publish).unwrap();
    assert_eq!((auction.sale.status(), auction.sale.due_at()), (Status::Coming, Some(start)));
    assert_eq!(auction.run(Command::Open), Err(Refusal::NothingToDo));
    auction.at(start).run(Command::Open).unwrap();
    assert_eq!((auction.sale.status(), auction.sale.due_at()), (Status::InProgress, Some(END)));
}

#[test]
fn the_first_bid_freezes_the_terms_for_good() {
    let mut auction = Auction::new(terms());
    auction.run(Command::ChangeTerms(Terms { opening_price: Cents::euros(500), ..terms() })).unwrap();
    auction.bid("A fixed 500").unwrap();
    auction.cancel('A').unwrap();
    assert_eq!(auction.run(Command::ChangeTerms(terms())), Err(Refusal::TermsFrozen));
}

#[test]
fn unsound_terms_are_refused_by_name() {
    for (terms, cause) in [
        (with_reserve(999), InvalidTerms::ReserveUnderOpening),
        (Terms { end: START, ..terms() }, InvalidTerms::EndInPast),
        (Terms { start: END, ..terms() }, InvalidTerms::EndBeforeStart),
        (Terms { end: END + Millis::days(4000), ..terms() }, InvalidTerms::EndTooFar),
        (Terms { sliding_window: Millis::days(2), ..terms() }, InvalidTerms::SlidingWindow),
    ] {
        assert_eq!(terms.check(START), Err(cause));
    }
}

#[test]
fn the_close_gives_the_outcome_and_tells_each_bidder() {
    use NoticeKind::{Lost, ReserveNotMet, Won};
    let bids = "A fixed 1000; B fixed 1500";
    for (mut auction, outcome, notices) in [
        (Auction::new(with_reserve(1500)), Outcome::NoBids, vec![]),
        (Auction::new(terms()).play(bids), Outcome::Won, vec![('A', Lost), ('B', Won)]),
        (Auction::new(with_reserve(1500)).play(bids), Outcome::Won, vec![('A', Lost), ('B', Won)]),
        (
            Auction::new(with_reserve(1501)).play(bids),
            Outcome::ReserveNotMet,
            vec![('A', Lost), ('B', ReserveNotMet)],
        ),
    ] {
        assert_eq!(auction.close(), Ok(Event::Closed { outcome }));
        assert_eq!(auction.notices, notices);
        assert_eq!(auction.close(), Err(Refusal::Ended));
    }
}

#[test]
fn the_close_waits_for_its_grace_and_does_not_call_a_timely_bid_late() {
    let mut auction = Auction::new(terms());
    let close = Command::Close { grace: Millis(1000) };
    assert_eq!(auction.at(END + Millis(999)).run(close.clone()), Err(Refusal::NothingToDo));
    auction.at(END + Millis(1000)).run(close).unwrap();
    assert_eq!(auction.at(END - Millis(1)).bid("A fixed 1000"), Err(Refusal::OvertakenByClose));
    assert_eq!(auction.at(END).bid("A fixed 1000"), Err(Refusal::Ended));
}

#[test]
fn a_seller_may_withdraw_until_the_close_and_accept_under_the_reserve_after_it() {
    let withdraw = Command::Withdraw { by: ADMIN, reason: "stolen".into() };
    let accept = Command::AcceptTopBid { by: ADMIN };

    let mut withdrawn = Auction::new(terms()).play("A fixed 1000");
    withdrawn.run(withdraw.clone()).unwrap();
    assert_eq!(withdrawn.notices, [('A', NoticeKind::Withdrawn)]);
    assert_eq!(withdrawn.bid("B fixed 2000"), Err(Refusal::Ended));
    assert_eq!(withdrawn.run(accept.clone()), Err(Refusal::NothingToAccept));

    let mut short = Auction::new(with_reserve(5000)).play("A auto 3000");
    assert_eq!(short.run(accept.clone()), Err(Refusal::NothingToAccept));
    short.close().unwrap();
    assert_eq!(short.run(withdraw), Err(Refusal::Ended));
    short.run(accept).unwrap();
    assert_eq!((short.sale.outcome(), short.standing().as_str()), (Some(Outcome::Won), "A, 1000, 1"));
    assert_eq!(short.notices, [('A', NoticeKind::Won)]);
}

#[test]
fn an_outage_extends_the_sales_that_ended_in_it_or_just_after() {
    let (margin, extension) = (Millis::seconds(120), Millis::seconds(300));
    for (from, to, extended) in [(-10, 10, true), (-200, -119, true), (-200, -120, false), (1, 60, false)] {
        let (from, to) = (END + Millis(from * 1000), END + Millis(to * 1000));
        let mut auction = Auction::new(terms()).play("A fixed 1000");
        let _ =
            auction.at(to).run(Command::MakeUpFor(Outage { from, to, margin, extension, max_extensions: 1 }));
        assert_eq!(auction.sale.end(), if extended { to + extension } else { END }, "{from:?} to {to:?}");
        assert_eq!(auction.notices.contains(&('A', NoticeKind::Extended)), extended);
    }
}

/// Each strikes at the sale's end, and two is as many as may extend it.
fn after_outages(count: usize) -> Auction {
    let mut auction = Auction::new(terms()).play("A fixed 1000");
    for _ in 0..count {
        let (from, span) = (auction.sale.end(), Millis::seconds(10));
        let outage = Outage { from, to: from + span, margin: span, extension: span, max_extensions: 2 };
        auction.at(outage.to).run(Command::MakeUpFor(outage)).unwrap();
    }
    auction
}

#[test]
fn one_outage_too_many_holds_the_sale_for_an_administrator() {
    assert_eq!(after_outages(2).sale.hold(), None);
    let mut held = after_outages(3);
    assert_eq!((held.sale.hold(), held.sale.end()), (Some(HoldCause::Outages), END + Millis::seconds(40)));
    assert_eq!(held.bid("B fixed 2000"), Err(Refusal::Held));
    assert_eq!(held.close(), Err(Refusal::Held));

    let (later, span) = (END + Millis::days(1), Millis::seconds(60));
    held.at(later).run(Command::Extend { span, by: ADMIN, reason: Reason::public("mended") }).unwrap();
    assert_eq!((held.sale.hold(), held.sale.end()), (None, later + span));
    assert_eq!(held.bid("B fixed 2000"), Ok(BidOutcome::Leading));

    let (mut closed, lift) =
        (after_outages(3), Command::LiftHold { by: ADMIN, reason: "as it stood".into() });
    closed.run(lift.clone()).unwrap();
    assert_eq!(closed.run(lift), Err(Refusal::NothingToDo));
    assert_eq!(closed.close(), Ok(Event::Closed { outcome: Outcome::Won }));
}
