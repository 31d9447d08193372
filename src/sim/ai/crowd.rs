//! Separation: the steering and pushing that keep each enemy apart from its neighbours.

use super::grid::{Grid, LANES, Sphere};
use crate::sim::math::{self, ramp};
use crate::sim::stage::SpawnPoint;
use crate::sim::{DT, Enemy, EnemyMode};
use glam::Vec3;

/// Two enemies try to keep their centres apart by this multiple of the sum of their radii.
const SPACING: f32 = 2.0;
/// Two enemies start to push each other at this multiple of the sum of their radii. The value is
/// above `SPACING`, because chasing enemies press together and only then settle at `SPACING`.
const PUSH_RANGE: f32 = SPACING * 1.15;
/// The width of a grid cell, in radii of the smallest enemy. A search covers two or three cells on
/// each axis.
const CELL_WIDTH: f32 = 6.0;
/// The vertical part that is added to each push, so that a pack at one height also spreads up and
/// down.
const LAYERING: f32 = 0.04;
/// The fraction of a contact's depth that is resolved in one tick.
const STIFFNESS: f32 = 0.4;
/// The search for the neighbours of the smallest kind of enemy stops after this many, which is more
/// than can fit around it. The limit keeps the cost linear when many enemies are on one spot. A
/// larger enemy has a larger limit.
const MAX_NEIGHBOURS: usize = 96;
/// The search for the neighbours of the smallest kind of enemy stops after testing this many grid
/// entries, which is more than the densest swarm needs. A larger enemy has a larger limit.
const MAX_SLOTS_TESTED: usize = 1024;
/// After one tick has handled this many overlapping pairs of enemies, each further overlapping
/// enemy checks only a few neighbours. About 140 enemies on one spot reach this limit.
const FULL_OVERLAPS: usize = 10_000;
/// Once a tick is past `FULL_OVERLAPS`, an enemy's search for neighbours ends after this many
/// overlaps.
const HEAP_OVERLAPS: usize = 2;
/// Once a tick is past `FULL_OVERLAPS`, an overlapping enemy's search for neighbours ends after
/// testing this many grid entries.
const HEAP_SLOTS_TESTED: usize = 32;
/// The farthest that an enemy moves in one tick, in metres. Positions in the grid may be out of
/// date by this much.
const STALENESS: f32 = 2.0;
/// The least gap that a move must leave between two enemies, in metres.
const SKIN: f32 = 0.2;
const NO_SLOT: u32 = u32::MAX;

/// The effect of an enemy's neighbours on that enemy in one tick.
#[derive(Clone, Copy, Debug)]
pub struct Pressure {
    /// The sum of the pushes away from the neighbours. A touching neighbour of the same size gives
    /// a push of length 1.
    push: Vec3,
    /// The strength of the strongest single push. Unlike in `push`, neighbours on opposite sides do
    /// not cancel.
    closest: f32,
    /// The displacement that neighbours in contact cause, in metres.
    pub shove: Vec3,
    /// The distance to the surface of the nearest neighbour, in metres. Negative if the two
    /// overlap.
    gap: f32,
    pub has_fast_neighbour: bool,
}

impl Pressure {
    const NONE: Self = Self {
        push: Vec3::ZERO,
        closest: 0.0,
        shove: Vec3::ZERO,
        gap: f32::MAX,
        has_fast_neighbour: false,
    };

    pub fn has_neighbours(&self) -> bool {
        self.gap < f32::MAX
    }

    /// Whether a move by `step` is long enough that it might reach a neighbour.
    pub fn may_block(&self, step: Vec3) -> bool {
        // An enemy that already overlaps another is not limited, so that it can move out.
        let free_distance = closable_distance(self.gap).min(STALENESS);
        self.gap >= 0.0 && step.length_squared() > free_distance * free_distance
    }

    /// Deflects a desired velocity away from the neighbours, so that the enemy flows around them.
    #[inline]
    pub fn deflect(&self, desired: Vec3, top_speed: f32) -> Vec3 {
        let strength = self.push.length();
        if strength < 1e-6 {
            return desired;
        }
        let away = self.push * strength.recip();
        let into_crowd = (-desired.dot(away)).max(0.0) * ramp(0.0, 0.2, self.closest);
        // Add a sideways component, so that two enemies that meet exactly head-on can pass each
        // other.
        let sidestep = away.cross(Vec3::Z) * (0.25 * into_crowd);
        (desired + sidestep + away * (into_crowd + top_speed * strength))
            .clamp_length_max(top_speed)
    }
}

