//! The parts of the Leviathan that rise out of the sea. The serpent's head is an enemy.

use super::{GLARE, IVORY, UP, WEAK, block, rod};
use crate::content::model::{Finish, ModelBuilder, matt};
use crate::content::solids::modelled::ModelledShape;
use crate::content::solids::parts::Part::Around;
use glam::{Vec2, Vec3};
use std::f32::consts::{PI, TAU};

pub const SCALES: Finish = matt(0x7440e0).glowing(0.4);
pub const SEAM: Finish = matt(0x241850);
pub const BELLY: Finish = matt(0xffecd8).glowing(0.55);
pub const WEB: Finish = matt(0xff3c78).glowing(0.7);

pub const HUMP: ModelledShape = ModelledShape {
    model: hump,
    parts: &[Around(
        2,
        &[
            rod([48.0, 0.0, -6.0], [43.0, 0.0, 26.0], [11.0, 11.0]),
            rod([44.0, 0.0, 22.0], [24.0, 0.0, 51.0], [11.0, 11.0]),
            rod([27.0, 0.0, 49.0], [-2.0, 0.0, 58.0], [11.0, 11.0]),
        ],
    )],
    bounds: [[-62.0, -20.0, -8.0], [62.0, 20.0, 72.0]],
};

fn hump(model: &mut ModelBuilder) {
    const PLATES: usize = 9;
    // Returns a point on the arch's centre line, and the outward direction there.
    let arch = |plate: f32| {
        let turn = Vec2::from_angle(PI * (plate / PLATES as f32 * 1.08 - 0.04));
        (Vec3::new(48.0 * turn.x, 0.0, 58.0 * turn.y), Vec3::new(turn.x, 0.0, turn.y))
    };
    let ring = |plate: f32, radius: f32| {
        let (centre, out) = arch(plate);
        let corner = |side: u8| Vec2::from_angle(TAU * f32::from(side) / 8.0) * radius;
        (0..8).map(corner).map(|at| centre + out * at.x + Vec3::Y * at.y).collect()
    };
    let mut loops = Vec::new();
    for plate in (0..PLATES).map(|plate| plate as f32) {
        loops.extend([ring(plate, 11.0), ring(plate + 0.86, 14.0)]);
        let (centre, out) = arch(plate + 0.6);
        // The top of the arch has no spikes, because the fin stands there.
        if out.z < 0.9 {
            model.spike(
                (centre + out * 11.0).into(),
                (out * 13.0 + Vec3::Z * 5.0).into(),
                5.0,
                WEB,
            );
        }
        model.mirrored(|side| {
            side.spike(
                (centre + Vec3::Y * 11.0).into(),
                (out * 4.0 + Vec3::Y * 9.0).into(),
                3.5,
                IVORY,
            )
        });
    }
    model.wrap(&loops, &|band, side| match (band % 2, side) {
        (1, 3 | 4) => SEAM,
        (1, _) => WEB,
        (_, 3 | 4) => BELLY,
        _ => SCALES.banded(band / 2 + side),
    });
}

pub const FIN: ModelledShape = ModelledShape {
    model: fin,
    parts: &[
        block([-14.0, -2.0, 0.0], [14.0, 2.0, 32.0]),
        block([1.0, -16.0, 12.0], [5.0, 16.0, 32.0]),
    ],
    bounds: [[-26.0, -25.0, 0.0], [26.0, 25.0, 46.0]],
};

fn fin(model: &mut ModelBuilder) {
    let finishes = [IVORY, WEAK, WEB];
    model.hull(&[
        (-18.0, 0.0, 0.0, 0.0, SEAM),
        (-8.0, 8.0, -2.0, 9.0, SEAM),
        (8.0, 8.0, -2.0, 9.0, SCALES),
        (18.0, 0.0, 0.0, 0.0, SEAM),
    ]);
    model.fan(
        [0.0, 0.0, 2.0],
        &[
            [-26.0, 0.0, 20.0],
            [-16.0, 0.0, 39.0],
            [2.0, 0.0, 46.0],
            [18.0, 0.0, 38.0],
            [26.0, 0.0, 18.0],
        ],
        2.6,
        finishes,
    );
    // The side sails make the fin visible from straight ahead.
    model.mirrored(|side| {
        side.fan(
            [0.0, 0.0, 2.0],
            &[[2.0, 0.0, 46.0], [5.0, 17.0, 38.0], [8.0, 25.0, 20.0]],
            2.6,
            finishes,
        );
    });
}

pub const FLUKE: ModelledShape = ModelledShape {
    model: fluke,
    parts: &[
        rod([-18.0, 0.0, -6.0], [-10.0, 0.0, 30.0], [11.0, 9.0]),
        rod([-10.0, 0.0, 30.0], [6.0, 0.0, 56.0], [9.0, 5.0]),
        block([6.0, -24.0, 60.0], [11.0, 24.0, 76.0]),
    ],
    bounds: [[-32.0, -52.0, -8.0], [32.0, 52.0, 104.0]],
};

fn fluke(model: &mut ModelBuilder) {
    model.tube(
        8,
        &[
            ([-19.0, 0.0, -8.0], 12.0, SCALES),
            ([-17.0, 0.0, 12.0], 13.0, SCALES),
            ([-16.0, 0.0, 15.0], 10.0, WEB),
            ([-10.0, 0.0, 31.0], 11.0, SCALES),
            ([-9.0, 0.0, 34.0], 8.0, WEB),
            ([0.0, 0.0, 48.0], 8.0, SCALES),
            ([2.0, 0.0, 51.0], 6.0, WEB),
            ([8.0, 0.0, 62.0], 4.0, SEAM),
        ],
    );
    model.teeth(3, [[-27.0, 0.0, 8.0], [-6.0, 0.0, 50.0]], [-9.0, 0.0, 10.0], 4.5, IVORY);
    model.mirrored(|side| {
        side.fan(
            [5.0, 0.0, 54.0],
            &[
                [12.0, 0.0, 84.0],
                [16.0, 24.0, 98.0],
                [18.0, 48.0, 104.0],
                [12.0, 52.0, 74.0],
                [6.0, 36.0, 50.0],
            ],
            3.5,
            [IVORY, SCALES, WEB],
        );
    });
}

pub const COLLAR: ModelledShape = ModelledShape {
    model: collar,
    parts: &[rod([0.0, 0.0, -6.0], [0.0, 0.0, 24.0], [19.0, 11.0])],
    bounds: [[-30.0, -30.0, -8.0], [30.0, 30.0, 32.0]],
};

fn collar(model: &mut ModelBuilder) {
    model.turned(
        8,
        [0.0, 0.0, 0.0],
        UP,
        &[
            (-8.0, 20.0, SCALES),
            (7.0, 21.0, SCALES),
            (8.0, 16.0, WEB),
            (17.0, 17.0, SCALES),
            (18.0, 12.0, WEB),
            (25.0, 13.0, BELLY),
            (26.0, 9.0, SEAM),
            (23.0, 0.0, GLARE),
        ],
    );
    model.around(Vec3::Z, 8, |spine| {
        spine.tube(
            4,
            &[
                ([17.0, 0.0, 2.0], 5.0, SEAM),
                ([26.0, 0.0, 12.0], 3.5, SEAM),
                ([29.0, 0.0, 26.0], 0.0, IVORY),
            ],
        );
    });
}
