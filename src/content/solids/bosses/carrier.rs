//! The Carrier's body: a giant moth. The wings slope down to the rear, so that the player sees
//! their lit undersides.

use super::{BLACK, EMBER, FACING, IRON, IVORY, UP, block, glaring_eye, rod, strut};
use crate::content::model::{At, Finish, ModelBuilder, matt};
use crate::content::solids::modelled::{Halo, ModelledShape};
use crate::content::solids::parts::Part::Mirrored;
use glam::Vec3;

pub(super) const PALE: Finish = matt(0xe8fff0).glowing(0.62);
pub(super) const JADE: Finish = matt(0x18a058).glowing(0.5);
pub(super) const PINE: Finish = matt(0x0c4034).glowing(0.5);
pub(super) const LIME: Finish = matt(0xa8ff38).glowing(1.0);

/// The halos of the two eyes.
pub const HALOS: &[Halo] = &[
    Halo { at: [-108.0, 45.0, 25.0], radius: 34.0 },
    Halo { at: [-108.0, -45.0, 25.0], radius: 34.0 },
];

pub const MOTH: ModelledShape = ModelledShape {
    model: moth,
    parts: &[
        block([-98.0, -42.0, -8.0], [-68.0, 42.0, 32.0]),
        rod([-60.0, 0.0, 12.0], [50.0, 0.0, 10.0], [30.0, 26.0]),
        rod([50.0, 0.0, 10.0], [140.0, 0.0, 0.0], [26.0, 7.0]),
        Mirrored(&[
            strut([-52.0, 70.0, 22.0], [50.0, 70.0, -7.0], 72.0, 5.0),
            strut([-44.0, 140.0, 26.0], [28.0, 140.0, 3.0], 64.0, 5.0),
            strut([14.0, 34.0, 36.0], [42.0, 126.0, 104.0], 3.0, 46.0),
            rod([-100.0, 32.0, -14.0], [-128.0, 36.0, -38.0], [7.0, 6.0]),
            rod([-128.0, 36.0, -38.0], [-140.0, 29.0, -60.0], [6.0, 4.0]),
        ]),
    ],
    bounds: [[-180.0, -215.0, -76.0], [180.0, 215.0, 150.0]],
};

fn moth(model: &mut ModelBuilder) {
    model.turned(
        8,
        [0.0, 0.0, 11.0],
        [1.0, 0.0, -0.05],
        &[
            (-70.0, 28.0, PINE),
            (-56.0, 42.0, PALE),
            (-44.0, 33.0, PINE),
            (0.0, 35.0, JADE),
            (44.0, 28.0, JADE),
            (50.0, 27.0, LIME),
            (54.0, 31.0, PINE),
            (84.0, 23.0, PALE),
            (89.0, 21.0, LIME),
            (92.0, 24.0, PINE),
            (120.0, 14.0, PALE),
            (125.0, 12.0, LIME),
            (180.0, 0.0, PINE),
        ],
    );
    model.turned(
        6,
        [0.0, 0.0, -24.0],
        UP,
        &[(0.0, 0.0, EMBER), (0.0, 14.0, EMBER), (10.0, 22.0, IRON)],
    );
    model.teeth(3, [[-36.0, 0.0, 42.0], [30.0, 0.0, 36.0]], [14.0, 0.0, 24.0], 9.0, PALE);
    head(model);
    model.mirrored(face);
    model.mirrored(wing);
    model.mirrored(hind_wing);
}

fn head(model: &mut ModelBuilder) {
    model.loft(
        &[
            &[
                [-102.0, 0.0, 38.0],
                [-102.0, 26.0, 42.0],
                [-102.0, 56.0, 44.0],
                [-102.0, 54.0, 10.0],
                [-102.0, 28.0, -16.0],
                [-102.0, 0.0, -20.0],
            ],
            &[
                [-84.0, 0.0, 50.0],
                [-84.0, 28.0, 50.0],
                [-84.0, 60.0, 48.0],
                [-84.0, 58.0, 6.0],
                [-84.0, 30.0, -18.0],
                [-84.0, 0.0, -22.0],
            ],
            &[
                [-60.0, 0.0, 42.0],
                [-60.0, 18.0, 42.0],
                [-60.0, 32.0, 34.0],
                [-60.0, 34.0, 8.0],
                [-60.0, 22.0, -12.0],
                [-60.0, 0.0, -16.0],
            ],
        ],
        &[PALE, PALE, JADE, JADE, PINE],
        PINE,
    );
    model.turned(
        10,
        [-102.0, 0.0, 10.0],
        FACING,
        &[(0.0, 28.0, PINE), (5.0, 25.0, PINE), (2.0, 21.0, BLACK), (2.0, 0.0, EMBER)],
    );
}