/// Counts the work done to keep enemies apart, for one enemy or for all enemies.
#[derive(Clone, Copy, Debug, Default)]
pub struct SeparationWork {
    /// The number of entries in the neighbour grid that were tested.
    pub passed: usize,
    /// The number of pairs that were near enough to push each other.
    pub neighbours: usize,
    /// The number of pairs that overlapped. If a search reaches a limit, all of its pairs count as
    /// overlaps.
    pub overlaps: usize,
}

impl SeparationWork {
    /// Counts a pair whose surfaces are `gap` metres apart.
    fn count(&mut self, gap: f32) {
        self.neighbours += 1;
        if gap < 0.0 {
            self.overlaps += 1;
        }
    }
}

#[derive(Debug)]
pub struct Crowd {
    grid: Grid,
    present: Vec<Sphere>,
    /// The pressure on the enemy in each slot of the grid. Neighbours are close in this list.
    pressures: Vec<Pressure>,
    /// The slot of each enemy that is in the grid, or `NO_SLOT`.
    slots: Vec<u32>,
    radii: Vec<f32>,
    /// The farthest that any enemy of the level flies in a tick at its top speed, in metres.
    pub longest_step: f32,
    smallest_radius: f32,
    largest_radius: f32,
}

impl Crowd {
    /// Two enemies are in contact, and displace each other, within this multiple of the sum of
    /// their radii.
    pub const CONTACT: f32 = 1.6;
    /// A patrolling enemy is slow below this fraction of the highest top speed in the level.
    pub const SLOW_FRACTION: f32 = 0.35;

    pub fn new(spawns: &[SpawnPoint]) -> Self {
        let radii = || spawns.iter().map(|spawn| spawn.kind.spec().radius);
        let smallest_radius = radii().reduce(f32::min).unwrap_or(1.0);
        Self {
            grid: Grid::new(spawns.len(), smallest_radius * CELL_WIDTH),
            present: Vec::with_capacity(spawns.len()),
            pressures: vec![Pressure::NONE; spawns.len()],
            radii: radii().collect(),
            slots: vec![NO_SLOT; spawns.len()],
            longest_step: spawns.iter().map(|spawn| spawn.top_speed).fold(0.0, f32::max) * DT,
            smallest_radius,
            largest_radius: radii().fold(0.0, f32::max),
        }
    }

    /// Fills the neighbour grid with the enemies that are present. A coasting enemy pushes its
    /// neighbours, but the pushes on it are not computed.
    pub fn gather(&mut self, enemies: &[Enemy], is_coasting: impl Fn(&Enemy) -> bool) {
        self.present.clear();
        for (index, (enemy, &radius)) in (0..).zip(enemies.iter().zip(&self.radii)) {
            if enemy.mode.is_present() {
                let is_coasting = is_coasting(enemy);
                self.present.push(Sphere {
                    position: enemy.position,
                    radius,
                    index,
                    is_coasting,
                    is_fast: !self.is_slow(enemy),
                });
            }
        }
        self.grid.fill(&self.present);
    }

    /// Computes how every enemy is pushed by its neighbours, using the positions from the last call
    /// to `gather`.
    pub fn separate(&mut self) -> SeparationWork {
        self.pressures[self.grid.slots()].fill(Pressure::NONE);
        self.slots.fill(NO_SLOT);
        let mut total = SeparationWork::default();
        for slot in self.grid.slots() {
            let Sphere { index, radius, is_coasting, .. } = self.grid.sphere(slot);
            self.slots[index as usize] = slot as u32;
            if is_coasting && radius == self.smallest_radius {
                continue;
            }
            let work = self.press_neighbours(slot, total.overlaps >= FULL_OVERLAPS);
            total.passed += work.passed;
            total.neighbours += work.neighbours;
            total.overlaps += work.overlaps;
        }
        total
    }

