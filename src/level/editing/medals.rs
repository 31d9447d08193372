//! Suggests a level's medal targets from the winning flight of the player who made the level.

use crate::level::doc::{LevelDoc, MedalsDoc, Whole};
use crate::level::{building, limits};
use crate::sim::{Measure, Medals};

/// Silver's score, as a percentage of gold's.
const SILVER_SCORE_PERCENT: Whole = 70;
/// Silver's time, as a multiple of gold's.
const SILVER_TIME_FACTOR: f32 = 1.25;

/// An unassisted win by the level's maker.
#[derive(Clone, Copy, Debug)]
pub struct MakersWin {
    pub score: u32,
    pub seconds: f32,
}

impl MakersWin {
    /// The result of `medals`, in the form that a stage uses.
    pub fn targets(self, measure: Measure) -> Medals {
        let medals = Some(self.medals(measure));
        let level = LevelDoc { format: limits::FORMAT.into(), medals, ..LevelDoc::default() };
        building::medals::build(&level).unwrap_or_default()
    }

    /// Returns medal targets such that this win is just good enough for gold.
    pub fn medals(self, measure: Measure) -> MedalsDoc {
        let score = |percent: Whole| Some(Whole::from(self.score) * percent / 10_000 * 100);
        // A time is rounded up to a tenth of a second.
        let time = |factor: f32| Some(libm::ceilf(self.seconds.max(1.0) * factor * 10.0) / 10.0);
        let none = MedalsDoc::default();
        match measure {
            Measure::Score => {
                MedalsDoc { silver: score(SILVER_SCORE_PERCENT), gold: score(100), ..none }
            }
            Measure::Time => MedalsDoc {
                silver_seconds: time(SILVER_TIME_FACTOR),
                gold_seconds: time(1.0),
                ..none
            },
        }
    }
}
