//! The Tether: an octopus with one eye. Red cables run over its head, and each arm ends in such
//! a cable.

use super::{EMBER, UP, WHITE_HOT, rod};
use crate::content::model::{At, Finish, ModelBuilder, matt};
use crate::content::solids::modelled::{Halo, ModelledShape};
use crate::content::solids::parts::Part::{self, Mirrored};
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

pub(super) const CERAMIC: Finish = matt(0xffffff).glowing(0.8);
pub(super) const INK: Finish = matt(0x8048ff).glowing(0.62);
pub(super) const CABLE: Finish = matt(0xff2040).glowing(0.8);
const DEEP_INK: Finish = matt(0x381888).glowing(0.6);
const UNDERSIDE: Finish = matt(0xff90c8).glowing(0.7);

/// The foot of the head's axis, which leans back.
const NECK: At = [66.0, 0.0, 0.0];
const LEAN: At = [0.1, 0.0, 1.0];

/// An arm's centre line. Each row is a point and the arm's radius there.
type Arm = [(At, f32)];

const RAISED_ARM: &Arm = &[
    ([76.0, 50.0, 40.0], 30.0),
    ([86.0, 122.0, 44.0], 27.0),
    ([88.0, 172.0, 84.0], 24.0),
    ([84.0, 188.0, 142.0], 21.0),
    ([74.0, 196.0, 202.0], 18.0),
    ([62.0, 222.0, 250.0], 15.0),
    ([52.0, 268.0, 266.0], 12.0),
    ([46.0, 304.0, 238.0], 9.0),
    ([44.0, 300.0, 200.0], 6.0),
    ([44.0, 272.0, 194.0], 0.0),
];
/// This arm is on the right, opposite `RAISED_ARM`. It reaches over the winch towards the player.
const REACHING_ARM: &Arm = &[
    ([76.0, -50.0, 40.0], 30.0),
    ([86.0, -122.0, 44.0], 27.0),
    ([88.0, -176.0, 78.0], 24.0),
    ([76.0, -214.0, 128.0], 21.0),
    ([48.0, -226.0, 184.0], 18.0),
    ([6.0, -204.0, 226.0], 15.0),
    ([-44.0, -170.0, 238.0], 12.0),
    ([-88.0, -146.0, 216.0], 9.0),
    ([-104.0, -152.0, 182.0], 6.0),
    ([-92.0, -176.0, 172.0], 0.0),
];
/// The arm that carries a winch.
const SIDE_ARM: &Arm = &[
    ([40.0, 44.0, 28.0], 26.0),
    ([6.0, 112.0, 22.0], 22.0),
    ([-2.0, 176.0, 16.0], 17.0),
    ([6.0, 240.0, 14.0], 14.0),
    ([12.0, 290.0, 34.0], 11.0),
    ([12.0, 306.0, 72.0], 8.0),
    ([10.0, 286.0, 100.0], 5.0),
    ([8.0, 262.0, 88.0], 0.0),
];
/// This arm stays low, so that it hides neither the eye nor a winch.
const FRONT_ARM: &Arm = &[
    ([26.0, 22.0, 28.0], 25.0),
    ([-28.0, 36.0, 18.0], 20.0),
    ([-80.0, 48.0, 14.0], 16.0),
    ([-118.0, 82.0, 11.0], 12.0),
    ([-126.0, 124.0, 14.0], 9.0),
    ([-112.0, 150.0, 32.0], 6.0),
    ([-104.0, 136.0, 50.0], 0.0),
];
const REAR_ARM: &Arm = &[
    ([100.0, 26.0, 28.0], 25.0),
    ([160.0, 44.0, 17.0], 19.0),
    ([220.0, 44.0, 14.0], 14.0),
    ([262.0, 56.0, 34.0], 9.0),
    ([252.0, 64.0, 66.0], 0.0),
];

/// The collision part between the rows `row` and `row + 1` of an arm.
const fn joint(arm: &Arm, row: usize) -> Part {
    rod(arm[row].0, arm[row + 1].0, [arm[row].1 * 0.8, arm[row + 1].1 * 0.8])
}

pub const REEL: ModelledShape = ModelledShape {
    model: octopus,
    parts: &[
        rod([66.0, 0.0, 0.0], [78.0, 0.0, 124.0], [62.0, 74.0]),
        rod([78.0, 0.0, 124.0], [85.0, 0.0, 190.0], [80.0, 104.0]),
        rod([85.0, 0.0, 190.0], [91.0, 0.0, 250.0], [104.0, 92.0]),
        rod([91.0, 0.0, 250.0], [95.0, 0.0, 296.0], [92.0, 44.0]),
        joint(RAISED_ARM, 0),
        joint(RAISED_ARM, 1),
        joint(RAISED_ARM, 2),
        joint(RAISED_ARM, 3),
        joint(RAISED_ARM, 4),
        joint(RAISED_ARM, 5),
        joint(REACHING_ARM, 0),
        joint(REACHING_ARM, 1),
        joint(REACHING_ARM, 2),
        joint(REACHING_ARM, 3),
        joint(REACHING_ARM, 4),
        joint(REACHING_ARM, 5),
        Mirrored(&[
            joint(SIDE_ARM, 0),
            joint(SIDE_ARM, 1),
            joint(SIDE_ARM, 2),
            joint(FRONT_ARM, 0),
            joint(FRONT_ARM, 1),
            joint(REAR_ARM, 0),
        ]),
    ],
    bounds: [[-170.0, -250.0, 0.0], [170.0, 250.0, 290.0]],
};

