//! The operator's own limits, which set the exit status as the checks do.

use anyhow::{Context, Result};

use crate::{
    load::{Check, Delay, Summary},
    output::figure,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Thresholds")]
pub struct Thresholds {
    /// Fail if the p99 of the watchers' staleness is higher
    #[arg(long, value_name = "MS", value_parser = positive)]
    max_p99: Option<f64>,
    /// Fail if the p99 of the bid reply is higher
    #[arg(long, value_name = "MS", value_parser = positive)]
    max_reply_p99: Option<f64>,
    /// Fail if the p99 of the outbid notice is higher
    #[arg(long, value_name = "MS", value_parser = positive)]
    max_notice_p99: Option<f64>,
    /// Fail if fewer bids a second are accepted
    #[arg(long, value_name = "N", value_parser = positive)]
    min_bid_rate: Option<f64>,
}

impl Thresholds {
    pub fn judge(&self, summary: &Summary) -> Vec<Check> {
        let ceilings = [
            (Delay::Staleness, self.max_p99),
            (Delay::BidReply, self.max_reply_p99),
            (Delay::OutbidNotice, self.max_notice_p99),
        ];
        let delays = ceilings.into_iter().filter_map(|(delay, limit)| {
            let (limit, p99) = (limit?, summary.p99_ms(delay));
            Some(Check {
                name: format!("{}: p99 at most {limit} ms", delay.label()),
                passed: p99.is_some_and(|p99| p99 <= limit),
                detail: p99
                    .map_or("this run has no such figure".to_owned(), |p99| format!("{} ms", figure(p99))),
            })
        });
        let rate = summary.bids.accepted_per_second;
        let bid_rate = self.min_bid_rate.map(|least| Check {
            name: format!("At least {least} bids a second"),
            passed: rate >= least,
            detail: figure(rate),
        });
        delays.chain(bid_rate).collect()
    }
}

fn positive(text: &str) -> Result<f64> {
    text.parse().ok().filter(|&number: &f64| number > 0.0).context("give a number above 0, without a unit")
}
