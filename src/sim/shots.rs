//! Shots in flight, and the fixed pool that they come from.

use super::{DT, Side, Stage, WeaponKind};
use glam::Vec3;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub side: Side,
    pub weapon: WeaponKind,
    pub power: u8,
    pub position: Vec3,
    pub velocity: Vec3,
    /// Metres it may still fly. At 0 it is spent.
    pub range_left: f32,
    /// The enemy that it homes on.
    pub quarry: Option<usize>,
}

impl Shot {
    /// Flies for one tick.
    pub(super) fn advance(&mut self) {
        self.position += self.velocity * DT;
        self.range_left -= self.velocity.length() * DT;
    }

    pub(super) fn spend(&mut self) {
        self.range_left = 0.0;
    }
}

/// The live shots, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shots(pub(super) Vec<Shot>);

impl Shots {
    pub const CAPACITY: usize = 256;

    pub fn iter(&self) -> impl Iterator<Item = &Shot> {
        self.0.iter()
    }

    /// Takes the pool's whole room at once, so that firing never allocates.
    pub(super) fn reserve(&mut self) {
        self.0.reserve_exact(Self::CAPACITY.saturating_sub(self.0.len()));
    }

    /// A full pool gives up its oldest shot.
    pub(super) fn add(&mut self, shot: Shot) {
        if self.0.len() >= Self::CAPACITY {
            self.0.remove(0);
        }
        self.0.push(shot);
    }

    /// Returns to the pool the shots that are spent or have left the arena.
    pub(super) fn reclaim(&mut self, stage: &Stage) {
        self.0.retain(|shot| {
            shot.range_left > 0.0 && stage.terrain.contains(shot.position.truncate())
        });
    }

    /// Lets every shot fly on for a tick and hit nothing.
    pub(super) fn fade(&mut self, stage: &Stage) {
        self.0.iter_mut().for_each(Shot::advance);
        self.reclaim(stage);
    }

    pub(super) fn fit(&self, sane: impl Fn(Vec3) -> bool) -> bool {
        let shot_fits =
            |shot: &Shot| sane(shot.position) && sane(shot.velocity) && shot.range_left.is_finite();
        self.0.len() <= Self::CAPACITY && self.0.iter().all(shot_fits)
    }
}
