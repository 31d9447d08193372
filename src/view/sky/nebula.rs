//! Builds a faint band of coloured gas, which gives depth to a black sky.

use super::mesh::{SkyMesh, shining};
use crate::math::{ramp, rgb, scatter_nth};
use crate::view::palette::direction;
use std::f32::consts::PI;

const STEPS: u32 = 40;
/// The rows of vertices across the band. Each has its offset from the band's middle in radians, and
/// its colour.
const ROWS: [(f32, u32); 5] =
    [(-0.2, 0x000000), (-0.07, 0x101c48), (0.0, 0x40205c), (0.06, 0x1c1444), (0.19, 0x000000)];
/// The angle between the band and the horizon, in radians.
const TILT: f32 = 0.5;

impl SkyMesh {
    /// Adds a band that rises from the horizon to the right of the sun, and passes above the sun.
    pub fn nebula(&mut self, sun_bearing: f32) {
        if !self.has_soft_glows {
            return;
        }
        let rising = direction(sun_bearing - 0.5, 0.0);
        let highest = direction(sun_bearing - 0.5 + PI / 2.0, TILT);
        let across = rising.cross(highest);
        for row in 1..ROWS.len() {
            self.band(STEPS, |step, fraction| {
                let middle = rising * (fraction * PI).cos() + highest * (fraction * PI).sin();
                [row - 1, row].map(|row| {
                    let [shift, brightness] =
                        [37, 38].map(|salt| scatter_nth(step * 8 + row as u32, salt));
                    let (offset, colour) = ROWS[row];
                    let way = middle + across * (offset + 0.045 * (shift - 0.5));
                    let fade_in = ramp(0.0, 0.06, fraction.min(1.0 - fraction));
                    shining(way, rgb(colour) * (0.55 + 0.45 * brightness) * fade_in, 0.0, 0.0)
                })
            });
        }
    }
}
