//! Builds the rings and pickups from the `[[rings]]` and `[[pickups]]` tables.

use super::arena::Arena;
use super::names::Names;
use super::objective::Sequence;
use crate::level::doc::{PickupDoc, RingsDoc};
use crate::level::faults::check::{DocFault, Place};
use crate::level::faults::wording::fault_tr;
use crate::level::{limits, spline};
use crate::sim::rewards::prizes::RING_RADIUS;
use crate::sim::stage::Pickup;
use crate::sim::{Terrain, axes};
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;
use std::ops::Range;

/// The number of line segments between two points of a trail's curve.
const TRAIL_STEPS: usize = 12;
/// The steepest slope, as rise over distance, that following the ground may add to a line of rings.
const STEEPEST_GROUND: f32 = 0.3;
/// A ring or a pickup that is under the ground is moved to this many metres above the ground.
const LIFTED_HEIGHT: f32 = RING_RADIUS + 1.0;

/// A level's rings, sorted by objective. The side rings, which are bonus rings that belong to no
/// objective, come last.
pub struct Rings {
    pub all: Vec<Vec3>,
    /// For each ring, the index of the vehicle that the ring is attached to, if any.
    pub rides: Vec<Option<usize>>,
    /// For each objective, the range of its rings' indices in `all`.
    pub ranges: Vec<Range<usize>>,
    /// The score multiplier of each side ring, which is a bonus ring that belongs to no objective.
    /// In `all`, the side rings come after the rings of all objectives.
    pub side_worths: Vec<u8>,
    /// For each table with `fork = true`, the table's index and the range of its rings' indices in `all`.
    pub forks: Vec<(usize, Range<usize>)>,
}

struct PlacedRing {
    /// The index of the ring's objective. A bonus ring belongs to no objective, and has the index
    /// after the last objective.
    group: usize,
    worth: u8,
    rides: Option<usize>,
    position: Vec3,
}

pub fn rings(
    docs: &[RingsDoc],
    arena: &Arena,
    names: &Names,
    sequence: Sequence,
) -> Result<Rings, DocFault> {
    let objectives = sequence.count;
    let default = sequence.for_rings;
    let mut rings = Vec::new();
    let mut forks = Vec::new();
    let mut side_rings = 0;
    Place::ROOT.key("rings").each(docs, 0..=limits::RINGS, |at, doc| {
        let worth = at.key("worth").whole_or(doc.worth, 1, 1..=limits::RING_WORTH)? as u8;
        at.refuse(&[("objective", doc.objective.is_some() && worth > 1)], "`worth = 1`")?;
        let number = at.key("objective").whole_or(doc.objective, default, 1..=objectives as u32)?;
        let group = if worth > 1 { objectives } else { number as usize - 1 };
        let (key, points) = shape(at, doc)?;
        if rings.len() + points.len() > limits::RINGS {
            return Err(at.table_fault(fault_tr!("fault-too-many", limit = limits::RINGS)));
        }
        let can_fork = worth > 1 && doc.trail.is_some() && doc.rides.is_none();
        at.refuse(&[("fork", doc.fork && !can_fork)], &fault_tr!("fault-with-green-trail"))?;
        if doc.fork {
            if forks.len() == limits::FORKS {
                return Err(at
                    .key("fork")
                    .fault(fault_tr!("fault-too-many", limit = limits::FORKS)));
            }
            forks.push(side_rings..side_rings + points.len());
        }
        if worth > 1 {
            side_rings += points.len();
        }
        let lifts = lifts(doc, &points, &arena.terrain);
        let rides = names.vehicle(at.key("rides"), doc.rides.as_deref())?;
        for (point, lift) in points.into_iter().zip(lifts) {
            let place = match rides {
                Some(_) => arena.place_or_ride(at.key(key), point, doc.above_ground, rides)?,
                None => {
                    lift_if_buried(arena.place(at.key(key), point + Vec3::Z * lift, false)?, arena)
                }
            };
            rings.push(PlacedRing { group, worth, rides, position: place });
        }
        Ok(())
    })?;
    rings.sort_by_key(|ring| ring.group);
    let start_of = |wanted: usize| rings.partition_point(|ring| ring.group < wanted);
    let first_side = start_of(objectives);
    Ok(Rings {
        forks: (0..docs.len())
            .filter(|&table| docs[table].fork)
            .zip(forks.iter().map(|fork| first_side + fork.start..first_side + fork.end))
            .collect(),
        ranges: (0..objectives).map(|group| start_of(group)..start_of(group + 1)).collect(),
        side_worths: rings[first_side..].iter().map(|ring| ring.worth).collect(),
        rides: rings.iter().map(|ring| ring.rides).collect(),
        all: rings.iter().map(|ring| ring.position).collect(),
    })
}

