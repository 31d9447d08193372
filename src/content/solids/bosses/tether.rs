//! The Tether: a spider that carries a reel of red cable, and holds an eye in its jaws.

use super::{BLACK, EMBER, GLARE, IRON, IVORY, LEFT, STEEL, UP, WEAK, block, glaring_eye, rod};
use crate::content::model::{Finish, ModelBuilder, matt};
use crate::content::solids::modelled::{Halo, ModelledShape};
use crate::content::solids::parts::Part::{Around, Mirrored};
use glam::{Affine3A, Vec3};

/// The angle between a leg and the X axis. The legs stand aside, so that they hide neither the eye
/// nor the winches from the front.
const LEG_ANGLE: f32 = 60_f32.to_radians();

const CERAMIC: Finish = matt(0xffffff);
const INK: Finish = matt(0x7050f0);
const DEEP_INK: Finish = matt(0x30207c).glowing(0.5);
const CABLE: Finish = matt(0xff2040).glowing(0.8);
/// The colour of the light that the eye throws on the machine.
const EYE_LIGHT: u32 = 0xff3020;
/// The colour of the light on the machine's right side, which faces the planet when it lands.
const PLANET_LIGHT: u32 = 0x2860ff;

pub const REEL: ModelledShape = ModelledShape {
    model: machine,
    parts: &[
        rod([0.0, 0.0, 0.0], [0.0, 0.0, 44.0], [54.0, 30.0]),
        rod([0.0, 0.0, 134.0], [0.0, 0.0, 152.0], [36.0, 80.0]),
        rod([0.0, 0.0, 152.0], [0.0, 0.0, 164.0], [82.0, 82.0]),
        rod([0.0, 0.0, 164.0], [0.0, 0.0, 224.0], [58.0, 58.0]),
        rod([0.0, 0.0, 224.0], [0.0, 0.0, 238.0], [78.0, 74.0]),
        rod([0.0, 0.0, 238.0], [0.0, 0.0, 268.0], [30.0, 8.0]),
        block([-104.0, -56.0, 150.0], [-52.0, 56.0, 182.0]),
        rod([58.0, 0.0, 100.0], [100.0, 0.0, 100.0], [88.0, 104.0]),
        rod([100.0, 0.0, 100.0], [156.0, 0.0, 100.0], [104.0, 44.0]),
        Around(
            2,
            &[Mirrored(&[
                rod([37.0, 64.0, 156.0], [62.0, 108.0, 184.0], [8.0, 8.0]),
                rod([66.0, 115.0, 178.0], [75.0, 130.0, 110.0], [9.0, 9.0]),
                rod([74.0, 128.0, 110.0], [66.0, 114.0, 4.0], [9.0, 2.0]),
            ])],
        ),
        Mirrored(&[
            rod([0.0, 40.0, 16.0], [0.0, 84.0, 20.0], [8.0, 8.0]),
            rod([0.0, 84.0, 20.0], [0.0, 120.0, 36.0], [8.0, 7.0]),
            rod([0.0, 70.0, 228.0], [-10.0, 165.0, 274.0], [11.0, 11.0]),
            rod([-10.0, 165.0, 274.0], [-60.0, 226.0, 236.0], [14.0, 14.0]),
        ]),
    ],
    bounds: [[-170.0, -250.0, 0.0], [170.0, 250.0, 290.0]],
};

/// The halos of the eye's cage, the reel of cable, the two eyes of the face and the two wrists.
pub const HALOS: &[Halo] = &[
    Halo { at: [0.0, 0.0, 92.0], radius: 110.0 },
    Halo { at: [0.0, 0.0, 195.0], radius: 150.0 },
    Halo { at: [-112.0, 42.0, 184.0], radius: 36.0 },
    Halo { at: [-112.0, -42.0, 184.0], radius: 36.0 },
    Halo { at: [-60.0, 226.0, 236.0], radius: 50.0 },
    Halo { at: [-60.0, -226.0, 236.0], radius: 50.0 },
];

