//! The shapes of landmarks, as lists of parts.

use super::parts::Part::{self, Block, Mirrored, Rod, Round, Strut, Turned};
use super::piece::Surface::{Lamp, Plain, Trim};

/// A clump of rock or ice, with one peak.
pub(super) const CRAG: &[Part] = &[
    Rod([0.0, 0.0, -0.1], [0.03, 0.02, 0.55], [0.36, 0.25], Plain),
    Rod([0.03, 0.02, 0.5], [0.07, -0.02, 1.0], [0.24, 0.07], Plain),
    Rod([-0.2, 0.16, -0.1], [-0.27, 0.24, 0.62], [0.24, 0.06], Plain),
    Rod([0.14, -0.24, -0.1], [0.22, -0.33, 0.44], [0.22, 0.07], Plain),
    Rod([0.24, 0.22, -0.1], [0.34, 0.3, 0.26], [0.18, 0.05], Plain),
];

/// A tanker with its bow along +X, and a hole through its middle from side to side.
pub(super) const SHIP: &[Part] = &[
    Block([-0.46, -0.5, -0.1], [-0.12, 0.5, 0.46], Plain),
    Block([0.12, -0.5, -0.1], [0.34, 0.5, 0.46], Plain),
    Block([-0.47, -0.54, 0.46], [0.35, 0.54, 0.52], Trim),
    Rod([0.34, 0.0, -0.1], [0.39, 0.0, 0.55], [0.4, 0.56], Plain),
    Rod([0.4, 0.0, 0.0], [0.47, 0.0, 0.6], [0.1, 0.24], Plain),
    Block([-0.43, -0.36, 0.52], [-0.29, 0.36, 0.74], Trim),
    Block([-0.4, -0.44, 0.74], [-0.3, 0.44, 0.79], Lamp),
    Block([-0.41, -0.48, 0.79], [-0.29, 0.48, 0.82], Plain),
    Turned([-0.445, 0.0], &[(0.52, 0.13, Plain), (0.88, 0.11, Plain), (0.98, 0.11, Trim)]),
    Turned([0.3, 0.0], &[(0.52, 0.035, Trim), (0.85, 0.02, Trim), (0.89, 0.05, Lamp)]),
    Mirrored(&[Rod([-0.24, 0.22, 0.57], [0.24, 0.22, 0.57], [0.13, 0.13], Plain)]),
];

/// A drilling platform, on legs that a ship can fly between.
pub(super) const RIG: &[Part] = &[
    Mirrored(&[
        Rod([0.42, 0.42, -0.1], [0.36, 0.36, 0.44], [0.06, 0.045], Plain),
        Rod([-0.42, 0.42, -0.1], [-0.36, 0.36, 0.44], [0.06, 0.045], Plain),
        Strut([0.4, 0.4, 0.08], [-0.36, 0.36, 0.42], [0.025, 0.025], Trim),
        Strut([0.1, 0.3, 0.5], [0.2, 0.03, 0.96], [0.025, 0.025], Plain),
        Strut([0.36, 0.2, 0.5], [0.22, 0.03, 0.96], [0.025, 0.025], Plain),
    ]),
    Block([-0.48, -0.48, 0.43], [0.48, 0.48, 0.5], Trim),
    Block([-0.42, -0.4, 0.5], [-0.08, 0.1, 0.63], Plain),
    Turned([-0.26, 0.28], &[(0.5, 0.12, Plain), (0.6, 0.12, Plain), (0.64, 0.03, Trim)]),
    Turned([0.21, 0.0], &[(0.93, 0.07, Trim), (0.96, 0.07, Trim), (1.0, 0.04, Lamp)]),
];

/// The tower of a wind turbine. The rotor is a separate solid, which a level places just in front
/// of the tower's top, towards −X.
pub(super) const MAST: &[Part] = &[
    Turned([0.0, 0.0], &[(0.0, 0.5, Trim), (0.08, 0.42, Trim), (0.97, 0.2, Plain)]),
    Rod([-0.75, 0.0, 1.0], [0.5, 0.0, 1.0], [0.3, 0.36], Plain),
    Rod([0.5, 0.0, 1.0], [0.9, 0.0, 1.0], [0.36, 0.1], Trim),
];

pub(super) const ROTOR: &[Part] = &[
    Rod([0.5, 0.0, 0.5], [-0.5, 0.0, 0.5], [0.8, 0.35], Trim),
    Round(
        3,
        &[
            Strut([0.0, 0.0, 0.52], [0.0, 0.0, 0.74], [0.3, 1.15], Plain),
            Strut([0.0, 0.0, 0.74], [0.0, 0.0, 0.9], [0.22, 0.8], Plain),
            Strut([0.0, 0.0, 0.9], [0.0, 0.0, 1.0], [0.16, 0.55], Trim),
        ],
    ),
];

