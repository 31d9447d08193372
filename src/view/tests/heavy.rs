//! Tests that a frame's work is bounded, whatever a level contains.

use super::run_of;
use crate::level::{self, Source};
use crate::pilot;
use crate::run::Run;
use crate::settings::{Quality, Settings};
use crate::sim::{Outcome, ticks};
use crate::view::scene::Scene;
use crate::view::scene_builder::SceneBuilder;
use glam::vec2;

fn compose<'a>(builder: &'a mut SceneBuilder, run: &Run, quality: Quality) -> &'a Scene {
    let settings = Settings { quality, ..Settings::default() };
    builder.compose(run, 1.0, None, &settings, vec2(2520.0, 1080.0))
}

fn heavy(body: &str) -> Run {
    run_of(Source::new("heavy", format!("format = 2\n{body}")))
}

#[test]
fn hundreds_of_large_solids_on_one_spot_are_cut_over_several_frames_and_then_no_more() {
    let run = heavy(
        "solids = [{ kind = 'bridge', position = [300, 0, 0], size = [30, 5000, 60], count = 290, step = [0.01, 0, 0] }]",
    );
    let mut builder = SceneBuilder::new();
    let mut kept = vec![0];
    for _ in 0..30 {
        assert!(compose(&mut builder, &run, Quality::Medium).solid_triangles() > 100);
        kept.push(builder.facets_and_budget().0);
    }
    // A piece is always tessellated completely, so a frame may go slightly over its budget.
    assert!(kept[1] < 210_000, "{kept:?}");
    assert!(kept[1..].windows(2).all(|pair| pair[1] < pair[0] + 40_000), "{kept:?}");
    assert!(kept[30] < 500_000 && kept[30] == kept[29], "{kept:?}");
}

#[test]
fn hundreds_of_hazards_that_each_fill_the_screen_use_up_their_budget_and_no_more() {
    for (keys, budget) in [("kind = 'twister', radius = 90", 0), ("kind = 'lava', radius = 900", 2)]
    {
        let hazards = format!("{{ {keys}, position = [200, 0, 0] }},").repeat(500);
        let mut builder = SceneBuilder::new();
        let run = heavy(&format!("hazards = [{hazards}]"));
        let used = compose(&mut builder, &run, Quality::High).fill.fractions_used()[budget];
        assert!((0.9..1.2).contains(&used), "{keys}: {used}");
    }
}

#[test]
fn no_built_in_level_comes_near_the_end_of_its_facets_or_of_its_pixels() {
    for name in level::names() {
        let mut run = run_of(level::find(name).unwrap()).piloted(Some(pilot::Kind::Ace));
        let mut controls = Settings { invulnerable: true, ..Settings::default() }.new_controls();
        let mut builder = SceneBuilder::new();
        for tick in 0..ticks(45.0) {
            run.tick(&mut controls);
            builder.observe(&run);
            if run.outcome() != Outcome::Running {
                break;
            }
            if tick % ticks(0.5) == 0 {
                let fill = compose(&mut builder, &run, Quality::High).fill.fractions_used();
                let (_, facets_left) = builder.facets_and_budget();
                let has_room = fill.iter().all(|&fraction| fraction < 0.6) && facets_left > 15_000;
                assert!(has_room, "{name}, tick {tick}: {fill:?}, {facets_left}");
            }
        }
    }
}
