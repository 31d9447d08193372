//! Finds where a straight path first goes under the ground. The test misses no ridge, however thin.

use crate::sim::terrain::Terrain;
use glam::{Vec2, Vec3};

const BISECTION_STEPS: usize = 10;

/// The fraction of the path, from 0 to 1, at which the path first comes within `clearance` of the
/// ground below it.
pub fn first_below(terrain: &Terrain, from: Vec3, to: Vec3, clearance: f32) -> Option<f32> {
    let is_below = |fraction: f32| {
        let point = from.lerp(to, fraction);
        let at = point.truncate();
        let level = point.z - clearance;
        !terrain.is_well_below(at, level) && level < terrain.height(at)
    };
    // The ground is made of flat triangles, so it is enough to test the points where the path
    // crosses a cell's edges and diagonals.
    let in_cells = |point: Vec3| (point.truncate() + terrain.half_size()) / terrain.cell_size();
    let (start, end) = (in_cells(from), in_cells(to));
    let mut below = is_below(1.0).then_some(1.0);
    for across in [Vec2::X, Vec2::Y, Vec2::ONE, Vec2::new(1.0, -1.0)] {
        let (start, end) = (start.dot(across), end.dot(across));
        let (start, end) = if end < start { (-start, -end) } else { (start, end) };
        let lines = (libm::floorf(start) as i32).saturating_add(1)..libm::ceilf(end) as i32;
        let crossings = lines.map(|line| (line as f32 - start) / (end - start));
        let sooner = below.unwrap_or(1.0);
        below = crossings
            .take_while(|&fraction| fraction < sooner)
            .find(|&fraction| is_below(fraction))
            .or(below);
    }
    let mut below = below?;
    let mut above = 0.0;
    for _ in 0..BISECTION_STEPS {
        let middle = (above + below) / 2.0;
        if is_below(middle) {
            below = middle;
        } else {
            above = middle;
        }
    }
    Some(above)
}
