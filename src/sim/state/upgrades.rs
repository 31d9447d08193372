//! The upgrades that a ship has, and those that the player is being offered.

use crate::content::Upgrade;
use serde::{Deserialize, Serialize};

/// Each level of the Rapid fire upgrade shortens the time between volleys by this fraction.
const RAPID_FIRE_FRACTION: f32 = 0.18;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Upgrades {
    /// Each upgrade's level, in the order of `Upgrade::ALL`. The spare slots let new upgrades be
    /// added without a change to the stored form.
    levels: [u8; 16],
    /// The upgrades that the player can choose from. The offer stays until the player takes one.
    pub offer: [Option<Upgrade>; 3],
}

impl Upgrades {
    pub fn level(&self, upgrade: Upgrade) -> u8 {
        self.levels[upgrade as usize]
    }

    /// Sets an upgrade's level, clamped to that upgrade's highest level.
    pub fn set_level(&mut self, upgrade: Upgrade, level: u8) {
        self.levels[upgrade as usize] = level.min(upgrade.spec().most.unwrap_or(u8::MAX));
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
