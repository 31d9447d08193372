//! Tests that the danger mark (a red X) appears before every kind of hit, and does not appear when
//! there is no danger.

use super::run_of;
use crate::level::Source;
use crate::run::Run;
use crate::settings::{Quality, Settings};
use crate::sim::{Command, ticks};
use crate::view::danger::MAX_MARKS;
use crate::view::scene::Draw;
use crate::view::scene_builder::SceneBuilder;
use glam::{Vec2, vec2};

const PHONE: Vec2 = vec2(800.0, 360.0);

fn level(body: &str) -> Run {
    run_of(Source::new("test", format!("format = 2\nstart = {{ position = [0, 0, 40] }}\n{body}")))
}

/// The number of danger marks whose centres are on the screen, at the lowest quality.
fn marks(builder: &mut SceneBuilder, run: &Run) -> usize {
    let settings = Settings { quality: Quality::Low, ..Settings::default() };
    let scene = builder.compose(run, 1.0, &[], &settings, PHONE);
    let lens = scene.environment.as_ref().unwrap().lens;
    let count = |draw: Draw| match draw {
        Draw::DangerMarks(batch) => {
            batch.instances.iter().filter(|mark| lens.sees(mark.centre, 0.0)).count()
        }
        _ => 0,
    };
    scene.draws().map(count).sum()
}

fn level_flight(thrust: f32) -> Command {
    Command { thrust, altitude: Some(0.33), ..Command::default() }
}

#[test]
fn a_mark_is_on_the_screen_half_a_second_before_every_kind_of_hit() {
    let enemy =
        |kind: &str, x: i32| format!("enemies = [{{ kind = '{kind}', position = [{x}, 0, 40] }}]");
    let hazard = |table: &str| format!("hazards = [{{ {table} }}]");
    let cases = [
        (enemy("chaser", 200), 0.3),
        (enemy("chaser", -120), 0.0),
        (enemy("interceptor", 200), 0.0),
        (enemy("gunship", 200), 0.0),
        (enemy("gunship", -200), 0.0),
        (enemy("mine", 200), 0.3),
        (enemy("tandem", 200), 0.0),
        (hazard("kind = 'shell', position = [300, 100, 0]"), 0.3),
        (hazard("kind = 'geyser', position = [0, 0, 0]"), 0.0),
        (hazard("kind = 'rocks', position = [0, 0, 0], radius = 4"), 0.0),
        (hazard("kind = 'beam', position = [150, -50, 40], to = [150, 50, 40]"), 0.6),
        (hazard("kind = 'twister', position = [150, 0, 0]"), 0.6),
        (hazard("kind = 'avalanche', position = [150, 0, 0]"), 0.6),
    ];
    let mut builder = SceneBuilder::new();
    for (body, thrust) in cases {
        let mut run = level(&body);
        let hit = (0..ticks(20.0)).find(|_| {
            run.step(level_flight(thrust));
            run.sim().player().hits_taken > 0
        });
        let mut run = level(&body);
        for _ in 0..hit.unwrap_or_else(|| panic!("no hit in {body}")) - ticks(0.5) {
            run.step(level_flight(thrust));
        }
        assert!(marks(&mut builder, &run) > 0, "{body}");
    }
}

#[test]
fn prizes_moving_solids_wind_and_a_twister_off_the_path_have_no_mark() {
    let mut run = level(
        "rings = [{ trail = [[60, 0, 40], [400, 0, 40]], count = 8 }]
        solids = [{ kind = 'box', position = [150, 60, 0], size = [20, 20, 60], mover = { kind = 'turn', seconds = 9 } }]
        hazards = [{ kind = 'thermal', position = [200, 0, 0] }, { kind = 'twister', position = [150, -90, 0] }]",
    );
    let mut builder = SceneBuilder::new();
    for _ in 0..6 {
        (0..ticks(0.5)).for_each(|_| run.step(level_flight(0.6)));
        assert_eq!(marks(&mut builder, &run), 0);
    }
}

#[test]
fn a_swarm_does_not_fill_the_screen_with_marks() {
    let mut run = level(
        "enemies = [{ kind = 'swarmer', position = [150, 0, 40], count = 200, spread = 40 }]",
    );
    let mut builder = SceneBuilder::new();
    let counts = (0..16).map(|_| {
        (0..ticks(0.25)).for_each(|_| run.step(level_flight(0.3)));
        marks(&mut builder, &run)
    });
    assert!((1..=MAX_MARKS / 2).contains(&counts.max().unwrap()));
}

#[test]
fn during_a_dash_only_an_enemy_that_survives_the_dash_is_a_threat() {
    let threat_in_dash = |kind: &str| {
        let mut run = level(&format!("enemies = [{{ kind = '{kind}', position = [60, 0, 40] }}]"));
        let mut state = run.sim().state().clone();
        state.enemies[0].mode = crate::sim::EnemyMode::Chasing;
        state.player.ship.velocity = glam::Vec3::X * 80.0;
        state.player.ship.shield = 0;
        state.player.ship.dash.ticks_left = 20;
        run.set_state(state);
        run.dangers().iter().any(|danger| danger.threat > 0.5)
    };
    assert!(threat_in_dash("gunship") && !threat_in_dash("chaser"));
}
