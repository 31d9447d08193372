//! The time of day and the weather at a tick. A level's triggers can change both, but neither
//! affects gameplay.

use super::{DT, Stage, State, ticks};
use crate::content::Climate;
use crate::math::{scatter_nth, smooth_ramp};

/// A change of time of day or weather takes this many seconds.
const CHANGE_SECONDS: f32 = 5.0;
/// Lightning strikes once in each period of this many ticks, at a random time in the period's first
/// half.
const LIGHTNING_PERIOD: u32 = ticks(6.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClimateNow {
    pub from: Climate,
    pub to: Climate,
    /// The progress of the change from `from` to `to`, from 0 to 1.
    pub fraction: f32,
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
        let fraction = latest.map_or(1.0, |tick| {
            smooth_ramp(0.0, CHANGE_SECONDS, state.tick.saturating_sub(tick) as f32 * DT)
        });
        Self { from: before(latest.unwrap_or(0)), to: before(u32::MAX), fraction }
    }

    /// Returns `from` in the first half of a change, and `to` after that.
    pub fn prevailing(self) -> Climate {
        if self.fraction < 0.5 { self.from } else { self.to }
    }

    pub fn has_lightning_at(self, tick: u32) -> bool {
        let moment = scatter_nth(tick / LIGHTNING_PERIOD, 70) * LIGHTNING_PERIOD as f32 / 2.0;
        self.prevailing().weather.spec().has_lightning && tick % LIGHTNING_PERIOD == moment as u32
    }
}
