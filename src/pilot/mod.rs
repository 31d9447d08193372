//! The simulated players, called pilots. A pilot flies as a person does, by tilting a phone and
//! touching its screen.
//!
//! In each tick, `route` picks the next part of the route (a leg), and `pass`, `snap` or `detour`
//! may replace that leg. `guidance` turns the leg into a desired motion, and `dodge` adjusts the
//! motion to avoid damage. After the pilot's reaction time, `hands` applies the result to the
//! controls.

#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod detour;
mod dodge;
mod follower;
mod guidance;
mod hands;
mod intent;
mod obstacles;
mod pass;
pub mod proof;
mod route;
mod skill;
mod snap;
pub mod survey;
#[cfg(test)]
mod tests;

pub use skill::Kind;

use crate::input::Controls;
use crate::sim::{Goal, Simulation, ticks};
use detour::Detour;
use dodge::Dodge;
use glam::Vec3;
use guidance::DesiredMotion;
use hands::Hands;
use intent::Intent;
use pass::Pass;
use route::Leg;
use skill::Skill;
use snap::Snap;
use std::collections::VecDeque;

/// The pilot keeps Fire held for this many ticks after the aim assist loses its target.
const BURST_TICKS: u32 = ticks(0.6);

pub struct Pilot {
    kind: Kind,
    skill: &'static Skill,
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
        let skill = kind.skill();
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

    /// Reads the simulation and operates the controls. Call this once in each tick.
    pub fn act(&mut self, sim: &Simulation, controls: &mut Controls) {
        let intent = self.react(sim);
        self.hands.perform(intent, controls.scheme()).apply(controls);
        if sim.player().ship.upgrades.is_offered() {
            controls.choose(0);
        }
    }

    /// Queues a decision about the current state, and returns the decision that was made one
    /// reaction time ago.
    fn react(&mut self, sim: &Simulation) -> Intent {
        if self.kind == Kind::Follower {
            return follower::intent(sim);
        }
        let mut leg = route::choose(sim, self.skill);
        // To attack a solid, every kind of pilot turns away when it gets close and then comes back.
        // Otherwise the ship would crash into the solid.
        if self.skill.makes_passes || matches!(sim.player().goal, Some(Goal::Solid(_))) {
            leg = self.pass.adjust(leg, &sim.player().ship);
        }
        let leg = self.detour.adjust(self.snap.adjust(leg, sim, self.skill), sim);
        let desired = DesiredMotion::along(leg, sim, self.skill);
        let desired = self.dodge.adjust(desired, sim, self.skill);
        self.fire_ticks =
            if sim.lock().is_some() { BURST_TICKS } else { self.fire_ticks.saturating_sub(1) };
        let dash = self.skill.is_daring
            && !sim.stage().rules.harmless_ground
            && self.dodge.can_dash(desired, straight_end(leg, sim), sim, self.skill);
        self.pending.push_back(Intent {
            fire: self.fire_ticks > 0,
            dash,
            ..desired.intent(sim, self.skill)
        });
        self.pending.pop_front().unwrap_or(Intent::IDLE)
    }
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
