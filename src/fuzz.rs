//! Entry points for the fuzz targets in `fuzz/`. Each function accepts any bytes, and panics only
//! if the game has a bug.

use crate::cli;
use crate::level::{self, Source};
use crate::run::Run;
use crate::settings::Settings;
use crate::storage::fuzz as stored;
use std::sync::Arc;

const PNG_SIGNATURE: &[u8] = b"\x89PNG";

/// Fuzzes the loading of a level. The bytes are the level's text, optionally followed by a PNG
/// heightmap.
pub fn level(bytes: &[u8]) {
    let image_at = bytes.windows(PNG_SIGNATURE.len()).position(|bytes| bytes == PNG_SIGNATURE);
    let (text, image) = bytes.split_at(image_at.unwrap_or(bytes.len()));
    let Ok(text) = level::text::decode(text) else { return };
    let image = image_at.map(|_| image.to_vec().into());
    let source = Source { image, uses_alpha: true, ..Source::new("fuzz.toml", text) };
    match source.build() {
        Ok(stage) => {
            source.describe().expect("a level that builds can be listed");
            stored::play(Run::new(Arc::new(source), Arc::new(stage), 0).logged());
        }
        Err(error) => assert!(error.line.is_some() && !error.cause.is_empty(), "{error}"),
    }
}

/// Fuzzes the reading of share codes, which are levels encoded as text. The bytes are tried as
/// pasted text, and also wrapped in a valid code, because random bytes almost never have a correct
/// checksum.
pub fn code(bytes: &[u8]) {
    let [old, new] = [1, 2].map(|version| level::code::wrap(version, bytes).unwrap_or_default());
    for text in [&*String::from_utf8_lossy(bytes), &old, &new] {
        let Some(Ok(shared)) = level::code::read(text) else { continue };
        assert!(!shared.level.name.contains(['/', '\\', '.']), "{}", shared.level.name);
        let image = shared.level.image_path().unwrap_or_default();
        assert!(image.components().count() <= 1, "{}", image.display());
        shared.dare.flights.iter().for_each(stored::fly_ghost);
    }
}

pub fn script(bytes: &[u8]) {
    let mut controls = Settings::default().new_controls();
    for line in cli::script::lines("fuzz.jsonl".into(), bytes) {
        match line {
            Ok(line) => line.apply(&mut controls),
            Err(error) => return assert!(error.line.is_some(), "{error}"),
        }
        let command = controls.command();
        assert!(command.steer.abs() <= 1.0 && command.thrust.abs() <= 1.0, "{command:?}");
    }
}

pub fn profile(bytes: &[u8]) {
    stored::profile(bytes);
}

/// Fuzzes the loading of replay recordings and of saved unfinished flights, whose formats are
/// mostly the same.
pub fn recording(bytes: &[u8]) {
    stored::recording(bytes);
    stored::suspended(bytes);
}
