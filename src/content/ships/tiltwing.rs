//! The Tiltwing: the default ship. The camera sees it from behind and above, so the model has most
//! detail there.

use super::ShipSpec;
use super::paints::{GLASS, PaintSpec};
use crate::content::model::{LAMP, ModelBuilder, matt};
use glam::{Vec3, vec3};

pub const SPEC: ShipSpec = ShipSpec {
    radius: 3.0,
    hull: 5,
    top_speed: 90.0,
    reverse_speed: 22.0,
    turn_rate: 100_f32.to_radians(),
    turn_response: 12.0,
    forward_drag: 1.6,
    sideways_drag: 7.0,
    vertical_response: 3.6,
    full_bank: 42_f32.to_radians(),
    reload: 1.0,
    charge_gain: 1,
    feat_percent: 100,
    model,
    wingtip: WINGTIP,
    nozzle: NOZZLE,
};

const WINGTIP: Vec3 = vec3(-2.7, 4.5, 0.25);
const NOZZLE: Vec3 = vec3(-2.9, 0.85, 0.0);

fn model(model: &mut ModelBuilder, paint: &PaintSpec) {
    let &PaintSpec { body, metal, dark, trim } = paint;
    model.hull(&[
        (4.6, 0.0, -0.1, -0.1, trim),
        (3.4, 0.34, -0.28, 0.14, trim),
        (1.2, 0.8, -0.45, 0.46, body),
        (-1.2, 1.0, -0.45, 0.62, body),
        (-2.5, 0.5, -0.25, 0.36, metal),
        (-3.1, 0.0, 0.1, 0.1, dark),
    ]);
    model.hull(&[
        (2.5, 0.0, 0.3, 0.3, GLASS),
        (1.2, 0.5, 0.3, 0.92, GLASS),
        (0.1, 0.55, 0.35, 1.05, GLASS),
        (-0.3, 0.5, 0.35, 1.0, body),
        (-2.3, 0.0, 0.45, 0.45, trim),
    ]);
    model.mirrored(|side| {
        side.blade(
            &[[2.0, 0.55, -0.08], [-0.5, 2.9, -0.22], [-2.2, 2.9, -0.22], [-1.9, 0.8, -0.05]],
            0.22,
            body,
        );
        side.blade(
            &[[-0.5, 2.9, -0.22], [-1.2, 3.5, -0.2], [-2.4, 3.5, -0.2], [-2.2, 2.9, -0.22]],
            0.1,
            trim,
        );
        side.blade(
            &[[-1.2, 3.5, -0.2], [-2.2, 4.35, 0.2], WINGTIP.into(), [-2.4, 3.5, -0.2]],
            0.08,
            dark,
        );
        side.blade(
            &[[-1.92, 1.4, -0.09], [-2.2, 2.9, -0.22], [-2.42, 2.9, -0.22], [-2.3, 1.4, -0.09]],
            0.05,
            dark,
        );
        side.blade(&[[2.9, 0.35, -0.05], [1.9, 1.35, -0.05], [1.6, 0.6, -0.05]], 0.06, dark);
        side.blade(
            &[[-0.9, 0.9, 0.45], [-2.3, 1.45, 1.45], [-3.0, 1.45, 1.45], [-2.5, 0.9, 0.45]],
            0.08,
            body,
        );
        side.blade(
            &[[-2.3, 1.45, 1.45], [-2.9, 1.68, 1.87], [-3.2, 1.68, 1.87], [-3.0, 1.45, 1.45]],
            0.05,
            trim,
        );
        side.at(NOZZLE, |engine| {
            let intake = matt(0x101830);
            engine.barrel(
                6,
                &[
                    (3.2, 0.0, intake),
                    (3.1, 0.4, intake),
                    (2.0, 0.6, metal),
                    (0.7, 0.62, body),
                    (0.0, 0.54, dark),
                    (-0.02, 0.4, dark),
                    (-0.1, 0.0, LAMP),
                ],
            );
        });
        side.at(WINGTIP, |tip| {
            tip.barrel(4, &[(1.3, 0.0, LAMP), (0.2, 0.14, LAMP), (-0.2, 0.0, LAMP)])
        });
    });
}
