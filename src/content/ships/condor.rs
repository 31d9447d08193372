//! The Condor: a wide, heavy ship that takes more hits than the others and fires faster.

use super::paints::{GLASS, PaintSpec};
use super::{ShipSpec, tiltwing};
use crate::content::model::{LAMP, ModelBuilder};
use glam::{Vec3, vec3};

pub const SPEC: ShipSpec = ShipSpec {
    radius: 3.4,
    hull: 7,
    top_speed: 84.0,
    turn_rate: 92_f32.to_radians(),
    turn_response: 10.0,
    forward_drag: 1.4,
    vertical_response: 3.2,
    full_bank: 32_f32.to_radians(),
    reload: 0.7,
    model,
    wingtip: WINGTIP,
    nozzle: NOZZLE,
    ..tiltwing::SPEC
};

const WINGTIP: Vec3 = vec3(-1.7, 5.3, 0.5);
const NOZZLE: Vec3 = vec3(-3.1, 2.0, 0.1);

/// Builds a thick wing with feathered tips, two booms joined by a tailplane, and a gun on each
/// side.
fn model(model: &mut ModelBuilder, paint: &PaintSpec) {
    let &PaintSpec { body, metal, dark, trim } = paint;
    model.hull(&[
        (3.7, 0.0, -0.25, -0.25, dark),
        (3.1, 0.7, -0.55, 0.2, dark),
        (2.2, 1.1, -0.7, 0.55, trim),
        (-0.6, 1.35, -0.7, 0.85, body),
        (-2.1, 0.9, -0.4, 0.6, metal),
        (-2.5, 0.0, 0.1, 0.1, dark),
    ]);
    model.hull(&[
        (2.5, 0.0, 0.45, 0.45, GLASS),
        (1.7, 0.62, 0.4, 1.08, GLASS),
        (0.8, 0.68, 0.5, 1.2, GLASS),
        (-0.6, 0.6, 0.5, 1.2, body),
        (-1.8, 0.0, 0.7, 0.7, trim),
    ]);
    model.blade(
        &[[-2.9, 2.0, 1.95], [-3.7, 2.0, 1.95], [-3.7, -2.0, 1.95], [-2.9, -2.0, 1.95]],
        0.1,
        trim,
    );
    model.mirrored(|side| {
        side.blade(
            &[[1.9, 0.9, 0.0], [1.2, 3.6, 0.1], [-1.5, 3.6, 0.1], [-1.9, 0.9, 0.0]],
            0.4,
            body,
        );
        side.blade(
            &[[1.2, 3.6, 0.1], [1.0, 4.2, 0.15], [-1.45, 4.2, 0.15], [-1.5, 3.6, 0.1]],
            0.14,
            trim,
        );
        for (front, tip) in
            [(1.0, [0.5, 5.4, 0.5]), (0.2, [-0.6, 5.55, 0.5]), (-0.62, WINGTIP.into())]
        {
            side.blade(&[[front, 4.2, 0.15], tip, [front - 0.82, 4.2, 0.15]], 0.1, dark);
        }
        side.blade(
            &[[-1.4, 2.0, 0.7], [-2.9, 2.0, 2.15], [-3.8, 2.0, 2.15], [-3.0, 2.0, 0.6]],
            0.12,
            body,
        );
        side.at(NOZZLE, |boom| {
            boom.barrel(
                6,
                &[
                    (7.0, 0.0, LAMP),
                    (6.9, 0.17, LAMP),
                    (5.2, 0.2, dark),
                    (4.6, 0.7, dark),
                    (2.6, 0.86, metal),
                    (0.7, 0.86, body),
                    (0.0, 0.74, dark),
                    (-0.02, 0.56, dark),
                    (-0.1, 0.0, LAMP),
                ],
            );
        });
        side.at(WINGTIP, |tip| {
            tip.barrel(4, &[(0.7, 0.0, LAMP), (0.1, 0.14, LAMP), (-0.3, 0.0, LAMP)])
        });
    });
}
