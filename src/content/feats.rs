//! The feats, which are skilful moves such as a near miss, and the reward for each feat.

use super::table::table;

table! {
    pub enum Feat: FeatSpec {
        Bullseye = "bullseye" => FeatSpec { points: 50, charge: 1, tune: &[19.0, 24.0], pulses: "t" },
        NearMiss = "near_miss" => FeatSpec { points: 100, charge: 2, tune: &[14.0, 7.0], pulses: "t.t" },
        Skim = "skim" => FeatSpec { points: 50, charge: 1, tune: &[7.0, 9.0, 7.0, 9.0], pulses: "tttt" },
        Thread = "thread" => FeatSpec { points: 200, charge: 4, tune: &[7.0, 14.0, 21.0], pulses: "t..T" },
        Streak = "streak" => FeatSpec { points: 100, charge: 2, tune: &[12.0, 12.0, 19.0], pulses: "t.t.t" },
        Snap = "snap" => FeatSpec { points: 500, charge: 2, tune: &[0.0, 12.0, 16.0, 19.0, 24.0], pulses: "T.tt" },
        Lure = "lure" => FeatSpec { points: 500, charge: 4, tune: &[16.0, 12.0, 9.0, 21.0], pulses: "T..T" },
        Cut = "cut" => FeatSpec { points: 600, charge: 4, tune: &[24.0, 19.0, 12.0, 7.0], pulses: "T...t..t" },
        Slice = "slice" => FeatSpec { points: 700, charge: 4, tune: &[31.0, 24.0, 19.0], pulses: "Tt" },
        Wrap = "wrap" => FeatSpec { points: 800, charge: 4, tune: &[0.0, 7.0, 12.0, 19.0, 12.0], pulses: "tttT" },
    }
}

impl Feat {
    /// Whether the feat is a leash move: a way to use an enemy's leash against the enemy.
    pub fn is_leash_move(self) -> bool {
        matches!(self, Self::Snap | Self::Lure | Self::Cut | Self::Slice | Self::Wrap)
    }
}

pub struct FeatSpec {
    /// The points for this feat (a skilful move), before the score multiplier.
    pub points: u32,
    /// How much the feat refills the Dash, the ship's burst of speed. Four units pay for one Dash.
    pub charge: u8,
    /// The notes that play for the feat, in semitones above the music's key.
    pub tune: &'static [f32],
    /// The vibration pattern, with one letter for each time step: `t` is light, `T` is heavy and
    /// `.` is a pause.
    pub pulses: &'static str,
}
