//! The twenty missions, as the pilots find them.

use super::*;
use crate::level::CAMPAIGN;
use crate::pilot::survey::Row;
use crate::sim::stage::Lesson;
use crate::sim::{Biome, EnemyKind};

const MISSIONS_IN_A_WORLD: usize = 5;

/// Flies a mission by a rule that needs no pilot.
fn outcome_of(stage: &Arc<Stage>, seed: u64, command: impl Fn(&World) -> Command) -> Outcome {
    let mut world = World::new(stage.clone(), seed);
    while world.state().outcome == Outcome::Running && world.state().seconds() < 180.0 {
        world.step(command(&world));
    }
    world.state().outcome
}

/// One test, since the flights take a while and every claim is about the same ones.
#[test]
fn the_ace_wins_every_gold_and_the_novice_meets_the_curve_that_the_manual_shows() {
    let rows = CAMPAIGN.map(|name| Row::of(name, &stage(name), None));
    for row in &rows {
        assert_eq!(
            (row.ace.wins(), row.ace.flights(), row.novice.flights()),
            (10, 10, 20),
            "{row}"
        );
        assert!(row.ace.medals[2] > 0, "no gold: {row}");
        for survey in [&row.ace, &row.novice] {
            assert!((60.0..=180.0).contains(&survey.median(|flight| flight.seconds)), "{row}");
        }
    }

    let wins = rows.each_ref().map(|row| row.novice.wins());
    let by_world: Vec<usize> =
        wins.chunks(MISSIONS_IN_A_WORLD).map(|world| world.iter().sum()).collect();
    assert!(wins[..3].iter().all(|wins| *wins >= 18), "{wins:?}");
    assert!(by_world.is_sorted_by(|earlier, later| earlier > later), "{by_world:?}");
    assert!(wins[15..].iter().all(|wins| (5..=14).contains(wins)), "{wins:?}");

    let manual = include_str!("../../../docs/campaign.md");
    for row in rows {
        assert!(manual.contains(&row.to_string()), "paste in `tiltwing survey`'s table: {row}");
    }
}

#[test]
fn no_mission_is_won_by_doing_nothing() {
    // An untouched phone cruises, or with the classic scheme leaves the ship at rest.
    let cruising = Settings::default().new_controls().command();
    assert_eq!(cruising.thrust, Command::CRUISE);
    let at_rest = Command { thrust: 0.0, ..cruising };
    for name in CAMPAIGN {
        let stage = stage(name);
        // Only a hold-out can be won by luck, so only there are more seeds worth their time.
        let seeds = if matches!(stage.objective, Objective::Survive { .. }) { 10 } else { 1 };
        for (seed, idle) in (0..seeds).flat_map(|seed| [(seed, cruising), (seed, at_rest)]) {
            assert_ne!(outcome_of(&stage, seed, |_| idle), Outcome::Won, "{name}, seed {seed}");
        }
    }
}

#[test]
fn the_first_three_teach_the_controls_and_are_won_by_following_the_arrow() {
    let stages = [0, 1, 2].map(|mission| stage(CAMPAIGN[mission]));
    let lessons = stages.iter().flat_map(|stage| stage.lessons.iter().copied());
    assert!(lessons.eq([Lesson::Steer, Lesson::Thrust, Lesson::Climb, Lesson::Fire]));

    for (stage, thrust) in stages.iter().flat_map(|stage| [(stage, Command::CRUISE), (stage, 1.0)])
    {
        let follow = |world: &World| {
            let ship = &world.state().ship;
            let way = world.goal().unwrap() - ship.position;
            let steer = 2.0 * axes::wrap(ship.angles.yaw - axes::yaw_of(way.truncate()));
            Command { steer, thrust, climb: way.z > 0.0, ..Command::default() }
        };
        assert_eq!(outcome_of(stage, 0, follow), Outcome::Won, "{} at {thrust}", stage.title);
    }
}

#[test]
fn each_world_has_five_missions_and_ends_with_a_carrier() {
    for (missions, biome) in CAMPAIGN.chunks(MISSIONS_IN_A_WORLD).zip(Biome::ALL) {
        for (place, name) in missions.iter().enumerate() {
            let stage = stage(name);
            let mut targets = stage.spawns.iter().filter(|spawn| spawn.is_target);
            let has_carrier = targets.any(|spawn| spawn.kind == EnemyKind::Carrier);
            assert_eq!((stage.biome, has_carrier), (biome, place == 4), "{name}");
            assert!(stage.medals.0.iter().all(Option::is_some), "{name}");
        }
    }
}

#[test]
fn no_ring_cuts_into_a_hill_and_no_rover_starts_afloat() {
    for name in CAMPAIGN {
        let stage = stage(name);
        assert_rings_are_clear(&stage);
        for rover in stage.spawns.iter().filter(|spawn| spawn.kind == EnemyKind::Rover) {
            let is_afloat = stage.terrain.ground(rover.home.truncate()).is_liquid;
            assert!(!is_afloat, "{name}: {}", rover.home);
        }
    }
}
