//! Tests how hard the Expedition and the Daily are, on a sample of their seeds.

use crate::cli::survey::expedition::{ExpeditionRow, TRIALS, finish, start};
use crate::cli::survey::parallel;
use crate::content::expedition::{Plan, SECTORS_PER_WORLD, StandingGoal};
use crate::level::{self, daily};
use crate::pilot::{Kind, Pilot, Variant, survey};
use crate::sim::Outcome;
use crate::storage::Expeditions;
use jiff::ToSpan;
use std::sync::Arc;

#[test]
#[ignore = "it takes a minute: `cargo xtask test campaign` runs it"]
fn expeditions_can_be_won_and_need_skill() {
    let [unhurt, ace, last_rank, novice, follower] = TRIALS;
    let row =
        |trial, seeds| ExpeditionRow::of(trial, seeds).inspect(|it| println!("{it}")).unwrap();
    assert_eq!(row(unhurt, 3).wins(), 3);
    let ace = row(ace, 10);
    assert!((4..=8).contains(&ace.wins()) && ace.winning_builds().len() >= 3);
    assert!(row(last_rank, 10).wins() < 2);
    assert!((3.0..=8.0).contains(&row(novice, 20).median_minutes()));
    assert!(row(follower, 20).most_sectors() < 2 * SECTORS_PER_WORLD);
}

#[test]
#[ignore = "it takes many flights: `cargo xtask test campaign` runs it"]
fn the_follower_wins_at_most_a_quarter_of_the_dailies() {
    let days = Vec::from_iter((0..28).map(|day| jiff::civil::date(2027, 1, 1) + day.days()));
    let outcomes = parallel::map(&days, |&day| {
        let stage = Arc::new(level::find(daily::name_of(day)).unwrap().build().unwrap());
        survey::fly(&stage, Kind::Follower, 0).state().outcome
    });
    let wins = outcomes.iter().filter(|&&outcome| outcome == Outcome::Won).count();
    assert!(4 * wins <= days.len(), "{wins}");
}

#[test]
#[ignore = "it takes many flights: `cargo xtask test campaign` runs it"]
fn a_learner_unlocks_something_in_every_second_run_and_not_everything_in_thirty() {
    let mut progress = Expeditions::default();
    let mut goals_met = vec![0];
    for number in 0..30 {
        let kit = progress.kits().last().unwrap();
        let plan = Plan { pool: progress.pool(), kit, ..Plan::first(number.into()) };
        let learner = Pilot::of_variant(Kind::Novice, Variant::Practised(2 * number), plan.seed);
        progress.enter(&finish(start(plan, None).unwrap().flown_by(Some(learner)), false));
        goals_met.push(progress.goals_met());
    }
    println!("The goals met after each run: {goals_met:?}");
    assert!(goals_met.windows(3).all(|runs| runs[2] > runs[0]));
    assert!(progress.goals_met() < StandingGoal::ALL.len());
}
