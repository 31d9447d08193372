//! Tells the player in flight when a challenge (an optional goal that earns a star) has been met or
//! has become impossible.

use super::note::HudNote;
use super::wording::challenge_words;
use super::{HudFrame, HudPart, Layout, MARGIN};
use crate::content::MOST_CHALLENGES;
use crate::math::ramp;
use crate::run::Run;
use crate::run::challenges::{Standing, standings};
use crate::sim::DT;
use crate::text::tr;
use crate::ui::theme::{GOLD, MIST};
use crate::ui::{Canvas, Rect};
use glam::Vec2;
use std::collections::VecDeque;

/// How long the message about one challenge is shown, in seconds.
const LIFE: f32 = 2.8;
const FADE_SECONDS: f32 = 0.25;
/// How far the note may move from a place on the bottom row, in dp.
const BOTTOM_REACH: f32 = 45.0;

#[derive(Default)]
pub struct ChallengeNews {
    /// For each challenge, whether an earlier flight has already earned its star. No message is
    /// shown for such a challenge.
    pub is_earned: [bool; MOST_CHALLENGES],
    /// The status of each challenge (open, met or lost) at the last tick, or `None` before the
    /// first tick.
    standings: Option<[Standing; MOST_CHALLENGES]>,
    /// The messages that are waiting to be shown: each is a challenge's index and its new status.
    queue: VecDeque<(usize, Standing)>,
    /// How long the first item of the queue has been shown, in seconds.
    age: f32,
}

impl ChallengeNews {
    pub fn observe(&mut self, run: &Run) {
        self.age = if self.queue.is_empty() { 0.0 } else { self.age + DT };
        if self.age >= LIFE {
            self.queue.pop_front();
            self.age = 0.0;
        }
        let now = standings(run.sim(), run.stats());
        let Some(before) = self.standings.replace(now) else { return };
        for (index, standing) in now.into_iter().enumerate() {
            if before[index] == Standing::Open
                && standing != Standing::Open
                && !self.is_earned[index]
            {
                self.queue.push_back((index, standing));
            }
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout) {
        let Some(&(index, standing)) = self.queue.front() else { return };
        let Some(&challenge) = hud.sim.stage().challenges.get(index) else { return };
        let (heading, colour) = match standing {
            Standing::Met => (tr!("hud-challenge-met"), GOLD),
            _ => (tr!("hud-challenge-lost"), MIST),
        };
        let note = HudNote { heading, words: challenge_words(challenge), colour };
        let size = note.size(canvas);
        let centre = hud.safe.at(0.5, 1.0) - Vec2::Y * (MARGIN + size.y) / 2.0;
        let mut place = |shift: f32, reach: f32| {
            let wanted = Rect::centred(centre + Vec2::X * shift * size.x, size);
            layout.place_within(HudPart::Message, wanted, reach)
        };
        // The note stays on the bottom row, where it covers nothing ahead of the ship. Only good
        // news is worth another place.
        let last_reach = if standing == Standing::Met { f32::INFINITY } else { BOTTOM_REACH };
        let tries = [(0.0, BOTTOM_REACH), (-0.9, BOTTOM_REACH), (0.9, last_reach)];
        if let Some(rect) = tries.into_iter().find_map(|(shift, reach)| place(shift, reach)) {
            note.paint(canvas, rect, ramp(0.0, FADE_SECONDS, self.age.min(LIFE - self.age)));
        }
    }
}
