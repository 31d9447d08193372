//! Tracks the fingers on the screen. A finger keeps the control that it first touched until it
//! lifts.

use super::{Control, Touch, TouchLayout, TouchPhase};
use glam::Vec2;

/// The greatest number of fingers that are tracked. More touches than this mean that release events
/// were lost, so the oldest finger is dropped.
const MAX_FINGERS: usize = 16;

/// A finger that climbs starts to dive when it slides down by this fraction of the screen's height.
/// The finger climbs again when it slides back up by the same distance.
pub const DIVE_SLIDE: f32 = 0.08;

/// A finger on the Fire button climbs or dives when it has moved this far above or below the point
/// that it first touched, as a fraction of the screen's height.
const FIRE_SLIDE: f32 = 0.06;

/// The change of height that a finger requests by sliding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slide {
    Climb,
    Dive,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finger {
    pub control: Control,
    /// The finger's position, in pixels from the screen's top left.
    pub at: Vec2,
    /// Whether the finger's last long slide was downward. If the finger is on `Control::Climb`, the
    /// ship then dives.
    pub has_slid_down: bool,
    /// The screen Y from which the next slide is measured. This is the finger's highest point while
    /// `has_slid_down` is false, and its lowest point while `has_slid_down` is true.
    slide_start: f32,
    /// The screen Y at which the finger first touched the screen.
    landed_y: f32,
    id: u64,
}

impl Finger {
    /// How far a climbing finger is along its slide: 0 at the top, where it climbs, and 1 at the
    /// bottom, where it dives.
    pub fn slide_fraction(&self, layout: &TouchLayout) -> f32 {
        let moved = (self.at.y - self.slide_start) / (layout.size.y * DIVE_SLIDE);
        (f32::from(self.has_slid_down) + moved).clamp(0.0, 1.0)
    }

    /// The climb or dive that a finger on the Fire button requests by sliding, when that button
    /// also controls height.
    pub(super) fn slide_from_landing(&self, layout: &TouchLayout) -> Option<Slide> {
        let drop = self.at.y - self.landed_y;
        let slide = if drop > 0.0 { Slide::Dive } else { Slide::Climb };
        (drop.abs() >= layout.size.y * FIRE_SLIDE).then_some(slide)
    }

    /// `slide` is the length of a slide that switches between climbing and diving, in pixels.
    fn move_to(&mut self, at: Vec2, slide: f32) {
        self.at = at;
        let towards_switch =
            if self.has_slid_down { self.slide_start - at.y } else { at.y - self.slide_start };
        if towards_switch >= slide {
            self.has_slid_down = !self.has_slid_down;
            self.slide_start = at.y;
        } else if towards_switch < 0.0 {
            self.slide_start = at.y;
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Fingers(Vec<Finger>);

impl Fingers {
    /// Handles a touch event. If a finger has just pressed a control, returns that control.
    pub fn touch(&mut self, touch: Touch, layout: &TouchLayout) -> Option<Control> {
        let Touch { id, phase, at } = touch;
        if phase != TouchPhase::Move {
            self.0.retain(|finger| finger.id != id);
        }
        if !at.is_finite() {
            return None;
        }
        match phase {
            TouchPhase::Down => {
                let control = layout.control_at(at)?;
                if self.0.len() == MAX_FINGERS {
                    self.0.remove(0);
                }
                self.0.push(Finger {
                    control,
                    at,
                    has_slid_down: false,
                    slide_start: at.y,
                    landed_y: at.y,
                    id,
                });
                return Some(control);
            }
            TouchPhase::Move => {
                for finger in self.0.iter_mut().filter(|finger| finger.id == id) {
                    finger.move_to(at, layout.size.y * DIVE_SLIDE);
                }
            }
            TouchPhase::Up | TouchPhase::Cancel => {}
        }
        None
    }

    /// The position of the newest finger on `control`.
    pub fn on(&self, control: Control) -> Option<Vec2> {
        self.newest_on(control).map(|finger| finger.at)
    }

    pub fn newest_on(&self, control: Control) -> Option<&Finger> {
        self.0.iter().rev().find(|finger| finger.control == control)
    }

    pub fn all(&self) -> &[Finger] {
        &self.0
    }

    pub fn lift_all(&mut self) {
        self.0.clear();
    }
}
