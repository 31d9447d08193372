//! What the HUD calls weapons and controls, and how it words each lesson.

use super::{Hands, Sight};
use crate::input::Key;
use crate::sim::WeaponKind;
use crate::sim::stage::Lesson;

pub fn weapon_name(weapon: WeaponKind) -> &'static str {
    match weapon {
        WeaponKind::Bolt => "Bolt",
        WeaponKind::Spread => "Spread",
        WeaponKind::Homing => "Homing",
        WeaponKind::Lance => "Lance",
    }
}

/// The key or the pad's button that works a control.
pub fn control_name<'a>(sight: &Sight<'a>, key: Key) -> &'a str {
    match (sight.scene.hands, key) {
        (Hands::Pad, Key::Climb) => "A",
        (Hands::Pad, Key::Fire) => "RT",
        _ => match sight.scene.settings.keys.names(key).first().map_or("?", String::as_str) {
            "Left" => "←",
            "Right" => "→",
            "Up" => "↑",
            "Down" => "↓",
            name => name,
        },
    }
}

/// A lesson, worded for what the player has in their hands.
pub fn prompt(lesson: Lesson, sight: &Sight) -> String {
    let (hands, layout) = (sight.scene.hands, sight.scene.controls.layout());
    let has_stick = hands == Hands::Pad || (hands == Hands::Touch && layout.stick.is_some());
    let name = |key: Key| control_name(sight, key);
    match (lesson, hands) {
        (Lesson::Steer, _) if has_stick => "Push the stick left or right to steer".into(),
        (Lesson::Thrust, _) if has_stick => "Push the stick forward to speed up".into(),
        (Lesson::Brake, _) if has_stick => "Pull the stick back to brake".into(),
        (Lesson::Steer, Hands::Touch) => "Tilt left or right to steer".into(),
        (Lesson::Thrust, Hands::Touch) => "Tip the top edge away to speed up".into(),
        (Lesson::Brake, Hands::Touch) => "Tip the top edge towards you to brake".into(),
        (Lesson::Climb, Hands::Touch) if layout.slider.is_some() => {
            "Drag the slider to set your height".into()
        }
        (Lesson::Climb, Hands::Touch) => "Touch and hold to climb. Let go to sink".into(),
        (Lesson::Fire, Hands::Touch) => "Hold the cross-hairs button to fire".into(),
        (Lesson::Steer, _) => format!("Press {} or {} to steer", name(Key::Left), name(Key::Right)),
        (Lesson::Thrust, _) => format!("Hold {} to speed up", name(Key::Up)),
        (Lesson::Brake, _) => format!("Hold {} to brake", name(Key::Down)),
        (Lesson::Climb, _) => format!("Hold {} to climb. Let go to sink", name(Key::Climb)),
        (Lesson::Fire, _) => format!("Hold {} to fire", name(Key::Fire)),
    }
}
