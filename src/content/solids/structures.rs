//! Shapes that are computed from a solid's size: pillars, walls, arches, tunnels and bridges.

use super::form::{Form, Gap, Material};
use super::piece::Piece;
use super::piece::Surface::{self, Lamp, Plain, Trim};
use crate::math::scatter_nth;
use glam::{Vec2, Vec3, vec2, vec3};
use std::f32::consts::PI;

/// The thickness of an arch's or a bridge's beams, as a fraction of the smaller of its sizes along
/// Y and Z.
const BEAM_FRACTION: f32 = 0.14;
/// The thickness of a tunnel's walls, as a fraction of the smaller of its width and height.
const WALL_FRACTION: f32 = 0.08;
/// The greatest length of one span of a bridge, in metres. One section of a cave has half this
/// length.
const LONGEST_SPAN: f32 = 110.0;
const MAX_SPANS: f32 = 16.0;
/// The number of straight pieces in an arch's curve.
const ARCH_STONES: u32 = 7;
/// The width of the glowing frame around a wall's gap, in metres.
const FRAME: f32 = 1.5;

/// The outline of a round shape, as rows of (height, radius, surface). Heights and radii are
/// fractions of the solid's size, and each surface covers the section below its row.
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

    /// A random amount of erosion for one part: from 0 to 1 for rock, and 0 for other materials.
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

    /// A box that spans the solid's whole length along X, between two corners given as (Y, Z).
    fn slab(&self, low: Vec2, high: Vec2) -> Option<Piece> {
        let (centre, size) = ((low + high) / 2.0, high - low);
        (size.min_element() > 0.01).then(|| {
            Piece::cuboid(vec3(0.0, centre.x, centre.y), vec3(self.size.x, size.x, size.y))
        })
    }

    /// The slabs that fill the first rectangle, except for a hole at the second rectangle.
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
        let whole = self.outline();
        let Gap { size, sill } = self.gap;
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
        let whole = self.outline();
        let thickness = self.span() * WALL_FRACTION;
        let inside = [whole[0] + Vec2::X * thickness, whole[1] - thickness];
        // A strip of lamps runs along each upper corner.
        let strip = |side: f32| {
            let at = vec2(side * inside[1].x, inside[1].y);
            let ends =
                [vec2(-side, 0.0), vec2(0.0, -1.0)].map(|direction| at + direction * thickness);
            let [from, to] = ends.map(|end| vec3(0.0, end.x, end.y));
            Piece::bar(from, to, self.size.x * 0.97, thickness / 2.0).showing(Lamp)
        };
        self.frame(whole, inside).chain([-1.0, 1.0].map(strip)).collect()
    }

    fn cave(&self) -> Vec<Piece> {
        let count = libm::ceilf(2.0 * self.size.x / LONGEST_SPAN).min(MAX_SPANS / 2.0);
        let length = self.size.x / count;
        let stretch = |number: u32| {
            let form = Self { seed: self.seed.wrapping_add(number), ..*self };
            // Neighbouring sections are made to overlap, because their stones have uneven lengths
            // and would leave gaps.
            let overlap = if count > 1.0 { 1.25 } else { 1.0 };
            let middle = (number as f32 + 0.5) * length - self.size.x / 2.0;
            let max_offset = (self.size.x - length * overlap) / 2.0;
            form.arch(middle.clamp(-max_offset, max_offset), length * overlap)
        };
        (0..count as u32).flat_map(stretch).collect()
    }

    /// An arch of two legs and a curve, which is `length` long along X and is centred on `x`.
    fn arch(&self, x: f32, length: f32) -> Vec<Piece> {
        let thickness = self.span() * BEAM_FRACTION;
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
            // Neighbouring stones overlap, and have different lengths so that no two faces lie in
            // the same plane.
            let past = |end: Vec3, other: Vec3| match end.z > 0.0 {
                true => end + (end - other).normalize_or_zero() * thickness * 0.25,
                false => end,
            };
            let sticks_out = number % 2 == 0;
            let width = length * if sticks_out { 1.0 } else { 0.86 };
            let depth = thickness * (1.0 + 0.35 * self.wear(number));
            let piece = Piece::bar(past(pair[0], pair[1]), past(pair[1], pair[0]), width, depth);
            piece.showing(if sticks_out { Plain } else { Trim })
        };
        joints.windows(2).zip(0..).map(stone).collect()
    }

    pub(super) fn bridge(&self) -> Vec<Piece> {
        let Vec3 { x: width, y: length, z: top } = self.size;
        let thickness = self.span() * BEAM_FRACTION;
        let spans = libm::ceilf(length / LONGEST_SPAN).min(MAX_SPANS);
        let underside = top - thickness;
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
                let from = vec3(0.0, y, underside - reach);
                let to =
                    vec3(0.0, y + side * (reach + thickness / 3.0), underside + thickness / 3.0);
                pieces.push(Piece::bar(from, to, width * 0.6, thickness * 0.6).showing(Trim));
            }
        }
        pieces
    }
}
