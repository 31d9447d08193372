//! Builds a solid's movement from its `mover` table.

use crate::level::doc::{Axis3, MoverDoc, MoverKind};
use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::wording::fault_tr;
use crate::level::limits;
use crate::sim::geometry::{Movement, Mover, Route, Solid};
use glam::Vec3;

/// Builds the movement of `solid`. `number` is the solid's index in a row of equal solids. The
/// movement is delayed by `number` × the `stagger` key, in seconds.
pub fn build(at: Place, doc: &MoverDoc, solid: &Solid, number: u32) -> Result<Mover, DocFault> {
    refuse_keys_of_other_kinds(at, doc)?;
    let seconds =
        || at.key("seconds").number(at.require("seconds", doc.seconds)?, limits::CYCLE_SECONDS);
    let angle = |default| {
        at.key("angle").number_or(doc.angle, default, limits::DEGREES).map(f32::to_radians)
    };
    let axis = |default| Vec3::AXES[doc.axis.unwrap_or(default) as usize];
    let (movement, pivot_height) = match doc.kind {
        MoverKind::Turn => {
            let way = angle(1.0)?.signum();
            (Movement::Turn { axis: axis(Axis3::Z) * way, seconds: seconds()? }, 0.5)
        }
        MoverKind::Swing => (
            Movement::Swing { axis: axis(Axis3::X), angle: angle(45.0)?, seconds: seconds()? },
            1.0,
        ),
        MoverKind::Topple => (
            Movement::Topple { axis: axis(Axis3::X), angle: angle(85.0)?, seconds: seconds()? },
            0.0,
        ),
        MoverKind::Slide => {
            let offset = at.key("offset").point(at.require("offset", doc.offset)?)?;
            let rest = at.key("rest").optional(doc.rest, 0.0..=*limits::CYCLE_SECONDS.end())?;
            let rest = doc.repeats.unwrap_or(true).then_some(rest.unwrap_or(0.0));
            (Movement::Slide { offset, seconds: seconds()?, rest }, 0.0)
        }
        MoverKind::Path => (path(at, doc)?, 0.0),
        MoverKind::Watch => (Movement::Watch, 0.5),
    };
    let time = |key, value| at.key(key).number_or(value, 0.0, limits::HEAD_START);
    let mover = Mover {
        movement,
        pivot: at.key("pivot").point(doc.pivot.unwrap_or(Vec3::Z * solid.size.z * pivot_height))?,
        head_start: time("head_start", doc.head_start)?
            - time("stagger", doc.stagger)? * number as f32,
        trigger: None,
    };
    let speed = mover.top_speed(solid.reach_from(mover.pivot));
    if speed > limits::MOVER_SPEED {
        return Err(at.table_fault(fault_tr!(
            "fault-mover-too-fast",
            speed = speed.ceil(),
            limit = limits::MOVER_SPEED
        )));
    }
    Ok(mover)
}

fn path(at: Place, doc: &MoverDoc) -> Result<Movement, DocFault> {
    let given = at.require("points", doc.points.as_ref())?;
    let given =
        at.key("points").each(given, 1..=limits::PATH_POINTS, |at, &point| at.point(point))?;
    let repeats = doc.repeats.unwrap_or(true);
    // The points are offsets, so the path starts at zero, and a repeating path also ends there.
    let mut points = vec![Vec3::ZERO];
    points.extend(given);
    if repeats {
        points.push(Vec3::ZERO);
    }
    let route = Route::new(&points, repeats.then_some(0))
        .ok_or_else(|| at.key("points").fault(fault_tr!("fault-path-goes-nowhere")))?;
    let speed =
        at.key("speed").number(at.require("speed", doc.speed)?, 0.1..=limits::MOVER_SPEED)?;
    Ok(Movement::Path { route, speed })
}

fn refuse_keys_of_other_kinds(at: Place, doc: &MoverDoc) -> Result<(), DocFault> {
    use MoverKind::{Path, Slide, Swing, Topple, Turn, Watch};
    let keys: [(_, _, &[MoverKind]); 9] = [
        ("seconds", doc.seconds.is_some(), &[Turn, Swing, Topple, Slide]),
        ("axis", doc.axis.is_some(), &[Turn, Swing, Topple]),
        ("pivot", doc.pivot.is_some(), &[Turn, Swing, Topple, Watch]),
        ("angle", doc.angle.is_some(), &[Turn, Swing, Topple]),
        ("offset", doc.offset.is_some(), &[Slide]),
        ("rest", doc.rest.is_some(), &[Slide]),
        ("points", doc.points.is_some(), &[Path]),
        ("speed", doc.speed.is_some(), &[Path]),
        ("repeats", doc.repeats.is_some(), &[Slide, Path]),
    ];
    keys.into_iter()
        .try_for_each(|(key, is_given, kinds)| at.refuse_unless(key, is_given, doc.kind, kinds))
}
