//! The HUD's text for weapons, distances, controls, lessons and challenges.

use super::HudFrame;
use crate::content::{Challenge, Lesson, WeaponKind};
use crate::input::{ControlSettings, InputMethod, Key, TouchLayout};
use crate::settings::Settings;
use crate::text::{KeyLabels, minutes, tr};

pub fn weapon_name(weapon: WeaponKind) -> String {
    tr!(format!("weapon-{}", weapon.id()))
}

pub fn metres(metres: f32) -> String {
    tr!("hud-metres", metres = format!("{metres:.0}"))
}

/// Formats a distance to the nearest ten metres, so that it stays readable while it changes fast.
pub fn nearest_ten(metres: f32) -> String {
    format!("{:.0}", (metres / 10.0).round() * 10.0)
}

/// The name of the key or gamepad button that operates a control.
pub fn control_name(hud: &HudFrame, key: Key) -> String {
    ControlWords::of(hud).name(key)
}

/// Builds the text that describes the controls, for the player's input device and settings.
pub struct ControlWords<'a> {
    pub method: InputMethod,
    pub settings: &'a Settings,
    pub key_labels: &'a KeyLabels,
    pub touch: &'a TouchLayout,
}

impl<'a> ControlWords<'a> {
    pub(super) fn of(hud: &HudFrame<'a>) -> Self {
        let input = hud.input;
        Self {
            method: input.method,
            settings: input.settings,
            key_labels: input.key_labels,
            touch: input.controls.layout(),
        }
    }

    /// The name of the key or gamepad button that operates a control.
    pub fn name(&self, key: Key) -> String {
        match self.method {
            InputMethod::Pad => self.settings.pad.label(key),
            _ => match self.settings.keys.names(key).first().map_or("?", String::as_str) {
                "Left" => "←".into(),
                "Right" => "→".into(),
                "Up" => "↑".into(),
                "Down" => "↓".into(),
                name => self.key_labels.of(name),
            },
        }
    }

    /// The prompt for a lesson.
    pub fn prompt(&self, lesson: Lesson) -> String {
        let is_touch = self.method == InputMethod::Touch;
        let has_stick = self.method == InputMethod::Pad || (is_touch && self.touch.stick.is_some());
        // A phone with no tilt sensor has the touch stick even if the setting is off.
        let touch_stick = self.touch.stick.is_some();
        let controls = ControlSettings { touch_stick, ..self.settings.controls };
        let attribute = match lesson {
            Lesson::Steer | Lesson::Thrust | Lesson::Brake if has_stick => ".stick",
            Lesson::Steer | Lesson::Thrust | Lesson::Brake if is_touch => ".tilt",
            Lesson::Rest | Lesson::Climb | Lesson::Dive
                if is_touch && self.touch.slider.is_some() =>
            {
                return tr!("lesson-climb.slider");
            }
            Lesson::Rest | Lesson::Dive if controls.is_one_touch() => ".one-touch",
            Lesson::Climb | Lesson::Dive if is_touch && controls.fire_sets_height() => ".stick",
            Lesson::Climb if controls.toggle_climb => return tr!("setting-toggle-climb.hint"),
            Lesson::Fire if controls.toggle_fire => return tr!("setting-toggle-fire.hint"),
            Lesson::Rest if !self.settings.assists().ring_pull => ".glide",
            Lesson::Snap | Lesson::Lure | Lesson::Wrap | Lesson::Gate | Lesson::Speed => "",
            _ if is_touch => ".touch",
            _ => "",
        };
        let [first, second] = match lesson {
            Lesson::Steer => [Key::Left, Key::Right],
            Lesson::Thrust | Lesson::Speed | Lesson::Gate => [Key::Up; 2],
            Lesson::Brake => [Key::Down; 2],
            Lesson::Climb | Lesson::Rest => [Key::Climb; 2],
            Lesson::Dive => [Key::Dive; 2],
            Lesson::Turn => [Key::Turn; 2],
            Lesson::Fire => [Key::Fire; 2],
            Lesson::Dash | Lesson::Snap | Lesson::Lure | Lesson::Slice | Lesson::Wrap => {
                [Key::Dash; 2]
            }
        }
        .map(|key| self.name(key));
        tr!(format!("lesson-{}{attribute}", lesson.id()), first = first, second = second)
    }
}

pub fn challenge_words(challenge: Challenge) -> String {
    match challenge {
        Challenge::Time(seconds) => tr!("challenge-time", time = minutes(seconds as f32)),
        Challenge::NoHits => tr!("challenge-no-hits"),
        Challenge::NoShots => tr!("challenge-no-shots"),
        Challenge::NoDash => tr!("challenge-no-dash"),
        Challenge::NoPickups => tr!("challenge-no-pickups"),
        Challenge::FlatOut => tr!("challenge-flat-out"),
        Challenge::SideRings(count) => tr!("challenge-side-rings", count = count),
        Challenge::Chain(count) => tr!("challenge-chain", count = count),
        Challenge::Feat(feat, count) => tr!(format!("feat-{}.challenge", feat.id()), count = count),
        Challenge::Pack(count) => tr!("challenge-pack", count = count),
        Challenge::Kills(count) => tr!("challenge-kills", count = count),
        Challenge::Rams(count) => tr!("challenge-rams", count = count),
        Challenge::First => tr!("challenge-first"),
        Challenge::Wards(percent) => tr!("challenge-wards", percent = percent),
        Challenge::Ship(ship) => tr!("challenge-ship", ship = tr!(format!("ship-{}", ship.id()))),
    }
}
