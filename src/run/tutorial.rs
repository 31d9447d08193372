//! Takes the player through a level's lessons, one at a time.

use crate::content::{Feat, Lesson};
use crate::sim::{Command, Simulation, ticks};
use std::collections::BTreeSet;

/// A lesson is learnt once its control has been worked for this long in all.
const PRACTICE: u32 = ticks(0.6);
/// A gentle bend asks for no more steer than this, and following one is lesson enough.
const GENTLE_STEER: f32 = 0.08;
/// The quiet before each prompt, and the further time to try what has just been learnt.
const PAUSE: u32 = ticks(1.2);
const REST: u32 = ticks(2.0);
/// A prompt that goes unheeded shows for this long in each round of this length, so as not to nag.
const REMINDER: (u32, u32) = (ticks(10.0), ticks(30.0));

#[derive(Clone, Debug, Default)]
pub struct Tutorial {
    pub learnt: BTreeSet<Lesson>,
    waited: u32,
    rest_left: u32,
    practised: u32,
    /// The ticks since the prompt first showed.
    unheeded: u32,
}

impl Tutorial {
    /// The first that is not yet learnt, while there is a chance to try it.
    pub fn lesson(&self, sim: &Simulation) -> Option<Lesson> {
        let is_chased = || {
            sim.enemies().any(|(_, enemy, spawn)| enemy.mode.is_hostile() && spawn.can_be_snapped())
        };
        self.next(sim).filter(|lesson| match lesson {
            _ if self.waited < PAUSE => false,
            Lesson::Snap | Lesson::Lure => is_chased(),
            _ if self.unheeded % REMINDER.1 >= REMINDER.0 => false,
            Lesson::Dash => sim.player().ship.dash.charges() > 0,
            _ => true,
        })
    }

    pub fn watch(&mut self, command: &Command, sim: &Simulation) {
        let Some(lesson) = self.next(sim) else { return };
        if self.rest_left > 0 {
            self.rest_left -= 1;
            return;
        } else if self.waited < PAUSE {
            self.waited += 1;
            return;
        }
        self.unheeded += 1;
        self.practised += u32::from(match lesson {
            Lesson::Steer => command.steer.abs() > GENTLE_STEER,
            Lesson::Thrust => command.thrust > Command::CRUISE + 0.15,
            Lesson::Brake => command.thrust < Command::CRUISE - 0.25,
            Lesson::Climb => command.climb || command.altitude.is_some(),
            Lesson::Fire => command.fire,
            Lesson::Dash => sim.player().ship.dash.is_on(),
            Lesson::Snap => sim.player().feats.count(Feat::Snap) > 0,
            Lesson::Lure => sim.player().feats.count(Feat::Lure) > 0,
        });
        if self.practised >= PRACTICE {
            self.learnt.insert(lesson);
            (self.waited, self.practised, self.unheeded, self.rest_left) = (0, 0, 0, REST);
        }
    }

    fn next(&self, sim: &Simulation) -> Option<Lesson> {
        sim.stage().lessons.iter().copied().find(|lesson| !self.learnt.contains(lesson))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Source;

    fn sim(lessons: &str) -> Simulation {
        Simulation::new(
            Source::new("test", format!("format = 2\nteach = {lessons}")).build().unwrap().into(),
            0,
        )
    }

    #[test]
    fn one_prompt_shows_at_a_time_and_goes_when_it_has_been_done() {
        let (mut tutorial, sim) = (Tutorial::default(), &sim("['steer', 'fire']"));
        let mut after = |command: Command, ticks: u32| {
            (0..ticks).for_each(|_| tutorial.watch(&command, sim));
            tutorial.lesson(sim)
        };
        let steer = Command { steer: -0.1, ..Command::default() };
        let fire = Command { fire: true, ..Command::default() };
        assert_eq!(after(fire, REMINDER.0), Some(Lesson::Steer));
        assert_eq!(after(fire, REMINDER.0), None);
        assert_eq!(after(fire, REMINDER.1 - REMINDER.0), Some(Lesson::Steer));
        assert_eq!(after(steer, PRACTICE), None);
        assert_eq!(after(steer, 10 * PAUSE), Some(Lesson::Fire));
        assert_eq!(after(fire, 10 * PAUSE), None);
    }

    #[test]
    fn what_is_learnt_is_passed_over_and_snap_waits_for_a_chase() {
        let shown = |lessons| {
            let (mut tutorial, sim) = (Tutorial::default(), &sim(lessons));
            tutorial.learnt.insert(Lesson::Steer);
            (0..PAUSE).for_each(|_| tutorial.watch(&Command::default(), sim));
            tutorial.lesson(sim)
        };
        assert_eq!([shown("['steer', 'dash']"), shown("['snap']")], [Some(Lesson::Dash), None]);
    }
}
