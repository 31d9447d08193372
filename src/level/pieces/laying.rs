//! Bends a set piece along a centre line, and adds it to a level.

use super::{CentreLine, Variation};
use crate::content::campaign::BuiltIn;
use crate::level::doc::LevelDoc;
use crate::level::{LevelError, Source, spline};
use glam::Vec3;

/// Each segment of a trail is subdivided into this many steps, so that the trail can follow the
/// bends of the centre line.
const TRAIL_STEPS: usize = 6;

/// Adds a set piece to `level`. The piece starts `from` metres along `track`.
pub fn lay(
    piece: &BuiltIn,
    variation: &Variation,
    track: &CentreLine,
    from: f32,
    level: &mut LevelDoc,
) -> Result<(), LevelError> {
    let mut piece = Source::new(piece.name, piece.text).doc()?;
    variation.apply(&mut piece);
    for trail in piece.rings.iter_mut().filter_map(|rings| rings.trail.as_mut()) {
        *trail = spline::smooth(trail, TRAIL_STEPS);
    }
    for solid in &mut piece.solids {
        let along = from + solid.position.x;
        solid.yaw = Some(solid.yaw.unwrap_or(0.0) + track.yaw(along));
        if let Some(mover) = &mut solid.mover {
            mover.offset = mover.offset.map(|offset| track.turn(offset, along));
        }
    }
    piece.move_points(|point| track.place(point + Vec3::X * from));
    level.append(piece);
    Ok(())
}
