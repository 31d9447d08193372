//! The simulated players, called pilots. A pilot flies as a person does, by tilting a phone and
//! touching its screen.
//!
//! In each tick, `route` picks the next leg to fly, and `pass`, `snap` or `detour` may replace that
//! leg. `guidance` turns the leg into a desired motion, and `dodge` adjusts the motion to avoid
//! damage. `height` decides whether to climb or dive. After the pilot's reaction time, `hands`
//! applies the result to the controls.

#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod detour;
mod dodge;
mod exits;
mod follower;
mod forecast;
mod guidance;
mod hands;
mod height;
mod intent;
mod obstacles;
mod pass;
mod prediction;
pub mod proof;
mod route;
mod skill;
mod slice;
mod snap;
pub mod survey;
#[cfg(test)]
mod tests;
mod thumbs;

pub use skill::{Kind, Variant};

use crate::content::Feat;
use crate::input::Controls;
use crate::sim::{Command, Goal, Simulation, axes, ticks};
use detour::Detour;
use dodge::Dodge;
use forecast::Forecast;
use glam::Vec3;
use guidance::DesiredMotion;
use hands::Hands;
use intent::{Intent, Vertical};
use pass::Pass;
use route::Leg;
use skill::Skill;
use snap::Snap;
use std::collections::VecDeque;

/// The pilot keeps Fire held for this many ticks after the aim assist loses its target.
const BURST_TICKS: u32 = ticks(0.6);
/// The pilot makes a U-turn when it wants to turn by more than this many radians.
const U_TURN_ANGLE: f32 = 2.1;
/// A target on a moving vehicle counts as close when it is within this many metres of the ship.
const CLOSE_PURSUIT: f32 = 300.0;

pub struct Pilot {
    kind: Kind,
    skill: Skill,
    pass: Pass,
    snap: Snap,
    detour: Detour,
    dodge: Dodge,
    /// The ticks left for which to hold Fire.
    fire_ticks: u32,
    /// The decisions that are waiting for the reaction time to pass, oldest first.
    pending: VecDeque<Intent>,
    hands: Hands,
}

impl Pilot {
    pub fn new(kind: Kind, seed: u64) -> Self {
        Self::of_variant(kind, Variant::Usual, seed)
    }

    pub fn of_variant(kind: Kind, variant: Variant, seed: u64) -> Self {
        let skill = kind.skill().with(variant);

        Self {
            kind,
            skill,
            pass: Pass::default(),
            snap: Snap::default(),
            detour: Detour::default(),
            dodge: Dodge::default(),
            fire_ticks: 0,
            pending: vec![Intent::IDLE; ticks(skill.reaction) as usize].into(),
            hands: Hands::new(skill, seed),
        }
    }

    /// Makes this pilot walk while it plays, which shakes the phone.
    pub fn walking(mut self) -> Self {
        self.hands.stride = Some(0.0);
        self
    }

    /// Drops the pilot's plans, which refer to things in the level that the ship has left.
    pub fn forget_level(&mut self) {
        self.pass = Pass::default();
        self.snap = Snap::default();
        self.detour = Detour::default();
        self.dodge = Dodge::default();
    }

    /// Reads the simulation and operates the controls. Call this once in each tick.
    pub fn act(&mut self, sim: &Simulation, controls: &mut Controls) {
        let intent = self.react(sim, &controls.resting_command());
        self.hands.perform(intent, controls).apply(controls);
        if sim.player().ship.upgrades.is_offered() {
            controls.choose(0);
        }
    }

    /// Queues a decision about the current state, and returns the decision that was made one
    /// reaction time ago. `resting` is the command that the controls give when nothing is touched.
    fn react(&mut self, sim: &Simulation, resting: &Command) -> Intent {
        let forecast = Forecast::after(&self.pending, resting, sim, &self.skill);
        let (intent, desired_climb) = match self.kind {
            Kind::Follower => follower::intent(sim, &forecast),
            Kind::Ace | Kind::Novice => self.decide(sim, &forecast),
        };
        let vertical = match height::choose(desired_climb, &forecast, sim, &self.skill) {
            Vertical::Dive if resting.one_touch => Vertical::Rest,
            vertical => vertical,
        };
        self.pending.push_back(Intent { vertical, ..intent });
        self.pending.pop_front().unwrap_or(Intent::IDLE)
    }

