//! Colours and gradients.

use glam::{Vec2, Vec4};

/// An sRGB colour: red, green, blue and opacity, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(pub Vec4);

impl Colour {
    /// An opaque colour written as `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self(Vec4::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0, 1.0))
    }

    /// Returns the colour with its opacity multiplied by `opacity`.
    pub const fn faded(self, opacity: f32) -> Self {
        let [r, g, b, a] = self.0.to_array();
        Self(Vec4::new(r, g, b, a * opacity))
    }

    pub fn mix(self, other: Self, fraction: f32) -> Self {
        Self(self.0.lerp(other.0, fraction.clamp(0.0, 1.0)))
    }

    /// Returns the colour as bytes with premultiplied alpha, so that a fade to transparent has no
    /// dark fringe.
    pub(super) fn premultiplied(self) -> [u8; 4] {
        let colour = self.0.clamp(Vec4::ZERO, Vec4::ONE);
        let bytes = (colour.truncate() * colour.w).extend(colour.w) * 255.0 + 0.5;
        [bytes.x as u8, bytes.y as u8, bytes.z as u8, bytes.w as u8]
    }
}

/// The fill of a shape: a linear gradient or a single colour. A `Colour` converts into a `Paint`.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    from: Vec2,
    from_colour: Colour,
    to: Vec2,
    to_colour: Colour,
}

impl Paint {
    /// Creates a linear gradient. The gradient is sampled only at a shape's vertices, so its ends
    /// should lie on or outside the shape.
    pub fn gradient(from: Vec2, first: Colour, to: Vec2, second: Colour) -> Self {
        Self { from, from_colour: first, to, to_colour: second }
    }

    /// A gradient from the top of `rect` to its bottom.
    pub fn down(rect: super::Rect, top: Colour, bottom: Colour) -> Self {
        Self::gradient(rect.at(0.0, 0.0), top, rect.at(0.0, 1.0), bottom)
    }

    pub(super) fn at(&self, point: Vec2) -> Colour {
        let span = self.to - self.from;
        if span == Vec2::ZERO {
            return self.from_colour;
        }
        self.from_colour.mix(self.to_colour, (point - self.from).dot(span) / span.length_squared())
    }
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        Self::gradient(Vec2::ZERO, colour, Vec2::ZERO, colour)
    }
}