/// A dam that runs along Y, with buttresses on its −X side and a spillway to fly over.
pub(super) const DAM: &[Part] = &[
    Block([0.0, -0.16, 0.0], [0.4, 0.16, 0.62], Plain),
    Mirrored(&[
        Block([0.0, 0.16, 0.0], [0.4, 0.5, 0.82], Plain),
        Block([-0.06, 0.16, 0.82], [0.46, 0.5, 0.86], Trim),
        Strut([-0.42, 0.2, -0.05], [0.1, 0.2, 0.74], [0.22, 0.24], Trim),
        Strut([-0.42, 0.36, -0.05], [0.1, 0.36, 0.74], [0.22, 0.24], Trim),
        Turned(
            [0.2, 0.19],
            &[(0.86, 0.18, Plain), (0.93, 0.18, Plain), (0.96, 0.18, Lamp), (1.0, 0.0, Trim)],
        ),
    ]),
];

/// A storage tank on tall legs.
pub(super) const TANK: &[Part] = &[
    Mirrored(&[
        Rod([0.45, 0.45, -0.05], [0.24, 0.24, 0.6], [0.04, 0.035], Trim),
        Rod([-0.45, 0.45, -0.05], [-0.24, 0.24, 0.6], [0.04, 0.035], Trim),
        Strut([0.42, 0.42, 0.05], [-0.26, 0.26, 0.55], [0.025, 0.025], Trim),
    ]),
    Turned(
        [0.0, 0.0],
        &[
            (0.52, 0.12, Trim),
            (0.62, 0.46, Trim),
            (0.73, 0.46, Plain),
            (0.76, 0.46, Lamp),
            (0.87, 0.46, Plain),
            (1.0, 0.0, Trim),
        ],
    ),
];

pub(super) const DOME: &[Part] = &[
    Turned(
        [0.0, 0.0],
        &[
            (-0.2, 0.92, Trim),
            (0.12, 0.9, Trim),
            (0.2, 0.88, Lamp),
            (0.45, 0.76, Plain),
            (0.68, 0.54, Plain),
            (0.82, 0.24, Plain),
            (0.84, 0.05, Trim),
            (1.0, 0.015, Trim),
        ],
    ),
    Mirrored(&[Rod([0.0, 0.35, 0.1], [0.0, 0.54, 0.1], [0.2, 0.2], Trim)]),
];

/// A dish antenna that points up and along −X.
pub(super) const DISH: &[Part] = &[
    Turned(
        [0.1, 0.0],
        &[(-0.05, 0.24, Trim), (0.12, 0.2, Trim), (0.15, 0.12, Lamp), (0.5, 0.07, Plain)],
    ),
    Rod([0.14, 0.0, 0.48], [0.06, 0.0, 0.56], [0.08, 0.3], Trim),
    Rod([0.06, 0.0, 0.56], [-0.01, 0.0, 0.63], [0.3, 0.5], Plain),
    Rod([-0.01, 0.0, 0.63], [-0.27, 0.0, 0.89], [0.05, 0.012], Trim),
    Rod([-0.27, 0.0, 0.89], [-0.31, 0.0, 0.93], [0.04, 0.03], Lamp),
];

pub(super) const CHIMNEY: &[Part] = &[Turned(
    [0.0, 0.0],
    &[
        (0.0, 0.5, Trim),
        (0.1, 0.5, Trim),
        (0.14, 0.36, Trim),
        (0.7, 0.27, Plain),
        (0.78, 0.26, Trim),
        (0.86, 0.25, Plain),
        (0.94, 0.24, Trim),
        (0.97, 0.3, Trim),
        (1.0, 0.3, Lamp),
    ],
)];

