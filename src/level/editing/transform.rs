//! Moves, raises, turns and resizes things.

use super::footing::{Footing, Footings};
use super::thing::{Selection, Thing, ThingKind, tidy, tidy_point};
use crate::content::EnemyKind;
use crate::content::enemies::Body;
use crate::content::hazards::HazardShape;
use crate::level::building::ground::{
    DEFAULT_HEIGHT, DEFAULT_VALLEY_FLOOR, DEFAULT_VALLEY_WIDTH, LOWEST_VALLEY_FLOOR, PEAK_RADII,
    VALLEY_WIDTHS, largest_crater,
};
use crate::level::building::stage;
use crate::level::building::triggers::ZONE_RADIUS;
use crate::level::doc::LevelDoc;
use crate::level::limits;
use crate::sim::{Terrain, axes};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// An edit keeps things this many metres from the arena's edge.
const EDGE_CLEARANCE: f32 = 20.0;
/// An edit keeps what the ship must reach this many metres under the ceiling.
const CEILING_CLEARANCE: f32 = 8.0;
/// The radius that a leash, a zone or another circle can be given, in metres.
const REACH: std::ops::RangeInclusive<f32> = 1.0..=2000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transform {
    /// Moves by this many metres over the map. The selection keeps its height above the ground.
    Move(Vec2),
    Raise(f32),
    /// Turns anticlockwise by this many degrees.
    Turn(f32),
    /// Multiplies the sizes, and the distances from the selection's centre.
    Resize(f32),
}

/// The points of one thing that is being transformed.
struct Moving {
    thing: Thing,
    footing: Footing,
    /// The thing's points in the arena, but with heights above the ground if the table has those.
    points: Vec<Vec3>,
}

impl Transform {
    pub(super) fn apply(self, doc: &mut LevelDoc, selection: &Selection, terrain: &Terrain) {
        let footings = Footings::of(doc, terrain);
        let moving = selection.things().iter().filter_map(|&thing| {
            let footing = footings.of_thing(doc, thing);
            let mut points = doc.points(thing);
            if let Footing::Vehicle(vehicle, placement) = footing {
                // A thing on a selected vehicle goes with the vehicle.
                if selection.contains(vehicle) {
                    return None;
                }
                points.iter_mut().for_each(|point| *point = placement.to_outer(*point));
            }
            Some(Moving { thing, footing, points })
        });
        let moving = Vec::from_iter(moving);
        let is_chosen = |index: usize| selection.point.is_none_or(|point| point == index);
        let chosen = || {
            let points = moving.iter().flat_map(|it| it.points.iter().enumerate());
            points.filter(|&(index, _)| is_chosen(index)).map(|(_, point)| point.xy())
        };
        let Some(low) = chosen().reduce(Vec2::min) else { return };
        let high = chosen().fold(low, Vec2::max);
        let centre = match &moving[..] {
            [only] if selection.point.is_none() && !doc.is_curve(only.thing) => only.points[0].xy(),
            _ => ((low + high) / 2.0).round(),
        };
        let edge = Vec2::splat(terrain.half_size() - EDGE_CLEARANCE);
        let transform = match self {
            // Stop the whole selection at the edge, so that it keeps its shape.
            Self::Move(by) => Self::Move(by.min(edge - high).max(-edge - low).round()),
            other => other,
        };
        let ceiling = stage::ceiling(doc, terrain) - CEILING_CLEARANCE;
        for Moving { thing, footing, points } in moving {
            let mut stored = doc.points(thing);
            for (index, point) in points.into_iter().enumerate().filter(|it| is_chosen(it.0)) {
                let mut moved = transform.moved(point, centre, footing, terrain);
                if let Footing::Vehicle(_, placement) = footing {
                    moved = placement.to_inner(moved);
                } else {
                    if moved.xy() != point.xy() {
                        moved = moved.xy().clamp(-edge, edge).extend(moved.z);
                    }
                    if must_be_reachable(thing.kind) {
                        moved.z -= (footing.to_arena(moved, terrain).z - ceiling).max(0.0).ceil();
                    }
                }
                stored[index] = tidy_point(moved);
            }
            doc.set_points(thing, &stored);
            match transform {
                _ if selection.point.is_some() => {}
                Self::Move(_) => {}
                Self::Raise(metres) => raise_land(doc, thing, metres),
                Self::Turn(degrees) => turn(doc, thing, degrees),
                Self::Resize(factor) => resize(doc, thing, factor),
            }
        }
    }

    fn moved(self, point: Vec3, centre: Vec2, footing: Footing, terrain: &Terrain) -> Vec3 {
        let to_tenths = |point: Vec2| (point * 10.0).round() / 10.0;
        match (self, footing) {
            (Self::Move(by), Footing::Arena) => {
                point
                    + by.extend(libm::roundf(terrain.height(centre + by) - terrain.height(centre)))
            }
            (Self::Move(by), _) => point + by.extend(0.0),
            (Self::Raise(metres), _) => point + Vec3::Z * metres,
            _ if point.xy() == centre => point,
            (Self::Turn(degrees), _) => {
                let turned = axes::heading(degrees.to_radians()).rotate(point.xy() - centre);
                to_tenths(centre + turned).extend(point.z)
            }
            (Self::Resize(factor), _) => {
                to_tenths(centre + (point.xy() - centre) * factor).extend(point.z)
            }
        }
    }
}

