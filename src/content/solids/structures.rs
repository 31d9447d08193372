//! Shapes that are computed from a solid's size: pillars, walls, arches, tunnels and bridges.

use super::form::{Form, Gap, Material};
use super::piece::Piece;
use super::piece::Surface::{self, Lamp, Plain, Trim};
use crate::math::scatter_nth;
use glam::{Vec2, Vec3, vec2, vec3};
use std::f32::consts::PI;

/// An arch's or a bridge's members are this share of its lesser span thick.
const MEMBER_SHARE: f32 = 0.14;
/// A tunnel's walls are this share of its lesser span thick.
const WALL_SHARE: f32 = 0.08;
/// Of a bridge, and of one stretch of a cave, in metres.
const LONGEST_SPAN: f32 = 110.0;
const MOST_SPANS: f32 = 16.0;
/// The straight pieces in an arch's curve.
const ARCH_STONES: u32 = 7;
/// The lit frame round a wall's gap is this many metres wide.
const FRAME: f32 = 1.5;

/// Rows of height and radius, as shares of the whole, each with the surface that leads up to it.
type Profile = [(f32, f32, Surface)];

const COLUMN: &Profile = &[
    (0.0, 1.0, Trim),
    (0.06, 1.0, Trim),
    (0.09, 0.82, Trim),
    (0.9, 0.74, Plain),
    (0.95, 1.0, Trim),
    (1.0, 1.0, Trim),
];
const STACK: &Profile = &[
    (0.0, 1.0, Plain),
    (0.16, 0.84, Plain),
    (0.38, 0.9, Plain),
    (0.62, 0.7, Plain),
    (0.8, 0.88, Plain),
    (0.95, 0.76, Plain),
    (1.0, 0.45, Plain),
];
const TOWER: &Profile = &[
    (0.0, 1.0, Trim),
    (0.08, 0.96, Trim),
    (0.1, 0.78, Trim),
    (0.27, 0.7, Plain),
    (0.44, 0.62, Trim),
    (0.61, 0.55, Plain),
    (0.76, 0.5, Trim),
    (0.8, 0.78, Plain),
    (0.82, 0.78, Plain),
    (0.82, 0.42, Plain),
    (0.91, 0.42, Lamp),
    (0.91, 0.58, Trim),
    (1.0, 0.0, Trim),
];
const ANCHOR: &Profile =
    &[(0.0, 0.0, Plain), (0.36, 1.0, Plain), (0.64, 1.0, Lamp), (1.0, 0.0, Plain)];

impl Form {
    pub(super) fn block(&self) -> Vec<Piece> {
        vec![Piece::cuboid(Vec3::Z * self.size.z / 2.0, self.size)]
    }

    pub(super) fn pillar(&self) -> Vec<Piece> {
        self.turned(if self.material == Material::Rock { STACK } else { COLUMN })
    }

    pub(super) fn tower(&self) -> Vec<Piece> {
        self.turned(TOWER)
    }

    pub(super) fn anchor(&self) -> Vec<Piece> {
        self.turned(ANCHOR)
    }

    pub(super) fn single_arch(&self) -> Vec<Piece> {
        self.arch(0.0, self.size.x)
    }

    /// From 0 to 1 for rock, and 0 for what is built.
    fn wear(&self, part: u32) -> f32 {
        if self.material == Material::Rock { scatter_nth(self.seed, part) } else { 0.0 }
    }

    fn span(&self) -> f32 {
        self.size.y.min(self.size.z)
    }

    fn turned(&self, profile: &Profile) -> Vec<Piece> {
        let widest = self.size.x.min(self.size.y) / 2.0;
        let row = |index: usize| {
            let (height, radius, _) = profile[index];
            let wear = if index == 0 { 0.0 } else { 0.22 * self.wear(index as u32) };
            (Vec3::Z * height * self.size.z, radius * widest * (1.0 - wear))
        };
        let rises = (1..profile.len()).filter(|&index| profile[index].0 > profile[index - 1].0);
        let cone = |index: usize| {
            let ((from, bottom), (to, top)) = (row(index - 1), row(index));
            Piece::cone(from, to, [bottom, top]).showing(profile[index].2)
        };
        rises.map(cone).collect()
    }

    /// The whole length along X, between two corners on Y and Z.
    fn slab(&self, low: Vec2, high: Vec2) -> Option<Piece> {
        let (centre, size) = ((low + high) / 2.0, high - low);
        (size.min_element() > 0.01).then(|| {
            Piece::cuboid(vec3(0.0, centre.x, centre.y), vec3(self.size.x, size.x, size.y))
        })
    }

    /// Slabs that fill one rectangle, but for another inside it.
    fn frame(
        &self,
        [low, high]: [Vec2; 2],
        [inner_low, inner_high]: [Vec2; 2],
    ) -> impl Iterator<Item = Piece> {
        let slabs = [
            self.slab(low, vec2(inner_low.x, high.y)),
            self.slab(vec2(inner_high.x, low.y), high),
            self.slab(vec2(inner_low.x, inner_high.y), vec2(inner_high.x, high.y)),
            self.slab(vec2(inner_low.x, low.y), vec2(inner_high.x, inner_low.y)),
        ];
        slabs.into_iter().flatten()
    }

