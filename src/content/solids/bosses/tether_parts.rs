//! The Tether's winches, and the pylons that stand round it.

use super::tether::{CABLE, CERAMIC, INK};
use super::{EMBER, GLARE, IRON, LEFT, STEEL, UP, WEAK, block, rod};
use crate::content::model::ModelBuilder;
use crate::content::solids::modelled::ModelledShape;
use glam::Vec3;

pub const WINCH: ModelledShape = ModelledShape {
    model: winch,
    parts: &[
        rod([0.0, -20.0, 23.0], [0.0, 20.0, 23.0], [17.0, 17.0]),
        block([-7.0, -18.0, 0.0], [7.0, 18.0, 8.0]),
    ],
    bounds: [[-23.0, -25.0, 0.0], [23.0, 25.0, 46.0]],
};

fn winch(model: &mut ModelBuilder) {
    model.block([-9.0, -21.0, 0.0], [9.0, 21.0, 6.0], 0.9, INK);
    model.turned(
        8,
        [0.0, 0.0, 23.0],
        LEFT,
        &[
            (-8.0, 0.0, INK),
            (-8.0, 18.0, INK),
            (0.0, 20.0, WEAK),
            (8.0, 18.0, WEAK),
            (8.0, 0.0, INK),
        ],
    );
    model.mirrored(|side| {
        let cable = CABLE.glowing(1.0);
        let coils =
            [(6.0, 15.0, EMBER), (10.0, 19.0, cable), (13.0, 15.0, EMBER), (17.0, 19.0, cable)];
        side.turned(8, [0.0, 0.0, 23.0], LEFT, &coils);
        side.turned(
            8,
            [0.0, 0.0, 23.0],
            LEFT,
            &[
                (15.0, 14.0, INK),
                (16.0, 24.0, INK),
                (20.0, 24.0, CERAMIC),
                (21.0, 14.0, CERAMIC),
                (25.0, 0.0, WEAK),
            ],
        );
    });
}

pub const PYLON: ModelledShape = ModelledShape {
    model: pylon,
    parts: &[
        rod([0.0, 0.0, 0.0], [0.0, 0.0, 56.0], [11.0, 6.0]),
        rod([0.0, 0.0, 56.0], [0.0, 0.0, 112.0], [8.0, 7.0]),
        rod([0.0, 0.0, 114.0], [0.0, 0.0, 128.0], [7.0, 11.0]),
        rod([0.0, 0.0, 128.0], [0.0, 0.0, 146.0], [11.0, 3.0]),
    ],
    bounds: [[-13.0, -13.0, 0.0], [13.0, 13.0, 150.0]],
};

fn pylon(model: &mut ModelBuilder) {
    model.turned(
        6,
        [0.0, 0.0, 0.0],
        UP,
        &[
            (0.0, 13.0, IRON),
            (14.0, 10.0, IRON),
            (52.0, 6.5, STEEL),
            (58.0, 10.0, IRON),
            (60.0, 8.0, IRON),
            (90.0, 8.0, WEAK),
            (92.0, 10.0, IRON),
            (98.0, 6.0, STEEL),
            (104.0, 6.0, CABLE),
            (112.0, 9.0, IRON),
            (114.0, 6.0, STEEL),
            (128.0, 12.0, WEAK),
            (146.0, 0.0, WEAK),
        ],
    );
    model.around(Vec3::Z, 3, |prong| {
        prong.tube(
            3,
            &[
                ([5.0, 0.0, 104.0], 3.0, STEEL),
                ([12.0, 0.0, 122.0], 3.0, STEEL),
                ([12.0, 0.0, 136.0], 2.0, STEEL),
                ([7.0, 0.0, 150.0], 0.0, GLARE),
            ],
        );
        prong.blade(
            &[[5.0, 0.0, 44.0], [13.0, 0.0, 10.0], [13.0, 0.0, 0.0], [5.0, 0.0, 0.0]],
            2.0,
            IRON,
        );
    });
}
