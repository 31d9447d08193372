//! The upgrades that a ship has, and those that the player is being offered.

use crate::content::{Family, Upgrade};
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// Each level of the Rapid fire upgrade shortens the time between volleys by this fraction.
const RAPID_FIRE_FRACTION: f32 = 0.18;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Upgrades {
    levels: UpgradeLevels,
    /// The upgrades that the player can choose from. The offer stays until the player takes one.
    pub offer: [Option<Upgrade>; 3],
    /// Whether the last sector earned an upgrade that has not been offered yet.
    #[serde(default)]
    pub is_earned: bool,
    #[serde(default)]
    pub effects: UpgradeEffects,
}

/// Each upgrade's level, in the order of `Upgrade::ALL`. A stored list may be shorter or longer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<u8>", into = "Vec<u8>")]
struct UpgradeLevels([u8; Upgrade::ALL.len()]);

impl Default for UpgradeLevels {
    fn default() -> Self {
        Self([0; _])
    }
}

impl From<Vec<u8>> for UpgradeLevels {
    fn from(stored: Vec<u8>) -> Self {
        Self(std::array::from_fn(|index| stored.get(index).copied().unwrap_or(0)))
    }
}

impl From<UpgradeLevels> for Vec<u8> {
    fn from(levels: UpgradeLevels) -> Self {
        levels.0.into()
    }
}

/// The counters and timers of the upgrades that have any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct UpgradeEffects {
    /// The rings taken towards the next ring shield.
    pub rings: u8,
    /// Whether a ring shield will absorb the next hit.
    pub has_ring_shield: bool,
    /// The rings taken towards the next missile.
    pub missile_rings: u8,
    /// The green rings taken towards the next repair.
    pub green_rings: u8,
    /// The leash moves made towards the next repair.
    pub leash_moves: u8,
    /// The Dashes made towards the next repair.
    pub dashes: u8,
    /// The ticks left in which a snapped drone fights for the player.
    pub ally_ticks: u32,
    /// The ticks left before the point defence can fire again.
    pub defence_ticks: u32,
    /// Whether the ship has been fast since it last used its air brake.
    pub is_brake_ready: bool,
    pub wake: Option<CuttingWake>,
}

/// The line that a Dash leaves behind it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CuttingWake {
    pub from: Vec3,
    pub to: Vec3,
    pub ticks_left: u32,
}

impl Upgrades {
    pub fn level(&self, upgrade: Upgrade) -> u8 {
        self.levels.0[upgrade as usize]
    }

    pub fn has(&self, upgrade: Upgrade) -> bool {
        self.level(upgrade) > 0
    }

    /// The upgrades that the ship has. An upgrade that acts only once, when it is taken, is left out.
    pub fn held(&self) -> impl Iterator<Item = Upgrade> {
        Upgrade::ALL.into_iter().filter(|&it| self.has(it) && it.spec().most.is_some())
    }

    /// The family in which the ship has the most levels. Returns `None` if it has no upgrade.
    pub fn main_family(&self) -> Option<Family> {
        let levels = |family| {
            let members = self.held().filter(|upgrade| upgrade.spec().family == family);
            members.map(|upgrade| u32::from(self.level(upgrade))).sum::<u32>()
        };
        Family::ALL.into_iter().rev().filter(|&it| levels(it) > 0).max_by_key(|&it| levels(it))
    }

    /// Sets an upgrade's level, clamped to that upgrade's highest level.
    pub fn set_level(&mut self, upgrade: Upgrade, level: u8) {
        self.levels.0[upgrade as usize] = level.min(upgrade.spec().most.unwrap_or(u8::MAX));
    }

    pub fn is_offered(&self) -> bool {
        self.offer[0].is_some()
    }

    pub fn is_within_limits(&self) -> bool {
        Upgrade::ALL
            .into_iter()
            .all(|upgrade| upgrade.spec().most.is_none_or(|most| self.level(upgrade) <= most))
    }

    /// The factor by which the time between volleys is multiplied.
    pub fn reload_factor(&self) -> f32 {
        1.0 - RAPID_FIRE_FRACTION * f32::from(self.level(Upgrade::RapidFire))
    }

    pub fn can_raise(&self, upgrade: Upgrade) -> bool {
        upgrade.spec().most.is_none_or(|most| self.level(upgrade) < most)
    }
}
