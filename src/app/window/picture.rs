//! Saves screenshots.

use crate::platform::files;
use image::buffer::ConvertBuffer;
use image::{ImageOutputFormat, RgbImage, RgbaImage, imageops};
use macroquad::texture::{Image, get_screen_data};
use std::io::{self, Cursor};
use std::path::Path;

/// Writes the screen to a PNG file.
pub fn save(path: &Path) -> io::Result<()> {
    let Image { bytes, width, height } = get_screen_data();
    let upside_down = RgbaImage::from_raw(width.into(), height.into(), bytes).unwrap_or_default();
    let picture: RgbImage = imageops::flip_vertical(&upside_down).convert();
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageOutputFormat::Png).map_err(io::Error::other)?;
    files::write(path, png.get_ref())
}
