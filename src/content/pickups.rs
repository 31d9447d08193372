//! The kinds of pickup.

use super::weapons::{MAX_POWER, WeaponKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickupKind {
    /// Switches to this weapon, or raises its power level if the ship already has the weapon.
    Weapon(WeaponKind),
    Shield,
    Repair,
    Magnet,
}

impl PickupKind {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Shield, Self::Repair, Self::Magnet]
            .into_iter()
            .chain(WeaponKind::ALL.map(Self::Weapon))
    }

    /// The pickup's name in level files and translation files.
    pub fn id(self) -> &'static str {
        match self {
            Self::Weapon(weapon) => weapon.id(),
            Self::Shield => "shield",
            Self::Repair => "repair",
            Self::Magnet => "magnet",
        }
    }

    /// The pickup's colour, as 0xRRGGBB.
    pub fn colour(self) -> u32 {
        match self {
            Self::Weapon(weapon) => weapon.at_power(MAX_POWER).colour,
            Self::Shield => 0x4fb8ff,
            Self::Repair => 0x4dff9a,
            Self::Magnet => 0xffe14d,
        }
    }
}
