//! Where a straight path first goes under the ground, however thin the ridge.

use crate::sim::terrain::Terrain;
use glam::{Vec2, Vec3};

const HALVINGS: usize = 10;

/// How far along the path, from 0 to 1, it first comes within `clearance` of the surface below it.
pub fn first_below(terrain: &Terrain, from: Vec3, to: Vec3, clearance: f32) -> Option<f32> {
    let is_below = |share: f32| {
        let point = from.lerp(to, share);
        let (at, level) = (point.truncate(), point.z - clearance);
        !terrain.is_well_below(at, level) && level < terrain.height(at)
    };
    // The surface is flat between the cells' edges and diagonals, so it is highest on one of them.
    let in_cells = |point: Vec3| (point.truncate() + terrain.half_size()) / terrain.cell_size();
    let (start, end) = (in_cells(from), in_cells(to));
    let mut below = is_below(1.0).then_some(1.0);
    for across in [Vec2::X, Vec2::Y, Vec2::ONE, Vec2::new(1.0, -1.0)] {
        let (start, end) = (start.dot(across), end.dot(across));
        let (start, end) = if end < start { (-start, -end) } else { (start, end) };
        let lines = (libm::floorf(start) as i32).saturating_add(1)..libm::ceilf(end) as i32;
        let crossings = lines.map(|line| (line as f32 - start) / (end - start));
        let sooner = below.unwrap_or(1.0);
        below =
            crossings.take_while(|&share| share < sooner).find(|&share| is_below(share)).or(below);
    }
    let (mut above, mut below) = (0.0, below?);
    for _ in 0..HALVINGS {
        let middle = (above + below) / 2.0;
        *if is_below(middle) { &mut below } else { &mut above } = middle;
    }
    Some(above)
}
