//! The simulation's entry point, which the player, the pilots and replays all use.

mod results;
mod sectors;
mod skipping;

use super::Player;
use super::ai::{self, Crowd};
use super::combat::weapons;
use super::event::Events;
use super::flying::{height, motion};
use super::geometry::{Moment, Placement, Placements, Space, Tether};
use super::objectives::dead_end::DeadEndSearch;
use super::objectives::{boss, course, goal, losing, progress, restart, triggers};
use super::rewards::multiplier;
use super::stage::{Condition, Cutscene, LossCondition, Pickup, SpawnPoint};
use super::state::validation;
use super::step::Step;
use super::tick::{fly, play, wait_in_safety};
use super::{BossFight, LossMargin, Ship, upgrades, vehicles};
use super::{
    ClimateNow, Command, DT, DeadEnd, Enemy, Event, Goal, Outcome, Progress, Stage, State,
    StateMismatch, WinCondition,
};
use crate::content::{Difficulty, ShipKind};
use glam::Vec3;
use std::sync::Arc;

#[derive(Debug)]
pub struct Simulation {
    stage: Arc<Stage>,
    state: State,
    events: Events,
    /// The neighbour grid, which is filled again in each tick.
    crowd: Crowd,
    dead_ends: DeadEndSearch,
    /// The current placement of each solid, computed from the state.
    placed: Placements,
    /// A copy of the level's spawn points, updated for the enemies whose homes move with a vehicle.
    spawns: Vec<SpawnPoint>,
    /// How many rings, kills and feats (skilful moves) raise the score multiplier by 1. The value
    /// is computed from the level.
    multiplier_step: u32,
}

impl Simulation {
    pub fn new(stage: Arc<Stage>, seed: u64) -> Self {
        let mut ship = Ship::new(&stage.start, motion::confine(stage.start.position, &stage));
        if let Some(upgrade) = stage.sector.as_ref().and_then(|sector| sector.first_upgrade) {
            ship.upgrades.set_level(upgrade, 1);
            ship.hull = ship.full_hull();
        }
        let state = State::at_start(&stage, seed, ship, ai::at_start(&stage, seed));
        let mut sim = Self::assemble(stage, state);
        sim.state.player.goal = goal::choose(&sim.state, &sim.stage);
        sim
    }

    /// Sets the difficulty of a simulation that has not started.
    pub fn at(mut self, difficulty: Difficulty) -> Self {
        let ship = &mut self.state.player.ship;
        ship.difficulty = difficulty;
        ship.hull = ship.full_hull();
        self
    }

    /// Sets the ship of a simulation that has not started. A level that names its own ship
    /// overrides `kind`.
    pub fn in_ship(mut self, kind: ShipKind) -> Self {
        let ship = &mut self.state.player.ship;
        ship.kind = self.stage.start.ship.unwrap_or(kind);
        ship.hull = ship.full_hull();
        self
    }

    /// Creates a simulation of another level, with this simulation's ship and tick.
    pub fn moved_to(&self, stage: Arc<Stage>) -> Self {
        let mut sim = Self::new(stage, self.state.seed);
        sim.state.player.ship = self.state.player.ship;
        sim.state.tick = self.state.tick;
        sim.update_placements();
        sim
    }

    /// Continues from a state that was saved at a checkpoint. The ship is repaired, and the time
    /// limits, vehicles and solids to protect are reset so that the level can be won.
    pub fn from_checkpoint(stage: Arc<Stage>, state: State) -> Result<Self, StateMismatch> {
        let mut sim = Self::restore(stage, state)?;
        restart::reset_for_checkpoint(&mut sim.state, &sim.stage);
        sim.settle();
        restart::restart_clock(&mut sim.state, &sim.stage);
        Ok(sim)
    }

    /// Continues from a state that was rebuilt approximately from a save, which may come from
    /// another version of the game. The ship starts clear of solids, and cannot lose for a few
    /// seconds.
    pub fn from_progress(stage: Arc<Stage>, state: State) -> Result<Self, StateMismatch> {
        let mut sim = Self::restore(stage, state)?;
        if sim.state.outcome == Outcome::Running {
            restart::postpone_loss(&mut sim.state, &sim.stage);
            sim.settle();
        }
        Ok(sim)
    }

