//! The game's small vocabularies.

use serde::{Deserialize, Serialize};

/// The world a level is set in: the shape of its ground, its colours and its music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Biome {
    Atoll,
    Canyon,
    Glacier,
    Ember,
}

impl Biome {
    pub const ALL: [Self; 4] = [Self::Atoll, Self::Canyon, Self::Glacier, Self::Ember];

    pub fn name(self) -> &'static str {
        match self {
            Self::Atoll => "Atoll",
            Self::Canyon => "Canyon",
            Self::Glacier => "Glacier",
            Self::Ember => "Ember",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EnemyKind {
    Chaser,
    Interceptor,
    Gunship,
    Swarmer,
    Rover,
    Carrier,
}

impl EnemyKind {
    #[cfg(test)]
    pub const ALL: [Self; 6] =
        [Self::Chaser, Self::Interceptor, Self::Gunship, Self::Swarmer, Self::Rover, Self::Carrier];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WeaponKind {
    Bolt,
    Spread,
    Homing,
    Lance,
}

impl WeaponKind {
    #[cfg(test)]
    pub const ALL: [Self; 4] = [Self::Bolt, Self::Spread, Self::Homing, Self::Lance];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PickupKind {
    /// Switches to this weapon, or raises its power if the ship has it already.
    Weapon(WeaponKind),
    Shield,
    Repair,
    Magnet,
}

/// Who fired a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Player,
    Enemy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Running,
    Won,
    Lost,
}
