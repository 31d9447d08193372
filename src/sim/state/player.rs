//! The part of the state that belongs to one player.

use super::feats::FeatProgress;
use super::score::{MAX_MULTIPLIER, Score};
use super::ship::Ship;
use crate::content::EnemyKind;
use crate::content::HazardKind;
use serde::{Deserialize, Serialize};

/// One player's part of the state. A new field needs a serde default, because older saves lack the
/// field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// The ship, with its hull, weapon and upgrades.
    pub ship: Ship,
    pub score: Score,
    /// How many rings the player has taken in quick succession.
    pub chain: u32,
    /// The ticks left in which the next ring counts as taken in quick succession.
    pub chain_ticks: u32,
    #[serde(default)]
    pub feats: FeatProgress,
    pub goal: Option<Goal>,
    /// The index of the objective's ring that the player took most recently.
    pub last_ring: Option<usize>,
    pub shots_fired: u32,
    #[serde(default)]
    pub kills: u32,
    pub hits_taken: u32,
    /// How many of `hits_taken` came from the ground or a solid.
    #[serde(default)]
    pub crashes: u32,
    #[serde(default)]
    pub last_damage: Option<DamageSource>,
    /// Whether the no-damage assist has been on at any tick.
    #[serde(default)]
    pub was_invulnerable: bool,
}

impl Player {
    pub(super) fn new(ship: Ship) -> Self {
        Self {
            ship,
            score: Score::default(),
            chain: 0,
            chain_ticks: 0,
            feats: FeatProgress::default(),
            goal: None,
            last_ring: None,
            shots_fired: 0,
            kills: 0,
            hits_taken: 0,
            crashes: 0,
            last_damage: None,
            was_invulnerable: false,
        }
    }

    pub fn multiplier(&self) -> u32 {
        self.chain.clamp(1, MAX_MULTIPLIER) + u32::from(self.feats.bonus)
    }
}

/// What the HUD's arrow points at: an index into the level's rings, spawn points or solids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Ring(usize),
    Enemy(usize),
    Solid(usize),
}

/// What damaged the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DamageSource {
    Ground,
    Solid,
    Hazard(HazardKind),
    /// An enemy's body, explosion or beam.
    Enemy(EnemyKind),
    Shot,
}
