//! Measures the time of one simulation step, in levels with many enemies or many solids.

use crate::cli::error::CliError;
use crate::level::Source;
use crate::percentile::percentile;
use crate::sim::math::GOLDEN_ANGLE;
use crate::sim::{Assists, Command, EnemyMode, Simulation, axes, ticks};
use glam::Vec3;
use serde::Serialize;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// The numbers of enemies that are measured.
const COUNTS: [u32; 3] = [100, 1_000, 10_000];
/// The ground area per enemy, in m². A larger pack is spread wider, so that its density stays the
/// same.
const AREA_PER_ENEMY: f32 = 900.0;
const WARM_UP: u32 = ticks(3.0);
const MEASURED: u32 = ticks(10.0);
/// The number of simulation steps that are timed in each stress test of `LOADS`. The number is low
/// because one of those tests is very slow.
const MEASURED_OF_LOADS: u32 = ticks(2.0);
const ALL_PAIRS_RUNS: u32 = 5;

/// A stress test of the simulation.
struct Load {
    name: &'static str,
    /// The number of enemies or solids.
    count: u32,
    /// Generates the level's TOML for that number.
    level: fn(u32) -> String,
}

const LOADS: [Load; 8] = [
    Load { name: "in pursuit", count: 100, level: pursuit_level },
    Load { name: "in pursuit", count: 1_000, level: pursuit_level },
    Load { name: "in pursuit", count: 10_000, level: pursuit_level },
    Load { name: "on one spot", count: 100, level: heap_level },
    Load { name: "on one spot", count: 1_000, level: heap_level },
    Load { name: "on one spot", count: 10_000, level: heap_level },
    Load { name: "solids", count: 500, level: solids_level },
    Load { name: "solids", count: 5_000, level: solids_level },
];

#[derive(Serialize)]
pub struct StepCost {
    enemies: u32,
    median_ms: f64,
    p99_ms: f64,
    /// For comparison, the time to compute only the steering that keeps enemies apart, by testing
    /// every enemy against every other enemy.
    all_pairs_ms: f64,
}

#[derive(Serialize)]
pub struct LoadCost {
    load: &'static str,
    count: u32,
    median_ms: f64,
    p99_ms: f64,
    /// The number of enemies that are attacking, stunned or falling at the end. This shows how many
    /// enemies reacted to the ship.
    roused: usize,
}

pub fn scattered() -> Result<Vec<StepCost>, CliError> {
    let cost = |enemies: u32| {
        let mut sim = begin(scattered_level(enemies))?;
        let mut steps = time_steps(&mut sim, MEASURED);
        let mut all_pairs = time(ALL_PAIRS_RUNS, || _ = black_box(all_pairs(black_box(&sim))));
        Ok(StepCost {
            enemies,
            median_ms: percentile(&mut steps, 50),
            p99_ms: percentile(&mut steps, 99),
            all_pairs_ms: percentile(&mut all_pairs, 50),
        })
    };
    COUNTS.into_iter().map(cost).collect()
}

pub fn loads() -> Result<Vec<LoadCost>, CliError> {
    let cost = |Load { name, count, level }| {
        let mut sim = begin(level(count))?;
        let mut steps = time_steps(&mut sim, MEASURED_OF_LOADS);
        let is_roused = |mode: EnemyMode| mode.is_hostile() || mode.is_helpless();
        Ok(LoadCost {
            load: name,
            count,
            median_ms: percentile(&mut steps, 50),
            p99_ms: percentile(&mut steps, 99),
            roused: sim.enemies().filter(|(_, enemy, _)| is_roused(enemy.mode)).count(),
        })
    };
    LOADS.into_iter().map(cost).collect()
}

fn time_steps(sim: &mut Simulation, steps: u32) -> Vec<Duration> {
    (0..WARM_UP).for_each(|_| circle_and_fire(sim));
    time(steps, || circle_and_fire(sim))
}

fn time(runs: u32, mut work: impl FnMut()) -> Vec<Duration> {
    let timed = |_| {
        let began = Instant::now();
        work();
        began.elapsed()
    };
    (0..runs).map(timed).collect()
}

