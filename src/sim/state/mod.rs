//! Everything that changes during a flight, as plain data.

mod checksum;
pub mod dash;
pub mod enemy;
mod feats;
mod goal_position;
mod held;
mod multiplier;
pub mod outcome;
mod paid_feats;
mod player;
pub mod score;
pub mod ship;
pub mod shots;
mod upgrades;
pub mod validation;

pub use held::Held;
pub use multiplier::Multiplier;
pub use player::{DamageSource, Goal, Player};
pub use upgrades::{CuttingWake, Upgrades};

use super::geometry::{Moment, SolidRole, Vehicle, VehicleState};
use super::stage::{Arrival, Cutscene, SpawnPoint};
use super::{Stage, TICKS_PER_SECOND, ticks};
use crate::content::Feat;
use enemy::{Enemy, EnemyMode};
use glam::Vec3;
use outcome::{DeadEnd, Outcome};
use paid_feats::PaidFeats;
use serde::{Deserialize, Serialize};
use ship::Ship;
use shots::Shots;

/// The player, and the state of the level around the player.
///
/// A saved flight stores this struct by field name. A new field therefore needs a serde default,
/// and a field that is renamed or moved needs a conversion in `storage/migrations`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub player: Player,
    pub seed: u64,
    pub tick: u32,
    pub outcome: Outcome,
    /// The ticks flown until the flight was won or lost. `tick` keeps rising after that, because
    /// things still move behind the result screen.
    pub ticks_played: u32,
    /// One enemy for each of the stage's spawn points.
    pub enemies: Vec<Enemy>,
    pub shots: Shots,
    /// For each of the stage's rings, whether it has been taken.
    pub rings_taken: Vec<bool>,
    /// For each of the stage's pickups, the tick at which it appears. `None` if it never returns.
    pub pickups_due: Vec<Option<u32>>,
    pub wave: u32,
    /// The ticks since the current wave began.
    pub wave_ticks: u32,
    /// How many targets have been destroyed since the current objective began.
    pub targets_destroyed: u32,
    #[serde(default)]
    pub paid: PaidFeats,
    /// The damage that each of the stage's solids has taken.
    #[serde(default)]
    pub solid_damage: Vec<u8>,
    /// For each of the stage's triggers, the tick at which it fired.
    #[serde(default)]
    pub fired: Vec<Option<u32>>,
    /// The index of the current objective. After a win, this is the number of objectives.
    #[serde(default)]
    pub objective_index: usize,
    #[serde(default)]
    pub objective_start_tick: u32,
    /// Whether the flight was continued from a checkpoint. Such a flight can earn only bronze.
    #[serde(default)]
    pub used_checkpoint: bool,
    /// One state for each of the stage's vehicles.
    #[serde(default)]
    pub vehicle_states: Vec<VehicleState>,
    /// For each hazard that aims at the ship, the point that it is about to strike.
    #[serde(default)]
    pub aims: Vec<Option<Vec3>>,
    /// The tick from which time limits count. Continuing from a checkpoint moves it forward.
    #[serde(default)]
    pub clock_start_tick: u32,
    /// Set when the flight was lost because its objective could no longer be met.
    #[serde(default)]
    pub dead_end: Option<DeadEnd>,
}

impl State {
    pub(super) fn at_start(stage: &Stage, seed: u64, ship: Ship, enemies: Vec<Enemy>) -> Self {
        Self {
            player: Player::new(ship),
            seed,
            tick: 0,
            outcome: Outcome::Running,
            ticks_played: 0,
            enemies,
            shots: Shots::default(),
            rings_taken: vec![false; stage.rings.len()],
            pickups_due: vec![Some(0); stage.pickups.len()],
            wave: 1,
            wave_ticks: 0,
            targets_destroyed: 0,
            paid: PaidFeats::default(),
            solid_damage: Vec::new(),
            fired: Vec::new(),
            objective_index: 0,
            objective_start_tick: 0,
            used_checkpoint: false,
            vehicle_states: stage.vehicles.iter().map(Vehicle::waiting).collect(),
            aims: Vec::new(),
            clock_start_tick: 0,
            dead_end: None,
        }
    }

    /// Resizes the state's lists to match the level. Some lists are empty in a new state, and in a
    /// state that an older version saved.
    pub(super) fn fill_lists(&mut self, stage: &Stage) {
        let solids = stage.solids.all().len();
        self.solid_damage.resize(solids, 0);
        self.fired.resize(stage.triggers.len(), None);
        self.aims.resize(stage.hazards.iter().filter(|hazard| hazard.aim.is_some()).count(), None);
        self.player.feats.counts.resize(Feat::ALL.len(), 0);
        self.paid.resize(solids, stage.spawns.len());
    }

    /// Takes a destroyed enemy out of the arena. The enemy counts as a kill, but earns no points.
    pub(super) fn remove_enemy(&mut self, index: usize, spawn: &SpawnPoint) {
        match spawn.respawn {
            Some(seconds) => self.enemies[index].enter(EnemyMode::Due, ticks(seconds)),
            None => self.enemies[index].enter(EnemyMode::Away, 0),
        }
        self.paid.mark_died(index);
        self.player.kills = self.player.kills.saturating_add(1);
        if spawn.is_target {
            self.targets_destroyed = self.targets_destroyed.saturating_add(1);
        }
    }

