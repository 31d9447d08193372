//! The kinds of shot that enemies fire.

use super::table::table;

table! {
    pub enum ProjectileKind: ProjectileSpec {
        Plasma = "plasma" => PLASMA,
    }
}

/// The data that describes an enemy's shot. Lengths are in metres, speeds in m/s and times in
/// seconds.
pub struct ProjectileSpec {
    /// The collision radius. This is smaller than the drawn radius, so that close calls favour the
    /// player.
    pub radius: f32,
    /// The shot's range, as a multiple of the range of the attack that fired it.
    pub overrun: f32,
    /// The least time that the player gets to dodge. A shot from close range is slowed down to give
    /// this time, but not below `least_speed`.
    pub dodging_time: f32,
    pub least_speed: f32,
    /// The shot's colour, as 0xRRGGBB.
    pub colour: u32,
    pub drawn_radius: f32,
    /// The length of the shot's trail, in seconds of flight.
    pub tail: f32,
}

/// Plasma shots are large and magenta, so that players do not confuse them with their own red
/// shots.
const PLASMA: ProjectileSpec = ProjectileSpec {
    radius: 0.8,
    overrun: 1.4,
    dodging_time: 1.0,
    least_speed: 40.0,
    colour: 0xff2c9c,
    drawn_radius: 2.3,
    tail: 0.06,
};
