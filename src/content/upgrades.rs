//! The upgrades that the player can choose between waves.

use super::table::table;

table! {
    pub enum Upgrade: UpgradeSpec {
        Plating = "plating" => UpgradeSpec { most: Some(3) },
        RapidFire = "rapid-fire" => UpgradeSpec { most: Some(3) },
        HeavyShot = "heavy-shot" => UpgradeSpec { most: Some(2) },
        TailGun = "tail-gun" => UpgradeSpec { most: Some(1) },
        Capacitor = "capacitor" => UpgradeSpec { most: Some(3) },
        Shockwave = "shockwave" => UpgradeSpec { most: Some(2) },
        Mechanic = "mechanic" => UpgradeSpec { most: Some(1) },
        Overhaul = "overhaul" => UpgradeSpec { most: None },
    }
}

pub struct UpgradeSpec {
    /// The upgrade's highest level, or `None` if it has no limit.
    pub most: Option<u8>,
}
