//! Tests the invariants of the ship, the camera, shots and enemies during random flights among
//! random solids and movers.

use super::seeded;
use crate::level::Source;
use crate::run::Run;
use crate::settings::Settings;
use crate::sim::geometry::Space;
use crate::sim::{Assists, Command, EnemyMode, Event, Simulation, State, math, ticks};
use crate::view::Lens;
use glam::{Vec3, vec2};
use proptest::prelude::*;
use std::sync::Arc;

const UNHURT: Assists = Assists { invulnerable: true, ring_pull: false, slowed: false };

/// Generates a small arena crowded with many kinds of solid. Returns `None` if the ship or an enemy
/// would start inside a solid.
fn arena(seed: u64) -> Option<Run> {
    let random = math::generator(seed, 0);
    let between = |low: f32, high: f32| random.gen_range(low, high);
    let pick = |names: &[&'static str]| names[random.gen_range(0, names.len())];
    let mut text = format!(
        "format = 2\nhalf_size = 330\nworld = '{}'\n",
        pick(&["atoll", "canyon", "glacier", "ember"])
    );
    text += &format!(
        "ceiling = 130\nterrain = {{ kind = '{}', seed = {}, height = 60 }}\n",
        pick(&["flat", "hills"]),
        seed % 1000
    );
    text += "start = { position = [0, 0, 70] }\n";
    for _ in 0..26 {
        let kind = pick(&[
            "box", "pillar", "arch", "bridge", "tunnel", "wall", "tower", "ship", "rig", "hall",
            "station",
        ]);
        let x = between(-280.0, 280.0);
        let y = between(-280.0, 280.0);
        let z = between(-40.0, 40.0).max(0.0);
        let length = if kind == "tunnel" { between(40.0, 160.0) } else { between(1.0, 40.0) };
        let width = between(15.0, 110.0);
        let height = between(20.0, 110.0);
        let yaw = between(0.0, 360.0);
        text += &format!(
            "[[solids]]\nkind = '{kind}'\nposition = [{x}, {y}, {z}]\nsize = [{length}, {width}, {height}]\nyaw = {yaw}\n"
        );
        text += &format!("material = '{}'\n", pick(&["rock", "stone"]));
        text += pick(&[
            "",
            "",
            "",
            "",
            "",
            "",
            "mover = { kind = 'turn', seconds = 9 }\n",
            "mover = { kind = 'swing', seconds = 9 }\n",
            "mover = { kind = 'topple', seconds = 5, head_start = -6 }\n",
            "mover = { kind = 'slide', offset = [20, 60, -20], seconds = 2, rest = 1 }\n",
            "mover = { kind = 'path', points = [[80, 0, 0], [0, 80, 20]], speed = 45 }\n",
        ]);
    }
    for kind in ["chaser", "interceptor", "gunship", "warden", "tandem", "mine", "swarmer"] {
        let x = between(-250.0, 250.0);
        let y = between(-250.0, 250.0);
        text += &format!(
            "[[enemies]]\nkind = '{kind}'\nposition = [{x}, {y}, 75]\ncount = 2\nleash = {}\nrespawn = 3\n",
            between(60.0, 350.0)
        );
    }
    let source = Source::new("arena", text);
    let stage = source.build().ok()?;
    Some(Run::new(Arc::new(source), Arc::new(stage), 0))
}

fn is_inside(space: Space, point: Vec3, depth: f32) -> bool {
    space.nearest_solid(point, depth).is_some()
}

fn check_tick(run: &Run, before: &State, eye_before: Vec3) {
    let sim = run.sim();
    let tick = before.tick;
    let space = sim.space();
    let state = sim.state();
    let ship = state.player.ship.position;
    assert!(
        !is_inside(space, ship, state.player.ship.spec().radius - 0.1),
        "the ship is in a solid at tick {tick}"
    );
    assert!(
        !space.is_walled_off(before.player.ship.position, ship),
        "the ship went through a solid at tick {tick}"
    );

    let eye = run.viewpoint(1.0).position;
    assert!(!is_inside(space, eye, 0.5), "the camera is in a solid at tick {tick}");
    assert!(
        eye.z > space.terrain.height(eye.truncate()),
        "the camera is underground at tick {tick}"
    );
    // After a camera cut, the previous viewpoint equals the new viewpoint, so there is no path to
    // check.
    let drawn_from = run.viewpoint(0.0).position;
    assert!(
        drawn_from == eye
            || (drawn_from.distance(eye_before) < 1e-3 && !space.is_walled_off(eye_before, eye)),
        "the camera went through a solid at tick {tick}"
    );
    let size = vec2(1024.0, 768.0);
    let seen = Lens::of(run, 1.0, &Settings::default(), size).project(ship);
    assert!(
        seen.is_some_and(|at| (at / size - 0.5).abs().max_element() < 0.42),
        "the ship is off the screen at tick {tick}"
    );
    assert!(eye.distance(ship) < 110.0, "the camera is left behind at tick {tick}");

    for shot in state.shots.iter() {
        let from = shot.position - shot.velocity * crate::sim::DT;
        assert!(
            !is_inside(space, shot.position, -0.05) && !space.is_walled_off(from, shot.position),
            "a shot is in or through a solid at tick {tick}"
        );
    }
    for (index, enemy, spawn) in sim.enemies() {
        let was = before.enemies[index];
        assert!(
            !is_inside(space, enemy.position, 0.5),
            "enemy {index} is in a solid at tick {tick}"
        );
        assert!(
            !was.mode.is_present() || !space.is_walled_off(was.position, enemy.position),
            "enemy {index} went through a solid at tick {tick}"
        );
        assert!(
            enemy.position.distance(spawn.home) <= spawn.leash + 0.01,
            "enemy {index} broke its leash at tick {tick}"
        );
    }

    let crashes =
        sim.events().iter().filter(|event| matches!(event, Event::ShipCrashed { .. })).count();
    assert_eq!(state.player.crashes - before.player.crashes, crashes as u32);
    assert!(
        state.player.hits_taken - before.player.hits_taken
            <= u32::from(before.player.ship.shield <= 1),
        "hit twice at tick {tick}"
    );
}

/// Whether holding some simple command for 5 s moves the ship more than 25 m, which shows that the
/// ship is not stuck.
fn can_get_away(sim: &Simulation) -> bool {
    let ways = [(0.0, 1.0), (0.0, -1.0), (0.5, 1.0), (-0.5, 1.0), (0.3, -1.0), (-0.3, -1.0)];
    let mut ways = [true, false].into_iter().flat_map(|climb| {
        ways.map(|(steer, thrust)| Command {
            steer,
            thrust,
            climb,
            assists: UNHURT,
            ..Command::default()
        })
    });
    ways.any(|command| {
        let mut trial = Simulation::restore(sim.stage().clone(), sim.state().clone()).unwrap();
        (0..ticks(5.0)).any(|_| {
            trial.step(command);
            trial.player().ship.position.distance(sim.player().ship.position) > 25.0
        })
    })
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { max_shrink_iters: 0, ..seeded(40) })]

    #[test]
    fn nothing_enters_or_crosses_a_solid_and_every_enemy_returns_home(seed: u64) {
        let Some(mut run) = arena(seed) else { return Err(TestCaseError::reject("something starts in a solid")) };
        let random = math::generator(seed, 1);
        let mut cuts = 0;
        for _ in 0..60 {
            // Recharge the Dash (the ship's burst of speed), so that the random input can always
            // use it.
            let mut state = run.sim().state().clone();
            state.player.ship.dash.quarters = 4;
            run.set_state(state);
            let mut command = Command {
                steer: random.gen_range(-1.0_f32, 1.0).powi(3),
                thrust: random.gen_range(-1.0, 3.0),
                climb: random.gen_range(0, 5) < 2,
                dash: random.gen_range(0, 3) == 0,
                fire: true,
                dive: random.gen_range(0, 2) == 0,
                turn: random.gen_range(0, 5) == 0,
                assists: UNHURT,
                ..Command::default()
            };
            for _ in 0..ticks(0.7) {
                let before = run.sim().state().clone();
                let eye = run.viewpoint(1.0).position;
                run.step(command);
                check_tick(&run, &before, eye);
                if run.viewpoint(0.0).position.distance(eye) > 1e-3 {
                    cuts += 1;
                }
                command.dash = false;
            }
            prop_assert!(can_get_away(run.sim()), "the ship is stuck at tick {}", run.sim().state().tick);
        }
        prop_assert!(cuts <= 6, "the camera cut {cuts} times");

        let mut sim = Simulation::restore(run.sim().stage().clone(), run.sim().state().clone()).unwrap();
        sim.forfeit();
        let mut is_home = vec![false; sim.state().enemies.len()];
        for _ in 0..ticks(40.0) {
            sim.step(Command::default());
            for (index, enemy, spawn) in sim.enemies() {
                is_home[index] |= enemy.mode == EnemyMode::Patrolling && enemy.position.distance(spawn.home) < 60.0;
            }
            if !is_home.contains(&false) {
                break;
            }
        }
        let strays = Vec::from_iter(sim.enemies().map(|(index, ..)| index).filter(|&index| !is_home[index]));
        prop_assert!(strays.is_empty(), "enemies {strays:?} never got home");
    }
}
