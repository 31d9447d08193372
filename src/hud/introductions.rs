//! Names each part of the HUD with a short label, the first times that the part appears.

use super::note::HudNote;
use super::{HudFrame, HudPart, Layout};
use crate::math::ramp;
use crate::sim::ticks;
use crate::ui::theme::{CYAN, INK};
use crate::ui::{Canvas, Rect};
use glam::Vec2;
use std::cell::Cell;
use std::collections::BTreeMap;

/// A part is labelled for at most this many ticks in one flight.
const TICKS_PER_FLIGHT: u32 = ticks(3.0);
/// A part of the HUD is labelled for this many ticks in total, over all of the player's flights.
const TICKS_IN_ALL: u32 = 2 * TICKS_PER_FLIGHT;
/// The pause between two labels, and before the first label of a flight, in ticks.
const PAUSE_TICKS: u32 = ticks(2.5);
const FADE_TICKS: f32 = ticks(0.2) as f32;
/// The distance between a part and its label, in dp.
const LEADER_LENGTH: f32 = 12.0;
/// A label is not drawn if it would be more than this many dp from its usual place.
const REACH: f32 = 150.0;

/// The order in which parts are labelled. Parts that are seen only briefly come first.
const ORDER: [HudPart; 15] = [
    HudPart::Danger,
    HudPart::Gate,
    HudPart::Threat,
    HudPart::Mirror,
    HudPart::EnemyTag,
    HudPart::GoalArrow,
    HudPart::Gauge,
    HudPart::SpeedBonus,
    HudPart::Radar,
    HudPart::Objective,
    HudPart::Multiplier,
    HudPart::Hull,
    HudPart::Recentre,
    HudPart::Dash,
    HudPart::Turn,
];

#[derive(Default)]
pub struct Introductions {
    /// For each HUD part in `ORDER`, whether the part was visible and could be labelled in the last
    /// frame. `paint` sets this field, because the answer depends on the camera and the screen.
    was_visible: Cell<[bool; ORDER.len()]>,
    /// For each part in `ORDER`, the ticks for which it has been labelled in this flight.
    labelled_ticks: [u32; ORDER.len()],
    /// The index in `ORDER` of the part that is labelled now.
    current: Option<usize>,
    /// The ticks since a label last appeared or disappeared.
    age: u32,
}

impl Introductions {
    /// Advances by one tick. `history` holds the ticks for which each part has been labelled in all
    /// flights, by the part's id.
    pub fn tick(&mut self, history: &mut BTreeMap<String, u32>) {
        let id = |index: usize| ORDER[index].id().unwrap_or_default();
        let was_visible = self.was_visible.get();
        let is_due = |&index: &usize| {
            was_visible[index]
                && self.labelled_ticks[index] < TICKS_PER_FLIGHT
                && history.get(id(index)).is_none_or(|&ticks| ticks < TICKS_IN_ALL)
        };
        let next = match (0..ORDER.len()).find(is_due) {
            Some(index) if ORDER[index] == HudPart::Danger => Some(index),
            _ if self.current.is_some() => self.current.filter(is_due),
            first => first.filter(|_| self.age >= PAUSE_TICKS),
        };
        self.age = if next == self.current { self.age.saturating_add(1) } else { 0 };
        self.current = next;
        if let Some(index) = next {
            self.labelled_ticks[index] += 1;
            *history.entry(id(index).to_owned()).or_default() += 1;
        }
    }

    /// Draws the current label. Call this last, when every other part has its place.
    pub fn paint(&self, canvas: &mut Canvas, hud: &HudFrame, layout: &mut Layout) {
        // No part gets a label while the headline (the message panel) is shown, because the player
        // can read only one text at a time.
        let has_headline = layout.find(HudPart::Headline).is_some();
        let can_be_labelled = |part| layout.find(part).is_some() && !has_headline;
        self.was_visible.set(ORDER.map(can_be_labelled));
        let Some(index) = self.current.filter(|&index| can_be_labelled(ORDER[index])) else {
            return;
        };
        let part = ORDER[index];
        let Some(anchor) = layout.find(part) else { return };
        let ticks_left = TICKS_PER_FLIGHT - self.labelled_ticks[index];
        let opacity = ramp(0.0, FADE_TICKS, self.age.min(ticks_left) as f32);

        let note = HudNote { heading: part.name(), words: part.description(), colour: CYAN };
        let size = note.size(canvas);
        // The label goes on the side of the part that faces the middle of the screen.
        let inward = (hud.safe.centre() - anchor.centre()) / hud.safe.size();
        let is_beside = inward.x.abs() > inward.y.abs();
        let side = inward.signum() * if is_beside { Vec2::X } else { Vec2::Y };
        let centre = anchor.centre() + side * ((anchor.size() + size) / 2.0 + LEADER_LENGTH);
        let wanted = Rect::centred(centre, size);
        let Some(rect) = layout.place_within(HudPart::Introduction, wanted, REACH) else { return };
        let to = anchor.clamp(rect.clamp(anchor.centre()));
        let from = rect.clamp(to);
        canvas.line(from, to, 3.4, INK.faded(0.6 * opacity));
        canvas.line(from, to, 1.5, CYAN.faded(opacity));
        canvas.dial(to, 3.0, CYAN.faded(opacity), 1.0, INK.faded(opacity));
        note.paint(canvas, rect, opacity);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Simulates a one-minute flight that shows only the radar, and returns the number of ticks in
    /// which a label was shown.
    fn labelled_ticks(history: &mut BTreeMap<String, u32>) -> u32 {
        let mut introductions = Introductions::default();
        introductions.was_visible.set(ORDER.map(|part| part == HudPart::Radar));
        for _ in 0..ticks(60.0) {
            introductions.tick(history);
        }
        introductions.labelled_ticks.iter().sum()
    }

    #[test]
    fn a_part_is_labelled_in_its_first_two_flights() {
        let history = &mut BTreeMap::new();
        let flights = [(); 3].map(|()| labelled_ticks(history));
        assert_eq!(flights, [TICKS_PER_FLIGHT, TICKS_PER_FLIGHT, 0]);
    }

    #[test]
    fn every_part_in_the_guide_is_labelled_in_flight() {
        assert!(HudPart::NAMED.iter().all(|part| ORDER.contains(part) && part.id().is_some()));
    }
}