/// A factory hall with a sloping roof, which is open at both ends along X.
pub(super) const HALL: &[Part] = &[
    Mirrored(&[
        Block([-0.5, 0.42, -0.1], [0.5, 0.5, 0.58], Plain),
        Block([-0.49, 0.39, 0.58], [0.49, 0.47, 0.63], Lamp),
        Block([-0.52, 0.3, 0.63], [0.52, 0.54, 0.69], Trim),
        Block([-0.5, 0.12, 0.69], [0.5, 0.38, 0.76], Plain),
        Strut([-0.36, 0.66, -0.05], [-0.36, 0.48, 0.5], [0.1, 0.08], Trim),
        Strut([0.0, 0.66, -0.05], [0.0, 0.48, 0.5], [0.1, 0.08], Trim),
        Strut([0.36, 0.66, -0.05], [0.36, 0.48, 0.5], [0.1, 0.08], Trim),
    ]),
    Block([-0.52, -0.18, 0.76], [0.52, 0.18, 0.82], Trim),
    Turned([-0.25, 0.0], &[(0.82, 0.1, Plain), (0.96, 0.08, Plain), (1.0, 0.1, Lamp)]),
    Turned([0.25, 0.0], &[(0.82, 0.1, Plain), (0.96, 0.08, Plain), (1.0, 0.1, Lamp)]),
];

/// A gantry crane, which the ship can fly under along X.
pub(super) const GANTRY: &[Part] = &[
    Mirrored(&[
        Strut([0.45, 0.46, -0.05], [0.1, 0.44, 0.84], [0.2, 0.2], Plain),
        Strut([-0.45, 0.46, -0.05], [-0.1, 0.44, 0.84], [0.2, 0.2], Plain),
        Strut([0.0, 0.44, 0.62], [0.0, 0.28, 0.84], [0.14, 0.14], Trim),
        Strut([0.0, 0.46, 0.9], [0.0, 0.0, 1.0], [0.1, 0.1], Trim),
    ]),
    Block([-0.25, -0.54, 0.82], [0.25, 0.54, 0.91], Plain),
    Block([-0.18, -0.26, 0.79], [0.18, 0.26, 0.82], Lamp),
    Rod([0.0, 0.0, 0.9], [0.0, 0.0, 1.02], [0.12, 0.08], Trim),
];

/// A space station shaped like a wheel with three spokes. The ship can fly through it along X.
pub(super) const STATION: &[Part] = &[
    Rod([-0.5, 0.0, 0.5], [-0.9, 0.0, 0.5], [0.6, 0.25], Lamp),
    Rod([-0.5, 0.0, 0.5], [0.9, 0.0, 0.5], [0.75, 0.6], Plain),
    Round(3, &[Rod([0.0, 0.0, 0.52], [0.0, 0.0, 0.94], [0.2, 0.16], Trim)]),
    Round(
        6,
        &[
            Strut([0.0, -0.128, 0.95], [0.0, 0.128, 0.95], [1.0, 0.6], Plain),
            Strut([0.0, 0.114, 0.954], [0.0, 0.336, 0.826], [0.7, 0.45], Trim),
            Strut([0.0, -0.07, 0.95], [0.0, 0.07, 0.95], [1.2, 0.16], Lamp),
        ],
    ),
];

/// Solar panels on a post.
pub(super) const ARRAY: &[Part] = &[
    Turned(
        [0.0, 0.0],
        &[(-0.05, 0.2, Plain), (0.08, 0.1, Plain), (0.66, 0.06, Plain), (0.72, 0.09, Lamp)],
    ),
    Rod([0.0, -0.48, 0.62], [0.0, 0.48, 0.62], [0.035, 0.035], Plain),
    Mirrored(&[
        Strut([-0.45, 0.16, 0.28], [0.45, 0.16, 0.98], [0.6, 0.03], Trim),
        Strut([-0.45, 0.39, 0.28], [0.45, 0.39, 0.98], [0.6, 0.03], Trim),
    ]),
];

/// A rocket on its launch pad, beside its service tower.
pub(super) const ROCKET: &[Part] = &[
    Turned(
        [0.0, 0.0],
        &[
            (0.0, 0.5, Trim),
            (0.04, 0.46, Trim),
            (0.04, 0.12, Trim),
            (0.09, 0.19, Lamp),
            (0.45, 0.19, Plain),
            (0.5, 0.19, Trim),
            (0.56, 0.14, Plain),
            (0.8, 0.14, Plain),
            (0.92, 0.08, Trim),
            (1.0, 0.0, Trim),
        ],
    ),
    Mirrored(&[Turned(
        [0.0, 0.27],
        &[(0.06, 0.085, Trim), (0.38, 0.085, Plain), (0.46, 0.0, Trim)],
    )]),
    Block([0.32, -0.07, 0.04], [0.46, 0.07, 0.82], Trim),
    Strut([0.36, 0.0, 0.72], [0.1, 0.0, 0.72], [0.07, 0.05], Lamp),
    Strut([0.36, 0.0, 0.42], [0.15, 0.0, 0.42], [0.07, 0.05], Trim),
];
