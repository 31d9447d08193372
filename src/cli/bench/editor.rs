//! Measures the editor and My levels. Each time runs from an input event to the end of the frame that
//! shows the result.

use super::response::{REFRESH_SECONDS, timed};
use crate::app::SteppedWindow;
use crate::cli::error::CliError;
use crate::level::{self, LevelError, Source};
use crate::percentile::{milliseconds, percentile};
use crate::platform::SystemEvent;
use crate::screens::Destination;
use glam::Vec2;
use serde::Serialize;
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

const REPEATS: u8 = 15;
const CROWDED_THINGS: i32 = 2000;
const LISTED_LEVELS: usize = 500;

#[derive(Serialize)]
pub struct EditorCosts {
    levels: Vec<EditingCost>,
    /// The time to open My levels when it has `LISTED_LEVELS` levels.
    my_levels_ms: f64,
}

/// Each time is a median, except the first two.
#[derive(Serialize)]
struct EditingCost {
    level: String,
    open_ms: f64,
    /// The time from Test here to the first tick of the flight, including the countdown.
    test_ms: f64,
    /// Raising the level's first thing, on the map and in the 3D view.
    edit_ms: f64,
    edit_3d_ms: f64,
    /// One frame of dragging every thing of the level over the map.
    drag_frame_ms: f64,
}

/// `saves` is the game's folder of saves.
pub async fn measure(
    window: &mut SteppedWindow,
    saves: &Path,
    size: Vec2,
) -> Result<EditorCosts, CliError> {
    let missions = level::names().map(level::find).collect::<Result<Vec<_>, _>>()?;
    let largest = missions.iter().max_by_key(|level| level.text.len()).cloned();
    let mut levels = Vec::new();
    for level in largest.into_iter().chain([crowded_level()]) {
        levels.push(edit(window, level, size).await);
    }
    let folder = saves.join("levels");
    for (number, level) in missions.iter().cycle().take(LISTED_LEVELS).enumerate() {
        fs::write(folder.join(format!("{number}.toml")), &level.text)
            .map_err(|error| LevelError::in_file(folder.display(), error))?;
    }
    let listing = timed(window, |window| window.open_screen(Destination::Levels)).await;
    Ok(EditorCosts { levels, my_levels_ms: milliseconds(listing) })
}

/// A square of solids, packs and pickups, with the start at its middle.
fn crowded_level() -> Source {
    let table = |number: i32| {
        let position =
            format!("position = [{}, {}, 0]", number % 45 * 50 - 1100, number / 45 * 50 - 1100);
        match number % 4 {
            0 | 1 => format!("[[solids]]\nkind = 'pillar'\n{position}\nsize = [14, 14, 30]\n"),
            2 => format!("[[enemies]]\n{position}\nleash = 100\n"),
            _ => format!("[[pickups]]\nkind = 'repair'\n{position}\n"),
        }
    };
    Source::new(
        "crowded",
        String::from_iter(
            ["format = 2\n".into()].into_iter().chain((0..CROWDED_THINGS).map(table)),
        ),
    )
}

async fn edit(window: &mut SteppedWindow, level: Source, size: Vec2) -> EditingCost {
    let name = level.name.clone();
    let opening =
        timed(window, |window| window.open_screen(Destination::Edit(Arc::new(level)))).await;
    // Tab selects the peaks and valleys first. A change of those builds the land again, which is the
    // slowest kind of edit.
    press(window, "Tab");
    let mut edits = [Vec::new(), Vec::new()];
    for times in &mut edits {
        for _ in 0..REPEATS {
            times.push(timed(window, |window| press(window, "PageUp")).await);
        }
        timed(window, |window| press(window, "V")).await;
    }
    let mut testing = timed(window, |window| press(window, "T")).await;
    while window.screen() == "countdown" {
        window.update(REFRESH_SECONDS);
        testing += Duration::from_secs_f64(REFRESH_SECONDS);
    }
    timed(window, |window| press(window, "Escape")).await;

    // Selecting the start brings it to the middle of the view, where the drag can begin.
    for (modifier, key) in [("Ctrl", "A"), ("Shift", "Tab"), ("", "V"), ("", "V"), ("Ctrl", "A")] {
        window.send(SystemEvent::Key { name: modifier.into(), down: true });
        press(window, key);
        timed(window, |window| {
            window.send(SystemEvent::Key { name: modifier.into(), down: false })
        })
        .await;
    }
    window.send(SystemEvent::MouseButton { at: size / 2.0, down: true });
    let mut frames = Vec::new();
    for step in 0..REPEATS {
        let at = size / 2.0 + 20.0 + f32::from(step);
        frames.push(timed(window, |window| window.send(SystemEvent::MouseMoved(at))).await);
    }
    window.send(SystemEvent::MouseButton { at: size / 2.0 + 40.0, down: false });
    EditingCost {
        level: name,
        open_ms: milliseconds(opening),
        test_ms: milliseconds(testing),
        edit_ms: percentile(&mut edits[0], 50),
        edit_3d_ms: percentile(&mut edits[1], 50),
        drag_frame_ms: percentile(&mut frames, 50),
    }
}

fn press(window: &mut SteppedWindow, key: &str) {
    for down in [true, false] {
        window.send(SystemEvent::Key { name: key.into(), down });
    }
}
