//! The upgrades that the player chooses in an Expedition and in Endless. `sim/upgrades` has their
//! effects.

use super::table::table;

table! {
    /// Saves and links store an upgrade by its position in this table, so add new rows at the end.
    pub enum Upgrade: UpgradeSpec {
        Plating = "plating" => row(3, Family::Hull, Need::Nothing),
        RapidFire = "rapid-fire" => row(3, Family::Guns, Need::Nothing),
        HeavyShot = "heavy-shot" => row(2, Family::Guns, Need::Nothing),
        TailGun = "tail-gun" => row(1, Family::Guns, Need::Nothing),
        Capacitor = "capacitor" => row(3, Family::Dash, Need::Nothing),
        Shockwave = "shockwave" => row(2, Family::Hull, Need::Nothing),
        Mechanic = "mechanic" => row(1, Family::Hull, Need::Nothing),
        Overhaul = "overhaul" => UpgradeSpec { most: None, ..row(0, Family::Hull, Need::Damage) },
        Whiplash = "whiplash" => row(1, Family::Leash, Need::Leashes),
        Backlash = "backlash" => row(2, Family::Leash, Need::Leashes),
        Salvage = "salvage" => row(2, Family::Leash, Need::Leashes),
        Turncoat = "turncoat" => row(2, Family::Leash, Need::Leashes),
        Afterglow = "afterglow" => row(2, Family::Leash, Need::Leashes),
        Razor = "razor" => row(1, Family::Leash, Need::Leashes),
        LiveWire = "live-wire" => row(1, Family::Leash, Need::Leashes),
        AirBrake = "air-brake" => row(1, Family::Leash, Need::Leashes),
        Wake = "wake" => row(1, Family::Dash, Need::Nothing),
        SonicBoom = "sonic-boom" => row(2, Family::Dash, Need::Nothing),
        LongDash = "long-dash" => row(1, Family::Dash, Need::Nothing),
        Phase = "phase" => row(1, Family::Dash, Need::Nothing),
        Salvo = "salvo" => row(2, Family::Dash, Need::Nothing),
        RingShield = "ring-shield" => row(2, Family::Rings, Need::Rings),
        RingShot = "ring-shot" => row(1, Family::Rings, Need::Rings),
        MagnetCoil = "magnet-coil" => row(2, Family::Rings, Need::Rings),
        Dynamo = "dynamo" => row(1, Family::Rings, Need::Rings),
        Harvest = "harvest" => row(1, Family::Rings, Need::GreenRings),
        Pulse = "pulse" => row(1, Family::Rings, Need::Rings),
        WingGuns = "wing-guns" => row(1, Family::Guns, Need::Nothing),
        Breaker = "breaker" => row(1, Family::Guns, Need::Shields),
        Flak = "flak" => row(2, Family::Guns, Need::Nothing),
        PointDefence = "point-defence" => row(2, Family::Guns, Need::Nothing),
        Bumper = "bumper" => row(1, Family::Hull, Need::Nothing),
        Whirlwind = "whirlwind" => row(1, Family::Hull, Need::Nothing),
        SecondWind = "second-wind" => row(1, Family::Hull, Need::Nothing),
        Flywheel = "flywheel" => row(2, Family::Dash, Need::Nothing),
    }
}

pub struct UpgradeSpec {
    /// The upgrade's highest level, or `None` if it has no limit.
    pub most: Option<u8>,
    pub family: Family,
    pub need: Need,
}

table! {
    /// A group of upgrades that work well together.
    pub enum Family {
        Leash = "leash",
        Dash = "dash",
        Rings = "rings",
        Guns = "guns",
        Hull = "hull",
    }
}

/// What a flight must have for an upgrade to be of any use. A useless upgrade is never offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Nothing,
    /// The ship is damaged.
    Damage,
    /// Enemies that fly beside the ship, and so can be snapped.
    Leashes,
    /// Enemies that have shields.
    Shields,
    Rings,
    GreenRings,
}

const fn row(most: u8, family: Family, need: Need) -> UpgradeSpec {
    UpgradeSpec { most: Some(most), family, need }
}

/// A set of upgrades, with one bit for each row of the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UpgradeSet(u64);

impl UpgradeSet {
    pub const ALL: Self = Self((1 << Upgrade::ALL.len()) - 1);

    /// Returns `None` if a bit stands for no upgrade.
    pub fn from_bits(bits: u64) -> Option<Self> {
        (bits & !Self::ALL.0 == 0).then_some(Self(bits))
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn contains(self, upgrade: Upgrade) -> bool {
        self.0 & (1 << upgrade as u8) != 0
    }
}

impl FromIterator<Upgrade> for UpgradeSet {
    fn from_iter<T: IntoIterator<Item = Upgrade>>(upgrades: T) -> Self {
        Self(upgrades.into_iter().fold(0, |bits, upgrade| bits | (1 << upgrade as u8)))
    }
}
