//! Tests that a frame's work is bounded, whatever a level contains.

use super::run_of;
use crate::level::Source;
use crate::run::Run;
use crate::settings::{Quality, Settings};
use crate::view::scene::Scene;
use crate::view::scene_builder::SceneBuilder;
use glam::vec2;

fn compose<'a>(builder: &'a mut SceneBuilder, run: &Run, quality: Quality) -> &'a Scene {
    let settings = Settings { quality, ..Settings::default() };
    builder.compose(run, 1.0, &[], &settings, vec2(2520.0, 1080.0))
}

fn heavy(body: &str) -> Run {
    run_of(Source::new("heavy", format!("format = 2\n{body}")))
}

#[test]
fn hundreds_of_large_solids_are_tessellated_over_several_frames_up_to_a_limit() {
    let run = heavy(
        "solids = [{ kind = 'bridge', position = [300, 0, 0], size = [30, 5000, 60], count = 290, step = [0.01, 0, 0] }]",
    );
    let mut builder = SceneBuilder::new();
    let mut kept = vec![0];
    for _ in 0..30 {
        assert!(compose(&mut builder, &run, Quality::Medium).solid_triangles() > 100);
        kept.push(builder.facets_and_budget().0);
    }
    // Tessellation never stops in the middle of a solid's piece, so a frame may go slightly over
    // its budget.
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
