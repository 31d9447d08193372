//! The kits: the weapon and the upgrade that a run starts with.

use crate::content::table::table;
use crate::content::{Upgrade, WeaponKind};

table! {
    /// Links store a kit by its position in this table, so add new rows at the end.
    #[derive(Default)]
    pub enum Kit: KitSpec {
        #[default]
        Scout = "scout" => KitSpec { weapon: WeaponKind::Bolt, power: 2, upgrade: None },
        Gunner = "gunner" => with(WeaponKind::Spread, Upgrade::RapidFire),
        Wrangler = "wrangler" => with(WeaponKind::Bolt, Upgrade::Whiplash),
        Hunter = "hunter" => with(WeaponKind::Homing, Upgrade::RingShot),
        Courier = "courier" => with(WeaponKind::Bolt, Upgrade::Wake),
        Lancer = "lancer" => with(WeaponKind::Lance, Upgrade::HeavyShot),
        Collector = "collector" => with(WeaponKind::Spread, Upgrade::RingShield),
        Bulwark = "bulwark" => with(WeaponKind::Bolt, Upgrade::Plating),
        Tamer = "tamer" => with(WeaponKind::Homing, Upgrade::Turncoat),
        Duellist = "duellist" => with(WeaponKind::Lance, Upgrade::Razor),
    }
}

pub struct KitSpec {
    pub weapon: WeaponKind,
    pub power: u8,
    pub upgrade: Option<Upgrade>,
}

/// A kit that has an upgrade pays for it with a weaker weapon.
const fn with(weapon: WeaponKind, upgrade: Upgrade) -> KitSpec {
    KitSpec { weapon, power: 1, upgrade: Some(upgrade) }
}
