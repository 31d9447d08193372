//! The winding valley that set pieces are laid in, and the rivals that can race along it.

use super::CentreLine;
use crate::content::{Biome, Weather};
use crate::level::doc::{LevelDoc, TerrainDoc, TerrainKind, ValleyDoc, VehicleDoc};
use glam::Vec3;
use quad_rand::RandGenerator;

/// The height at which every set piece begins and ends, in metres.
pub const CRUISING_HEIGHT: f32 = 26.0;
/// The width of the valley's floor, in metres.
pub const VALLEY_WIDTH: f32 = 160.0;
const RIVALS: [Rival; 3] = [
    Rival { colour: "#ff70d0", speed: 75.0, slowest: 52.0, lead: 130.0, lane: 0.0 },
    Rival { colour: "#80ff70", speed: 62.0, slowest: 46.0, lead: 85.0, lane: 12.0 },
    Rival { colour: "#b090ff", speed: 50.0, slowest: 40.0, lead: 45.0, lane: -12.0 },
];

/// A rival in a race.
struct Rival {
    colour: &'static str,
    /// The rival's highest speed, in m/s.
    speed: f32,
    /// The rival's lowest speed, in m/s.
    slowest: f32,
    /// The distance that the rival tries to stay ahead of the ship, in metres.
    lead: f32,
    /// The rival's distance to the left of the centre line, in metres.
    lane: f32,
}

/// A level that has only hills, with a valley along `track`.
pub fn valley_along(track: &CentreLine, biome: Biome, random: &RandGenerator) -> LevelDoc {
    let valley = ValleyDoc {
        points: track.line(0.0, 0.0, track.length()).into_iter().map(Vec3::truncate).collect(),
        width: Some(VALLEY_WIDTH),
        floor: Some(valley_floor(biome)),
    };
    LevelDoc {
        format: 2,
        world: Some(biome),
        half_size: Some(track.half_size()),
        terrain: Some(TerrainDoc {
            kind: TerrainKind::Hills,
            seed: Some(random.gen_range(0, 100_000).into()),
            height: Some(random.gen_range(100, 210) as f32),
            valleys: vec![valley],
            ..TerrainDoc::default()
        }),
        ..LevelDoc::default()
    }
}

/// The height of a valley's floor, in metres. A floor below 0 holds a river.
pub fn valley_floor(biome: Biome) -> f32 {
    match biome {
        Biome::Atoll => -8.0,
        Biome::Canyon | Biome::Glacier | Biome::Ember => -4.0,
        Biome::Orbit => 1.0,
    }
}

pub fn bad_weather(biome: Biome) -> Weather {
    match biome {
        Biome::Atoll => Weather::Storm,
        Biome::Canyon => Weather::Sandstorm,
        Biome::Glacier => Weather::Blizzard,
        Biome::Ember => Weather::Ash,
        Biome::Orbit => Weather::Clear,
    }
}

/// Adds three rivals. The race runs from `start` to `finish`, in metres along `track`.
pub fn add_rivals(level: &mut LevelDoc, track: &CentreLine, start: f32, finish: f32) {
    level.vehicles.extend(RIVALS.map(|Rival { colour, speed, slowest, lead, lane }| VehicleDoc {
        name: colour.into(),
        rival: Some(colour.into()),
        route: track.line(lane, 32.0, finish),
        speed,
        slowest: Some(slowest),
        lead: Some(lead),
        head_start: Some(start + lead),
        ..VehicleDoc::default()
    }));
}
