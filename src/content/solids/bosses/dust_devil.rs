//! The Dust Devil's body and legs: a drilling rig with a horned skull, which walks like a crab.

use super::{BLACK, EMBER, FACING, GLARE, IRON, IVORY, LEFT, STEEL, UP, block, glaring_eye, rod};
use crate::content::model::{Finish, ModelBuilder, matt};
use crate::content::solids::modelled::{Halo, ModelledShape};
use crate::content::solids::parts::Part::Mirrored;
use glam::{Vec3, vec3};

// The colours are partly emissive, which keeps them clear in the haze of a sandstorm.
pub(super) const BONE: Finish = matt(0xe8f0ff).glowing(0.7);
pub(super) const PAINT: Finish = matt(0x1454d8).glowing(0.7);
pub(super) const DEEP: Finish = matt(0x0c1858).glowing(0.7);
pub(super) const HORN: Finish = matt(0xd01030).glowing(0.6);

pub const SKULL: ModelledShape = ModelledShape {
    model: body,
    parts: &[
        block([-52.0, -46.0, 72.0], [18.0, 46.0, 112.0]),
        block([-46.0, -30.0, 112.0], [12.0, 30.0, 133.0]),
        rod([-52.0, 0.0, 48.0], [30.0, 0.0, 48.0], [29.0, 29.0]),
        block([-10.0, -37.0, 34.0], [56.0, 37.0, 70.0]),
        block([56.0, -25.0, 38.0], [82.0, 25.0, 66.0]),
        rod([58.0, 0.0, 70.0], [58.0, 0.0, 165.0], [15.0, 4.0]),
        Mirrored(&[
            block([-36.0, 46.0, 76.0], [0.0, 74.0, 94.0]),
            rod([-18.0, 70.0, 78.0], [-26.0, 94.0, 66.0], [7.0, 7.0]),
            rod([-26.0, 94.0, 66.0], [-52.0, 86.0, 55.0], [7.0, 7.0]),
            rod([-26.0, 34.0, 132.0], [-34.0, 54.0, 160.0], [9.0, 4.0]),
        ]),
    ],
    bounds: [[-85.0, -105.0, 0.0], [85.0, 105.0, 180.0]],
};

pub const HALOS: &[Halo] = &[
    Halo { at: [-58.0, 31.0, 87.0], radius: 40.0 },
    Halo { at: [-58.0, -31.0, 87.0], radius: 40.0 },
];

fn body(model: &mut ModelBuilder) {
    skull(model);
    mouth(model);
    chassis(model);
    model.mirrored(shoulder);
}

fn skull(model: &mut ModelBuilder) {
    model.loft(
        &[
            &[
                [-52.0, 0.0, 128.0],
                [-52.0, 24.0, 126.0],
                [-52.0, 43.0, 110.0],
                [-52.0, 48.0, 76.0],
                [-52.0, 30.0, 62.0],
                [-52.0, 0.0, 60.0],
            ],
            &[
                [-38.0, 0.0, 141.0],
                [-38.0, 29.0, 137.0],
                [-38.0, 50.0, 114.0],
                [-38.0, 54.0, 74.0],
                [-38.0, 36.0, 56.0],
                [-38.0, 0.0, 52.0],
            ],
            &[
                [4.0, 0.0, 145.0],
                [4.0, 31.0, 140.0],
                [4.0, 51.0, 114.0],
                [4.0, 50.0, 76.0],
                [4.0, 38.0, 58.0],
                [4.0, 0.0, 52.0],
            ],
            &[
                [36.0, 0.0, 126.0],
                [36.0, 22.0, 122.0],
                [36.0, 36.0, 106.0],
                [36.0, 38.0, 78.0],
                [36.0, 30.0, 62.0],
                [36.0, 0.0, 58.0],
            ],
        ],
        &[BONE, PAINT, PAINT, DEEP, DEEP],
        PAINT,
    );
    model.teeth(3, [[-24.0, 0.0, 140.0], [14.0, 0.0, 137.0]], [8.0, 0.0, 18.0], 8.0, DEEP);
    // The socket that remains when the boiler is gone.
    model.turned(
        8,
        [-52.0, 0.0, 112.0],
        FACING,
        &[(-4.0, 18.0, IRON), (3.0, 16.0, IRON), (1.5, 12.0, BLACK), (1.5, 0.0, EMBER)],
    );
    model.mirrored(|side| {
        glaring_eye(
            side,
            &[
                [-52.0, 7.0, 88.0],
                [-52.0, 16.0, 75.0],
                [-52.0, 38.0, 75.0],
                [-52.0, 48.0, 88.0],
                [-52.0, 45.0, 107.0],
            ],
        );
        side.plate(
            &[[-50.0, 1.0, 87.0], [-50.0, 50.0, 106.0], [-46.0, 58.0, 120.0], [-50.0, 2.0, 97.0]],
            [-13.0, 0.0, -1.0],
            0.85,
            BONE,
            DEEP,
        );
        side.plate(
            &[[-52.0, 1.0, 86.0], [-52.0, 1.0, 76.0], [-52.0, 7.0, 76.0]],
            [-3.0, 0.0, 0.0],
            0.9,
            BLACK,
            BLACK,
        );
        side.tube(
            6,
            &[
                ([-24.0, 26.0, 126.0], 13.0, DEEP),
                ([-26.0, 39.0, 138.0], 11.0, DEEP),
                ([-29.0, 53.0, 150.0], 8.0, HORN),
                ([-36.0, 56.0, 166.0], 5.0, HORN),
                ([-46.0, 44.0, 180.0], 0.0, HORN),
            ],
        );
        side.tube(
            5,
            &[
                ([-40.0, 44.0, 74.0], 10.0, DEEP),
                ([-58.0, 43.0, 54.0], 8.0, DEEP),
                ([-70.0, 36.0, 32.0], 5.5, BONE),
                ([-80.0, 20.0, 16.0], 0.0, IVORY),
            ],
        );
    });
}

