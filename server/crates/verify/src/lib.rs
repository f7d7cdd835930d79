//! Checks a sale's record, and the receipts of its bids, by `docs/record-format.md`.
//!
//! It must not use the crates that decide bids or write records: a fault in them would then pass its own check.

/// Fails with a [`Fault`] unless the condition holds.
macro_rules! must {
    ($holds:expr, $($message:tt)+) => {
        match $holds {
            true => (),
            false => return Err($crate::Fault(format!($($message)+))),
        }
    };
}

mod bids;
mod format;
mod notes;
mod receipts;
mod replay;
mod reserve;

use std::collections::{BTreeMap, BTreeSet};

use ring::digest::{SHA256, digest};

pub use self::format::{Amount, Bidder, Caveat, Close, Outcome};
use self::format::{Heading, OpenedReserve, Receipt, parse};
pub use self::notes::Keys;
pub use self::receipts::Remark;
use self::replay::Replay;

/// What is wrong, in plain words.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Fault(String);

impl Fault {
    fn at(place: impl std::fmt::Display) -> impl FnOnce(Self) -> Self {
        move |Self(fault)| Self(format!("{place}: {fault}"))
    }
}

/// What a sound record says.
#[derive(Debug)]
pub struct Verdict {
    pub sale: i64,
    pub name: String,
    pub fingerprint: String,
    pub close: Close,
    /// Whether the seller accepted the top bid after the close.
    pub is_accepted: bool,
    pub bid_lines: usize,
    pub receipts: usize,
    pub checkpoints: usize,
    /// The amount of the last receipt of each bidder who gave any.
    pub last_receipts: BTreeMap<Bidder, Amount>,
    pub opened_reserve: Option<Amount>,
    pub caveats: Vec<Caveat>,
    pub remarks: BTreeSet<Remark>,
}

/// A file of receipts, checkpoints or reserve notes.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub name: &'a str,
    pub content: &'a str,
}

#[derive(Default)]
struct Gathered {
    receipts: Vec<Receipt>,
    reserves: Vec<OpenedReserve>,
}

impl Gathered {
    fn add(&mut self, keys: &Keys, sale: i64, content: &str) -> Result<(), Fault> {
        let before = self.receipts.len() + self.reserves.len();
        for text in keys.open(content)? {
            match text.split_once('\n') {
                Some(("encan receipt 1", object)) => {
                    self.receipts
                        .extend(Some(parse::<Receipt>(object)?).filter(|receipt| receipt.sale == sale));
                }
                Some(("encan reserve 1", object)) => {
                    self.reserves
                        .extend(Some(parse::<OpenedReserve>(object)?).filter(|note| note.sale == sale));
                }
                _ => return Err(Fault("it is not a receipt".to_owned())),
            }
        }
        must!(self.receipts.len() + self.reserves.len() > before, "it has no receipt for sale {sale}");
        Ok(())
    }
}

fn sha256(bytes: &[u8]) -> Vec<u8> {
    digest(&SHA256, bytes).as_ref().to_vec()
}

pub fn verify(keys: &Keys, record: &str, evidence: &[Evidence<'_>]) -> Result<Verdict, Fault> {
    let texts = keys.open(record).map_err(Fault::at("the record"))?;
    let mut lines = texts.iter().flat_map(|text| text.lines());
    must!(
        texts.len() == 1 && lines.next() == Some("encan record 1"),
        "the first file is not a sale's record"
    );
    let heading: Heading =
        parse(lines.next().unwrap_or_default()).map_err(Fault::at("the record's heading"))?;
    let mut gathered = Gathered::default();
    for Evidence { name, content } in evidence {
        gathered.add(keys, heading.sale, content).map_err(Fault::at(name))?;
    }
    judge(heading, lines, gathered)
}

fn judge<'a>(
    Heading { sale, name, caveats }: Heading,
    lines: impl Iterator<Item = &'a str>,
    Gathered { mut receipts, reserves }: Gathered,
) -> Result<Verdict, Fault> {
    receipts.sort_by_key(|receipt| (receipt.lines, receipt.bid.as_ref().map(|bid| (bid.number, bid.bidder))));
    receipts.dedup();
    let was_restored = caveats.iter().any(|caveat| caveat.kind == "restored");
    let about = |receipt: &Receipt, Fault(fault)| {
        let cause =
            if was_restored { " (the record says that the store went back to an earlier state)" } else { "" };
        Fault(format!("{receipt}: {fault}{cause}"))
    };
    let (mut replay, mut waiting) = (Replay::new(sale, reserves), receipts.iter().peekable());
    let (mut hash, mut fingerprint) = (sha256(format!("encan sale {sale}").as_bytes()), None);
    for (number, line) in (1..).zip(lines) {
        hash = sha256(&[&hash, line.as_bytes()].concat());
        parse(line)
            .and_then(|line| replay.follow(number, line))
            .map_err(Fault::at(format!("history line {number}")))?;
        if replay.close.is_some() {
            fingerprint.get_or_insert_with(|| hex::encode(&hash));
        }
        while let Some(receipt) = waiting.next_if(|receipt| receipt.lines == number) {
            replay.check_receipt(receipt, &hex::encode(&hash)).map_err(|fault| about(receipt, fault))?;
        }
    }
    if let Some(receipt) = waiting.next() {
        return Err(about(
            receipt,
            Fault("the history that it was given for is not in the record".to_owned()),
        ));
    }
    replay.note_missing_receipts();
    let opened_reserve = replay.check_reserve()?;
    let (close, fingerprint) =
        replay.close.zip(fingerprint).ok_or(Fault("the record has no close".to_owned()))?;
    let checkpoints = receipts.iter().filter(|receipt| receipt.bid.is_none()).count();
    Ok(Verdict {
        sale,
        name,
        fingerprint,
        close,
        is_accepted: replay.is_accepted,
        bid_lines: replay.bid_lines,
        receipts: receipts.len() - checkpoints,
        checkpoints,
        last_receipts: replay.last_receipts,
        opened_reserve,
        caveats,
        remarks: replay.remarks,
    })
}
