//! Finds and maps the system's font files, on systems that have them.
//!
//! Fonts are chosen by file name and not with the `fontdb` crate, because `fontdb` opens every
//! installed font, which would slow each launch in a language such as Japanese.

use super::files;
use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[cfg(target_os = "ios")]
pub use super::host::core_text::{draw, measure};

/// The number of folder levels that are searched for fonts.
const MAX_DEPTH: usize = 5;
/// The search stops after this many files and folders, so that a huge folder cannot stall the game.
const MAX_ENTRIES: usize = 20_000;

/// Lists every font file in the system's font folders, in no particular order.
pub fn files() -> Vec<PathBuf> {
    let mut folders = folders();
    let mut fonts = Vec::new();
    let mut entries_left = MAX_ENTRIES;
    for _ in 0..MAX_DEPTH {
        let entries = folders.iter().flat_map(|folder| files::list(folder));
        let paths = Vec::from_iter(entries.take(entries_left));
        entries_left -= paths.len();
        let (found, others): (Vec<_>, _) = paths.into_iter().partition(|path| is_font(path));
        fonts.extend(found);
        folders = others;
    }
    fonts
}

fn is_font(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    ["ttf", "otf", "ttc", "otc"].iter().any(|kind| extension == *kind)
}

/// Maps a font file into memory. A font may be 30 MB, and only a few of its pages are ever read.
pub fn map(path: &Path) -> Option<Arc<dyn AsRef<[u8]> + Send + Sync>> {
    files::stamp(path)?;
    // SAFETY: a system may replace a font's file, but it never changes the file in place.
    Some(Arc::new(unsafe { memmap2::Mmap::map(&File::open(path).ok()?) }.ok()?))
}

/// Always returns `None`. Only a browser and iOS measure and draw text for the game.
#[cfg(not(target_os = "ios"))]
pub fn measure(_text: &str, _language: &str) -> Option<f32> {
    None
}

#[cfg(not(target_os = "ios"))]
pub fn draw(_text: &str, _language: &str, _image: super::TextImage) -> Vec<u8> {
    Vec::new()
}

fn folders() -> Vec<PathBuf> {
    let under = |variable: &str, folder| Some(Path::new(&env::var_os(variable)?).join(folder));
    let folders = match env::consts::OS {
        "android" => vec![under("ANDROID_ROOT", "fonts").or(Some("/system/fonts".into()))],
        "windows" => {
            vec![under("WINDIR", "Fonts"), under("LOCALAPPDATA", "Microsoft/Windows/Fonts")]
        }
        // The Chinese font of iOS is not a readable file. The other font files have only some
        // Chinese characters, which would mix two typefaces in one word. So no files are used, and
        // Core Text draws all such text.
        "ios" => Vec::new(),
        "macos" => {
            vec![
                Some("/System/Library/Fonts".into()),
                Some("/Library/Fonts".into()),
                under("HOME", "Library/Fonts"),
            ]
        }
        _ => {
            let shared = env::var_os("XDG_DATA_DIRS").filter(|folders| !folders.is_empty());
            let shared = shared.unwrap_or("/usr/local/share:/usr/share".into());
            let shared = env::split_paths(&shared).map(|folder| Some(folder.join("fonts")));
            shared.chain([under("HOME", ".local/share/fonts"), under("HOME", ".fonts")]).collect()
        }
    };
    folders.into_iter().flatten().collect()
}
