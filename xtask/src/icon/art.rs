//! The icon as flat polygons: a cyan delta wing banking through a gold ring, at dusk.
//!
//! The canvas is that of an Android adaptive icon: 108 units square, with y pointing down.
//! Launchers show the middle 72 units, and guarantee only a circle 66 units across.

use std::f32::consts::TAU;

pub const CANVAS: f32 = 108.0;
pub const VISIBLE: f32 = 72.0;

pub type Point = [f32; 2];
/// A colour as 0xRRGGBB.
pub type Colour = u32;

pub struct Polygon {
    pub points: Vec<Point>,
    pub colour: Colour,
}

pub struct GradientStop {
    /// The distance from the top, as a fraction of the canvas's height.
    pub offset: f32,
    pub colour: Colour,
}

/// The sky's gradient, from top to bottom.
pub const SKY: [GradientStop; 4] = [
    GradientStop { offset: 0.1, colour: 0x0b1438 },
    GradientStop { offset: 0.5, colour: 0x1f3f8c },
    GradientStop { offset: 0.7, colour: 0x6a55a8 },
    GradientStop { offset: 0.82, colour: 0xf0907c },
];

const RING_FACETS: usize = 14;
const SHIP_SCALE: f32 = 1.12;

fn polygon(colour: Colour, points: &[Point]) -> Polygon {
    Polygon { points: points.to_vec(), colour }
}

pub fn mix(from: Colour, to: Colour, fraction: f32) -> Colour {
    let (from, to) = (from.to_be_bytes(), to.to_be_bytes());
    u32::from_be_bytes(std::array::from_fn(|channel| {
        (f32::from(from[channel]) * (1.0 - fraction) + f32::from(to[channel]) * fraction).round()
            as u8
    }))
}

/// Rotates a point clockwise by `degrees` about the origin, then translates it by `to`.
fn placed([x, y]: Point, degrees: f32, to: Point) -> Point {
    let (sin, cos) = degrees.to_radians().sin_cos();
    [to[0] + x * cos - y * sin, to[1] + x * sin + y * cos]
}

/// Returns the stars and hills that are drawn over the sky.
pub fn background() -> Vec<Polygon> {
    let stars =
        [([27.0, 31.0], 1.3), ([37.0, 23.5], 0.8), ([84.0, 27.0], 0.9), ([22.5, 45.0], 0.7)];
    let mut polygons: Vec<_> = stars
        .into_iter()
        .map(|([x, y], r)| polygon(0xbcd4ff, &[[x - r, y], [x, y - r], [x + r, y], [x, y + r]]))
        .collect();
    let mut hills = |colour, heights: &[f32]| {
        let step = CANVAS / (heights.len() - 1) as f32;
        let ridge = heights.iter().enumerate().map(|(index, &y)| [index as f32 * step, y]);
        let points = ridge.chain([[CANVAS, CANVAS], [0.0, CANVAS]]).collect();
        polygons.push(Polygon { points, colour });
    };
    hills(0x3b3078, &[84.0, 79.0, 83.0, 80.0, 86.0, 84.0, 81.0, 75.0, 81.0, 78.0]);
    hills(0x161a4a, &[86.0, 89.0, 84.0, 90.0, 87.5, 89.0, 82.0, 87.0]);
    polygons
}

/// Returns the ring's far half, the ship and the ring's near half, in drawing order, so that the
/// ship appears inside the ring.
pub fn foreground() -> Vec<Polygon> {
    let half = RING_FACETS / 2;
    let mut polygons: Vec<_> = (0..half).flat_map(ring_facet).collect();
    polygons.extend(ship());
    polygons.extend((half..RING_FACETS).flat_map(ring_facet));
    polygons
}

/// Returns the outer and the inner slope of one segment of the ring, lit from the upper left.
fn ring_facet(index: usize) -> [Polygon; 2] {
    let (outer, crest, inner) = (31.0, 27.0, 22.8);
    let angle = |step: f32| (index as f32 + step) / RING_FACETS as f32 * TAU - 0.02 * TAU;
    let at = |radius: f32, step: f32| {
        let (sin, cos) = angle(step).sin_cos();
        placed([radius * cos, -radius * sin * 0.74], 46.0, [53.0, 54.0])
    };
    let light = (angle(0.5) - 0.46 * TAU).cos() * 0.5 + 0.5;
    // Each facet overlaps the next slightly, so that the sky does not show through the seam.
    let slope = |from: f32, to: f32, colour| {
        polygon(colour, &[at(from, 0.0), at(from, 1.03), at(to, 1.03), at(to, 0.0)])
    };
    [
        slope(outer, crest - 0.3, mix(0xe08a12, 0xfff0a0, light)),
        slope(crest, inner, mix(0xffd84a, 0xc9740c, light)),
    ]
}

/// Returns the ship's polygons. They are defined with the nose up, and then rotated to point at the
/// upper right.
fn ship() -> Vec<Polygon> {
    let (nose, spine, tail) = ([0.0, -24.0], [-1.0, 7.0], [0.0, 11.0]);
    let (left_tip, left_root) = ([-18.5, 12.0], [-5.0, 9.0]);
    let (right_tip, right_root) = ([16.0, 15.0], [4.5, 10.0]);
    let mut parts = vec![
        polygon(0x2fb8f0, &[[-3.8, 9.0], [3.4, 9.0], [0.0, 32.0]]),
        polygon(0xffffff, &[[-2.0, 9.0], [1.8, 9.0], [0.0, 25.0]]),
        polygon(0x0a7fb8, &[nose, right_tip, right_root, tail, left_root, left_tip]),
        polygon(0x3fe0ff, &[nose, left_tip, left_root]),
        polygon(0xdcfbff, &[nose, left_root, tail, spine]),
        polygon(0x55d2f4, &[nose, spine, tail, right_root]),
        polygon(0x12a2dc, &[nose, right_root, right_tip]),
        polygon(0x0c2a5c, &[[-0.4, -12.0], [-2.5, -2.5], [-0.7, 1.0], [1.3, -2.2]]),
    ];
    for point in parts.iter_mut().flat_map(|part| &mut part.points) {
        *point = placed(point.map(|length| length * SHIP_SCALE), 50.0, [57.5, 50.5]);
    }
    parts
}
