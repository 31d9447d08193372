//! Collision queries against the ground and the solids, as they are at one tick.

use super::bounds::{Bounds, PathProbe};
use super::index::{Placements, Solids};
use super::solid::Placed;
use super::terrain_ray;
use super::tree::BoundsTree;
use crate::sim::terrain::{Ground, Terrain};
use glam::Vec3;

/// A ball is pushed this many metres clear of a solid, so that rounding errors cannot leave it
/// touching.
const SKIN: f32 = 0.02;
/// The greatest number of pushes that move a ball out of solids. This is enough for a corner where
/// three faces meet.
const MAX_PUSHES: usize = 6;

#[derive(Clone, Copy)]
pub struct Space<'a> {
    pub terrain: &'a Terrain,
    pub solids: &'a Solids,
    pub placed: &'a Placements,
}

/// The point where a sweep hit the ground or a solid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The fraction of the path at which the hit happened, from 0 to 1.
    pub fraction: f32,
    pub normal: Vec3,
    /// The index of the solid that was hit, or `None` for the ground.
    pub solid: Option<usize>,
}

/// The nearest point of a solid's surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// The distance to the solid's surface. Negative inside the solid.
    pub distance: f32,
    pub normal: Vec3,
    pub solid: usize,
}

impl Space<'_> {
    /// The first hit of a ball that moves along a path. Only the ball's lowest point is tested
    /// against the ground.
    pub fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Option<Hit> {
        let ground = terrain_ray::first_below(self.terrain, from, to, radius).map(|fraction| {
            let normal = self.terrain.ground(from.lerp(to, fraction).truncate()).normal;
            Hit { fraction, normal, solid: None }
        });
        let hits = ground.into_iter().chain(self.sweep_solids(from, to, radius));
        hits.min_by(|a, b| a.fraction.total_cmp(&b.fraction))
    }

    /// Returns this space without its solids if none is within `reach` of a point, so that later
    /// queries near that point are fast.
    #[inline]
    pub fn around(self, point: Vec3, reach: f32) -> Self {
        let is_near = |solid: usize| {
            let inner = self.placed[solid].now.to_inner(point);
            self.solids.all()[solid].pieces.iter().any(|it| it.may_touch(inner, inner, reach))
        };
        let is_clear = self.has_no_solids() || !self.standing_near(point, reach).any(is_near);
        if is_clear { self.land_only() } else { self }
    }

    /// Returns this space without its solids.
    #[inline]
    pub fn land_only(self) -> Self {
        static NONE: Solids = Solids::NONE;
        static NONE_PLACED: Placements = Placements::NONE;
        Self { solids: &NONE, placed: &NONE_PLACED, ..self }
    }

    /// Whether this space has no solids at all.
    #[inline]
    pub fn has_no_solids(&self) -> bool {
        self.solids.all().is_empty()
    }

    /// The current position of the centre of the solid with this index.
    pub fn centre_of(&self, solid: usize) -> Vec3 {
        self.solids.all()[solid].centre(self.placed[solid].now)
    }

    pub fn sweep_solids(&self, from: Vec3, to: Vec3, radius: f32) -> Option<Hit> {
        let mut unlimited = usize::MAX;
        self.first_hit(from, to, radius, &mut unlimited)
    }

    /// Whether a ball on a path hits any solid. This is faster than finding the first hit.
    pub fn is_blocked(&self, from: Vec3, to: Vec3, radius: f32) -> bool {
        self.trees().into_iter().any(|tree| self.has_hit_in(tree, from, to, radius))
    }

    /// Whether a solid that never moves blocks a path.
    pub fn is_walled_off(&self, from: Vec3, to: Vec3) -> bool {
        self.has_hit_in(&self.solids.fixed, from, to, 0.0)
    }

    pub fn sees(&self, from: Vec3, to: Vec3) -> bool {
        !self.is_blocked(from, to, 0.0)
            && terrain_ray::first_below(self.terrain, from, to, 0.0).is_none()
    }

    /// The surface straight below a point: the ground, or the top of a solid.
    pub fn ground_under(&self, point: Vec3) -> Ground {
        let mut unlimited = usize::MAX;
        self.drawn_ground_under(point, &mut unlimited)
    }

    /// Like `ground_under`, but may be inexact, so use it only for drawing. Each tested solid
    /// subtracts its cost from `budget`. When the budget is used up, the remaining solids are
    /// ignored.
    pub fn drawn_ground_under(&self, point: Vec3, budget: &mut usize) -> Ground {
        let land = self.terrain.ground(point.truncate());
        let foot = point.with_z(land.height);
        let top = self.first_hit(point, foot, 0.0, budget).filter(|_| point.z > foot.z);
        top.map_or(land, |hit| Ground {
            height: point.lerp(foot, hit.fraction).z,
            normal: hit.normal,
            is_liquid: false,
        })
    }

    /// The height of the ground or solid straight below a point.
    pub fn floor(&self, point: Vec3) -> f32 {
        self.ground_under(point).height
    }

    /// The nearest solid, if one is within `reach` of a point.
    pub fn nearest_solid(&self, point: Vec3, reach: f32) -> Option<Contact> {
        let order = |contact: &Contact| self.order(contact.distance, contact.solid);
        self.contacts(point, reach).reduce(|a, b| if order(&b) < order(&a) { b } else { a })
    }

    /// Whether any solid is within `reach` of a point. This is quicker than finding the nearest.
    pub fn touches_solid(&self, point: Vec3, reach: f32) -> bool {
        self.contacts(point, reach).next().is_some()
    }

    /// The ward (a solid that the player protects) whose centre is nearest to a point, among the
    /// wards that `is_standing` accepts.
    pub fn nearest_ward(&self, point: Vec3, is_standing: impl Fn(usize) -> bool) -> Option<usize> {
        let mut nearest: Option<(f32, usize)> = None;
        let mut visit = |ward: usize, limit: &mut f32| {
            let found = (self.centre_of(ward).distance_squared(point), ward);
            if is_standing(ward) && nearest.is_none_or(|nearest| found < nearest) {
                nearest = Some(found);
                *limit = found.0;
            }
        };
        let mut limit = f32::MAX;
        self.placed.wards.search(
            &mut limit,
            &|bounds| Some(bounds.distance_squared(point)),
            &mut visit,
        );
        nearest.map(|(_, ward)| ward)
    }

    /// Pushes a ball out of the solids that it touches. Returns `None` if the ball is squeezed and
    /// cannot get free. `confine` applies the caller's other limits after each push.
    #[inline]
    pub fn push_out(
        &self,
        mut point: Vec3,
        radius: f32,
        confine: impl Fn(Vec3) -> Vec3,
    ) -> Option<Vec3> {
        if self.has_no_solids() {
            return Some(point);
        }
        for _ in 0..MAX_PUSHES {
            let Some(contact) = self.nearest_solid(point, radius) else { return Some(point) };
            point = confine(point + contact.normal * (radius - contact.distance + SKIN));
        }
        None
    }

    /// Moves a ball from `from` towards `to`, sliding along the solids in its way, and returns
    /// where it ends.
    pub fn slide(&self, mut from: Vec3, mut to: Vec3, radius: f32) -> Vec3 {
        for _ in 0..MAX_PUSHES / 2 {
            let Some(hit) = self.sweep_solids(from, to, radius) else { return to };
            from = from.lerp(to, hit.fraction);
            to += hit.normal * ((from - to).dot(hit.normal) + SKIN);
        }
        from
    }

    /// The solids whose bounding boxes are within `reach` of a point at this tick. A query needs to
    /// test only these solids.
    pub fn candidates(&self, point: Vec3, reach: f32) -> impl Iterator<Item = usize> {
        let [fixed, moving] = self.trees();
        let bounds = Bounds::at(point).grown(reach);
        fixed.meeting(bounds).chain(moving.meeting(bounds))
    }

    /// The first hit of a ball on a path against one solid.
    #[inline]
    pub(super) fn hit_on(&self, solid: usize, from: Vec3, to: Vec3, radius: f32) -> Option<Hit> {
        let Placed { now: placement, is_standing: true, .. } = &self.placed[solid] else {
            return None;
        };
        let from = placement.to_inner(from);
        let to = placement.to_inner(to);
        let mut first: Option<(f32, Vec3)> = None;
        for piece in &self.solids.all()[solid].pieces {
            if let Some((fraction, normal)) = piece.sweep(from, to, radius)
                && first.is_none_or(|(least, _)| fraction < least)
            {
                first = Some((fraction, normal));
            }
        }
        first.map(|(fraction, normal)| Hit {
            fraction,
            normal: placement.rotation * normal,
            solid: Some(solid),
        })
    }

    /// The total test cost (`Solid::weight`) of the solids whose bounding boxes a line passes
    /// through. The result does not depend on how the trees were built.
    pub(super) fn weight_along(&self, from: Vec3, to: Vec3) -> usize {
        let probe = &PathProbe::new(from, to, 0.0);
        let passed = self
            .trees()
            .into_iter()
            .flat_map(|tree| tree.passing(|bounds| probe.entry(bounds).is_some()));
        passed.map(|solid| self.solids.all()[solid].weight()).sum()
    }

    /// A sort key that orders solids by distance. Equally distant solids get a fixed order, so that
    /// the result is deterministic.
    pub(super) fn order(&self, distance: f32, solid: usize) -> (f32, u32) {
        (distance, self.solids.ranks[solid])
    }

    /// The first hit of a ball on a path against any solid. Each tested solid subtracts its cost
    /// from `budget`, and the search ends early when the budget is used up.
    fn first_hit(&self, from: Vec3, to: Vec3, radius: f32, budget: &mut usize) -> Option<Hit> {
        const STOP: f32 = -1.0;
        let probe = PathProbe::new(from, to, radius);
        let mut first: Option<(Hit, usize)> = None;
        let mut limit = if *budget > 0 { 1.0 } else { STOP };
        let mut visit = |solid: usize, limit: &mut f32| {
            if let Some(hit) = self.hit_on(solid, from, to, radius)
                && first.is_none_or(|(best, other)| {
                    self.order(hit.fraction, solid) < self.order(best.fraction, other)
                })
            {
                first = Some((hit, solid));
                *limit = hit.fraction;
            }
            *budget = budget.saturating_sub(self.solids.all()[solid].weight());
            if *budget == 0 {
                *limit = STOP;
            }
        };
        for tree in self.trees() {
            tree.search(&mut limit, &|bounds| probe.entry(bounds), &mut visit);
        }
        first.map(|(hit, _)| hit)
    }

    fn has_hit_in(&self, tree: &BoundsTree, from: Vec3, to: Vec3, radius: f32) -> bool {
        let probe = PathProbe::new(from, to, radius);
        tree.passing(|bounds| probe.entry(bounds).is_some())
            .any(|solid| self.hit_on(solid, from, to, radius).is_some())
    }

    /// A contact for each piece of a solid that is within `reach` of a point.
    fn contacts(&self, point: Vec3, reach: f32) -> impl Iterator<Item = Contact> {
        let contacts = self.standing_near(point, reach).flat_map(move |solid| {
            let placement = &self.placed[solid].now;
            let inner = placement.to_inner(point);
            self.solids.all()[solid]
                .pieces
                .iter()
                .filter(move |piece| piece.may_touch(inner, inner, reach))
                .map(move |piece| {
                    let (distance, normal) = piece.distance(inner);
                    Contact { distance, normal: placement.rotation * normal, solid }
                })
        });
        contacts.filter(move |contact| contact.distance < reach)
    }

    fn standing_near(&self, point: Vec3, reach: f32) -> impl Iterator<Item = usize> {
        self.candidates(point, reach).filter(move |&solid| {
            let placed = &self.placed[solid];
            placed.is_standing && self.solids.may_reach(solid, &placed.now, point, reach)
        })
    }

    fn trees(&self) -> [&BoundsTree; 2] {
        [&self.solids.fixed, &self.placed.moving]
    }
}
