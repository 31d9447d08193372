//! Takes the player through a level's lessons, one at a time.

use crate::sim::stage::Lesson;
use crate::sim::{Command, ticks};

/// A lesson is learnt once its control has been worked for this long in all.
const PRACTICE: u32 = ticks(0.6);
/// A gentle bend asks for no more steer than this, and following one is lesson enough.
const GENTLE_STEER: f32 = 0.08;
/// The quiet before each prompt.
const PAUSE: u32 = ticks(1.2);

#[derive(Clone, Copy, Debug, Default)]
pub struct Tutorial {
    learnt: usize,
    waited: u32,
    practised: u32,
}

impl Tutorial {
    pub fn lesson(&self, lessons: &[Lesson]) -> Option<Lesson> {
        lessons.get(self.learnt).copied().filter(|_| self.waited >= PAUSE)
    }

    pub fn watch(&mut self, command: &Command, lessons: &[Lesson]) {
        let is_practising = match self.lesson(lessons) {
            None => {
                self.waited = PAUSE.min(self.waited + 1);
                false
            }
            Some(Lesson::Steer) => command.steer.abs() > GENTLE_STEER,
            Some(Lesson::Thrust) => command.thrust > Command::CRUISE + 0.15,
            Some(Lesson::Brake) => command.thrust < Command::CRUISE - 0.25,
            Some(Lesson::Climb) => command.climb || command.altitude.is_some(),
            Some(Lesson::Fire) => command.fire,
        };
        self.practised += u32::from(is_practising);
        if self.practised >= PRACTICE {
            *self = Self { learnt: self.learnt + 1, ..Self::default() };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_prompt_shows_at_a_time_and_goes_when_it_has_been_done() {
        let (mut tutorial, lessons) = (Tutorial::default(), [Lesson::Steer, Lesson::Fire]);
        let mut after = |command: Command, ticks: u32| {
            (0..ticks).for_each(|_| tutorial.watch(&command, &lessons));
            tutorial.lesson(&lessons)
        };
        let steer = Command { steer: -0.1, ..Command::default() };
        let fire = Command { fire: true, ..Command::default() };
        assert_eq!(after(fire, 10 * PAUSE), Some(Lesson::Steer));
        assert_eq!(after(steer, PRACTICE), None);
        assert_eq!(after(steer, 10 * PAUSE), Some(Lesson::Fire));
        assert_eq!(after(fire, 10 * PAUSE), None);
    }
}