/// The halos of the eye and of the cables on the head.
pub const HALOS: &[Halo] = &[
    Halo { at: [0.0, 0.0, 100.0], radius: 100.0 },
    Halo { at: [88.0, 0.0, 225.0], radius: 190.0 },
];

fn octopus(model: &mut ModelBuilder) {
    head(model);
    face(model);
    arm(model, RAISED_ARM);
    arm(model, REACHING_ARM);
    model.mirrored(|side| {
        for path in [SIDE_ARM, FRONT_ARM, REAR_ARM] {
            arm(side, path);
        }
        side.turned(
            6,
            [0.0, 120.0, 34.0],
            UP,
            &[(0.0, 10.0, INK), (14.0, 17.0, CERAMIC), (14.0, 0.0, EMBER)],
        );
    });
}

/// The head's outline. Each row is a distance along its axis and a radius.
const HEAD: [(f32, f32); 9] = [
    (-4.0, 68.0),
    (40.0, 78.0),
    (80.0, 82.0),
    (124.0, 90.0),
    (160.0, 106.0),
    (200.0, 116.0),
    (245.0, 106.0),
    (285.0, 72.0),
    (308.0, 26.0),
];

/// Adds the head, with cables that run up to its top between rows of spikes.
fn head(model: &mut ModelBuilder) {
    const CABLES: u8 = 7;
    let rows = HEAD.map(|(along, radius)| (along, radius, INK));
    model.turned(
        14,
        NECK,
        LEAN,
        &[&[(-10.0, 0.0, DEEP_INK)], &rows[..], &[(312.0, 0.0, INK)]].concat(),
    );
    let on_head = |(along, radius): (f32, f32), turns: f32| {
        let outward = -Vec2::from_angle(TAU * turns / f32::from(CABLES)) * radius;
        Vec3::from(NECK) + Vec3::from(LEAN).normalize() * along + outward.extend(0.0)
    };
    for cable in (0..CABLES).map(f32::from) {
        let row = |&row: &(f32, f32)| (on_head(row, cable + 0.5).into(), 7.0, CABLE.glowing(1.0));
        model.tube(4, &Vec::from_iter(HEAD[4..].iter().map(row)));
        for (along, radius) in [HEAD[6], HEAD[7]] {
            let foot = on_head((along, radius - 6.0), cable);
            let tip = on_head((along + 40.0, radius + 30.0), cable);
            model.spike(foot.into(), (tip - foot).into(), 13.0, CERAMIC);
        }
    }
}

/// The white round the eye, between two frowning lids.
fn face(model: &mut ModelBuilder) {
    model.mirrored(|side| {
        let white = [
            [-10.0, 0.0, 150.0],
            [8.0, 56.0, 160.0],
            [26.0, 96.0, 164.0],
            [10.0, 62.0, 76.0],
            [-10.0, 0.0, 52.0],
        ];
        side.plate(&white, [-6.0, 0.0, 0.0], 1.0, WHITE_HOT, EMBER);
        side.tube(
            5,
            &[
                ([-36.0, -4.0, 136.0], 14.0, DEEP_INK),
                ([-8.0, 50.0, 156.0], 16.0, DEEP_INK),
                ([22.0, 96.0, 170.0], 14.0, DEEP_INK),
                ([36.0, 140.0, 206.0], 0.0, DEEP_INK),
            ],
        );
        side.tube(
            5,
            &[
                ([-14.0, -4.0, 50.0], 9.0, DEEP_INK),
                ([2.0, 62.0, 72.0], 10.0, DEEP_INK),
                ([22.0, 98.0, 166.0], 9.0, DEEP_INK),
            ],
        );
    });
}

/// Adds an arm with a row of suckers.
fn arm(side: &mut ModelBuilder, path: &Arm) {
    let row = |(index, &(at, radius)): (usize, &(At, f32))| {
        (at, radius, if index + 4 > path.len() { CABLE } else { INK.banded(index) })
    };
    side.tube(7, &Vec::from_iter(path.iter().enumerate().map(row)));
    for pair in path[1..path.len() - 2].windows(2) {
        let [(from, wide), (to, narrow)] = [pair[0], pair[1]];
        let along = Vec3::from(to) - Vec3::from(from);
        let outward = Vec3::new(-1.0, 0.0, 0.3).reject_from(along).normalize();
        for fraction in [0.25, 0.75] {
            let radius = wide + (narrow - wide) * fraction;
            let sucker = [(0.7, 0.58, UNDERSIDE), (1.15, 0.5, UNDERSIDE), (1.05, 0.0, CERAMIC)];
            let profile = sucker.map(|(rise, size, finish)| (rise * radius, size * radius, finish));
            side.turned(6, (Vec3::from(from) + along * fraction).into(), outward.into(), &profile);
        }
    }
}
