use super::run_of;
use crate::content::Biome;
use crate::content::model::ModelBuilder;
use crate::level::Source;
use crate::run::Run;
use crate::settings::Settings;
use crate::sim::Command;
use crate::sim::geometry::{Placement, Solid, SolidKind};
use crate::view::mesh::Vertex;
use crate::view::scene::Draw;
use crate::view::scene_builder::SceneBuilder;
use crate::view::solids::{FacetStyle, tessellate};
use glam::{Vec2, Vec3, vec2};

const UNMOVED: Placement = Placement::at(Vec3::ZERO);

fn solid_level(body: &str) -> Run {
    run_of(Source::new("test", format!("format = 2\n{body}")))
}

/// The distance along a ray to the first triangle that the ray hits from the front. `normals` holds
/// each triangle's unnormalised normal.
fn first_drawn(
    triangles: &[[Vec3; 3]],
    normals: &[Vec3],
    from: Vec3,
    direction: Vec3,
) -> Option<f32> {
    let mut nearest = None;
    for (&[a, b, c], &normal) in triangles.iter().zip(normals) {
        let facing = direction.dot(normal);
        if facing >= 0.0 {
            continue;
        }
        let distance = (a - from).dot(normal) / facing;
        let point = from + direction * distance;
        let is_inside = |p: Vec3, q: Vec3| (q - p).cross(point - p).dot(normal) >= -1e-3;
        let is_nearest = distance > 0.0 && nearest.is_none_or(|nearest| distance < nearest);
        if is_nearest && is_inside(a, b) && is_inside(b, c) && is_inside(c, a) {
            nearest = Some(distance);
        }
    }
    nearest
}

/// How far a solid's triangles and its collision shape may differ, in metres.
#[derive(Clone, Copy)]
struct Tolerance {
    /// The greatest distance from a triangle to the collision shape.
    drawn: f32,
    /// How deep a ray may go into the collision shape before the ray hits a triangle.
    undrawn: f32,
}

const ONE_METRE: Tolerance = Tolerance { drawn: 1.0, undrawn: 1.0 };

/// Casts rays at a solid from all sides, and compares the triangles with the collision shape.
fn assert_drawn_matches_collision(
    name: &str,
    solid: &Solid,
    triangles: &[[Vec3; 3]],
    tolerance: Tolerance,
) {
    let random = crate::sim::math::generator(1, 1);
    let normals = Vec::from_iter(triangles.iter().map(|&[a, b, c]| (b - a).cross(c - a)));
    let mut hits = 0;
    for _ in 0..400 {
        let ball = || crate::sim::math::random_in_ball(&random);
        let aim = solid.centre(UNMOVED) + ball() * solid.size * 0.55;
        let side = ball().normalize();
        let reach = solid.size.length() * 2.4;
        let from = aim + side.with_z(side.z.abs()) * reach / 2.0;
        let direction = (aim - from).normalize();
        let drawn = first_drawn(triangles, &normals, from, direction)
            .filter(|&distance| (from + direction * distance).z > 0.0);
        if let Some(distance) = drawn {
            let gap = solid.distance(UNMOVED, from + direction * distance);
            assert!(gap.abs() <= tolerance.drawn, "{name} is drawn {gap} m from where it is hit");
            hits += 1;
        }
        let spacing = drawn.unwrap_or(reach) / 300.0;
        let mut step = 0;
        while step < 300 {
            let point = from + direction * spacing * step as f32;
            if point.z <= 0.0 {
                break;
            }
            let distance = solid.distance(UNMOVED, point);
            assert!(distance >= -tolerance.undrawn, "{name} is hit but not drawn at {point}");
            // Skip the next samples along the ray. They are less than `distance` from this point,
            // so they cannot be inside the solid.
            step += ((distance / spacing) as u32).clamp(1, 300);
        }
    }
    assert!(hits > 20, "{name}: {hits}");
}

#[test]
fn every_solid_is_drawn_within_a_metre_of_its_collision_shape() {
    let kinds = "box pillar arch bridge tunnel wall tower crag ship rig mast rotor dam tank dome dish chimney hall gantry station array rocket";
    for kind in kinds.split(' ') {
        for (material, size) in [
            ("rock", [20, 70, 60]),
            ("rock", [240, 400, 180]),
            ("stone", [60, 60, 90]),
            ("metal", [240, 400, 180]),
        ] {
            let keys = format!("kind = '{kind}', material = '{material}', size = {size:?}");
            let run = solid_level(&format!("solids = [{{ {keys}, position = [600, 0, 0] }}]"));
            let solid = &run.sim().stage().solids.all()[0];
            for is_near in [true, false] {
                let materials = &Biome::Atoll.spec().materials;
                let finery = FacetStyle { is_near, is_exposed: false };
                let piece = |number| tessellate(solid, number, materials, finery, |_, _| 1.0);
                let facets = Vec::from_iter((0..solid.pieces.len()).flat_map(piece));
                assert_drawn_matches_collision(
                    &keys,
                    solid,
                    &Vec::from_iter(facets.iter().map(|facet| facet.corners)),
                    ONE_METRE,
                );
            }
        }
    }
}

