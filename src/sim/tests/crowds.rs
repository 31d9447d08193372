//! Tests leashes, separation and returning home, for many enemies at once.

use super::*;
use EnemyKind::{Carrier, Chaser, Gunship, Interceptor, Rover, Swarmer};
use proptest::prelude::*;

const MIXED: [EnemyKind; 7] = [Chaser, Interceptor, Gunship, Swarmer, Rover, Swarmer, Chaser];

/// For each enemy, the distance to its nearest neighbour divided by the sum of their radii.
fn spacings(sim: &Simulation) -> Vec<f32> {
    let bodies = sim.enemies().map(|(_, enemy, spawn)| (enemy.position, spawn.kind.spec().radius));
    let bodies: Vec<(Vec3, f32)> = bodies.collect();
    let mut nearest = vec![f32::MAX; bodies.len()];
    for (index, (at, radius)) in bodies.iter().enumerate() {
        for (other, (other_at, other_radius)) in bodies[..index].iter().enumerate() {
            let touching = radius + other_radius;
            let squared = at.distance_squared(*other_at) / (touching * touching);
            nearest[index] = nearest[index].min(squared);
            nearest[other] = nearest[other].min(squared);
        }
    }
    nearest.into_iter().map(f32::sqrt).collect()
}

fn overlaps(sim: &Simulation) -> usize {
    spacings(sim).into_iter().filter(|spacing| *spacing < 1.0).count()
}

/// Asserts that every enemy is within its leash, inside the arena and above the ground. A NaN fails
/// these assertions too.
fn assert_in_bounds(sim: &Simulation) {
    let terrain = &sim.stage().terrain;
    for (index, enemy, spawn) in sim.enemies() {
        let at = enemy.position;
        assert!(at.distance(spawn.home) <= spawn.leash + 1e-3, "{index} broke its leash");
        assert!(terrain.contains(at.truncate()), "{index} left the map");
        assert!(at.z > terrain.height(at.truncate()), "{index} is under the ground");
        assert!(enemy.velocity.is_finite() && enemy.heading.is_normalized());
    }
}

/// Moves the ship out of every enemy's sight and waits for 30 s. Returns the greatest distance of
/// an enemy from its home.
fn farthest_after_leaving(sim: &mut Simulation) -> f32 {
    alter(sim, |state| state.player.ship.position.z = 5_000.0);
    let high = Stage { ceiling: 5_000.0, ..Stage::clone(sim.stage()) };
    *sim = Simulation::restore(Arc::new(high), sim.state().clone()).unwrap();
    hold(sim, hover(sim), 30.0, assert_in_bounds);
    // Leave out the enemies that a carrier launched. They cannot reach their home, because the
    // carrier itself is there.
    let posted = sim.enemies().filter(|(_, _, spawn)| spawn.arrival == Arrival::Wave(1));
    posted.map(|(_, enemy, spawn)| enemy.position.distance(spawn.home)).fold(0.0, f32::max)
}

fn pack(stage: Stage, kinds: &[EnemyKind], count: usize, home: Vec3, leash: f32) -> Stage {
    kinds.iter().cycle().take(count).fold(stage, |stage, kind| stage.with(*kind, home, leash))
}

#[test]
fn two_hundred_enemies_around_a_parked_ship_never_overlap() {
    let scenes = [
        ("in the open", flat(), vec3(120.0, 0.0, 40.0), 400.0),
        ("at the leash's end", flat(), vec3(170.0, 0.0, 40.0), 150.0),
        ("on the ground", flat().starting_at(Vec3::ZERO), vec3(120.0, 0.0, 9.0), 400.0),
        (
            "in a corner",
            flat().starting_at(vec3(1190.0, 1190.0, 2.0)),
            vec3(1060.0, 1060.0, 9.0),
            400.0,
        ),
        ("among crags", crags(1), vec3(120.0, 0.0, 330.0), 600.0),
    ];
    for (scene, stage, home, leash) in scenes {
        for kinds in [&[Chaser][..], &[Interceptor], &[Swarmer], &MIXED] {
            let mut sim = pack(stage.clone(), kinds, 200, home, leash).begin();
            let parked = hover(&sim);
            hold(&mut sim, parked, 2.0, assert_in_bounds);
            hold(&mut sim, parked, 6.0, |sim| {
                assert_in_bounds(sim);
                assert_eq!(overlaps(sim), 0, "{kinds:?} {scene}, tick {}", sim.state().tick);
            });
        }
    }
}

