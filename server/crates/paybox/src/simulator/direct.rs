//! The simulator's Direct.
//!
//! Paybox does not document its inquiries after a capture. Here a search then gives the capture's
//! numbers, either transaction reads as captured, and only a full refund reads as refunded.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use chrono::NaiveDateTime;
use encan_rules::{Cents, Millis, Timestamp};
use encoding_rs::mem::encode_latin1_lossy;

use super::fields::Fields;
use super::ledger::{Capture, Ledger, Payment, numbers_of};
use super::scenario::PENDING;
use super::{Fault, Operation, RANK, SITE, Simulator};
use crate::{EURO, Numbers, number};

const HOLD_LIFE: Millis = Millis::days(7);
/// Longer than the adapter waits.
const SILENCE: Duration = Duration::from_secs(10);

const INCONSISTENT: &str = "00002";
const BAD_AMOUNT: &str = "00011";
const NOT_FOUND: &str = "00018";

struct Done {
    transaction: i64,
    status: Option<&'static str>,
}

/// The error is a result code.
type Answer<T = Done> = Result<T, &'static str>;

pub async fn serve(State(simulator): State<Simulator>, body: Bytes) -> Response {
    let request = Fields::read(&body);
    let (operation, question) = match check(&request, &simulator) {
        Ok(checked) => checked,
        Err(code) => return reply(0, Err(code)),
    };
    let fault = simulator.script.lock().next_fault(operation);
    let garbled = || "NUMTRANS=00".into_response();
    match fault {
        Some(Fault::Code(code)) => return reply(question, Err(code)),
        Some(Fault::Lost) => return garbled(),
        _ => {}
    }
    let now = (simulator.now)();
    let carry_out = move |ledger: &mut Ledger| match operation {
        _ if !ledger.note_question(question, now) => Err("00039"),
        Operation::Capture => capture(ledger, &request, now),
        Operation::Refund => refund(ledger, &request),
        Operation::Find => find(ledger, &request),
        Operation::Status => status(ledger, &request),
    };
    let answer = simulator.ledger.change(carry_out).await.unwrap_or_else(|error| {
        tracing::error!("the payment simulator failed: {error:#}");
        Err("00003")
    });
    if fault == Some(Fault::DoneUnanswered) {
        tokio::time::sleep(SILENCE).await;
    }
    if fault.is_some() { garbled() } else { reply(question, answer) }
}

fn require(holds: bool, code: &'static str) -> Answer<()> {
    if holds { Ok(()) } else { Err(code) }
}

fn ten_digits(request: &Fields, name: &str) -> Option<i64> {
    Some(request.get(name)).filter(|text| text.len() == 10).and_then(number).filter(|number| *number > 0)
}

fn check(request: &Fields, simulator: &Simulator) -> Answer<(Operation, i64)> {
    require(request.get("SITE") == SITE && request.get("RANG") == RANK, "00006")?;
    require(
        request.get("HASH") == "SHA512" && request.are_sealed("HMAC", &simulator.keys.merchant),
        "00037",
    )?;
    require(matches!(request.get("VERSION"), "00103" | "00104"), "00013")?;
    require(NaiveDateTime::parse_from_str(request.get("DATEQ"), "%d%m%Y%H%M%S").is_ok(), "00007")?;
    let question = ten_digits(request, "NUMQUESTION").filter(|number| *number <= i32::MAX.into());
    let operation = match request.get("TYPE") {
        "00002" => Operation::Capture,
        "00014" => Operation::Refund,
        "00011" => Operation::Find,
        "00017" => Operation::Status,
        _ => return Err("00009"),
    };
    Ok((operation, question.ok_or("00005")?))
}

fn amount(request: &Fields) -> Answer<Cents> {
    require(request.get("DEVISE") == EURO, "00010")?;
    ten_digits(request, "MONTANT").map(Cents).ok_or(BAD_AMOUNT)
}

