//! The part of the state that belongs to one player.

use super::feats::FeatProgress;
use super::held::Held;
use super::multiplier::Multiplier;
use super::score::Score;
use super::ship::Ship;
use crate::content::EnemyKind;
use crate::content::HazardKind;
use crate::sim::Command;
use crate::sim::math::ramp;
use serde::{Deserialize, Serialize};

/// The bonus for speed changes in steps of this many percent, so that points are round numbers.
const BONUS_STEP_PERCENT: u32 = 25;

/// The player's part of the simulation state. A field that older saves lack needs a serde default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// The ship, with its hull, weapon and upgrades.
    pub ship: Ship,
    pub score: Score,
    #[serde(default)]
    pub multiplier: Multiplier,
    /// How many rings the player has taken in quick succession.
    pub chain: u32,
    /// The ticks left in which the next ring counts as taken in quick succession.
    pub chain_ticks: u32,
    #[serde(default)]
    pub feats: FeatProgress,
    pub goal: Option<Goal>,
    /// The index of the ring that the player took most recently, among the rings of the objective and
    /// of its forks.
    pub last_ring: Option<usize>,
    pub shots_fired: u32,
    #[serde(default)]
    pub kills: u32,
    pub hits_taken: u32,
    /// How many of `hits_taken` came from the ground or a solid.
    #[serde(default)]
    pub crashes: u32,
    #[serde(default)]
    pub last_damage: Option<DamageSource>,
    /// Whether the no-damage assist has been on at any tick.
    #[serde(default)]
    pub was_invulnerable: bool,
    /// Whether the game speed has been below 100% at any tick.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_slowed: bool,
    /// The leash that holds the ship, or is about to.
    #[serde(default)]
    pub held: Option<Held>,
    /// The ticks left before another leash can aim at the ship.
    #[serde(default)]
    pub free_ticks: u32,
    /// The rings that were taken in the earlier sectors of an Expedition.
    #[serde(default)]
    pub earlier_rings: u32,
    /// The number of all the rings in those sectors.
    #[serde(default)]
    pub earlier_rings_total: u32,
    /// Whether the race of this sector was lost. The run continues, but earns no upgrade.
    #[serde(default)]
    pub has_lost_race: bool,
}

impl Player {
    /// A ring or a feat is worth this many percent more at top speed than at cruising speed.
    pub const TOP_SPEED_BONUS_PERCENT: u32 = 200;

    pub(super) fn new(ship: Ship) -> Self {
        Self {
            ship,
            score: Score::default(),
            multiplier: Multiplier::default(),
            chain: 0,
            chain_ticks: 0,
            feats: FeatProgress::default(),
            goal: None,
            last_ring: None,
            shots_fired: 0,
            kills: 0,
            hits_taken: 0,
            crashes: 0,
            last_damage: None,
            was_invulnerable: false,
            was_slowed: false,
            held: None,
            free_ticks: 0,
            earlier_rings: 0,
            earlier_rings_total: 0,
            has_lost_race: false,
        }
    }

    /// Whether the flight has used an assist: invulnerability or a lower game speed. Such a flight
    /// earns no medal, and has its own records.
    pub fn is_assisted(&self) -> bool {
        self.was_invulnerable || self.was_slowed
    }

    pub fn multiplier(&self) -> u32 {
        self.multiplier.value()
    }

    /// The extra value of a ring or a feat at the ship's current speed, in percent.
    pub fn speed_bonus_percent(&self) -> u32 {
        let top_speed = self.ship.spec().top_speed;
        let speed = self.ship.velocity.truncate().length();
        let fraction = ramp(top_speed * Command::CRUISE, top_speed, speed);
        let steps = fraction * (Self::TOP_SPEED_BONUS_PERCENT / BONUS_STEP_PERCENT) as f32;
        (steps + 0.5) as u32 * BONUS_STEP_PERCENT
    }

    /// The bonus for speed as a fraction of the highest bonus, from 0 to 1.
    pub fn fraction_of_top_bonus(&self) -> f32 {
        self.speed_bonus_percent() as f32 / Self::TOP_SPEED_BONUS_PERCENT as f32
    }

    /// The points for a ring or a feat that is worth `base` at cruising speed with no multiplier.
    pub fn points_for_flying(&self, base: u32) -> u32 {
        base * self.multiplier() * (100 + self.speed_bonus_percent()) / 100
    }
}

/// What the HUD's arrow points at: an index into the level's rings, spawn points or solids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Ring(usize),
    Enemy(usize),
    Solid(usize),
    /// A point beyond the leash of this enemy. Flying there snaps the enemy.
    WayOut(usize),
    /// The point to fly to in order to break this armoured solid.
    Trick(usize),
}

/// What damaged the ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DamageSource {
    Ground,
    Solid,
    Hazard(HazardKind),
    /// An enemy's body, explosion or beam.
    Enemy(EnemyKind),
    Shot,
    /// The taut tether of a tied enemy.
    Tether,
    /// The solid that has reeled the ship in.
    Reel,
}
