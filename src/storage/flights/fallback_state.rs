//! The fallback state: a run's progress in a form that never changes. A run resumes from its
//! fallback state when its exact state is unusable.
//!
//! These types hold only numbers, lists and content ids, so a change to the simulation's types
//! cannot change their stored form. A new field needs a serde default, and no field may be renamed
//! or change its type.

use crate::content::{Difficulty, Feat, MAX_POWER, ShipKind, Upgrade, WeaponKind};
use crate::sim::axes::Angles;
use crate::sim::geometry::VehicleState;
use crate::sim::state::Multiplier;
use crate::sim::{Dash, EnemyMode, Outcome, Score, Ship, Simulation, Stage, State, StateMismatch};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

/// What the player has achieved in a run so far. Each list has the same order as the matching list
/// in the stage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FallbackState {
    pub seed: u64,
    pub tick: u32,
    pub position: [f32; 3],
    pub yaw: f32,
    pub hull: u8,
    pub weapon: WeaponKind,
    pub power: u8,
    /// A byte for each ring, which is 1 if the ring has been taken.
    #[serde(with = "serde_bytes")]
    pub rings_taken: Vec<u8>,
    pub last_ring: Option<usize>,
    /// A byte for each enemy, which is 1 if the enemy is destroyed or has not arrived yet.
    #[serde(with = "serde_bytes")]
    pub enemies_away: Vec<u8>,
    pub wave: u32,
    pub score: FallbackScore,
    pub hits_taken: u32,
    pub targets_destroyed: u32,
    /// The difficulty. This field and the next four fields decide which record and which medals
    /// the run can earn.
    #[serde(default)]
    pub difficulty: Difficulty,
    #[serde(default)]
    pub ship: ShipKind,
    #[serde(default)]
    pub was_invulnerable: bool,
    #[serde(default)]
    pub was_slowed: bool,
    #[serde(default)]
    pub used_checkpoint: bool,
    /// The rest of the progress. `None` in suspended runs of versions 1 and 2.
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
    /// The index of the current objective.
    pub objective: usize,
    /// The tick at which the current objective began.
    pub objective_began: u32,
    /// The tick from which time limits count.
    pub clock_began: u32,
    /// The ticks since the current wave began.
    pub wave_ticks: u32,
    /// The tick at which the run was lost, or `None` if the run is not lost.
    pub lost_at: Option<u32>,
    /// For each trigger, the tick at which it fired.
    pub triggers_fired: Vec<Option<u32>>,
    #[serde(with = "serde_bytes")]
    pub solid_damage: Vec<u8>,
    pub vehicles: Vec<FallbackVehicle>,
    /// For each pickup, the tick at which it appears. `None` if the pickup is gone for good.
    pub pickups_due: Vec<Option<u32>>,
    pub velocity: [f32; 3],
    /// The Dash charge, in quarters of a charge.
    pub dash_quarters: u8,
    /// Each upgrade's level, by the upgrade's id.
    pub upgrades: BTreeMap<String, u8>,
    /// The ids of the upgrades that the player can choose from now.
    pub upgrades_offered: Vec<String>,
    /// The score multiplier. A stored value of 0 is read as 1.
    pub multiplier: u32,
    pub kills: u32,
    pub crashes: u32,
    pub shots_fired: u32,
    /// The indices of the enemies that have been destroyed at least once.
    pub enemies_destroyed: Vec<usize>,
    /// The progress of each feat, by the feat's id.
    pub feats: BTreeMap<String, FallbackFeat>,
    /// The rings taken in the earlier sectors of an Expedition, and the number of all their rings.
    pub earlier_rings: [u32; 2],
    /// Whether the last sector earned an upgrade that has not been offered yet.
    pub is_upgrade_earned: bool,
    pub has_lost_race: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FallbackVehicle {
    /// The vehicle's distance along its route, in metres.
    distance: f32,
    speed: f32,
    /// The tick at which the vehicle was wrecked.
    wrecked: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FallbackFeat {
    pub count: u32,
    /// The indices of the solids that have already given points for this feat (a skilful move).
    /// Each solid gives those points only once.
    pub solids: Vec<usize>,
    /// The indices of the enemies that have already given points for this feat (a skilful move).
    /// Each enemy gives those points only once.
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
                .map(|item| (item.mode == EnemyMode::Away).into())
                .collect(),
            wave: state.wave,
            score: FallbackScore { rings, enemies, feats, time, hull },
            hits_taken: state.player.hits_taken,
            targets_destroyed: state.targets_destroyed,
            difficulty: state.player.ship.difficulty,
            ship: state.player.ship.kind,
            was_invulnerable: state.player.was_invulnerable,
            was_slowed: state.player.was_slowed,
            used_checkpoint: state.used_checkpoint,
            details: Some(FallbackDetails::of(state)),
        }
    }

    pub fn score(&self) -> Score {
        let FallbackScore { rings, enemies, feats, time, hull } = self.score;
        Score { rings, enemies, feats, time, hull }
    }

    /// Builds a new simulation that has this progress. Living enemies restart at their spawn points
    /// with full health.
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
        state.player.was_slowed = self.was_slowed;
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

    /// Restores the ship's position, hull (hit points) and weapon. Call this after restoring the
    /// upgrades, because upgrades raise the maximum hull.
    fn apply_to_ship(&self, state: &mut State, stage: &Stage) {
        let least_hull = if state.outcome == Outcome::Running { 1 } else { 0 };
        let ship = &mut state.player.ship;
        ship.position = stage.terrain.clamp_inside(self.position.into(), 0.0);
        ship.angles = Angles::level(self.yaw);
        ship.hull = self.hull.clamp(least_hull, ship.full_hull());
        ship.weapon = self.weapon;
        ship.power = self.power.clamp(1, MAX_POWER);
        // A new ship has the level's opening shield, so subtract the time that has already been
        // flown.
        ship.shield = ship.shield.saturating_sub(self.tick);
    }

    fn apply_to_enemies(&self, state: &mut State, stage: &Stage) {
        for (index, (spawn, &away)) in stage.spawns.iter().zip(&self.enemies_away).enumerate() {
            let is_cut = spawn.anchor.is_some_and(|anchor| state.is_destroyed(anchor, stage));
            let mode = &mut state.enemies[index].mode;
            if away != 0 {
                *mode = EnemyMode::Away;
            } else if *mode == EnemyMode::Away || is_cut {
                // Let the simulation spawn this enemy as usual. If the solid that the enemy is tied
                // to has been destroyed, the simulation then removes the enemy and counts a kill.
                *mode = EnemyMode::Due;
            }
        }
    }
}

