use super::{hills, level, seeded};
use crate::run::Run;
use crate::settings::{Quality, Settings};
use crate::sim::{Biome, Command, Terrain};
use crate::view::Lens;
use crate::view::detail::Detail;
use crate::view::land::{Chunk, Tile};
use crate::view::scene::{Draw, Environment, Scene};
use crate::view::scene_builder::SceneBuilder;
use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use proptest::prelude::*;
use std::collections::HashSet;
use std::rc::Rc;

const SCREEN: Vec2 = vec2(2400.0, 1080.0);

fn picked(chunk: &Chunk, indices: &[u16]) -> Vec<[Vec3; 3]> {
    let vertices = chunk.mesh.vertices();
    let corners = |it: &[u16; 3]| it.map(|index| vertices[usize::from(index)].position);
    indices.as_chunks().0.iter().map(corners).collect()
}

/// A chunk's triangles at full detail.
fn triangles(chunk: &Chunk) -> impl Iterator<Item = [Vec3; 3]> {
    picked(chunk, &Vec::from_iter(chunk.blocks().flat_map(|block| block.finest()))).into_iter()
}

fn drawn_triangles(chunk: &Chunk, scene: &Scene) -> Vec<[Vec3; 3]> {
    let own = scene.draws().flat_map(|draw| match draw {
        Draw::Land(mesh, index_range, _) if Rc::ptr_eq(mesh, &chunk.mesh) => {
            &scene.indices[index_range.clone()]
        }
        _ => &[],
    });
    picked(chunk, &Vec::from_iter(own.copied()))
}

fn area([a, b, c]: [Vec3; 3]) -> Vec3 {
    (b - a).cross(c - a) / 2.0
}

fn contains(chunk: &Chunk, at: Vec2, terrain: &Terrain) -> bool {
    let (low, high) = chunk.tile.bounds(terrain);
    at.clamp(low, high) == at
}

fn drawn_height(chunk: &Chunk, at: Vec2, terrain: &Terrain) -> Option<f32> {
    if contains(chunk, at, terrain) { height_among(triangles(chunk), at) } else { None }
}

fn height_among(triangles: impl Iterator<Item = [Vec3; 3]>, at: Vec2) -> Option<f32> {
    triangles.filter(|triangle| area(*triangle).z > 0.1).find_map(|[a, b, c]| {
        let weights = [[b, c], [c, a], [a, b]]
            .map(|[from, to]| area([at.extend(0.0), from, to]).z / area([a, b, c]).z);
        (Vec3::from(weights).min_element() > -1e-4)
            .then(|| Vec3::from(weights).dot(Vec3::new(a.z, b.z, c.z)))
    })
}

/// Whether land hides `point` from `eye`. The terrain's height is tested first because that is
/// fast. The drawn triangles are tested next, because low-detail land can be higher than the
/// terrain.
fn is_behind_land(point: Vec3, eye: Vec3, land: &[Rc<Chunk>], terrain: &Terrain) -> bool {
    let samples = || (1..100).map(|step| eye.lerp(point, step as f32 / 100.0));
    let is_under =
        |at: Vec3, chunk| drawn_height(chunk, at.xy(), terrain).is_some_and(|z| z > at.z);
    samples().any(|at| terrain.height(at.xy()) > at.z)
        || samples().any(|at| land.iter().any(|chunk| is_under(at, chunk)))
}

fn compose<'a>(
    builder: &'a mut SceneBuilder,
    run: &Run,
    quality: Quality,
) -> (&'a Scene, &'a [Rc<Chunk>]) {
    builder.compose(run, 1.0, &[], &Settings { quality, ..Settings::default() }, SCREEN);
    builder.last_frame()
}

