//! The game's small vocabularies.

use serde::{Deserialize, Serialize};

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
