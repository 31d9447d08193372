//! Turns a flight's events into haptic feedback.

use crate::platform::Haptic;
use crate::sim::{Event, ticks};

/// The duration of one step of a vibration pattern, in ticks.
const BEAT_TICKS: u32 = ticks(0.05);

/// Plays one vibration pattern at a time. A pattern is a string with one letter for each time step:
/// `t` is light, `T` is heavy and `.` is a pause.
#[derive(Default)]
pub struct HapticPlayer {
    pulses: &'static str,
    ticks: u32,
}

impl HapticPlayer {
    /// Returns the vibration to play in a tick with these events, if any. A new pattern replaces
    /// the current pattern. Within one tick, a hit has the highest priority.
    pub fn tick(&mut self, events: &[Event]) -> Option<Haptic> {
        // Each event gives a priority and a vibration pattern. The pattern with the highest
        // priority is played.
        let pattern = |event: &Event| match event {
            Event::ShipHit { .. } => Some((2, "T")),
            Event::ShipCaught => Some((1, "TT")),
            Event::FeatDone { feat, .. } => Some((1, feat.spec().pulses)),
            Event::Dashed | Event::ShipScraped { .. } => Some((0, "tt")),
            Event::UTurnBegan => Some((0, "t.........t........t")),
            _ => None,
        };
        if let Some((_, pulses)) = events.iter().filter_map(pattern).max() {
            *self = Self { pulses, ticks: 0 };
        }
        let beat = self.ticks.is_multiple_of(BEAT_TICKS).then_some(self.ticks / BEAT_TICKS);
        self.ticks = self.ticks.saturating_add(1);
        match self.pulses.as_bytes().get(beat? as usize)? {
            b't' => Some(Haptic::Tick),
            b'T' => Some(Haptic::Thud),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Feat;
    use glam::Vec3;

    #[test]
    fn each_feat_and_a_hit_feel_different() {
        let feats = Feat::ALL.map(|feat| Event::FeatDone { feat, at: Vec3::ZERO, points: 0 });
        let mut felt = Vec::new();
        let others = [Event::ShipHit { from: Vec3::ZERO }, Event::Dashed, Event::UTurnBegan];
        for event in feats.into_iter().chain(others) {
            let mut player = HapticPlayer::default();
            let mut pulses = vec![player.tick(&[event])];
            pulses.extend((0..60).map(|_| player.tick(&[])));
            assert!(pulses[0].is_some() && !felt.contains(&pulses), "{event:?}");
            felt.push(pulses);
        }
    }
}