/// One side of the face, with its eyes, a mandible and an antenna.
fn face(side: &mut ModelBuilder) {
    glaring_eye(
        side,
        &[
            [-102.0, 25.0, 22.0],
            [-102.0, 35.0, 12.0],
            [-102.0, 52.0, 17.0],
            [-102.0, 58.0, 30.0],
            [-102.0, 56.0, 42.0],
        ],
    );
    side.plate(
        &[
            [-100.0, 8.0, 30.0],
            [-100.0, 26.0, 26.0],
            [-100.0, 60.0, 43.0],
            [-94.0, 76.0, 62.0],
            [-100.0, 22.0, 44.0],
        ],
        [-12.0, 0.0, 0.0],
        0.8,
        PALE,
        PINE,
    );
    side.tube(
        5,
        &[
            ([-88.0, 28.0, -8.0], 10.0, PINE),
            ([-110.0, 34.0, -20.0], 8.0, JADE),
            ([-128.0, 36.0, -38.0], 7.0, PALE),
            ([-140.0, 29.0, -60.0], 4.5, PALE),
            ([-144.0, 12.0, -76.0], 0.0, LIME),
        ],
    );
    side.teeth(3, [[-118.0, 31.0, -28.0], [-136.0, 29.0, -54.0]], [-3.0, -12.0, 0.0], 3.5, IVORY);
    side.tube(
        4,
        &[
            ([-90.0, 14.0, 44.0], 4.5, PINE),
            ([-104.0, 22.0, 76.0], 3.5, PALE),
            ([-112.0, 42.0, 102.0], 2.5, PALE),
            ([-112.0, 66.0, 112.0], 0.0, LIME),
        ],
    );
    side.teeth(4, [[-100.0, 20.0, 66.0], [-112.0, 40.0, 100.0]], [0.0, 17.0, -2.0], 3.0, LIME);
}

/// The wing's stations. Each row is (leading edge, trailing edge, half thickness).
const WING: [(At, At, f32); 6] = [
    ([-62.0, 26.0, 22.0], [84.0, 26.0, -14.0], 10.0),
    ([-66.0, 75.0, 28.0], [76.0, 70.0, -20.0], 8.0),
    ([-58.0, 110.0, 30.0], [44.0, 108.0, -6.0], 7.0),
    ([-54.0, 145.0, 30.0], [58.0, 150.0, -14.0], 6.0),
    ([-62.0, 184.0, 36.0], [14.0, 182.0, 10.0], 4.0),
    ([-92.0, 215.0, 56.0], [-60.0, 214.0, 36.0], 0.5),
];

fn wing(side: &mut ModelBuilder) {
    // Each row is a fraction of the chord, and a fraction of the half thickness.
    const SECTION: [(f32, f32); 9] = [
        (0.0, 0.0),
        (0.03, -0.45),
        (0.25, -1.0),
        (0.55, -0.7),
        (0.62, -0.6),
        (0.9, -0.2),
        (1.0, 0.0),
        (0.6, 0.7),
        (0.2, 1.0),
    ];
    let section = |&(lead, trail, half): &(At, At, f32)| {
        let point =
            |(chord, rise)| Vec3::from(lead).lerp(trail.into(), chord) + Vec3::Z * half * rise;
        SECTION.map(point).to_vec()
    };
    let strips = [LIME, PALE, JADE, PALE, PINE, LIME, JADE, PALE, PALE];
    side.wrap(&Vec::from_iter(WING.iter().map(section)), &|band, strip| strips[strip].banded(band));
    for (y, trail) in [(82.0, [76.0, 70.0, -20.0]), (145.0, [58.0, 150.0, -14.0])] {
        side.turned(
            6,
            [-34.0, y, -2.0],
            UP,
            &[(0.0, 0.0, EMBER), (0.0, 7.0, EMBER), (8.0, 7.0, IRON), (20.0, 14.0, PINE)],
        );
        side.spike([-54.0, y, 28.0], [-32.0, 0.0, 4.0], 6.0, PALE);
        side.spike(trail, [44.0, 4.0, -18.0], 4.0, LIME);
    }
}

/// The raised wing behind the head, with a light between each two ribs.
fn hind_wing(side: &mut ModelBuilder) {
    let tips = [
        [30.0, 44.0, 124.0],
        [42.0, 104.0, 150.0],
        [50.0, 164.0, 138.0],
        [52.0, 186.0, 88.0],
        [40.0, 150.0, 38.0],
    ];
    side.fan([6.0, 14.0, 24.0], &tips, 6.0, [PALE, PINE, JADE]);
    for pair in tips.windows(2) {
        let root = Vec3::new(3.0, 14.0, 24.0);
        let between = Vec3::from(pair[0]).lerp(pair[1].into(), 0.5) - Vec3::X * 4.0;
        let across = (Vec3::from(pair[1]) - Vec3::from(pair[0])) * 0.13;
        let [near, wide, far] = [0.3, 0.54, 0.64].map(|along| root.lerp(between, along));
        let outline = [near, wide + across, far, wide - across].map(Vec3::into);
        side.blade(&outline, 5.0, LIME);
    }
}