fn must_be_reachable(kind: ThingKind) -> bool {
    matches!(kind, ThingKind::Rings | ThingKind::Pickup | ThingKind::Start)
}

/// Raises a peak's top or a valley's floor. Such things have no height of their own.
fn raise_land(doc: &mut LevelDoc, Thing { kind, index }: Thing, metres: f32) {
    let Some(terrain) = &mut doc.terrain else { return };
    let highest = terrain.height.unwrap_or(DEFAULT_HEIGHT);
    if kind == ThingKind::Peak {
        let height = terrain.peaks[index].height.get_or_insert(highest);
        *height = (*height + metres).clamp(0.0, *limits::HEIGHT.end());
    } else if kind == ThingKind::Valley {
        let floor = terrain.valleys[index].floor.get_or_insert(DEFAULT_VALLEY_FLOOR);
        *floor = (*floor + metres).min(highest).max(LOWEST_VALLEY_FLOOR);
    }
}

/// Adds to the angle that a thing's table has.
pub(super) fn turn(doc: &mut LevelDoc, Thing { kind, index }: Thing, degrees: f32) {
    let angle = match kind {
        ThingKind::Solid => &mut doc.solids[index].yaw,
        ThingKind::Start => &mut doc.start.get_or_insert_default().yaw,
        ThingKind::Rings if doc.rings[index].circle.is_some() => &mut doc.rings[index].from,
        ThingKind::Enemies if doc.enemies[index].formation.is_some() => &mut doc.enemies[index].yaw,
        _ => return,
    };
    let turned = 180.0 - (180.0 - angle.unwrap_or(0.0) - degrees).rem_euclid(360.0);
    *angle = Some(tidy(turned)).filter(|&turned| turned != 0.0);
}

fn resize(doc: &mut LevelDoc, thing: Thing, factor: f32) {
    // A small length changes by at least one metre, so that rounding cannot cancel the change.
    let scaled = |length: f32| match libm::roundf(length * factor) {
        same if same == length && factor != 1.0 => length + (factor - 1.0).signum(),
        other => other,
    };
    if let Some(reach) = doc.reach(thing) {
        return doc.set_reach(thing, scaled(reach));
    }
    match (thing.kind, &mut doc.terrain) {
        (ThingKind::Solid, _) => {
            let solid = &mut doc.solids[thing.index];
            let [least, most] = [*limits::SOLID_SIZE.start(), *limits::SOLID_SIZE.end()];
            let size = Vec3::from(solid.size.to_array().map(|it| scaled(it).clamp(least, most)));
            let stretch = size.yz() / solid.size.yz().max(Vec2::ONE);
            for part in solid.gap.iter_mut().chain(&mut solid.gap_at) {
                *part = (*part * stretch).trunc();
            }
            solid.size = size;
        }
        (ThingKind::Valley, Some(terrain)) => {
            let width = terrain.valleys[thing.index].width.get_or_insert(DEFAULT_VALLEY_WIDTH);
            *width = scaled(*width).clamp(*VALLEY_WIDTHS.start(), *VALLEY_WIDTHS.end());
        }
        _ => {}
    }
}

impl LevelDoc {
    /// The radius of the circle that a thing has on the map, such as an enemy's leash.
    pub(super) fn reach(&self, Thing { kind, index }: Thing) -> Option<f32> {
        match kind {
            ThingKind::Peak => Some(self.terrain.as_ref()?.peaks[index].radius),
            ThingKind::Hazard => {
                let spec = self.hazards[index].kind.spec();
                let radius = self.hazards[index].radius.unwrap_or(spec.radius);
                (spec.shape != HazardShape::Line).then_some(radius)
            }
            ThingKind::Trigger => {
                let trigger = &self.triggers[index];
                trigger.zone.map(|_| trigger.radius.unwrap_or(ZONE_RADIUS))
            }
            ThingKind::Rings => self.rings[index].circle.and(self.rings[index].radius),
            ThingKind::Enemies => {
                let pack = &self.enemies[index];
                let spec = pack.kind.unwrap_or(EnemyKind::Chaser).spec();
                let is_free = pack.tied_to.is_none() && !matches!(spec.body, Body::Fixed);
                is_free.then(|| pack.leash.unwrap_or(spec.leash()))
            }
            _ => None,
        }
    }

    /// Does nothing for a thing that has no circle.
    pub(super) fn set_reach(&mut self, thing: Thing, radius: f32) {
        if self.reach(thing).is_none() {
            return;
        }
        let radius = libm::roundf(radius).clamp(*REACH.start(), *REACH.end());
        match (thing.kind, &mut self.terrain) {
            (ThingKind::Peak, Some(terrain)) => {
                let peak = &mut terrain.peaks[thing.index];
                peak.radius = radius.max(*PEAK_RADII.start());
                peak.crater = peak.crater.map(|crater| crater.min(largest_crater(peak.radius)));
            }
            (ThingKind::Hazard, _) => self.hazards[thing.index].radius = Some(radius),
            (ThingKind::Trigger, _) => self.triggers[thing.index].radius = Some(radius),
            (ThingKind::Rings, _) => self.rings[thing.index].radius = Some(radius),
            (ThingKind::Enemies, _) => self.enemies[thing.index].leash = Some(radius),
            _ => {}
        }
    }
}
