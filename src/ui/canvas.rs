//! A list of 2D triangles. Later triangles are drawn over earlier triangles.

use super::batches::{Batches, Pen};
use super::font::Font;
use super::{Colour, Rect};
use glam::Vec2;

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct CanvasVertex {
    /// The position on the screen, in pixels.
    pub position: Vec2,
    pub stencil: Stencil,
    pub colour: [u8; 4],
}

/// The shape that the fragment shader cuts out of a triangle. The shader finds each pixel's
/// distance `d` from a box, and draws the pixel with the opacity `reach - abs(d - crest)`, clamped
/// to 0..1. That is a band around the box, centred at the distance `crest`. This one formula gives
/// discs, rings, rounded rectangles and strokes.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Stencil {
    /// The vertex's position relative to the box's centre.
    pub place: Vec2,
    pub half_box: Vec2,
    pub crest: f32,
    pub reach: f32,
}

impl Stencil {
    /// A stencil that keeps the whole triangle.
    pub const SOLID: Self =
        Self { place: Vec2::ZERO, half_box: Vec2::ZERO, crest: 0.0, reach: 1.0 };

    /// Creates the data for the letter shader: a position in the glyph atlas, and the factor that
    /// turns the atlas's distances into opacity.
    pub fn letter(texel: Vec2, sharpness: f32) -> Self {
        Self { place: texel, reach: sharpness, ..Self::SOLID }
    }

    pub fn at(self, place: Vec2) -> Self {
        Self { place, ..self }
    }
}

/// Moves, scales and fades everything drawn inside `Canvas::layer`.
#[derive(Clone, Copy, Debug)]
pub struct Layer {
    pub offset: Vec2,
    pub scale: f32,
    pub opacity: f32,
}

impl Default for Layer {
    fn default() -> Self {
        Self { offset: Vec2::ZERO, scale: 1.0, opacity: 1.0 }
    }
}

/// A drawing surface. Coordinates are pixels from the top left, unless a layer transforms them. The
/// shader anti-aliases edges, so no multisampling is needed.
#[derive(Default)]
pub struct Canvas {
    pub(super) vertices: Vec<CanvasVertex>,
    pub(super) batches: Batches,
    pub(super) font: Font,
    /// The fraction by which small text is enlarged, for the larger text setting.
    pub text_growth: f32,
    pub(super) layer: Layer,
    /// The outline that is being built. The buffer is reused, to avoid allocating in every frame.
    pub(super) path: Vec<Vec2>,
    /// Every line of text that was drawn, with its bounds in pixels, for layout tests.
    #[cfg(test)]
    pub lines: Vec<(String, Rect)>,
}

impl Canvas {
    #[cfg(test)]
    pub fn without_system_fonts() -> Self {
        Self { font: Font::own_only(), ..Self::default() }
    }

    /// Empties the canvas for the next frame.
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.batches.clear();
        self.font.clear_if_full();
        #[cfg(test)]
        self.lines.clear();
    }

    /// Returns the number of draw calls and the number of triangles that the canvas needs.
    pub fn cost(&self) -> (usize, usize) {
        let indices: usize = self.batches.indices.iter().map(Vec::len).sum();
        (self.batches.calls().count(), indices / 3)
    }

    pub fn layer<T>(&mut self, layer: Layer, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.enter(layer);
        let result = draw(self);
        self.layer = outer;
        result
    }

    /// Applies `layer` inside the current layer, and returns the previous layer so that the caller
    /// can restore it.
    pub(super) fn enter(&mut self, layer: Layer) -> Layer {
        let inner = Layer {
            offset: self.to_pixels(layer.offset),
            scale: self.layer.scale * layer.scale,
            opacity: self.layer.opacity * layer.opacity.clamp(0.0, 1.0),
        };
        std::mem::replace(&mut self.layer, inner)
    }

    pub(super) fn to_pixels(&self, point: Vec2) -> Vec2 {
        point * self.layer.scale + self.layer.offset
    }

    /// Returns the width of one pixel, in the current layer's units.
    pub fn pixel(&self) -> f32 {
        1.0 / self.layer.scale.max(f32::EPSILON)
    }

    pub(super) fn vertex(&mut self, point: Vec2, stencil: Stencil, colour: Colour) {
        let colour = colour.faded(self.layer.opacity).premultiplied();
        self.vertices.push(CanvasVertex { position: self.to_pixels(point), stencil, colour });
    }

    pub(super) fn next_index(&self) -> u32 {
        self.vertices.len() as u32
    }

    pub(super) fn triangle(&mut self, pen: Pen, corners: [u32; 3]) {
        self.batches.add(pen, &corners, self.bounds(&corners));
    }

    pub(super) fn quad(&mut self, pen: Pen, [a, b, c, d]: [u32; 4]) {
        self.batches.add(pen, &[a, b, c, a, c, d], self.bounds(&[a, b, c, d]));
    }

    #[inline]
    fn bounds(&self, corners: &[u32]) -> Rect {
        let points = corners.iter().map(|&corner| self.vertices[corner as usize].position);
        let nothing = Rect { min: Vec2::MAX, max: Vec2::MIN };
        points.fold(nothing, |all, it| Rect { min: all.min.min(it), max: all.max.max(it) })
    }
}
