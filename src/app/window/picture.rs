//! Reading back what has been drawn.

use macroquad::miniquad::{TextureFormat, TextureParams, window};
use macroquad::prelude::*;
use std::path::Path;

/// A copy of the screen. The engine clears and shows every frame, so a picture that has not changed
/// must still be put back, and this is far cheaper than drawing it again.
pub struct Still(Texture2D);

impl Still {
    pub fn capture() -> Self {
        let (width, height) = window::screen_size();
        // A phone's screen may have no alpha to copy.
        let format = TextureFormat::RGB8;
        let params = TextureParams {
            width: width as u32,
            height: height as u32,
            format,
            ..Default::default()
        };
        let texture = Texture2D::from_miniquad_texture(crate::view::with_gpu(|gpu| {
            gpu.new_render_texture(params)
        }));
        texture.set_filter(FilterMode::Nearest);
        texture.grab_screen();
        Self(texture)
    }

    pub fn show(&self) {
        let size = vec2(screen_width(), screen_height());
        let params =
            DrawTextureParams { dest_size: Some(size), flip_y: true, ..Default::default() };
        draw_texture_ex(&self.0, 0.0, 0.0, WHITE, params);
    }
}

impl Drop for Still {
    fn drop(&mut self) {
        let texture = self.0.raw_miniquad_id();
        crate::view::with_gpu(|gpu| gpu.delete_texture(texture));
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
