//! The set pieces: the ready-made sections from which the Daily course is assembled. Each set piece
//! is a level file in `assets/set-pieces` that runs along +X from 0 to `LENGTH`, within about 100 m
//! of Y = 0. A set piece must use names that no other set piece uses, must give its rings with the
//! `trail` key, and must have no rows of solids.

use super::centre_line::CentreLine;
use crate::content::campaign::BuiltIn;
use crate::level::doc::LevelDoc;
use crate::level::{LevelError, Source, spline};
use glam::Vec3;
use quad_rand::RandGenerator;

/// The length of every set piece, in metres.
pub const LENGTH: f32 = 780.0;
/// Each segment of a trail is subdivided into this many steps, so that the trail can follow the
/// bends of the centre line.
const TRAIL_STEPS: usize = 6;

macro_rules! pieces {
    ($($name:literal),* $(,)?) => {
        [$(BuiltIn {
            name: $name,
            text: include_str!(concat!("../../../assets/set-pieces/", $name, ".toml")),
        }),*]
    };
}

const ALL: &[BuiltIn] = &pieces![
    "arches",
    "battery",
    "bulkheads",
    "flock",
    "gates",
    "geysers",
    "hoard",
    "mines",
    "rockfall",
    "rotors",
    "slalom",
    "topple",
    "tunnel",
    "viaduct",
    "works",
    "wreck"
];

/// All set pieces, in random order.
pub fn choose(random: &RandGenerator) -> Vec<&'static BuiltIn> {
    let mut pieces: Vec<_> = ALL.iter().collect();
    pieces.sort_by_cached_key(|_| random.rand());
    pieces
}

/// Adds a set piece to `level`. The piece starts `from` metres along `track`, and bends with that
/// line.
pub fn lay(
    piece: &BuiltIn,
    track: &CentreLine,
    from: f32,
    level: &mut LevelDoc,
) -> Result<(), LevelError> {
    let piece = Source::new(piece.name, piece.text).doc()?;
    let place = |point: &mut Vec3| *point = track.place(*point + Vec3::X * from);
    for mut rings in piece.rings {
        if let Some(trail) = &mut rings.trail {
            *trail = spline::smooth(trail, TRAIL_STEPS);
            trail.iter_mut().for_each(place);
        }
        level.rings.push(rings);
    }
    for mut solid in piece.solids {
        let along = from + solid.position.x;
        solid.yaw = Some(solid.yaw.unwrap_or(0.0) + track.yaw(along));
        if let Some(mover) = &mut solid.mover {
            mover.offset = mover.offset.map(|offset| track.turn(offset, along));
        }
        place(&mut solid.position);
        level.solids.push(solid);
    }
    for mut hazard in piece.hazards {
        place(&mut hazard.position);
        if let Some(end) = &mut hazard.to {
            place(end);
        }
        level.hazards.push(hazard);
    }
    for mut enemies in piece.enemies {
        place(&mut enemies.position);
        level.enemies.push(enemies);
    }
    for mut pickup in piece.pickups {
        place(&mut pickup.position);
        level.pickups.push(pickup);
    }
    for mut trigger in piece.triggers {
        if let Some(zone) = &mut trigger.zone {
            place(zone);
        }
        level.triggers.push(trigger);
    }
    for mut scenery in piece.scenery {
        place(&mut scenery.position);
        level.scenery.push(scenery);
    }
    Ok(())
}
