//! Chooses which rings of a course are gates: wide rings that cannot be skipped.
//!
//! A course lets the player miss some rings. Without gates, a player could take the required number
//! of rings and then fly straight to the finish.

use super::{Stage, WinCondition};
use glam::Vec3;
use std::ops::Range;

/// A course has about one gate for this many rings.
const RINGS_PER_GATE: usize = 10;
const MAX_GATES_PER_COURSE: usize = 12;
/// A player who takes a side ring (a bonus ring) may miss the nearest ring of the course, and this
/// many rings before and after that ring. None of these rings becomes a gate, which could not be
/// skipped.
const SIDE_ROUTE_MARGIN: usize = 1;

impl Stage {
    /// Returns the stage with `gates` filled in.
    pub fn with_gates(mut self) -> Self {
        let courses = self.objectives.iter().filter(|objective| match objective.win {
            WinCondition::Rings { count, in_order } => {
                in_order && (count as usize) < objective.rings.len()
            }
            _ => false,
        });
        self.gates = courses.flat_map(|course| gates_among(course.rings.clone(), &self)).collect();
        self
    }

    /// Makes the course ring that is nearest to `point` a gate, and returns the ring's index. A
    /// finish and a ring on a vehicle cannot be gates.
    pub fn add_gate_near(&mut self, point: Vec3) -> Option<usize> {
        let courses = self.objectives.iter().filter(|objective| objective.win.is_course());
        let rings = courses.flat_map(|course| course.rings.start..course.rings.end - 1);
        let distance = |&ring: &usize| self.rings[ring].distance_squared(point);
        let ring = rings
            .filter(|&ring| is_fixed(ring, self))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        if let Err(place) = self.gates.binary_search(&ring) {
            self.gates.insert(place, ring);
        }
        Some(ring)
    }
}

/// Divides a course into equal parts, and picks the suitable ring that is nearest to each boundary.
fn gates_among(rings: Range<usize>, stage: &Stage) -> Vec<usize> {
    let is_bypassed = bypassed_rings(rings.clone(), stage);
    let finish = rings.end - 1;
    let is_suitable = |&ring: &usize| {
        let at = stage.rings[ring];
        let is_reachable = (stage.terrain.height(at.truncate())..=stage.ceiling).contains(&at.z);
        let is_optional = is_bypassed[ring - rings.start]
            || stage.forks.iter().any(|fork| fork.skips.contains(&ring));
        ring < finish && is_fixed(ring, stage) && is_reachable && !is_optional
    };
    let count = (rings.len() / RINGS_PER_GATE).clamp(1, MAX_GATES_PER_COURSE);
    let boundary = |half_parts: usize| rings.start + half_parts * rings.len() / (2 * count + 2);
    let gate_near = |number: usize| {
        let candidates = boundary(2 * number - 1)..boundary(2 * number + 1);
        candidates.filter(is_suitable).min_by_key(|ring| ring.abs_diff(boundary(2 * number)))
    };
    (1..=count).filter_map(gate_near).collect()
}

/// For each ring of a course, whether a player may miss that ring in order to take nearby bonus
/// rings.
fn bypassed_rings(rings: Range<usize>, stage: &Stage) -> Vec<bool> {
    let course = &stage.rings[rings];
    let mut is_bypassed = vec![false; course.len()];
    for side in (stage.first_side_ring()..stage.rings.len()).filter(|&it| is_fixed(it, stage)) {
        let distance = |&index: &usize| course[index].distance_squared(stage.rings[side]);
        let nearest = (0..course.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        if let Some(nearest) = nearest {
            let last = (nearest + SIDE_ROUTE_MARGIN).min(course.len() - 1);
            is_bypassed[nearest.saturating_sub(SIDE_ROUTE_MARGIN)..=last].fill(true);
        }
    }
    is_bypassed
}

fn is_fixed(ring: usize, stage: &Stage) -> bool {
    stage.vehicle_of_ring(ring).is_none()
}
