//! Tests that the bounding-box trees give the same results as testing every solid, and that they do
//! little work.

use super::*;
use crate::level::Source;
use crate::sim::math::{generator, random_in_ball};
use crate::sim::{Command, Simulation, ticks};
use glam::{Vec3, vec3};

const VAN: &str = "vehicles = [{ name = 'van', speed = 70, circuit = [[500, 0, 40], [0, 500, 40], [-500, 0, 40], [0, -500, 40]] }]";

fn sim_of(body: &str) -> Simulation {
    let source = Source::new("test", format!("format = 2\nstart.position = [0, 0, 110]\n{body}"));
    Simulation::new(source.build().unwrap().into(), 0)
}

fn wait(sim: &mut Simulation, seconds: f32) {
    for _ in 0..ticks(seconds) {
        sim.step(Command::default());
    }
}

/// A simulation with many difficult cases: fixed solids that overlap and are equally distant,
/// moving solids, solids on vehicles, and solids to protect.
fn jumble() -> Simulation {
    sim_of(&format!(
        "{VAN}\nsolids = [
        {{ kind = 'box', position = [-400, 100, 0], size = [60, 60, 60], count = 30, step = [20, 0, 0] }},
        {{ kind = 'bridge', position = [-300, 0, 0], size = [20, 500, 60], yaw = 30, count = 5, step = [150, 0, 0] }},
        {{ kind = 'tower', position = [-400, -200, 0], size = [30, 30, 90], count = 9, step = [100, 0, 0], health = 9, ward = true }},
        {{ kind = 'arch', position = [-400, -400, 0], size = [20, 80, 70], count = 9, step = [100, 0, 0], mover = {{ kind = 'slide', offset = [0, 800, 0], seconds = 12, stagger = 1 }} }},
        {{ kind = 'rotor', position = [200, 250, 10], size = [6, 90, 90], mover = {{ kind = 'turn', axis = 'x', seconds = 9 }} }},
        {{ kind = 'wagon', rides = 'van', position = [-200, 0, -20], size = [40, 30, 30], count = 12, step = [35, 0, 0], health = 9, ward = true }}]"
    ))
}

#[test]
fn riders_and_movers_are_found_where_they_are_and_not_along_their_whole_paths() {
    let rows = [
        "rides = 'van', position = [-700, 0, 0]",
        "position = [-700, 200, 30], mover = { kind = 'slide', offset = [0, 900, 0], seconds = 30 }",
    ];
    for keys in rows {
        let mut sim = sim_of(&format!(
            "{VAN}\nsolids = [{{ kind = 'box', size = [4, 4, 4], count = 300, step = [5, 0, 0], {keys} }}]"
        ));
        for _ in 0..4 {
            let earlier = sim.space().placed[150].now.origin;
            wait(&mut sim, 5.0);
            let space = sim.space();
            let here = Vec::from_iter(space.candidates(space.placed[150].now.origin, 10.0));
            assert!(here.contains(&150) && here.len() <= 9, "{keys}: {here:?}");
            assert!(space.candidates(earlier, 10.0).all(|solid| solid != 150), "{keys}");
        }
    }
}

#[test]
fn a_rider_is_solid_while_its_vehicle_waits_before_the_start_of_its_route() {
    let sim = sim_of(
        "vehicles = [{ name = 'van', speed = 0, route = [[500, 0, 40], [900, 0, 40]], head_start = -300 }]
        solids = [{ kind = 'box', rides = 'van', position = [0, 0, -5], size = [10, 10, 10] }]",
    );
    assert!(sim.space().touches_solid(vec3(200.0, 0.0, 40.0), 0.0));
}