/// The positions of one table's rings, or none if the table has a fault. For rings on a vehicle,
/// the positions are relative to the vehicle.
pub fn positions(doc: &RingsDoc, terrain: &Terrain) -> Vec<Vec3> {
    let Ok((_, points)) = shape(Place::ROOT, doc) else { return Vec::new() };
    let lifts = lifts(doc, &points, terrain);
    points.into_iter().zip(lifts).map(|(point, lift)| point + Vec3::Z * lift).collect()
}

/// The height that `above_ground` adds to each ring of a table.
fn lifts(doc: &RingsDoc, points: &[Vec3], terrain: &Terrain) -> Vec<f32> {
    match doc.above_ground {
        true if points.len() > 1 => smoothed_ground_heights(points, terrain),
        true => vec![terrain.height(points[0].truncate())],
        false => vec![0.0; points.len()],
    }
}

/// Returns the key that gives a table's shape (`position`, `trail` or `circle`), and the positions
/// of the table's rings.
fn shape(at: Place, doc: &RingsDoc) -> Result<(&'static str, Vec<Vec3>), DocFault> {
    let count = || {
        let count = at.require("count", doc.count)?;
        Ok(at.key("count").whole(count, 2..=limits::RINGS as u32)? as usize)
    };
    let shape = match (doc.position, &doc.trail, doc.circle) {
        (Some(point), None, None) => {
            at.refuse(&[("count", doc.count.is_some())], &fault_tr!("fault-with-trail"))?;
            ("position", vec![at.key("position").point(point)?])
        }
        (None, Some(points), None) => ("trail", trail(at.key("trail"), points, count()?)?),
        (None, None, Some(centre)) => return Ok(("circle", circle(at, doc, centre, count()?)?)),
        _ => return Err(at.table_fault(fault_tr!("fault-ring-shape"))),
    };
    let given = [
        ("radius", doc.radius.is_some()),
        ("from", doc.from.is_some()),
        ("clockwise", doc.clockwise.is_some()),
    ];
    at.refuse(&given, &fault_tr!("fault-with-circle"))?;
    Ok(shape)
}

/// The ground height under each ring of a line. Dips are filled in, so that the slope between rings
/// stays gentle enough to fly.
fn smoothed_ground_heights(points: &[Vec3], terrain: &Terrain) -> Vec<f32> {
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

fn trail(at: Place, points: &[Vec3], count: usize) -> Result<Vec<Vec3>, DocFault> {
    let points = at.each(points, 2..=limits::PATH_POINTS, |at, &point| at.point(point))?;
    // The curve overshoots downward at the end of a dive, which could put rings into the ground.
    // Clamp the rings to the height of the lowest control point.
    let lowest = points.iter().map(|point| point.z).fold(f32::MAX, f32::min);
    let rings = spline::spaced(&spline::smooth(&points, TRAIL_STEPS), count);
    Ok(rings.into_iter().map(|ring| ring.with_z(ring.z.max(lowest))).collect())
}

fn circle(at: Place, doc: &RingsDoc, centre: Vec3, count: usize) -> Result<Vec<Vec3>, DocFault> {
    let centre = at.key("circle").point(centre)?;
    let radius = at.key("radius").number(at.require("radius", doc.radius)?, limits::LENGTH)?;
    let from = at.key("from").number_or(doc.from, 0.0, limits::DEGREES)?.to_radians();
    let step = if doc.clockwise == Some(true) { -TAU } else { TAU } / count as f32;
    Ok((0..count)
        .map(|index| centre + axes::heading(from + step * index as f32).extend(0.0) * radius)
        .collect())
}

pub fn pickups(docs: &[PickupDoc], arena: &Arena) -> Result<Vec<Pickup>, DocFault> {
    Place::ROOT.key("pickups").each(docs, 0..=limits::PICKUPS, |at, doc| {
        Ok(Pickup {
            kind: doc.kind,
            position: lift_if_buried(arena.position(at, doc.position, doc.above_ground)?, arena),
            respawn: at.key("respawn").optional(doc.respawn, limits::SECONDS)?,
        })
    })
}

fn lift_if_buried(point: Vec3, arena: &Arena) -> Vec3 {
    let ground = arena.terrain.height(point.truncate());
    if point.z < ground { point.with_z(ground + LIFTED_HEIGHT) } else { point }
}
