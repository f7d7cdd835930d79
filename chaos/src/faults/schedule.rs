//! Draws a seed's faults.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use strum::VariantArray;

use super::FaultKind;
use crate::history::NODES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlannedEpisode {
    /// Counted from the recovery before.
    pub calm: Duration,
    pub faults: Vec<PlannedFault>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlannedFault {
    pub kind: FaultKind,
    pub node: usize,
    pub delay: Duration,
    pub length: Duration,
}

/// Every kind once, so that no seed is an easy one. Their order, pairs, nodes and lengths vary.
pub fn draw(seed: u64, short: bool, with_nats: bool) -> Vec<PlannedEpisode> {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut kinds = FaultKind::VARIANTS.to_vec();
    kinds.retain(|kind| with_nats || *kind != FaultKind::RestartNats);
    kinds.shuffle(&mut rng);

    let mut episodes = Vec::new();
    while let Some(kind) = kinds.pop() {
        let suits = |other: &FaultKind| other.target().is_none() || other.target() != kind.target();
        let partner = kinds.iter().position(suits).filter(|_| short || rng.random_bool(0.7));
        let mut together: Vec<_> =
            partner.map(|index| kinds.remove(index)).into_iter().chain([kind]).collect();
        // A cut needs a commit, which its partner may prevent.
        together.sort_by_key(|kind| kind.cut().is_none());
        let mut faults: Vec<PlannedFault> = Vec::new();
        for kind in together {
            let mut node = rng.random_range(0..NODES);
            let mut delay = Duration::ZERO;
            if let Some(first) = faults.first() {
                delay = first.length.mul_f64(rng.random_range(0.2..0.7));
                // On one node, the first of these would leave the second nothing to strike.
                if kind.strikes_one_node()
                    && first.kind != FaultKind::SilenceLink
                    && first.kind.cut().is_none()
                    || kind.cut().is_some()
                {
                    node = (first.node + rng.random_range(1..NODES)) % NODES;
                }
            }
            faults.push(PlannedFault { kind, node, delay, length: length(kind, short, &mut rng) });
        }
        episodes.push(PlannedEpisode { calm: Duration::from_millis(rng.random_range(400..1200)), faults });
    }
    episodes.shuffle(&mut rng);
    episodes
}

fn length(kind: FaultKind, short: bool, rng: &mut StdRng) -> Duration {
    let range = match kind {
        FaultKind::DeadProxy if !short && rng.random_bool(0.25) => 20..200,
        FaultKind::KillNode | FaultKind::DeadProxy => 600..2500,
        FaultKind::PauseNode | FaultKind::SilenceLink | FaultKind::LockLedger => 1000..4500,
        FaultKind::FreezeAllNodes => 500..1000,
        FaultKind::RestartNats => 1000..3000,
        // Long enough for the nodes to take each other for dead.
        FaultKind::RestartPostgres if rng.random_bool(0.25) => 5200..6000,
        FaultKind::RestartPostgres | FaultKind::Failover | FaultKind::Switchover => 200..2500,
        FaultKind::CutBeforeCommit | FaultKind::CutAfterCommit => 800..1400,
        FaultKind::MassClose => 1500..2000,
    };
    let end = if short { u64::midpoint(range.start, range.end) } else { range.end };
    Duration::from_millis(rng.random_range(range.start..end))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_draws_the_same_faults_and_every_kind() {
        for seed in 1..=20 {
            let episodes = draw(seed, false, true);
            assert_eq!(episodes, draw(seed, false, true));
            assert_ne!(episodes, draw(seed + 1, false, true));
            assert!(episodes.iter().any(|episode| episode.faults.len() > 1));

            let mut kinds: Vec<_> =
                episodes.iter().flat_map(|episode| &episode.faults).map(|fault| fault.kind).collect();
            kinds.sort();
            assert_eq!(kinds, FaultKind::VARIANTS);
        }
    }
}
