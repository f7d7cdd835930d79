//! `replay`: plays recorded auctions through a server, compares how they close, and verifies their records.

mod histories;
mod play;
mod records;

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use histories::Auction;
use play::{Played, Player};

use crate::{
    contract::{Api, SaleState, SaleStatus, in_parallel},
    progress::Progress,
    system::interrupt,
    target::{Target, TargetOptions},
};

/// How long after its end a sale may still be open.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
pub struct Replay {
    /// Auctions in JSON Lines, each with startPrice, bidSteps, bids, closingPrice and winner
    file: PathBuf,
    #[command(flatten)]
    target: TargetOptions,
}

impl Replay {
    /// Whether every auction closed as recorded, and has a record that verifies.
    pub fn execute(self, config: Option<&Path>) -> Result<bool> {
        let auctions = histories::read(&self.file)?;
        let bidders = auctions.iter().map(|auction| auction.bidders().len()).fold(1, usize::max);
        let (differences, faults) =
            self.target.open(config, bidders)?.with(|target| replay(target, &auctions))?;
        for difference in differences.iter().chain(&faults) {
            println!("{difference}");
        }
        let (matching, all) = (auctions.len() - differences.len(), auctions.len());
        println!("{matching} of {all} auctions closed at the recorded price with the recorded winner");
        println!("{} of {all} signed records verify, with all their bidders' receipts", all - faults.len());
        Ok(differences.is_empty() && faults.is_empty())
    }
}

/// Gives the differences from the recorded results, and the faults in the signed records.
fn replay(target: &Target, auctions: &[Auction]) -> Result<(Vec<String>, Vec<String>)> {
    let progress = Progress::new();
    progress.begin("Playing auctions", auctions.len());
    let player = Player::new(target);
    let played = in_parallel(&target.endpoint, auctions.len(), |api, index| {
        let auction = &auctions[index];
        let played = player.play(api, auction).with_context(|| format!("line {}", auction.line));
        progress.advance();
        played
    })?;
    let closed = await_closes(target, &played, &progress)?;
    let results = auctions.iter().zip(&played).zip(&closed);
    let differences = results.filter_map(|((auction, played), state)| difference(auction, played, state));
    Ok((differences.collect(), records::faults(target, &played, &closed, &progress)?))
}

fn await_closes(target: &Target, played: &[Played], progress: &Progress) -> Result<Vec<SaleState>> {
    progress.begin("Waiting for the closes", played.len());
    let mut api = Api::new(&target.endpoint)?;
    let sales: Vec<_> = played.iter().map(|played| played.sale).collect();
    let deadline = played.iter().map(|played| played.ends).fold(Instant::now(), Instant::max) + CLOSE_TIMEOUT;
    loop {
        let states = api.states(&sales)?;
        let open = states.iter().filter(|state| state.status != SaleStatus::Finished).count();
        if open == 0 {
            return Ok(states);
        }
        ensure!(Instant::now() < deadline, "{open} sales are still open {CLOSE_TIMEOUT:?} after their end");
        progress.reach(sales.len() - open);
        interrupt::sleep(Duration::from_millis(500))?;
    }
}

fn difference(auction: &Auction, played: &Played, state: &SaleState) -> Option<String> {
    let winner = state.leader_alias.map(|alias| played.bidders.get(&alias).copied());
    if state.current_price == auction.closing_price && winner == auction.winner.map(Some) {
        return None;
    }
    let name = |winner| match winner {
        Some(Some(bidder)) => format!("bidder {bidder}"),
        Some(None) => "a stranger".to_owned(),
        None => "nobody".to_owned(),
    };
    Some(format!(
        "line {} ({:?}, sale {}): recorded {} to {}, but closed at {} to {}",
        auction.line,
        auction.name.as_deref().unwrap_or("unnamed"),
        played.sale,
        auction.closing_price,
        name(auction.winner.map(Some)),
        state.current_price,
        name(winner),
    ))
}