fn begin(level: String) -> Result<Simulation, CliError> {
    Ok(Simulation::new(Arc::new(Source::new("the benchmark", level).build()?), 0))
}

fn over_hills(format: u32, rest: &str) -> String {
    format!("format = {format}\nhalf_size = 2000\nterrain = {{ kind = 'hills', seed = 7 }}\n{rest}")
}

/// An `[[enemies]]` table whose enemies respawn, so that their number stays constant while the ship
/// fires.
fn pack(count: u32, keys: &str) -> String {
    format!("[[enemies]]\nabove_ground = true\nrespawn = 1\ncount = {count}\n{keys}\n")
}

fn scattered_level(enemies: u32) -> String {
    let spread = (enemies as f32 * AREA_PER_ENEMY / std::f32::consts::PI).sqrt();
    over_hills(1, &pack(enemies, &format!("position = [0, 0, 40]\nspread = {spread}")))
}

/// A level in which every enemy sees the ship, and may move far enough to chase the ship.
fn pursuit_level(enemies: u32) -> String {
    let keys = "position = [0, 0, 40]\nspread = 500\nrise = 100\nleash = 2000\nsight = 2000";
    over_hills(2, &pack(enemies, keys))
}

/// A level with enemies of two sizes at one position. The enemies may move only a short distance
/// from that position, so they stay overlapped.
fn heap_level(enemies: u32) -> String {
    let heap = |kind: &str| {
        let keys = format!("kind = '{kind}'\nposition = [60, 0, 40]\nspread = 0\nleash = 10");
        pack(enemies / 2, &keys)
    };
    over_hills(2, &(heap("chaser") + &heap("swarmer")))
}

/// A level with pillars about 50 m apart, among which 200 chasers follow the ship.
fn solids_level(solids: u32) -> String {
    let pillar = |number: u32| {
        let at = axes::heading(number as f32 * GOLDEN_ANGLE) * (number as f32 + 2.0).sqrt() * 28.0;
        format!(
            "[[solids]]\nkind = 'pillar'\nposition = [{}, {}, 0]\nsize = [8, 8, 200]\n",
            at.x, at.y
        )
    };
    let chasers = pack(200, "position = [0, 0, 40]\nspread = 250");
    over_hills(2, &(chasers + &String::from_iter((0..solids).map(pillar))))
}

fn circle_and_fire(sim: &mut Simulation) {
    let assists = Assists { invulnerable: true, ..Assists::default() };
    sim.step(Command {
        steer: 0.3,
        thrust: 1.0,
        fire: true,
        altitude: Some(0.2),
        assists,
        ..Command::default()
    });
}

/// Computes the push that keeps each enemy away from all enemies within four radii. Uses brute
/// force instead of the neighbour grid.
fn all_pairs(sim: &Simulation) -> Vec<Vec3> {
    let bodies: Vec<(Vec3, f32)> =
        sim.enemies().map(|(_, enemy, spawn)| (enemy.position, spawn.kind.spec().radius)).collect();
    let push_on = |&(at, radius): &(Vec3, f32)| {
        let near = bodies.iter().filter(|(other, other_radius)| {
            at.distance_squared(*other) < (2.0 * (radius + other_radius)).powi(2)
        });
        near.map(|(other, _)| (at - *other).normalize_or_zero()).sum()
    };
    bodies.iter().map(push_on).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_times_the_enemies_take_at_most_twelve_times_the_memory() {
        let bytes = |enemies| {
            let stage = begin(scattered_level(enemies)).unwrap().stage().clone();
            let spawn_bytes = size_of_val(stage.spawns.as_slice()) as u64;
            spawn_bytes
                + allocation_counter::measure(|| circle_and_fire(&mut Simulation::new(stage, 0)))
                    .bytes_max
        };
        let [few, some, many] = COUNTS.map(bytes);
        println!("{few}, {some} and {many} bytes");
        assert!(few < some && some <= 12 * few && some < many && many <= 12 * some);
    }
}
