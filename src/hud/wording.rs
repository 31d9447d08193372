//! The HUD's text for weapons, distances, controls and lessons.

use super::HudFrame;
use crate::content::{Lesson, WeaponKind};
use crate::input::{InputMethod, Key};
use crate::text::tr;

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
    match hud.input.method {
        InputMethod::Pad => hud.input.settings.pad.label(key),
        _ => match hud.input.settings.keys.names(key).first().map_or("?", String::as_str) {
            "Left" => "←".into(),
            "Right" => "→".into(),
            "Up" => "↑".into(),
            "Down" => "↓".into(),
            name => hud.input.key_labels.of(name),
        },
    }
}

/// The prompt for a lesson, worded for the input device that the player uses.
pub fn prompt(lesson: Lesson, hud: &HudFrame) -> String {
    let (method, layout) = (hud.input.method, hud.input.controls.layout());
    let is_touch = method == InputMethod::Touch;
    let has_stick = method == InputMethod::Pad || (is_touch && layout.stick.is_some());
    let attribute = match lesson {
        Lesson::Steer | Lesson::Thrust | Lesson::Brake if has_stick => ".stick",
        Lesson::Steer | Lesson::Thrust | Lesson::Brake if is_touch => ".tilt",
        Lesson::Climb if is_touch && layout.slider.is_some() => ".slider",
        Lesson::Snap | Lesson::Lure => "",
        _ if is_touch => ".touch",
        _ => "",
    };
    let [first, second] = match lesson {
        Lesson::Steer => [Key::Left, Key::Right],
        Lesson::Thrust => [Key::Up; 2],
        Lesson::Brake => [Key::Down; 2],
        Lesson::Climb => [Key::Climb; 2],
        Lesson::Fire => [Key::Fire; 2],
        Lesson::Dash | Lesson::Snap | Lesson::Lure => [Key::Dash; 2],
    }
    .map(|key| control_name(hud, key));
    tr!(format!("lesson-{}{attribute}", lesson.id()), first = first, second = second)
}