    /// Adds the pushes between the enemy at the grid index `slot` and its neighbours. Each pair is
    /// handled once: by the larger enemy, whose search is sure to reach the other, or by the enemy
    /// with the lower index if they are the same size. A coasting enemy of the smallest size does
    /// not search, so the other enemy handles their pair.
    fn press_neighbours(&mut self, slot: usize, has_heaps: bool) -> SeparationWork {
        let sphere = self.grid.sphere(slot);
        if has_heaps && let Some(work) = self.press_within_heap(slot) {
            return work;
        }
        let is_smallest = sphere.radius == self.smallest_radius;
        // In a heap, the limits would end the search among the pairs that are already handled.
        let first = if is_smallest && has_heaps { slot + 1 } else { 0 };
        let relative_area = self.relative_area(sphere.radius);
        let mut work = SeparationWork::default();
        for span in self.grid.spans(sphere.position, 2.0 * PUSH_RANGE * sphere.radius) {
            let mut start = span.start.max(first);
            while start < span.end && work.passed < MAX_SLOTS_TESTED * relative_area {
                work.passed += LANES;
                for other_slot in self.grid.within(&sphere, PUSH_RANGE, start..span.end) {
                    let other = self.grid.sphere(other_slot);
                    let is_left_to_us = other_slot > slot || (is_smallest && other.is_coasting);
                    if other.radius < sphere.radius
                        || (other.radius == sphere.radius && is_left_to_us)
                    {
                        work.count(press(
                            &mut self.pressures,
                            (slot, &sphere),
                            (other_slot, &other),
                        ));
                        if work.neighbours >= MAX_NEIGHBOURS * relative_area {
                            // With this many neighbours some must overlap, so mark the enemy as
                            // overlapping.
                            self.pressures[slot].gap = -SKIN;
                            work.overlaps = work.neighbours;
                            return work;
                        }
                    }
                }
                if has_heaps
                    && self.pressures[slot].gap < 0.0
                    && (work.overlaps >= HEAP_OVERLAPS || work.passed >= HEAP_SLOTS_TESTED)
                {
                    return work;
                }
                start += LANES;
            }
        }
        if work.passed >= MAX_SLOTS_TESTED * relative_area {
            work.overlaps = work.overlaps.max(MAX_NEIGHBOURS);
        }
        work
    }

    /// A cheap neighbour search for an enemy in a dense pile. Tests only the next few grid entries,
    /// which are usually in the same cell. Returns `None` if the enemy overlaps none of them.
    fn press_within_heap(&mut self, slot: usize) -> Option<SeparationWork> {
        let sphere = self.grid.sphere(slot);
        let mut work = SeparationWork { passed: LANES, ..SeparationWork::default() };
        let next = slot + 1..self.grid.slots().end;
        for other_slot in self.grid.within(&sphere, 1.0, next).take(HEAP_OVERLAPS) {
            let other = self.grid.sphere(other_slot);
            work.count(press(&mut self.pressures, (slot, &sphere), (other_slot, &other)));
        }
        (work.neighbours > 0).then_some(work)
    }

    /// The area of an enemy with this radius, as a multiple of the smallest enemy's area.
    fn relative_area(&self, radius: f32) -> usize {
        (radius * radius / (self.smallest_radius * self.smallest_radius)) as usize
    }

    #[inline]
    pub fn pressure(&self, index: usize) -> &Pressure {
        self.pressures.get(self.slots[index] as usize).unwrap_or(&Pressure::NONE)
    }

    #[inline]
    pub fn is_slow(&self, enemy: &Enemy) -> bool {
        let limit = self.longest_step * (Self::SLOW_FRACTION / DT);
        enemy.mode == EnemyMode::Patrolling && enemy.velocity.length_squared() < limit * limit
    }

    /// Whether a fast neighbour has come near to a slow enemy in this tick.
    #[inline]
    pub fn is_disturbed(&self, index: usize) -> bool {
        self.pressure(index).has_fast_neighbour
            && !self.grid.sphere(self.slots[index] as usize).is_fast
    }

    /// The least distance that can be between this enemy and another, in metres.
    #[inline]
    pub fn gap(&self, index: usize, spawn: &SpawnPoint) -> f32 {
        let unsearched = (PUSH_RANGE - 1.0) * (spawn.kind.spec().radius + self.smallest_radius);
        self.pressure(index).gap.min(unsearched)
    }

