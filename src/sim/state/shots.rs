//! Shots in flight, and the fixed pool that they come from.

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
    /// Metres it may still fly. At 0 it is spent.
    pub range_left: f32,
    /// The enemy that it homes on, or else the one that fired it.
    pub quarry: Option<usize>,
}

impl Shot {
    pub fn is_hostile(&self) -> bool {
        matches!(self.kind, ShotKind::Enemy(_))
    }

    /// Flies for one tick.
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
    /// Each side has its own share of the pool, so that neither can crowd the other out.
    pub const PLAYER_ROOM: usize = 128;
    const ENEMY_ROOM: usize = 256;
    pub const CAPACITY: usize = Self::PLAYER_ROOM + Self::ENEMY_ROOM;

    pub fn iter(&self) -> impl Iterator<Item = &Shot> {
        self.0.iter()
    }

    /// Takes the pool's whole room at once, so that firing never allocates.
    pub fn reserve(&mut self) {
        self.0.reserve_exact(Self::CAPACITY.saturating_sub(self.0.len()));
    }

    /// A side that has used its share gives up its own oldest shot.
    pub fn add(&mut self, shot: Shot) {
        let room = if shot.is_hostile() { Self::ENEMY_ROOM } else { Self::PLAYER_ROOM };
        let is_ally = |other: &Shot| other.is_hostile() == shot.is_hostile();
        if self.0.len() >= room && self.0.iter().filter(|other| is_ally(other)).count() >= room {
            self.0.remove(self.0.iter().position(is_ally).unwrap_or(0));
        }
        self.0.push(shot);
    }

    /// Returns to the pool the shots that are spent or have left the arena.
    pub fn reclaim(&mut self, stage: &Stage) {
        self.0.retain(|shot| {
            shot.range_left > 0.0 && stage.terrain.contains(shot.position.truncate())
        });
    }

    /// Lets every shot fly on for a tick and hurt nothing.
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

/// A shot as saves and checksums have it. An enemy's is a bolt of power 1 there.
#[derive(Serialize, Deserialize)]
struct StoredShot {
    side: Side,
    weapon: WeaponKind,
    power: u8,
    position: Vec3,
    velocity: Vec3,
    range_left: f32,
    quarry: Option<usize>,
    /// Left out for plasma, which is all that older saves hold.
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
