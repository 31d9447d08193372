//! The Carrier's hangars, reactor, jaws and eye. The Tether has the same eye.

use super::carrier::{JADE, LIME, PALE, PINE};
use super::{BLACK, EMBER, FACING, GLARE, IRON, IVORY, STEEL, UP, WEAK, rod};
use crate::content::model::{ModelBuilder, matt};
use crate::content::solids::modelled::ModelledShape;
use glam::Vec3;

pub const POD: ModelledShape = ModelledShape {
    model: pod,
    parts: &[
        rod([0.0, 0.0, 22.0], [0.0, 0.0, 2.0], [9.0, 18.0]),
        rod([0.0, 0.0, 2.0], [0.0, 0.0, -17.0], [18.0, 8.0]),
    ],
    bounds: [[-22.0, -21.0, -24.0], [22.0, 21.0, 24.0]],
};

fn pod(model: &mut ModelBuilder) {
    model.turned(
        6,
        [0.0, 0.0, 0.0],
        UP,
        &[
            (-24.0, 0.0, LIME),
            (-17.0, 7.0, LIME),
            (-15.0, 14.0, PINE),
            (-6.0, 17.0, PALE),
            (-5.0, 21.0, PINE),
            (6.0, 20.0, JADE),
            (7.0, 18.0, WEAK),
            (13.0, 17.0, WEAK),
            (14.0, 18.0, PINE),
            (24.0, 7.0, PALE),
            (24.0, 0.0, PINE),
        ],
    );
    model.turned(
        6,
        [0.0, 0.0, -2.0],
        FACING,
        &[(8.0, 16.0, PINE), (22.0, 14.0, PINE), (22.0, 11.0, BLACK), (20.0, 0.0, WEAK)],
    );
    model.mirrored(|side| side.spike([-16.0, 9.0, -11.0], [-5.0, -2.0, -13.0], 3.5, IVORY));
}

pub const REACTOR: ModelledShape = ModelledShape {
    model: reactor,
    parts: &[
        rod([-16.0, 0.0, 0.0], [10.0, 0.0, 0.0], [28.0, 25.0]),
        rod([10.0, 0.0, 0.0], [28.0, 0.0, 0.0], [25.0, 13.0]),
    ],
    bounds: [[-32.0, -32.0, -32.0], [32.0, 32.0, 32.0]],
};

fn reactor(model: &mut ModelBuilder) {
    model.turned(
        10,
        [0.0, 0.0, 0.0],
        FACING,
        &[
            (-30.0, 0.0, LIME),
            (-28.0, 13.0, LIME),
            (-10.0, 26.0, PINE),
            (6.0, 29.0, JADE),
            (10.0, 30.0, LIME),
            (26.0, 32.0, PALE),
            (29.0, 28.0, JADE),
            (17.0, 24.0, BLACK),
            (17.0, 8.0, WEAK),
            (28.0, 0.0, STEEL),
        ],
    );
    model.around(Vec3::X, 7, |blade| {
        blade.blade(&[[-20.0, 0.0, 6.0], [-22.0, 3.0, 25.0], [-19.0, 9.0, 23.0]], 1.0, IRON);
        blade.spike([-27.0, 0.0, 29.0], [-5.0, 0.0, -10.0], 4.0, IVORY);
    });
}

/// An eyeball whose pupil is towards +X.
pub const EYE: ModelledShape = ModelledShape {
    model: eye,
    parts: &[
        rod([-20.0, 0.0, 0.0], [-8.0, 0.0, 0.0], [8.0, 20.0]),
        rod([-8.0, 0.0, 0.0], [8.0, 0.0, 0.0], [20.0, 20.0]),
        rod([8.0, 0.0, 0.0], [20.0, 0.0, 0.0], [20.0, 8.0]),
    ],
    bounds: [[-22.0, -22.0, -22.0], [22.0, 22.0, 22.0]],
};

fn eye(model: &mut ModelBuilder) {
    let white = matt(0xfff0ec).glowing(0.95);
    let iris = matt(0xf01830).glowing(1.0).weak_point();
    model.turned(
        12,
        [0.0, 0.0, 0.0],
        [1.0, 0.0, 0.0],
        &[
            (-22.0, 0.0, IRON),
            (-18.0, 13.0, IRON),
            (-9.0, 20.0, EMBER),
            (2.0, 22.0, white),
            (11.0, 19.0, white),
            (15.0, 15.5, white),
            (16.0, 14.5, BLACK),
            (17.5, 12.5, GLARE),
            (20.0, 7.0, iris),
            (21.0, 0.0, matt(0xff9030).glowing(1.0).weak_point()),
        ],
    );
    model.plate(
        &[[18.0, 0.0, 13.0], [19.5, 4.5, 0.0], [18.0, 0.0, -13.0], [19.5, -4.5, 0.0]],
        [3.0, 0.0, 0.0],
        0.75,
        BLACK,
        BLACK,
    );
    model.around(Vec3::X, 7, |vein| {
        vein.blade(&[[-8.0, 2.0, 20.6], [2.0, 0.0, 22.6], [-8.0, -2.0, 20.6]], 0.6, GLARE);
        vein.blade(&[[2.0, 1.2, 22.4], [12.0, 0.0, 19.0], [2.0, -1.2, 22.4]], 0.6, GLARE);
    });
}

pub const LID: ModelledShape = ModelledShape {
    model: lid,
    parts: &[
        rod([8.0, 0.0, 0.0], [-4.0, 0.0, 0.0], [26.0, 22.0]),
        rod([-4.0, 0.0, 0.0], [-15.0, 0.0, 0.0], [22.0, 8.0]),
    ],
    bounds: [[-18.0, -28.0, -28.0], [18.0, 28.0, 28.0]],
};

/// The jaws, which cover the eye until they fall off.
fn lid(model: &mut ModelBuilder) {
    model.turned(
        10,
        [0.0, 0.0, 0.0],
        FACING,
        &[
            (-10.0, 0.0, PINE),
            (-10.0, 28.0, PINE),
            (4.0, 23.0, PINE),
            (12.0, 13.0, EMBER),
            (15.0, 0.0, GLARE),
        ],
    );
    let fang = IVORY.glowing(0.95);
    model.mirrored(|side| {
        let lips = [
            [[-14.0, 0.0, 15.0], [-10.0, 17.0, 19.0], [3.0, 33.0, 8.0]],
            [[-11.0, 0.0, -23.0], [-7.0, 19.0, -17.0], [3.0, 33.0, 6.0]],
        ];
        for lip in lips {
            side.tube(4, &lip.map(|at| (at, 5.0, JADE)));
        }
        side.spike([-15.0, 5.0, 13.0], [-3.0, 0.0, -13.0], 5.0, fang);
        side.spike([-12.0, 17.0, 17.0], [-7.0, -3.0, -30.0], 6.5, fang);
        side.spike([-12.0, 6.0, -20.0], [-6.0, 0.0, 13.0], 5.0, fang);
        side.spike([-4.0, 25.0, -5.0], [-4.0, -1.0, 13.0], 4.5, fang);
    });
}
