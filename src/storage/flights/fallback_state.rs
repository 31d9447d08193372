//! The fixed record of a run's progress. A run resumes from it when its exact state cannot be read.
//!
//! The record holds only numbers, lists and the ids of content, so no change to the simulation's
//! types can reshape it. A new field needs a serde default, and no field is renamed or retyped.

use crate::content::{Difficulty, Feat, MAX_POWER, ShipKind, Upgrade, WeaponKind};
use crate::sim::axes::Angles;
use crate::sim::geometry::VehicleState;
use crate::sim::{Dash, EnemyMode, Outcome, Score, Ship, Simulation, Stage, State, StateMismatch};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// What the player has achieved so far. Each list is in the order of the level's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FallbackState {
    pub seed: u64,
    pub tick: u32,
    pub position: [f32; 3],
    pub yaw: f32,
    pub hull: u8,
    pub weapon: WeaponKind,
    pub power: u8,
    /// A byte for each ring, 1 if the ring is taken.
    #[serde(with = "serde_bytes")]
    pub rings_taken: Vec<u8>,
    pub last_ring: Option<usize>,
    /// A byte for each enemy, 1 if the enemy is destroyed or not yet called.
    #[serde(with = "serde_bytes")]
    pub enemies_away: Vec<u8>,
    pub wave: u32,
    pub score: FallbackScore,
    pub hits_taken: u32,
    pub targets_destroyed: u32,
    /// These four decide which record and medals the run may earn.
    #[serde(default)]
    pub difficulty: Difficulty,
    #[serde(default)]
    pub ship: ShipKind,
    #[serde(default)]
    pub was_invulnerable: bool,
    #[serde(default)]
    pub used_checkpoint: bool,
    /// Suspended runs of versions 1 and 2 lack this.
    #[serde(default)]
    pub details: Option<FallbackDetails>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FallbackScore {
    rings: u32,
    enemies: u32,
    feats: u32,
    time: u32,
    hull: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FallbackDetails {
    /// The objective's number, from 0.
    pub objective: usize,
    /// The tick at which that objective began.
    pub objective_began: u32,
    /// The tick from which time limits count.
    pub clock_began: u32,
    /// Ticks since the wave began.
    pub wave_ticks: u32,
    /// The tick at which the run was lost, if it was.
    pub lost_at: Option<u32>,
    /// For each trigger, the tick at which it fired.
    pub triggers_fired: Vec<Option<u32>>,
    #[serde(with = "serde_bytes")]
    pub solid_damage: Vec<u8>,
    pub vehicles: Vec<FallbackVehicle>,
    /// For each pickup, the tick from which it is there, if it ever will be.
    pub pickups_due: Vec<Option<u32>>,
    pub velocity: [f32; 3],
    /// In quarters of a charge.
    pub dash_quarters: u8,
    /// Each upgrade's level, by the upgrade's id.
    pub upgrades: BTreeMap<String, u8>,
    /// The ids of the upgrades on offer.
    pub upgrades_offered: Vec<String>,
    pub kills: u32,
    pub crashes: u32,
    pub shots_fired: u32,
    /// The indices of the enemies that have been destroyed at least once.
    pub enemies_destroyed: Vec<usize>,
    /// By the feat's id.
    pub feats: BTreeMap<String, FallbackFeat>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FallbackVehicle {
    /// Along the vehicle's route, in metres.
    distance: f32,
    speed: f32,
    /// The tick at which the vehicle was wrecked.
    wrecked: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FallbackFeat {
    pub count: u32,
    /// The indices of the solids and the enemies that have paid the feat, and so cannot pay again.
    pub solids: Vec<usize>,
    pub enemies: Vec<usize>,
}

impl FallbackState {
    pub fn of(state: &State) -> Self {
        let Score { rings, enemies, feats, time, hull } = state.player.score;
        Self {
            seed: state.seed,
            tick: state.tick,
            position: state.player.ship.position.into(),
            yaw: state.player.ship.angles.yaw,
            hull: state.player.ship.hull,
            weapon: state.player.ship.weapon,
            power: state.player.ship.power,
            rings_taken: state.rings_taken.iter().map(|&taken| taken.into()).collect(),
            last_ring: state.player.last_ring,
            enemies_away: state
                .enemies
                .iter()
                .map(|it| (it.mode == EnemyMode::Away).into())
                .collect(),
            wave: state.wave,
            score: FallbackScore { rings, enemies, feats, time, hull },
            hits_taken: state.player.hits_taken,
            targets_destroyed: state.targets_destroyed,
            difficulty: state.player.ship.difficulty,
            ship: state.player.ship.kind,
            was_invulnerable: state.player.was_invulnerable,
            used_checkpoint: state.used_checkpoint,
            details: Some(FallbackDetails::of(state)),
        }
    }

    pub fn score(&self) -> Score {
        let FallbackScore { rings, enemies, feats, time, hull } = self.score;
        Score { rings, enemies, feats, time, hull }
    }

    /// A new world with this much done. Living enemies come back whole, at their homes.
    pub fn simulation_on(&self, stage: &Arc<Stage>) -> Result<Simulation, StateMismatch> {
        let fresh =
            Simulation::new(stage.clone(), self.seed).at(self.difficulty).in_ship(self.ship);
        let mut state = fresh.state().clone();
        state.player.score = self.score();
        state.tick = self.tick;
        state.ticks_played = self.tick;
        state.wave = self.wave;
        state.player.hits_taken = self.hits_taken;
        state.targets_destroyed = self.targets_destroyed;
        state.player.was_invulnerable = self.was_invulnerable;
        state.used_checkpoint = self.used_checkpoint;
        overwrite(&mut state.rings_taken, self.rings_taken.iter().map(|&taken| taken != 0));
        state.player.last_ring = self.last_ring.filter(|&ring| ring < stage.rings.len());
        state.player.goal = None;
        if let Some(details) = &self.details {
            details.apply(&mut state, stage);
        }
        self.apply_to_ship(&mut state, stage);
        self.apply_to_enemies(&mut state, stage);
        Simulation::from_progress(stage.clone(), state)
    }

    /// The ship must already have its upgrades, because they raise its full hull.
    fn apply_to_ship(&self, state: &mut State, stage: &Stage) {
        let least_hull = u8::from(state.outcome == Outcome::Running);
        let ship = &mut state.player.ship;
        ship.position = stage.terrain.clamp_inside(self.position.into(), 0.0);
        ship.angles = Angles::level(self.yaw);
        ship.hull = self.hull.clamp(least_hull, ship.full_hull());
        ship.weapon = self.weapon;
        ship.power = self.power.clamp(1, MAX_POWER);
        // The level's opening shield belongs to the level's start.
        ship.shield = ship.shield.saturating_sub(self.tick);
    }

    fn apply_to_enemies(&self, state: &mut State, stage: &Stage) {
        for (index, (spawn, &away)) in stage.spawns.iter().zip(&self.enemies_away).enumerate() {
            let is_cut = spawn.anchor.is_some_and(|anchor| state.is_destroyed(anchor, stage));
            let mode = &mut state.enemies[index].mode;
            if away != 0 {
                *mode = EnemyMode::Away;
            } else if *mode == EnemyMode::Away || is_cut {
                // The rules of arrival remove an enemy whose anchor has fallen, and count it.
                *mode = EnemyMode::Due;
            }
        }
    }
}

impl FallbackDetails {
    fn of(state: &State) -> Self {
        let ship = &state.player.ship;
        let (solids, enemies) = (|| 0..state.solid_damage.len(), || 0..state.enemies.len());
        let feat = |feat: Feat| FallbackFeat {
            count: state.player.feats.count(feat),
            solids: solids().filter(|&solid| state.paid.has_solid_paid(solid, feat)).collect(),
            enemies: enemies().filter(|&enemy| state.paid.has_enemy_paid(enemy, feat)).collect(),
        };
        let journey = |&VehicleState { distance, speed, wrecked, .. }: &VehicleState| {
            FallbackVehicle { distance, speed, wrecked }
        };
        Self {
            objective: state.objective_index,
            objective_began: state.objective_start_tick,
            clock_began: state.clock_start_tick,
            wave_ticks: state.wave_ticks,
            lost_at: (state.outcome == Outcome::Lost).then_some(state.ticks_played),
            triggers_fired: state.fired.clone(),
            solid_damage: state.solid_damage.clone(),
            vehicles: state.vehicle_states.iter().map(journey).collect(),
            pickups_due: state.pickups_due.clone(),
            velocity: ship.velocity.into(),
            dash_quarters: ship.dash.quarters,
            upgrades: Upgrade::ALL.map(|it| (it.id().into(), ship.upgrades.level(it))).into(),
            upgrades_offered: ship
                .upgrades
                .offer
                .iter()
                .flatten()
                .map(|it| it.id().into())
                .collect(),
            kills: state.player.kills,
            crashes: state.player.crashes,
            shots_fired: state.player.shots_fired,
            enemies_destroyed: enemies().filter(|&enemy| state.paid.has_died(enemy)).collect(),
            feats: Feat::ALL.map(|it| (it.id().into(), feat(it))).into(),
        }
    }

    fn apply(&self, state: &mut State, stage: &Stage) {
        state.objective_index = self.objective.min(stage.final_index());
        state.objective_start_tick = self.objective_began;
        state.clock_start_tick = self.clock_began;
        state.wave_ticks = self.wave_ticks;
        state.player.kills = self.kills;
        state.player.crashes = self.crashes;
        state.player.shots_fired = self.shots_fired;
        if let Some(tick) = self.lost_at {
            state.outcome = Outcome::Lost;
            state.ticks_played = tick;
        }
        let journey = |&FallbackVehicle { distance, speed, wrecked }: &FallbackVehicle| {
            VehicleState { distance, speed, lead: 0.0, wrecked }
        };
        overwrite(&mut state.vehicle_states, self.vehicles.iter().map(journey));
        overwrite(&mut state.fired, self.triggers_fired.iter().copied());
        overwrite(&mut state.solid_damage, self.solid_damage.iter().copied());
        overwrite(&mut state.pickups_due, self.pickups_due.iter().copied());
        self.apply_to_ship(&mut state.player.ship);

        self.enemies_destroyed.iter().for_each(|&enemy| state.paid.mark_died(enemy));
        for feat in Feat::ALL {
            let Some(achieved) = self.feats.get(feat.id()) else { continue };
            state.player.feats.set_count(feat, achieved.count);
            for &solid in &achieved.solids {
                state.paid.mark_solid_paid(solid, feat);
            }
            for &enemy in &achieved.enemies {
                state.paid.mark_enemy_paid(enemy, feat);
            }
        }
    }

    fn apply_to_ship(&self, ship: &mut Ship) {
        ship.velocity = self.velocity.into();
        ship.dash.quarters = self.dash_quarters.min(Dash::MOST_CHARGES * Dash::QUARTERS);
        for upgrade in Upgrade::ALL {
            ship.upgrades.set_level(upgrade, self.upgrades.get(upgrade.id()).copied().unwrap_or(0));
        }
        let named = |id: &String| Upgrade::ALL.into_iter().find(|upgrade| upgrade.id() == id);
        overwrite(
            &mut ship.upgrades.offer,
            self.upgrades_offered.iter().filter_map(named).map(Some),
        );
    }
}

/// Copies the stored values over the first of a new state's. Either list may be the longer.
fn overwrite<T>(slots: &mut [T], stored: impl Iterator<Item = T>) {
    for (slot, value) in slots.iter_mut().zip(stored) {
        *slot = value;
    }
}
