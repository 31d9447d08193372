//! The shots in flight, which are kept in a pool of fixed size.

use crate::content::{ProjectileKind, WeaponKind};
use crate::sim::geometry::Space;
use crate::sim::{DT, Stage};
use glam::Vec3;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotKind {
    Player { weapon: WeaponKind, power: u8 },
    Enemy(ProjectileKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredShot", into = "StoredShot")]
pub struct Shot {
    pub kind: ShotKind,
    pub position: Vec3,
    pub velocity: Vec3,
    /// The distance that the shot can still fly, in metres. At 0 the shot is removed.
    pub range_left: f32,
    /// For a homing shot, the index of the enemy that it follows. For an enemy's shot, the index of
    /// the enemy that fired it.
    pub quarry: Option<usize>,
}

impl Shot {
    pub fn is_hostile(&self) -> bool {
        matches!(self.kind, ShotKind::Enemy(_))
    }

    /// Moves the shot by one tick.
    pub fn advance(&mut self) {
        self.position += self.velocity * DT;
        self.range_left -= self.velocity.length() * DT;
    }

    pub fn spend(&mut self) {
        self.range_left = 0.0;
    }
}

/// The live shots, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shots(pub Vec<Shot>);

impl Shots {
    /// The greatest number of the player's shots. The player and the enemies have separate limits,
    /// so that neither side can use up the pool.
    pub const MAX_PLAYER_SHOTS: usize = 128;
    const MAX_ENEMY_SHOTS: usize = 256;
    pub const CAPACITY: usize = Self::MAX_PLAYER_SHOTS + Self::MAX_ENEMY_SHOTS;

    pub fn iter(&self) -> impl Iterator<Item = &Shot> {
        self.0.iter()
    }

    /// Allocates the pool's whole capacity at once, so that firing never allocates.
    pub fn reserve(&mut self) {
        self.0.reserve_exact(Self::CAPACITY.saturating_sub(self.0.len()));
    }

    /// Adds a shot. If the shot's side is at its limit, that side's oldest shot is removed.
    pub fn add(&mut self, shot: Shot) {
        let limit = if shot.is_hostile() { Self::MAX_ENEMY_SHOTS } else { Self::MAX_PLAYER_SHOTS };
        let is_same_side = |other: &Shot| other.is_hostile() == shot.is_hostile();
        if self.0.len() >= limit
            && self.0.iter().filter(|other| is_same_side(other)).count() >= limit
        {
            self.0.remove(self.0.iter().position(is_same_side).unwrap_or(0));
        }
        self.0.push(shot);
    }

    /// Removes the shots that have no range left or have left the arena.
    pub fn reclaim(&mut self, stage: &Stage) {
        self.0.retain(|shot| {
            shot.range_left > 0.0 && stage.terrain.contains(shot.position.truncate())
        });
    }

    /// Moves every shot by one tick without doing damage. This is used in a cutscene, and after
    /// the flight is won or lost.
    pub fn fade(&mut self, stage: &Stage, space: Space) {
        for shot in &mut self.0 {
            let from = shot.position;
            shot.advance();
            if !space.sees(from, shot.position) {
                shot.spend();
            }
        }
        self.reclaim(stage);
    }

    pub fn are_valid(&self, sane: impl Fn(Vec3) -> bool) -> bool {
        let shot_fits =
            |shot: &Shot| sane(shot.position) && sane(shot.velocity) && shot.range_left.is_finite();
        self.0.len() <= Self::CAPACITY && self.0.iter().all(shot_fits)
    }
}

/// The form of a shot in saves and checksums. An enemy's shot has no weapon or power, so it stores
/// the placeholders `Bolt` and 1.
#[derive(Serialize, Deserialize)]
struct StoredShot {
    side: Side,
    weapon: WeaponKind,
    power: u8,
    position: Vec3,
    velocity: Vec3,
    range_left: f32,
    quarry: Option<usize>,
    /// The kind of an enemy's shot. This is omitted for plasma, which is the only kind in older
    /// saves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    projectile: Option<ProjectileKind>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Side {
    Player,
    Enemy,
}

impl From<Shot> for StoredShot {
    fn from(Shot { kind, position, velocity, range_left, quarry }: Shot) -> Self {
        let (side, weapon, power, projectile) = match kind {
            ShotKind::Player { weapon, power } => (Side::Player, weapon, power, None),
            ShotKind::Enemy(projectile) => (Side::Enemy, WeaponKind::Bolt, 1, Some(projectile)),
        };
        let projectile = projectile.filter(|kind| *kind != ProjectileKind::Plasma);
        Self { side, weapon, power, position, velocity, range_left, quarry, projectile }
    }
}

impl From<StoredShot> for Shot {
    fn from(stored: StoredShot) -> Self {
        let StoredShot { weapon, power, position, velocity, range_left, quarry, .. } = stored;
        let kind = match stored.side {
            Side::Player => ShotKind::Player { weapon, power },
            Side::Enemy => ShotKind::Enemy(stored.projectile.unwrap_or(ProjectileKind::Plasma)),
        };
        Self { kind, position, velocity, range_left, quarry }
    }
}
