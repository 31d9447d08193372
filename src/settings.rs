//! What the player can choose.
//!
//! Settings are stored in the profile, so no field or variant may be renamed, and a field that a
//! file lacks takes its default.

use crate::input::{ControlSettings, Controls, Key};
use crate::platform::SECOND_FIRE_KEY;
use crate::sim::Assists;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub controls: ControlSettings,
    pub keys: KeyBindings,
    pub haptics: bool,
    /// From 0 to 1.
    pub music_volume: f32,
    /// From 0 to 1.
    pub effects_volume: f32,
    /// From 0 to 1.
    pub engine_volume: f32,
    pub quality: Quality,
    pub frame_limit: FrameLimit,
    pub full_screen: bool,
    /// Frame times and the like, over the game.
    pub show_figures: bool,
    pub camera_roll: bool,
    pub camera_shake: bool,
    /// No roll, shake, fly-in or sliding menus, whatever else is set.
    pub reduced_motion: bool,
    /// The best run flies alongside.
    pub ghost: bool,
    pub ring_pull: bool,
    pub invulnerable: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            controls: ControlSettings::default(),
            keys: KeyBindings::default(),
            haptics: true,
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
            ring_pull: true,
            invulnerable: false,
        }
    }
}

impl Settings {
    /// The same settings with every number in its range.
    pub fn sanitised(mut self) -> Self {
        let usual = Self::default();
        let volume = |set: f32, usual: f32| if set.is_nan() { usual } else { set.clamp(0.0, 1.0) };
        self.music_volume = volume(self.music_volume, usual.music_volume);
        self.effects_volume = volume(self.effects_volume, usual.effects_volume);
        self.engine_volume = volume(self.engine_volume, usual.engine_volume);
        for axis in [&mut self.controls.steer, &mut self.controls.thrust] {
            axis.sensitivity = axis.gain();
        }
        self
    }

    pub fn assists(&self) -> Assists {
        Assists { ring_pull: self.ring_pull, invulnerable: self.invulnerable }
    }

    /// Controls that follow these settings, assists included.
    pub fn new_controls(&self) -> Controls {
        let mut controls = Controls::new(self.controls);
        controls.set_assists(self.assists());
        controls
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    Low,
    #[default]
    Medium,
    High,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FrameLimit {
    Thirty,
    #[default]
    Sixty,
    /// The display's own rate.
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

/// The names of the keyboard keys that work each control, the player's own choice first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeyBindings {
    left: Vec<String>,
    right: Vec<String>,
    up: Vec<String>,
    down: Vec<String>,
    climb: Vec<String>,
    fire: Vec<String>,
}

impl Default for KeyBindings {
    fn default() -> Self {
        let names = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
        Self {
            left: names(&["Left", "A"]),
            right: names(&["Right", "D"]),
            up: names(&["Up", "W"]),
            down: names(&["Down", "S"]),
            climb: names(&["Space"]),
            fire: names(&["F", SECOND_FIRE_KEY]),
        }
    }
}

impl KeyBindings {
    pub fn names(&self, key: Key) -> &[String] {
        [&self.left, &self.right, &self.up, &self.down, &self.climb, &self.fire][key as usize]
    }

    /// The name of every key that is bound.
    pub fn all_names(&self) -> impl Iterator<Item = &String> {
        Key::ALL.into_iter().flat_map(|key| self.names(key))
    }

    pub fn key_named(&self, name: &str) -> Option<Key> {
        Key::ALL.into_iter().find(|&key| self.names(key).iter().any(|bound| bound == name))
    }

    /// Makes `name` the first key for a control, in place of its old first key. A control that so
    /// loses its only key gets that old one, so that none is ever left without.
    pub fn bind(&mut self, key: Key, name: &str) {
        let robbed = self.key_named(name);
        if let Some(robbed) = robbed {
            self.names_mut(robbed).retain(|bound| bound != name);
        }
        let names = self.names_mut(key);
        let displaced = (robbed != Some(key) && !names.is_empty()).then(|| names.remove(0));
        names.insert(0, name.to_owned());
        if let Some(robbed) = robbed.filter(|&robbed| self.names(robbed).is_empty()) {
            self.names_mut(robbed).extend(displaced);
        }
    }

    fn names_mut(&mut self, key: Key) -> &mut Vec<String> {
        match key {
            Key::Left => &mut self.left,
            Key::Right => &mut self.right,
            Key::Up => &mut self.up,
            Key::Down => &mut self.down,
            Key::Climb => &mut self.climb,
            Key::Fire => &mut self.fire,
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
    fn numbers_out_of_range_are_brought_back() {
        let mut wild =
            Settings { music_volume: f32::NAN, effects_volume: 7.0, ..Settings::default() };
        wild.controls.thrust.sensitivity = -3.0;
        let mut expected = Settings::default();
        expected.controls.thrust.sensitivity = 0.5;
        assert_eq!(wild.sanitised(), expected);
    }

    #[test]
    fn a_new_key_replaces_the_first_and_keeps_the_second() {
        let mut keys = KeyBindings::default();
        keys.bind(Key::Left, "J");
        assert_eq!(keys.names(Key::Left), ["J", "A"]);
        keys.bind(Key::Left, "A");
        assert_eq!(keys.names(Key::Left), ["A", "J"]);
        assert_eq!(keys.key_named("Left"), None);
    }

    #[test]
    fn taking_a_controls_only_key_swaps_the_two() {
        let mut keys = KeyBindings::default();
        keys.bind(Key::Fire, "Space");
        assert_eq!(keys.names(Key::Fire), ["Space", "Ctrl"]);
        assert_eq!(keys.names(Key::Climb), ["F"]);
    }
}
