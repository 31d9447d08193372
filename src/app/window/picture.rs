//! Turns a frame into a PNG image.

use crate::gpu::OffscreenFrame;
use glam::Vec2;
use image::buffer::ConvertBuffer;
use image::{ImageOutputFormat, RgbImage, RgbaImage, imageops};
use std::io::{self, Cursor};

/// Returns the PNG of what `draw` draws to a screen of `size` pixels. The screen must then be drawn again.
pub fn png(size: Vec2, draw: impl FnOnce()) -> io::Result<Vec<u8>> {
    let pixels = OffscreenFrame::new(size, draw).pixels();
    let upside_down =
        pixels.and_then(|bytes| RgbaImage::from_raw(size.x as u32, size.y as u32, bytes));
    let picture: RgbImage =
        imageops::flip_vertical(&upside_down.ok_or(io::ErrorKind::OutOfMemory)?).convert();
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageOutputFormat::Png).map_err(io::Error::other)?;
    Ok(png.into_inner())
}
