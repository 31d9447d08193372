//! The Carrier's body: a giant moth. The wings stand upright and face the player, like a sail.

use super::{BLACK, EMBER, FACING, GLARE, IRON, UP, WHITE_HOT, rod, strut};
use crate::content::model::{At, Finish, ModelBuilder, matt};
use crate::content::solids::modelled::{Halo, ModelledShape};
use crate::content::solids::parts::Part::Mirrored;
use glam::{Affine3A, Quat, Vec2, Vec3};

pub(super) const PALE: Finish = matt(0xf4fff4).glowing(0.88);
pub(super) const JADE: Finish = matt(0x10c078).glowing(0.8);
pub(super) const PINE: Finish = matt(0x0a3838).glowing(0.6);
pub(super) const LIME: Finish = matt(0xb8ff48).glowing(1.0);
const MINT: Finish = matt(0x70ffb0).glowing(0.95);
const TEAL: Finish = matt(0x087060).glowing(0.7);

/// The halos of the two eyes.
pub const HALOS: &[Halo] = &[
    Halo { at: [-118.0, 33.0, 48.0], radius: 30.0 },
    Halo { at: [-118.0, -33.0, 48.0], radius: 30.0 },
];

pub const MOTH: ModelledShape = ModelledShape {
    model: moth,
    parts: &[
        rod([-106.0, 0.0, 24.0], [-88.0, 0.0, 24.0], [38.0, 48.0]),
        rod([-60.0, 0.0, 12.0], [50.0, 0.0, 10.0], [30.0, 26.0]),
        rod([50.0, 0.0, 10.0], [140.0, 0.0, 0.0], [26.0, 7.0]),
        Mirrored(&[
            strut([-34.0, 40.0, 24.0], [-34.0, 186.0, 24.0], 4.0, 36.0),
            strut([-50.0, 70.0, 66.0], [-71.0, 184.0, 108.0], 3.0, 52.0),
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
            (-70.0, 34.0, PINE),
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
    head(model);
    model.mirrored(eye);
    model.mirrored(antenna);
    model.mirrored(fore_wing);
    model.mirrored(hind_wing);
}

/// A dark head in a collar of white fur.
fn head(model: &mut ModelBuilder) {
    model.turned(
        12,
        [-60.0, 0.0, 24.0],
        FACING,
        &[
            (0.0, 0.0, PALE),
            (4.0, 50.0, PALE),
            (20.0, 54.0, PALE),
            (28.0, 50.0, PINE),
            (46.0, 40.0, PINE),
            (52.0, 24.0, PINE),
            (52.0, 0.0, PINE),
        ],
    );
    model.at(Vec3::new(-78.0, 0.0, 24.0), |collar| {
        collar.around(Vec3::X, 16, |tuft| {
            tuft.spike([0.0, 0.0, 46.0], [-8.0, 0.0, 24.0], 15.0, PALE);
        });
    });
    // The socket of the eye that is behind the jaws.
    model.turned(
        10,
        [-110.0, 0.0, 10.0],
        FACING,
        &[(-8.0, 29.0, PINE), (5.0, 26.0, PINE), (3.0, 21.0, PINE), (3.0, 0.0, EMBER)],
    );
}

/// A slanted dome under a frowning brow.
fn eye(side: &mut ModelBuilder) {
    let pose = Affine3A::from_scale_rotation_translation(
        Vec3::new(0.9, 1.25, 0.8),
        Quat::from_rotation_z(-0.35) * Quat::from_rotation_x(0.6),
        Vec3::new(-104.0, 32.0, 49.0),
    );
    side.with(pose, |eye| {
        eye.turned(
            8,
            [0.0; 3],
            FACING,
            &[
                (-6.0, 23.0, BLACK),
                (6.0, 22.0, BLACK),
                (7.0, 18.0, BLACK),
                (14.0, 13.0, GLARE),
                (18.0, 6.0, matt(0xff8060).glowing(1.0)),
                (19.0, 0.0, WHITE_HOT),
            ],
        );
    });
    side.plate(
        &[[-110.0, 0.0, 37.0], [-100.0, 50.0, 68.0], [-92.0, 66.0, 88.0], [-102.0, 0.0, 60.0]],
        [-16.0, 0.0, 0.0],
        0.85,
        TEAL,
        PINE,
    );
}

/// A feather-shaped antenna.
fn antenna(side: &mut ModelBuilder) {
    let stem = [[-96.0, 10.0, 64.0], [-104.0, 16.0, 96.0], [-110.0, 30.0, 124.0]];
    let tip = [-112.0, 56.0, 146.0];
    side.tube(
        4,
        &[(stem[0], 4.0, PALE), (stem[1], 3.0, PALE), (stem[2], 2.5, PALE), (tip, 0.0, PALE)],
    );
    side.teeth(5, [stem[1], [-111.0, 40.0, 134.0]], [0.0, 17.0, 1.0], 4.0, LIME);
    side.teeth(5, [stem[1], [-111.0, 40.0, 134.0]], [0.0, -9.0, 13.0], 4.0, LIME);
}

/// Adds a wing in the plane X = 0. The wing has bands of colour between `root` and the points of
/// `rim`, and a vein to every second point.
fn wing(model: &mut ModelBuilder, root: [f32; 2], rim: &[[f32; 2]]) {
    // Each row is a fraction of the way to the rim, and an X. The rows go out along the wing's
    // front, and return along its back.
    const SECTION: [(f32, f32); 8] = [
        (0.0, -5.0),
        (0.42, -4.5),
        (0.62, -4.0),
        (0.84, -3.0),
        (0.95, -2.0),
        (1.0, 0.0),
        (0.9, 2.5),
        (0.0, 5.0),
    ];
    let bands = [TEAL, JADE, MINT, PINE, LIME, LIME, JADE, JADE];
    let point = |to: [f32; 2], (along, x): (f32, f32)| {
        let at = Vec2::from(root).lerp(to.into(), along);
        Vec3::new(x, at.x, at.y)
    };
    let loops = Vec::from_iter(rim.iter().map(|&to| SECTION.map(|row| point(to, row)).to_vec()));
    model.wrap(&loops, &|panel, band| bands[band].banded(panel));
    for &to in rim.iter().step_by(2) {
        let foot = point(to, (0.0, -5.0));
        model.spike(foot.into(), (point(to, (0.95, -3.0)) - foot).into(), 5.0, PINE);
    }
}

/// A round mark on a wing, which looks like the eclipsed sun.
fn eye_spot(model: &mut ModelBuilder, [y, z]: [f32; 2], radius: f32) {
    let rings = [(0.0, 1.0, PINE), (6.0, 1.0, PINE), (7.0, 0.82, PINE), (8.0, 0.58, WHITE_HOT)];
    let profile = rings.map(|(rise, part, finish)| (rise, radius * part, finish));
    model.turned(12, [0.0, y, z], FACING, &[&profile[..], &[(9.0, 0.0, BLACK)]].concat());
}

fn fore_wing(side: &mut ModelBuilder) {
    const LEADING_EDGE: [At; 5] = [
        [0.0, 24.0, 44.0],
        [0.0, 66.0, 96.0],
        [0.0, 122.0, 134.0],
        [0.0, 180.0, 150.0],
        [0.0, 226.0, 146.0],
    ];
    let swept = Affine3A::from_translation(Vec3::X * -37.0) * Affine3A::from_rotation_z(0.18);
    side.with(swept, |fore| {
        wing(
            fore,
            [24.0, 44.0],
            &[
                [122.0, 134.0],
                [180.0, 150.0],
                [222.0, 146.0],
                [208.0, 124.0],
                [213.0, 104.0],
                [196.0, 88.0],
                [195.0, 68.0],
                [174.0, 58.0],
                [160.0, 40.0],
            ],
        );
        fore.blade(&LEADING_EDGE[..3], 3.0, TEAL);
        let radii = [8.0, 7.0, 6.0, 4.5, 0.0];
        fore.tube(
            5,
            &Vec::from_iter(LEADING_EDGE.into_iter().zip(radii).map(|(at, r)| (at, r, PALE))),
        );
        eye_spot(fore, [152.0, 102.0], 24.0);
    });
}

/// The lower wing, which carries two pods and ends in a long tail.
fn hind_wing(side: &mut ModelBuilder) {
    side.at(Vec3::X * -34.0, |hind| {
        wing(
            hind,
            [24.0, 26.0],
            &[
                [170.0, 62.0],
                [194.0, 46.0],
                [204.0, 26.0],
                [196.0, 6.0],
                [166.0, -1.0],
                [114.0, 2.0],
                [60.0, -2.0],
            ],
        );
        hind.blade(&[[0.0, 200.0, 18.0], [8.0, 200.0, -26.0], [0.0, 168.0, 4.0]], 3.0, JADE);
        hind.blade(
            &[[4.0, 193.0, -6.0], [14.0, 214.0, -44.0], [24.0, 215.0, -76.0], [14.0, 196.0, -50.0]],
            3.0,
            LIME,
        );
        for y in [82.0, 145.0] {
            hind.turned(
                6,
                [0.0, y, -2.0],
                UP,
                &[(0.0, 0.0, EMBER), (0.0, 8.0, EMBER), (8.0, 9.0, IRON), (16.0, 0.0, PINE)],
            );
        }
    });
}
