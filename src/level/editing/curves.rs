//! Changes the points of ring trails, vehicles' routes and valleys, and lays them by flying.

use super::edit::LevelEdit;
use super::footing::Footings;
use super::thing::{Selection, Thing, ThingKind};
use crate::level::building::stage;
use crate::level::doc::ObjectiveKind::{Escape, Race};
use crate::level::doc::{LevelDoc, RingsDoc, Whole};
use crate::level::limits;
use crate::sim::rewards::prizes::RING_RADIUS;
use crate::sim::{Terrain, axes};
use glam::{Vec3, Vec3Swizzles};
use std::ops::Range;

/// The distance that the ship flies between two points that it lays, in metres.
const RING_SPACING: f32 = 75.0;
/// The distance from the start to the first ring of a course, in metres.
const RUN_UP: f32 = 130.0;
/// The least distance from a laid point to the arena's edge, in metres.
const EDGE_CLEARANCE: f32 = 40.0;
/// The least distance from a laid point to the ground and to the ceiling, in metres.
const GROUND_CLEARANCE: f32 = RING_RADIUS + 1.0;

impl LevelDoc {
    /// Whether a thing is a line through any number of points.
    pub fn is_curve(&self, Thing { kind, index }: Thing) -> bool {
        match kind {
            ThingKind::Rings => self.rings[index].circle.is_none(),
            ThingKind::Vehicle | ThingKind::Valley => true,
            _ => false,
        }
    }

    /// Whether a curve would still have enough points without the point that has this index.
    pub(super) fn can_remove_point(&self, thing: Thing, point: usize) -> bool {
        let count = self.points(thing).len();
        match thing.kind {
            ThingKind::Rings => count > 1,
            // A circuit needs three points, and the route that leads into a circuit needs none.
            ThingKind::Vehicle if !self.vehicles[thing.index].circuit.is_empty() => {
                let vehicle = &self.vehicles[thing.index];
                point < vehicle.route.len() || vehicle.circuit.len() > 3
            }
            _ => count > 2,
        }
    }

    /// Replaces a range of a curve's points by `added`, which are positions in the arena.
    pub(super) fn splice(
        &mut self,
        thing: Thing,
        range: Range<usize>,
        added: &[Vec3],
        terrain: &Terrain,
    ) {
        let footing = Footings::of(self, terrain).of_thing(self, thing);
        let old = self.points(thing);
        let mut points = old.clone();
        let stored = added.iter().map(|&point| footing.to_stored(point, terrain).round() + 0.0);
        points.splice(range.clone(), stored);
        match thing.kind {
            ThingKind::Rings => reshape_rings(&mut self.rings[thing.index], &old, points),
            ThingKind::Vehicle => {
                let vehicle = &mut self.vehicles[thing.index];
                let way_in = vehicle.route.len();
                let way_in = match vehicle.circuit.is_empty() {
                    true => points.len(),
                    false if range.start >= way_in => way_in,
                    false => way_in - (range.end.min(way_in) - range.start) + added.len(),
                };
                vehicle.circuit = points.split_off(way_in);
                vehicle.route = points;
            }
            _ => self.set_points(thing, &points),
        }
    }

    /// Whether any objective's rings are flown in order.
    pub fn has_course(&self) -> bool {
        let mut objectives = self.objective.iter().chain(&self.objectives);
        objectives.any(|it| it.in_order.unwrap_or(matches!(it.kind, Race | Escape)))
    }

    /// The last trail of the course, which new rings continue.
    fn last_trail(&self) -> Option<Thing> {
        let index = self.rings.iter().rposition(RingsDoc::is_on_course)?;
        Some(Thing { kind: ThingKind::Rings, index })
    }
}

impl RingsDoc {
    /// Whether the rings are yellow, and stay in one place.
    pub(super) fn is_on_course(&self) -> bool {
        self.worth.unwrap_or(1) == 1 && self.rides.is_none()
    }
}

/// Gives a table of rings new points, and as many rings as keep the old distance between rings.
fn reshape_rings(rings: &mut RingsDoc, old: &[Vec3], points: Vec<Vec3>) {
    let length =
        |points: &[Vec3]| points.windows(2).map(|leg| leg[0].distance(leg[1])).sum::<f32>();
    let count = rings.count.unwrap_or(1);
    let new_count = match count == old.len() as Whole {
        true => points.len() as Whole,
        false => {
            let gaps = (count - 1) as f32 * length(&points) / length(old).max(1.0);
            (libm::roundf(gaps) as Whole).clamp(1, limits::RINGS as Whole - 1) + 1
        }
    };
    let is_trail = points.len() > 1;
    rings.position = points.first().copied().filter(|_| !is_trail);
    rings.count = is_trail.then_some(new_count);
    rings.fork &= is_trail;
    rings.trail = is_trail.then_some(points);
}

