//! The Icebreaker's guns, wheels and dock.

use super::icebreaker::{NAVY, RED, SLATE};
use super::{BLACK, EMBER, FACING, GLARE, IRON, IVORY, LEFT, STEEL, UP, WEAK, block, rod};
use crate::content::model::ModelBuilder;
use crate::content::solids::modelled::ModelledShape;
use glam::Vec3;

pub const GUN: ModelledShape = ModelledShape {
    model: gun,
    parts: &[
        rod([6.0, 0.0, 0.0], [6.0, 0.0, 14.0], [12.0, 12.0]),
        block([-7.0, -13.0, 14.0], [20.0, 13.0, 27.0]),
        block([-24.0, -9.0, 20.0], [-7.0, 9.0, 25.0]),
    ],
    bounds: [[-26.0, -16.0, 0.0], [26.0, 16.0, 32.0]],
};

fn gun(model: &mut ModelBuilder) {
    model.turned(
        8,
        [6.0, 0.0, 0.0],
        UP,
        &[(0.0, 15.0, IRON), (3.0, 13.0, IRON), (14.0, 13.0, WEAK)],
    );
    model.loft(
        &[
            &[
                [-6.0, 0.0, 28.0],
                [-6.0, 10.0, 28.0],
                [-10.0, 14.0, 18.0],
                [-8.0, 12.0, 14.0],
                [-8.0, 0.0, 14.0],
            ],
            &[
                [6.0, 0.0, 31.0],
                [6.0, 11.0, 31.0],
                [6.0, 16.0, 19.0],
                [6.0, 14.0, 13.0],
                [6.0, 0.0, 13.0],
            ],
            &[
                [22.0, 0.0, 27.0],
                [22.0, 8.0, 27.0],
                [25.0, 12.0, 19.0],
                [22.0, 10.0, 14.0],
                [22.0, 0.0, 14.0],
            ],
        ],
        &[RED, SLATE, NAVY, NAVY],
        NAVY,
    );
    model.mirrored(|side| {
        side.turned(
            6,
            [-6.0, 6.5, 22.0],
            FACING,
            &[
                (0.0, 5.0, RED),
                (7.0, 4.0, RED),
                (7.0, 3.0, IRON),
                (15.0, 3.0, STEEL),
                (15.0, 4.6, IRON),
                (20.0, 4.6, IRON),
                (20.0, 3.0, IVORY),
                (18.0, 0.0, GLARE),
            ],
        );
    });
}

pub const PADDLE: ModelledShape = ModelledShape {
    model: paddle,
    parts: &[rod([0.0, -11.0, 0.0], [0.0, 11.0, 0.0], [22.0, 22.0])],
    bounds: [[-30.0, -16.0, -30.0], [30.0, 16.0, 30.0]],
};

fn paddle(model: &mut ModelBuilder) {
    model.turned(8, [0.0, 0.0, 0.0], LEFT, &[(-9.0, 24.0, WEAK), (9.0, 24.0, WEAK)]);
    model.mirrored(|side| {
        side.turned(
            8,
            [0.0, 0.0, 0.0],
            LEFT,
            &[
                (9.0, 24.0, NAVY),
                (9.0, 27.0, NAVY),
                (12.0, 26.0, RED),
                (13.0, 18.0, RED),
                (12.0, 9.0, NAVY),
                (16.0, 0.0, WEAK),
            ],
        );
    });
    model.around(Vec3::Y, 8, |blade| {
        blade.plate(
            &[[-2.0, -10.0, 21.0], [2.0, -10.0, 21.0], [2.0, 10.0, 21.0], [-2.0, 10.0, 21.0]],
            [3.0, 0.0, 10.0],
            0.7,
            IVORY,
            NAVY,
        );
    });
}

pub const JAW: ModelledShape = ModelledShape {
    model: jaw,
    parts: &[
        block([-1.0, -32.0, 0.0], [5.0, 32.0, 40.0]),
        block([-6.0, -24.0, 0.0], [0.0, 24.0, 15.0]),
    ],
    bounds: [[-12.0, -34.0, 0.0], [12.0, 34.0, 40.0]],
};

fn jaw(model: &mut ModelBuilder) {
    model.block([1.0, -32.0, 0.0], [5.0, 32.0, 40.0], 1.0, BLACK);
    let throat = [
        [1.0, -31.0, 22.0],
        [1.0, 0.0, 12.0],
        [1.0, 31.0, 22.0],
        [1.0, 24.0, 38.0],
        [1.0, -24.0, 38.0],
    ];
    model.plate(&throat, [-2.5, 0.0, 0.0], 0.5, GLARE, EMBER);
    model.loft(
        &[
            &[
                [-12.0, 0.0, 14.0],
                [-9.0, 22.0, 15.0],
                [-4.0, 34.0, 19.0],
                [-2.0, 31.0, 0.0],
                [-5.0, 20.0, 0.0],
                [-7.0, 0.0, 0.0],
            ],
            &[
                [2.0, 0.0, 15.0],
                [2.0, 22.0, 16.0],
                [4.0, 34.0, 20.0],
                [4.0, 31.0, 0.0],
                [2.0, 20.0, 0.0],
                [2.0, 0.0, 0.0],
            ],
        ],
        &[NAVY, NAVY, RED, RED, RED],
        RED,
    );
    model.teeth(5, [[-3.5, -21.0, 12.0], [-3.5, 21.0, 12.0]], [-3.0, 0.0, 19.0], 6.0, IVORY);
}

pub const FURNACE: ModelledShape = ModelledShape {
    model: furnace,
    parts: &[block([-9.0, -20.0, 0.0], [13.0, 20.0, 32.0])],
    bounds: [[-13.0, -25.0, 0.0], [13.0, 25.0, 38.0]],
};

fn furnace(model: &mut ModelBuilder) {
    let arch = [
        [13.0, -24.0, 0.0],
        [13.0, 24.0, 0.0],
        [13.0, 24.0, 26.0],
        [13.0, 13.0, 38.0],
        [13.0, -13.0, 38.0],
        [13.0, -24.0, 26.0],
    ];
    model.plate(&arch, [-21.0, 0.0, 0.0], 0.92, IRON, SLATE);
    let fire = [
        [-8.0, -19.0, 5.0],
        [-8.0, 19.0, 5.0],
        [-8.0, 19.0, 24.0],
        [-8.0, 10.0, 33.0],
        [-8.0, -10.0, 33.0],
        [-8.0, -19.0, 24.0],
    ];
    model.plate(&fire, [-3.0, 0.0, 0.0], 0.75, WEAK, WEAK);
    model.teeth(4, [[-11.0, -14.0, 2.0], [-11.0, 14.0, 2.0]], [-1.0, 0.0, 20.0], 3.0, BLACK);
    model.mirrored(|side| {
        side.tube(
            5,
            &[
                ([-8.0, 22.0, 0.0], 3.0, STEEL),
                ([-8.0, 22.0, 26.0], 3.0, STEEL),
                ([-4.0, 12.0, 36.0], 3.0, RED),
            ],
        );
    });
}
