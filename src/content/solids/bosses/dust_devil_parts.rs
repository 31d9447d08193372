//! The Dust Devil's tools and armour.

use super::dust_devil::{BONE, DEEP, HORN, PAINT};
use super::{BLACK, FACING, GLARE, IRON, IVORY, STEEL, UP, WEAK, block, rod};
use crate::content::model::ModelBuilder;
use crate::content::solids::modelled::ModelledShape;
use glam::Vec3;

pub const GRINDER: ModelledShape = ModelledShape {
    model: grinder,
    parts: &[
        rod([14.0, 0.0, 0.0], [4.0, 0.0, 0.0], [18.0, 17.0]),
        rod([4.0, 0.0, 0.0], [-16.0, 0.0, 0.0], [14.0, 1.0]),
    ],
    bounds: [[-18.0, -21.0, -21.0], [18.0, 21.0, 21.0]],
};

fn grinder(model: &mut ModelBuilder) {
    model.turned(
        8,
        [0.0, 0.0, 0.0],
        FACING,
        &[
            (-16.0, 0.0, IRON),
            (-16.0, 17.0, IRON),
            (-6.0, 18.0, IRON),
            (-4.0, 14.0, BLACK),
            (3.0, 11.0, GLARE),
            (4.0, 8.0, IRON),
            (18.0, 0.0, STEEL),
        ],
    );
    model.around(Vec3::X, 5, |blade| {
        blade.blade(
            &[[-13.0, 0.0, 2.0], [-5.0, 5.0, 13.0], [7.0, 11.0, 18.0], [6.0, 0.0, 12.0]],
            2.0,
            BONE,
        );
    });
}

pub const THROWER: ModelledShape = ModelledShape {
    model: thrower,
    parts: &[
        rod([4.0, 0.0, 0.0], [4.0, 0.0, 8.0], [14.0, 13.0]),
        rod([7.0, 0.0, 7.0], [-8.0, 0.0, 29.0], [14.0, 12.0]),
    ],
    bounds: [[-21.0, -17.0, 0.0], [21.0, 17.0, 40.0]],
};

fn thrower(model: &mut ModelBuilder) {
    model.turned(8, [4.0, 0.0, 0.0], UP, &[(0.0, 16.0, IRON), (5.0, 14.0, IRON), (5.0, 0.0, DEEP)]);
    model.turned(
        8,
        [8.0, 0.0, 6.0],
        [-0.7, 0.0, 1.0],
        &[
            (-5.0, 0.0, DEEP),
            (0.0, 13.0, DEEP),
            (6.0, 17.0, DEEP),
            (6.0, 14.0, DEEP),
            (18.0, 14.0, WEAK),
            (19.0, 16.0, DEEP),
            (21.0, 11.0, DEEP),
            (26.0, 11.0, PAINT),
            (28.0, 14.0, DEEP),
            (33.0, 14.0, DEEP),
            (33.0, 10.0, IRON),
            (26.0, 0.0, WEAK),
        ],
    );
    model.mirrored(|side| {
        side.plate(
            &[[-6.0, 13.0, 2.0], [15.0, 13.0, 2.0], [6.0, 13.0, 21.0], [0.0, 13.0, 21.0]],
            [0.0, 4.0, 0.0],
            0.7,
            PAINT,
            DEEP,
        );
    });
}

pub const HARPOON: ModelledShape = ModelledShape {
    model: harpoon,
    parts: &[
        rod([22.0, 0.0, 0.0], [0.0, 0.0, 0.0], [11.0, 16.0]),
        rod([0.0, 0.0, 0.0], [-10.0, 0.0, 0.0], [15.0, 6.0]),
    ],
    bounds: [[-25.0, -22.0, -22.0], [25.0, 22.0, 22.0]],
};

