//! Input scripts, which list sensor readings, touches and keys as JSON Lines.

use crate::input::{Controls, Key, Reading, Rotation, SensorUnits, Touch, TouchPhase};
use crate::level::LevelError;
use crate::storage::read_text;
use glam::{Vec2, Vec3};
use serde::Deserialize;
use std::io::{self, BufRead, Read};
use std::path::Path;

/// The longest flight that a flag or a script can request: one day, in seconds.
pub const MAX_SECONDS: f64 = 86_400.0;
const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_LINE_BYTES: u64 = 64 << 10;

pub struct ScriptLine {
    pub t: f64,
    event: Option<ScriptEvent>,
}

enum ScriptEvent {
    Reading(Reading),
    Calibrate,
    /// A touch whose position is given as fractions of the screen's width and height.
    Touch(Touch),
    Key(Key, bool),
}

impl ScriptLine {
    pub fn apply(&self, controls: &mut Controls) {
        match self.event {
            Some(ScriptEvent::Reading(reading)) => controls.reading(reading),
            Some(ScriptEvent::Calibrate) => controls.calibrate(),
            Some(ScriptEvent::Touch(touch)) => {
                _ = controls.touch(Touch { at: touch.at * controls.layout().size, ..touch })
            }
            Some(ScriptEvent::Key(key, down)) => controls.key(key, down),
            None => {}
        }
    }
}

/// Opens a script. A file is checked completely before the flight starts. Standard input, `-`, is
/// read line by line during the flight.
pub fn open(
    path: &Path,
) -> Result<Box<dyn Iterator<Item = Result<ScriptLine, LevelError>>>, LevelError> {
    if path == Path::new("-") {
        return Ok(Box::new(lines("standard input".into(), io::stdin().lock())));
    }
    let text = read_text(path, MAX_FILE_BYTES)?;
    let checked: Vec<ScriptLine> =
        lines(path.display().to_string(), text.as_bytes()).collect::<Result<_, _>>()?;
    Ok(Box::new(checked.into_iter().map(Ok)))
}

pub fn lines(
    file: String,
    mut input: impl BufRead,
) -> impl Iterator<Item = Result<ScriptLine, LevelError>> {
    let mut number = 0;
    let mut latest = 0.0;
    let mut text = String::new();
    std::iter::from_fn(move || {
        loop {
            number += 1;
            text.clear();
            let line: Result<_, String> =
                match input.by_ref().take(MAX_LINE_BYTES).read_line(&mut text) {
                    Ok(0) => return None,
                    Ok(length) if length as u64 == MAX_LINE_BYTES => {
                        Err("the line is longer than the limit of 64 KB".into())
                    }
                    Ok(_) if text.trim().is_empty() => continue,
                    Ok(_) => parse(text.trim_start_matches('\u{feff}').trim_end(), latest),
                    Err(error) => Err(format!("the line cannot be read: {error}")),
                };
            latest = line.as_ref().map_or(latest, |line| line.t);
            return Some(line.map_err(|cause| LevelError::in_file(&file, cause).at_line(number)));
        }
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a `t`")]
struct RawLine {
    t: f64,
    accel: Option<[f32; 3]>,
    source: Option<String>,
    rotation: Option<f64>,
    calibrate: Option<bool>,
    touch: Option<RawTouch>,
    key: Option<RawKey>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `id`, `phase` and `at`")]
struct RawTouch {
    id: u64,
    phase: String,
    at: Option<[f32; 2]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with `name` and `down`")]
struct RawKey {
    name: String,
    down: bool,
}

fn parse(text: &str, latest: f64) -> Result<ScriptLine, String> {
    let raw: RawLine = serde_json::from_str(text)
        .map_err(|error| error.to_string().replace("at line 1 column", "at column"))?;
    if !(0.0..=MAX_SECONDS).contains(&raw.t) {
        return Err(format!("`t` must be from 0 to {MAX_SECONDS}, not {:?}", raw.t));
    }
    if raw.t < latest {
        return Err(format!("`t` goes back from {latest} to {}: it must never decrease", raw.t));
    }
    let event = match (raw.accel, raw.calibrate, raw.touch, raw.key) {
        (Some(accel), None, None, None) => Some(reading(accel.into(), raw.source, raw.rotation)?),
        (None, Some(calibrate), None, None) => calibrate.then_some(ScriptEvent::Calibrate),
        (None, None, Some(raw), None) => Some(touch(raw)?),
        (None, None, None, Some(raw)) => {
            Some(ScriptEvent::Key(named("name", &raw.name, &KEYS)?, raw.down))
        }
        (None, None, None, None) if raw.source.is_some() => {
            return Err("`source` needs an `accel`".into());
        }
        (None, None, None, None) => None,
        _ => return Err("a line may hold only one event".into()),
    };
    Ok(ScriptLine { t: raw.t, event })
}

const KEYS: [(&str, Key); 9] = [
    ("left", Key::Left),
    ("right", Key::Right),
    ("up", Key::Up),
    ("down", Key::Down),
    ("climb", Key::Climb),
    ("fire", Key::Fire),
    ("dash", Key::Dash),
    ("dive", Key::Dive),
    ("turn", Key::Turn),
];

fn reading(
    accel: Vec3,
    source: Option<String>,
    rotation: Option<f64>,
) -> Result<ScriptEvent, String> {
    let source = source.ok_or("`accel` needs a `source`: android or ios")?;
    let units =
        named("source", &source, &[("android", SensorUnits::Android), ("ios", SensorUnits::Ios)])?;
    let rotation = match rotation.ok_or("`accel` needs a `rotation`: 0, 90, 180 or 270")? {
        0.0 => Rotation::Deg0,
        90.0 => Rotation::Deg90,
        180.0 => Rotation::Deg180,
        270.0 => Rotation::Deg270,
        other => return Err(format!("`rotation` must be 0, 90, 180 or 270, not {other}")),
    };
    Ok(ScriptEvent::Reading(Reading { accel, units, rotation }))
}

fn touch(raw: RawTouch) -> Result<ScriptEvent, String> {
    use TouchPhase::{Cancel, Down, Move, Up};
    let phase = named(
        "phase",
        &raw.phase,
        &[("down", Down), ("move", Move), ("up", Up), ("cancel", Cancel)],
    )?;
    let at = match (raw.at, phase) {
        (Some(at), _) => at.into(),
        (None, Up | Cancel) => Vec2::ZERO,
        (None, Down | Move) => {
            return Err("a touch with the phase `down` or `move` needs an `at`".into());
        }
    };
    Ok(ScriptEvent::Touch(Touch { id: raw.id, phase, at }))
}

fn named<T: Copy>(field: &str, word: &str, choices: &[(&str, T)]) -> Result<T, String> {
    choices
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(word))
        .map(|(_, choice)| *choice)
        .ok_or_else(|| {
            let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
            format!("`{field}` cannot be {word:?}: use one of {}", names.join(", "))
        })
}