fn machine(model: &mut ModelBuilder) {
    jaws(model);
    coils(model, 12, [0.0, 0.0, 164.0], [0.06, 0.0, 1.0], 6, 10.5, 64.0);
    crown(model);
    head(model);
    abdomen(model);
    model.mirrored(|side| {
        arm(side);
        side.with(Affine3A::from_rotation_z(LEG_ANGLE), |legs| legs.around(Vec3::Z, 2, leg));
        side.tube(
            5,
            &[
                ([0.0, 36.0, 16.0], 11.0, INK),
                ([0.0, 84.0, 20.0], 9.0, DEEP_INK),
                ([0.0, 120.0, 36.0], 8.0, INK),
            ],
        );
        side.turned(
            6,
            [0.0, 120.0, 26.0],
            UP,
            &[(0.0, 0.0, INK), (10.0, 14.0, INK), (22.0, 17.0, CERAMIC), (22.0, 0.0, EMBER)],
        );
    });
    model.bake_light([-150.0, -900.0, 200.0], 4000.0, PLANET_LIGHT, 0.6);
    model.bake_light([0.0, 0.0, 92.0], 260.0, EYE_LIGHT, 1.0);
}

/// Adds `count` turns of cable on a drum. `pitch` is the thickness of the cable.
fn coils(
    model: &mut ModelBuilder,
    sides: u32,
    foot: [f32; 3],
    axis: [f32; 3],
    count: u32,
    pitch: f32,
    radius: f32,
) {
    let row = |step: u32| {
        let along = pitch * (step as f32 / 2.0 - 0.25);
        if step % 2 == 1 {
            (along, radius, CABLE.glowing(1.0))
        } else {
            (along, radius - pitch * 0.55, EMBER)
        }
    };
    model.turned(sides, foot, axis, &Vec::from_iter((0..=2 * count + 1).map(row)));
}

/// The base below the eye and the flange above it.
fn jaws(model: &mut ModelBuilder) {
    model.turned(
        8,
        [0.0, 0.0, 0.0],
        UP,
        &[
            (-6.0, 50.0, DEEP_INK),
            (8.0, 54.0, DEEP_INK),
            (16.0, 56.0, DEEP_INK),
            (32.0, 54.0, DEEP_INK),
            (46.0, 50.0, INK),
            (46.0, 36.0, BLACK),
            (40.0, 0.0, BLACK),
        ],
    );
    model.mirrored(|side| {
        let chin = [[0.0, 0.0], [34.0, 12.0], [68.0, 52.0], [40.0, 42.0], [0.0, 36.0]];
        side.plate(&chin.map(|[y, z]| [-57.0, y, z]), [-9.0, 0.0, 0.0], 0.85, CERAMIC, INK);
        side.teeth(3, [[-58.0, 9.0, 36.0], [-58.0, 45.0, 42.0]], [-3.0, 0.0, 22.0], 7.5, IVORY);
    });
    model.turned(
        12,
        [0.0, 0.0, 0.0],
        UP,
        &[
            (138.0, 0.0, DEEP_INK),
            (132.0, 36.0, DEEP_INK),
            (134.0, 48.0, BLACK),
            (148.0, 80.0, INK),
            (150.0, 86.0, CERAMIC),
            (166.0, 86.0, CERAMIC),
            (166.0, 50.0, INK),
        ],
    );
}

/// A head that faces −X, with a mandible on each side of the eye's cage.
fn head(model: &mut ModelBuilder) {
    let section = |x: f32, width: f32, top: f32| {
        let outline = [(0.0, top - 22.0), (0.5, top), (1.0, top), (0.9, 164.0), (0.5, 146.0)];
        let mut half = outline.map(|(y, z)| [x, y * width, z]).to_vec();
        half.push([x, 0.0, 146.0]);
        half
    };
    let sections = [section(-106.0, 72.0, 204.0), section(-50.0, 84.0, 214.0)];
    model.loft(&sections.each_ref().map(Vec::as_slice), &[INK; 5], DEEP_INK);
    model.teeth(6, [[-103.0, -33.0, 148.0], [-103.0, 33.0, 148.0]], [-3.0, 0.0, -22.0], 7.0, IVORY);
    model.mirrored(|side| {
        let socket = [[12.0, 170.0], [30.0, 160.0], [54.0, 164.0], [66.0, 180.0], [66.0, 198.0]];
        glaring_eye(side, &socket.map(|[y, z]| [-106.0, y, z]));
        let brow = [[0.0, 184.0], [0.0, 164.0], [70.0, 198.0], [82.0, 212.0], [30.0, 200.0]];
        side.plate(&brow.map(|[y, z]| [-105.0, y, z]), [-13.0, 0.0, 0.0], 0.8, CERAMIC, INK);
        side.tube(
            5,
            &[
                ([-86.0, 52.0, 160.0], 15.0, INK),
                ([-102.0, 72.0, 128.0], 14.0, CERAMIC),
                ([-108.0, 72.0, 92.0], 10.0, CERAMIC),
                ([-108.0, 58.0, 62.0], 6.0, IVORY),
                ([-104.0, 34.0, 44.0], 0.0, GLARE),
            ],
        );
    });
}

