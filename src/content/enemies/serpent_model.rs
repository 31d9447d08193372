//! The models of the Leviathan's head and neck.

use crate::content::model::{Finish, LAMP, ModelBuilder, matt};
use crate::content::solids::bosses::leviathan::{self, SEAM};

// An enemy's glow has the colour of its lamp, so the body's finishes lose their own glow here.
const SCALES: Finish = leviathan::SCALES.glowing(0.0);
const BELLY: Finish = leviathan::BELLY.glowing(0.0);
const WEB: Finish = leviathan::WEB.glowing(0.15);
const FANG: Finish = matt(0xfff4dc);
const GUM: Finish = matt(0x580c28);

/// Builds the head, which is 44 m long, with its jaws open towards +X.
pub fn head(model: &mut ModelBuilder) {
    model.loft(
        &[
            &[
                [-21.0, 0.0, 7.0],
                [-21.0, 5.0, 6.0],
                [-21.0, 8.0, 0.0],
                [-21.0, 6.0, -6.0],
                [-21.0, 0.0, -8.0],
            ],
            &[
                [-9.0, 0.0, 14.0],
                [-9.0, 9.0, 13.0],
                [-9.0, 15.0, 3.0],
                [-9.0, 11.0, -7.0],
                [-9.0, 0.0, -9.0],
            ],
            &[
                [2.0, 0.0, 14.0],
                [2.0, 9.0, 14.0],
                [2.0, 14.0, 5.0],
                [2.0, 11.0, 1.0],
                [2.0, 0.0, 2.0],
            ],
            &[
                [13.0, 0.0, 9.0],
                [13.0, 5.0, 8.5],
                [13.0, 9.0, 5.0],
                [13.0, 8.0, 2.5],
                [13.0, 0.0, 3.5],
            ],
            &[
                [23.0, 0.0, 7.0],
                [22.0, 3.0, 7.0],
                [21.0, 5.5, 5.0],
                [21.0, 5.0, 3.0],
                [22.0, 0.0, 3.0],
            ],
        ],
        &[SEAM, SCALES, SCALES, GUM],
        SCALES,
    );
    model.loft(
        &[
            &[
                [-12.0, 0.0, -3.0],
                [-12.0, 10.0, -2.0],
                [-12.0, 12.0, -6.0],
                [-12.0, 7.0, -11.0],
                [-12.0, 0.0, -12.0],
            ],
            &[
                [4.0, 0.0, -10.0],
                [4.0, 9.0, -8.0],
                [4.0, 11.0, -10.0],
                [3.0, 6.0, -15.0],
                [3.0, 0.0, -16.0],
            ],
            &[
                [18.0, 0.0, -15.0],
                [17.0, 4.5, -14.0],
                [17.0, 5.5, -15.0],
                [16.0, 3.0, -18.0],
                [16.0, 0.0, -19.0],
            ],
        ],
        &[GUM, WEB, SCALES, BELLY],
        BELLY,
    );
    model.turned(
        6,
        [-7.0, 0.0, -3.5],
        [1.0, 0.0, 0.0],
        &[(0.0, 10.0, GUM), (5.0, 6.0, GUM), (6.0, 4.5, LAMP), (9.0, 0.0, LAMP)],
    );
    model.teeth(3, [[15.0, 0.0, 8.0], [-4.0, 0.0, 13.0]], [-3.0, 0.0, 7.0], 2.4, WEB);
    model.spike([14.0, 0.0, -17.0], [1.0, 0.0, -8.0], 2.5, WEB);
    model.mirrored(|side| {
        side.plate(
            &[[10.0, 4.0, 9.5], [9.0, 10.0, 6.0], [5.0, 15.0, 8.0], [4.0, 14.5, 13.5]],
            [2.5, 1.0, 0.5],
            0.7,
            LAMP,
            LAMP,
        );
        side.blade(
            &[[9.6, 11.6, 12.4], [11.4, 10.4, 9.8], [10.8, 11.4, 7.4], [9.2, 12.4, 9.8]],
            0.8,
            SEAM,
        );
        side.tube(
            4,
            &[
                ([14.0, 2.0, 9.5], 1.2, SEAM),
                ([7.0, 11.0, 14.0], 2.4, SEAM),
                ([0.0, 19.0, 19.0], 0.0, SEAM),
            ],
        );
        side.tube(
            5,
            &[
                ([-4.0, 7.0, 12.0], 3.8, FANG),
                ([-10.0, 12.0, 21.0], 3.0, FANG),
                ([-13.0, 13.0, 29.0], 1.8, FANG),
                ([-9.0, 9.0, 36.0], 0.0, FANG),
            ],
        );
        side.spike([19.0, 4.5, 3.5], [1.0, 0.0, -10.0], 2.0, FANG);
        side.teeth(3, [[14.0, 7.0, 3.0], [4.0, 10.5, 2.0]], [1.0, 0.0, -6.0], 1.7, FANG);
        side.spike([20.5, 1.5, 3.5], [0.0, 0.0, -4.0], 1.2, FANG);
        side.spike([16.0, 3.0, -14.5], [1.5, 0.0, 7.0], 1.6, FANG);
        side.teeth(3, [[12.0, 6.0, -12.5], [3.0, 9.0, -8.0]], [1.5, 0.0, 5.0], 1.5, FANG);
        side.fan(
            [-9.0, 7.0, 1.0],
            &[
                [-16.0, 17.0, 28.0],
                [-15.0, 31.0, 19.0],
                [-14.0, 36.0, 3.0],
                [-14.0, 31.0, -13.0],
                [-14.0, 18.0, -23.0],
            ],
            1.8,
            [FANG, SEAM, WEB.glowing(0.4)],
        );
    });
}

/// Builds one segment of the neck, which is 18 m long.
pub fn neck(model: &mut ModelBuilder) {
    model.loft(
        &[
            &[
                [9.0, 0.0, 7.0],
                [9.0, 5.0, 5.0],
                [9.0, 7.0, 0.0],
                [9.0, 5.0, -5.0],
                [9.0, 0.0, -7.0],
            ],
            &[
                [-6.0, 0.0, 9.0],
                [-6.0, 6.4, 6.4],
                [-6.0, 9.0, 0.0],
                [-6.0, 6.0, -6.0],
                [-6.0, 0.0, -8.4],
            ],
        ],
        &[SCALES, SCALES.banded(1), SCALES, BELLY],
        SEAM,
    );
    model.turned(
        8,
        [0.0, 0.0, 0.0],
        [1.0, 0.0, 0.0],
        &[(-9.0, 0.0, SEAM), (-9.0, 7.0, SEAM), (-6.0, 7.8, WEB)],
    );
    model.blade(&[[6.0, 0.0, 7.0], [-7.0, 0.0, 16.0], [-5.0, 0.0, 8.0]], 1.2, WEB);
    model.mirrored(|side| side.spike([-1.0, 7.0, 1.0], [-5.0, 7.0, 1.0], 2.4, FANG));
}
