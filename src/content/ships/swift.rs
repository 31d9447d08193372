//! The Swift: the fastest ship. The Swift earns more points for skilful moves, but turns wide and
//! can take few hits.

use super::paints::{GLASS, PaintSpec};
use super::{ShipSpec, tiltwing};
use crate::content::model::{LAMP, ModelBuilder};
use glam::{Vec3, vec3};

pub const SPEC: ShipSpec = ShipSpec {
    hull: 4,
    top_speed: 102.0,
    reverse_speed: 16.0,
    turn_rate: 96_f32.to_radians(),
    forward_drag: 1.9,
    sideways_drag: 8.0,
    vertical_response: 4.2,
    full_bank: 48_f32.to_radians(),
    reload: 1.1,
    feat_percent: 175,
    model,
    wingtip: WINGTIP,
    nozzle: NOZZLE,
    ..tiltwing::SPEC
};

const WINGTIP: Vec3 = vec3(-4.0, 4.1, -0.45);
const NOZZLE: Vec3 = vec3(-3.0, 0.46, 0.05);

/// Builds a thin body with curved wings and one tall fin.
fn model(model: &mut ModelBuilder, paint: &PaintSpec) {
    let &PaintSpec { body, metal, dark, trim } = paint;
    model.hull(&[
        (6.2, 0.0, -0.1, -0.1, dark),
        (4.6, 0.2, -0.22, 0.08, dark),
        (3.8, 0.32, -0.28, 0.2, trim),
        (0.6, 0.66, -0.4, 0.45, body),
        (-1.8, 0.8, -0.36, 0.52, body),
        (-2.9, 0.0, 0.1, 0.1, metal),
    ]);
    model.hull(&[
        (2.2, 0.0, 0.25, 0.25, GLASS),
        (0.4, 0.38, 0.3, 0.82, GLASS),
        (-0.6, 0.38, 0.3, 0.85, GLASS),
        (-2.4, 0.0, 0.5, 0.5, trim),
    ]);
    model.blade(
        &[[-0.9, 0.0, 0.7], [-3.0, 0.0, 1.9], [-3.6, 0.0, 1.9], [-2.7, 0.0, 0.4]],
        0.1,
        body,
    );
    model.blade(&[[-3.0, 0.0, 1.9], [-4.1, 0.0, 2.45], [-3.6, 0.0, 1.9]], 0.08, trim);
    model.mirrored(|side| {
        side.blade(
            &[[2.4, 0.4, 0.0], [1.0, 1.9, 0.12], [-0.9, 1.9, 0.12], [-1.2, 0.6, 0.0]],
            0.16,
            body,
        );
        side.blade(
            &[[1.0, 1.9, 0.12], [0.3, 2.45, 0.05], [-1.25, 2.4, 0.05], [-0.9, 1.9, 0.12]],
            0.1,
            trim,
        );
        side.blade(
            &[[0.3, 2.45, 0.05], [-1.3, 3.4, -0.15], [-2.2, 3.25, -0.15], [-1.25, 2.4, 0.05]],
            0.1,
            body,
        );
        side.blade(&[[-1.3, 3.4, -0.15], WINGTIP.into(), [-2.2, 3.25, -0.15]], 0.08, dark);
        side.blade(&[[-1.9, 0.8, 0.0], [-4.4, 1.6, 0.1], [-3.0, 0.8, 0.0]], 0.07, dark);
        side.at(NOZZLE, |engine| {
            engine.barrel(
                6,
                &[
                    (2.6, 0.0, metal),
                    (1.4, 0.5, metal),
                    (0.4, 0.52, trim),
                    (0.0, 0.46, dark),
                    (-0.02, 0.36, dark),
                    (-0.1, 0.0, LAMP),
                ],
            );
        });
        side.at(WINGTIP, |tip| {
            tip.barrel(4, &[(1.0, 0.0, LAMP), (0.2, 0.12, LAMP), (-0.3, 0.0, LAMP)])
        });
    });
}
