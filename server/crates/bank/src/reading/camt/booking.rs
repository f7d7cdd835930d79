//! One entry of a CAMT.053 statement, which may book a batch of transfers.

use chrono::NaiveDate;
use encan_rules::Cents;

use super::xml::Element;
use crate::reading::entries::{Entry, Identity};
use crate::text::{is_among, key, one_line};
use crate::{Cause, Unreadable};

const PAYER: &[&str] =
    &["RltdPties/Dbtr/Nm", "RltdPties/Dbtr/Pty/Nm", "RltdPties/UltmtDbtr/Nm", "RltdPties/UltmtDbtr/Pty/Nm"];
const REMITTANCE: [&str; 5] = [
    "RmtInf/Ustrd",
    "RmtInf/Strd/CdtrRefInf/Ref",
    "RmtInf/Strd/RfrdDocInf/Nb",
    "RmtInf/Strd/AddtlRmtInf",
    "Refs/EndToEndId",
];
/// The schema allows 35.
const MAX_REFERENCE_CHARS: usize = 140;
const PLACEHOLDERS: &str = "notprovided nonref noref nonfourni nonrenseigne na";

pub enum Booking {
    Credit(Vec<Transfer>),
    /// Of earlier credits.
    Reversal(Vec<Transfer>),
    Other,
}

pub struct Transfer {
    /// Its amount is negative for a debit inside a batch of credits.
    pub entry: Entry,
    /// What the payer wrote, which a reversal repeats.
    pub trace: String,
}

pub fn read(entry: &Element) -> Result<Booking, Unreadable> {
    let is_credit = match entry.text_at(&["CdtDbtInd"]) {
        "CRDT" => true,
        "DBIT" => false,
        other => return Err(Cause::BadDirection.about(other, "is neither CRDT nor DBIT")),
    };
    let is_reversal = matches!(entry.text_at(&["RvslInd"]), "true" | "1");
    let is_booked = matches!(entry.text_at(&["Sts", "Sts/Cd", "Sts/Prtry"]), "BOOK" | "");
    if !is_booked || is_credit == is_reversal {
        return Ok(Booking::Other);
    }
    let total = entry.first(&["Amt"]).ok_or_else(|| Cause::BadAmount.because("the entry has no amount"))?;
    let Some(total) = euros(total)? else { return Ok(Booking::Other) };
    let transfers = transfers(entry, date(entry)?, total)?;
    Ok(if is_credit { Booking::Credit(transfers) } else { Booking::Reversal(transfers) })
}

fn date(entry: &Element) -> Result<NaiveDate, Unreadable> {
    let text = entry.text_at(&["BookgDt/Dt", "BookgDt/DtTm", "ValDt/Dt", "ValDt/DtTm"]);
    let day = text.get(..10).and_then(|day| day.parse().ok());
    day.ok_or_else(|| Cause::BadDate.about(text, "is not a date such as 2027-01-25"))
}

/// `None` in another currency.
fn euros(amount: &Element) -> Result<Option<Cents>, Unreadable> {
    if amount.currency.as_ref().is_some_and(|currency| !currency.eq_ignore_ascii_case("EUR")) {
        return Ok(None);
    }
    // The schema allows `+5`, `5.` and `.5`.
    let digits = format!("0{}", amount.text().trim_start_matches('+').trim_end_matches('.'));
    let malformed = |_| Cause::BadAmount.about(amount.text(), "is not an amount such as 1234.56");
    Cents::parse_euros(&digits).map(Some).map_err(malformed)
}

/// A batch stays whole unless its transfers add up to what was booked.
fn transfers(entry: &Element, date: NaiveDate, total: Cents) -> Result<Vec<Transfer>, Unreadable> {
    let details = entry.all("NtryDtls/TxDtls");
    let reference = &*one_line(entry.text_at(&["AcctSvcrRef"]), MAX_REFERENCE_CHARS);
    if details.len() > 1
        && let Some(shares) = shares(&details, entry.text_at(&["CdtDbtInd"]))?
        && shares.iter().copied().sum::<Cents>() == total
    {
        let part = |(detail, amount)| {
            let mut part = transfer(&[detail], date, amount, "");
            // Some banks repeat the batch's reference in each of its transfers.
            part.entry.identity = own_reference(detail, reference).unwrap_or_else(|| {
                let batch = Identity::of_reference(reference).map_or("", |_| reference);
                Identity::of_texts([batch, &part.entry.payer, &part.entry.label])
            });
            part
        };
        return Ok(details.into_iter().zip(shares).map(part).collect());
    }
    let mut whole = transfer(&details, date, total, entry.text_at(&["AddtlNtryInf"]));
    let real = Identity::of_reference(reference).or_else(|| own_reference(details.first()?, reference));
    whole.entry.identity = real.unwrap_or(whole.entry.identity);
    Ok(vec![whole])
}

fn shares(details: &[&Element], direction: &str) -> Result<Option<Vec<Cents>>, Unreadable> {
    let share = |detail: &&Element| {
        let paths = ["Amt", "AmtDtls/TxAmt/Amt", "AmtDtls/CntrValAmt/Amt", "AmtDtls/InstdAmt/Amt"];
        let mut amounts = paths.into_iter().filter_map(|path| detail.first(&[path]));
        let amount = amounts.find_map(|amount| euros(amount).transpose()).transpose()?;
        let is_opposite = detail.first(&["CdtDbtInd"]).is_some_and(|own| own.text() != direction);
        Ok(amount.map(|amount| if is_opposite { Cents::ZERO - amount } else { amount }))
    };
    details.iter().map(share).collect()
}

fn own_reference(detail: &Element, of_entry: &str) -> Option<Identity> {
    let references = ["Refs/AcctSvcrRef", "Refs/UETR", "Refs/TxId"].map(|path| detail.text_at(&[path]));
    references.into_iter().filter(|reference| *reference != of_entry).find_map(Identity::of_reference)
}

fn transfer(details: &[&Element], date: NaiveDate, amount: Cents, note: &str) -> Transfer {
    let texts = |paths: &[&str]| {
        let found = details.iter().flat_map(|detail| paths.iter().flat_map(|path| detail.all(path)));
        let texts = found.map(Element::text).filter(|text| !is_among(&key(text), PLACEHOLDERS));
        texts.collect::<Vec<_>>().join(" ")
    };
    let payer = if let [only] = details { only.text_at(PAYER) } else { "" };
    let remittance = texts(&REMITTANCE);
    let label = format!("{remittance} {} {note}", texts(&["AddtlTxInf"]));
    let identity = Identity::of_texts([payer, &label]);
    let trace = key(&format!("{payer}{remittance}"));
    Transfer { entry: Entry { date, amount, payer: payer.to_owned(), label, identity }, trace }
}