/// The body behind the eye's cage. Its dark front sets off the eye and the mandibles.
fn abdomen(model: &mut ModelBuilder) {
    model.turned(
        12,
        [0.0, 0.0, 100.0],
        [1.0, 0.0, 0.0],
        &[
            (56.0, 0.0, BLACK),
            (56.0, 74.0, BLACK),
            (58.0, 90.0, DEEP_INK),
            (100.0, 106.0, INK),
            (108.0, 98.0, CABLE),
            (132.0, 74.0, INK),
            (138.0, 66.0, CABLE),
            (156.0, 46.0, INK),
            (170.0, 0.0, CERAMIC),
        ],
    );
}

/// A raised arm with a claw.
fn arm(side: &mut ModelBuilder) {
    let (elbow, wrist) = ([-10.0, 165.0, 274.0], [-60.0, 226.0, 236.0]);
    side.tube(
        5,
        &[
            ([0.0, 62.0, 218.0], 22.0, INK),
            ([0.0, 104.0, 236.0], 17.0, CERAMIC),
            (elbow, 11.0, INK),
        ],
    );
    side.tube(
        5,
        &[
            ([-4.0, 156.0, 278.0], 9.0, GLARE),
            (elbow, 16.0, GLARE),
            ([-32.0, 196.0, 262.0], 20.0, CERAMIC),
            (wrist, 12.0, CERAMIC),
            ([-68.0, 231.0, 226.0], 15.0, GLARE),
            ([-72.0, 232.0, 218.0], 0.0, INK),
        ],
    );
    side.teeth(3, [[-10.0, 168.0, 280.0], [-46.0, 216.0, 258.0]], [0.0, 20.0, 14.0], 7.0, INK);
    for (x, y) in [(-10.0, 18.0), (-34.0, -8.0), (2.0, -34.0)] {
        let joint = |spread: f32, z: f32| [-68.0 + x * spread, 230.0 + y * spread, z];
        side.tube(
            4,
            &[
                (joint(0.0, 228.0), 9.0, INK),
                (joint(0.9, 204.0), 9.0, INK),
                (joint(1.0, 180.0), 6.0, IVORY),
                (joint(0.5, 146.0), 0.0, IVORY),
            ],
        );
    }
}

fn crown(model: &mut ModelBuilder) {
    model.turned(
        12,
        [0.0, 0.0, 0.0],
        UP,
        &[
            (220.0, 50.0, INK),
            (224.0, 80.0, INK),
            (228.0, 82.0, GLARE),
            (238.0, 80.0, CERAMIC),
            (238.0, 34.0, INK),
            (256.0, 16.0, CERAMIC),
            (264.0, 12.0, INK),
            (290.0, 0.0, GLARE),
        ],
    );
    model.around(Vec3::Z, 6, |it| it.spike([62.0, 0.0, 236.0], [14.0, 0.0, 34.0], 11.0, CERAMIC));
}

fn leg(model: &mut ModelBuilder) {
    model.tube(5, &[([72.0, 0.0, 154.0], 11.0, INK), ([124.0, 0.0, 184.0], 8.0, INK)]);
    model.turned(
        6,
        [125.0, 0.0, 184.0],
        LEFT,
        &[
            (-15.0, 0.0, GLARE),
            (-12.0, 8.0, GLARE),
            (-11.0, 15.0, INK),
            (11.0, 15.0, INK),
            (12.0, 8.0, INK),
            (15.0, 0.0, GLARE),
        ],
    );
    model.tube(
        5,
        &[
            ([127.0, 0.0, 186.0], 9.0, DEEP_INK),
            ([143.0, 0.0, 152.0], 15.0, DEEP_INK),
            ([148.0, 0.0, 112.0], 10.0, DEEP_INK),
            ([147.0, 0.0, 104.0], 9.0, INK),
            ([144.0, 0.0, 76.0], 10.0, INK),
            ([129.0, 0.0, -6.0], 1.5, DEEP_INK),
        ],
    );
}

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
        coils(side, 8, [0.0, 8.0, 23.0], LEFT, 1, 7.0, 19.0);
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
