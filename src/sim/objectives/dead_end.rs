//! Finds objectives that can no longer be met, so that such a flight ends instead of running
//! forever.
//!
//! Wherever the search is unsure, it assumes the best for the player. Every dead end that it finds
//! is therefore certain, but it misses some. For example, it ignores walls.

use crate::sim::geometry::{Solid, SolidRole, Weakness};
use crate::sim::stage::{Arrival, Condition, Objective, SpawnPoint};
use crate::sim::{DeadEnd, EnemyMode, Outcome, Stage, State, Terrain, WinCondition, ticks};
use glam::vec2;
use std::ops::Range;

/// The search looks at every enemy, so it runs only once in this many ticks.
const SEARCH_INTERVAL: u32 = ticks(1.0);
/// The value for "how many more times this enemy can be destroyed" when the enemy always respawns.
const UNLIMITED: u32 = u32::MAX;
/// The ground over a solid is sampled in this many steps to each side of the solid's centre.
const BURIAL_STEPS: i8 = 6;

/// The buffers of the search for objectives that can no longer be met. The buffers are reused so
/// that a step allocates nothing.
#[derive(Debug)]
pub struct DeadEndSearch {
    /// For each trigger, the cached answer to whether it can fire.
    can_fire: Vec<Option<bool>>,
    /// For each solid, how many more leashed enemies can be pulled into it, which is the only way
    /// to damage an armoured solid.
    guards: Vec<u32>,
}

impl DeadEndSearch {
    pub fn new(stage: &Stage) -> Self {
        let anchors = stage.spawns.iter().filter_map(|spawn| spawn.anchor);
        Self {
            can_fire: vec![None; stage.triggers.len()],
            guards: vec![0; anchors.max().map_or(0, |last| last + 1)],
        }
    }

    /// Ends the flight as lost if its current objective can no longer be met.
    pub fn end_hopeless_flight(&mut self, state: &mut State, stage: &Stage) {
        if state.outcome == Outcome::Running && state.tick.is_multiple_of(SEARCH_INTERVAL) {
            state.dead_end = self.find(state, stage, state.objective_index);
            if state.dead_end.is_some() {
                state.outcome = Outcome::Lost;
            }
        }
    }

    /// Why the objective with this index cannot be met, or `None` if it may still be met. The
    /// objective must be the current objective or a later one.
    pub fn find(&mut self, state: &State, stage: &Stage, objective: usize) -> Option<DeadEnd> {
        self.can_fire.fill(None);
        let mut prospects =
            ObjectiveProspects { state, stage, objective, can_fire: &mut self.can_fire };
        let Objective { win, rings, .. } = stage.objective(objective).clone();
        let dead_end = match win {
            WinCondition::Hunt { count } => prospects.of_hunt(count, &mut self.guards),
            WinCondition::Rings { count, in_order } => prospects.of_rings(rings, count, in_order),
            WinCondition::Escort { vehicle, distance } => prospects.of_escort(vehicle, distance),
            WinCondition::Free => (objective < stage.final_index()).then_some(DeadEnd::NoExit),
            WinCondition::Survive { .. } | WinCondition::Endless => None,
        };
        dead_end.filter(|_| !prospects.can_trigger_end_objective())
    }
}

/// Works out what can still happen before one objective ends.
struct ObjectiveProspects<'a> {
    state: &'a State,
    stage: &'a Stage,
    objective: usize,
    can_fire: &'a mut [Option<bool>],
}