    fn outline(&self) -> [Vec2; 2] {
        [vec2(-self.size.y / 2.0, 0.0), vec2(self.size.y / 2.0, self.size.z)]
    }

    pub(super) fn wall(&self) -> Vec<Piece> {
        let (whole, Gap { size, sill }) = (self.outline(), self.gap);
        let gap = [sill - Vec2::X * size.x / 2.0, sill + vec2(size.x / 2.0, size.y)];
        if self.material == Material::Rock {
            return self.frame(whole, gap).collect();
        }
        let framed = [(gap[0] - FRAME).max(whole[0]), (gap[1] + FRAME).min(whole[1])];
        let lamps = self.frame(framed, gap).map(|piece| piece.showing(Lamp));
        self.frame(whole, framed).chain(lamps).collect()
    }

    pub(super) fn tunnel(&self) -> Vec<Piece> {
        if self.material == Material::Rock {
            return self.cave();
        }
        let (whole, thickness) = (self.outline(), self.span() * WALL_SHARE);
        let inside = [whole[0] + Vec2::X * thickness, whole[1] - thickness];
        // A strip of lamps runs along each upper corner.
        let strip = |side: f32| {
            let at = vec2(side * inside[1].x, inside[1].y);
            let ends = [vec2(-side, 0.0), vec2(0.0, -1.0)].map(|way| at + way * thickness);
            let [from, to] = ends.map(|end| vec3(0.0, end.x, end.y));
            Piece::bar(from, to, self.size.x * 0.97, thickness / 2.0).showing(Lamp)
        };
        self.frame(whole, inside).chain([-1.0, 1.0].map(strip)).collect()
    }

    fn cave(&self) -> Vec<Piece> {
        let count = libm::ceilf(2.0 * self.size.x / LONGEST_SPAN).min(MOST_SPANS / 2.0);
        let length = self.size.x / count;
        let stretch = |number: u32| {
            let form = Self { seed: self.seed.wrapping_add(number), ..*self };
            // Each reaches into the next, since its stones are of uneven length.
            let overlap = if count > 1.0 { 1.25 } else { 1.0 };
            let middle = (number as f32 + 0.5) * length - self.size.x / 2.0;
            let room = (self.size.x - length * overlap) / 2.0;
            form.arch(middle.clamp(-room, room), length * overlap)
        };
        (0..count as u32).flat_map(stretch).collect()
    }

    /// Two legs and a curve, `length` along X about `x`.
    fn arch(&self, x: f32, length: f32) -> Vec<Piece> {
        let thickness = self.span() * MEMBER_SHARE;
        let rise = (self.size.y / 2.0).min(self.size.z * 0.6);
        let radii = vec2(self.size.y / 2.0, rise) - thickness / 2.0;
        let joint = |number: u32| {
            let (sin, cos) = libm::sincosf(PI * number as f32 / ARCH_STONES as f32);
            let point = vec2(cos, sin) * radii;
            vec3(x, point.x, self.size.z - rise + point.y)
        };
        let (left, right) = (joint(0), joint(ARCH_STONES));
        let curve = (0..=ARCH_STONES).map(joint);
        let joints: Vec<Vec3> =
            [left.with_z(0.0)].into_iter().chain(curve).chain([right.with_z(0.0)]).collect();
        let stone = |(pair, number): (&[Vec3], u32)| {
            // Neighbours overlap, and differ in length so that no two faces lie in one plane.
            let past = |end: Vec3, other: Vec3| match end.z > 0.0 {
                true => end + (end - other).normalize_or_zero() * thickness * 0.25,
                false => end,
            };
            let is_proud = number % 2 == 0;
            let width = length * if is_proud { 1.0 } else { 0.86 };
            let depth = thickness * (1.0 + 0.35 * self.wear(number));
            let piece = Piece::bar(past(pair[0], pair[1]), past(pair[1], pair[0]), width, depth);
            piece.showing(if is_proud { Plain } else { Trim })
        };
        joints.windows(2).zip(0..).map(stone).collect()
    }

    pub(super) fn bridge(&self) -> Vec<Piece> {
        let (Vec3 { x: width, y: length, z: top }, thickness) =
            (self.size, self.span() * MEMBER_SHARE);
        let (spans, underside) =
            (libm::ceilf(length / LONGEST_SPAN).min(MOST_SPANS), top - thickness);
        let reach = (1.6 * thickness).min(length / spans / 4.0);
        let mut pieces =
            Vec::from_iter(self.slab(vec2(-length / 2.0, underside), vec2(length / 2.0, top)));
        for number in 0..=spans as u32 {
            let y = (length - thickness) * (number as f32 / spans - 0.5);
            pieces.push(Piece::bar(
                vec3(0.0, y, 0.0),
                vec3(0.0, y, underside),
                width * 0.8,
                thickness,
            ));
            for side in [-1.0_f32, 1.0]
                .into_iter()
                .filter(|side| (y + side * thickness).abs() < length / 2.0)
            {
                let (from, to) = (
                    vec3(0.0, y, underside - reach),
                    vec3(0.0, y + side * (reach + thickness / 3.0), underside + thickness / 3.0),
                );
                pieces.push(Piece::bar(from, to, width * 0.6, thickness * 0.6).showing(Trim));
            }
        }
        pieces
    }
}
