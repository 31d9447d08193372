//! Size limits for a file that the player opens in the game or shares with it.

use super::files;
use std::path::Path;

/// The magic bytes at the start of every file in the game's own binary formats.
pub const OWN_FILE_MARK: &[u8; 8] = b"TILTWING";
/// The size limit for a file that starts with `OWN_FILE_MARK`, which may be a whole backup.
/// `web/page/exchange.js` repeats both limits.
pub const MAX_OWN_FILE_BYTES: u64 = 1 << 30;
const MAX_OTHER_BYTES: u64 = 64 << 20;

/// Returns the size limit, in bytes, for a file that starts with these bytes.
pub fn limit_for(start: &[u8]) -> u64 {
    if start.starts_with(OWN_FILE_MARK) { MAX_OWN_FILE_BYTES } else { MAX_OTHER_BYTES }
}

pub fn limit_of(path: &Path) -> u64 {
    limit_for(&files::read_start(path, OWN_FILE_MARK.len() as u64))
}

/// Reads a file within its size limit. On a failure, returns the system's error message.
pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    files::read_plain(path, limit_of(path)).map_err(|error| error.to_string())
}