    /// The limits on the next move of the enemy at `index`: the direction of each close neighbour,
    /// and how many metres the enemy may move in that direction. Each enemy of a pair may close
    /// half of their gap, so the two can never overlap.
    pub fn bounds(&self, index: usize, at: Vec3, radius: f32) -> impl Iterator<Item = (Vec3, f32)> {
        let relative_area = self.relative_area(radius);
        let near = self.near(at, radius + 2.0 * STALENESS + SKIN, MAX_SLOTS_TESTED * relative_area);
        let near = near.take(MAX_NEIGHBOURS * relative_area);
        near.filter(move |other| other.index as usize != index).map(move |other| {
            let offset = other.position - at;
            (offset.normalize_or_zero(), closable_distance(offset.length() - radius - other.radius))
        })
    }

    /// The indices of all enemies that a ball of `radius` could touch on a path. The result may
    /// include other enemies too.
    pub fn along(&self, from: Vec3, to: Vec3, radius: f32) -> impl Iterator<Item = usize> {
        let middle = from.lerp(to, 0.5);
        let reach = from.distance(middle)
            + radius
            + STALENESS
            + (Self::CONTACT - 1.0) * self.largest_radius;
        self.near(middle, reach, usize::MAX).map(|sphere| sphere.index as usize)
    }

    /// The spheres whose surfaces are within `reach` of a point. At most `max_slots` grid entries
    /// are tested.
    fn near(&self, at: Vec3, reach: f32, max_slots: usize) -> impl Iterator<Item = Sphere> {
        let ball = Sphere { position: at, radius: reach, ..Sphere::default() };
        let spans = self.grid.spans(at, reach + self.largest_radius);
        spans
            .flat_map(|span| span.clone().step_by(LANES).map(move |start| start..span.end))
            .take(max_slots / LANES)
            .flat_map(move |slots| self.grid.within(&ball, 1.0, slots))
            .map(|slot| self.grid.sphere(slot))
    }
}

/// How many metres of a gap one enemy of a pair may close. Negative if the two overlap.
fn closable_distance(gap: f32) -> f32 {
    if gap < 0.0 { gap } else { (gap - SKIN).max(0.0) / 2.0 }
}

/// Adds the pushes between two neighbouring enemies, and returns the gap between their surfaces.
/// Each enemy comes with its slot.
#[inline(always)]
fn press(
    pressures: &mut [Pressure],
    (large_slot, large): (usize, &Sphere),
    (small_slot, small): (usize, &Sphere),
) -> f32 {
    let offset = large.position - small.position;
    let touching = large.radius + small.radius;
    let distance = offset.length();
    let gap = distance - touching;
    let apart = if distance > 1e-3 { offset / distance } else { parting_direction(large, small) };
    let layering = if large.index < small.index { LAYERING } else { -LAYERING };
    let away = apart.with_z(apart.z + layering);
    let strength = 2.0 * ramp(PUSH_RANGE * touching, touching, distance);
    let depth = Crowd::CONTACT * touching - distance;
    // The lighter enemy is pushed more.
    let large_mass = large.radius * large.radius;
    let small_mass = small.radius * small.radius;
    let large_fraction = small_mass / (large_mass + small_mass);
    let mut add = |slot: usize, fraction: f32, other: &Sphere| {
        let pressure = &mut pressures[slot];
        pressure.has_fast_neighbour |= other.is_fast;
        pressure.push += away * (strength * fraction);
        // These comparisons are quicker than `max` and `min`, which also handle NaN.
        let single = strength * fraction.abs();
        pressure.closest = if single > pressure.closest { single } else { pressure.closest };
        pressure.gap = if gap < pressure.gap { gap } else { pressure.gap };
        if depth > 0.0 {
            pressure.shove += apart * (depth * STIFFNESS) * fraction;
        }
    };
    add(large_slot, large_fraction, small);
    add(small_slot, large_fraction - 1.0, large);
    gap
}

/// A random direction that separates two enemies at the same position. Each pair gets its own
/// direction.
#[cold]
fn parting_direction(a: &Sphere, b: &Sphere) -> Vec3 {
    math::random_in_ball(&math::generator(a.index.into(), b.index.into())).normalize_or(Vec3::X)
}
