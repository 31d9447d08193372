//! The table of every setting that a row can show. A setting's values are numbered from 0.

use crate::content::Difficulty;
use crate::input::Scheme;
use crate::platform::FULL_SCREEN_KEY;
use crate::settings::{FrameLimit, Quality, Settings, TextSize};
use crate::text::{optional_message, tr};
use std::fmt;

/// The sensitivity values. Neighbouring values have about the same ratio, and the default is in the
/// middle.
const SENSITIVITIES: &[f32] = &[0.5, 0.6, 0.7, 0.85, 1.0, 1.2, 1.4, 1.7, 2.0];
const GAME_SPEEDS: &[f32] = &[Settings::LOWEST_GAME_SPEED, 0.6, 0.7, 0.8, 0.9, 1.0];
const VOLUMES: &[f32] = &[0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0];

#[derive(Clone, Copy, Debug)]
pub(super) enum Values {
    Switch,
    /// A list of named values. Each name is an attribute of the setting's message in the
    /// translation files.
    Choice(&'static [&'static str]),
    /// A list of amounts, which are shown as percentages.
    Scale(&'static [f32]),
}

pub struct Setting {
    /// The setting's id. Its label is the message `setting-ID` in the translation files.
    id: &'static str,
    pub(super) values: Values,
    get: fn(&Settings) -> usize,
    set: fn(&mut Settings, usize),
}

impl Setting {
    pub fn label(&self) -> String {
        tr!(format!("setting-{}", self.id))
    }

    pub fn hint(&self) -> String {
        let id = format!("setting-{}.hint", self.id);
        optional_message(&id, [("key", FULL_SCREEN_KEY.into())]).unwrap_or_default()
    }

    pub fn name_of(&self, choice: &str) -> String {
        tr!(format!("setting-{}.{choice}", self.id))
    }

    pub fn count(&self) -> usize {
        match self.values {
            Values::Switch => 2,
            Values::Choice(names) => names.len(),
            Values::Scale(amounts) => amounts.len(),
        }
    }

    pub fn get(&self, settings: &Settings) -> usize {
        (self.get)(settings)
    }

    /// Sets the setting to the value with this index. An index past the last value wraps around to
    /// the first value.
    pub fn set(&self, settings: &mut Settings, value: usize) {
        (self.set)(settings, value % self.count());
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Setting {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.id)
    }
}

fn nearest(amounts: &[f32], amount: f32) -> usize {
    amounts.windows(2).filter(|pair| amount > (pair[0] + pair[1]) / 2.0).count()
}

macro_rules! switch {
    ($($field:ident).+, $id:literal) => {
        Setting {
            id: $id,
            values: Values::Switch,
            get: |settings| usize::from(settings.$($field).+),
            set: |settings, value| settings.$($field).+ = value == 1,
        }
    };
}

macro_rules! scale {
    ($($field:ident).+, $amounts:ident, $id:literal) => {
        Setting {
            id: $id,
            values: Values::Scale($amounts),
            get: |settings| nearest($amounts, settings.$($field).+),
            set: |settings, value| settings.$($field).+ = $amounts[value],
        }
    };
}

macro_rules! choice {
    ($($field:ident).+, $id:literal, [$(($name:literal, $value:expr)),+]) => {
        Setting {
            id: $id,
            values: Values::Choice(&[$($name),+]),
            get: |settings| [$($value),+].iter().take_while(|&&value| value != settings.$($field).+).count(),
            set: |settings, value| settings.$($field).+ = [$($value),+][value],
        }
    };
}

pub(super) static STEERING: [Setting; 5] = [
    choice!(controls.scheme, "scheme", [("tilt", Scheme::Tilt), ("classic", Scheme::Classic)]),
    scale!(controls.steer.sensitivity, SENSITIVITIES, "steer-sensitivity"),
    scale!(controls.thrust.sensitivity, SENSITIVITIES, "thrust-sensitivity"),
    switch!(controls.steer.inverted, "invert-steer"),
    switch!(controls.thrust.inverted, "invert-thrust"),
];

