//! Changes the points of ring trails, vehicles' routes and valleys.

use super::footing::Footings;
use super::thing::{Thing, ThingKind};
use crate::level::doc::ObjectiveKind::{Escape, Race};
use crate::level::doc::{LevelDoc, RingsDoc, Whole, whole_metres};
use crate::level::limits;
use crate::sim::Terrain;
use glam::Vec3;
use std::ops::Range;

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

    /// Replaces a range of a curve's points by `added`, which are positions in the arena. Does
    /// nothing if the curve has no such range.
    pub(super) fn splice(
        &mut self,
        thing: Thing,
        range: Range<usize>,
        added: &[Vec3],
        terrain: &Terrain,
    ) {
        let footing = Footings::of(self, terrain).of_thing(self, thing);
        let old = self.points(thing);
        if old.get(range.clone()).is_none() {
            return;
        }
        let mut points = old.clone();
        let stored = added.iter().map(|&point| whole_metres(footing.to_stored(point, terrain)));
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
}

impl RingsDoc {
    /// Whether the rings belong to an objective. Green rings are only a bonus.
    pub(super) fn is_yellow(&self) -> bool {
        self.worth.unwrap_or(1) == 1
    }

    /// Whether the rings are yellow, and stay in one place.
    pub(super) fn is_on_course(&self) -> bool {
        self.is_yellow() && self.rides.is_none()
    }
}

/// Gives a table of rings new points, and changes the number of rings so that the distance between
/// rings stays the same.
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
