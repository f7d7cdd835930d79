//! The runs that the benchmark is made of: a server and a load each.

use std::time::Duration;

use super::peers::Peer;
use crate::{
    load::{Plan, Rate, Scenario},
    target::Settings,
};

/// In the order of running, which keeps trials that are compared next to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trial {
    SlowReaders,
    HiddenTabs,
    Storm,
    PeerStorm(Peer),
    PeerSteady(Peer),
    Steady,
    Logins,
    TenthOfTheWatchers,
    IdleSockets,
    Differences,
    WholeStates,
    Reconnect,
    BidRate,
    OneBidACommit,
    Sales(Size),
    History(Size),
}

/// Relative to the number of watchers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    Tenth,
    Full,
}

pub enum Contender {
    Encan { settings: Settings },
    Peer(Peer),
}

impl Trial {
    pub fn contender(self) -> Contender {
        match self {
            Self::PeerStorm(peer) | Self::PeerSteady(peer) => Contender::Peer(peer),
            Self::OneBidACommit => Contender::Encan { settings: &[("ENCAN_ENGINE__MAX_GROUP", "1")] },
            _ => Contender::Encan { settings: &[] },
        }
    }

    pub fn plan(self, watchers: usize) -> Plan {
        let seconds = Duration::from_secs;
        let sized = |size| if size == Size::Full { watchers } else { watchers / 10 };
        let storm = Plan { watchers, ..Scenario::Storm.plan() };
        let steady = Plan { watchers, duration: seconds(5), ..Scenario::Steady.plan() };
        let bid_rate = Plan { duration: seconds(3), ..Scenario::BidRate.plan() };
        // Slow enough for a commit each, so that the cost of a bid does not depend on how they group.
        let bids_alone = Plan { rate: Rate::PerSecond(400.0), ..bid_rate };
        // A peer that is still behind after this long has lost, and may need minutes to catch up.
        let relayed = |plan| Plan { quiet_watchers: 0, history: 0, patience: seconds(2), ..plan };
        match self {
            Self::Storm => storm,
            Self::PeerStorm(_) => relayed(storm),
            Self::SlowReaders => {
                Plan { watchers, slow_readers: watchers / 10, ..Scenario::SlowReaders.plan() }
            }
            Self::HiddenTabs => Plan { hidden: watchers * 4 / 5, ..storm },
            Self::Steady => steady,
            Self::PeerSteady(_) => relayed(steady),
            Self::Logins => Plan { logins: 2, ..steady },
            Self::TenthOfTheWatchers => Plan { watchers: watchers / 10, ..steady },
            Self::IdleSockets => Plan { duration: seconds(1), ..steady },
            Self::Differences | Self::WholeStates => {
                Plan { watchers: 10, whole_states: self == Self::WholeStates, duration: seconds(1), ..steady }
            }
            Self::Reconnect => Plan { reconnect: true, ..storm },
            Self::BidRate | Self::OneBidACommit => bid_rate,
            Self::Sales(size) => Plan { sales: sized(size), ..bids_alone },
            Self::History(size) => Plan { sales: 1, history: sized(size), ..bids_alone },
        }
    }

    pub fn label(self) -> String {
        let size = |size| if size == Size::Full { "ten times the" } else { "base" };
        match self {
            Self::Storm => "storm: Encan".to_owned(),
            Self::PeerStorm(peer) => format!("storm: {}", peer.name()),
            Self::SlowReaders => "storm: Encan with slow readers".to_owned(),
            Self::HiddenTabs => "storm: Encan with hidden tabs".to_owned(),
            Self::Differences => "bytes: Encan, differences".to_owned(),
            Self::WholeStates => "bytes: Encan, whole states".to_owned(),
            Self::Steady => "steady: Encan".to_owned(),
            Self::PeerSteady(peer) => format!("steady: {}", peer.name()),
            Self::Logins => "steady: Encan with logins".to_owned(),
            Self::TenthOfTheWatchers => "steady: Encan, a tenth of the watchers".to_owned(),
            Self::IdleSockets => "memory: Encan".to_owned(),
            Self::Reconnect => "reconnect: Encan".to_owned(),
            Self::BidRate => "bid rate: Encan".to_owned(),
            Self::OneBidACommit => "bid rate: Encan, one bid a commit".to_owned(),
            Self::Sales(of) => format!("bids: Encan, {} sales", size(of)),
            Self::History(of) => format!("bids: Encan, {} history", size(of)),
        }
    }
}