    /// Makes the state consistent after the ship or a vehicle has been moved directly.
    fn settle(&mut self) {
        self.update_placements();
        let Self { stage, state, placed, spawns, .. } = self;
        let space = Space { terrain: &stage.terrain, solids: &stage.solids, placed };
        restart::make_ship_safe(&mut state.player.ship, stage, space);
        restart::bring_riders_home(state, spawns);
        vehicles::measure_leads(state, stage);
        state.player.goal = goal::choose(state, stage);
    }

    pub fn restore(stage: Arc<Stage>, mut state: State) -> Result<Self, StateMismatch> {
        validation::check(&state, &stage)?;
        for (enemy, spawn) in state.enemies.iter_mut().zip(&stage.spawns) {
            enemy.parts.fit_to(spawn.kind);
        }
        Ok(Self::assemble(stage, state))
    }

    fn assemble(stage: Arc<Stage>, mut state: State) -> Self {
        state.shots.reserve();
        state.fill_lists(&stage);
        let crowd = Crowd::new(&stage.spawns);
        let placed = stage.solids.unmoved();
        let spawns = stage.spawns.clone();
        let dead_ends = DeadEndSearch::new(&stage);
        let events = Events::new();
        let multiplier_step = multiplier::step_for(&stage);
        let mut sim =
            Self { stage, state, events, crowd, dead_ends, placed, spawns, multiplier_step };
        sim.update_placements();
        sim
    }

    fn update_placements(&mut self) {
        let moment = self.state.moment(&self.stage);
        self.stage.solids.place(&mut self.placed, moment, &self.state.solid_damage);
        if self.stage.vehicles.is_empty() {
            return;
        }
        for spawn in &mut self.spawns {
            if let Some((vehicle, place)) = spawn.rides {
                spawn.home = moment.carry_point(Some(vehicle), place);
                let before = moment.shifted(-1).carry_point(Some(vehicle), place);
                spawn.home_velocity = (spawn.home - before) / DT;
            }
        }
    }

    /// Advances by one tick. After the flight is won or lost, things still move, but there is no
    /// more combat or scoring.
    pub fn step(&mut self, command: Command) {
        self.events.clear();
        let is_ship_paused = self.is_ship_paused();
        self.state.tick = self.state.tick.saturating_add(1);
        if !is_ship_paused {
            self.state.player.ship.count_down();
        }
        vehicles::advance(&mut self.state, &self.stage, is_ship_paused);
        self.update_placements();
        self.apply_rules(command.sanitised(), is_ship_paused);
        if self.climate().has_lightning_at(self.state.tick) {
            self.events.push(Event::Lightning);
        }
        for &solid in self.stage.solids.changing() {
            self.placed[solid].is_standing = !self.state.is_destroyed(solid, &self.stage);
        }
    }

    fn apply_rules(&mut self, mut command: Command, is_ship_paused: bool) {
        let Self { stage, state, events, crowd, dead_ends, placed, spawns, multiplier_step } = self;
        let space = Space { terrain: &stage.terrain, solids: &stage.solids, placed };
        let from = state.player.ship.position;
        let mut assists = command.assists;
        assists.invulnerable |= stage.is_for_editing;
        // In the level editor, the Dash button selects the next item to place, so the ship must
        // not dash.
        command.dash &= !stage.is_for_editing;
        let step = &mut Step {
            state,
            stage,
            space,
            spawns,
            assists,
            multiplier_step: *multiplier_step,
            events,
        };

        if is_ship_paused {
            wait_in_safety(step);
        } else {
            fly(step, &command);
        }
        if stage.is_for_editing {
            return;
        }
        let is_running = step.state.outcome == Outcome::Running;
        vehicles::run_aground(step);
        vehicles::break_up(step);
        ai::advance(step, crowd, is_running && !is_ship_paused);
        if is_ship_paused || !is_running {
            step.state.shots.fade(stage, space);
        }
        if !is_running {
            return triggers::resolve_win(step);
        }

        step.state.ticks_played = step.state.tick;
        if !is_ship_paused {
            play(step, &command, crowd, from);
        }
        triggers::resolve(step, from);
        upgrades::resolve(step, command.choice);

        let state = &mut *step.state;
        let outcome = progress::judge(state, stage);
        if !is_ship_paused || outcome == Outcome::Won {
            state.outcome = outcome;
            dead_ends.end_hopeless_flight(state, stage);
        }
        state.player.goal =
            goal::choose(state, stage).filter(|_| state.outcome == Outcome::Running);
        if state.outcome == Outcome::Won {
            state.player.score.reward_win(state.seconds(), state.player.ship.hull);
        }
        if state.outcome != Outcome::Running {
            state.player.held = None;
            step.events.push(Event::Finished(state.outcome));
            triggers::resolve_win(step);
        }
    }

