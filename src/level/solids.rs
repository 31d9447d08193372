//! The `[[solids]]` tables, and their movers.

use super::arena::Arena;
use super::check::{DocFault, Place};
use super::doc::{Axis3, MoverDoc, MoverKind, SolidDoc};
use super::limits;
use super::names::Names;
use super::objective::Sequence;
use super::wording::fault_tr;
use crate::sim::axes::Angles;
use crate::sim::geometry::{
    Form, Gap, Material, Movement, Mover, Placement, Route, Solid, SolidKind, SolidRole,
};
use glam::{Vec2, Vec3};

/// A wall's gap, unless its level says otherwise: fair to a tilting hand.
const GAP: Vec2 = Vec2::new(40.0, 28.0);
const ANCHOR_SIZE: Vec3 = Vec3::new(9.0, 9.0, 16.0);

pub fn build(
    docs: &[SolidDoc],
    arena: &Arena,
    names: &mut Names,
    sequence: Sequence,
) -> Result<Vec<Solid>, DocFault> {
    let mut solids = Vec::new();
    Place::ROOT.key("solids").each(docs, 0..=limits::SOLIDS, |at, doc| {
        let first = solids.len();
        let rides = names.vehicle(at.key("rides"), doc.rides.as_deref())?;
        add_row(&mut solids, at, doc, arena, rides, role(at, doc, sequence)?)?;
        names.entry(doc.name.as_deref(), |named| named.solids.extend(first..solids.len()));
        Ok(())
    })?;
    Ok(solids)
}

/// What holds a pack's leashes, centred on a point.
pub fn anchor(centre: Vec3, health: u8, rides: Option<usize>) -> Solid {
    let form = Form { size: ANCHOR_SIZE, material: Material::Metal, gap: Gap::default(), seed: 0 };
    let base = Placement::at(centre - Vec3::Z * ANCHOR_SIZE.z / 2.0);
    Solid { health: Some(health), rides, ..Solid::fixed(SolidKind::Anchor, form, base) }
}

fn role(at: Place, doc: &SolidDoc, sequence: Sequence) -> Result<SolidRole, DocFault> {
    let given = [("target", doc.target), ("ward", doc.ward), ("armoured", doc.armoured)];
    at.refuse(&given.map(|(key, is_given)| (key, is_given && doc.health.is_none())), "`health`")?;
    at.refuse(&[("objective", doc.objective.is_some() && !doc.target)], "`target = true`")?;
    at.refuse(&[("ward", doc.ward && doc.target)], "`target = false`")?;
    Ok(match (doc.target, doc.ward) {
        (true, _) => SolidRole::Target(sequence.task(at, doc.objective, true)?),
        (_, true) => SolidRole::Ward,
        _ => SolidRole::Scenery,
    })
}

fn add_row(
    solids: &mut Vec<Solid>,
    at: Place,
    doc: &SolidDoc,
    arena: &Arena,
    rides: Option<usize>,
    role: SolidRole,
) -> Result<(), DocFault> {
    let count = at.key("count").whole_or(doc.count, 1, 1..=limits::SOLIDS as u32)?;
    if solids.len() + count as usize > limits::SOLIDS {
        return Err(at.table_fault(fault_tr!("fault-too-many", limit = limits::SOLIDS)));
    }
    let step =
        if count > 1 { at.key("step").point(at.require("step", doc.step)?)? } else { Vec3::ZERO };
    at.refuse(&[("step", doc.step.is_some() && doc.count.is_none())], "`count`")?;
    at.key("size")
        .each(&doc.size.to_array(), 3..=3, |at, &side| at.number(side, limits::SOLID_SIZE))?;
    let (gap, material) = (gap(at, doc)?, doc.material.unwrap_or(doc.kind.material()));
    let colour = doc.colour.as_deref().map(|text| colour(at.key("colour"), text)).transpose()?;
    let angle =
        |key, value| at.key(key).number_or(value, 0.0, limits::DEGREES).map(f32::to_radians);
    let angles = Angles {
        pitch: angle("pitch", doc.pitch)?,
        yaw: angle("yaw", doc.yaw)?,
        roll: angle("roll", doc.roll)?,
    };
    let health =
        doc.health.map(|health| at.key("health").whole(health, 1..=u8::MAX.into())).transpose()?;
    let position = at.key("position");
    for number in 0..count {
        let origin = arena.place_or_ride(
            position,
            position.point(doc.position)? + step * number as f32,
            doc.above_ground,
            rides,
        )?;
        let seed = (origin.x as i32).wrapping_mul(7919).wrapping_add(origin.y as i32) as u32;
        let (form, base) = (
            Form { size: doc.size, material, gap, seed },
            Placement { rotation: angles.matrix(), origin },
        );
        let mut solid = Solid {
            colour,
            health: health.map(|health| health as u8),
            rides,
            role,
            is_armoured: doc.armoured,
            ..Solid::fixed(doc.kind, form, base)
        };
        solid.mover = doc
            .mover
            .as_ref()
            .map(|doc| mover(at.key("mover"), doc, &solid, number))
            .transpose()?;
        solids.push(solid);
    }
    Ok(())
}

