//! The simulated players. They fly as a person does: by tilting a phone and touching its screen.
//!
//! Each tick a pilot picks the next leg of its `route`, which a `pass`, a `snap` or a `detour` may
//! replace. It works out a `course` along that, bends it by a `dodge`, and after its reaction time
//! gives the result to its `hands`.

#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod course;
mod detour;
mod dodge;
mod follower;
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
use course::Course;
use detour::Detour;
use dodge::Dodge;
use glam::Vec3;
use hands::Hands;
use intent::Intent;
use pass::Pass;
use route::Leg;
use skill::Skill;
use snap::Snap;
use std::collections::VecDeque;

/// Having seen a target, a pilot keeps its thumb on Fire for this long.
const BURST_TICKS: u32 = ticks(0.6);

pub struct Pilot {
    kind: Kind,
    skill: &'static Skill,
    pass: Pass,
    snap: Snap,
    detour: Detour,
    dodge: Dodge,
    burst: u32,
    /// Decisions on their way to the hands, oldest first.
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
            burst: 0,
            pending: vec![Intent::IDLE; ticks(skill.reaction) as usize].into(),
            hands: Hands::new(skill, seed),
        }
    }

    /// The same pilot, walking as it plays.
    pub fn walking(mut self) -> Self {
        self.hands.stride = Some(0.0);
        self
    }

    /// Looks at the world and works the controls, once a tick.
    pub fn act(&mut self, sim: &Simulation, controls: &mut Controls) {
        let intent = self.react(sim);
        self.hands.perform(intent, controls.scheme()).apply(controls);
        if sim.player().ship.upgrades.is_offered() {
            controls.choose(0);
        }
    }

    /// Decides on what it sees now, and gives the decision whose time has come.
    fn react(&mut self, sim: &Simulation) -> Intent {
        if self.kind == Kind::Follower {
            return follower::intent(sim);
        }
        let mut leg = route::choose(sim, self.skill);
        // Anyone breaks off from a building.
        if self.skill.makes_passes || matches!(sim.player().goal, Some(Goal::Solid(_))) {
            leg = self.pass.amend(leg, &sim.player().ship);
        }
        let leg = self.detour.amend(self.snap.amend(leg, sim, self.skill), sim);
        let course = Course::along(leg, sim, self.skill);
        let course = self.dodge.bend(course, sim, self.skill);
        self.burst = if sim.lock().is_some() { BURST_TICKS } else { self.burst.saturating_sub(1) };
        let dash = self.skill.is_daring
            && !sim.stage().rules.harmless_ground
            && self.dodge.can_dash(course, straight_end(leg, sim), sim, self.skill);
        self.pending.push_back(Intent {
            fire: self.burst > 0,
            dash,
            ..course.intent(sim, self.skill)
        });
        self.pending.pop_front().unwrap_or(Intent::IDLE)
    }
}

/// How far a leg runs straight: to its second point, if the first is on the way there.
fn straight_end(leg: Leg, sim: &Simulation) -> Vec3 {
    const IN_LINE: f32 = 0.995;
    match leg {
        Leg::Through { then: Some(then), .. }
            if route::facing(&sim.player().ship, then) > IN_LINE =>
        {
            then
        }
        _ => leg.point(),
    }
}
