//! Saves the last panic's message in a file, for a player who cannot read the system's log.

use super::files;
use std::path::Path;

const FILE: &str = "last-panic.txt";
const MAX_BYTES: u64 = 1 << 16;

/// Installs a panic hook that also writes each panic's message to a file in this folder.
pub fn record_in(folder: &Path) {
    let folder = folder.to_owned();
    let previous_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let text = format!("{}: {panic}", env!("CARGO_PKG_VERSION"));
        // A failure to write is ignored, so that the previous panic hook always runs.
        let _ = files::create_folder(&folder)
            .and_then(|()| files::write(&folder.join(FILE), text.as_bytes()));
        previous_hook(panic);
    }));
}

pub fn last_in(folder: &Path) -> Option<String> {
    let bytes = files::read_plain(&folder.join(FILE), MAX_BYTES).ok()?;
    Some(String::from_utf8_lossy(&bytes).into())
}