    /// Returns the input that the pilot wants, without climb or dive. Also returns the vertical
    /// speed that the pilot wants.
    fn decide(&mut self, sim: &Simulation, forecast: &Forecast) -> (Intent, f32) {
        let (skill, ship) = (&self.skill, &sim.player().ship);
        let mut leg = route::choose(sim, skill);
        // Every pilot attacks a solid target in passes (approach, fire, turn away), because
        // otherwise the ship would crash into the target.
        if skill.makes_passes || matches!(sim.player().goal, Some(Goal::Solid(_))) {
            leg = self.pass.adjust(leg, ship);
        }
        let leg = self.snap.adjust(leg, sim, skill);
        let destination = leg.point();
        let leg = self.detour.adjust(leg, sim);
        let planned = DesiredMotion::along(leg, forecast, sim, skill);
        let desired = self.dodge.adjust(planned, forecast, sim, skill);
        self.fire_ticks = match sim.lock() {
            Some((Goal::Enemy(index), _)) if is_spared(index, sim, skill) => 0,
            Some(_) => BURST_TICKS,
            None => self.fire_ticks.saturating_sub(1),
        };
        // A Dash or a U-turn near a moving target would only carry the ship past that target.
        let is_close_pursuit =
            matches!(leg, Leg::Pursue { at, .. } if at.distance(ship.position) < CLOSE_PURSUIT);
        let dashes_for_speed = skill.dashes
            && !is_close_pursuit
            && !slice::must_save_dash(sim)
            && !sim.stage().rules.harmless_ground
            && self.dodge.can_dash(desired, straight_end(leg, sim), forecast, sim, skill);
        let dash = dashes_for_speed || (skill.dashes && slice::is_due(sim));
        let is_behind = axes::wrap(planned.yaw - ship.angles.yaw).abs() > U_TURN_ANGLE
            && route::facing(ship, destination) < 0.0;
        let turn = ship.can_u_turn() && is_behind && !is_close_pursuit;
        let intent = Intent {
            fire: self.fire_ticks > 0,
            dash,
            turn,
            ..desired.intent(forecast, sim, skill)
        };
        (intent, desired.climb)
    }
}

/// Whether the pilot holds its fire at this enemy, because a leash move on the enemy is needed or
/// would earn more.
fn is_spared(index: usize, sim: &Simulation, skill: &Skill) -> bool {
    let enemy = &sim.state().enemies[index];
    let spawn = &sim.spawns()[index];
    let is_needed = matches!(sim.player().goal, Some(Goal::WayOut(_) | Goal::Trick(_)));
    let will_pay = match spawn.tied_to {
        Some(_) => slice::is_ready(&sim.player().ship, skill),
        None => {
            spawn.can_flank()
                && !spawn.kind.spec().flocks
                && !sim.state().paid.has_enemy_paid(index, Feat::Snap)
        }
    };
    let is_goal = sim.player().goal == Some(Goal::Enemy(index));
    let is_worth_sparing =
        skill.is_daring && will_pay && !is_goal && !sim.stage().rules.plain_leashes;
    !enemy.mode.is_helpless() && (is_worth_sparing || (is_needed && spawn.can_be_snapped()))
}

/// The farthest point of `leg` (the next part of the route) that the ship reaches without turning:
/// the leg's second point if that is straight ahead, or else its first point.
fn straight_end(leg: Leg, sim: &Simulation) -> Vec3 {
    /// The cosine of the widest bearing that counts as straight ahead.
    const STRAIGHT_AHEAD_COSINE: f32 = 0.995;
    match leg {
        Leg::Through { then: Some(then), .. }
            if route::facing(&sim.player().ship, then) > STRAIGHT_AHEAD_COSINE =>
        {
            then
        }
        _ => leg.point(),
    }
}
