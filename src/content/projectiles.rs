//! What enemies shoot.

use super::table::table;

table! {
    pub enum ProjectileKind: ProjectileSpec {
        Plasma = "plasma" => PLASMA,
    }
}

/// Lengths are in metres, speeds in m/s and times in seconds.
pub struct ProjectileSpec {
    /// It hits within this. It is less than it looks, so that near misses go the player's way.
    pub radius: f32,
    /// It flies this many times the range of the attack that fired it.
    pub overrun: f32,
    /// From close by it is fired slower, to leave this long for a dodge.
    pub dodging_time: f32,
    pub least_speed: f32,
    /// As 0xRRGGBB.
    pub colour: u32,
    pub drawn_radius: f32,
    /// Its streak is as long as it flies in this time.
    pub tail: f32,
}

/// Fat and magenta, so that it is never taken for the player's red bolts.
const PLASMA: ProjectileSpec = ProjectileSpec {
    radius: 0.8,
    overrun: 1.4,
    dodging_time: 1.0,
    least_speed: 40.0,
    colour: 0xff2c9c,
    drawn_radius: 2.3,
    tail: 0.06,
};
