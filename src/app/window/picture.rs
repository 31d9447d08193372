//! Reading back what has been drawn.

use macroquad::texture::{Image, get_screen_data};
use std::path::Path;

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
