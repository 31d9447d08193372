//! The player's settings.
//!
//! The profile stores the settings by name, so no field or variant may be renamed. A field that a
//! file lacks takes its default.

use crate::content::{Difficulty, Outfit};
use crate::input::{ControlSettings, Controls, KeyBindings, PadBindings};
use crate::platform::Heat;
use crate::sim::Assists;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub controls: ControlSettings,
    pub keys: KeyBindings,
    pub pad: PadBindings,
    pub haptics: bool,
    /// Whether a gamepad vibrates.
    pub rumble: bool,
    /// The volume of the music, from 0 to 1.
    pub music_volume: f32,
    /// The volume of the sound effects, from 0 to 1.
    pub effects_volume: f32,
    /// The volume of the engine, from 0 to 1.
    pub engine_volume: f32,
    pub quality: Quality,
    pub frame_limit: FrameLimit,
    pub full_screen: bool,
    /// Whether frame times and other performance figures are drawn over the game.
    pub show_figures: bool,
    pub camera_roll: bool,
    pub camera_shake: bool,
    /// Turns off camera roll, camera shake, the camera's opening fly-in and sliding menus, whatever
    /// the other settings say.
    pub reduced_motion: bool,
    /// Whether any ghosts fly beside the player.
    pub ghost: bool,
    /// Whether the simulated ace's ghost flies in a mission in which the player has silver.
    pub ace_ghost: bool,
    /// The name that the player's friends see. `None` until the game has asked for a name.
    pub pilot_name: Option<String>,
    pub difficulty: Difficulty,
    pub ring_pull: bool,
    pub invulnerable: bool,
    /// The rate at which a flight's ticks run, as a fraction of real time.
    pub game_speed: f32,
    pub outfit: Outfit,
    /// The language as a BCP 47 tag. `None` means the system's language.
    pub language: Option<String>,
    pub text_size: TextSize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            controls: ControlSettings::default(),
            keys: KeyBindings::default(),
            pad: PadBindings::default(),
            haptics: true,
            rumble: true,
            music_volume: 0.7,
            effects_volume: 1.0,
            engine_volume: 0.8,
            quality: Quality::default(),
            frame_limit: FrameLimit::default(),
            full_screen: false,
            show_figures: false,
            camera_roll: true,
            camera_shake: true,
            reduced_motion: false,
            ghost: true,
            ace_ghost: true,
            pilot_name: None,
            difficulty: Difficulty::default(),
            ring_pull: true,
            invulnerable: false,
            game_speed: 1.0,
            outfit: Outfit::default(),
            language: None,
            text_size: TextSize::default(),
        }
    }
}

impl Settings {
    /// The settings that depend on the device's display, as JSON pointers. An import skips these
    /// settings.
    pub const DISPLAY_SETTINGS: [&str; 3] = ["/quality", "/frame_limit", "/full_screen"];

    pub const LOWEST_GAME_SPEED: f32 = 0.5;

    /// Returns these settings with every number clamped to its valid range, and every control bound.
    pub fn sanitised(mut self) -> Self {
        let default = Self::default();
        let volume =
            |set: f32, default: f32| if set.is_nan() { default } else { set.clamp(0.0, 1.0) };
        self.music_volume = volume(self.music_volume, default.music_volume);
        self.effects_volume = volume(self.effects_volume, default.effects_volume);
        self.engine_volume = volume(self.engine_volume, default.engine_volume);
        self.game_speed = match self.game_speed {
            speed if speed.is_nan() => default.game_speed,
            speed => speed.clamp(Self::LOWEST_GAME_SPEED, 1.0),
        };
        for axis in [&mut self.controls.steer, &mut self.controls.thrust] {
            axis.sensitivity = axis.gain();
        }
        self.controls.buttons = self.controls.buttons.sanitised();
        self.pad = self.pad.sanitised();
        // An old profile stores keys by letter and not by position. Its conflicts are resolved
        // later, after `Profile::migrate_keys` has converted the keys.
        if self.keys.by_position {
            self.keys.resolve_conflicts();
        }
        self
    }

    /// Does a three-way merge. Returns these settings with every change that `other` has made since
    /// `base`.
    pub fn with_changes(&self, base: &Self, other: &Self) -> Self {
        self.with_values_of(other, &other.changed_from(base))
    }

