//! Keeping what has been drawn.

use crate::view::gpu::OffscreenFrame;
use macroquad::miniquad::window;
use macroquad::prelude::*;
use std::path::Path;

/// A frame kept in a texture. The engine clears and shows every frame, so a picture that has not
/// changed must still be put back, and this is far cheaper than drawing it again.
pub struct Still(OffscreenFrame);

impl Still {
    /// Keeps what `draw` draws, which does not reach the screen until it is shown.
    pub fn of(draw: impl FnOnce()) -> Self {
        let size = Vec2::from(window::screen_size()).max(Vec2::ONE);
        Self(OffscreenFrame::new(size.as_uvec2(), draw))
    }

    /// False if the driver could keep no picture, so that the frame must be drawn in full.
    #[must_use]
    pub fn show(&self) -> bool {
        let Some(texture) = self.0.texture() else { return false };
        let size = vec2(screen_width(), screen_height());
        let params =
            DrawTextureParams { dest_size: Some(size), flip_y: true, ..Default::default() };
        draw_texture_ex(&Texture2D::from_miniquad_texture(texture), 0.0, 0.0, WHITE, params);
        true
    }
}

/// Writes the screen to a PNG file.
pub fn save(path: &Path) -> Result<(), png::EncodingError> {
    let Image { bytes, width, height } = get_screen_data();
    let top_down = bytes.chunks(usize::from(width) * 4).rev();
    let rgb: Vec<u8> =
        top_down.flat_map(|row| row.chunks(4)).flat_map(|pixel| &pixel[..3]).copied().collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width.into(), height.into());
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&rgb)?;
    Ok(std::fs::write(path, file)?)
}
