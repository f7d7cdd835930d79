//! An action that is cut short, by a caller who hangs up or a server that dies, is done whole or not at all.
//! A retry with its `Idempotency-Key` then leaves it done exactly once.

mod accounts;
mod many_lots;
mod money;
mod one_lot;
mod trial;
mod world;

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tokio::io::AsyncReadExt;

use self::trial::Trial;
use self::world::World;
use crate::harness::*;

/// Each action is tried once undisturbed, once cut at its first effect, and then at random moments.
const TRIALS: usize = 4;
const RANDOM_TRIALS: usize = TRIALS - 2;

#[derive(Clone, Copy, PartialEq)]
enum Cut {
    HangUp,
    Kill,
}

#[derive(Clone, Copy, Debug)]
enum Moment {
    /// As soon as any effect is committed, which is where an action of two commits breaks.
    FirstEffect,
    After(Duration),
}

/// `prepare` sets up one trial of each action.
async fn prepare_trials(prepare: impl AsyncFn() -> Vec<Trial>) -> Vec<Vec<Trial>> {
    join_all((0..TRIALS).map(|_| prepare())).await
}

async fn cut_short(mut world: World, cut: Cut, rounds: Vec<Vec<Trial>>) {
    let seed = std::env::var("ENCAN_TEST_SEED").map_or(12, |seed| seed.parse().unwrap());
    let mut random = StdRng::seed_from_u64(seed);
    world.drain().await;
    let mut trials = Vec::new();
    for mut round in rounds {
        for trial in &mut round {
            trial.note_start(&world).await;
        }
        trials.push(round);
    }

    // The undisturbed trials show that the expected effects are right, and how long each action takes.
    let mut durations = Vec::new();
    for trial in &trials[0] {
        let started = Instant::now();
        trial.send(&world).await;
        durations.push(started.elapsed());
    }
    world.settle(&trials[0], Trial::is_whole, "done whole, undisturbed").await;

    let mut unanswered = 0;
    for (round, later) in trials[1..].iter_mut().enumerate() {
        for (trial, duration) in later.iter_mut().zip(&mut durations) {
            // The random moments fall one in each equal part of the action.
            let part = |part| (part as f64 + random.random::<f64>()) / RANDOM_TRIALS as f64;
            let share = round.checked_sub(1).map(part);
            let moment = share.map_or(Moment::FirstEffect, |share| Moment::After(duration.mul_f64(share)));
            trial.moment = Some(moment);
            match interrupt(&mut world, trial, cut, moment).await {
                Some(answered_after) => *duration = answered_after.min(*duration),
                None => unanswered += 1,
            }
        }
    }
    assert!(unanswered > 0, "no moment fell inside an action");

    let trials: Vec<_> = trials.into_iter().flatten().collect();
    let seen = world
        .settle(&trials, |trial, seen| trial.is_whole(seen) || trial.is_absent(seen), "whole or absent")
        .await;
    let absent = trials.iter().zip(&seen).filter(|(trial, seen)| trial.is_absent(seen)).count();
    println!(
        "seed {seed}: of {} trials, {unanswered} were cut before their answer and {absent} left nothing",
        trials.len()
    );
    for trial in &trials {
        trial.send(&world).await;
    }
    world.settle(&trials, Trial::is_whole, "done exactly once after its retry").await;
    world.audit().await;
}

/// Sends the request and cuts it. If its answer came first, gives the time that it took.
async fn interrupt(world: &mut World, trial: &Trial, cut: Cut, moment: Moment) -> Option<Duration> {
    let (mut connection, started) = (trial.begin(world).await, Instant::now());
    let wait = async {
        match moment {
            Moment::After(delay) => tokio::time::sleep(delay).await,
            Moment::FirstEffect => {
                while !trial.has_begun(world).await {
                    tokio::time::sleep(Duration::from_millis(1)).await;
                }
            }
        }
    };
    let answered_after = tokio::select! {
        () = wait => None,
        _ = connection.read_u8() => Some(started.elapsed()),
        () = tokio::time::sleep(PATIENCE) => panic!("{} had neither an effect nor an answer", trial.name),
    };
    if cut == Cut::Kill {
        world.kill_and_restart().await;
    }
    answered_after
}

/// Makes the two tests of a group of actions.
macro_rules! cut_both_ways {
    ($($group:ident),*) => {$(
        mod $group {
            use super::{Cut, cut_short};

            #[tokio::test]
            async fn when_the_caller_hangs_up() {
                let (world, rounds) = super::$group().await;
                cut_short(world, Cut::HangUp, rounds).await;
            }

            #[tokio::test]
            async fn when_the_server_is_killed() {
                let (world, rounds) = super::$group().await;
                cut_short(world, Cut::Kill, rounds).await;
            }
        }
    )*};
}

cut_both_ways!(
    actions_on_a_lot,
    actions_on_many_lots,
    an_extension_of_all_sales,
    actions_on_money_and_accounts
);

async fn actions_on_a_lot() -> (World, Vec<Vec<Trial>>) {
    let world = World::open().await;
    let rounds = prepare_trials(async || one_lot::trials(&world).await).await;
    world.slow_down_writes().await;
    (world, rounds)
}

async fn actions_on_many_lots() -> (World, Vec<Vec<Trial>>) {
    let world = World::open().await;
    // In turn, since the last of twenty imports at once would wait for all the others.
    let mut rounds = Vec::new();
    for _ in 0..TRIALS {
        rounds.push(many_lots::trials(&world).await);
    }
    (world, rounds)
}

async fn an_extension_of_all_sales() -> (World, Vec<Vec<Trial>>) {
    let world = World::open().await;
    let running = many_lots::import(&world, &world.seller, &world.tag(), true).await;
    world.anne.bid(running[running.len() - 1], fixed(40)).await;
    let rounds = prepare_trials(async || vec![many_lots::extension(&world, &running)]).await;
    (world, rounds)
}

async fn actions_on_money_and_accounts() -> (World, Vec<Vec<Trial>>) {
    let world = World::open().await;
    let both = async || {
        let (money, accounts) = tokio::join!(money::trials(&world), accounts::trials(&world));
        money.into_iter().chain(accounts).collect()
    };
    let rounds = prepare_trials(both).await;
    world.slow_down_writes().await;
    (world, rounds)
}