    /// Lists the settings that differ from `base`, as JSON pointers such as
    /// `/controls/steer/inverted`.
    pub fn changed_from(&self, base: &Self) -> Vec<String> {
        let mut changed = Vec::new();
        if self != base {
            find_changes(String::new(), &json!(base), &json!(self), &mut changed);
        }
        changed
    }

    /// Returns these settings with some values copied from `other`. `names` lists the values to
    /// copy, as JSON pointers.
    pub fn with_values_of(&self, other: &Self, names: &[String]) -> Self {
        let mut merged = json!(self);
        let values = json!(other);
        for name in names {
            if let Some((place, value)) = merged.pointer_mut(name).zip(values.pointer(name)) {
                *place = value.clone();
            }
        }
        serde_json::from_value(merged).unwrap_or_else(|_| other.clone())
    }

    pub fn assists(&self) -> Assists {
        Assists {
            ring_pull: self.ring_pull,
            invulnerable: self.invulnerable,
            slowed: self.game_speed < 1.0,
        }
    }

    /// Whether a flight with these settings is marked as assisted.
    pub fn is_assisted(&self) -> bool {
        self.invulnerable || self.assists().slowed
    }

    /// Returns new controls that use these settings, including the assists.
    pub fn new_controls(&self) -> Controls {
        let mut controls = Controls::new(self.controls);
        controls.set_assists(self.assists());
        controls
    }
}

/// The JSON pointers of the groups of settings that are merged as a single value. Merging their
/// fields one by one could bind one key to two controls, or put two buttons in one place.
const MERGED_WHOLE: [&str; 3] = ["/keys", "/pad", "/controls/buttons"];

fn find_changes(pointer: String, before: &Value, after: &Value, changed: &mut Vec<String>) {
    match after {
        Value::Object(fields) if !MERGED_WHOLE.contains(&pointer.as_str()) => {
            for (name, field) in fields {
                find_changes(format!("{pointer}/{name}"), &before[name], field, changed);
            }
        }
        _ if before != after => changed.push(pointer),
        _ => {}
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// Starts at `Medium`, and then adapts to the frame times.
    #[default]
    Auto,
    Low,
    Medium,
    High,
}

impl Quality {
    /// Returns this quality, lowered if the device is hot.
    pub fn at(self, heat: Heat) -> Self {
        match (heat, self) {
            (Heat::Normal, _) => self,
            (Heat::Hot, Self::High) => Self::Medium,
            _ => Self::Low,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FrameLimit {
    Thirty,
    #[default]
    Sixty,
    /// The frame rate is limited only by the display's refresh rate.
    #[serde(rename = "uncapped")]
    Display,
}

impl FrameLimit {
    pub fn per_second(self) -> Option<u32> {
        match self {
            Self::Thirty => Some(30),
            Self::Sixty => Some(60),
            Self::Display => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextSize {
    /// Follows the system's text size, up to the largest size that the screens can fit.
    #[default]
    Auto,
    Normal,
    Large,
    Largest,
}

impl TextSize {
    /// Returns the fraction by which small text is enlarged. `system_scale` is the system's text
    /// scale, where 1 is normal.
    pub fn growth(self, system_scale: f32) -> f32 {
        const MAX_GROWTH: f32 = 0.3;
        match self {
            Self::Auto if system_scale > 1.0 => (system_scale - 1.0).min(MAX_GROWTH),
            Self::Auto | Self::Normal => 0.0,
            Self::Large => MAX_GROWTH / 2.0,
            Self::Largest => MAX_GROWTH,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missing_fields_take_their_defaults() {
        let stored = r#"{"quality":"low","controls":{"steer":{"inverted":true}}}"#;
        let mut expected = Settings { quality: Quality::Low, ..Settings::default() };
        expected.controls.steer.inverted = true;
        assert_eq!(serde_json::from_str::<Settings>(stored).unwrap(), expected);
    }

    #[test]
    fn numbers_out_of_range_are_clamped() {
        let mut invalid =
            Settings { music_volume: f32::NAN, effects_volume: 7.0, ..Settings::default() };
        invalid.controls.thrust.sensitivity = -3.0;
        invalid.game_speed = 0.0;
        let mut expected = Settings { game_speed: 0.5, ..Settings::default() };
        expected.controls.thrust.sensitivity = 0.5;
        assert_eq!(invalid.sanitised(), expected);
    }
}
