//! The player's score.

use serde::{Deserialize, Serialize};

/// A flight's points, by their source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub rings: u32,
    pub enemies: u32,
    #[serde(default)]
    pub feats: u32,
    /// The points for a quick win and for beaten rivals.
    pub time: u32,
    /// The bonus points for the ship's remaining health at a win.
    pub hull: u32,
}

impl Score {
    /// A win earns points for each second by which it is faster than this many seconds.
    const PAR_SECONDS: f32 = 240.0;
    const POINTS_PER_SECOND: f32 = 50.0;
    const POINTS_PER_HULL: u32 = 500;

    pub fn total(&self) -> u32 {
        [self.rings, self.enemies, self.feats, self.time, self.hull]
            .into_iter()
            .fold(0, u32::saturating_add)
    }

    /// Adds the points for winning in this time, with `hull` health points left.
    pub fn reward_win(&mut self, seconds: f32, hull: u8) {
        let early = ((Self::PAR_SECONDS - seconds) * Self::POINTS_PER_SECOND) as u32;
        self.time = self.time.saturating_add(early);
        self.hull = u32::from(hull) * Self::POINTS_PER_HULL;
    }
}
