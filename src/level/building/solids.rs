//! Builds the solids from the `[[solids]]` tables.

use super::arena::Arena;
use super::movers;
use super::names::Names;
use super::objective::Sequence;
use super::origins::Origins;
use crate::level::doc::SolidDoc;
use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::wording::fault_tr;
use crate::level::limits;
use crate::sim::axes::Angles;
use crate::sim::geometry::{
    Form, Gap, Material, Placement, ShipLeash, Solid, SolidKind, SolidRole, Weakness,
};
use glam::{Vec2, Vec3};
use std::ops::RangeInclusive;

/// The default width and height of a wall's gap, in metres. The gap is large enough for a player
/// who steers by tilting.
const GAP: Vec2 = Vec2::new(40.0, 28.0);
/// The lengths that a leash on the ship may have, in metres.
const SHIP_LEASH_LENGTH: RangeInclusive<f32> = 100.0..=2000.0;
/// The speeds at which a leash may reel the ship in, in m/s.
const REEL_SPEED: RangeInclusive<f32> = 5.0..=60.0;
const ANCHOR_SIZE: Vec3 = Vec3::new(9.0, 9.0, 16.0);

pub fn build(
    docs: &[SolidDoc],
    arena: &Arena,
    names: &mut Names,
    sequence: Sequence,
    origins: &mut Origins,
) -> Result<Vec<Solid>, DocFault> {
    let mut solids = Vec::new();
    Place::ROOT.key("solids").each(docs, 0..=limits::SOLIDS, |at, doc| {
        let first = solids.len();
        let rides = names.vehicle(at.key("rides"), doc.rides.as_deref())?;
        let role = role(at, doc, sequence)?;
        add_row(&mut solids, at, doc, arena, rides, role)?;
        let weakness = weakness(at, doc)?;
        let is_never_wrapped = weakness == Some(Weakness::Wrap) && !solids[first].is_post();
        at.refuse(&[("broken_by", is_never_wrapped)], &fault_tr!("fault-with-post"))?;
        let leash = leash(at, doc, role, sequence)?;
        for solid in &mut solids[first..] {
            solid.weakness = weakness;
            solid.leash = leash;
        }
        names.entry(doc.name.as_deref(), |named| named.solids.extend(first..solids.len()));
        origins.add_solids_table(solids.len());
        Ok(())
    })?;
    Ok(solids)
}

/// Creates an anchor, centred on `centre`. An anchor is a destructible solid that a group of
/// enemies is tied to.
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
        (true, _) => SolidRole::Target(sequence.index_of(at, doc.objective, true)?),
        (_, true) => SolidRole::Ward,
        _ => SolidRole::Scenery,
    })
}

fn weakness(at: Place, doc: &SolidDoc) -> Result<Option<Weakness>, DocFault> {
    let refuse = |is_wrong: bool, needed| at.refuse(&[("broken_by", is_wrong)], needed);
    let is = |weakness| doc.broken_by == Some(weakness);
    refuse(doc.broken_by.is_some() && !doc.armoured, "`armoured = true`")?;
    refuse(is(Weakness::Drag) && doc.rides.is_none(), "`rides`")?;
    refuse(is(Weakness::Pull) && doc.leash.is_none_or(|it| it.reel.is_none()), "`leash.reel`")?;
    Ok(doc.armoured.then_some(doc.broken_by.unwrap_or(Weakness::Snap)))
}

fn leash(
    at: Place,
    doc: &SolidDoc,
    role: SolidRole,
    sequence: Sequence,
) -> Result<Option<ShipLeash>, DocFault> {
    let Some(leash) = doc.leash else { return Ok(None) };
    at.refuse(&[("leash", doc.health.is_none())], "`health`")?;
    let at = at.key("leash");
    Ok(Some(ShipLeash {
        length: at.key("length").number(leash.length, SHIP_LEASH_LENGTH)?,
        reel: at.key("reel").optional(leash.reel, REEL_SPEED)?,
        objective: match (leash.objective, role) {
            (None, SolidRole::Target(objective)) => objective,
            (number, _) => sequence.index_of(at, number, false)?,
        },
    }))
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
    let gap = gap(at, doc)?;
    let material = doc.material.unwrap_or(doc.kind.spec().material);
    let colour = doc.colour.as_deref().map(|text| at.key("colour").colour(text)).transpose()?;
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
        let form = Form { size: doc.size, material, gap, seed };
        let base = Placement { rotation: angles.matrix(), origin };
        let mut solid = Solid {
            colour,
            health: health.map(|health| health as u8),
            rides,
            role,
            ..Solid::fixed(doc.kind, form, base)
        };
        solid.mover = doc
            .mover
            .as_ref()
            .map(|doc| movers::build(at.key("mover"), doc, &solid, number))
            .transpose()?;
        solids.push(solid);
    }
    Ok(())
}

fn gap(at: Place, doc: &SolidDoc) -> Result<Gap, DocFault> {
    if !doc.kind.spec().has_gap {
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
