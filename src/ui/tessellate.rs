//! Covers each shape with a few slightly oversized triangles, from which the shader cuts the exact
//! outline.
//!
//! Thin triangles are slow on a GPU, so edges are anti-aliased in the shader instead of with extra
//! triangles.

use super::batches::Pen;
use super::canvas::Stencil;
use super::{Canvas, Paint, Rect};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// How far the triangles around a curve may extend beyond the curve, in pixels.
const SLACK: f32 = 3.0;
const MAX_SIDES: f32 = 32.0;
/// The longest mitre at a stroke's corner, as a multiple of half the stroke's width. A sharper
/// corner is shortened.
const MITRE_LIMIT: f32 = 2.5;

impl Canvas {
    /// Adds a rounded rectangle that leans by `slant`, and whose edge fades out over the width
    /// `softness`.
    pub(super) fn tessellate_plate(
        &mut self,
        rect: Rect,
        radius: f32,
        slant: f32,
        softness: f32,
        paint: Paint,
    ) {
        let half = rect.size().max(Vec2::ZERO) / 2.0;
        let radius = radius.max(softness / 2.0).min(half.min_element());
        let stencil = Stencil {
            half_box: (half - radius) / softness,
            reach: radius / softness + 0.5,
            ..Stencil::SOLID
        };
        let first = self.next_index();
        for corner in Rect::centred(Vec2::ZERO, 2.0 * half + softness).corners() {
            let point = rect.centre() + corner - Vec2::X * slant * corner.y;
            self.vertex(point, stencil.at(corner / softness), paint.at(point));
        }
        self.quad(Pen::Shapes, [first, first + 1, first + 2, first + 3]);
    }

    pub(super) fn tessellate_disc(
        &mut self,
        centre: Vec2,
        radius: f32,
        softness: f32,
        paint: Paint,
    ) {
        let stencil = Stencil { reach: radius / softness + 0.5, ..Stencil::SOLID };
        let rim = radius + softness / 2.0;
        let sides = self.sides_round(rim, TAU);
        let first = self.next_index();
        let step = TAU / sides as f32;
        let half_step = Vec2::from_angle(step / 2.0);
        for offset in turning(half_step * rim / half_step.x, half_step).take(sides as usize) {
            self.vertex(centre + offset, stencil.at(offset / softness), paint.at(centre + offset));
        }
        for corner in first + 2..first + sides {
            self.triangle(Pen::Shapes, [first, corner - 1, corner]);
        }
    }

    pub(super) fn tessellate_arc(
        &mut self,
        centre: Vec2,
        radius: f32,
        (from, to): (f32, f32),
        width: f32,
        paint: Paint,
    ) {
        let pixel = self.pixel();
        let (reach, strength) = self.stroke_reach(width);
        let stencil = Stencil { crest: radius / pixel, reach, ..Stencil::SOLID };
        let inner = (radius - reach * pixel).max(0.0);
        let outer = radius + reach * pixel;
        let sides = self.sides_round(outer, to - from);
        let first = self.next_index();
        let step = (to - from) / sides as f32;
        let half_step = Vec2::from_angle(step / 2.0);
        let outer = outer / half_step.x;
        for direction in turning(Vec2::from_angle(from), half_step).take(sides as usize + 1) {
            for offset in [direction * inner, direction * outer] {
                let colour = paint.at(centre + offset).faded(strength);
                self.vertex(centre + offset, stencil.at(offset / pixel), colour);
            }
        }
        for here in (0..sides).map(|side| first + 2 * side) {
            self.quad(Pen::Shapes, [here, here + 1, here + 3, here + 2]);
        }
    }

    /// Fills the current path, which must be convex, or star-shaped around the average of its
    /// points.
    pub(super) fn fill_path(&mut self, paint: Paint) {
        let count = self.path.len();
        let pixel = self.pixel();
        if count < 3 {
            return;
        }
        let middle = self.path.iter().sum::<Vec2>() / count as f32;
        let area: f32 = self.path.windows(2).map(|p| (p[0] - middle).perp_dot(p[1] - middle)).sum();
        let outward = (pixel / 2.0).copysign(area);
        let mut right = self.path[0] + mitre(&self.path, 0, true) * outward;
        for ends in (0..count).map(|n| [n, (n + 1) % count]) {
            let [from, to] = ends.map(|n| self.path[n]);
            let across = (to - from).normalize_or_zero().perp();
            let depth = |point: Vec2| (point - middle).dot(across).abs() / pixel;
            let stencil = Stencil { reach: depth(from) + 0.5, ..Stencil::SOLID };
            let left = right;
            right = to + mitre(&self.path, ends[1], true) * outward;
            let first = self.next_index();
            for point in [middle, left, right] {
                self.vertex(point, stencil.at(vec2(depth(point), 0.0)), paint.at(point));
            }
            self.triangle(Pen::Shapes, [first, first + 1, first + 2]);
        }
    }

    pub(super) fn stroke_path(&mut self, closed: bool, width: f32, paint: Paint) {
        let count = self.path.len();
        let first = self.next_index();
        if count < 2 {
            return;
        }
        let (reach, strength) = self.stroke_reach(width);
        for n in 0..count {
            let point = self.path[n];
            let sideways = mitre(&self.path, n, closed) * self.pixel();
            for offset in [-reach, reach] {
                let stencil = Stencil { place: vec2(offset, 0.0), reach, ..Stencil::SOLID };
                self.vertex(point + sideways * offset, stencil, paint.at(point).faded(strength));
            }
        }
        let segments = if closed { count } else { count - 1 };
        for n in 0..segments {
            let [here, next] = [n, (n + 1) % count].map(|n| first + 2 * n as u32);
            self.quad(Pen::Shapes, [here, here + 1, next + 1, next]);
        }
    }

