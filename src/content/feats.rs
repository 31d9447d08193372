//! What skill earns.

use super::table::table;

table! {
    pub enum Feat: FeatSpec {
        Bullseye = "bullseye" => FeatSpec { points: 50, charge: 1, tune: &[19.0, 24.0], pulses: "t" },
        NearMiss = "near_miss" => FeatSpec { points: 100, charge: 2, tune: &[14.0, 7.0], pulses: "t.t" },
        Skim = "skim" => FeatSpec { points: 50, charge: 1, tune: &[7.0, 9.0, 7.0, 9.0], pulses: "tttt" },
        Thread = "thread" => FeatSpec { points: 200, charge: 4, tune: &[7.0, 14.0, 21.0], pulses: "t..T" },
        Streak = "streak" => FeatSpec { points: 100, charge: 2, tune: &[12.0, 12.0, 19.0], pulses: "t.t.t" },
        Snap = "snap" => FeatSpec { points: 100, charge: 2, tune: &[0.0, 12.0, 16.0, 19.0, 24.0], pulses: "T.tt" },
        Lure = "lure" => FeatSpec { points: 200, charge: 4, tune: &[16.0, 12.0, 9.0, 21.0], pulses: "T..T" },
        Cut = "cut" => FeatSpec { points: 200, charge: 4, tune: &[24.0, 19.0, 12.0, 7.0], pulses: "T...t..t" },
    }
}

pub struct FeatSpec {
    /// Before the multiplier.
    pub points: u32,
    /// In quarters of a Dash.
    pub charge: u8,
    /// Its notes, in semitones above the music's key.
    pub tune: &'static [f32],
    /// What the hand feels, a letter to a beat: `t` is light, `T` is heavy and `.` is a rest.
    pub pulses: &'static str,
}
