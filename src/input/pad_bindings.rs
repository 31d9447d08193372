//! The gamepad bindings. They are stored by field name, so no field may be renamed.

use super::Key;
use super::bindings::rebind;
use crate::platform::PadButton;
use crate::text::tr;
use serde::{Deserialize, Serialize};

/// The gamepad buttons that are bound to each control. The player's own choice is first in each
/// list. The d-pad always steers and Start always pauses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PadBindings {
    climb: Vec<PadButton>,
    dive: Vec<PadButton>,
    fire: Vec<PadButton>,
    dash: Vec<PadButton>,
    turn: Vec<PadButton>,
}

impl Default for PadBindings {
    fn default() -> Self {
        use PadButton::*;
        Self {
            climb: vec![South, LeftShoulder],
            dive: vec![LeftTrigger],
            fire: vec![RightTrigger, RightShoulder, West],
            dash: vec![East],
            turn: vec![North],
        }
    }
}

impl PadBindings {
    /// The controls that the player can bind, in the order of the fields.
    pub const CONTROLS: [Key; 5] = [Key::Climb, Key::Dive, Key::Fire, Key::Dash, Key::Turn];

    pub fn can_bind(button: PadButton) -> bool {
        use PadButton::*;
        !matches!(button, Left | Right | Up | Down | Start)
    }

    pub fn buttons(&self, key: Key) -> &[PadButton] {
        match key {
            Key::Left => &[PadButton::Left],
            Key::Right => &[PadButton::Right],
            Key::Up => &[PadButton::Up],
            Key::Down => &[PadButton::Down],
            Key::Climb => &self.climb,
            Key::Dive => &self.dive,
            Key::Fire => &self.fire,
            Key::Dash => &self.dash,
            Key::Turn => &self.turn,
        }
    }

    pub fn control_of(&self, button: PadButton) -> Option<Key> {
        Key::ALL.into_iter().find(|&key| self.buttons(key).contains(&button))
    }

    /// The name of a control's first button, for hints.
    pub fn label(&self, key: Key) -> String {
        self.buttons(key).first().copied().map(pad_button_label).unwrap_or_default()
    }

    /// Binds a button to a control, as `KeyBindings::bind` binds a key. Does nothing for a button
    /// or a control that cannot be bound.
    pub fn bind(&mut self, key: Key, button: PadButton) {
        let index = Self::CONTROLS.iter().position(|&control| control == key);
        if let Some(index) = index.filter(|_| Self::can_bind(button)) {
            let Self { climb, dive, fire, dash, turn } = self;
            rebind(&mut [climb, dive, fire, dash, turn], index, button);
        }
    }

    /// Returns these bindings, or the defaults if a control has no button that works.
    pub fn sanitised(self) -> Self {
        let is_usable = |key| {
            let works = |&button: &PadButton| {
                Self::can_bind(button) && self.control_of(button) == Some(key)
            };
            !self.buttons(key).is_empty() && self.buttons(key).iter().all(works)
        };
        if Self::CONTROLS.into_iter().all(is_usable) { self } else { Self::default() }
    }
}

/// The name that is printed on a gamepad button.
pub fn pad_button_label(button: PadButton) -> String {
    match button {
        PadButton::Left => "←".into(),
        PadButton::Right => "→".into(),
        PadButton::Up => "↑".into(),
        PadButton::Down => "↓".into(),
        button => tr!(format!("key-pad.{button:?}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_control_keeps_a_button_and_start_cannot_be_bound() {
        let mut pad = PadBindings::default();
        pad.bind(Key::Dive, PadButton::East);
        pad.bind(Key::Turn, PadButton::Start);
        assert_eq!([Key::Dive, Key::Dash, Key::Turn].map(|key| pad.label(key)), ["B", "LT", "Y"]);
        assert_eq!(pad.clone().sanitised(), pad);
    }

    #[test]
    fn stored_bindings_that_leave_a_control_unusable_are_reset() {
        for stored in [r#"{"dive":[]}"#, r#"{"dash":["South"]}"#, r#"{"fire":["Start"]}"#] {
            let pad: PadBindings = serde_json::from_str(stored).unwrap();
            assert_eq!(pad.sanitised(), PadBindings::default());
        }
    }
}
