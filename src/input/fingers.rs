//! Tracks the fingers on the screen. A finger keeps the control that it first touched until it
//! lifts.

use super::{Control, Touch, TouchLayout, TouchPhase};
use glam::Vec2;

/// The greatest number of fingers that are tracked. More touches than this mean that release events
/// were lost, so the oldest finger is dropped.
const MAX_FINGERS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finger {
    pub control: Control,
    /// The finger's position, in pixels from the screen's top left.
    pub at: Vec2,
    id: u64,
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
                self.0.push(Finger { control, at, id });
                return Some(control);
            }
            TouchPhase::Move => {
                for finger in self.0.iter_mut().filter(|finger| finger.id == id) {
                    finger.at = at;
                }
            }
            TouchPhase::Up | TouchPhase::Cancel => {}
        }
        None
    }

    /// The position of the newest finger on `control`.
    pub fn on(&self, control: Control) -> Option<Vec2> {
        self.0.iter().rev().find(|finger| finger.control == control).map(|finger| finger.at)
    }

    pub fn all(&self) -> &[Finger] {
        &self.0
    }

    pub fn lift_all(&mut self) {
        self.0.clear();
    }
}
