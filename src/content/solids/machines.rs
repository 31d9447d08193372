//! The shapes of machines and of bosses' sections, as lists of parts. Every shape faces along +X.

use super::parts::Part::{self, Around, Block, Mirrored, Rod, Round, Strut, Turned};
use super::piece::Surface::{Core, Lamp, Plain, Trim};

/// The head of a forge hammer, with the piston rod above it.
pub(super) const PRESS: &[Part] = &[
    Block([-0.44, -0.46, 0.0], [0.44, 0.46, 0.05], Lamp),
    Block([-0.5, -0.5, 0.05], [0.5, 0.5, 0.42], Plain),
    Block([-0.36, -0.4, 0.42], [0.36, 0.4, 0.52], Trim),
    Mirrored(&[Turned([0.0, 0.22], &[(0.52, 0.26, Trim), (0.62, 0.26, Trim), (1.0, 0.16, Plain)])]),
];

/// A pot of molten metal, on a long hook.
pub(super) const LADLE: &[Part] = &[
    Turned(
        [0.0, 0.0],
        &[
            (0.0, 0.3, Plain),
            (0.06, 0.42, Trim),
            (0.24, 0.5, Plain),
            (0.27, 0.54, Trim),
            (0.29, 0.42, Lamp),
        ],
    ),
    Mirrored(&[Strut([0.0, 0.48, 0.22], [0.0, 0.0, 0.46], [0.08, 0.08], Trim)]),
    Rod([0.0, 0.0, 0.44], [0.0, 0.0, 1.0], [0.06, 0.04], Trim),
];

pub(super) const TRUCK: &[Part] = &[
    Block([-0.5, -0.36, 0.2], [0.5, 0.36, 0.36], Trim),
    Block([0.18, -0.4, 0.36], [0.48, 0.4, 0.62], Plain),
    Block([0.22, -0.36, 0.62], [0.44, 0.36, 0.76], Lamp),
    Block([0.18, -0.4, 0.76], [0.42, 0.4, 0.82], Plain),
    Rod([-0.48, 0.0, 0.62], [0.12, 0.0, 0.62], [0.34, 0.34], Plain),
    Turned([-0.3, 0.0], &[(0.9, 0.05, Trim), (1.1, 0.04, Trim), (1.24, 0.12, Lamp)]),
    Mirrored(&[
        Rod([0.32, 0.3, 0.2], [0.32, 0.54, 0.2], [0.22, 0.22], Trim),
        Rod([-0.08, 0.3, 0.2], [-0.08, 0.54, 0.2], [0.22, 0.22], Trim),
        Rod([-0.36, 0.3, 0.2], [-0.36, 0.54, 0.2], [0.22, 0.22], Trim),
    ]),
];

const WHEELS: Part = Mirrored(&[
    Rod([0.32, 0.34, 0.14], [0.32, 0.54, 0.14], [0.16, 0.16], Trim),
    Rod([-0.32, 0.34, 0.14], [-0.32, 0.54, 0.14], [0.16, 0.16], Trim),
]);

/// An armoured locomotive, with a plough.
pub(super) const ENGINE: &[Part] = &[
    WHEELS,
    Block([-0.5, -0.46, 0.14], [0.4, 0.46, 0.34], Plain),
    Rod([-0.2, 0.0, 0.52], [0.34, 0.0, 0.52], [0.42, 0.38], Plain),
    Rod([0.34, 0.0, 0.5], [0.56, 0.0, 0.16], [0.42, 0.03], Trim),
    Block([-0.48, -0.5, 0.34], [-0.2, 0.5, 0.66], Plain),
    Block([-0.46, -0.44, 0.66], [-0.22, 0.44, 0.76], Lamp),
    Block([-0.5, -0.52, 0.76], [-0.17, 0.52, 0.84], Trim),
    Turned([0.2, 0.0], &[(0.7, 0.13, Plain), (0.96, 0.2, Trim), (1.0, 0.2, Lamp)]),
];

/// A railway wagon with a flat roof that can carry a turret or a weak point.
pub(super) const WAGON: &[Part] = &[
    WHEELS,
    Block([-0.46, -0.46, 0.2], [0.46, 0.46, 0.62], Plain),
    Block([-0.43, -0.4, 0.62], [0.43, 0.4, 0.7], Lamp),
    Block([-0.47, -0.5, 0.7], [0.47, 0.5, 0.82], Trim),
    Block([-0.36, -0.32, 0.82], [0.36, 0.32, 1.0], Plain),
    Rod([0.44, 0.0, 0.3], [0.6, 0.0, 0.3], [0.1, 0.1], Trim),
];