impl FallbackDetails {
    fn of(state: &State) -> Self {
        let ship = &state.player.ship;
        let solids = || 0..state.solid_damage.len();
        let enemies = || 0..state.enemies.len();
        let feat = |feat: Feat| FallbackFeat {
            count: state.player.feats.count(feat),
            solids: solids().filter(|&solid| state.paid.has_solid_paid(solid, feat)).collect(),
            enemies: enemies().filter(|&enemy| state.paid.has_enemy_paid(enemy, feat)).collect(),
        };
        let vehicle = |&VehicleState { distance, speed, wrecked, .. }: &VehicleState| {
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
            vehicles: state.vehicle_states.iter().map(vehicle).collect(),
            pickups_due: state.pickups_due.clone(),
            velocity: ship.velocity.into(),
            dash_quarters: ship.dash.quarters,
            upgrades: Upgrade::ALL.map(|item| (item.id().into(), ship.upgrades.level(item))).into(),
            upgrades_offered: ship
                .upgrades
                .offer
                .iter()
                .flatten()
                .map(|item| item.id().into())
                .collect(),
            multiplier: state.player.multiplier.value(),
            kills: state.player.kills,
            crashes: state.player.crashes,
            shots_fired: state.player.shots_fired,
            enemies_destroyed: enemies().filter(|&enemy| state.paid.has_died(enemy)).collect(),
            feats: Feat::ALL.map(|item| (item.id().into(), feat(item))).into(),
            earlier_rings: [state.player.earlier_rings, state.player.earlier_rings_total],
            is_upgrade_earned: ship.upgrades.is_earned,
            has_lost_race: state.player.has_lost_race,
        }
    }

    fn apply(&self, state: &mut State, stage: &Stage) {
        state.objective_index = self.objective.min(stage.final_index());
        state.objective_start_tick = self.objective_began;
        state.clock_start_tick = self.clock_began;
        state.wave_ticks = self.wave_ticks;
        state.player.multiplier = Multiplier::at(self.multiplier);
        state.player.kills = self.kills;
        state.player.crashes = self.crashes;
        state.player.shots_fired = self.shots_fired;
        [state.player.earlier_rings, state.player.earlier_rings_total] = self.earlier_rings;
        state.player.ship.upgrades.is_earned = self.is_upgrade_earned;
        state.player.has_lost_race = self.has_lost_race;
        if let Some(tick) = self.lost_at {
            state.outcome = Outcome::Lost;
            state.ticks_played = tick;
        }
        let vehicle = |&FallbackVehicle { distance, speed, wrecked }: &FallbackVehicle| {
            VehicleState { distance, speed, lead: 0.0, wrecked, drag: None }
        };
        overwrite(&mut state.vehicle_states, self.vehicles.iter().map(vehicle));
        overwrite(&mut state.fired, self.triggers_fired.iter().copied());
        overwrite(&mut state.solid_damage, self.solid_damage.iter().copied());
        overwrite(&mut state.pickups_due, self.pickups_due.iter().copied());
        self.apply_to_ship(&mut state.player.ship);

        for &enemy in &self.enemies_destroyed {
            state.paid.mark_died(enemy);
        }
        for feat in Feat::ALL {
            let Some(stored) = self.feats.get(feat.id()) else { continue };
            state.player.feats.set_count(feat, stored.count);
            for &solid in &stored.solids {
                state.paid.mark_solid_paid(solid, feat);
            }
            for &enemy in &stored.enemies {
                state.paid.mark_enemy_paid(enemy, feat);
            }
        }
    }

    fn apply_to_ship(&self, ship: &mut Ship) {
        ship.velocity = self.velocity.into();
        ship.dash.quarters = self.dash_quarters.min(Dash::MAX_CHARGES * Dash::QUARTERS);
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

/// Copies stored values over the first items of `slots`. Extra values are ignored, and extra slots
/// are left unchanged.
fn overwrite<T>(slots: &mut [T], stored: impl Iterator<Item = T>) {
    for (slot, value) in slots.iter_mut().zip(stored) {
        *slot = value;
    }
}
