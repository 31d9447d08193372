//! The set pieces. Each is a level in `assets/set-pieces` that runs along +X from 0 to `LENGTH`,
//! within about 100 m of Y = 0. Its names are its own, its rings are trails, and it has no rows of solids.

use super::centre_line::CentreLine;
use crate::content::campaign::BuiltIn;
use crate::level::doc::LevelDoc;
use crate::level::{LevelError, Source, spline};
use glam::Vec3;
use quad_rand::RandGenerator;

/// In metres.
pub const LENGTH: f32 = 780.0;
/// A trail is bent at this many points between each two of its own.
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

/// All of them, shuffled.
pub fn choose(random: &RandGenerator) -> Vec<&'static BuiltIn> {
    let mut pieces: Vec<_> = ALL.iter().collect();
    pieces.sort_by_cached_key(|_| random.rand());
    pieces
}

/// Adds a piece to a level, bent along its track from this many metres on.
pub fn lay(
    piece: &BuiltIn,
    track: &CentreLine,
    from: f32,
    level: &mut LevelDoc,
) -> Result<(), LevelError> {
    let piece = Source::new(piece.name, piece.text).doc()?;
    let place = |point: &mut Vec3| *point = track.place(*point + Vec3::X * from);
    for mut rings in piece.rings {
        rings.trail = rings.trail.map(|trail| spline::smooth(&trail, TRAIL_STEPS));
        rings.trail.iter_mut().flatten().for_each(place);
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
        hazard.to.iter_mut().chain([&mut hazard.position]).for_each(place);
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
        trigger.zone.iter_mut().for_each(place);
        level.triggers.push(trigger);
    }
    for mut scenery in piece.scenery {
        place(&mut scenery.position);
        level.scenery.push(scenery);
    }
    Ok(())
}
