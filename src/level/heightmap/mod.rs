//! Decodes a greyscale PNG into heights.

pub mod png;

use super::faults::wording::fault_tr;
use super::limits;
use glam::Vec2;
use image::codecs::png::{CompressionType, FilterType, PngDecoder, PngEncoder};
use image::error::{ImageError, LimitErrorKind};
use image::{
    ColorType, DynamicImage, EncodableLayout, ImageBuffer, ImageDecoder, ImageEncoder, ImageFormat,
    Luma, LumaA, Rgba,
};

/// A pixel counts as grey if its colour channels differ by at most this amount. Dithering can cause
/// such small differences.
const MAX_TINT: u16 = u16::MAX / 32;
/// An image counts as grey if at most one in this many pixels is coloured.
const PIXELS_PER_COLOURED_PIXEL: usize = 1_000;

/// The bytes of a level's PNG, and whether the PNG's transparency lowers the ground.
#[derive(Clone, Copy)]
pub struct ImageData<'a> {
    pub png: &'a [u8],
    pub uses_alpha: bool,
}

pub fn has_alpha(png: &[u8]) -> bool {
    PngDecoder::new(png).is_ok_and(|header| header.color_type().has_alpha())
}

pub struct Heightmap(ImageBuffer<LumaA<u16>, Vec<u16>>);

/// The reason why an image cannot be used as a heightmap.
#[derive(Debug, thiserror::Error)]
pub enum HeightmapError {
    #[error("{}", fault_tr!("fault-damaged-png", cause = _0))]
    Damaged(ImageError),
    #[error("{}", fault_tr!("fault-not-png", format = format!("{_0:?}").to_uppercase()))]
    NotPng(ImageFormat),
    #[error("{}", fault_tr!("fault-too-many-pixels", limit = limits::IMAGE_SIDE))]
    TooLarge,
    #[error("{}", fault_tr!("fault-coloured"))]
    Coloured,
}

impl From<ImageError> for HeightmapError {
    fn from(error: ImageError) -> Self {
        match &error {
            ImageError::Limits(limit) if limit.kind() == LimitErrorKind::DimensionError => {
                Self::TooLarge
            }
            _ => Self::Damaged(error),
        }
    }
}

impl Heightmap {
    pub fn decode(ImageData { png, uses_alpha }: ImageData) -> Result<Self, HeightmapError> {
        if let Some(format) = image::guess_format(png).ok().filter(|it| *it != ImageFormat::Png) {
            return Err(HeightmapError::NotPng(format));
        }
        let mut most = image::io::Limits::default();
        most.max_image_width = Some(limits::IMAGE_SIDE);
        most.max_image_height = Some(limits::IMAGE_SIDE);
        let mut image = DynamicImage::from_decoder(PngDecoder::with_limits(png, most)?)?;
        // Image editors often save a grey picture as RGB, so accept RGB if its pixels are grey.
        if image.color().has_color() {
            let pixels = image.into_rgba16();
            if pixels.pixels().filter(|pixel| is_coloured(pixel)).count()
                * PIXELS_PER_COLOURED_PIXEL
                > pixels.pixels().len()
            {
                return Err(HeightmapError::Coloured);
            }
            image = pixels.into();
        }
        let mut pixels = image.into_luma_alpha16();
        if uses_alpha {
            // Blend the image over black, so that a transparent pixel gives the lowest ground.
            for LumaA([grey, alpha]) in pixels.pixels_mut() {
                *grey = (u32::from(*grey) * u32::from(*alpha) / u32::from(u16::MAX)) as u16;
            }
        }
        Ok(Self(pixels))
    }

    /// The interpolated brightness at a point, from 0 to 1. The coordinates of `at` run from 0 to
    /// 1, starting at the image's bottom left corner.
    pub fn brightness(&self, at: Vec2) -> f32 {
        let last = Vec2::new((self.0.width() - 1) as f32, (self.0.height() - 1) as f32);
        let at = Vec2::new(at.x, 1.0 - at.y).clamp(Vec2::ZERO, Vec2::ONE) * last;
        let x = at.x as u32;
        let y = at.y as u32;
        let within = at.fract();
        let row = |y: u32| self.pixel(x, y) * (1.0 - within.x) + self.pixel(x + 1, y) * within.x;
        row(y) * (1.0 - within.y) + row(y + 1) * within.y
    }

    /// Resamples the heightmap to a 16-bit PNG of `side` × `side` pixels. Returns None if the
    /// result would not have fewer pixels.
    pub fn resampled(&self, side: u32) -> Option<Vec<u8>> {
        if side * side >= self.0.width() * self.0.height() {
            return None;
        }
        let image = ImageBuffer::from_fn(side, side, |x, y| {
            let at = Vec2::new(x as f32, (side - 1 - y) as f32) / (side - 1) as f32;
            Luma([libm::roundf(self.brightness(at) * f32::from(u16::MAX)) as u16])
        });
        let mut png = Vec::new();
        PngEncoder::new_with_quality(&mut png, CompressionType::Best, FilterType::Adaptive)
            .write_image(image.as_raw().as_bytes(), side, side, ColorType::L16)
            .ok()?;
        Some(png)
    }

    fn pixel(&self, x: u32, y: u32) -> f32 {
        let LumaA([grey, _]) = self.0[(x.min(self.0.width() - 1), y.min(self.0.height() - 1))];
        f32::from(grey) / f32::from(u16::MAX)
    }
}

fn is_coloured(&Rgba([red, green, blue, alpha]): &Rgba<u16>) -> bool {
    alpha > 0 && red.max(green).max(blue) - red.min(green).min(blue) > MAX_TINT
}
