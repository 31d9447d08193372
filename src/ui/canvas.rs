//! A list of 2D triangles, drawn in order and in one call.

use super::font::{Font, SOLID_TEXEL};
use super::{Colour, Paint};
use glam::Vec2;

/// A mitre may reach this many times its stroke's half-width; a sharper corner is blunted.
const MITRE_LIMIT: f32 = 2.5;

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Vertex {
    /// In pixels.
    pub position: [f32; 2],
    /// A texel of the font's atlas, and how steeply its distances turn into coverage.
    pub texel: [f32; 3],
    pub colour: [u8; 4],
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

/// Coordinates are pixels from the top left, unless a layer says otherwise. Edges are smoothed by
/// a fringe one pixel wide, so no multisampling is needed.
#[derive(Default)]
pub struct Canvas {
    pub(super) vertices: Vec<Vertex>,
    pub(super) indices: Vec<u32>,
    pub(super) font: Font,
    pub(super) layer: Layer,
    /// The outline being built, kept so that a warm canvas allocates nothing.
    pub(super) path: Vec<Vec2>,
    /// Every line of text drawn and its bounds in pixels, for tests of layout.
    #[cfg(test)]
    pub lines: Vec<(String, super::Rect)>,
}

impl Canvas {
    /// Empties the canvas for the next frame.
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
        self.font.make_room();
        #[cfg(test)]
        self.lines.clear();
    }

    pub fn triangles(&self) -> usize {
        self.indices.len() / 3
    }

    pub fn layer<T>(&mut self, layer: Layer, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.enter(layer);
        let result = draw(self);
        self.layer = outer;
        result
    }

    /// Applies `layer` inside the present one, which it gives back to be restored.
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

    /// The width of one pixel, in the present layer's units.
    pub(super) fn pixel(&self) -> f32 {
        1.0 / self.layer.scale.max(f32::EPSILON)
    }

    pub(super) fn vertex(&mut self, point: Vec2, texel: [f32; 3], colour: Colour) {
        let colour = colour.faded(self.layer.opacity).premultiplied();
        self.vertices.push(Vertex { position: self.to_pixels(point).into(), texel, colour });
    }

    pub(super) fn next_index(&self) -> u32 {
        self.vertices.len() as u32
    }

    pub(super) fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        self.indices.extend([a, b, c, a, c, d]);
    }

    /// Fills the path, every point of which must be in sight of its middle. The edge fades out over
    /// `softness`.
    pub(super) fn fill_path(&mut self, paint: Paint, softness: f32) {
        let count = self.path.len() as u32;
        if count < 3 {
            return;
        }
        let middle = self.path.iter().sum::<Vec2>() / count as f32;
        let area: f32 = self.path.windows(2).map(|p| (p[0] - middle).perp_dot(p[1] - middle)).sum();
        let reach = (softness / 2.0).copysign(area);
        let hub = self.next_index();
        self.vertex(middle, SOLID_TEXEL, paint.at(middle));
        let section = &[(-reach, 1.0), (reach, 0.0)][..if softness > 0.0 { 2 } else { 1 }];
        let rim = |n: u32| hub + 1 + n % count * section.len() as u32;
        self.indices.extend((0..count).flat_map(|n| [hub, rim(n), rim(n + 1)]));
        self.ribbon(true, paint, section);
    }

    pub(super) fn stroke_path(&mut self, closed: bool, width: f32, paint: Paint) {
        let pixel = self.pixel();
        // A line finer than a pixel is drawn a pixel wide and fainter, so that it does not shimmer.
        let (core, strength) = ((width - pixel).max(0.0) / 2.0, (width / pixel).min(1.0));
        let edge = core + pixel;
        if core > 0.0 {
            self.ribbon(closed, paint, &[(-edge, 0.0), (-core, 1.0), (core, 1.0), (edge, 0.0)]);
        } else {
            self.ribbon(closed, paint, &[(-edge, 0.0), (0.0, strength), (edge, 0.0)]);
        }
    }

    /// Sweeps a cross-section along the path. Each of its points is a sideways offset and an opacity.
    fn ribbon(&mut self, closed: bool, paint: Paint, section: &[(f32, f32)]) {
        let (count, lanes) = (self.path.len(), section.len() as u32);
        if count < 2 {
            return;
        }
        let first = self.next_index();
        for n in 0..count {
            let (point, sideways) = (self.path[n], mitre(&self.path, n, closed));
            let colour = paint.at(point);
            for &(offset, opacity) in section {
                self.vertex(point + sideways * offset, SOLID_TEXEL, colour.faded(opacity));
            }
        }
        for n in 0..count - usize::from(!closed) {
            let [here, next] = [n, (n + 1) % count].map(|n| first + n as u32 * lanes);
            for lane in 0..lanes - 1 {
                self.quad([here + lane, here + lane + 1, next + lane + 1, next + lane]);
            }
        }
    }
}

