//! The Wren: a small, slow ship that turns tightly and refills its Dash twice as fast.

use super::paints::{GLASS, PaintSpec};
use super::{ShipSpec, tiltwing};
use crate::content::model::{LAMP, ModelBuilder};
use glam::{Vec3, vec3};

pub const SPEC: ShipSpec = ShipSpec {
    radius: 2.4,
    hull: 4,
    top_speed: 82.0,
    reverse_speed: 30.0,
    turn_rate: 130_f32.to_radians(),
    turn_response: 15.0,
    forward_drag: 2.3,
    sideways_drag: 9.5,
    vertical_response: 4.8,
    full_bank: 52_f32.to_radians(),
    charge_gain: 2,
    model,
    wingtip: WINGTIP,
    nozzle: NOZZLE,
    ..tiltwing::SPEC
};

const WINGTIP: Vec3 = vec3(0.6, 3.7, 0.35);
const NOZZLE: Vec3 = vec3(-1.7, 1.75, 0.05);

/// Builds a round cabin between two ducts, with forward-swept wings and a raised tail.
fn model(model: &mut ModelBuilder, paint: &PaintSpec) {
    let &PaintSpec { body, metal, dark, trim } = paint;
    model.hull(&[
        (2.9, 0.0, -0.1, -0.1, trim),
        (2.2, 0.5, -0.45, 0.25, trim),
        (0.9, 1.0, -0.7, 0.6, body),
        (-0.8, 0.95, -0.55, 0.7, body),
        (-2.0, 0.35, 0.1, 0.7, metal),
        (-2.5, 0.0, 0.6, 0.6, dark),
    ]);
    model.hull(&[
        (2.0, 0.0, 0.3, 0.3, GLASS),
        (1.1, 0.62, 0.3, 1.15, GLASS),
        (0.1, 0.66, 0.4, 1.3, GLASS),
        (-0.4, 0.55, 0.4, 1.15, body),
        (-1.5, 0.0, 0.7, 0.7, trim),
    ]);
    model.mirrored(|side| {
        side.blade(
            &[[0.6, 0.7, 0.0], [0.3, 1.4, 0.05], [-1.0, 1.4, 0.05], [-1.1, 0.7, 0.0]],
            0.2,
            dark,
        );
        side.blade(
            &[[0.1, 2.3, 0.05], [1.0, 3.2, 0.2], [-0.1, 3.3, 0.2], [-1.3, 2.3, 0.05]],
            0.16,
            body,
        );
        side.blade(
            &[[1.0, 3.2, 0.2], [1.7, 3.7, 0.35], WINGTIP.into(), [-0.1, 3.3, 0.2]],
            0.08,
            trim,
        );
        side.blade(
            &[[-1.6, 0.1, 0.7], [-2.6, 0.75, 1.6], [-3.0, 0.1, 1.75], [-2.3, 0.0, 0.65]],
            0.07,
            body,
        );
        side.blade(
            &[[-2.6, 0.75, 1.6], [-3.1, 0.85, 2.05], [-3.4, 0.12, 2.15], [-3.0, 0.1, 1.75]],
            0.05,
            trim,
        );
        side.at(NOZZLE, |duct| {
            duct.barrel(
                8,
                &[
                    (2.1, 0.0, dark),
                    (2.4, 0.6, dark),
                    (2.0, 0.78, trim),
                    (0.6, 0.78, body),
                    (0.0, 0.62, metal),
                    (-0.02, 0.45, dark),
                    (-0.1, 0.0, LAMP),
                ],
            );
        });
        side.at(WINGTIP, |tip| {
            tip.barrel(4, &[(1.3, 0.0, LAMP), (0.2, 0.13, LAMP), (-0.2, 0.0, LAMP)])
        });
    });
}
