//! Flies the campaign's missions with the pilots.

use super::*;
use crate::content::campaign::{CHAPTERS, MISSIONS};
use crate::pilot::survey;
use crate::sim::EnemyKind;
use crate::sim::geometry::SolidRole;
use crate::sim::stage::{Condition, Lesson};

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
            let has_died = |&enemy: &usize| sim.state().paid.has_died(enemy);
            let first_kills = (0..stage.spawns.len()).filter(has_died).count();
            each_minute.push((sim.player().kills, first_kills, sim.player().score.enemies));
        }
    }
    // An enemy's first death earns points, so only the minutes with no first death are compared.
    let repeats = Vec::from_iter(each_minute[3..].windows(2).filter(|it| it[0].1 == it[1].1));
    let kills: u32 = repeats.iter().map(|it| it[1].0 - it[0].0).sum();
    assert!(kills > 10 && repeats.iter().all(|it| it[0].2 == it[1].2), "{each_minute:?}");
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

#[test]
fn following_the_marker_and_the_captions_wins_honeypot_on_cadet() {
    let cadet =
        survey::Trial { difficulty: crate::content::Difficulty::Cadet, ..Kind::Follower.into() };
    assert_eq!(survey::Survey::of(&stage("honeypot"), cadet, 5).wins(), 5);
}

#[test]
fn each_boss_has_an_entrance_a_death_and_a_trick_of_its_own_and_opens_with_no_rings() {
    let mut tricks = Vec::new();
    for chapter in CHAPTERS {
        let stage = stage(chapter.missions.last().unwrap().name);
        let has_cutscene = |is_wanted: fn(&Condition) -> bool| {
            stage.triggers.iter().any(|it| it.cutscene.is_some() && is_wanted(&it.condition))
        };
        assert!(has_cutscene(|it| *it == Condition::Tick(0)), "{}", stage.title);
        assert!(has_cutscene(|it| *it == Condition::Won(0)), "{}", stage.title);
        assert_eq!(stage.first_side_ring(), 0, "{}", stage.title);
        let trick = stage.solids.all().iter().rev().find_map(|solid| solid.weakness);
        let has_neck = stage.spawns.iter().any(|spawn| spawn.kind.spec().has_neck());
        assert!((trick.is_some() || has_neck) && !tricks.contains(&trick), "{}", stage.title);
        tricks.push(trick);
    }
}

#[test]
fn the_richest_rings_after_the_third_mission_lie_within_a_leash() {
    for name in &MISSIONS[3..] {
        let stage = stage(name);
        let greens = (stage.first_side_ring()..stage.rings.len()).map(|ring| stage.rings[ring]);
        let is_guarded = |at: &glam::Vec3| {
            let mut chasers = stage.spawns.iter().filter(|spawn| spawn.can_be_snapped());
            chasers.any(|spawn| spawn.home.distance(*at) < spawn.leash)
        };
        let guarded = greens.clone().filter(is_guarded).count();
        assert!(2 * guarded >= greens.len(), "{name}: {guarded} of {}", greens.len());
    }
}