#[test]
fn large_packs_that_take_turns_keep_their_leashes_and_never_overlap() {
    let packs = [("chaser", 60, 500), ("swarmer", 100, 260), ("interceptor", 40, 700)];
    let pack = |((kind, count, leash), y): ((&str, u32, u32), i32)| {
        let keys =
            format!("count = {count}, leash = {leash}, spread = 90, sight = 700, respawn = 1");
        format!("{{ kind = '{kind}', position = [380, {y}, 60], above_ground = true, {keys} }}")
    };
    let enemies = Vec::from_iter(packs.into_iter().zip([-160, 0, 160]).map(pack)).join(", ");
    for seed in 0..4 {
        let terrain = format!("terrain = {{ kind = 'hills', seed = {seed} }}");
        let mut sim = level(&format!("{terrain}\nenemies = [{enemies}]"));
        let mut skipped_turns = 0;
        for tick in 0..ticks(25.0) {
            sim.step(random_command(seed, &sim));
            assert_in_bounds(&sim);
            assert!(tick < ticks(2.0) || overlaps(&sim) == 0, "seed {seed}, tick {tick}");
            skipped_turns += sim.enemies().filter(|(_, enemy, _)| enemy.coasting > 0).count();
        }
        assert!(skipped_turns > 50_000, "{skipped_turns}");
    }
}

#[test]
fn a_crowd_that_needs_a_layered_grid_never_overlaps() {
    let mut sim =
        pack(flat(), &[Swarmer, Swarmer, Chaser], 3_100, vec3(170.0, 0.0, 60.0), 600.0).begin();
    let parked = hover(&sim);
    hold(&mut sim, parked, 3.0, assert_in_bounds);
    for _ in 0..10 {
        hold(&mut sim, parked, 0.3, assert_in_bounds);
        assert_eq!(overlaps(&sim), 0);
    }
}

#[test]
fn a_large_pack_out_of_sight_and_range_rests_until_the_ship_comes() {
    let moving = |sim: &mut Simulation| {
        let before = sim.state().enemies.clone();
        hold(sim, hover(sim), 0.6, assert_in_bounds);
        let pairs = before.iter().zip(&sim.state().enemies);
        pairs.filter(|(before, after)| before.position != after.position).count()
    };
    let far_off = |count: usize, sight: u32| {
        level(&format!(
            "half_size = 2000\nenemies = [{{ kind = 'swarmer', position = [1300, 0, 60], count = {count}, \
            spread = 300, sight = {sight}, leash = 100 }}]"
        ))
    };
    assert_eq!(moving(&mut far_off(11, 200)), 11);
    for count in [12, 3_000] {
        assert_eq!(moving(&mut far_off(count, 2000)), count);
        let mut sim = far_off(count, 200);
        assert_eq!(moving(&mut sim), 0);
        alter(&mut sim, |state| state.player.ship.position.x = 850.0);
        assert_eq!(moving(&mut sim), count);
    }
}

#[test]
fn enemies_on_one_spot_part_within_two_seconds() {
    let home = vec3(600.0, 0.0, 40.0);
    for kind in EnemyKind::ALL {
        let count = match kind {
            Carrier => 10,
            EnemyKind::Tandem => 100,
            _ => 200,
        };
        let mut sim = pack(flat(), &[kind], count, home, 300.0).begin();
        hold(&mut sim, Command::default(), 2.0, assert_in_bounds);
        assert_eq!(overlaps(&sim), 0, "{kind:?}");
    }
    // Put all the enemies on one spot, because the start of a level spreads them out.
    let mut sim = pack(flat(), &[Chaser], 200, home, 300.0).begin();
    alter(&mut sim, |state| {
        for enemy in &mut state.enemies {
            enemy.position = home;
        }
    });
    assert_eq!(overlaps(&sim), 200);
    hold(&mut sim, Command::default(), 2.0, assert_in_bounds);
    assert_eq!(overlaps(&sim), 0);
}

#[test]
fn the_work_of_separating_a_heap_grows_no_faster_than_the_heap() {
    let work = |count: usize, [small, large]: [u32; 2]| {
        let heap = |kind: &str, x: u32, spread: u32| {
            let keys = format!("count = {}, spread = {spread}, leash = 0", count / 2);
            format!("{{ kind = '{kind}', position = [{x}, 0, 60], {keys} }}")
        };
        let heaps = [heap("swarmer", 200, small), heap("gunship", 210, large)];
        let sim = level(&format!("enemies = [{}]", heaps.join(", ")));
        let mut crowd = ai::Crowd::new(sim.spawns());
        crowd.gather(&sim.state().enemies, |_| false);
        crowd.separate()
    };
    for spreads in [[0, 0], [30, 30], [40, 3], [3, 40]] {
        let [few, many] = [2_000, 20_000].map(|count| work(count, spreads));
        assert!(few.overlaps > 2_000 && many.overlaps > 20_000, "{few:?}, {many:?}");
        assert!(many.neighbours < 10 * few.neighbours, "{few:?}, {many:?}");
        assert!(many.neighbours < 20 * 20_000 && many.passed < 200 * 20_000, "{many:?}");
    }
}

#[test]
fn a_heap_too_large_to_be_separated_in_full_still_parts_within_two_seconds() {
    let mut sim = level(
        "enemies = [{ kind = 'swarmer', position = [600, 0, 100], count = 2000, spread = 2, leash = 300 }]",
    );
    assert_eq!(overlaps(&sim), 2_000);
    hold(&mut sim, Command::default(), 2.0, assert_in_bounds);
    assert_eq!(overlaps(&sim), 0);
}

