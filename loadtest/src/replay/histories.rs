//! The file of recorded auctions: one JSON object a line.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;

use crate::contract::{BidKind, Cents, Rung};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Auction {
    #[serde(skip)]
    pub line: usize,
    /// Only for messages. The server never sees it, so its rules for names cannot stop a replay.
    pub name: Option<String>,
    pub start_price: Cents,
    pub bid_steps: Vec<Rung>,
    pub bids: Vec<RecordedBid>,
    pub closing_price: Cents,
    /// Required, and null when nobody bid.
    #[serde(deserialize_with = "Option::deserialize")]
    pub winner: Option<u64>,
}

#[derive(Debug, Deserialize)]
pub struct RecordedBid {
    /// Any number that tells this auction's bidders apart.
    pub bidder: u64,
    pub kind: BidKind,
    pub amount: Cents,
}

impl Auction {
    /// Each bidder once.
    pub fn bidders(&self) -> Vec<u64> {
        let mut bidders: Vec<_> = self.bids.iter().map(|bid| bid.bidder).collect();
        bidders.sort_unstable();
        bidders.dedup();
        bidders
    }
}

pub fn read(path: &Path) -> Result<Vec<Auction>> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    parse(&bytes).with_context(|| path.display().to_string())
}

fn parse(bytes: &[u8]) -> Result<Vec<Auction>> {
    let utf16 = bytes.starts_with(&[0xFF, 0xFE]) || bytes.starts_with(&[0xFE, 0xFF]);
    ensure!(!utf16, "the file is in UTF-16: save it as UTF-8");
    // Only names can hold other than ASCII, and a garbled name changes no result.
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    let mut auctions = Vec::new();
    for (line, text) in (1..).zip(text.split(['\n', '\r'])) {
        // Files joined with `cat` have a byte order mark at each seam.
        let text = text.trim_start_matches('\u{feff}');
        if !text.trim().is_empty() {
            auctions.push(Auction { line, ..parse_line(text).with_context(|| format!("line {line}"))? });
        }
    }
    ensure!(!auctions.is_empty(), "the file holds no auction");
    Ok(auctions)
}

fn parse_line(text: &str) -> Result<Auction> {
    ensure!(text.trim_start().starts_with('{'), "expected one auction a line, each a JSON object");
    serde_json::from_str(text).map_err(|error| {
        // The parser saw a single line, so its own "line 1" would mislead.
        let message = error.to_string();
        let reason = message.rsplit_once(" at line ").map_or(message.as_str(), |(reason, _)| reason);
        anyhow!("column {}: {reason}", error.column())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: &str = r#"{"startPrice":1.1,"bidSteps":[],"bids":[],"closingPrice":1.1,"winner":null}"#;

    fn complaint(text: &str) -> String {
        format!("{:#}", parse(text.as_bytes()).unwrap_err())
    }

    #[test]
    fn tolerates_a_byte_order_mark_windows_line_ends_and_blank_lines() {
        let auctions = parse(format!("\u{feff}{LINE}\r\n \r\n{LINE}\r\n\r\n").as_bytes()).unwrap();
        let read: Vec<_> = auctions.iter().map(|auction| (auction.line, auction.start_price)).collect();
        assert_eq!(read, [(1, Cents(110)), (3, Cents(110))]);
    }

    #[test]
    fn names_the_line_and_the_fault() {
        let rounded = complaint(&format!("{LINE}\n\n{}", LINE.replace("1.1", "1.115")));
        assert!(rounded.starts_with("line 3: column") && rounded.contains("1.115 is not an amount"));
        assert!(complaint(&LINE.replace("winner", "buyer")).contains("missing field `winner`"));
        assert!(complaint(&format!("[{LINE}]")).starts_with("line 1: expected one auction a line"));
        assert_eq!(complaint("\n"), "the file holds no auction");
    }
}
