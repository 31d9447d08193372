//! Converts the page's input into the game's types.

use crate::platform::{PadButton, Reading, Rotation, SensorUnits, TouchPhase};

/// Converts gravity in g into a reading. `angle` is the picture's rotation, in degrees.
pub fn reading(gravity: [f32; 3], angle: f32) -> Reading {
    let turns = [Rotation::Deg0, Rotation::Deg90, Rotation::Deg180, Rotation::Deg270];
    Reading {
        accel: gravity.into(),
        units: SensorUnits::Ios,
        rotation: turns[(angle as i32 / 90).rem_euclid(4) as usize],
    }
}

pub fn touch_phase(name: &str) -> TouchPhase {
    match name {
        "start" => TouchPhase::Down,
        "move" => TouchPhase::Move,
        "end" => TouchPhase::Up,
        _ => TouchPhase::Cancel,
    }
}

/// Converts a `KeyboardEvent.code` into the name under which the game stores that key.
pub fn key_name(code: &str) -> String {
    let name = match code {
        "ControlLeft" | "ControlRight" => "Ctrl",
        "ShiftLeft" | "ShiftRight" => "Shift",
        "AltLeft" | "AltRight" => "Alt",
        "NumpadEnter" => "Enter",
        "BracketLeft" => "LeftBracket",
        "BracketRight" => "RightBracket",
        "Quote" => "Apostrophe",
        "Backquote" => "GraveAccent",
        _ => ["Key", "Digit", "Arrow"]
            .iter()
            .find_map(|kind| code.strip_prefix(kind))
            .unwrap_or(code),
    };
    name.replace("Numpad", "Num ")
}

pub fn pad_button(number: usize) -> Option<PadButton> {
    use PadButton::*;
    let first = [South, East, West, North, LeftShoulder, RightShoulder, LeftTrigger, RightTrigger];
    match number {
        9 => Some(Start),
        12..=15 => Some([Up, Down, Left, Right][number - 12]),
        _ => first.get(number).copied(),
    }
}
