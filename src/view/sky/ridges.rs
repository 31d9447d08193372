//! Builds the flat-shaded mountains on the horizon of a landscape with no atmosphere.

use super::mesh::{SkyMesh, hazed};
use crate::math::{lerp, scatter_nth};
use crate::view::palette::{Palette, direction};
use glam::Vec3;
use std::f32::consts::TAU;

const COLUMNS: u32 = 120;
/// The number of columns between two random heights of the skyline.
const PEAK_SPACING: u32 = 2;
/// The mountains stand at this elevation, in radians, which is near the land's far edge.
const FOOT: f32 = -0.035;
/// The plain below the mountains reaches down to this elevation, in radians.
const PLAIN: f32 = -0.6;
/// The rows of vertices from the foot to the crest. Each has its distance from the camera, and its
/// fraction of the crest's height.
const ROWS: [(f32, f32); 3] = [(1.0, 0.0), (1.07, 0.5), (1.14, 1.0)];

impl SkyMesh {
    /// Adds the mountains, and the plain that joins them to the land. `height` is in radians.
    pub fn ridges(&mut self, height: f32, colour: Vec3, palette: &Palette) {
        self.band(24, |_, fraction| {
            [PLAIN, 0.0].map(|up| hazed(direction(fraction * TAU, up), palette.mist, 0.0))
        });
        let corner = |column: u32, row: usize| {
            let column = column % COLUMNS;
            let knot = |index: u32| scatter_nth(index % (COLUMNS / PEAK_SPACING), 33);
            let between = (column % PEAK_SPACING) as f32 / PEAK_SPACING as f32;
            let skyline =
                lerp(knot(column / PEAK_SPACING), knot(column / PEAK_SPACING + 1), between);
            let [aside, out, up] =
                [34, 35, 36].map(|salt| scatter_nth(column * 4 + row as u32, salt));
            let (distance, fraction) = ROWS[row];
            let crest = height * (0.82 * skyline * skyline + 0.18 * up) - FOOT;
            let bearing = TAU * (column as f32 + 0.7 * aside) / COLUMNS as f32;
            direction(bearing, FOOT + crest * fraction) * (distance + 0.06 * out)
        };
        for (column, row) in (0..COLUMNS).flat_map(|column| [(column, 1), (column, 0)]) {
            let [a, b] = [column, column + 1].map(|column| corner(column, row));
            let [c, d] = [column, column + 1].map(|column| corner(column, row + 1));
            for corners in [[a, c, b], [b, c, d]] {
                let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize();
                let (ambient, direct) = palette.exposure(normal);
                let lit = colour * (palette.shade * ambient + palette.sunlight * direct);
                let paint =
                    lit.min(Vec3::ONE).lerp(palette.mist, if row == 0 { 0.4 } else { 0.08 });
                self.vertices.extend(corners.map(|at| hazed(at.normalize(), paint, 0.0)));
            }
        }
    }
}
