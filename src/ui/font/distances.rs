//! Converts a glyph to a signed distance field, which gives a sharp edge at every size and can also
//! draw a soft shadow.

use glam::{IVec2, UVec2, Vec2, vec2};
use harfrust::font::glyph::outline::PathElement;

/// The largest distance from a glyph's edge that the field stores, in texels.
pub const SPREAD: f32 = 5.0;
/// The number of straight segments that approximate one curve of an outline.
const CHORDS: u32 = 6;
/// The largest size of a glyph, in texels. Only an invalid font has a larger glyph.
pub const LARGEST: Vec2 = vec2(1000.0, 250.0);

pub struct DistanceField {
    /// The offset from the glyph's origin on the baseline to the field's top left, in texels.
    pub offset: Vec2,
    pub size: UVec2,
    pub texels_per_em: f32,
    /// The distances, row by row. 0 is far outside the glyph, and 255 is far inside.
    pub texels: Vec<u8>,
}

impl DistanceField {
    /// Computes the field from a glyph's outline. `path` is in texels with y up. The strokes are
    /// thickened by `thickening` texels on each side.
    pub fn of_outline(path: &[PathElement], texels_per_em: f32, thickening: f32) -> Option<Self> {
        let edges = edges(path);
        let corners = || edges.iter().flatten().copied();
        let offset = (corners().reduce(Vec2::min)? - SPREAD).floor();
        let size = (corners().reduce(Vec2::max)? + SPREAD - offset).ceil().min(LARGEST).as_uvec2();
        let (mut texels, mut row) = (Vec::new(), Vec::new());
        for level in (0..size.y).map(|y| offset.y + y as f32 + 0.5) {
            row.clear();
            row.resize(
                size.x as usize,
                RowTexel { squared_distance: SPREAD * SPREAD, crossings: 0 },
            );
            for &edge in &edges {
                add_edge(&mut row, vec2(offset.x + 0.5, level), edge);
            }
            let mut winding = 0;
            let depths = row.iter().map(|texel| {
                winding += texel.crossings;
                texel.squared_distance.sqrt() * if winding == 0 { -1.0 } else { 1.0 }
            });
            // The amount that thickens the glyph fades out with distance from the outline, so that
            // the image's border stays empty.
            texels.extend(depths.map(|depth| texel(depth + thickening * (1.0 + depth / SPREAD))));
        }
        Some(Self { offset, size, texels_per_em, texels })
    }

    /// Computes the field from a rendered bitmap. `ink` is the coverage of each texel, from 0 to
    /// 255.
    pub fn of_coverage(ink: &[u8], offset: Vec2, size: UVec2, texels_per_em: f32) -> Option<Self> {
        if ink.len() != (size.x * size.y) as usize {
            return None;
        }
        let size_signed = size.as_ivec2();
        let reach = SPREAD as i32;
        let index = |at: IVec2| (at.y * size_signed.x + at.x) as usize;
        let is_inked = |at: IVec2| ink[index(at)] > 127;
        let within = |low: IVec2, high: IVec2| {
            let (low, high) = (low.max(IVec2::ZERO), high.min(size_signed - 1));
            (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec2::new(x, y)))
        };
        let mut depths =
            Vec::from_iter(ink.iter().map(|&ink| if ink > 127 { SPREAD } else { -SPREAD }));
        let is_on_edge =
            |&at: &IVec2| within(at - 1, at + 1).any(|near| is_inked(near) != is_inked(at));
        for edge in within(IVec2::ZERO, size_signed).filter(is_on_edge) {
            let own = f32::from(ink[index(edge)]) / 255.0 - 0.5;
            for at in within(edge - reach, edge + reach) {
                let distance = (at - edge).as_vec2().length();
                let depth = &mut depths[index(at)];
                match is_inked(at) {
                    true if own < 0.5 => *depth = depth.min(own + distance),
                    false if own > -0.5 => *depth = depth.max(own - distance),
                    _ => {}
                }
            }
        }
        Some(Self { offset, size, texels_per_em, texels: depths.into_iter().map(texel).collect() })
    }
}

fn texel(depth: f32) -> u8 {
    (128.0 + 127.5 * depth / SPREAD) as u8
}

/// Converts an outline to straight edges, with y pointing down.
fn edges(path: &[PathElement]) -> Vec<[Vec2; 2]> {
    let mut edges = Vec::new();
    let mut start = Vec2::ZERO;
    let mut pen = Vec2::ZERO;
    let at = |x: f32, y: f32| vec2(x, -y);
    for &element in path {
        match element {
            PathElement::MoveTo { x, y } => {
                start = at(x, y);
                pen = start;
                continue;
            }
            PathElement::LineTo { x, y } => edges.push([pen, at(x, y)]),
            PathElement::QuadTo { cx0, cy0, x, y } => {
                edges.extend(chords([pen, at(cx0, cy0), at(x, y)]))
            }
            PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => {
                edges.extend(chords([pen, at(cx0, cy0), at(cx1, cy1), at(x, y)]));
            }
            PathElement::Close => edges.push([pen, start]),
        }
        pen = edges.last().map_or(pen, |edge| edge[1]);
    }
    edges
}

/// Approximates a Bézier curve with straight segments, by de Casteljau's algorithm.
fn chords<const N: usize>(controls: [Vec2; N]) -> impl Iterator<Item = [Vec2; 2]> {
    let point = move |step: u32| {
        let mut points = controls;
        let t = step as f32 / CHORDS as f32;
        for remaining in (1..N).rev() {
            for n in 0..remaining {
                points[n] = points[n] * (1.0 - t) + points[n + 1] * t;
            }
        }
        points[0]
    };
    (0..CHORDS).map(move |step| [point(step), point(step + 1)])
}

#[derive(Clone, Copy)]
struct RowTexel {
    /// The square of the distance to the nearest edge, limited to `SPREAD`.
    squared_distance: f32,
    /// The edges that cross the row between the previous texel and this one, counted as 1 if they
    /// go down and as −1 if they go up.
    crossings: i32,
}

/// Adds one edge to a row of texels. `first` is the centre of the row's first texel.
fn add_edge(row: &mut [RowTexel], first: Vec2, [from, to]: [Vec2; 2]) {
    let (low, high) = (from.min(to) - first - SPREAD, from.max(to) - first + SPREAD);
    if low.y > 0.0 || high.y < 0.0 {
        return;
    }
    let (edge, start) = (to - from, first - from);
    let per_length = edge.length_squared().max(f32::EPSILON).recip();
    for (x, texel) in row.iter_mut().enumerate().take(high.x as usize + 1).skip(low.x as usize) {
        let offset = start + Vec2::X * x as f32;
        let along = (offset.dot(edge) * per_length).clamp(0.0, 1.0);
        texel.squared_distance = texel.squared_distance.min(offset.distance_squared(edge * along));
    }
    if (from.y <= first.y) != (to.y <= first.y)
        && let Some(texel) = row.get_mut((edge.x * start.y / edge.y - start.x).ceil() as usize)
    {
        texel.crossings += if edge.y > 0.0 { 1 } else { -1 };
    }
}
