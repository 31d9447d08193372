//! What the other layers can ask a simulation. Nothing here changes the state.

use super::Simulation;
use crate::sim::combat::weapons;
use crate::sim::flying::height;
use crate::sim::geometry::{Moment, Placement, Space, Tether};
use crate::sim::objectives::dead_end::DeadEndSearch;
use crate::sim::objectives::{boss, course, losing, progress};
use crate::sim::stage::{Condition, Cutscene, LossCondition, Pickup, SpawnPoint};
use crate::sim::{
    BossFight, ClimateNow, Command, DeadEnd, Enemy, Event, Goal, LossMargin, Outcome, Player,
    Progress, Stage, State, WinCondition, ai,
};
use glam::Vec3;
use std::sync::Arc;

impl Simulation {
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

    /// The cutscene that controls the camera, and the ticks since it began. After a win, the last
    /// cutscene keeps the camera even when its time is over.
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
        self.tied.iter().filter_map(move |&index| {
            let enemy = &self.state.enemies[index];
            let is_taut = can_hurt && enemy.mode.is_present() && enemy.holds_tether_taut();
            let origin = self.spawns[index].tied_to.filter(|_| is_taut)?;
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
        let mut near = self.enemies_near(self.player().ship.position, RANGE);
        self.boss().is_some() || near.any(|(_, _, spawn)| spawn.kind.spec().is_boss)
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

    /// Like `enemies`, but only the enemies within `range` metres of `point`.
    #[inline]
    pub fn enemies_near(
        &self,
        point: Vec3,
        range: f32,
    ) -> impl Iterator<Item = (usize, &Enemy, &SpawnPoint)> + Clone {
        let enemies = &self.state.enemies;
        let groups = self.groups.near(point, range);
        groups
            .flat_map(|group| group.clone().zip(&enemies[group.start..]))
            .filter(move |(_, enemy)| {
                enemy.position.distance_squared(point) < range * range && enemy.mode.is_present()
            })
            .map(|(index, enemy)| (index, enemy, &self.spawns[index]))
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
