//! Suggests a course's medal targets from the winning flight of the player who made the course.

use crate::level::doc::{MedalsDoc, Whole};
use crate::sim::Measure;

/// Silver's score, as a percentage of gold's.
const SILVER_SCORE_PERCENT: Whole = 70;
/// Silver's time, as a multiple of gold's.
const SILVER_TIME_FACTOR: f32 = 1.25;
/// If the course's author won with an assist, the bronze medal's time is this multiple of the
/// winning time. The medal is easy, and exists only because a level without any time medal would be
/// judged by score.
const ASSISTED_BRONZE_TIME_FACTOR: f32 = 10.0;

/// The winning test flight of the player who made a course.
#[derive(Clone, Copy, Debug)]
pub struct TrialWin {
    pub score: u32,
    pub seconds: f32,
    pub is_assisted: bool,
}

impl TrialWin {
    /// Returns medal targets such that this win is just good enough for gold. An assisted win sets
    /// no silver or gold target.
    pub(super) fn medals(self, measure: Measure) -> Option<MedalsDoc> {
        let score = |percent: Whole| Some(Whole::from(self.score) * percent / 10_000 * 100);
        // A time is rounded up to a tenth of a second.
        let time = |factor: f32| Some(libm::ceilf(self.seconds.max(1.0) * factor * 10.0) / 10.0);
        let none = MedalsDoc::default();
        Some(match (measure, self.is_assisted) {
            (Measure::Score, true) => return None,
            (Measure::Score, false) => {
                MedalsDoc { silver: score(SILVER_SCORE_PERCENT), gold: score(100), ..none }
            }
            (Measure::Time, true) => {
                MedalsDoc { bronze_seconds: time(ASSISTED_BRONZE_TIME_FACTOR), ..none }
            }
            (Measure::Time, false) => MedalsDoc {
                silver_seconds: time(SILVER_TIME_FACTOR),
                gold_seconds: time(1.0),
                ..none
            },
        })
    }
}