pub fn colour(at: Place, text: &str) -> Result<u32, DocFault> {
    let digits = text.trim().trim_start_matches('#');
    let is_sound = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let colour = u32::from_str_radix(digits, 16).ok().filter(|_| is_sound);
    colour.ok_or_else(|| at.fault(fault_tr!("fault-colour")))
}

fn gap(at: Place, doc: &SolidDoc) -> Result<Gap, DocFault> {
    if doc.kind != SolidKind::Wall {
        at.refuse(
            &[("gap", doc.gap.is_some()), ("gap_at", doc.gap_at.is_some())],
            "kind = \"wall\"",
        )?;
        return Ok(Gap::default());
    }
    let wall = Vec2::new(doc.size.y, doc.size.z);
    let size = doc.gap.unwrap_or(GAP.min(wall * 0.6));
    let sill = doc.gap_at.unwrap_or(Vec2::Y * (wall.y - size.y) / 2.0);
    let fits = size.cmpgt(Vec2::ZERO).all()
        && size.cmplt(wall).any()
        && sill.x.abs() + size.x / 2.0 <= wall.x / 2.0
        && (0.0..=wall.y - size.y).contains(&sill.y);
    if !fits {
        return Err(at.key("gap").fault(fault_tr!(
            "fault-gap-outside",
            width = wall.x,
            height = wall.y
        )));
    }
    Ok(Gap { size, sill })
}

/// `number` is the solid's place in its row.
fn mover(at: Place, doc: &MoverDoc, solid: &Solid, number: u32) -> Result<Mover, DocFault> {
    refuse_keys_of_other_kinds(at, doc)?;
    let seconds =
        || at.key("seconds").number(at.require("seconds", doc.seconds)?, limits::BEAT_SECONDS);
    let angle =
        |usual| at.key("angle").number_or(doc.angle, usual, limits::DEGREES).map(f32::to_radians);
    let axis = |usual| Vec3::AXES[doc.axis.unwrap_or(usual) as usize];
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
            let rest = at.key("rest").optional(doc.rest, 0.0..=*limits::BEAT_SECONDS.end())?;
            let rest = doc.repeats.unwrap_or(true).then_some(rest.unwrap_or(0.0));
            (Movement::Slide { offset, seconds: seconds()?, rest }, 0.0)
        }
        MoverKind::Path => (path(at, doc)?, 0.0),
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
    let points =
        Vec::from_iter([Vec3::ZERO].into_iter().chain(given).chain(repeats.then_some(Vec3::ZERO)));
    let route = Route::new(&points, repeats.then_some(0))
        .ok_or_else(|| at.key("points").fault(fault_tr!("fault-path-goes-nowhere")))?;
    let speed =
        at.key("speed").number(at.require("speed", doc.speed)?, 0.1..=limits::MOVER_SPEED)?;
    Ok(Movement::Path { route, speed })
}

fn refuse_keys_of_other_kinds(at: Place, doc: &MoverDoc) -> Result<(), DocFault> {
    use MoverKind::{Path, Slide, Swing, Topple, Turn};
    let keys: [(_, _, &[MoverKind]); 9] = [
        ("seconds", doc.seconds.is_some(), &[Turn, Swing, Topple, Slide]),
        ("axis", doc.axis.is_some(), &[Turn, Swing, Topple]),
        ("pivot", doc.pivot.is_some(), &[Turn, Swing, Topple]),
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
