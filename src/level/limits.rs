//! The limits of a level. Each limit is checked before memory is allocated for what it limits.

use std::ops::RangeInclusive;

/// The newest level format that this release can read.
pub const FORMAT: u32 = 2;

/// The maximum size of a level's file.
pub const FILE_BYTES: u64 = 8 << 20;
/// The maximum size of a heightmap's file. The largest 16-bit image fits even if it does not
/// compress, and a recording that contains the file stays within the size limit for recordings.
pub const IMAGE_BYTES: u64 = 40 << 20;
/// The maximum width and height of a heightmap, in pixels.
pub const IMAGE_SIDE: u32 = 4097;

pub const ENEMIES: usize = 50_000;
pub const FORKS: usize = 32;
pub const GATES: usize = 64;
pub const RINGS: usize = 10_000;
pub const PICKUPS: usize = 1_000;
pub const SOLIDS: usize = 10_000;
/// The maximum number of solids and enemies' anchors together.
pub const SOLIDS_AND_ANCHORS: usize = 20_000;
pub const HAZARDS: usize = 500;
pub const VEHICLES: usize = 16;
pub const SCENERY: usize = 200;
pub const TRIGGERS: usize = 200;
pub const OBJECTIVES: usize = 16;
pub const RING_WORTH: u32 = 25;
pub const PEAKS: usize = 64;
/// The maximum number of points in one trail, path or route, and in all valleys together. This is
/// also the maximum length of every other list of plain values.
pub const PATH_POINTS: usize = 128;
/// The highest wave number.
pub const WAVE: u32 = 10_000;

/// The maximum total collision cost of the solids over one square of the map. `Solid::weight` gives
/// the cost of one solid.
pub const SOLID_WEIGHT: u64 = 16_000;
/// The side of the map squares in which density is measured, in metres.
pub const SQUARE: f32 = 50.0;
/// The maximum total collision cost of the enemies that can be active at the same time. One enemy's
/// cost is mainly the `Solid::weight` of all solids in the most crowded map square that the enemy
/// can reach.
pub const ENEMY_LOAD: u64 = 2_000_000;
/// The maximum total cost of the collision tests that place the enemies during loading. An enemy's
/// starting point is tested once, and again after each push out of a solid.
pub const SETTLING_LOAD: u64 = 40_000_000;

/// Half of the arena's width, in metres.
pub const HALF_SIZE: RangeInclusive<f32> = 50.0..=20_000.0;
/// The range, in metres, of the terrain's `height` and `flood` depth, of a peak's `height`, and of
/// the `rise` of a formation of enemies.
pub const HEIGHT: RangeInclusive<f32> = 0.0..=2_000.0;
/// The highest ceiling, in metres.
pub const CEILING: f32 = 5_000.0;
/// Any distance that has no stricter limit, in metres.
pub const LENGTH: RangeInclusive<f32> = 0.0..=100_000.0;

/// Each side of a solid, in metres.
pub const SOLID_SIZE: RangeInclusive<f32> = 1.0..=5_000.0;
/// A hazard's radius, in metres.
pub const HAZARD_RADIUS: RangeInclusive<f32> = 0.5..=2_000.0;
/// The maximum speed of a moving solid, in m/s. A faster solid could pass through the ship between
/// two ticks.
pub const MOVER_SPEED: f32 = 120.0;

/// An enemy's top speed, in m/s. The range ends below the speed of the ship's Dash.
pub const ENEMY_SPEED: RangeInclusive<f32> = 5.0..=125.0;
/// A vehicle's speed, in m/s. The range leaves a margin for the short bursts of extra speed that
/// the `surge` key adds.
pub const VEHICLE_SPEED: RangeInclusive<f32> = 0.0..=100.0;
/// The range, in metres, of the distance that a vehicle stays ahead of the ship, and of each
/// coordinate of an offset from a vehicle.
pub const ON_VEHICLE: RangeInclusive<f32> = -2_000.0..=2_000.0;

/// The duration of one movement of a moving solid, or of one cycle of a hazard, in seconds.
pub const CYCLE_SECONDS: RangeInclusive<f32> = 0.1..=3_600.0;
/// The time offset of a solid's movement, in seconds.
pub const HEAD_START: RangeInclusive<f32> = -3_600.0..=3_600.0;
/// The range of an objective's duration or time limit, and of a respawn delay, in seconds.
pub const SECONDS: RangeInclusive<f32> = 1.0..=86_400.0;

pub const DEGREES: RangeInclusive<f32> = -720.0..=720.0;