/// The state of laying a curve by flying. Each laid point replaces the old points that the ship has
/// passed, so the player can stop anywhere and keep the rest of the old curve.
pub struct Laying {
    /// The curve, or `None` until the first ring of a new trail is laid.
    pub thing: Option<Thing>,
    /// The number of the curve's points that are behind the ship.
    behind: usize,
    /// The position of the last laid point, or of the ship's start.
    pub last: Vec3,
    /// The direction in which the ship starts, in radians.
    pub yaw: f32,
    /// The distance from `last` at which the next point is laid.
    spacing: f32,
}

impl Laying {
    /// Starts at the selected point of a curve, or at the end of the selected curve. With any other
    /// selection, starts at the end of the course.
    pub fn begin(doc: &LevelDoc, selection: &Selection, terrain: &Terrain) -> Self {
        let arena_points = |thing| arena_points(doc, thing, terrain);
        let selected = selection.only().filter(|&thing| doc.is_curve(thing));
        let curve = selected.or(doc.last_trail()).filter(|&it| !arena_points(it).is_empty());
        let start = arena_points(Thing::START)[0];
        let Some(thing) = curve else {
            let yaw = doc.start.as_ref().and_then(|start| start.yaw).unwrap_or(0.0).to_radians();
            return Self { thing: None, behind: 0, last: start, yaw, spacing: RUN_UP };
        };
        let points = arena_points(thing);
        let index = selection.point.filter(|_| selected.is_some()).unwrap_or(points.len() - 1);
        let direction = match (index.checked_sub(1), points.get(index + 1)) {
            (_, Some(&next)) => next - points[index],
            (Some(before), None) => points[index] - points[before],
            (None, None) => points[index] - start,
        };
        let has_room = doc.is_curve(thing) && index + 1 < limits::PATH_POINTS;
        Self {
            thing: Some(thing).filter(|_| has_room || thing.kind != ThingKind::Rings),
            behind: index + 1,
            last: terrain.lift(points[index], GROUND_CLEARANCE),
            yaw: axes::yaw_of(direction.xy()),
            spacing: RING_SPACING,
        }
    }

    /// The position nearest to `point` at which a ring may be laid.
    pub fn allowed(point: Vec3, doc: &LevelDoc, terrain: &Terrain) -> Vec3 {
        let point = terrain.lift(terrain.clamp_inside(point, EDGE_CLEARANCE), GROUND_CLEARANCE);
        point.with_z(point.z.min(stage::ceiling(doc, terrain) - GROUND_CLEARANCE))
    }

    /// The edit that lays a point at the ship, if the ship is far enough from the last point.
    pub fn next_edit(&self, ship: Vec3, doc: &LevelDoc, terrain: &Terrain) -> Option<LevelEdit> {
        let at = Self::allowed(ship, doc, terrain);
        if at.distance(self.last) < self.spacing {
            return None;
        }
        let Some(thing) = self.thing else { return Some(LevelEdit::AddRing(at)) };
        let points = arena_points(doc, thing, terrain);
        let is_passed = |&index: &usize| {
            let next = points.get(index + 1).map(|&next| next - points[index]);
            let direction = next.unwrap_or(points[index] - self.last).xy().normalize_or_zero();
            (at - points[index]).xy().dot(direction) > -RING_SPACING / 2.0
        };
        let passed = (self.behind..points.len()).take_while(is_passed).count();
        let removed = self.behind..self.behind + passed;
        Some(LevelEdit::Splice { thing, removed, added: vec![at] })
    }

    /// Call after the edit from `next_edit` has been applied. `added` is what that edit added.
    pub fn advance(&mut self, edit: &LevelEdit, added: &[Thing]) {
        self.spacing = RING_SPACING;
        match edit {
            &LevelEdit::AddRing(at) => {
                self.thing = added.first().copied();
                self.behind = 1;
                self.last = at;
            }
            LevelEdit::Splice { added, .. } => {
                self.behind += added.len();
                self.last = added.last().copied().unwrap_or(self.last);
            }
            _ => {}
        }
    }
}

fn arena_points(doc: &LevelDoc, thing: Thing, terrain: &Terrain) -> Vec<Vec3> {
    let footing = Footings::of(doc, terrain).of_thing(doc, thing);
    doc.points(thing).into_iter().map(|point| footing.to_arena(point, terrain)).collect()
}
