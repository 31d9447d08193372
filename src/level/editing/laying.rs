//! Lays the points of a curve along the path that the player flies.

use super::edit::LevelEdit;
use super::footing::Footings;
use super::thing::{Selection, Thing, ThingKind};
use crate::level::building::stage;
use crate::level::doc::{LevelDoc, RingsDoc};
use crate::level::limits;
use crate::sim::rewards::prizes::RING_RADIUS;
use crate::sim::{Terrain, axes};
use glam::{Vec3, Vec3Swizzles};

/// The distance that the ship flies between two points that it lays, in metres.
const RING_SPACING: f32 = 75.0;
/// The distance from the start to the first ring of a course, in metres.
const RUN_UP: f32 = 130.0;
/// The least distance from a laid point to the arena's edge, in metres.
const EDGE_CLEARANCE: f32 = 40.0;
/// The least distance from a laid point to the ground and to the ceiling, in metres.
const GROUND_CLEARANCE: f32 = RING_RADIUS + 1.0;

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
        let curve = selected.or(last_trail(doc)).filter(|&it| !arena_points(it).is_empty());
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

/// The last trail of the course, which new rings continue.
fn last_trail(doc: &LevelDoc) -> Option<Thing> {
    let index = doc.rings.iter().rposition(RingsDoc::is_on_course)?;
    Some(Thing { kind: ThingKind::Rings, index })
}

fn arena_points(doc: &LevelDoc, thing: Thing, terrain: &Terrain) -> Vec<Vec3> {
    let footing = Footings::of(doc, terrain).of_thing(doc, thing);
    doc.points(thing).into_iter().map(|point| footing.to_arena(point, terrain)).collect()
}
