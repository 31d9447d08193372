//! Takes the player through a level's lessons, one lesson at a time.

use crate::content::{Feat, Lesson};
use crate::sim::{Command, Event, Goal, Simulation, ticks};
use std::collections::BTreeSet;

/// A lesson is learnt once the player has used its control for this many ticks in total.
const PRACTICE_TICKS: u32 = ticks(0.6);
/// A lesson that only has to be read counts as learnt after it has been shown for this many ticks.
const READING_TICKS: u32 = ticks(3.5);
/// How long a line of dialogue is shown, in seconds. A lesson's prompt is hidden during that time.
pub const LINE_SECONDS: f32 = 4.5;
/// The lesson about gates is shown within this many metres of a gate.
const GATE_RANGE: f32 = 450.0;
/// A lesson about a post or a taut tether is shown within this many metres of that thing.
const SIGHT_RANGE: f32 = 330.0;
/// The Dive lesson is shown when the ship is at least this many metres above the ground.
const DIVE_HEIGHT: f32 = 15.0;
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
    /// The remaining ticks for which a line of dialogue hides the lesson's prompt.
    hidden_ticks: u32,
}

impl Tutorial {
    /// Returns the lesson whose prompt should be shown now. That is the first lesson that is not
    /// learnt yet, while the player has a chance to try it.
    pub fn lesson(&self, sim: &Simulation) -> Option<Lesson> {
        self.next(sim).filter(|&lesson| match lesson {
            _ if self.delay_ticks < PROMPT_DELAY_TICKS || !has_chance(lesson, sim) => false,
            Lesson::Snap | Lesson::Lure | Lesson::Slice | Lesson::Wrap | Lesson::Gate => true,
            _ => self.prompt_ticks % REMINDER_PERIOD_TICKS < REMINDER_TICKS,
        })
    }

    /// Counts the player's practice in the latest tick, and marks the lesson as learnt after enough
    /// practice.
    pub fn watch(&mut self, command: &Command, sim: &Simulation) {
        let Some(lesson) = self.next(sim) else { return };
        let has_line = |event: &Event| match *event {
            Event::Triggered { index, .. } => sim.stage().triggers[index].line.is_some(),
            _ => false,
        };
        self.hidden_ticks = match sim.events().iter().any(has_line) {
            true => ticks(LINE_SECONDS),
            false => self.hidden_ticks.saturating_sub(1),
        };
        if self.rest_ticks_left > 0 {
            self.rest_ticks_left -= 1;
            return;
        } else if self.delay_ticks < PROMPT_DELAY_TICKS {
            self.delay_ticks += 1;
            return;
        }
        let needs_reading = matches!(lesson, Lesson::Rest | Lesson::Gate | Lesson::Speed);
        // The timer that shows and hides the prompt runs only while the player can try the lesson.
        // The prompt is then visible when the first chance comes.
        if self.hidden_ticks == 0 && has_chance(lesson, sim) {
            self.prompt_ticks += 1;
        }
        let is_practising = match lesson {
            Lesson::Steer => command.steer.abs() > GENTLE_STEER,
            Lesson::Thrust => command.thrust > Command::CRUISE + 0.15,
            Lesson::Brake => command.thrust < Command::CRUISE - 0.25,
            Lesson::Climb => command.climb || command.altitude.is_some(),
            Lesson::Dive => command.vertical() < 0.0 || command.altitude.is_some(),
            Lesson::Turn => sim.player().ship.u_turn.is_some(),
            Lesson::Rest | Lesson::Gate | Lesson::Speed => {
                self.hidden_ticks == 0 && self.lesson(sim).is_some()
            }
            Lesson::Fire => command.fire,
            Lesson::Dash => sim.player().ship.dash.is_on(),
            Lesson::Snap => sim.player().feats.count(Feat::Snap) > 0,
            Lesson::Lure => sim.player().feats.count(Feat::Lure) > 0,
            Lesson::Slice => sim.player().feats.count(Feat::Slice) > 0,
            Lesson::Wrap => sim.player().feats.count(Feat::Wrap) > 0,
        };
        if is_practising {
            self.practice_ticks += 1;
        }
        if self.practice_ticks >= if needs_reading { READING_TICKS } else { PRACTICE_TICKS } {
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

/// Whether the player can try a lesson now, or can see what the lesson is about.
fn has_chance(lesson: Lesson, sim: &Simulation) -> bool {
    let stage = sim.stage();
    let ship = &sim.player().ship;
    let is_chased =
        || sim.enemies().any(|(_, enemy, spawn)| enemy.mode.is_hostile() && spawn.can_be_snapped());
    match lesson {
        Lesson::Snap => is_chased(),
        // While the marker shows the way out of a leash, a prompt to turn would contradict it.
        Lesson::Lure | Lesson::Wrap => {
            let is_post = |solid: usize| stage.solids.all()[solid].is_post();
            !matches!(sim.player().goal, Some(Goal::WayOut(_)))
                && is_chased()
                && sim.space().candidates(ship.position, SIGHT_RANGE).any(is_post)
        }
        Lesson::Slice => sim.has_barrier_ahead(SIGHT_RANGE),
        Lesson::Dash => ship.dash.charges() > 0,
        Lesson::Dive => {
            ship.position.z - stage.terrain.height(ship.position.truncate()) > DIVE_HEIGHT
        }
        Lesson::Turn => sim
            .goal()
            .is_some_and(|goal| (goal - ship.position).truncate().dot(ship.heading()) < 0.0),
        Lesson::Gate => sim
            .state()
            .next_gate(stage)
            .is_some_and(|gate| stage.rings[gate].distance(ship.position) < GATE_RANGE),
        _ => true,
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
    fn a_rule_is_learnt_by_reading_and_a_lesson_waits_until_it_applies() {
        let shown_ticks = |lessons| {
            let mut tutorial = Tutorial::default();
            let sim = &sim(lessons);
            let shown = (0..REMINDER_PERIOD_TICKS).filter(|_| {
                tutorial.watch(&Command::default(), sim);
                tutorial.lesson(sim).is_some()
            });
            (shown.count() as u32, tutorial.learnt.len())
        };
        assert_eq!(shown_ticks("['rest', 'speed']"), (2 * READING_TICKS, 2));
        assert_eq!([shown_ticks("['gate']"), shown_ticks("['turn']")], [(0, 0); 2]);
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
