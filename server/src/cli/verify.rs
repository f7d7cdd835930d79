//! `encan verify`

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use encan_verify::{Close, Evidence, Keys, Outcome, Verdict, verify};

/// A record of a million bids takes a tenth of it.
const MAX_FILE_BYTES: u64 = 1 << 30;

#[derive(clap::Args)]
pub struct Verify {
    /// The sale's record, from /api/sales/{id}/record
    record: PathBuf,
    /// The marketplace's public keys, from /api/signing-key
    #[arg(long, value_name = "FILE")]
    key: PathBuf,
    /// A file of receipts, a checkpoint or the seller's reserve note. It can be given many times
    #[arg(long = "receipt", value_name = "FILE")]
    receipts: Vec<PathBuf>,
}

fn read(path: &Path) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    let size = read.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(size as u64 <= MAX_FILE_BYTES, "{} is larger than 1 GiB", path.display());
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn result(&Verdict { close: Close { outcome, leader, price, end }, is_accepted, .. }: &Verdict) -> String {
    let top = format!("bidder {} at {}", leader.unwrap_or_default(), price.unwrap_or_default());
    let accepted = if is_accepted { " The seller then accepted that bid." } else { "" };
    match outcome {
        Outcome::Won => format!("It ended at {end}, and was won by {top}.{accepted}"),
        Outcome::ReserveNotMet => format!("It ended at {end} under its reserve, led by {top}.{accepted}"),
        Outcome::NoBids => format!("It ended at {end}, with no bid that stands."),
        Outcome::Withdrawn => "It was withdrawn before its close.".to_owned(),
    }
}

impl Verify {
    pub fn run(&self) -> anyhow::Result<()> {
        let keys = Keys::read(&read(&self.key)?).with_context(|| self.key.display().to_string())?;
        let named = |path: &PathBuf| Ok((path.display().to_string(), read(path)?));
        let files = self.receipts.iter().map(named).collect::<anyhow::Result<Vec<_>>>()?;
        let evidence = Vec::from_iter(files.iter().map(|(name, content)| Evidence { name, content }));
        // A fault may quote the file, which must not be able to command the terminal.
        let verdict = verify(&keys, &read(&self.record)?, &evidence)
            .map_err(|fault| anyhow!("{}", fault.to_string().replace(char::is_control, " ")))?;

        let Verdict { sale, name, bid_lines, receipts, checkpoints, fingerprint, .. } = &verdict;
        let mut lines = vec![
            format!("Sale {sale}, \"{name}\": the record is signed, and its result follows from its bids."),
            result(&verdict),
            format!(
                "Public bids: {bid_lines}. Receipts that agree: {receipts}. Checkpoints that agree: {checkpoints}."
            ),
            format!("Fingerprint: {fingerprint}"),
        ];
        lines.extend(
            verdict.opened_reserve.map(|reserve| format!("The hidden reserve was {reserve}, as committed.")),
        );
        let last = |(bidder, amount)| format!("The last receipt of bidder {bidder} is for {amount}.");
        lines.extend(verdict.last_receipts.iter().map(last));
        lines.extend(verdict.remarks.iter().map(|remark| format!("Note: {remark}")));
        lines
            .extend(verdict.caveats.iter().map(|caveat| format!("Caveat, {}: {}", caveat.time, caveat.text)));
        lines.iter().for_each(|line| println!("{}", line.replace(char::is_control, " ")));
        Ok(())
    }
}
