//! The browser's fonts. It gives out no files, but will draw with them.

use super::host::page::{self, PageRequest};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub fn files() -> Vec<PathBuf> {
    Vec::new()
}

pub fn map(_path: &Path) -> Option<Arc<dyn AsRef<[u8]> + Send + Sync>> {
    None
}

/// Its width in ems, unless the browser has no font for it.
pub fn measure(text: &str, language: &str) -> Option<f32> {
    page::query(&PageRequest::MeasureText(text, language))
}

/// How much ink covers each pixel, row by row. `layout` is in pixels: the picture's width and
/// height, where the baseline starts, and the size of an em.
pub fn draw(text: &str, language: &str, layout: [f32; 5]) -> Vec<u8> {
    page::request(&PageRequest::DrawText(text, language, layout)).unwrap_or_default()
}