pub(super) const TOUCH_STICK: Setting = switch!(controls.touch_stick, "touch-stick");

pub(super) static TOUCH: [Setting; 3] =
    [switch!(controls.left_handed, "left-handed"), TOUCH_STICK, HAPTICS];

/// The settings for height control and toggles. The last row is shown only on phones.
pub(super) static HEIGHT: [Setting; 5] = [
    switch!(controls.one_touch, "one-touch"),
    switch!(ring_pull, "ring-pull"),
    switch!(controls.toggle_climb, "toggle-climb"),
    switch!(controls.toggle_fire, "toggle-fire"),
    switch!(controls.altitude_slider, "altitude-slider"),
];

pub(super) const HAPTICS: Setting = switch!(haptics, "haptics");
pub(super) static RUMBLE: Setting = switch!(rumble, "rumble");
pub(super) static MOUSE_STEERING: Setting = switch!(controls.mouse_steering, "mouse-steering");

pub(super) static SOUND: [Setting; 3] = [
    scale!(music_volume, VOLUMES, "music"),
    scale!(effects_volume, VOLUMES, "effects"),
    scale!(engine_volume, VOLUMES, "engine"),
];

pub(super) static DISPLAY: [Setting; 4] = [
    choice!(
        quality,
        "quality",
        [
            ("auto", Quality::Auto),
            ("low", Quality::Low),
            ("medium", Quality::Medium),
            ("high", Quality::High)
        ]
    ),
    choice!(
        frame_limit,
        "frame-limit",
        [
            ("thirty", FrameLimit::Thirty),
            ("sixty", FrameLimit::Sixty),
            ("display", FrameLimit::Display)
        ]
    ),
    switch!(camera_roll, "camera-roll"),
    switch!(camera_shake, "camera-shake"),
];

pub(super) static FULL_SCREEN: Setting = switch!(full_screen, "full-screen");
pub(super) static FIGURES: Setting = switch!(show_figures, "figures");

pub(super) static TEXT_SIZE: Setting = choice!(
    text_size,
    "text-size",
    [
        ("auto", TextSize::Auto),
        ("normal", TextSize::Normal),
        ("large", TextSize::Large),
        ("largest", TextSize::Largest)
    ]
);

pub(super) static GHOST: Setting = switch!(ghost, "ghost");
pub(super) static AUTO_FIRE: Setting = switch!(controls.auto_fire, "auto-fire");

pub(super) static ASSISTS: [Setting; 4] = [
    choice!(
        difficulty,
        "difficulty",
        [("cadet", Difficulty::Cadet), ("pilot", Difficulty::Pilot), ("ace", Difficulty::Ace)]
    ),
    scale!(game_speed, GAME_SPEEDS, "game-speed"),
    switch!(invulnerable, "no-damage"),
    switch!(reduced_motion, "reduced-motion"),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_sets_its_own_setting_and_no_other() {
        let groups = [&STEERING[..], &TOUCH, &HEIGHT, &SOUND, &DISPLAY, &ASSISTS];
        let all: Vec<_> = groups
            .into_iter()
            .flatten()
            .chain([
                &GHOST,
                &AUTO_FIRE,
                &RUMBLE,
                &MOUSE_STEERING,
                &FULL_SCREEN,
                &FIGURES,
                &TEXT_SIZE,
            ])
            .collect();
        let defaults = Settings::default();
        for &setting in &all {
            let mut settings = defaults.clone();
            for value in 0..setting.count() {
                setting.set(&mut settings, value);
                for &other in &all {
                    assert_eq!(
                        other.get(&settings),
                        if other == setting { value } else { other.get(&defaults) }
                    );
                }
                assert_eq!(settings.clone().sanitised(), settings);
            }
            setting.set(&mut settings, setting.get(&defaults));
            assert_eq!(settings, defaults, "{} cannot go back to its default", setting.label());
        }
    }
}
