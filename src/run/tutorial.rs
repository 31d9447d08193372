//! Takes the player through a level's lessons, one lesson at a time.

use crate::content::{Feat, Lesson};
use crate::sim::{Command, Simulation, ticks};
use std::collections::BTreeSet;

/// A lesson is learnt once the player has used its control for this many ticks in total.
const PRACTICE_TICKS: u32 = ticks(0.6);
/// The least steering that counts as practice. Following a gentle bend needs this much, and is
/// enough to learn steering.
const GENTLE_STEER: f32 = 0.08;
/// The delay before each prompt is shown, in ticks.
const PROMPT_DELAY_TICKS: u32 = ticks(1.2);
/// The extra delay after a lesson is learnt, in ticks, in which the player can try the new control.
const REST_TICKS: u32 = ticks(2.0);
/// A prompt that the player ignores is shown for this many ticks in each `REMINDER_PERIOD_TICKS`,
/// so that the prompt does not annoy the player.
const REMINDER_TICKS: u32 = ticks(10.0);
const REMINDER_PERIOD_TICKS: u32 = ticks(30.0);

#[derive(Clone, Debug, Default)]
pub struct Tutorial {
    pub learnt: BTreeSet<Lesson>,
    /// The ticks of `PROMPT_DELAY_TICKS` that have passed for the current lesson.
    delay_ticks: u32,
    /// The ticks of `REST_TICKS` that are left since the last lesson was learnt.
    rest_ticks_left: u32,
    /// The ticks for which the player has used the current lesson's control.
    practice_ticks: u32,
    /// The ticks since the current lesson's prompt was first shown.
    prompt_ticks: u32,
}

impl Tutorial {
    /// Returns the lesson whose prompt should be shown now. That is the first lesson that is not
    /// learnt yet, while the player has a chance to try it.
    pub fn lesson(&self, sim: &Simulation) -> Option<Lesson> {
        let is_chased = || {
            sim.enemies().any(|(_, enemy, spawn)| enemy.mode.is_hostile() && spawn.can_be_snapped())
        };
        self.next(sim).filter(|lesson| match lesson {
            _ if self.delay_ticks < PROMPT_DELAY_TICKS => false,
            Lesson::Snap | Lesson::Lure => is_chased(),
            _ if self.prompt_ticks % REMINDER_PERIOD_TICKS >= REMINDER_TICKS => false,
            Lesson::Dash => sim.player().ship.dash.charges() > 0,
            _ => true,
        })
    }

    /// Counts the player's practice in the latest tick, and marks the lesson as learnt after enough
    /// practice.
    pub fn watch(&mut self, command: &Command, sim: &Simulation) {
        let Some(lesson) = self.next(sim) else { return };
        if self.rest_ticks_left > 0 {
            self.rest_ticks_left -= 1;
            return;
        } else if self.delay_ticks < PROMPT_DELAY_TICKS {
            self.delay_ticks += 1;
            return;
        }
        self.prompt_ticks += 1;
        let is_practising = match lesson {
            Lesson::Steer => command.steer.abs() > GENTLE_STEER,
            Lesson::Thrust => command.thrust > Command::CRUISE + 0.15,
            Lesson::Brake => command.thrust < Command::CRUISE - 0.25,
            Lesson::Climb => command.climb || command.altitude.is_some(),
            Lesson::Fire => command.fire,
            Lesson::Dash => sim.player().ship.dash.is_on(),
            Lesson::Snap => sim.player().feats.count(Feat::Snap) > 0,
            Lesson::Lure => sim.player().feats.count(Feat::Lure) > 0,
        };
        if is_practising {
            self.practice_ticks += 1;
        }
        if self.practice_ticks >= PRACTICE_TICKS {
            self.learnt.insert(lesson);
            self.delay_ticks = 0;
            self.practice_ticks = 0;
            self.prompt_ticks = 0;
            self.rest_ticks_left = REST_TICKS;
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
    fn one_prompt_shows_at_a_time_and_disappears_after_practice() {
        let mut tutorial = Tutorial::default();
        let sim = &sim("['steer', 'fire']");
        let mut after = |command: Command, ticks: u32| {
            for _ in 0..ticks {
                tutorial.watch(&command, sim);
            }
            tutorial.lesson(sim)
        };
        let steer = Command { steer: -0.1, ..Command::default() };
        let fire = Command { fire: true, ..Command::default() };
        assert_eq!(after(fire, REMINDER_TICKS), Some(Lesson::Steer));
        assert_eq!(after(fire, REMINDER_TICKS), None);
        assert_eq!(after(fire, REMINDER_PERIOD_TICKS - REMINDER_TICKS), Some(Lesson::Steer));
        assert_eq!(after(steer, PRACTICE_TICKS), None);
        assert_eq!(after(steer, 10 * PROMPT_DELAY_TICKS), Some(Lesson::Fire));
        assert_eq!(after(fire, 10 * PROMPT_DELAY_TICKS), None);
    }

    #[test]
    fn learnt_lessons_are_skipped_and_snap_waits_for_a_chase() {
        let shown = |lessons| {
            let mut tutorial = Tutorial::default();
            let sim = &sim(lessons);
            tutorial.learnt.insert(Lesson::Steer);
            for _ in 0..PROMPT_DELAY_TICKS {
                tutorial.watch(&Command::default(), sim);
            }
            tutorial.lesson(sim)
        };
        assert_eq!([shown("['steer', 'dash']"), shown("['snap']")], [Some(Lesson::Dash), None]);
    }
}
