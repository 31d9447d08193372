//! Simulates a pilot's two thumbs. One thumb controls height, and the other presses the buttons.
//! Each thumb touches one place at a time, and can act only as often as a real person's thumb.

use super::intent::{Intent, Vertical};
use super::skill::{RateLimit, Skill};
use crate::input::{DIVE_SLIDE, Touch, TouchLayout, TouchPhase};
use crate::sim::{DT, TICKS_PER_SECOND};
use glam::{Vec2, vec2};
use std::collections::VecDeque;

/// Where the thumb that controls height touches the screen, in fractions of the screen's size.
const LANDING_SPOT: Vec2 = vec2(0.16, 0.6);
/// The ticks that the height thumb needs to slide from climbing to diving, or back.
const SLIDE_TICKS: u32 = 5;
/// The ticks that the button thumb needs to move from one button to another.
const HOP_TICKS: u32 = 6;
const HEIGHT_THUMB_ID: u64 = 0;
const BUTTON_THUMB_ID: u64 = 1;

/// Counts the actions that one thumb starts, to keep them within a `RateLimit`.
struct Starts {
    limit: RateLimit,
    /// The ticks at which actions started during the last second, oldest first.
    recent: VecDeque<u32>,
    total: usize,
}

impl Starts {
    fn new(limit: RateLimit) -> Self {
        Self { limit, recent: VecDeque::new(), total: 0 }
    }

    /// Whether the limit allows `count` more actions to start at this tick.
    fn allows(&mut self, count: usize, tick: u32) -> bool {
        self.recent.retain(|&start| tick - start <= TICKS_PER_SECOND);
        let allowed_so_far = self.limit.average * (tick as f32 * DT).max(1.0);
        self.recent.len() + count <= self.limit.in_any_second
            && (self.total + count) as f32 <= allowed_so_far
    }

    fn record(&mut self, tick: u32) {
        self.recent.push_back(tick);
        self.total += 1;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ThumbButton {
    Fire,
    Dash,
    Turn,
}

pub struct Thumbs {
    tick: u32,
    height_starts: Starts,
    /// The action that the thumb for height is performing, or is sliding to begin.
    vertical: Vertical,
    /// How far the height thumb has slid down, from 0 to `SLIDE_TICKS`.
    slide: u32,
    presses: Starts,
    held: Option<ThumbButton>,
    /// The button that the thumb released most recently, and the tick at which it did.
    released: Option<(ThumbButton, u32)>,
}

impl Thumbs {
    pub fn new(skill: &Skill) -> Self {
        Self {
            tick: 0,
            height_starts: Starts::new(skill.height_starts),
            vertical: Vertical::Rest,
            slide: 0,
            presses: Starts::new(skill.presses),
            held: None,
            released: None,
        }
    }

    /// Moves both thumbs for one tick, and returns their touch events.
    pub fn perform(&mut self, intent: Intent, layout: &TouchLayout) -> [Option<Touch>; 2] {
        self.tick += 1;
        [self.move_height_thumb(intent.vertical, layout), self.move_button_thumb(intent, layout)]
    }

    fn move_height_thumb(&mut self, wanted: Vertical, layout: &TouchLayout) -> Option<Touch> {
        let touch = |phase, slide: u32| {
            // The thumb slides slightly farther than the game requires.
            let down = 1.1 * DIVE_SLIDE * slide as f32 / SLIDE_TICKS as f32;
            let at = layout.size * (LANDING_SPOT + Vec2::Y * down);
            Some(Touch { id: HEIGHT_THUMB_ID, phase, at })
        };
        if self.vertical == Vertical::Rest {
            // A new touch always climbs until the thumb slides down, so a dive from no touch counts
            // as two actions.
            let starts = if wanted == Vertical::Dive { 2 } else { 1 };
            if wanted == Vertical::Rest || !self.height_starts.allows(starts, self.tick) {
                return None;
            }
            self.height_starts.record(self.tick);
            self.vertical = wanted;
            self.slide = 0;
            return touch(TouchPhase::Down, 0);
        }
        let must_switch = wanted != self.vertical;
        if wanted == Vertical::Rest || (must_switch && !self.height_starts.allows(1, self.tick)) {
            self.vertical = Vertical::Rest;
            return touch(TouchPhase::Up, self.slide);
        }
        self.vertical = wanted;
        let end = if wanted == Vertical::Dive { SLIDE_TICKS } else { 0 };
        if self.slide == end {
            return None;
        }
        self.slide = if self.slide < end { self.slide + 1 } else { self.slide - 1 };
        if self.slide == end {
            self.height_starts.record(self.tick);
        }
        touch(TouchPhase::Move, self.slide)
    }

    fn move_button_thumb(&mut self, intent: Intent, layout: &TouchLayout) -> Option<Touch> {
        let touch = |phase, button| {
            let circle = match button {
                ThumbButton::Fire => layout.fire,
                ThumbButton::Dash => layout.dash,
                ThumbButton::Turn => layout.turn,
            };
            Some(Touch { id: BUTTON_THUMB_ID, phase, at: circle.centre })
        };
        let by_priority = [
            (intent.turn, ThumbButton::Turn),
            (intent.dash, ThumbButton::Dash),
            (intent.fire, ThumbButton::Fire),
        ];
        let wanted = by_priority.into_iter().find(|&(is_wanted, _)| is_wanted).map(|(_, it)| it);
        if wanted == self.held {
            return None;
        }
        if let Some(held) = self.held.take() {
            self.released = Some((held, self.tick));
            return touch(TouchPhase::Up, held);
        }
        let button = wanted?;
        let is_moving =
            self.released.is_some_and(|(last, at)| last != button && self.tick < at + HOP_TICKS);
        if is_moving || !self.presses.allows(1, self.tick) {
            return None;
        }
        self.presses.record(self.tick);
        self.held = Some(button);
        touch(TouchPhase::Down, button)
    }
}