fn mouth(model: &mut ModelBuilder) {
    model.turned(
        12,
        [0.0, 0.0, 48.0],
        FACING,
        &[
            (-10.0, 28.0, DEEP),
            (48.0, 32.0, DEEP),
            (60.0, 30.0, PAINT),
            (62.0, 26.0, IRON),
            (53.0, 24.0, GLARE),
            (53.0, 12.0, EMBER),
            (53.0, 0.0, BLACK),
        ],
    );
    model.at(vec3(-60.0, 0.0, 48.0), |lips| {
        lips.around(Vec3::X, 12, |tooth| {
            tooth.spike([0.0, 0.0, 28.0], [-13.0, 0.0, -8.0], 5.5, IVORY)
        });
    });
}

/// The engine deck behind the skull, with the derrick and the exhaust stacks.
fn chassis(model: &mut ModelBuilder) {
    model.loft(
        &[
            &[
                [-20.0, 0.0, 70.0],
                [-20.0, 36.0, 70.0],
                [-20.0, 46.0, 56.0],
                [-20.0, 46.0, 50.0],
                [-20.0, 32.0, 28.0],
                [-20.0, 0.0, 26.0],
            ],
            &[
                [50.0, 0.0, 74.0],
                [50.0, 38.0, 72.0],
                [50.0, 48.0, 56.0],
                [50.0, 48.0, 50.0],
                [50.0, 32.0, 28.0],
                [50.0, 0.0, 26.0],
            ],
            &[
                [84.0, 0.0, 66.0],
                [84.0, 26.0, 64.0],
                [84.0, 34.0, 56.0],
                [84.0, 34.0, 50.0],
                [84.0, 22.0, 38.0],
                [84.0, 0.0, 36.0],
            ],
        ],
        &[DEEP, PAINT, BONE, PAINT, IRON],
        DEEP,
    );
    model.turned(
        4,
        [58.0, 0.0, 70.0],
        UP,
        &[
            (0.0, 22.0, PAINT),
            (28.0, 17.0, PAINT),
            (34.0, 16.0, BONE),
            (62.0, 11.0, PAINT),
            (68.0, 10.0, BONE),
            (92.0, 6.0, PAINT),
            (92.0, 11.0, IRON),
            (99.0, 11.0, IRON),
            (110.0, 0.0, GLARE),
        ],
    );
    model.mirrored(|side| {
        side.turned(
            6,
            [34.0, 38.0, 66.0],
            [0.3, 0.25, 1.0],
            &[
                (0.0, 8.0, IRON),
                (50.0, 6.0, IRON),
                (52.0, 9.0, STEEL),
                (64.0, 9.0, STEEL),
                (60.0, 0.0, GLARE),
            ],
        );
    });
}

/// The platform for a mortar, and the arm that holds a claw.
fn shoulder(side: &mut ModelBuilder) {
    side.plate(
        &[
            [-44.0, 46.0, 94.0],
            [-44.0, 76.0, 94.0],
            [-32.0, 84.0, 94.0],
            [2.0, 84.0, 94.0],
            [12.0, 46.0, 94.0],
        ],
        [0.0, -3.0, -24.0],
        0.75,
        DEEP,
        DEEP,
    );
    side.teeth(3, [[-30.0, 80.0, 88.0], [0.0, 80.0, 88.0]], [0.0, 16.0, 6.0], 5.0, BONE);
    side.tube(6, &[([-16.0, 62.0, 80.0], 8.0, IRON), ([-26.0, 94.0, 66.0], 7.0, STEEL)]);
    side.turned(
        6,
        [-26.0, 94.0, 66.0],
        LEFT,
        &[(-10.0, 0.0, DEEP), (-8.0, 11.0, DEEP), (7.0, 11.0, PAINT), (11.0, 0.0, HORN)],
    );
    side.tube(6, &[([-26.0, 94.0, 66.0], 7.0, IRON), ([-54.0, 85.0, 55.0], 9.0, DEEP)]);
}

/// A leg that points along +Y. The hip is at (0, −36, 50) in a solid of the natural size.
pub const LEG: ModelledShape = ModelledShape {
    model: leg,
    parts: &[
        rod([0.0, 0.0, 50.0], [0.0, 42.0, 66.0], [6.0, 6.0]),
        rod([0.0, 44.0, 68.0], [0.0, 62.0, 34.0], [8.0, 8.0]),
        rod([0.0, 62.0, 34.0], [0.0, 68.0, 2.0], [8.0, 2.0]),
    ],
    bounds: [[-12.0, 0.0, 0.0], [12.0, 72.0, 84.0]],
};

fn leg(model: &mut ModelBuilder) {
    model.tube(5, &[([0.0, 0.0, 50.0], 8.0, IRON), ([0.0, 44.0, 66.0], 6.0, IRON)]);
    model.tube(
        5,
        &[
            ([0.0, 40.0, 72.0], 7.0, DEEP),
            ([0.0, 52.0, 60.0], 12.0, PAINT),
            ([0.0, 63.0, 34.0], 9.0, PAINT),
            ([0.0, 65.0, 27.0], 8.0, BONE),
            ([0.0, 68.0, 0.0], 1.0, DEEP),
        ],
    );
    model.spike([0.0, 44.0, 68.0], [0.0, 6.0, 16.0], 6.0, BONE);
}
