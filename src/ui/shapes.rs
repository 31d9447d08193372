//! The shapes that a canvas can draw. Angles are in radians, and run clockwise on the screen from
//! the +x axis.

use super::batches::Pen;
use super::canvas::Stencil;
use super::{Canvas, Colour, Paint, Rect};
use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// The largest distance between a curve and the straight segments that approximate it, in pixels.
const CURVE_TOLERANCE: f32 = 0.18;
const MAX_CHORDS: f32 = 96.0;

impl Canvas {
    /// Draws a rectangle without anti-aliasing. This is the cheapest shape, and suits large
    /// backgrounds and bars that touch.
    pub fn rect(&mut self, rect: Rect, paint: impl Into<Paint>) {
        self.facet(rect.corners(), paint);
    }

    /// Draws a convex quadrilateral without anti-aliasing, so that neighbouring shapes meet with no
    /// seam.
    pub fn facet(&mut self, corners: [Vec2; 4], paint: impl Into<Paint>) {
        let paint = paint.into();
        let first = self.next_index();
        for corner in corners {
            self.vertex(corner, Stencil::SOLID, paint.at(corner));
        }
        self.quad(Pen::Shapes, [first, first + 1, first + 2, first + 3]);
    }

    /// Draws a grid of shaded cells. `corner` takes a column and a row, each from 0 to the number of
    /// cells, and returns the position and the colour of that corner.
    pub fn grid(&mut self, columns: u32, rows: u32, corner: impl Fn(u32, u32) -> (Vec2, Colour)) {
        let first = self.next_index();
        for (column, row) in (0..=rows).flat_map(|row| (0..=columns).map(move |it| (it, row))) {
            let (position, colour) = corner(column, row);
            self.vertex(position, Stencil::SOLID, colour);
            if column > 0 && row > 0 {
                let index = first + row * (columns + 1) + column;
                self.quad(
                    Pen::Shapes,
                    [index - columns - 2, index - columns - 1, index, index - 1],
                );
            }
        }
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, paint: impl Into<Paint>) {
        self.tessellate_plate(rect, radius, 0.0, self.pixel(), paint.into());
    }

    pub fn rounded_outline(
        &mut self,
        rect: Rect,
        radius: f32,
        width: f32,
        paint: impl Into<Paint>,
    ) {
        self.trace_rounded(rect, radius);
        self.stroke_path(true, width, paint.into());
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, paint: impl Into<Paint>) {
        self.tessellate_disc(centre, radius, self.pixel(), paint.into());
    }

    /// Draws a disc with a ring around its edge.
    pub fn dial(&mut self, centre: Vec2, radius: f32, face: Colour, width: f32, rim: Colour) {
        self.disc(centre, radius, face);
        self.ring(centre, radius, width, rim);
    }

    /// Draws a soft light or shadow: `colour` at the centre, fading to transparent at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        // Two overlapping discs give a smoother falloff than one disc, whose edge would be visible.
        for (reach, fraction) in [(1.0, 0.35), (0.68, 0.75)] {
            let softness = (radius * reach * 0.96).max(self.pixel());
            self.tessellate_disc(
                centre,
                radius * reach * 0.52,
                softness,
                colour.faded(fraction).into(),
            );
        }
    }

    /// Draws a circle's outline. `radius` is measured to the middle of the stroke.
    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, paint: impl Into<Paint>) {
        self.arc(centre, radius, (0.0, TAU), width, paint);
    }

    pub fn arc(
        &mut self,
        centre: Vec2,
        radius: f32,
        ends: (f32, f32),
        width: f32,
        paint: impl Into<Paint>,
    ) {
        self.tessellate_arc(centre, radius, ends, width, paint.into());
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: impl Into<Paint>) {
        self.polyline(&[from, to], width, paint);
    }

    pub fn polyline(&mut self, points: &[Vec2], width: f32, paint: impl Into<Paint>) {
        self.trace(points);
        self.stroke_path(false, width, paint.into());
    }

    /// Fills a polygon. The polygon must be convex, or star-shaped around the average of its
    /// points.
    pub fn polygon(&mut self, points: &[Vec2], paint: impl Into<Paint>) {
        self.trace(points);
        self.fill_path(paint.into());
    }

    pub fn outline(&mut self, points: &[Vec2], width: f32, paint: impl Into<Paint>) {
        self.trace(points);
        self.stroke_path(true, width, paint.into());
    }

    /// Fills a rounded rectangle whose top leans to the right by `slant` times its height. The edge
    /// is blurred over the width `softness`, or at least over one pixel.
    pub fn slanted(&mut self, rect: Rect, slant: f32, softness: f32, paint: impl Into<Paint>) {
        let (upright, radius) = straightened(rect, slant);
        self.tessellate_plate(upright, radius, slant, softness.max(self.pixel()), paint.into());
    }

    pub fn slanted_outline(&mut self, rect: Rect, slant: f32, width: f32, paint: impl Into<Paint>) {
        let (upright, radius) = straightened(rect, slant);
        self.trace_rounded(upright, radius);
        for point in &mut self.path {
            point.x += slant * (rect.centre().y - point.y);
        }
        self.stroke_path(true, width, paint.into());
    }

    fn trace(&mut self, points: &[Vec2]) {
        self.path.clear();
        self.path.extend(points);
    }

    fn trace_rounded(&mut self, rect: Rect, radius: f32) {
        let radius = radius.min(rect.size().min_element() / 2.0).max(0.0);
        self.path.clear();
        for (n, centre) in rect.shrunk(radius, radius).corners().into_iter().enumerate() {
            let from = PI + n as f32 * FRAC_PI_2;
            self.trace_arc(centre, radius, from, from + FRAC_PI_2);
        }
        let apart = self.pixel() / 100.0;
        self.path.dedup_by(|a, b| a.distance(*b) < apart);
    }

    fn trace_arc(&mut self, centre: Vec2, radius: f32, from: f32, to: f32) {
        let chord_angle = self.chord_angle(radius, CURVE_TOLERANCE);
        let chords = ((to - from).abs() / chord_angle).ceil().clamp(1.0, MAX_CHORDS);
        let angles = (0..=chords as u32).map(|n| from + (to - from) * n as f32 / chords);
        self.path.extend(angles.map(|angle| centre + Vec2::from_angle(angle) * radius));
    }
}

/// Returns the upright rectangle that just fits inside `rect` when it leans by `slant`, and the
/// radius of its corners.
fn straightened(rect: Rect, slant: f32) -> (Rect, f32) {
    let radius = (rect.size().min_element() / 8.0).min(7.0);
    // A very small radius would not be visible, so use sharp corners instead.
    (rect.shrunk(slant * rect.height() / 2.0, 0.0), if radius < 1.5 { 0.0 } else { radius })
}