    /// Returns how far a stroke extends to each side, in pixels, and its opacity. A line thinner
    /// than a pixel is drawn one pixel wide and fainter, so that it does not flicker.
    fn stroke_reach(&self, width: f32) -> (f32, f32) {
        let pixels = width / self.pixel();
        (pixels.max(1.0) / 2.0 + 0.5, pixels.min(1.0))
    }

    /// Returns the angle of a chord whose greatest distance from its circle is `stray` pixels.
    pub(super) fn chord_angle(&self, radius: f32, stray: f32) -> f32 {
        (8.0 * stray * self.pixel() / radius.abs()).sqrt()
    }

    fn sides_round(&self, radius: f32, sweep: f32) -> u32 {
        let step = self.chord_angle(radius, SLACK).min(TAU / 4.0);
        (sweep.abs() / step).ceil().clamp(1.0, MAX_SIDES) as u32
    }
}

/// Returns `first`, and then keeps turning it by twice the angle of the unit vector `half_step`.
fn turning(first: Vec2, half_step: Vec2) -> impl Iterator<Item = Vec2> {
    let step = half_step.rotate(half_step);
    std::iter::successors(Some(first), move |&last| Some(step.rotate(last)))
}

/// Returns the mitre vector at a path's `n`th point: the offset that is one unit away from both
/// neighbouring edges. The vector points outward if the path runs clockwise on the screen.
fn mitre(path: &[Vec2], n: usize, closed: bool) -> Vec2 {
    let last = path.len() - 1;
    let (before_first, after_last) = if closed { (last, 0) } else { (0, last) };
    let before = n.checked_sub(1).unwrap_or(before_first);
    let after = if n < last { n + 1 } else { after_last };
    let normal = |from: usize, to: usize| -(path[to] - path[from]).normalize_or_zero().perp();
    let (entering, leaving) = (normal(before, n), normal(n, after));
    ((entering + leaving) / (1.0 + entering.dot(leaving)).max(f32::EPSILON))
        .clamp_length_max(MITRE_LIMIT)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Layer, theme};
    use std::f32::consts::PI;

    /// Returns the opacity that `shape.frag` computes at one point of a shape.
    fn coverage(stencil: Stencil) -> f32 {
        let from_box = (stencil.place.abs() - stencil.half_box).max(Vec2::ZERO).length();
        (stencil.reach - (from_box - stencil.crest).abs()).clamp(0.0, 1.0)
    }

    /// Returns the area that `draw` covers, in pixels, weighted by opacity.
    fn ink(draw: impl FnOnce(&mut Canvas)) -> f32 {
        const STEPS: u32 = 200;
        let mut canvas = Canvas::default();
        draw(&mut canvas);
        let triangle = |indices: &[u32]| {
            let [a, b, c] = [0, 1, 2].map(|n| canvas.vertices[indices[n] as usize]);
            let sample = |n: u32| {
                let fraction =
                    (vec2((n / STEPS) as f32, (n % STEPS) as f32) + 1.0 / 3.0) / STEPS as f32;
                // Samples in the half of the square that is outside the triangle are mirrored into
                // the triangle.
                let fraction =
                    if fraction.x + fraction.y > 1.0 { 1.0 - fraction } else { fraction };
                let [from, to_b, to_c] = [a, b, c].map(|corner| corner.stencil.place);
                coverage(
                    a.stencil.at(from + (to_b - from) * fraction.x + (to_c - from) * fraction.y),
                )
            };
            let covered = (0..STEPS * STEPS).map(sample).sum::<f32>() / (STEPS * STEPS) as f32;
            let area = (b.position - a.position).perp_dot(c.position - a.position).abs() / 2.0;
            area * covered * f32::from(a.colour[3]) / 255.0
        };
        canvas.batches.indices[Pen::Shapes as usize].chunks(3).map(triangle).sum()
    }

    #[track_caller]
    fn assert_covers(ink: f32, area: f32) {
        assert!((ink / area - 1.0).abs() < 0.01, "{ink} is not {area}");
    }

    #[test]
    fn shapes_cover_their_true_area() {
        let white = theme::WHITE;
        let rect = Rect::new(5.0, 5.0, 40.0, 20.0);
        assert_covers(ink(|canvas| canvas.disc(Vec2::ZERO, 30.0, white)), PI * 900.0);
        assert_covers(ink(|canvas| canvas.ring(Vec2::ZERO, 30.0, 4.0, white)), PI * 240.0);
        assert_covers(ink(|canvas| canvas.rounded(rect, 10.0, white)), 400.0 + PI * 100.0);
        assert_covers(ink(|canvas| canvas.line(Vec2::ZERO, vec2(30.0, 40.0), 0.5, white)), 25.0);
        assert_covers(ink(|canvas| canvas.disc(Vec2::ZERO, 4.0, white)), PI * 16.0);
        assert_covers(ink(|canvas| canvas.ring(Vec2::ZERO, 200.0, 0.5, white)), PI * 200.0);
        assert_covers(ink(|canvas| canvas.arc(Vec2::ZERO, 30.0, (1.0, -1.0), 4.0, white)), 240.0);
        assert_covers(
            ink(|canvas| canvas.slanted(rect, 0.5, 0.0, white)),
            600.0 - (4.0 - PI) * 6.25,
        );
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