proptest! {
    #![proptest_config(seeded(8))]

    /// The play areas are small, so that the test also checks the land outside them, which is a
    /// mirror image of the land inside.
    #[test]
    fn height_and_normal_agree_with_the_finest_drawn_triangles(
        (biome, seed, half_size, height) in (0..Biome::ALL.len(), 0..1000_u32, 100..500_u32, 50..400_u32),
        (first, second) in (0.15..0.4_f32, 0.15..0.4_f32),
    ) {
        let run = hills(biome, seed, half_size, height);
        let mut builder = SceneBuilder::new();
        let finest = compose(&mut builder, &run, Quality::Medium).1.iter().filter(|chunk| chunk.tile.stride() == 1);
        let mut checked = 0;
        for [a, b, c] in finest.flat_map(|chunk| triangles(chunk)).filter(|triangle| area(*triangle).z > 5.0) {
            let point = a + (b - a) * first + (c - a) * second;
            let ground = run.sim().stage().terrain.ground(point.xy());
            prop_assert!((ground.height - point.z).abs() < 0.01, "{point} is drawn where the ground is {ground:?}");
            prop_assert!(ground.normal.distance(area([a, b, c]).normalize()) < 0.002);
            checked += 1;
        }
        prop_assert!(checked > 3000);
    }

    #[test]
    fn every_visible_vertex_is_drawn_and_many_hidden_vertices_are_culled(biome in 0..Biome::ALL.len(), seed in 0..1000_u32, steer in -1.0..1.0_f32) {
        let mut run = hills(biome, seed, 1000, 250);
        (0..90).for_each(|_| run.step(Command { steer, thrust: 1.0, climb: true, ..Command::default() }));
        let mut builder = SceneBuilder::new();
        let (scene, land) = compose(&mut builder, &run, Quality::Low);
        let Environment { lens, detail: Detail { view_distance, .. }, .. } = scene.environment.as_ref().unwrap();
        let is_seen = |point: Vec3| lens.sees(point, 0.0) && point.xy().distance(lens.eye.xy()) < *view_distance;
        let mut seen = 0;
        for chunk in land {
            let drawn = drawn_triangles(chunk, scene);
            for corner in triangles(chunk).filter(|it| area(*it).z > 0.1).flatten().filter(|it| is_seen(*it)) {
                match height_among(drawn.iter().copied(), corner.xy()) {
                    // The allowed error is about two pixels on a screen that is 720 pixels high.
                    Some(height) => prop_assert!((height - corner.z).abs() < corner.distance(lens.eye) / 280.0, "{corner} is at {height}"),
                    None => prop_assert!(is_behind_land(corner, lens.eye, land, &run.sim().stage().terrain), "{corner} is left out"),
                }
                seen += 1;
            }
        }
        let all: usize = land.iter().map(|chunk| 3 * triangles(chunk).count()).sum();
        let drawn: usize = scene.draws().filter(|draw| matches!(draw, Draw::Land(..))).map(|draw| 3 * draw.triangles()).sum();
        prop_assert!(seen > 1000 && drawn < all * 3 / 4);
    }

    #[test]
    fn facets_merge_and_leave_no_corner_in_the_middle_of_a_side(biome in 0..Biome::ALL.len(), seed in 0..1000_u32) {
        let mut builder = SceneBuilder::new();
        let run = hills(biome, seed, 1200, 120);
        let (scene, land) = compose(&mut builder, &run, Quality::Medium);
        let mut merged = 0;
        let key = |point: Vec3| (point.xy() * 100.0).round().as_ivec2();
        for stride in [1, 2, 4, 8] {
            let alike = land.iter().filter(|chunk| chunk.tile.stride() == stride);
            let facets = Vec::from_iter(alike.flat_map(|chunk| drawn_triangles(chunk, scene)).filter(|it| area(*it).z > 0.1));
            let corners: HashSet<_> = facets.iter().flatten().copied().map(key).collect();
            for &[a, b, c] in &facets {
                prop_assert!([a + b, b + c, c + a].iter().all(|&twice| !corners.contains(&key(twice / 2.0))), "{a} {b} {c}");
            }
            let quad = (run.sim().stage().terrain.cell_size() * stride as f32).powi(2);
            merged += facets.iter().filter(|&&it| area(it).z > 0.9 * quad).count();
        }
        prop_assert!(merged > 20, "{merged}");
    }

    #[test]
    fn chunks_are_whole_and_skirted_so_that_levels_of_detail_show_no_cracks(biome in 0..Biome::ALL.len(), seed in 0..1000_u32) {
        let run = hills(biome, seed, 1000, 250);
        let mut builder = SceneBuilder::new();
        let (_, land) = compose(&mut builder, &run, Quality::Medium);
        let terrain = &run.sim().stage().terrain;
        prop_assert!([1, 2, 4].iter().all(|&stride| land.iter().any(|chunk| chunk.tile.stride() == stride)));
        let meshes = Vec::from_iter(land.iter().map(|chunk| Vec::from_iter(triangles(chunk))));
        for (chunk, mesh) in land.iter().zip(&meshes) {
            let (low, high) = chunk.tile.bounds(terrain);
            let covered: f64 = mesh.iter().map(|&triangle| f64::from(area(triangle).z)).sum();
            prop_assert!((covered / f64::from((high - low).element_product()) - 1.0).abs() < 1e-4);

            let on_rim = |point: &Vec3| (point.xy() - low).min(high - point.xy()).min_element() < 1e-3;
            let mut rim: Vec<Vec3> = mesh.iter().flatten().copied().filter(on_rim).collect();
            // Keep only the lowest vertex at each map position. That vertex is the bottom of the
            // skirt, the vertical wall that hides cracks at a chunk's edge.
            rim.sort_by(|a, b| a.to_array().partial_cmp(&b.to_array()).unwrap());
            rim.dedup_by_key(|point| point.xy());
            for lowest in rim {
                for (other, other_mesh) in land.iter().zip(&meshes) {
                    if contains(other, lowest.xy(), terrain)
                        && let Some(beside) = height_among(other_mesh.iter().copied(), lowest.xy())
                    {
                        prop_assert!(lowest.z <= beside + 0.01, "a gap opens under {lowest}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_seam_is_where_another_level_of_detail_begins() {
    let tile = |level, index: [i32; 2], is_halved| Tile { level, index: index.into(), is_halved };
    let others = [
        tile(0, [1, 0], false),
        tile(1, [1, 0], false),
        tile(0, [0, 1], true),
        tile(1, [0, 1], false),
        // This tile touches the tested tile only at a corner.
        tile(0, [0, 0], true),
    ];
    let seams = |others: &[Tile]| tile(0, [1, 1], false).seams(others.iter().copied());
    assert_eq!(seams(&others), [false, true, true, true]);
    assert_eq!(seams(&[others[0], others[4]]), [false; 4]);
}

#[test]
fn a_peak_in_the_way_saves_drawing_the_land_behind_it() {
    let triangles = |peaks: &str| {
        let run = level(&format!("terrain = {{ kind = 'hills', height = 10, peaks = [{peaks}] }}"));
        let mut builder = SceneBuilder::new();
        let land = compose(&mut builder, &run, Quality::Medium).0.draws();
        land.filter(|draw| matches!(draw, Draw::Land(..)))
            .map(|draw| draw.triangles())
            .sum::<usize>()
    };
    let open = triangles("");
    let blocked = triangles("{ centre = [330, 0], radius = 300, height = 300 }");
    assert!(blocked < open * 3 / 4, "{blocked} of {open}");
}

#[test]
fn the_edge_of_the_world_is_never_seen() {
    let mut run = level("half_size = 300\nstart = { position = [290, 290, 100], yaw = 45 }");
    let mut builder = SceneBuilder::new();
    for _ in 0..12 {
        for quality in [Quality::Low, Quality::Medium, Quality::High] {
            let lens = Lens::of(&run, 1.0, &Settings::default(), SCREEN);
            let (_, land) = compose(&mut builder, &run, quality);
            let around = (0..72).map(|step| Vec2::from_angle((step as f32 * 5.0).to_radians()));
            let points = around.flat_map(|direction| {
                [0.2, 0.6, 0.999].map(|fraction| {
                    lens.eye.xy() + direction * fraction * Detail::of(quality).view_distance
                })
            });
            let seen: Vec<Vec2> =
                points.filter(|point| lens.sees(point.extend(0.0), 0.0)).collect();
            assert!(seen.len() > 20);
            for point in seen {
                let covers =
                    |(low, high): (Vec2, Vec2)| point.cmpge(low).all() && point.cmple(high).all();
                assert!(
                    land.iter().any(|chunk| covers(chunk.tile.bounds(&run.sim().stage().terrain))),
                    "no land at {point}"
                );
            }
        }
        (0..20).for_each(|_| run.step(Command { steer: 1.0, climb: true, ..Command::default() }));
    }
}

#[test]
fn the_largest_and_the_smallest_arena_both_draw_within_the_budget() {
    for half_size in [50, 20_000] {
        let mut builder = SceneBuilder::new();
        let (_, land) = compose(&mut builder, &hills(2, 1, half_size, 2000), Quality::Medium);
        assert!((1..=28).contains(&land.len()), "{} chunks", land.len());
    }
}