    /// Ends the flight now, as a loss.
    pub fn forfeit(&mut self) {
        if self.state.outcome == Outcome::Running {
            self.state.outcome = Outcome::Lost;
            self.state.player.goal = None;
        }
    }

    pub fn stage(&self) -> &Arc<Stage> {
        &self.stage
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn player(&self) -> &Player {
        &self.state.player
    }

    /// How far the player is towards the multiplier's next value, from 0 to 1.
    pub fn multiplier_fraction(&self) -> f32 {
        self.player().multiplier.fraction(self.multiplier_step)
    }

    /// The vertical speed that `command` would ask of the ship now, in m/s.
    pub fn vertical_speed_for(&self, command: &Command) -> f32 {
        height::vertical_speed(command, &self.state, &self.stage)
    }

    pub fn climate(&self) -> ClimateNow {
        ClimateNow::of(&self.state, &self.stage)
    }

    pub fn moment(&self) -> Moment<'_> {
        self.state.moment(&self.stage)
    }

    pub fn boss(&self) -> Option<BossFight<'_>> {
        boss::fight(&self.state, &self.stage).filter(|_| self.state.outcome == Outcome::Running)
    }

    /// Each rival's colour, and its predicted placement this many seconds from now.
    pub fn rivals(&self, seconds: f32) -> impl Iterator<Item = (u32, Placement)> {
        let vehicles = self.stage.vehicles.iter().zip(&self.state.vehicle_states);
        vehicles.filter_map(move |(vehicle, vehicle_state)| {
            let colour = vehicle.rival?;
            let distance = vehicle_state.distance + vehicle_state.speed * seconds;
            Some((colour, vehicle.carry(distance, Placement::at(Vec3::ZERO))))
        })
    }

    /// Whether a cutscene keeps the ship still and safe.
    pub fn is_ship_paused(&self) -> bool {
        self.state.is_ship_paused(&self.stage)
    }

    /// The cutscene that has the camera, and the ticks since it began. After a win, the last cutscene
    /// keeps the camera even when its time is over.
    pub fn cutscene(&self) -> Option<(&Cutscene, u32)> {
        let is_over = self.state.outcome != Outcome::Running;
        let latest = self.state.latest_cutscene(&self.stage).filter(|_| self.is_ship_paused());
        latest.filter(|(cutscene, age)| *age < cutscene.ticks || is_over)
    }

    /// Whether a cutscene is still playing, or will begin because the level is won.
    pub fn has_more_to_show(&self) -> bool {
        let mut triggers = self.stage.triggers.iter().zip(&self.state.fired);
        let is_pending = self.state.outcome == Outcome::Won
            && triggers.any(|(trigger, fired)| {
                let is_after_win = matches!(trigger.condition, Condition::Won(_));
                is_after_win && fired.is_none() && trigger.cutscene.is_some()
            });
        is_pending || self.cutscene().is_some_and(|(cutscene, age)| age < cutscene.ticks)
    }

    /// The straight line from the fixed end of an enemy's tether to the enemy.
    pub fn tether(&self, enemy: usize) -> Tether {
        let origin = ai::tether_origin(&self.spawns[enemy], &self.spawns, self.space());
        Tether { origin, end: self.state.enemies[enemy].position }
    }

    /// The taut tethers of the tied enemies, which damage a ship that does not Dash through them.
    pub fn barriers(&self) -> impl Iterator<Item = Tether> {
        let can_hurt = !self.stage.rules.plain_leashes;
        self.enemies().filter_map(move |(_, enemy, spawn)| {
            let origin = spawn.tied_to.filter(|_| can_hurt && enemy.holds_tether_taut())?;
            Some(Tether { origin, end: enemy.position })
        })
    }

    /// Whether the taut tether of a tied enemy is ahead of the ship, within `range` metres.
    pub fn has_barrier_ahead(&self, range: f32) -> bool {
        let ship = &self.player().ship;
        self.barriers().any(|tether| {
            let offset = tether.nearest_point(ship.position) - ship.position;
            offset.length() < range && offset.truncate().dot(ship.heading()) > 0.0
        })
    }

    /// Whether a boss fight is in progress, or a boss-sized enemy is near.
    pub fn is_boss_near(&self) -> bool {
        const RANGE: f32 = 420.0;
        let is_near =
            |enemy: &Enemy| enemy.position.distance(self.state.player.ship.position) < RANGE;
        self.boss().is_some()
            || self.enemies().any(|(_, enemy, spawn)| spawn.kind.spec().is_boss && is_near(enemy))
    }

    /// The ground and the solids, as they are now.
    pub fn space(&self) -> Space<'_> {
        Space { terrain: &self.stage.terrain, solids: &self.stage.solids, placed: &self.placed }
    }

    /// The target that the aim assist has picked, and the point on it to hit.
    pub fn lock(&self) -> Option<(Goal, Vec3)> {
        weapons::lock(&self.state, &self.stage, self.space())
    }

    /// The events of the last tick.
    pub fn events(&self) -> &[Event] {
        self.events.as_slice()
    }

    /// The enemies now in the arena, each with its index and its spawn point.
    pub fn enemies(&self) -> impl Iterator<Item = (usize, &Enemy, &SpawnPoint)> + Clone {
        let all = self.state.enemies.iter().zip(&self.spawns).enumerate();
        all.filter(|(_, (enemy, _))| enemy.mode.is_present())
            .map(|(index, (enemy, spawn))| (index, enemy, spawn))
    }

    /// The level's spawn points, updated for the enemies whose homes move with a vehicle.
    pub fn spawns(&self) -> &[SpawnPoint] {
        &self.spawns
    }

    /// The index and position of each ring that can be taken now.
    pub fn rings(&self) -> impl Iterator<Item = (usize, Vec3)> {
        let available = (0..self.stage.rings.len())
            .filter(|&ring| self.state.is_ring_available(ring, &self.stage));
        available.map(|ring| (ring, self.state.ring(ring, &self.stage)))
    }

    /// The pickups that can be taken now.
    pub fn pickups(&self) -> impl Iterator<Item = &Pickup> {
        let all = self.stage.pickups.iter().zip(&self.state.pickups_due);
        all.filter(|(_, due)| due.is_some_and(|due| due <= self.state.tick))
            .map(|(pickup, _)| pickup)
    }

    pub fn goal(&self) -> Option<Vec3> {
        self.state.position_of(self.state.player.goal?, &self.stage)
    }

    /// How many more rings of a course the player may miss.
    pub fn rings_to_spare(&self) -> u32 {
        let objective = self.stage.objective(self.state.objective_index);
        let WinCondition::Rings { count, in_order: true } = objective.win else { return 0 };
        course::spare(&self.state, &self.stage, objective.rings.clone(), count).unwrap_or(0)
    }

    pub fn progress(&self) -> Progress {
        progress::progress(&self.state, &self.stage)
    }

    /// How close the current objective is to being lost, if it has a loss condition.
    pub fn loss_margin(&self) -> Option<LossMargin> {
        losing::margin(&self.state, &self.stage)
    }

    /// The current objective's loss condition, if that condition is met.
    pub fn loss_condition_met(&self) -> Option<LossCondition> {
        self.stage
            .loss_condition(self.state.objective_index)
            .filter(|_| losing::is_lost(&self.state, &self.stage))
    }

    /// The index of the first current or later objective that can no longer be met, and the reason.
    pub fn dead_end_ahead(&self) -> Option<(usize, DeadEnd)> {
        let mut search = DeadEndSearch::new(&self.stage);
        (self.state.objective_index..self.stage.objectives.len()).find_map(|objective| {
            Some((objective, search.find(&self.state, &self.stage, objective)?))
        })
    }

    /// The seconds left of the level's time limit, if the level has one.
    pub fn seconds_left(&self) -> Option<f32> {
        losing::level_seconds_left(&self.state, &self.stage)
    }
}