#[test]
fn each_worlds_tallest_hard_prop_is_drawn_within_a_metre_of_its_collision_shape() {
    for biome in Biome::ALL {
        let run = solid_level(&format!("world = '{}'\nterrain = {{ kind = 'hills' }}", biome.id()));
        let stage = run.sim().stage();
        let field = crate::sim::terrain::PropField::new(biome);
        assert!(stage.solids.all().iter().all(|solid| solid.kind == SolidKind::Prop));
        let props = Vec::from_iter(
            stage
                .prop_cells
                .iter()
                .map(|&cell| field.in_cell(cell.into(), &stage.terrain).unwrap()),
        );
        assert_eq!(props.len(), stage.solids.all().len());
        for (index, spec) in biome.spec().props.iter().enumerate().filter(|(_, spec)| spec.is_hard)
        {
            let tallest = props
                .iter()
                .filter(|prop| prop.index == index)
                .max_by(|a, b| a.height.total_cmp(&b.height))
                .unwrap();
            let solid = stage
                .solids
                .all()
                .iter()
                .find(|solid| solid.base.origin == tallest.foot())
                .unwrap();
            let triangles = ModelBuilder::build(spec.model)
                .into_iter()
                .map(|triangle| triangle.corners.map(|corner| corner * tallest.height));
            assert_drawn_matches_collision(
                &format!("{} {index}", biome.id()),
                solid,
                &Vec::from_iter(triangles),
                ONE_METRE,
            );
        }
    }
}

#[test]
fn a_modelled_solid_is_hit_only_where_it_is_drawn() {
    for kind in SolidKind::ALL {
        let Some(shape) = kind.spec().model() else { continue };
        let size = shape.natural_size();
        let run = solid_level(&format!(
            "solids = [{{ kind = '{}', size = {size}, position = [600, 0, 0] }}]",
            kind.id()
        ));
        let triangles = Vec::from_iter(shape.triangles(size).iter().map(|it| it.corners));
        // Spikes and fins have no collision shape, so they may reach far outside it.
        let tolerance = Tolerance { drawn: size.max_element() * 0.4, undrawn: 3.0 };
        assert_drawn_matches_collision(
            kind.id(),
            &run.sim().stage().solids.all()[0],
            &triangles,
            tolerance,
        );
    }
}

/// The vertices of all the solids in the main scene.
fn drawn_solids(builder: &mut SceneBuilder, run: &Run) -> Vec<Vertex> {
    let scene = builder.compose(run, 1.0, &[], &Settings::default(), vec2(640.0, 360.0));
    let vertices = |draw| match draw {
        Draw::Solids(all) | Draw::FadedSolids(all) => all.to_vec(),
        _ => Vec::new(),
    };
    scene.draws().flat_map(vertices).collect()
}

#[test]
fn a_models_weak_point_glows_only_while_it_is_exposed() {
    let glows = |keys: &str| {
        let run = solid_level(&format!(
            "solids = [{{ kind = 'furnace', position = [200, 0, 20], size = [26, 50, 38]{keys} }}]"
        ));
        drawn_solids(&mut SceneBuilder::new(), &run).iter().any(|vertex| vertex.colour[3] == 255)
    };
    assert!(glows(", health = 5") && !glows(""));
}

#[test]
fn a_destroyed_part_darkens_and_falls_and_then_is_gone() {
    let mut run = solid_level(
        "start = { position = [0, 0, 50] }\n\
         solids = [{ kind = 'furnace', position = [180, 0, 30], size = [26, 50, 38], health = 1 }]",
    );
    let mut builder = SceneBuilder::new();
    // The mean height and the mean redness of the wreck, in each tick in which it is drawn.
    let mut wreck = Vec::new();
    for _ in 0..420 {
        run.step(Command { fire: true, altitude: Some(0.32), ..Command::default() });
        builder.observe(&run);
        let drawn = drawn_solids(&mut builder, &run);
        if !run.sim().space().placed[0].is_standing && !drawn.is_empty() {
            let sum: Vec2 = drawn.iter().map(|it| vec2(it.position.z, it.colour[0].into())).sum();
            wreck.push(sum / drawn.len() as f32);
        }
    }
    assert!((170..=180).contains(&wreck.len()), "{}", wreck.len());
    let change = wreck[wreck.len() - 1] - wreck[0];
    assert!(change.x < -50.0 && change.y < -20.0, "{change}");
}

