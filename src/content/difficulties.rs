//! How hard the game is.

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
    /// Whether the land and lava can cost a hit. Solids always can.
    pub ground_hurts: bool,
    /// Scales the time between one attack and the next.
    pub enemy_rest: f32,
}
