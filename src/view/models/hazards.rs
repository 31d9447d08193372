//! The models of hazards. Each model has a radius of about 1.

use crate::content::model::{LAMP, ModelBuilder, glossy, matt};
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

/// The emitter at one end of a beam. The beam leaves along +Z.
pub fn emitter(model: &mut ModelBuilder) {
    let dark = matt(0x282c3c);
    let steel = glossy(0xb8c0d0);
    model.lathe(
        6,
        &[
            (-1.5, 0.0, dark),
            (-1.0, 0.8, dark),
            (-0.5, 1.0, steel),
            (-0.3, 1.0, LAMP),
            (0.1, 0.6, dark),
            (0.5, 0.0, LAMP),
        ],
    );
}

/// A boulder, which is tinted by the `lamp` colour of its instance.
pub fn boulder(model: &mut ModelBuilder) {
    let [light, dark] = [0x988c84, 0x484040].map(|hex| matt(hex).glowing(0.35));
    model.lathe(
        5,
        &[
            (-1.0, 0.0, dark),
            (-0.65, 0.8, dark),
            (0.1, 1.1, light),
            (0.7, 0.7, dark),
            (1.0, 0.0, light),
        ],
    );
}

/// A twister of height 1, which is tinted by the `lamp` colour of its instance. The funnel bends
/// like a corkscrew and is made of leaning bands, so it seems to writhe and rise when it spins about Z.
pub fn twister(model: &mut ModelBuilder) {
    const ROWS: u8 = 20;
    const SIDES: u8 = 10;
    let point = |height: f32, angle: f32, girth: f32| {
        let centre = Vec2::from_angle(height * 6.5) * 0.34;
        let radius = (0.36 + 0.36 * height + 1.0 * height.powi(4)) * girth;
        (centre + Vec2::from_angle(angle) * radius).extend(height)
    };
    // Every second ring is narrow, and each ring leans in its own direction.
    let ring = |row: u8| {
        let height = f32::from(row) / f32::from(ROWS);
        let corner = |side: u8| {
            let angle = TAU * f32::from(side) / f32::from(SIDES);
            let lean = Vec2::from_angle(angle + height * 9.0).x * 0.035 * height;
            point(height + lean, angle, if row % 2 == 1 { 0.72 } else { 1.0 })
        };
        (0..SIDES).map(corner).collect()
    };
    let shades = [0xf0d8b0, 0x6c4424, 0xc8a070, 0x8c6038].map(|hex| matt(hex).glowing(0.4));
    let shade = |band: usize, side: usize| shades[band % 2 + 2 * ((side + band) / 4 % 2)];
    model.wrap(&Vec::from_iter((0..=ROWS).map(ring)), &shade);

    // Thin, pale gusts wind round the outside.
    const STEPS: u8 = 7;
    for gust in (0..9_u8).map(f32::from) {
        let edges = |step: u8| {
            let fraction = f32::from(step) / f32::from(STEPS);
            let height = 0.19 + gust * 0.09 - fraction * 0.07;
            let middle = point(height, gust * 2.4 + fraction * 2.6, 1.35);
            [-1.0, 1.0].map(|side| middle + Vec3::Z * side * 0.036 * fraction * (1.0 - fraction))
        };
        for step in 0..STEPS {
            let [[a, b], [c, d]] = [step, step + 1].map(edges);
            for corners in [[a, b, c], [b, c, d]] {
                model.triangle(corners, Vec3::Z * a.z, matt(0xffffff).glowing(0.4));
            }
        }
    }
}