/// A giant version of the chaser enemy, with a short piece of its leash behind it.
pub(super) const DRONE: &[Part] = &[
    Rod([0.1, 0.0, 0.5], [0.42, 0.0, 0.5], [0.24, 0.06], Lamp),
    Rod([-0.16, 0.0, 0.5], [0.1, 0.0, 0.5], [0.28, 0.26], Plain),
    Rod([-0.4, 0.0, 0.5], [-0.16, 0.0, 0.5], [0.1, 0.22], Core),
    Rod([-0.4, 0.0, 0.5], [-0.7, 0.0, 0.36], [0.03, 0.015], Trim),
    Round(
        4,
        &[
            Strut([-0.04, 0.13, 0.63], [-0.2, 0.36, 0.86], [0.05, 0.2], Plain),
            Rod([-0.3, 0.38, 0.88], [0.5, 0.27, 0.77], [0.09, 0.01], Trim),
        ],
    ),
];

/// A serpent's head, with its jaws open.
pub(super) const HEAD: &[Part] = &[
    Rod([-0.5, 0.0, 0.46], [-0.16, 0.0, 0.5], [0.34, 0.46], Plain),
    Rod([-0.16, 0.0, 0.56], [0.5, 0.0, 0.7], [0.4, 0.12], Plain),
    Rod([-0.16, 0.0, 0.3], [0.42, 0.0, 0.06], [0.26, 0.07], Trim),
    Rod([-0.2, 0.0, 0.4], [0.12, 0.0, 0.36], [0.26, 0.1], Lamp),
    Mirrored(&[
        Rod([-0.06, 0.26, 0.72], [0.08, 0.3, 0.74], [0.12, 0.05], Lamp),
        Rod([-0.16, 0.24, 0.76], [-0.62, 0.56, 1.3], [0.13, 0.01], Trim),
        Rod([-0.24, 0.38, 0.44], [-0.58, 0.95, 0.5], [0.15, 0.01], Trim),
        Rod([0.38, 0.09, 0.6], [0.4, 0.09, 0.3], [0.05, 0.005], Lamp),
        Rod([0.22, 0.16, 0.5], [0.23, 0.16, 0.28], [0.045, 0.005], Lamp),
    ]),
];

/// One segment of a serpent. Each segment fits into the segment in front of it.
pub(super) const COIL: &[Part] = &[
    Rod([-0.3, 0.0, 0.5], [0.6, 0.0, 0.5], [0.5, 0.36], Plain),
    Rod([-0.42, 0.0, 0.5], [-0.3, 0.0, 0.5], [0.54, 0.52], Trim),
    Rod([-0.52, 0.0, 0.5], [-0.42, 0.0, 0.5], [0.38, 0.44], Lamp),
    Mirrored(&[Rod([0.1, 0.36, 0.5], [-0.42, 1.05, 0.72], [0.17, 0.01], Trim)]),
];

pub(super) const TAIL: &[Part] = &[
    Rod([-0.3, 0.0, 0.5], [0.55, 0.0, 0.5], [0.12, 0.42], Plain),
    Rod([-0.4, 0.0, 0.5], [-0.3, 0.0, 0.5], [0.02, 0.16], Lamp),
    Mirrored(&[Rod([-0.12, 0.06, 0.5], [-0.56, 0.95, 0.62], [0.2, 0.01], Trim)]),
];

/// A drilling tower on four legs with tracks. The ship can fly under it along X.
pub(super) const DRILLER: &[Part] = &[
    Around(
        4,
        &[
            Strut([0.26, 0.26, 0.42], [0.44, 0.44, 0.34], [0.09, 0.08], Trim),
            Rod([0.44, 0.44, 0.36], [0.42, 0.42, 0.04], [0.06, 0.035], Plain),
            Rod([0.44, 0.44, 0.34], [0.44, 0.44, 0.44], [0.06, 0.005], Lamp),
            Strut([0.2, 0.2, 0.47], [0.045, 0.045, 0.92], [0.035, 0.035], Plain),
            Strut([0.14, 0.14, 0.64], [0.14, -0.14, 0.64], [0.025, 0.025], Trim),
        ],
    ),
    Mirrored(&[
        Block([0.26, 0.35, -0.02], [0.56, 0.49, 0.05], Trim),
        Block([-0.56, 0.35, -0.02], [-0.26, 0.49, 0.05], Trim),
    ]),
    Turned(
        [0.0, 0.0],
        &[
            (0.37, 0.2, Trim),
            (0.41, 0.4, Plain),
            (0.43, 0.41, Lamp),
            (0.47, 0.4, Plain),
            (0.53, 0.14, Trim),
        ],
    ),
    Turned(
        [0.0, 0.0],
        &[(0.53, 0.04, Lamp), (0.88, 0.04, Lamp), (0.92, 0.16, Trim), (1.0, 0.01, Plain)],
    ),
];