fn numbers(request: &Fields) -> Answer<Numbers> {
    let field = |name| ten_digits(request, name).ok_or(INCONSISTENT);
    Ok(Numbers { call: field("NUMAPPEL")?, transaction: field("NUMTRANS")? })
}

fn capture(ledger: &mut Ledger, request: &Fields, now: Timestamp) -> Answer {
    let (amount, numbers, transaction) = (amount(request)?, numbers(request)?, ledger.next_transaction());
    let hold = ledger.own().find(|payment| numbers_of(payment.transaction) == numbers).ok_or(NOT_FOUND)?;
    require(hold.reference == request.get("REFERENCE"), "00012")?;
    require(hold.is_accepted(), INCONSISTENT)?;
    require(hold.debit().is_none(), "00015")?;
    require(amount <= hold.amount, BAD_AMOUNT)?;
    require(now <= hold.made_at + HOLD_LIFE, "00105")?;
    hold.capture = Some(Capture { transaction, amount });
    Ok(Done { transaction, status: None })
}

fn refund(ledger: &mut Ledger, request: &Fields) -> Answer {
    let (amount, numbers, transaction) = (amount(request)?, numbers(request)?, ledger.next_transaction());
    let (debit, payment) = ledger
        .own()
        .filter_map(|payment| Some((payment.debit()?, payment)))
        .find(|(debit, _)| numbers_of(debit.transaction) == numbers)
        .ok_or(NOT_FOUND)?;
    require(payment.refunded() + amount <= debit.amount, BAD_AMOUNT)?;
    payment.refunds.push(amount);
    Ok(Done { transaction, status: None })
}

fn find(ledger: &mut Ledger, request: &Fields) -> Answer {
    let (amount, reference) = (amount(request)?, request.get("REFERENCE"));
    require(!reference.is_empty(), "00012")?;
    let has_amount = |payment: &Payment| {
        payment.amount == amount || payment.capture.is_some_and(|part| part.amount == amount)
    };
    let payment = ledger
        .own()
        .find(|payment| payment.reference == reference && payment.is_accepted() && has_amount(payment))
        .ok_or(NOT_FOUND)?;
    Ok(Done {
        transaction: payment.debit().map_or(payment.transaction, |debit| debit.transaction),
        status: None,
    })
}

fn status(ledger: &mut Ledger, request: &Fields) -> Answer {
    let transaction = ten_digits(request, "NUMTRANS").ok_or(INCONSISTENT)?;
    let is_named = |payment: &&mut Payment| {
        payment.transaction == transaction
            || payment.capture.is_some_and(|part| part.transaction == transaction)
    };
    let payment = ledger.own().find(is_named).ok_or(NOT_FOUND)?;
    let status = match payment.debit() {
        Some(debit) if payment.refunded() == debit.amount => "Remboursé",
        Some(_) => "Capturé",
        None if payment.is_accepted() => "Autorisé",
        None if payment.code == PENDING => "En attente",
        None => "Refusé",
    };
    Ok(Done { transaction, status: Some(status) })
}

fn reply(question: i64, answer: Answer) -> Response {
    let (Numbers { call, transaction }, code, comment) = match &answer {
        Ok(done) => (numbers_of(done.transaction), "00000", "Demande traitée avec succès"),
        Err(code) => (Numbers { call: 0, transaction: 0 }, *code, "Demande refusée"),
    };
    let status = answer.ok().and_then(|done| done.status).map(|word| format!("&STATUS={word}"));
    let text = format!(
        "NUMTRANS={transaction:010}&NUMAPPEL={call:010}&NUMQUESTION={question:010}&SITE={SITE}&RANG={RANK}\
         &AUTORISATION=&CODEREPONSE={code}&COMMENTAIRE={comment}&REFABONNE=&PORTEUR={}",
        status.unwrap_or_default()
    );
    ([(CONTENT_TYPE, "text/plain; charset=ISO-8859-1")], encode_latin1_lossy(&text).into_owned())
        .into_response()
}