#[test]
fn thousands_of_blocked_arrivals_do_not_keep_out_another_enemy() {
    // The first group's spawn point is so near the ship that none of its enemies is allowed to
    // spawn.
    let mut sim = level(
        "objective = { kind = 'free', wave_seconds = 1 }
        enemies = [{ position = [10, 0, 40], count = 5000, spread = 0, leash = 0, wave = 2 }, { position = [900, 0, 40], wave = 2 }]",
    );
    let parked = hover(&sim);
    hold(&mut sim, parked, 2.0, |_| {});
    assert_eq!(Vec::from_iter(sim.enemies().map(|(index, ..)| index)), [5_000]);
}

#[test]
fn a_pack_in_pursuit_keeps_about_four_radii() {
    for kind in [Chaser, Swarmer] {
        let mut sim = pack(flat(), &[kind], 40, vec3(-120.0, 0.0, 40.0), 1000.0).begin();
        let circling = Command { steer: 0.15, thrust: 0.5, ..hover(&sim) };
        hold(&mut sim, circling, 4.0, |_| {});
        let mut radii = Vec::new();
        hold(&mut sim, circling, 8.0, |sim| {
            assert!(sim.enemies().filter(|(_, enemy, _)| enemy.mode.is_hostile()).count() > 20);
            radii.extend(spacings(sim).into_iter().map(|spacing| 2.0 * spacing));
        });
        radii.sort_by(f32::total_cmp);
        let (low, median) = (radii[radii.len() / 10], radii[radii.len() / 2]);
        assert!(low > 3.4 && (3.8..4.6).contains(&median), "{kind:?}: {low}, {median}");
    }
}

#[test]
fn two_enemies_that_meet_head_on_pass_each_other() {
    let homes = [vec3(700.0, 200.0, 40.0), vec3(700.0, -200.0, 40.0)];
    let mut sim = flat().with(Chaser, homes[0], 500.0).with(Chaser, homes[1], 500.0).begin();
    alter(&mut sim, |state| {
        for (enemy, start) in state.enemies.iter_mut().zip([homes[1], homes[0]]) {
            enemy.position = start;
            enemy.mode = EnemyMode::Returning;
        }
    });
    hold(&mut sim, Command::default(), 11.0, |sim| assert_eq!(overlaps(sim), 0));
    assert!(sim.enemies().all(|(_, enemy, _)| enemy.mode == EnemyMode::Patrolling));
}

#[test]
fn a_pile_comes_apart_and_goes_home() {
    let mut sim = pack(flat(), &[Chaser], 200, vec3(200.0, 0.0, 60.0), 400.0).begin();
    let parked = hover(&sim);
    hold(&mut sim, parked, 10.0, |_| {});
    assert!(sim.player().hits_taken > 0);
    // This many enemies need a ball with a radius of about 55 m to keep their spacing.
    let farthest = farthest_after_leaving(&mut sim);
    assert!(farthest < 95.0, "{farthest}");
}

fn layout() -> impl Strategy<Value = Vec<(usize, [f32; 3], f32)>> {
    let place = (-400.0..400_f32, -400.0..400_f32, 0.0..200_f32).prop_map(<[f32; 3]>::from);
    prop::collection::vec((0..MIXED.len(), place, 0.0..900_f32), 1..120)
}

proptest! {
    #![proptest_config(seeded(14))]

    #[test]
    fn any_layout_keeps_its_leashes_stays_apart_and_goes_home(seed: u32, layout in layout()) {
        let stage = if seed % 3 == 0 { flat() } else { crags(seed) };
        let stage = layout.into_iter().fold(stage, |stage, (kind, home, leash)| {
            // Use a leash of at least 14 m, so that an enemy can move away from a neighbour on the
            // same spot.
            stage.with(MIXED[kind], home.into(), leash.max(14.0))
        });
        let mut sim = stage.with(Carrier, vec3(250.0, 0.0, 400.0), 500.0).begin();
        for tick in 0..ticks(25.0) {
            sim.step(random_command(seed.into(), &sim));
            assert_in_bounds(&sim);
            prop_assert!(tick < ticks(2.0) || overlaps(&sim) == 0, "tick {tick}");
        }
        let farthest = farthest_after_leaving(&mut sim);
        prop_assert!(farthest < 60.0, "{farthest}");
    }
}

#[test]
fn the_search_for_near_enemies_finds_what_a_full_scan_finds() {
    let source = crate::level::find("swarm").unwrap();
    let mut sim = Simulation::new(std::sync::Arc::new(source.build().unwrap()), 0);
    let mut found = 0;
    for _ in 0..600 {
        sim.step(Command { thrust: 1.0, fire: true, ..Command::default() });
        let ship = sim.player().ship.position;
        let all = sim.enemies().filter(|(_, it, _)| it.position.distance_squared(ship) < 90_000.0);
        let near = Vec::from_iter(sim.enemies_near(ship, 300.0).map(|(index, ..)| index));
        assert_eq!(near, Vec::from_iter(all.map(|(index, ..)| index)));
        found += near.len();
    }
    assert!(found > 10_000, "{found}");
}
