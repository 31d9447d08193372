//! The fingers on the glass. Each keeps the control it landed on until it lifts.

use super::{Control, Touch, TouchLayout, TouchPhase};
use glam::Vec2;

/// More fingers than a player has. Any beyond these lost their release, so the oldest gives way.
const MOST_FINGERS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finger {
    pub control: Control,
    /// In pixels from the screen's top left.
    pub at: Vec2,
    id: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Fingers(Vec<Finger>);

impl Fingers {
    /// Follows one finger, and gives the control it has just landed on, if it has.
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
                if self.0.len() == MOST_FINGERS {
                    self.0.remove(0);
                }
                self.0.push(Finger { control, at, id });
                return Some(control);
            }
            TouchPhase::Move => {
                self.0
                    .iter_mut()
                    .filter(|finger| finger.id == id)
                    .for_each(|finger| finger.at = at);
            }
            TouchPhase::Up | TouchPhase::Cancel => {}
        }
        None
    }

    /// Where the newest finger on a control is.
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
