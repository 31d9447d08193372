//! Every setting that a row can show, as a table. Each has a few numbered values.

use crate::input::Scheme;
use crate::settings::{FrameLimit, Quality, Settings};

/// Even steps in ratio, near enough, with the usual value in the middle.
const SENSITIVITIES: &[f32] = &[0.5, 0.6, 0.7, 0.85, 1.0, 1.2, 1.4, 1.7, 2.0];
const VOLUMES: &[f32] = &[0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0];

#[derive(Clone, Copy, Debug)]
pub(super) enum Values {
    Switch,
    Choice(&'static [&'static str]),
    /// Shown as percentages.
    Scale(&'static [f32]),
}

#[derive(Debug)]
pub struct Setting {
    pub(super) label: &'static str,
    pub(super) hint: &'static str,
    pub(super) values: Values,
    get: fn(&Settings) -> usize,
    set: fn(&mut Settings, usize),
}

impl Setting {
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

    /// Sets the value of this number, going round to the first after the last.
    pub fn set(&self, settings: &mut Settings, value: usize) {
        (self.set)(settings, value % self.count());
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.label == other.label
    }
}

fn nearest(amounts: &[f32], amount: f32) -> usize {
    amounts.windows(2).filter(|pair| amount > (pair[0] + pair[1]) / 2.0).count()
}

macro_rules! switch {
    ($($field:ident).+, $label:literal, $hint:literal) => {
        Setting {
            label: $label,
            hint: $hint,
            values: Values::Switch,
            get: |settings| usize::from(settings.$($field).+),
            set: |settings, value| settings.$($field).+ = value == 1,
        }
    };
}

macro_rules! scale {
    ($($field:ident).+, $amounts:ident, $label:literal) => {
        Setting {
            label: $label,
            hint: "",
            values: Values::Scale($amounts),
            get: |settings| nearest($amounts, settings.$($field).+),
            set: |settings, value| settings.$($field).+ = $amounts[value],
        }
    };
}

macro_rules! choice {
    ($($field:ident).+, $label:literal, $hint:literal, [$(($name:literal, $value:expr)),+]) => {
        Setting {
            label: $label,
            hint: $hint,
            values: Values::Choice(&[$($name),+]),
            get: |settings| [$($value),+].iter().take_while(|&&value| value != settings.$($field).+).count(),
            set: |settings, value| settings.$($field).+ = [$($value),+][value],
        }
    };
}

pub(super) static STEERING: [Setting; 5] = [
    choice!(
        controls.scheme,
        "Scheme",
        "Classic: flat is full ahead",
        [("Tilt", Scheme::Tilt), ("Classic", Scheme::Classic)]
    ),
    scale!(controls.steer.sensitivity, SENSITIVITIES, "Steering sensitivity"),
    scale!(controls.thrust.sensitivity, SENSITIVITIES, "Thrust sensitivity"),
    switch!(controls.steer.inverted, "Invert steering", ""),
    switch!(controls.thrust.inverted, "Invert thrust", ""),
];

pub(super) static TOUCH: [Setting; 4] = [
    switch!(controls.left_handed, "Left-handed", "Fire is on the left"),
    switch!(controls.touch_stick, "Touch stick", "Steer with a thumb in place of tilting"),
    switch!(
        controls.altitude_slider,
        "Altitude slider",
        "Set a height in place of holding to climb"
    ),
    switch!(haptics, "Haptics", "Feel touches and hits"),
];

pub(super) static MOUSE_STEERING: Setting =
    switch!(controls.mouse_steering, "Mouse steering", "The pointer tips the phone");

pub(super) static SOUND: [Setting; 3] = [
    scale!(music_volume, VOLUMES, "Music"),
    scale!(effects_volume, VOLUMES, "Effects"),
    scale!(engine_volume, VOLUMES, "Engine"),
];

pub(super) static DISPLAY: [Setting; 4] = [
    choice!(
        quality,
        "Quality",
        "Lower is faster and cooler",
        [("Low", Quality::Low), ("Medium", Quality::Medium), ("High", Quality::High)]
    ),
    choice!(
        frame_limit,
        "Frame limit",
        "30 spares the battery",
        [("30", FrameLimit::Thirty), ("60", FrameLimit::Sixty), ("None", FrameLimit::Uncapped)]
    ),
    switch!(camera_roll, "Camera roll", "The horizon leans in turns"),
    switch!(camera_shake, "Camera shake", "Hits jolt the picture"),
];

pub(super) static FULL_SCREEN: Setting = switch!(full_screen, "Full screen", "F11 switches it too");

pub(super) static FIGURES: Setting =
    switch!(show_figures, "Frame figures", "Show frame times over the game");

pub(super) static ASSISTS: [Setting; 5] = [
    switch!(ring_pull, "Ring pull", "A gentle pull to the next ring's height"),
    switch!(controls.auto_fire, "Auto-fire", "The guns never stop"),
    switch!(invulnerable, "No damage", "Hits never harm the hull"),
    switch!(ghost, "Ghost", "Race your best run"),
    switch!(reduced_motion, "Reduced motion", "No roll, shake, fly-in or sliding menus"),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_sets_its_own_setting_and_no_other() {
        let groups = [&STEERING[..], &TOUCH, &SOUND, &DISPLAY, &ASSISTS];
        let all: Vec<_> =
            groups.into_iter().flatten().chain([&MOUSE_STEERING, &FULL_SCREEN, &FIGURES]).collect();
        let usual = Settings::default();
        for &setting in &all {
            let mut settings = usual.clone();
            for value in 0..setting.count() {
                setting.set(&mut settings, value);
                for &other in &all {
                    assert_eq!(
                        other.get(&settings),
                        if other == setting { value } else { other.get(&usual) }
                    );
                }
                assert_eq!(settings.clone().sanitised(), settings);
            }
            setting.set(&mut settings, setting.get(&usual));
            assert_eq!(settings, usual, "{} cannot go back to its default", setting.label);
        }
    }
}
