//! Keeps the last panic's message, for a player who has no log to read.

use super::files;
use std::path::Path;

const FILE: &str = "last-panic.txt";
const MOST_BYTES: u64 = 1 << 16;

/// From now on a panic is also written in this folder.
pub fn record_in(folder: &Path) {
    let (folder, report) = (folder.to_owned(), std::panic::take_hook());
    std::panic::set_hook(Box::new(move |panic| {
        let text = format!("{}: {panic}", env!("CARGO_PKG_VERSION"));
        // The usual report follows, whether or not this works.
        let _ = files::create_folder(&folder)
            .and_then(|()| files::write(&folder.join(FILE), text.as_bytes()));
        report(panic);
    }));
}

pub fn last_in(folder: &Path) -> Option<String> {
    let bytes = files::read_plain(&folder.join(FILE), MOST_BYTES).ok()?;
    Some(String::from_utf8_lossy(&bytes).into())
}
