//! How fast a flight is shown. A leash move gets a moment of slow motion, and a cutscene that the
//! player skips is played very fast. The simulation's ticks are the same at any pace.

use crate::math::{lerp, ramp};
use crate::sim::{Command, Event, Simulation, ticks};

/// The pace of slow motion, as a fraction of the usual pace.
const SLOW_PACE: f32 = 0.3;
/// Slow motion speeds up again during its last this many ticks.
const EASING_TICKS: f32 = 6.0;
/// The least ticks from the start of one moment of slow motion to the start of the next.
const SLOW_MOTION_GAP: u32 = ticks(2.5);
const SKIPPING_PACE: f32 = 15.0;
/// A press in the first this many ticks of a cutscene does not skip the cutscene, because the player
/// was still flying.
const SKIP_GUARD_TICKS: u32 = ticks(0.5);

#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    slow_ticks: u32,
    /// The ticks left before slow motion may start again.
    gap_ticks: u32,
    is_skipping: bool,
    /// Which of Climb, Fire, Dash and U-turn were held in the last tick.
    was_held: [bool; 4],
}

impl Pace {
    /// Updates the pace after a tick. `command` is the player's input in that tick, or `None` if no
    /// player is at the controls.
    pub fn watch(&mut self, sim: &Simulation, command: Option<Command>) {
        self.slow_ticks = self.slow_ticks.saturating_sub(1);
        self.gap_ticks = self.gap_ticks.saturating_sub(1);
        let wanted = sim.events().iter().map(slow_ticks_for).max().unwrap_or(0);
        if wanted > 0 && self.gap_ticks == 0 {
            self.slow_ticks = wanted;
            self.gap_ticks = SLOW_MOTION_GAP;
        }
        let held = command.map_or([false; 4], |it| [it.climb, it.fire, it.dash, it.turn]);
        let is_pressed = held.iter().zip(self.was_held).any(|(&now, before)| now && !before);
        self.was_held = held;
        self.is_skipping =
            sim.has_more_to_show() && (self.is_skipping || (is_pressed && Self::can_skip(sim)));
    }

    /// Whether a press would skip a cutscene now.
    pub fn can_skip(sim: &Simulation) -> bool {
        sim.has_more_to_show() && sim.cutscene().is_some_and(|(_, age)| age >= SKIP_GUARD_TICKS)
    }

    /// The seconds of game time that pass in one second of real time.
    pub fn factor(self) -> f32 {
        if self.is_skipping {
            return SKIPPING_PACE;
        }
        lerp(1.0, SLOW_PACE, ramp(0.0, EASING_TICKS, self.slow_ticks as f32))
    }
}

fn slow_ticks_for(event: &Event) -> u32 {
    match event {
        Event::EnemySnapped { .. } => ticks(0.25),
        Event::EnemyCaught { .. } => ticks(0.35),
        Event::TetherCut { .. } => ticks(0.15),
        _ => 0,
    }
}
