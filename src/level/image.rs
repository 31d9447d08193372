//! A greyscale PNG as a field of heights.

use super::limits;
use glam::Vec2;

pub struct Image {
    width: usize,
    height: usize,
    /// Bytes from one pixel to the next.
    stride: usize,
    is_16_bit: bool,
    bytes: Vec<u8>,
}

impl Image {
    pub fn decode(png: &[u8]) -> Result<Self, String> {
        let unreadable = |error: png::DecodingError| format!("it cannot be read as a PNG: {error}");
        let mut decoder = png::Decoder::new(png);
        decoder.set_transformations(png::Transformations::EXPAND);
        let (width, height) = decoder.read_header_info().map_err(unreadable)?.size();
        if width.max(height) > limits::IMAGE_SIDE {
            return Err(format!(
                "it is {width} by {height} pixels, and the limit is {} a side",
                limits::IMAGE_SIDE
            ));
        }
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let mut bytes = vec![0; reader.output_buffer_size()];
        let frame = reader.next_frame(&mut bytes).map_err(unreadable)?;
        let is_16_bit = frame.bit_depth == png::BitDepth::Sixteen;
        let sample = if is_16_bit { 2 } else { 1 };
        let stride = frame.color_type.samples() * sample;
        // Editors often save grey pictures as RGB, which is as good.
        let is_grey = |pixel: &[u8]| pixel[..2 * sample] == pixel[sample..3 * sample];
        if frame.color_type.samples() >= 3 && !bytes.chunks_exact(stride).all(is_grey) {
            return Err("it is in colour: save it as greyscale".into());
        }
        Ok(Self {
            width: frame.width as usize,
            height: frame.height as usize,
            stride,
            is_16_bit,
            bytes,
        })
    }

    /// The brightness, 0 to 1, at a point given in shares of the picture from its bottom left.
    pub fn brightness(&self, at: Vec2) -> f32 {
        let last = Vec2::new((self.width - 1) as f32, (self.height - 1) as f32);
        let at = Vec2::new(at.x, 1.0 - at.y).clamp(Vec2::ZERO, Vec2::ONE) * last;
        let (x, y, within) = (at.x as usize, at.y as usize, at.fract());
        let row = |y: usize| self.pixel(x, y) * (1.0 - within.x) + self.pixel(x + 1, y) * within.x;
        row(y) * (1.0 - within.y) + row(y + 1) * within.y
    }

    fn pixel(&self, x: usize, y: usize) -> f32 {
        let start = (y.min(self.height - 1) * self.width + x.min(self.width - 1)) * self.stride;
        let high = self.bytes[start];
        let low = if self.is_16_bit { self.bytes[start + 1] } else { high };
        f32::from(u16::from_be_bytes([high, low])) / f32::from(u16::MAX)
    }
}