impl ObjectiveProspects<'_> {
    fn of_hunt(&mut self, count: u32, guards: &mut [u32]) -> Option<DeadEnd> {
        let (state, stage) = (self.state, self.stage);
        let mut possible =
            if self.objective == state.objective_index { state.targets_destroyed } else { 0 };
        let mut cause = DeadEnd::NoTargets;
        guards.fill(0);
        for (index, spawn) in stage.spawns.iter().enumerate() {
            if spawn.is_target {
                possible = possible.saturating_add(self.kills_left(index));
                cause = self.loss_of_enemy(spawn).unwrap_or(cause);
            }
            if let Some(anchor) = spawn.anchor.filter(|_| spawn.can_be_snapped()) {
                guards[anchor] = guards[anchor].saturating_add(self.kills_left(index));
            }
        }
        for index in stage.solids.with_role(SolidRole::Target(self.objective)) {
            match self.loss_of_solid(index, guards.get(index).copied().unwrap_or(0)) {
                Some(loss) => cause = loss,
                None if state.is_destroyed(index, stage) => {}
                None => possible = possible.saturating_add(1),
            }
        }
        (possible < count).then_some(cause)
    }

    /// How many more times an enemy can be destroyed.
    fn kills_left(&mut self, index: usize) -> u32 {
        let spawn = &self.stage.spawns[index];
        let mode = self.state.enemies[index].mode;
        match self.loss_of_enemy(spawn) {
            Some(DeadEnd::AnchorCut) if mode.is_present() => 1,
            Some(_) => 0,
            None if mode == EnemyMode::Away && !self.may_arrive(spawn.arrival) => 0,
            None if spawn.respawn.is_some() => UNLIMITED,
            None => 1,
        }
    }

    /// Why an enemy cannot be destroyed as many times as the level intended, or `None` if nothing
    /// prevents that.
    fn loss_of_enemy(&self, spawn: &SpawnPoint) -> Option<DeadEnd> {
        let is_cut = spawn.anchor.is_some_and(|anchor| self.state.is_destroyed(anchor, self.stage));
        if self.falls_with_wreck(spawn) {
            Some(DeadEnd::Wrecked)
        } else {
            (is_cut && spawn.respawn.is_some()).then_some(DeadEnd::AnchorCut)
        }
    }

    /// Why the player cannot destroy a solid, or `None` if that may be possible.
    fn loss_of_solid(&self, index: usize, guards: u32) -> Option<DeadEnd> {
        let solid = &self.stage.solids.all()[index];
        let health = solid.health.unwrap_or(0).saturating_sub(self.state.solid_damage[index]);
        if self.is_wrecked(solid.rides) {
            Some(DeadEnd::Wrecked)
        } else if let Some(weakness) = solid.weakness {
            let needed = match weakness {
                Weakness::Snap => health.into(),
                Weakness::Drag => u32::from(health > 0),
                Weakness::Lure | Weakness::Wrap | Weakness::Pull => 0,
            };
            (guards < needed).then_some(DeadEnd::NoGuards)
        } else {
            is_buried(solid, &self.stage.terrain).then_some(DeadEnd::NoTargets)
        }
    }

    fn of_rings(&self, rings: Range<usize>, count: u32, in_order: bool) -> Option<DeadEnd> {
        let is_lost = |&ring: &usize| {
            !self.state.rings_taken[ring] && self.is_wrecked(self.stage.vehicle_of_ring(ring))
        };
        let possible = rings.len() - rings.clone().filter(is_lost).count();
        let lacks_finish = in_order && rings.clone().next_back().is_some_and(|last| is_lost(&last));
        let has_loss = possible < rings.len();
        (has_loss && (possible < count as usize || lacks_finish)).then_some(DeadEnd::Wrecked)
    }

    fn of_escort(&mut self, index: usize, distance: f32) -> Option<DeadEnd> {
        let vehicle = &self.stage.vehicles[index];
        let vehicle_state = &self.state.vehicle_states[index];
        let is_stranded = (vehicle_state.wrecked.is_some() && vehicle_state.speed == 0.0)
            || (vehicle.fastest == 0.0 && vehicle.surge.is_none())
            || vehicle.trigger.is_some_and(|trigger| !self.can_fire(trigger));
        (is_stranded && vehicle_state.distance < distance).then_some(DeadEnd::Stranded)
    }

    /// Whether a vehicle is wrecked by the time that the objective begins.
    fn is_wrecked(&self, vehicle: Option<usize>) -> bool {
        let last_objective =
            vehicle.and_then(|vehicle| self.stage.vehicles[vehicle].last_objective);
        last_objective.is_some_and(|last| last < self.objective)
    }

    /// Whether an enemy arrives just as the vehicle that it rides is wrecked.
    fn falls_with_wreck(&self, spawn: &SpawnPoint) -> bool {
        let last_objective =
            spawn.rides.and_then(|(vehicle, _)| self.stage.vehicles[vehicle].last_objective);
        last_objective.is_some_and(|last| last < self.objective && spawn.objective() == last + 1)
    }

    /// Whether an enemy that is not in the arena may still arrive.
    fn may_arrive(&mut self, arrival: Arrival) -> bool {
        let recalls_waves =
            |objective| matches!(self.stage.objective(objective).win, WinCondition::Survive { .. });
        match arrival {
            Arrival::Wave(wave) => {
                wave > self.state.wave
                    || (self.state.objective_index..self.objective).any(recalls_waves)
            }
            Arrival::LaunchedBy(_) => true,
            Arrival::ReleasedBy(trigger) => {
                self.state.fired[trigger].is_none() && self.can_fire(trigger)
            }
            Arrival::WithObjective(objective) => {
                self.state.objective_index < objective && objective <= self.objective
            }
        }
    }

    fn can_trigger_end_objective(&mut self) -> bool {
        let (state, stage) = (self.state, self.stage);
        let mut triggers = stage.triggers.iter().zip(&state.fired).enumerate();
        triggers.any(|(index, (trigger, fired))| {
            trigger.ends_objective && fired.is_none() && self.can_fire(index)
        })
    }

    /// Whether a trigger has fired or may still fire.
    fn can_fire(&mut self, trigger: usize) -> bool {
        let (state, stage) = (self.state, self.stage);
        if state.fired[trigger].is_some() {
            return true;
        }
        if let Some(known) = self.can_fire[trigger] {
            return known;
        }
        // Cache false before recursing, because a trigger that depends on itself through other
        // triggers never fires.
        self.can_fire[trigger] = Some(false);
        let can_fire = match &stage.triggers[trigger].condition {
            Condition::Zone { .. } | Condition::Tick(_) => true,
            Condition::Rings(_) | Condition::Kills(_) | Condition::Snapped(_) => true,
            Condition::Won(_) => false,
            &Condition::Objective { number, .. } => number <= self.objective,
            Condition::Destroyed { enemies, .. } => enemies.iter().all(|&enemy| {
                state.paid.has_died(enemy)
                    || state.enemies[enemy].mode != EnemyMode::Away
                    || self.may_arrive(stage.spawns[enemy].arrival)
            }),
        };
        self.can_fire[trigger] = Some(can_fire);
        can_fire
    }
}

/// Whether a solid lies so deep under the ground that no shot can reach it.
fn is_buried(solid: &Solid, terrain: &Terrain) -> bool {
    let centre = solid.centre(solid.base);
    let radius = solid.size.length() / 2.0;
    let step = radius / f32::from(BURIAL_STEPS);
    // Assume that the solid is not buried if the height samples would be farther apart than the
    // terrain's cells, because they could miss a pit.
    if solid.moves() || step > terrain.cell_size() {
        return false;
    }
    let safe_height = centre.z + radius + terrain.cell_size();
    let offsets = || (-BURIAL_STEPS..=BURIAL_STEPS).map(|steps| f32::from(steps) * step);
    offsets()
        .all(|x| offsets().all(|y| terrain.height(centre.truncate() + vec2(x, y)) > safe_height))
}
