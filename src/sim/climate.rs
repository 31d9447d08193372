//! The hour and the weather at a tick. They follow from the triggers that have fired, and change no rule.

use super::{DT, Stage, State, ticks};
use crate::content::Climate;
use crate::math::{scatter_nth, smooth_ramp};

/// A change takes this many seconds.
const CHANGE_SECONDS: f32 = 5.0;
/// Lightning strikes once in each spell of this length, somewhere in its first half.
const LIGHTNING_SPELL: u32 = ticks(6.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClimateNow {
    pub from: Climate,
    pub to: Climate,
    /// How far the change has come, from 0 to 1.
    pub share: f32,
}

impl ClimateNow {
    pub fn of(state: &State, stage: &Stage) -> Self {
        let changes = stage
            .triggers
            .iter()
            .zip(&state.fired)
            .filter(|(trigger, _)| trigger.hour.is_some() || trigger.weather.is_some());
        let changes = changes.filter_map(|(trigger, fired)| Some((trigger, (*fired)?)));
        let before = |end: u32| {
            let earlier = || changes.clone().filter(|&(_, tick)| tick < end);
            let hour = earlier().filter_map(|(trigger, tick)| Some((tick, trigger.hour?))).max();
            let weather =
                earlier().filter_map(|(trigger, tick)| Some((tick, trigger.weather?))).max();
            Climate {
                hour: hour.map(|(_, hour)| hour).or(stage.climate.hour),
                weather: weather.map_or(stage.climate.weather, |(_, weather)| weather),
            }
        };
        let latest = changes.clone().map(|(_, tick)| tick).max();
        let share = latest.map_or(1.0, |tick| {
            smooth_ramp(0.0, CHANGE_SECONDS, state.tick.saturating_sub(tick) as f32 * DT)
        });
        Self { from: before(latest.unwrap_or(0)), to: before(u32::MAX), share }
    }

    /// Whichever of the two has the upper hand.
    pub fn prevailing(self) -> Climate {
        if self.share < 0.5 { self.from } else { self.to }
    }

    pub fn has_lightning_at(self, tick: u32) -> bool {
        let moment = scatter_nth(tick / LIGHTNING_SPELL, 70) * LIGHTNING_SPELL as f32 / 2.0;
        self.prevailing().weather.spec().has_lightning && tick % LIGHTNING_SPELL == moment as u32
    }
}