/// The offset from a path's `n`th point that keeps one unit from both of its edges: outward, for a
/// path that runs clockwise on the screen.
fn mitre(path: &[Vec2], n: usize, closed: bool) -> Vec2 {
    let last = path.len() - 1;
    let before = if n > 0 {
        n - 1
    } else if closed {
        last
    } else {
        n
    };
    let after = if n < last {
        n + 1
    } else if closed {
        0
    } else {
        n
    };
    let normal = |from: usize, to: usize| -(path[to] - path[from]).normalize_or_zero().perp();
    let (entering, leaving) = (normal(before, n), normal(n, after));
    ((entering + leaving) / (1.0 + entering.dot(leaving)).max(f32::EPSILON))
        .clamp_length_max(MITRE_LIMIT)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Rect, theme};
    use glam::vec2;
    use std::f32::consts::PI;

    /// The area covered, in pixels, with each triangle weighed by its opacity.
    fn ink(draw: impl FnOnce(&mut Canvas)) -> f32 {
        let mut canvas = Canvas::default();
        draw(&mut canvas);
        let triangle = |indices: &[u32]| {
            let corners = [0, 1, 2].map(|n| canvas.vertices[indices[n] as usize]);
            let [a, b, c] = corners.map(|corner| Vec2::from(corner.position));
            let opacity = corners.iter().map(|corner| f32::from(corner.colour[3])).sum::<f32>();
            (b - a).perp_dot(c - a).abs() / 2.0 * opacity / (3.0 * 255.0)
        };
        canvas.indices.chunks(3).map(triangle).sum()
    }

    #[track_caller]
    fn assert_covers(ink: f32, area: f32) {
        assert!((ink / area - 1.0).abs() < 0.01, "{ink} is not {area}");
    }

    #[test]
    fn shapes_cover_their_true_area() {
        let (white, rect) = (theme::WHITE, Rect::new(5.0, 5.0, 40.0, 20.0));
        assert_covers(ink(|canvas| canvas.disc(Vec2::ZERO, 30.0, white)), PI * 900.0);
        assert_covers(ink(|canvas| canvas.ring(Vec2::ZERO, 30.0, 4.0, white)), PI * 240.0);
        assert_covers(ink(|canvas| canvas.rounded(rect, 10.0, white)), 400.0 + PI * 100.0);
        assert_covers(ink(|canvas| canvas.line(Vec2::ZERO, vec2(30.0, 40.0), 0.5, white)), 25.0);
    }

    #[test]
    fn a_polygon_may_run_either_way_round() {
        let mut corners = Rect::new(0.0, 0.0, 20.0, 20.0).corners();
        assert_covers(ink(|canvas| canvas.polygon(&corners, theme::WHITE)), 400.0);
        corners.reverse();
        assert_covers(ink(|canvas| canvas.polygon(&corners, theme::WHITE)), 400.0);
    }

    #[test]
    fn layers_nest() {
        let layer = Layer { offset: Vec2::X, scale: 2.0, opacity: 0.5 };
        let square =
            |canvas: &mut Canvas| canvas.rect(Rect::new(0.0, 0.0, 10.0, 10.0), theme::WHITE);
        assert_covers(
            ink(|canvas| canvas.layer(layer, |canvas| canvas.layer(layer, square))),
            400.0,
        );
    }
}