#[test]
fn the_trees_give_the_answers_that_testing_every_solid_gives() {
    let mut sim = jumble();
    let random = generator(5, 0);
    let point = || random_in_ball(&random) * vec3(550.0, 550.0, 50.0) + Vec3::Z * 50.0;
    let mut hits = 0;
    for round in 0..20 {
        wait(&mut sim, 0.7);
        let space = sim.space();
        let solids = space.solids.all();
        let from = point();
        let mut sightlines = Sightlines::new(space, from);
        for _ in 0..60 {
            let to = from.lerp(point(), if round % 2 == 0 { 1.0 } else { 0.05 });
            let first_of_all = |radius: f32| {
                let all = (0..solids.len())
                    .filter_map(|index| Some((space.hit_on(index, from, to, radius)?, index)));
                let order = |&(hit, solid): &(space::Hit, usize)| space.order(hit.fraction, solid);
                all.min_by(|a, b| order(a).partial_cmp(&order(b)).unwrap()).map(|(hit, _)| hit)
            };
            for radius in [0.0, 6.0] {
                assert_eq!(space.sweep_solids(from, to, radius), first_of_all(radius));
                assert_eq!(space.is_blocked(from, to, radius), first_of_all(radius).is_some());
            }
            let first = first_of_all(0.0).and_then(|hit| hit.solid);
            if first.is_some() {
                hits += 1;
            }
            for target in [None, first, Some(7)] {
                assert_eq!(sightlines.reach(to, target), first.is_none() || first == target);
            }

            let distances =
                (0..solids.len()).map(|index| solids[index].distance(space.placed[index].now, to));
            let nearest = distances.reduce(f32::min).filter(|&distance| distance < 25.0);
            assert_eq!(space.nearest_solid(to, 25.0).map(|contact| contact.distance), nearest);
            assert_eq!(space.touches_solid(to, 25.0), nearest.is_some());

            let is_standing = |ward: usize| !ward.is_multiple_of(3);
            let gap = |index: &usize| {
                solids[*index].centre(space.placed[*index].now).distance_squared(to)
            };
            let wards = space.solids.with_role(SolidRole::Ward).filter(|&ward| is_standing(ward));
            let nearest = wards.min_by(|a, b| gap(a).total_cmp(&gap(b)));
            assert_eq!(space.nearest_ward(to, is_standing), nearest);
        }
    }
    assert!((200..1_000).contains(&hits), "{hits}");
}

#[test]
fn sightlines_give_up_after_passing_much_weight() {
    // The line runs through the middle of every tunnel, and hits none of them.
    let sim = sim_of(
        "solids = [{ kind = 'tunnel', position = [300, 0, 0], size = [40, 80, 80], count = 1000, step = [0, 0, 0] }]",
    );
    let mut sightlines = Sightlines::new(sim.space(), vec3(0.0, 0.0, 40.0));
    let reached = (0..100).filter(|_| sightlines.reach(vec3(600.0, 0.0, 40.0), None)).count();
    assert_eq!(reached, 100_000 / (1_000 * sim.stage().solids.all()[0].weight()) + 1);
}

#[test]
fn indexing_movers_riders_and_wards_allocates_nothing() {
    let mut sim = jumble();
    assert_eq!(allocation_counter::measure(|| wait(&mut sim, 2.0)).count_total, 0);
}

#[test]
fn a_long_path_visits_only_the_boxes_along_it_up_to_its_first_hit() {
    let cells = (0..10_000).map(|cell| vec3((cell % 100) as f32, (cell / 100) as f32, 0.0) * 10.0);
    let tree = BoundsTree::unordered(cells.map(|at| Bounds::at(at).grown(2.0)).enumerate());
    let probe = bounds::PathProbe::new(Vec3::ZERO, vec3(990.0, 990.0, 0.0), 0.0);
    assert_eq!(tree.passing(|bounds| probe.entry(bounds).is_some()).count(), 100);
    let mut visited = Vec::new();
    tree.search(&mut 1.0, &|bounds| probe.entry(bounds), &mut |item, limit| {
        visited.push(item);
        if item == 303 {
            *limit = 3.0 / 99.0;
        }
    });
    assert_eq!(visited, [0, 101, 202, 303]);
}