fn harpoon(model: &mut ModelBuilder) {
    model.turned(
        8,
        [0.0, 0.0, 0.0],
        FACING,
        &[
            (-24.0, 0.0, DEEP),
            (-22.0, 11.0, DEEP),
            (-12.0, 16.0, PAINT),
            (-8.0, 16.0, BONE),
            (0.0, 17.0, PAINT),
            (1.0, 14.0, IRON),
            (9.0, 6.0, WEAK),
            (10.0, 2.0, IRON),
            (17.0, 2.0, STEEL),
            (15.0, 5.5, HORN),
            (25.0, 0.0, HORN),
        ],
    );
    model.around(Vec3::X, 3, |claw| {
        claw.tube(
            4,
            &[
                ([10.0, 0.0, 12.0], 6.0, DEEP),
                ([-5.0, 0.0, 19.0], 6.0, PAINT),
                ([-16.0, 0.0, 19.0], 4.0, BONE),
                ([-25.0, 0.0, 11.0], 0.0, IVORY),
            ],
        );
    });
}

pub const VISOR: ModelledShape = ModelledShape {
    model: visor,
    parts: &[
        block([-78.0, -16.0, 102.0], [-68.0, 16.0, 130.0]),
        block([-70.0, -34.0, 112.0], [-62.0, 34.0, 128.0]),
    ],
    bounds: [[-88.0, -46.0, 92.0], [-48.0, 46.0, 148.0]],
};

fn visor(model: &mut ModelBuilder) {
    model.mirrored(|side| {
        side.shell(
            &[
                &[
                    [-80.0, 0.0, 93.0],
                    [-82.0, 0.0, 101.0],
                    [-79.0, 0.0, 128.0],
                    [-54.0, 0.0, 140.0],
                    [-60.0, 0.0, 92.0],
                ],
                &[
                    [-74.0, 20.0, 102.0],
                    [-76.0, 20.0, 109.0],
                    [-72.0, 20.0, 129.0],
                    [-50.0, 20.0, 137.0],
                    [-58.0, 20.0, 100.0],
                ],
                &[
                    [-62.0, 44.0, 113.0],
                    [-63.0, 45.0, 118.0],
                    [-60.0, 42.0, 127.0],
                    [-48.0, 36.0, 130.0],
                    [-54.0, 42.0, 114.0],
                ],
            ],
            &[HORN, DEEP, DEEP, IRON, IRON],
            DEEP,
        );
        side.teeth(2, [[-76.0, 13.0, 118.0], [-68.0, 30.0, 121.0]], [-7.0, 2.0, 1.0], 3.5, BONE);
    });
    model.tube(
        4,
        &[
            ([-76.0, 0.0, 116.0], 7.0, BONE),
            ([-85.0, 0.0, 130.0], 4.5, BONE),
            ([-84.0, 0.0, 148.0], 0.0, BONE),
        ],
    );
}

pub const BOILER: ModelledShape = ModelledShape {
    model: boiler,
    parts: &[rod([10.0, 0.0, 0.0], [-9.0, 0.0, 0.0], [15.0, 13.0])],
    bounds: [[-13.0, -18.0, -18.0], [13.0, 18.0, 18.0]],
};

fn boiler(model: &mut ModelBuilder) {
    model.turned(
        8,
        [0.0, 0.0, 0.0],
        FACING,
        &[
            (-12.0, 0.0, IRON),
            (-12.0, 16.0, IRON),
            (0.0, 17.0, DEEP),
            (1.0, 15.0, STEEL),
            (8.0, 12.0, WEAK),
            (11.0, 4.0, WEAK),
            (13.0, 0.0, GLARE),
        ],
    );
    model.around(Vec3::X, 6, |pipe| {
        pipe.tube(
            3,
            &[
                ([6.0, 0.0, 16.0], 2.5, IRON),
                ([-6.0, 0.0, 16.0], 2.2, IRON),
                ([-12.0, 0.0, 6.0], 1.0, IRON),
            ],
        );
    });
}