/// A drill bit that points down.
pub(super) const DRILL: &[Part] = &[
    Turned(
        [0.0, 0.0],
        &[
            (0.0, 0.0, Lamp),
            (0.2, 0.2, Lamp),
            (0.6, 0.46, Plain),
            (0.68, 0.5, Trim),
            (0.72, 0.16, Plain),
            (1.0, 0.16, Plain),
        ],
    ),
    Around(3, &[Strut([0.12, 0.0, 0.14], [0.32, 0.38, 0.64], [0.1, 0.1], Trim)]),
];

/// The hull of an icebreaker, with a dock that runs through it from stern to bow.
pub(super) const HULL: &[Part] = &[
    Mirrored(&[
        Block([-0.5, 0.3, -0.06], [0.3, 0.5, 0.42], Plain),
        Block([-0.49, 0.28, 0.36], [0.29, 0.3, 0.4], Lamp),
        Strut([0.28, 0.4, 0.18], [0.5, 0.33, 0.26], [0.19, 0.5], Trim),
        Rod([0.42, 0.36, 0.02], [0.6, 0.34, 0.0], [0.12, 0.01], Trim),
        Rod([-0.5, 0.4, 0.14], [-0.55, 0.4, 0.14], [0.07, 0.095], Plain),
        Rod([-0.55, 0.4, 0.14], [-0.58, 0.4, 0.14], [0.06, 0.01], Lamp),
        Turned(
            [-0.08, 0.2],
            &[(0.5, 0.1, Plain), (0.8, 0.08, Plain), (0.88, 0.09, Trim), (0.9, 0.08, Lamp)],
        ),
    ]),
    Block([-0.51, -0.53, 0.42], [0.36, 0.53, 0.5], Trim),
    Block([0.06, -0.3, 0.5], [0.26, 0.3, 0.72], Plain),
    Block([0.1, -0.38, 0.72], [0.25, 0.38, 0.77], Lamp),
    Block([0.08, -0.42, 0.77], [0.27, 0.42, 0.81], Plain),
    Turned([0.16, 0.0], &[(0.81, 0.06, Trim), (1.0, 0.01, Trim)]),
];

/// A giant version of the carrier enemy, with six arms around its rim.
pub(super) const SAUCER: &[Part] = &[
    Turned(
        [0.0, 0.0],
        &[
            (0.0, 0.3, Trim),
            (0.04, 0.5, Lamp),
            (0.16, 0.9, Plain),
            (0.19, 1.0, Lamp),
            (0.32, 1.6, Plain),
            (0.36, 1.66, Trim),
            (0.4, 1.66, Lamp),
            (0.62, 0.8, Plain),
            (0.76, 0.3, Trim),
            (1.0, 0.01, Lamp),
        ],
    ),
    Around(
        6,
        &[
            Strut([0.2, 0.0, 0.2], [0.47, 0.0, 0.36], [0.22, 0.14], Trim),
            Rod([0.46, 0.0, 0.4], [0.52, 0.0, -0.1], [0.14, 0.01], Plain),
            Rod([0.46, 0.0, 0.36], [0.42, 0.0, 0.8], [0.12, 0.01], Lamp),
        ],
    ),
];

/// A giant reel that holds the enemies' leashes.
pub(super) const SPINDLE: &[Part] = &[
    Turned(
        [0.0, 0.0],
        &[
            (0.0, 0.02, Lamp),
            (0.16, 0.14, Plain),
            (0.26, 0.2, Plain),
            (0.3, 0.46, Trim),
            (0.33, 0.46, Plain),
            (0.35, 0.24, Plain),
            (0.42, 0.24, Lamp),
            (0.46, 0.27, Trim),
            (0.53, 0.24, Lamp),
            (0.57, 0.27, Trim),
            (0.64, 0.24, Lamp),
            (0.66, 0.46, Plain),
            (0.69, 0.46, Trim),
            (0.76, 0.16, Plain),
            (1.0, 0.01, Plain),
        ],
    ),
    Around(
        5,
        &[
            Rod([0.38, 0.0, 0.68], [0.6, 0.0, 0.92], [0.06, 0.005], Trim),
            Rod([0.38, 0.0, 0.31], [0.6, 0.0, 0.1], [0.06, 0.005], Trim),
        ],
    ),
];

/// A boss's weak point, in its socket.
pub(super) const CORE: &[Part] = &[Turned(
    [0.0, 0.0],
    &[
        (0.0, 0.42, Trim),
        (0.16, 0.3, Plain),
        (0.44, 0.5, Core),
        (0.68, 0.46, Core),
        (1.0, 0.0, Core),
    ],
)];
