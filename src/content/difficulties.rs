//! The difficulty levels.

use super::table::table;

table! {
    #[derive(Default)]
    pub enum Difficulty: DifficultySpec {
        Cadet = "cadet" => DifficultySpec { extra_hull: 3, ground_hurts: false, enemy_rest: 1.4 },
        #[default]
        Pilot = "pilot" => DifficultySpec { extra_hull: 0, ground_hurts: true, enemy_rest: 1.0 },
        Ace = "ace" => DifficultySpec { extra_hull: -2, ground_hurts: true, enemy_rest: 0.6 },
    }
}

pub struct DifficultySpec {
    pub extra_hull: i8,
    /// Whether the ground and lava can damage the ship. Solids can damage the ship at every
    /// difficulty.
    pub ground_hurts: bool,
    /// The factor for the pause between an enemy's attacks.
    pub enemy_rest: f32,
}
