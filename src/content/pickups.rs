//! What there is to pick up.

use super::weapons::{MAX_POWER, WeaponKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickupKind {
    /// Switches to this weapon, or raises its power if the ship has it already.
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

    /// Its name in levels and translations.
    pub fn id(self) -> &'static str {
        match self {
            Self::Weapon(weapon) => weapon.id(),
            Self::Shield => "shield",
            Self::Repair => "repair",
            Self::Magnet => "magnet",
        }
    }

    /// As 0xRRGGBB.
    pub fn colour(self) -> u32 {
        match self {
            Self::Weapon(weapon) => weapon.at_power(MAX_POWER).colour,
            Self::Shield => 0x4fb8ff,
            Self::Repair => 0x4dff9a,
            Self::Magnet => 0xffe14d,
        }
    }
}
