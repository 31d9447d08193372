//! The ghost of a share code or a friend's ghost file of version 1.

use super::ghost_path::GhostPath;
use super::light_ghost::LightGhost;
use crate::content::{Difficulty, ShipKind};
use crate::level::spline;
use glam::IVec3;
use serde::Deserialize;

const TICKS_PER_POINT: u32 = 30;
const METRES_PER_UNIT: f32 = 0.5;

#[derive(Deserialize)]
pub struct OldGhost {
    ticks: u32,
    score: u32,
    ship: ShipKind,
    difficulty: Difficulty,
    /// The second differences of the ship's positions, with X, Y and Z in turn.
    points: Vec<i32>,
}

impl OldGhost {
    /// Returns `None` if the points do not fit the flight's time.
    pub fn converted(self) -> Option<LightGhost> {
        let Self { ticks, score, ship, difficulty, points } = self;
        let [mut place, mut step] = [IVec3::ZERO; 2];
        let points = Vec::from_iter(points.as_chunks::<3>().0.iter().map(|&change| {
            step = step.wrapping_add(change.into());
            place = place.wrapping_add(step);
            place.as_vec3() * METRES_PER_UNIT
        }));
        if points.len() != (ticks / TICKS_PER_POINT) as usize + 2 {
            return None;
        }
        let path = GhostPath::of(ticks, |tick| {
            let fraction = (tick % TICKS_PER_POINT) as f32 / TICKS_PER_POINT as f32;
            Some(spline::on_leg(&points, (tick / TICKS_PER_POINT) as usize, fraction))
        })?;
        Some(LightGhost {
            ticks,
            score,
            ship,
            difficulty,
            path: Some(path),
            ..LightGhost::default()
        })
    }
}
