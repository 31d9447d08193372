//! Tests that the player can see a chase, each leash move and each cutscene.

use super::run_of;
use crate::level::Source;
use crate::run::Run;
use crate::settings::Settings;
use crate::sim::{Command, Event, Outcome, ticks};
use crate::view::Lens;
use glam::{Vec3, vec2};

const PACK: &str = "enemies = [{ position = [300, 0, 50], leash = 150, count = 3 }]";
const WRAP: &str = "
    enemies = [{ position = [385, 82, 45], leash = 340, count = 2, spread = 10 }]
    solids = [{ kind = 'pillar', position = [400, 36, 0], size = [16, 16, 100] }]";

fn level(body: &str) -> Run {
    run_of(Source::new("test", format!("format = 2\n{body}")))
}

fn lens(run: &Run) -> Lens {
    Lens::of(run, 1.0, &Settings::default(), vec2(1024.0, 768.0))
}

fn straight(thrust: f32) -> Command {
    let assists = crate::sim::Assists { invulnerable: true, ..Default::default() };
    Command { thrust, altitude: Some(0.32), assists, ..Command::default() }
}

/// Flies straight, and returns whether each place that `place_of` finds in an event was on screen.
fn sightings(body: &str, thrust: f32, place_of: fn(&Event) -> Option<Vec3>) -> Vec<bool> {
    let mut run = level(body);
    let mut seen = Vec::new();
    for _ in 0..ticks(14.0) {
        run.step(straight(thrust));
        seen.extend(
            run.sim().events().iter().filter_map(place_of).map(|at| lens(&run).sees(at, 0.0)),
        );
    }
    seen
}

#[test]
fn a_lone_chaser_is_snapped_in_the_main_view_at_any_speed() {
    for thrust in [0.6, 0.8, 1.0] {
        let snapped = |event: &Event| match *event {
            Event::EnemySnapped { at, .. } => Some(at),
            _ => None,
        };
        let alone = PACK.replace("count = 3", "count = 1");
        assert_eq!(sightings(&alone, thrust, snapped), [true], "at {thrust}");
    }
}

#[test]
fn a_wrapped_chaser_hits_its_post_in_the_main_view() {
    for thrust in [0.6, 1.0] {
        let destroyed = |event: &Event| match *event {
            Event::EnemyDestroyed { at, .. } => Some(at),
            _ => None,
        };
        assert_eq!(sightings(WRAP, thrust, destroyed), [true; 2], "at {thrust}");
    }
}

#[test]
fn the_camera_pulls_back_for_a_pack_and_a_snap_is_shown_in_slow_motion() {
    let mut run = level(PACK);
    let mut alone = level("");
    let mut extra_distance = 0.0_f32;
    let mut slow_ticks = 0;
    for _ in 0..ticks(12.0) {
        let [chased, free] = [&mut run, &mut alone].map(|run| {
            run.step(straight(1.0));
            run.viewpoint(1.0).position.distance(run.sim().player().ship.position)
        });
        extra_distance = extra_distance.max(chased - free);
        slow_ticks += u32::from(run.pace() < 1.0);
    }
    assert!(extra_distance > 9.0, "{extra_distance}");
    assert!((ticks(0.2)..ticks(0.5)).contains(&slow_ticks), "{slow_ticks}");
    assert_eq!(run.pace(), 1.0);
}

#[test]
fn a_cutscene_keeps_its_camera_out_of_solids_and_returns_to_the_same_picture() {
    let mut run = level(
        "solids = [{ kind = 'box', position = [600, 200, 0], size = [80, 80, 80] }]
        triggers = [{ time = 2, show = { at = [900, 0, 0], from = [600, 200, 30], seconds = 2 } }]",
    );
    while run.sim().cutscene().is_none() {
        run.step(straight(1.0));
    }
    let mut free = level("");
    while free.sim().state().tick < run.sim().state().tick {
        free.step(straight(1.0));
    }
    while run.sim().cutscene().is_some() {
        assert!(!run.sim().space().touches_solid(lens(&run).eye, 5.0));
        assert!(lens(&run).sees(Vec3::X * 900.0, 0.0));
        run.step(straight(1.0));
    }
    assert_eq!(
        [run.viewpoint(0.0), run.viewpoint(1.0)].map(|it| it.position),
        [free.viewpoint(1.0).position; 2]
    );
}

#[test]
fn a_zoom_narrows_the_lens_only_during_its_cutscene() {
    let mut run = level(
        "triggers = [{ time = 1, show = { at = [900, 0, 0], from = [600, 0, 30], zoom = 2 } }]",
    );
    let usual = lens(&run).tan_half_fov;
    while run.sim().cutscene().is_none() {
        run.step(straight(1.0));
    }
    assert_eq!(lens(&run).tan_half_fov, usual / 2.0);
    while run.sim().cutscene().is_some() {
        run.step(straight(1.0));
    }
    assert!(lens(&run).tan_half_fov.y >= usual.y);
}

#[test]
fn a_boss_with_no_cutscene_of_its_own_dies_in_view() {
    let mut run = level(
        "objectives = [{ kind = 'survive', seconds = 1 }, { kind = 'survive', seconds = 1 }, { kind = 'survive', seconds = 1 }]
        boss = { name = 'Barge', vehicle = 'barge' }
        vehicles = [{ name = 'barge', route = [[-300, 0, 40], [-900, 0, 40]], speed = 20 }]
        solids = [{ kind = 'hull', position = [0, 0, 0], size = [300, 130, 140], rides = 'barge' }]",
    );
    while run.outcome() == Outcome::Running {
        run.step(straight(1.0));
    }
    let mut ticks_shown = 0;
    while run.sim().has_more_to_show() {
        assert!(lens(&run).sees(run.sim().space().centre_of(0), 0.0));
        run.step(straight(1.0));
        ticks_shown += 1;
    }
    assert_eq!(ticks_shown, ticks(4.0));
}
