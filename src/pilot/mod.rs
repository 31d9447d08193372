//! The simulated players. They fly as a person does: by tilting a phone and touching its screen.
//!
//! Each tick a pilot picks a `route`, works out a `course` along it, bends that by a `dodge`, and
//! after its reaction time hands the result to its `hands`.

#![deny(clippy::disallowed_macros, clippy::disallowed_methods, clippy::disallowed_types)]

mod course;
mod dodge;
mod hands;
mod intent;
mod pass;
mod route;
mod skill;
pub mod survey;
#[cfg(test)]
mod tests;

pub use skill::Kind;

use crate::input::Controls;
use crate::sim::{World, ticks};
use course::Course;
use dodge::Dodge;
use hands::Hands;
use intent::Intent;
use pass::Pass;
use skill::Skill;
use std::collections::VecDeque;

/// Having seen a target, a pilot keeps its thumb on Fire for this long.
const BURST_TICKS: u32 = ticks(0.6);

pub struct Pilot {
    skill: &'static Skill,
    pass: Pass,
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
            skill,
            pass: Pass::default(),
            dodge: Dodge::default(),
            burst: 0,
            pending: vec![Intent::IDLE; ticks(skill.reaction) as usize].into(),
            hands: Hands::new(skill, seed),
        }
    }

    /// Looks at the world and works the controls, once a tick.
    pub fn act(&mut self, world: &World, controls: &mut Controls) {
        let intent = self.react(world);
        self.hands.perform(intent, controls.scheme()).apply(controls);
    }

    /// Decides on what it sees now, and gives the decision whose time has come.
    fn react(&mut self, world: &World) -> Intent {
        let mut route = route::choose(world, self.skill);
        if self.skill.makes_passes {
            route = self.pass.amend(route, &world.state().ship);
        }
        let course = Course::along(&route, world, self.skill);
        let course = self.dodge.bend(course, world, self.skill);
        self.burst =
            if route::sees_target(world) { BURST_TICKS } else { self.burst.saturating_sub(1) };
        self.pending.push_back(Intent { fire: self.burst > 0, ..course.intent(world, self.skill) });
        self.pending.pop_front().unwrap_or(Intent::IDLE)
    }
}
