//! Flies the campaign's missions with the pilots.

use super::*;
use crate::content::campaign::{CHAPTERS, MISSIONS};
use crate::pilot::survey;
use crate::sim::EnemyKind;
use crate::sim::geometry::SolidRole;
use crate::sim::stage::Lesson;

/// Flies a mission with commands from a function instead of a pilot.
fn outcome_of(stage: &Arc<Stage>, seed: u64, command: impl Fn(&Simulation) -> Command) -> Outcome {
    let mut sim = Simulation::new(stage.clone(), seed);
    while sim.state().outcome == Outcome::Running && sim.state().seconds() < 180.0 {
        sim.step(command(&sim));
    }
    sim.state().outcome
}

#[test]
fn the_ace_wins_each_mission() {
    for name in MISSIONS {
        let sim = survey::fly(&stage(name), Kind::Ace, 0);
        assert_eq!(sim.state().outcome, Outcome::Won, "{name}");
    }
}

#[test]
fn no_mission_is_won_by_doing_nothing() {
    // With no input the ship cruises in the tilt control scheme, and stays at rest in the classic
    // scheme. The test covers both.
    let cruising = Settings::default().new_controls().command();
    assert_eq!(cruising.thrust, Command::CRUISE);
    let at_rest = Command { thrust: 0.0, ..cruising };
    for name in MISSIONS {
        let stage = stage(name);
        // An idle ship can win by luck only if the objective is to survive, so other objectives
        // need just one seed.
        let seeds = if matches!(stage.final_objective().win, WinCondition::Survive { .. }) {
            10
        } else {
            1
        };
        for (seed, idle) in (0..seeds).flat_map(|seed| [(seed, cruising), (seed, at_rest)]) {
            assert_ne!(outcome_of(&stage, seed, |_| idle), Outcome::Won, "{name}, seed {seed}");
        }
    }
}

#[test]
fn the_first_three_missions_teach_the_controls_and_are_won_by_following_the_marker() {
    let stages = [0, 1, 2].map(|mission| stage(MISSIONS[mission]));
    let lessons = stages.iter().flat_map(|stage| stage.lessons.iter().copied());
    let taught = "steer thrust speed gate rest climb dive dash fire turn";
    assert!(lessons.map(Lesson::id).eq(taught.split(' ')));

    for (stage, thrust) in stages.iter().flat_map(|stage| [(stage, Command::CRUISE), (stage, 1.0)])
    {
        let follow = |sim: &Simulation| {
            let ship = &sim.player().ship;
            let to_goal = sim.goal().unwrap() - ship.position;
            let steer = 2.0 * axes::wrap(ship.angles.yaw - axes::yaw_of(to_goal.truncate()));
            let fire = stage.lessons.contains(&Lesson::Fire);
            Command { steer, thrust, climb: to_goal.z > 0.0, fire, ..Command::default() }
        };
        assert_eq!(outcome_of(stage, 0, follow), Outcome::Won, "{} at {thrust}", stage.title);
    }
}

#[test]
fn each_chapter_is_in_its_world_and_only_its_last_mission_hunts_a_boss() {
    for chapter in CHAPTERS {
        for (index, mission) in chapter.missions.iter().enumerate() {
            let name = mission.name;
            let stage = stage(name);
            let has_boss = stage.boss.is_some();
            let is_last = index + 1 == chapter.missions.len();
            assert_eq!((stage.biome, has_boss), (chapter.biome, is_last), "{name}");
            assert!(stage.medals.0.iter().all(Option::is_some), "{name}");
        }
    }
}

#[test]
fn no_ring_cuts_into_a_hill_and_no_rover_starts_on_liquid() {
    for name in MISSIONS {
        let stage = stage(name);
        assert_rings_are_clear(&stage);
        for rover in stage.spawns.iter().filter(|spawn| spawn.kind == EnemyKind::Rover) {
            let is_on_liquid = stage.terrain.ground(rover.home.truncate()).is_liquid;
            assert!(!is_on_liquid, "{name}: {}", rover.home);
        }
    }
}

#[test]
fn prolonging_the_last_phase_of_eclipse_earns_no_points() {
    const MINUTE: u32 = ticks(60.0);
    let stage = stage("eclipse");
    let reactor = stage.solids.with_role(SolidRole::Target(stage.final_index())).next().unwrap();
    let mut sim = Simulation::new(stage.clone(), 0);
    let mut ace = Pilot::new(Kind::Ace, 0);
    let mut controls = Settings { invulnerable: true, ..Settings::default() }.new_controls();
    let mut each_minute = Vec::new();
    for tick in 1..=10 * MINUTE {
        ace.act(&sim, &mut controls);
        sim.step(Command { fire: true, ..controls.command() });
        // Keep repairing the boss's reactor, the last target, to imitate a player who prolongs the
        // fight on purpose.
        if sim.state().solid_damage[reactor] > 100 {
            let mut state = sim.state().clone();
            state.solid_damage[reactor] = 0;
            sim = Simulation::restore(stage.clone(), state).unwrap();
        }
        if tick.is_multiple_of(MINUTE) {
            each_minute.push((sim.player().kills, sim.player().score.enemies));
        }
    }
    let (early_kills, early_points) = each_minute[3];
    let (kills, points) = each_minute[9];
    assert!(kills > early_kills + 10 && points == early_points, "{each_minute:?}");
}

#[test]
fn a_player_who_never_touches_the_screen_takes_most_of_first_lights_gold_rings() {
    let stage = stage("first-light");
    for thrust in [Command::CRUISE, 1.0] {
        let mut sim = Simulation::new(stage.clone(), 0);
        let resting = Settings::default().new_controls().resting_command();
        while sim.state().outcome == Outcome::Running && sim.state().seconds() < 180.0 {
            let ship = &sim.player().ship;
            let to_goal = sim.goal().unwrap() - ship.position;
            let steer = 2.0 * axes::wrap(ship.angles.yaw - axes::yaw_of(to_goal.truncate()));
            sim.step(Command { steer, thrust, ..resting });
        }
        let gold_rings = &sim.state().rings_taken[..stage.first_side_ring()];
        let taken = gold_rings.iter().filter(|&&is_taken| is_taken).count();
        assert_eq!(sim.state().outcome, Outcome::Won);
        assert!(taken * 100 >= gold_rings.len() * 80, "{taken} of {}", gold_rings.len());
    }
}
