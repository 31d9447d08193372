//! Reads a complete `FallbackState` from the state in a suspended run of version 1 or 2.
//!
//! This module is used when `flat_state` fails. That conversion produces a `State`, so it fails if
//! a later change to `State` or to the building of levels makes the old state unusable. The run
//! then resumes from its fallback state. The fallback state that versions 1 and 2 store lacks the
//! objective, the triggers, the vehicles and the checkpoint, so this module reads those from the
//! old state.
//!
//! The types here describe the old files and use nothing from `sim`, so they never change. Fields
//! that are not listed are ignored, and fields that version 1 lacks have defaults.

use crate::content::{Difficulty, ShipKind, WeaponKind};
use crate::storage::file_io::envelope;
use crate::storage::flights::fallback_state::{
    FallbackDetails, FallbackFeat, FallbackScore, FallbackState, FallbackVehicle,
};
use serde::Deserialize;

/// The ids of the feats (skilful moves). An old state stores its counts and bit flags for the feats
/// in this order.
const FEATS: [&str; 8] =
    ["bullseye", "near_miss", "skim", "thread", "streak", "snap", "lure", "cut"];
/// An old state has one byte of flags for each enemy, which records the feats that the enemy has
/// given points for. This bit of that byte means that the enemy has been destroyed.
const DESTROYED_BIT: usize = 0;
/// The ids of the upgrades, in the order of their levels in an old state.
const UPGRADES: [&str; 8] = [
    "plating",
    "rapid-fire",
    "heavy-shot",
    "tail-gun",
    "capacitor",
    "shockwave",
    "mechanic",
    "overhaul",
];
/// The Dash charge that a run of version 1 resumes with, in quarters of a charge. Version 1 had no
/// Dash.
const FIRST_DASH_QUARTERS: u8 = 4;
/// Under versions 1 and 2 of the rules, the multiplier stopped rising after this many rings in a
/// row.
const LONGEST_PAID_CHAIN: u32 = 5;

#[derive(Deserialize)]
struct ReleasedState {
    seed: u64,
    tick: u32,
    ship: ReleasedShip,
    enemies: Vec<ReleasedEnemy>,
    rings_taken: Vec<bool>,
    last_ring: Option<usize>,
    pickups_due: Vec<Option<u32>>,
    wave: u32,
    wave_ticks: u32,
    score: FallbackScore,
    chain: u32,
    hits_taken: u32,
    shots_fired: u32,
    targets_destroyed: u32,
    #[serde(default)]
    kills: u32,
    #[serde(default)]
    crashes: u32,
    #[serde(default)]
    feats: ReleasedTally,
    #[serde(default)]
    solid_damage: Vec<u8>,
    #[serde(default)]
    fired: Vec<Option<u32>>,
    #[serde(default)]
    task: usize,
    #[serde(default)]
    task_began: u32,
    #[serde(default)]
    used_checkpoint: bool,
    #[serde(default)]
    was_invulnerable: bool,
    #[serde(default)]
    journeys: Vec<FallbackVehicle>,
}

#[derive(Deserialize)]
struct ReleasedShip {
    position: [f32; 3],
    velocity: [f32; 3],
    angles: ReleasedAngles,
    hull: u8,
    weapon: WeaponKind,
    power: u8,
    #[serde(default)]
    kind: ShipKind,
    #[serde(default)]
    difficulty: Difficulty,
    #[serde(default)]
    dash: Option<ReleasedDash>,
    #[serde(default)]
    upgrades: ReleasedUpgrades,
}

#[derive(Deserialize)]
struct ReleasedAngles {
    yaw: f32,
}

#[derive(Deserialize)]
struct ReleasedDash {
    quarters: u8,
}

#[derive(Default, Deserialize)]
struct ReleasedUpgrades {
    levels: Vec<u8>,
    offer: Vec<Option<String>>,
}

#[derive(Deserialize)]
struct ReleasedEnemy {
    mood: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ReleasedTally {
    counts: Vec<u32>,
    bonus: u32,
    solids_paid: Vec<u8>,
    enemies_paid: Vec<u8>,
}

/// The score multiplier under versions 1 and 2 of the rules. `chain` is the number of rings taken
/// in a row, and `bonus` comes from feats (skilful moves).
pub fn multiplier(chain: u32, bonus: u32) -> u32 {
    chain.clamp(1, LONGEST_PAID_CHAIN).saturating_add(bonus)
}

/// Returns `None` if the bytes are not a state of version 1 or 2.
pub fn decode(encoded: &[u8]) -> Option<FallbackState> {
    let state: ReleasedState = envelope::decode(encoded).ok()?;
    let ship = state.ship;
    let details = FallbackDetails {
        objective: state.task,
        objective_began: state.task_began,
        clock_began: 0,
        wave_ticks: state.wave_ticks,
        lost_at: None,
        triggers_fired: state.fired,
        solid_damage: state.solid_damage,
        vehicles: state.journeys,
        pickups_due: state.pickups_due,
        velocity: ship.velocity,
        dash_quarters: ship.dash.map_or(FIRST_DASH_QUARTERS, |dash| dash.quarters),
        upgrades: UPGRADES.map(String::from).into_iter().zip(ship.upgrades.levels).collect(),
        upgrades_offered: ship.upgrades.offer.into_iter().flatten().collect(),
        multiplier: multiplier(state.chain, state.feats.bonus),
        kills: state.kills,
        crashes: state.crashes,
        shots_fired: state.shots_fired,
        enemies_destroyed: with_bit(&state.feats.enemies_paid, DESTROYED_BIT),
        feats: FEATS.iter().zip(0..).map(|(&id, bit)| (id.into(), state.feats.feat(bit))).collect(),
        ..FallbackDetails::default()
    };
    Some(FallbackState {
        seed: state.seed,
        tick: state.tick,
        position: ship.position,
        yaw: ship.angles.yaw,
        hull: ship.hull,
        weapon: ship.weapon,
        power: ship.power,
        rings_taken: state.rings_taken.into_iter().map(u8::from).collect(),
        last_ring: state.last_ring,
        enemies_away: state.enemies.iter().map(|enemy| (enemy.mood == "away").into()).collect(),
        wave: state.wave,
        score: state.score,
        hits_taken: state.hits_taken,
        targets_destroyed: state.targets_destroyed,
        difficulty: ship.difficulty,
        ship: ship.kind,
        was_invulnerable: state.was_invulnerable,
        was_slowed: false,
        used_checkpoint: state.used_checkpoint,
        details: Some(details),
    })
}

impl ReleasedTally {
    fn feat(&self, bit: usize) -> FallbackFeat {
        let enemies = if bit == DESTROYED_BIT { &[][..] } else { &self.enemies_paid };
        FallbackFeat {
            count: self.counts.get(bit).copied().unwrap_or(0),
            solids: with_bit(&self.solids_paid, bit),
            enemies: with_bit(enemies, bit),
        }
    }
}

/// Returns the indices of the bytes in which this bit is set.
fn with_bit(bytes: &[u8], bit: usize) -> Vec<usize> {
    (0..bytes.len()).filter(|&index| bytes[index] & (1 << bit) != 0).collect()
}