fn fly(run: &mut Run, seconds: u32, mut watch: impl FnMut(&Run)) {
    for _ in 0..seconds * 60 {
        run.step(Command { thrust: 1.0, altitude: Some(0.15), ..Command::default() });
        watch(run);
    }
}

#[test]
fn tessellating_over_many_frames_gives_the_same_facets_as_in_one_frame() {
    let mut run = solid_level(
        "solids = [{ kind = 'tunnel', material = 'rock', position = [950, 0, 0], size = [300, 90, 80] }]",
    );
    let facets = |builder: &mut SceneBuilder, run: &Run| {
        let mut draws =
            builder.compose(run, 1.0, &[], &Settings::default(), vec2(640.0, 360.0)).draws();
        draws.find_map(|draw| if let Draw::Solids(all) = draw { Some(all.to_vec()) } else { None })
    };
    let mut builder = SceneBuilder::new();
    let mut counts = Vec::new();
    fly(&mut run, 8, |run| counts.push(facets(&mut builder, run).unwrap().len()));
    assert!(
        counts[counts.len() - 1] > 2 * counts[0],
        "the ship never came near enough for high detail"
    );
    assert_eq!(facets(&mut builder, &run), facets(&mut SceneBuilder::new(), &run));
}

#[test]
fn in_a_tunnel_the_camera_closes_in_with_no_cut_and_never_loses_sight_of_the_ship() {
    let mut run = solid_level(
        "start = { position = [0, 0, 20] }\nsolids = [{ kind = 'tunnel', position = [600, 0, 0], size = [400, 40, 28] }]",
    );
    let mut last = run.viewpoint(1.0).position;
    let mut distances = [0.0; 2];
    fly(&mut run, 11, |run| {
        let eye = run.viewpoint(1.0).position;
        let ship = run.sim().player().ship.position;
        assert!(eye.distance(last) < 3.0 && run.sim().space().sees(eye, ship), "at {ship}");
        last = eye;
        for (distance, x) in distances.iter_mut().zip([280.0, 650.0]) {
            *distance = if ship.x < x { eye.distance(ship) } else { *distance };
        }
    });
    assert!(
        distances[1] < 0.8 * distances[0] && run.sim().player().hits_taken == 0,
        "{distances:?}"
    );
}

#[test]
fn what_comes_between_the_camera_and_the_ship_fades() {
    let mut run = solid_level(
        "solids = [{ kind = 'box', position = [-10, -90, 0], size = [2, 6, 100], mover = { kind = 'slide', offset = [0, 180, 0], seconds = 3 } }]",
    );
    let mut builder = SceneBuilder::new();
    let mut hidden = 0;
    for _ in 0..180 {
        run.step(Command { altitude: Some(0.32), ..Command::default() });
        let scene = builder.compose(&run, 1.0, &[], &Settings::default(), vec2(640.0, 360.0));
        let has = |wanted: fn(&Draw) -> bool| scene.draws().any(|draw| wanted(&draw));
        if !run.sim().space().sees(run.viewpoint(1.0).position, run.sim().player().ship.position) {
            assert!(
                has(|draw| matches!(draw, Draw::FadedSolids(_)))
                    && !has(|draw| matches!(draw, Draw::Solids(_)))
            );
            hidden += 1;
        }
    }
    assert!(hidden > 0);
}

#[test]
fn at_the_bottom_of_a_well_the_camera_stays_near() {
    let mut run = super::level(
        "terrain = { kind = 'hills', height = 10, peaks = [{ centre = [0, 0], radius = 60, height = 2000, crater = 20 }] }",
    );
    for _ in 0..600 {
        assert!(run.viewpoint(1.0).position.distance(run.sim().player().ship.position) < 90.0);
        run.step(Command::default());
    }
}

#[test]
fn the_mirror_appears_while_a_pack_is_behind_and_shows_each_snap() {
    // Enemies with such a long leash do not sprint, so they stay behind the ship.
    let mut run = solid_level("enemies = [{ position = [-70, 0, 40], leash = 510, count = 4 }]");
    let mut snaps_seen = 0;
    for _ in 0..1000 {
        run.step(Command { thrust: 0.6, altitude: Some(0.32), ..Command::default() });
        for event in run.sim().events() {
            if let crate::sim::Event::EnemySnapped { at, .. } = *event {
                let lens = crate::view::Lens::of_mirror(&run, 1.0, vec2(640.0, 360.0)).unwrap();
                if lens.sees(at, 0.0) && run.mirror().unwrap().has_snapped {
                    snaps_seen += 1;
                }
            }
        }
    }
    assert!(snaps_seen == 4 && run.mirror().is_none());
}