    /// Lets every enemy with this arrival enter the arena.
    pub(super) fn release_enemies(&mut self, arrival: Arrival, stage: &Stage) {
        for (enemy, spawn) in self.enemies.iter_mut().zip(&stage.spawns) {
            if spawn.arrival == arrival {
                enemy.enter(EnemyMode::Due, 0);
            }
        }
    }

    /// Whether the solid with this index has been destroyed.
    pub fn is_destroyed(&self, solid: usize, stage: &Stage) -> bool {
        stage.solids.all()[solid].falls_to(self.solid_damage[solid])
    }

    /// The indices of the solids that have this role and are not destroyed.
    pub fn standing(&self, role: SolidRole, stage: &Stage) -> impl Iterator<Item = usize> {
        stage.solids.with_role(role).filter(|&solid| !self.is_destroyed(solid, stage))
    }

    /// A solid's health as a fraction: 1 when it is undamaged and 0 when it is destroyed.
    pub fn solid_health(&self, solid: usize, stage: &Stage) -> f32 {
        let health = stage.solids.all()[solid].health.unwrap_or(u8::MAX);
        f32::from(health.saturating_sub(self.solid_damage[solid])) / f32::from(health)
    }

    /// The part of the state that decides where moving solids, vehicles and hazards are.
    pub fn moment<'a>(&'a self, stage: &'a Stage) -> Moment<'a> {
        let Self { tick, fired, vehicle_states, aims, .. } = self;
        let vehicles = &stage.vehicles;
        let ship = self.player.ship.position;
        Moment { tick: *tick, known_tick: *tick, fired, vehicles, vehicle_states, aims, ship }
    }

    /// The cutscene that began last, and the ticks since it began.
    pub fn latest_cutscene<'a>(&self, stage: &'a Stage) -> Option<(&'a Cutscene, u32)> {
        let triggers = stage.triggers.iter().zip(&self.fired);
        let begun = triggers.filter_map(|(trigger, &fired)| trigger.cutscene.as_ref().zip(fired));
        let (cutscene, began) = begun.max_by_key(|&(_, began)| began)?;
        Some((cutscene, self.tick.saturating_sub(began)))
    }

    /// Whether a cutscene keeps the ship still. A cutscene that is running at the win, or begins
    /// after it, keeps the ship still permanently.
    pub fn is_ship_paused(&self, stage: &Stage) -> bool {
        self.latest_cutscene(stage).is_some_and(|(cutscene, age)| {
            let age_at_outcome = age.saturating_sub(self.ticks_since_outcome());
            age_at_outcome < cutscene.ticks + Cutscene::READY_TICKS
        })
    }

    /// The current position of a ring.
    pub fn ring(&self, ring: usize, stage: &Stage) -> Vec3 {
        self.moment(stage).carry_point(stage.vehicle_of_ring(ring), stage.rings[ring])
    }

    /// Whether a ring can be taken now. The rings of a later objective are hidden. A ring that
    /// rides a vehicle also disappears when its objective ends or its vehicle is wrecked.
    pub fn is_ring_available(&self, ring: usize, stage: &Stage) -> bool {
        let current = &stage.objective(self.objective_index).rings;
        let is_side = ring >= stage.first_side_ring();
        let is_shown = match stage.vehicle_of_ring(ring) {
            Some(vehicle) => {
                let is_wrecked = self.vehicle_states[vehicle].wrecked.is_some();
                (is_side || current.contains(&ring)) && !is_wrecked
            }
            None => is_side || ring < current.end,
        };
        is_shown && !self.rings_taken[ring]
    }

    /// The gate of the current objective that the ship must pass next, if any gate is left.
    pub fn next_gate(&self, stage: &Stage) -> Option<usize> {
        let rings = stage.objective(self.objective_index).rings.clone();
        let after_taken = rings.clone().rfind(|&ring| self.rings_taken[ring]).map(|ring| ring + 1);
        let ahead = after_taken.unwrap_or(rings.start)..rings.end;
        stage.gates.iter().copied().find(|gate| ahead.contains(gate))
    }

    /// Whether a ring of the current objective comes after a gate that the ship has not passed.
    /// Such a ring is shown, but cannot be taken yet.
    pub fn is_behind_gate(&self, ring: usize, stage: &Stage) -> bool {
        stage.objective(self.objective_index).rings.contains(&ring)
            && self.next_gate(stage).is_some_and(|gate| ring > gate)
    }

    /// The seconds since the current objective began.
    pub fn objective_seconds(&self) -> f32 {
        self.ticks_played.saturating_sub(self.objective_start_tick) as f32 / TICKS_PER_SECOND as f32
    }

    pub fn seconds(&self) -> f32 {
        self.ticks_played as f32 / TICKS_PER_SECOND as f32
    }

    /// The ticks since the flight was won or lost.
    pub fn ticks_since_outcome(&self) -> u32 {
        self.tick.saturating_sub(self.ticks_played)
    }

    pub fn ring_count(&self) -> u32 {
        self.rings_taken.iter().filter(|taken| **taken).count() as u32
    }
}
