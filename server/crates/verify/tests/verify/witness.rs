//! Looks for secret maxima and a hidden reserve with which the real rules give a record's lines. If there are some, no
//! rule can show the record to be false.

use chrono::DateTime;
use encan_rules::*;
use serde_json::Value;

use crate::played::*;

pub fn cents(euros: &Value) -> Cents {
    Cents((euros.as_f64().unwrap() * 100.0).round() as i64)
}

pub fn time(date: &Value) -> Timestamp {
    Timestamp(DateTime::parse_from_rfc3339(date.as_str().unwrap()).unwrap().timestamp_millis())
}

fn client(alias: &Value) -> ClientId {
    ClientId(100 + alias.as_i64().unwrap())
}

fn terms_of(json: &Value, hidden: Cents) -> Terms {
    let rung = |step: &Value| Rung { from: cents(&step["from"]), step: cents(&step["step"]) };
    Terms {
        opening_price: cents(&json["openingPrice"]),
        ladder: Vec::from_iter(json["steps"].as_array().unwrap().iter().map(rung)).try_into().unwrap(),
        reserve: json["reserve"].as_object().map(|reserve| reserve.get("amount").map_or(hidden, cents)),
        start: time(&json["start"]),
        end: time(&json["end"]),
        sliding_window: Millis(json["slidingMs"].as_i64().unwrap()),
        ..terms()
    }
}

/// The leader sets his maximum, unless that would show.
fn with_maximum(played: &Played, maximum: Cents) -> Option<Played> {
    let (mut played, price) = (played.clone(), played.sale.price());
    let Some(leader) = played.sale.leader() else { return Some(played) };
    let lifts = played.sale.terms().reserve.is_some_and(|reserve| price < reserve && reserve <= maximum);
    played.force(Event::BidPlaced {
        bid: bid(leader, BidKind::Auto, maximum, 0),
        outcome: BidOutcome::MaximumChanged,
        price,
    });
    (maximum >= price && !lifts).then_some(played)
}

fn after_bid(played: &Played, line: &Value) -> Option<Played> {
    let (bidder, amount, reply) =
        (client(&line["bidder"]), cents(&line["amount"]), line.get("reply").map(cents));
    let alias = Alias(line["bidder"].as_u64()? as u32);
    let answer = played.sale.leader_alias().zip(reply).filter(|(leader, _)| *leader != alias);
    let rows = match answer {
        None if reply.is_some() => return None,
        Some(answer) if answer.1 >= amount => vec![(alias, amount), answer],
        _ => answer.into_iter().chain([(alias, amount)]).collect(),
    };
    let ready = with_maximum(played, reply.unwrap_or(played.sale.price()))?;
    let tries = [(BidKind::Fixed, amount), (BidKind::Auto, amount), (BidKind::Auto, played.sale.min_bid())];
    tries.into_iter().find_map(|(kind, amount)| {
        let mut tried = Played { history: History::default(), now: time(&line["time"]), ..ready.clone() };
        tried.run(Command::Bid(bid(bidder, kind, amount, 0)));
        let shown = tried.history.rows().iter().filter(|row| row.time == tried.now);
        shown.map(|row| (row.bidder, row.amount)).eq(rows.iter().copied()).then_some(tried)
    })
}

fn after_cancellation(played: &Played, line: &Value) -> Option<Played> {
    let (alias, price) = (Alias(line["bidder"].as_u64()? as u32), cents(&line["price"]));
    let also = Vec::from_iter(line["also"].as_array()?.iter().map(client));
    [played.sale.price(), price].into_iter().find_map(|maximum| {
        let mut tried = with_maximum(played, maximum)?;
        also.iter().for_each(|bidder| tried.force(Event::PlanJoined { bidder: *bidder, plan: PlanId(1) }));
        let is_done = tried.run(Command::CancelBids { alias, by: ADMIN, reason: Reason::public("") });
        also.iter().for_each(|bidder| tried.force(Event::PlanLeft { bidder: *bidder }));
        let is_same = tried.sale.leader_alias().map(|alias| alias.0 as u64) == line["leader"].as_u64()
            && tried.sale.price() == price
            && also.iter().all(|bidder| tried.sale.maximum_of(*bidder).is_none());
        (is_done && is_same).then_some(tried)
    })
}

fn closes_so(mut played: Played, line: &Value) -> bool {
    played.now = time(&line["time"]);
    let is_withdrawn = line["outcome"] == "withdrawn";
    let leader = played.sale.leader_alias().filter(|_| !is_withdrawn);
    (is_withdrawn
        || played.run(Command::Close { grace: Millis::ZERO })
            && serde_json::json!(played.sale.outcome()) == line["outcome"])
        && played.sale.end() == time(&line["end"])
        && leader.map(|alias| alias.0 as u64) == line["leader"].as_u64()
        && leader.is_none_or(|_| played.sale.price() == cents(&line["price"]))
}

fn plays(lines: &[Value], hidden: Cents) -> Option<()> {
    let mut played = Played::new(terms());
    for line in lines {
        let cause = Extension::Link { sale: SALE };
        match line["type"].as_str()? {
            "terms" if played.sale.has_bidders() => return None,
            "terms" => played.force(Event::TermsSet(terms_of(&line["terms"], hidden))),
            "bid" => played = after_bid(&played, line)?,
            "cancellation" => played = after_cancellation(&played, line)?,
            "extension" if time(&line["end"]) <= played.sale.end() => return None,
            "extension" | "release" => {
                played.force(Event::HoldLifted { by: ADMIN, reason: String::new() });
                line.get("end")
                    .into_iter()
                    .for_each(|end| played.force(Event::Extended { end: time(end), cause: cause.clone() }));
            }
            "hold" => played.force(Event::Held { cause: HoldCause::Outages }),
            "close" => return closes_so(played, line).then_some(()),
            _ => {}
        }
    }
    None
}

pub fn exists(lines: &[Value]) -> bool {
    let amounts = lines.iter().flat_map(|line| ["amount", "reply", "price"].map(|field| &line[field]));
    let amounts = amounts.filter(|amount| amount.is_number()).map(cents).chain([Cents(10)]);
    let reserves =
        std::collections::BTreeSet::from_iter(amounts.flat_map(|amount| [amount, amount + Cents(1)]));
    reserves.into_iter().any(|hidden| hidden >= Cents(10) && plays(lines, hidden).is_some())
}
