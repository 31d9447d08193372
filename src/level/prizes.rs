//! The `[[rings]]` and `[[pickups]]` tables.

use super::reader::{Table, Value};
use super::stage::Arena;
use super::{Error, limits, spline};
use crate::sim::prizes::RING_RADIUS;
use crate::sim::stage::Pickup;
use crate::sim::{PickupKind, Terrain, axes};
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

const TRAIL_STEPS: usize = 12;
/// The steepest gradient at which a row of rings follows the ground.
const STEEPEST_GROUND: f32 = 0.3;
/// A prize that lies under the ground is lifted this many metres over it.
const LIFTED_HEIGHT: f32 = RING_RADIUS + 1.0;

/// Every ring, in the order listed. A table gives one ring, a trail or a circle.
pub fn rings(root: &Table, arena: &Arena) -> Result<Vec<Vec3>, Error> {
    const KEYS: &[&str] =
        &["position", "trail", "circle", "radius", "from", "clockwise", "count", "above_ground"];
    let mut rings = Vec::new();
    for table in root.tables("rings", limits::RINGS, KEYS)? {
        let count =
            || table.require("count")?.whole(2..=limits::RINGS as u32).map(|count| count as usize);
        let (value, points) = match ["position", "trail", "circle"].map(|key| table.get(key)) {
            [Some(position), None, None] => (position, vec![position.numbers()?.into()]),
            [None, Some(points), None] => (points, trail(points, count()?)?),
            [None, None, Some(centre)] => {
                (centre, circle(&table, centre.numbers()?.into(), count()?)?)
            }
            _ => return Err(table.fault("needs exactly one of `position`, `trail` and `circle`")),
        };
        table.refuse(&["count"], table.get("position").is_none(), "a `trail` or a `circle`")?;
        table.refuse(
            &["radius", "from", "clockwise"],
            table.get("circle").is_some(),
            "a `circle`",
        )?;
        if rings.len() + points.len() > limits::RINGS {
            return Err(table.fault(format!("come to more than the limit of {}", limits::RINGS)));
        }
        let lifts = match table.flag_or("above_ground", false)? {
            true if points.len() > 1 => eased_ground(&points, &arena.terrain),
            true => vec![arena.terrain.height(points[0].truncate())],
            false => vec![0.0; points.len()],
        };
        for (point, lift) in points.into_iter().zip(lifts) {
            rings.push(unbury(arena.place(value, point + Vec3::Z * lift, false)?, arena));
        }
    }
    Ok(rings)
}

/// The ground under each of a row of rings, with its dips filled in so that a ship can follow it.
fn eased_ground(points: &[Vec3], terrain: &Terrain) -> Vec<f32> {
    let under_rim = |point: &Vec3| {
        let around = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        let heights = around.map(|side| terrain.height(point.truncate() + side * RING_RADIUS));
        heights.into_iter().fold(0.0, f32::max)
    };
    let mut heights: Vec<f32> = points.iter().map(under_rim).collect();
    let onward = (1..points.len()).map(|ring| (ring - 1, ring));
    for (from, to) in onward.clone().chain(onward.rev().map(|(from, to)| (to, from))) {
        let fall = points[from].truncate().distance(points[to].truncate()) * STEEPEST_GROUND;
        heights[to] = heights[to].max(heights[from] - fall);
    }
    heights
}

fn trail(points: Value, count: usize) -> Result<Vec<Vec3>, Error> {
    let points = points.list(2..=limits::PATH_POINTS)?.map(|point| point.numbers().map(Vec3::from));
    let points: Vec<Vec3> = points.collect::<Result<_, Error>>()?;
    // Coming out of a dive the curve swings below its points, which would dip rings into the ground.
    let lowest = points.iter().map(|point| point.z).fold(f32::MAX, f32::min);
    let rings = spline::spaced(&spline::smooth(&points, TRAIL_STEPS), count);
    Ok(rings.into_iter().map(|ring| ring.with_z(ring.z.max(lowest))).collect())
}

fn circle(table: &Table, centre: Vec3, count: usize) -> Result<Vec<Vec3>, Error> {
    let radius = table.require("radius")?.number(limits::LENGTH)?;
    let from = table.number_or("from", 0.0, -720.0..=720.0)?.to_radians();
    let step = if table.flag_or("clockwise", false)? { -TAU } else { TAU } / count as f32;
    Ok((0..count)
        .map(|index| centre + axes::heading(from + step * index as f32).extend(0.0) * radius)
        .collect())
}

pub fn pickups(root: &Table, arena: &Arena) -> Result<Vec<Pickup>, Error> {
    let kinds: Vec<_> = PickupKind::all().map(|kind| (kind.id(), kind)).collect();
    let pickup = |table: Table| {
        Ok(Pickup {
            kind: table.require("kind")?.choice(&kinds)?,
            position: unbury(arena.position(&table)?, arena),
            respawn: table.optional("respawn", |seconds| seconds.number(limits::SECONDS))?,
        })
    };
    let tables =
        root.tables("pickups", limits::PICKUPS, &["kind", "position", "above_ground", "respawn"])?;
    tables.into_iter().map(pickup).collect()
}

fn unbury(point: Vec3, arena: &Arena) -> Vec3 {
    let ground = arena.terrain.height(point.truncate());
    if point.z < ground { point.with_z(ground + LIFTED_HEIGHT) } else { point }
}
