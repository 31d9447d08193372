//! The cost of a step, beside that of checking all pairs of enemies.

use crate::cli::error::CliError;
use crate::level::Source;
use crate::percentile::percentile;
use crate::sim::{Assists, Command, World, ticks};
use glam::Vec3;
use serde::Serialize;
use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

const COUNTS: [u32; 3] = [100, 1_000, 10_000];
/// The ground that each enemy has to itself, in m², whatever their number.
const AREA_EACH: f32 = 900.0;
const WARM_UP: u32 = ticks(3.0);
const MEASURED: u32 = ticks(10.0);
const ALL_PAIRS_RUNS: u32 = 5;

#[derive(Serialize)]
pub struct StepCost {
    enemies: u32,
    median_ms: f64,
    p99_ms: f64,
    /// Separation alone, with each enemy looking at every other.
    all_pairs_ms: f64,
}

pub fn measure() -> Result<Vec<StepCost>, CliError> {
    let cost = |enemies: u32| {
        let mut world = crowded(enemies)?;
        (0..WARM_UP).for_each(|_| circle_and_fire(&mut world));
        let mut steps = time(MEASURED, || circle_and_fire(&mut world));
        let mut all_pairs = time(ALL_PAIRS_RUNS, || _ = black_box(all_pairs(black_box(&world))));
        Ok(StepCost {
            enemies,
            median_ms: percentile(&mut steps, 50),
            p99_ms: percentile(&mut steps, 99),
            all_pairs_ms: percentile(&mut all_pairs, 50),
        })
    };
    COUNTS.into_iter().map(cost).collect()
}

fn time(runs: u32, mut work: impl FnMut()) -> Vec<Duration> {
    let timed = |_| {
        let began = Instant::now();
        work();
        began.elapsed()
    };
    (0..runs).map(timed).collect()
}

/// Chasers over hills, which come back when shot so that their number holds.
fn crowded(enemies: u32) -> Result<World, CliError> {
    let spread = (enemies as f32 * AREA_EACH / std::f32::consts::PI).sqrt();
    let text = format!(
        "format = 1
        half_size = 2000
        terrain = {{ kind = 'hills', seed = 7 }}
        enemies = [{{ position = [0, 0, 40], above_ground = true, count = {enemies}, spread = {spread}, respawn = 1 }}]"
    );
    let stage = Source::new("the benchmark", text).build()?;
    Ok(World::new(Arc::new(stage), 0))
}

fn circle_and_fire(world: &mut World) {
    let assists = Assists { invulnerable: true, ..Assists::default() };
    world.step(Command {
        steer: 0.3,
        thrust: 1.0,
        fire: true,
        altitude: Some(0.2),
        climb: false,
        dash: false,
        choice: None,
        assists,
    });
}

/// The push that each enemy gets from those within four radii, found with no grid.
fn all_pairs(world: &World) -> Vec<Vec3> {
    let bodies: Vec<(Vec3, f32)> =
        world.enemies().map(|(_, enemy, post)| (enemy.position, post.kind.spec().radius)).collect();
    let push_on = |&(at, radius): &(Vec3, f32)| {
        let near = bodies.iter().filter(|(other, its_radius)| {
            at.distance_squared(*other) < (2.0 * (radius + its_radius)).powi(2)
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
            let stage = crowded(enemies).unwrap().stage().clone();
            let posts = size_of_val(stage.spawns.as_slice()) as u64;
            posts
                + allocation_counter::measure(|| circle_and_fire(&mut World::new(stage, 0)))
                    .bytes_max
        };
        let [few, some, many] = COUNTS.map(bytes);
        println!("{few}, {some} and {many} bytes");
        assert!(few < some && some <= 12 * few && some < many && many <= 12 * some);
    }
}
