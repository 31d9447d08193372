use super::{run_of, seeded};
use crate::camera::Viewpoint;
use crate::level::Source;
use crate::run::Run;
use crate::settings::Settings;
use crate::sim::Command;
use crate::sim::geometry::Piece;
use crate::sim::math::{generator, random_in_ball};
use crate::view::Lens;
use crate::view::occlusion::DepthGrid;
use crate::view::scene::{Draw, Environment};
use crate::view::scene_builder::SceneBuilder;
use glam::{Vec3, vec2};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(12))]

    /// The random boxes include some that extend behind the camera, and some with only a narrow gap
    /// between them.
    #[test]
    fn the_depth_grid_hides_only_what_a_box_is_in_front_of(seed: u64, roll in -0.3..0.3_f32) {
        let random = generator(seed, 0);
        let ball = |radius: f32| random_in_ball(&random) * radius;
        let lens = Lens::new(Viewpoint { position: Vec3::ZERO, target: Vec3::X }, 60.0, roll, vec2(2000.0, 900.0));
        let bar = |_| {
            let middle = Vec3::X * 120.0 + ball(120.0);
            Piece::bar(middle + ball(120.0), middle + ball(120.0), 40.0, 25.0)
        };
        let pieces = Vec::from_iter((0..12).map(bar));
        let mut grid = DepthGrid::default();
        pieces.iter().for_each(|piece| grid.add(&lens, piece.placement, piece.shape.half_size()));
        let mut hidden = 0;
        for _ in 0..2_000 {
            let middle = Vec3::X * 250.0 + ball(250.0);
            let [a, b] = [middle + ball(9.0), middle + ball(9.0)];
            if grid.hides([a, b]) {
                for point in (0..=8).map(|step| a.lerp(b, step as f32 / 8.0)).filter(|&it| lens.sees(it, 0.0)) {
                    prop_assert!(pieces.iter().any(|piece| piece.sweep(lens.eye, point, 0.0).is_some()), "{point}");
                    hidden += 1;
                }
            }
        }
        prop_assert!(hidden > 500, "{hidden}");
    }
}

fn walled(wall: &str) -> Run {
    run_of(Source::new(
        "test",
        format!("format = 2\nterrain.kind = 'flat'\nsolids = [{{ kind = 'box', {wall} }}]"),
    ))
}

/// Counts the drawn triangles of the land, of the sky dome and of faded solids, in that order.
fn triangles(builder: &mut SceneBuilder, run: &Run) -> [usize; 3] {
    let mut counts = [0; 3];
    for draw in builder.compose(run, 1.0, &[], &Settings::default(), vec2(1280.0, 720.0)).draws() {
        match draw {
            Draw::Land(..) => counts[0] += draw.triangles(),
            Draw::Dome(..) => counts[1] += draw.triangles(),
            Draw::FadedSolids(_) => counts[2] += draw.triangles(),
            _ => {}
        }
    }
    counts
}

#[test]
fn a_wall_saves_drawing_the_land_and_the_sky_behind_it() {
    let [open, blocked] = [-300, 60].map(|x| {
        let run = walled(&format!("position = [{x}, 0, 0], size = [4, 400, 300]"));
        triangles(&mut SceneBuilder::new(), &run)
    });
    assert!(blocked[0] < open[0] / 4 && blocked[1] < open[1] / 4, "{blocked:?} of {open:?}");
}

#[test]
fn a_faded_wall_hides_nothing() {
    let mover = "mover = { kind = 'slide', offset = [0, 180, 0], seconds = 3 }";
    let mut run = walled(&format!("position = [-10, -90, 0], size = [4, 12, 100], {mover}"));
    let mut builder = SceneBuilder::new();
    let mut faded_frames = 0;
    for _ in 0..180 {
        run.step(Command { altitude: Some(0.32), ..Command::default() });
        if triangles(&mut builder, &run)[2] > 0 {
            let scene = builder.last_frame().0;
            let Environment { lens, sky, .. } = scene.environment.as_ref().unwrap();
            let whole_dome =
                sky.dome.visible_parts(lens, &DepthGrid::default()).flatten().count() / 3;
            assert_eq!(triangles(&mut builder, &run)[1], whole_dome);
            faded_frames += 1;
        }
    }
    assert!(faded_frames > 0);
}
