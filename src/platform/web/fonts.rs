//! The browser's fonts. A browser does not expose font files, but it can draw text for the game.

use super::TextImage;
use super::host::page::{self, PageRequest};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub fn files() -> Vec<PathBuf> {
    Vec::new()
}

pub fn map(_path: &Path) -> Option<Arc<dyn AsRef<[u8]> + Send + Sync>> {
    None
}

/// Returns the text's width in ems, or `None` for a single character that the browser has no font
/// for.
pub fn measure(text: &str, language: &str) -> Option<f32> {
    page::query(&PageRequest::MeasureText(text, language))
}

/// Draws text and returns each pixel's coverage, row by row from the top.
pub fn draw(text: &str, language: &str, image: TextImage) -> Vec<u8> {
    page::request(&PageRequest::DrawText(text, language, image)).unwrap_or_default()
}
