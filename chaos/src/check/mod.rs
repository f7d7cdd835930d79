//! Judges a history. It does no I/O, so that tests can hand it corrupted ones.

mod bids;
mod model;
mod orders;
mod outages;
mod plans;
mod pushes;
mod refusals;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::Serialize;
use strum::VariantArray;

use self::model::Model;
use crate::cluster::CLOSE_GRACE_MS;
use crate::history::History;
use crate::ledger::{SaleOutcome, StoredSale};

const RECOVERY_LIMIT_MS: i64 = 5000;
/// The nodes share this machine's clock, but correct it by an estimate of the database's.
const CLOCK_SLACK_MS: i64 = 250;
const EXAMPLES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Check {
    AcceptedOnce,
    RefusedNever,
    UnknownAtMostOnce,
    NoInventedBid,
    LedgerReplays,
    RepliesMatchModel,
    NoBidAfterClose,
    RefusalsAreDeserved,
    LookUpsAreFinal,
    TimelyBidsNeverLose,
    DueExtensionsAreMade,
    OneClose,
    RecordsVerify,
    InterventionsCountOnce,
    PlansKeepTheirLimits,
    WinnersAreBilledOnce,
    PaymentsCountOnce,
    VersionsNeverGoBack,
    PushesMatchModel,
    AllConverge,
    OutbidNoticesArrive,
    NoFalseNotice,
    NoCrash,
    Recovers,
    RecoversInTime,
    BidsTimedOnArrival,
    NoFailureWithoutFault,
    NoExtensionWithoutFault,
    NoticesBeatTheClose,
}

impl Check {
    /// Whether a slow machine alone can fail it.
    pub fn is_of_speed(self) -> bool {
        matches!(
            self,
            Self::RecoversInTime
                | Self::BidsTimedOnArrival
                | Self::NoFailureWithoutFault
                | Self::NoExtensionWithoutFault
                | Self::NoticesBeatTheClose
        )
    }
}

/// The cases are counted, so that a check which met none cannot pass unnoticed.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Tally {
    pub cases: usize,
    pub violations: usize,
    pub examples: Vec<String>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Findings(pub BTreeMap<Check, Tally>);

impl Findings {
    fn expect(&mut self, check: Check, holds: bool, describe: impl FnOnce() -> String) {
        let tally = self.0.entry(check).or_default();
        tally.cases += 1;
        tally.violations += usize::from(!holds);
        if !holds && tally.examples.len() < EXAMPLES {
            tally.examples.push(describe());
        }
    }

    fn fail(&mut self, check: Check, description: String) {
        self.expect(check, false, || description);
    }

    /// The checks that met no case, and so prove nothing.
    pub fn untried(&self) -> impl Iterator<Item = Check> {
        Check::VARIANTS.iter().copied().filter(|check| !self.0.contains_key(check))
    }

    pub fn violated(&self) -> impl Iterator<Item = Check> {
        self.0.iter().filter(|(_, tally)| tally.violations > 0).map(|(check, _)| *check)
    }
}

type Models<'h> = BTreeMap<i64, Model<'h>>;

pub fn judge(history: &History) -> Findings {
    let mut findings = Findings::default();
    let models: Models = history
        .stored
        .iter()
        .filter_map(|sale| Some((sale.product, Model::replay(sale, &mut findings)?)))
        .collect();
    for model in
        models.values().filter(|model| model.published && model.end + CLOSE_GRACE_MS < history.ended_at)
    {
        findings.expect(Check::OneClose, model.closed_at.is_some(), || {
            format!("sale {} never closed", model.product)
        });
    }
    bids::check(history, &models, &mut findings);
    outages::check(history, &models, &mut findings);
    orders::check(history, &models, &mut findings);
    plans::check(history, &models, &mut findings);
    pushes::check(history, &models, &mut findings);
    check_records(history, &mut findings);
    check_recovery(history, &mut findings);
    findings
}

fn check_records(history: &History, findings: &mut Findings) {
    for StoredSale { product, summary, .. } in &history.stored {
        let has_price = matches!(summary.outcome, Some(SaleOutcome::Won | SaleOutcome::ReserveNotMet));
        let record = history.records.get(product);
        findings.expect(
            Check::RecordsVerify,
            record == Some(&Ok(has_price.then_some(summary.price))),
            || format!("sale {product}: {record:?}"),
        );
    }
}

fn check_recovery(history: &History, findings: &mut Findings) {
    findings.expect(Check::NoCrash, history.crashes.is_empty(), || history.crashes.join("; "));
    for episode in &history.episodes {
        findings.expect(Check::Recovers, episode.recovered_at.is_some(), || format!("{episode:?}"));
        if let Some(took) = episode.recovered_at.map(|time| time - episode.ended_at) {
            findings.expect(Check::RecoversInTime, took <= RECOVERY_LIMIT_MS, || {
                format!("{took} ms after {episode:?}")
            });
        }
    }
}
