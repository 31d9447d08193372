//! The kinds of sector. A sector is one level of an Expedition.

use crate::content::Biome;
use crate::content::table::table;

/// The worlds in flying order. A run's seed means the same only while this list stays the same.
pub const WORLDS: [Biome; 5] =
    [Biome::Atoll, Biome::Canyon, Biome::Glacier, Biome::Ember, Biome::Orbit];
/// Three courses and a guardian.
pub const SECTORS_PER_WORLD: usize = 4;
pub const SECTORS: usize = WORLDS.len() * SECTORS_PER_WORLD;

table! {
    pub enum SectorKind: SectorSpec {
        Frontier = "frontier" => SectorSpec { earns_upgrade: true, colour: 0x46e3ff },
        Hoard = "hoard" => SectorSpec { earns_upgrade: false, colour: 0xffc83d },
        Race = "race" => SectorSpec { earns_upgrade: true, colour: 0xff70d0 },
        Elite = "elite" => SectorSpec { earns_upgrade: true, colour: 0xff8a50 },
        Storm = "storm" => SectorSpec { earns_upgrade: true, colour: 0x9cb4ff },
        Repair = "repair" => SectorSpec { earns_upgrade: false, colour: 0x4dff9a },
        Boss = "boss" => SectorSpec { earns_upgrade: true, colour: 0xd890ff },
        Guards = "guards" => SectorSpec { earns_upgrade: false, colour: 0xff8a50 },
    }
}

pub struct SectorSpec {
    /// Whether the player chooses an upgrade after the sector. A race must also be won for that.
    pub earns_upgrade: bool,
    /// The colour of the gate that leads to the sector, as 0xRRGGBB.
    pub colour: u32,
}

impl SectorKind {
    /// Whether the sector is the fight that ends a world.
    pub fn is_guardian(self) -> bool {
        matches!(self, Self::Boss | Self::Guards)
    }
}
