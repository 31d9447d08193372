//! Chooses where a new course starts: on the straight stretch near the arena's centre that has
//! the least climb.

use crate::content::Biome;
use crate::content::worlds::Liquid;
use crate::sim::{Terrain, axes};
use glam::{Vec2, Vec3};

/// The length of the stretch of ground that is tested ahead of a start, in metres.
const RUN: f32 = 400.0;
/// The ship's starting height above the highest ground of the stretch, in metres.
const HEIGHT: f32 = 32.0;
/// The X and Y coordinates of the candidate starts, in metres. If several candidates are equally
/// good, the first is chosen.
const PLACES: [f32; 7] = [0.0, 200.0, -200.0, 400.0, -400.0, 600.0, -600.0];
/// The number of steps in which a stretch is sampled.
const STEPS: u8 = 20;
/// A step over lava counts as a climb of this many metres, so that the start avoids lava.
const LAVA_CLIMB: f32 = 3.0;

/// Returns the ship's starting position, and its yaw in degrees. A ship sinks if the player gives
/// no input, so the ground ahead should not rise.
pub fn choose(terrain: &Terrain, biome: Biome) -> (Vec3, f32) {
    let run = |from: Vec2, yaw: f32| {
        let step = axes::heading(yaw.to_radians()) * RUN / f32::from(STEPS);
        (0..=STEPS).map(move |number| terrain.ground(from + step * f32::from(number)))
    };
    let has_lava = biome.spec().liquid == Liquid::Lava;
    let climbing = |from: Vec2, yaw: f32| {
        let mut last = terrain.height(from);
        let mut climbed = 0.0;
        for ground in run(from, yaw) {
            let rise = (ground.height - last).max(0.0);
            last = ground.height;
            climbed += if has_lava && ground.is_liquid { LAVA_CLIMB } else { rise };
        }
        climbed
    };
    let places = PLACES.into_iter().flat_map(|x| PLACES.map(|y| Vec2::new(x, y)));
    let runs =
        places.flat_map(|from| (-3..=4_i8).map(move |eighth| (from, f32::from(eighth) * 45.0)));
    let best =
        runs.map(|(from, yaw)| (climbing(from, yaw), from, yaw)).min_by(|a, b| a.0.total_cmp(&b.0));
    let (_, from, yaw) = best.unwrap_or_default();
    let highest = run(from, yaw).map(|ground| ground.height).fold(0.0, f32::max);
    (from.extend(libm::ceilf(highest + HEIGHT)), yaw)
}

#[cfg(test)]
mod tests {
    use super::super::LevelSetting;
    use super::*;
    use crate::sim::{Command, Event, Simulation, ticks};

    #[test]
    fn a_ship_with_no_input_does_not_hit_the_ground_for_five_seconds() {
        for (biome, seed) in Biome::ALL.into_iter().flat_map(|biome| [(biome, 1), (biome, 9520)]) {
            let land = LevelSetting::new(biome, seed).level("", "Test".into()).unwrap();
            let mut stage = land.build().unwrap();
            let (position, yaw) = choose(&stage.terrain, biome);
            stage.start.position = position;
            stage.start.yaw = yaw.to_radians();
            let mut sim = Simulation::new(
                crate::sim::Stage { solids: Default::default(), ..stage }.into(),
                0,
            );
            for _ in 0..ticks(5.0) {
                sim.step(Command { thrust: Command::CRUISE, ..Command::default() });
                let is_crash = |event: &Event| matches!(event, Event::ShipCrashed { .. });
                assert!(!sim.events().iter().any(is_crash), "{biome:?}, seed {seed}");
            }
        }
    }
}
