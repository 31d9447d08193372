//! All of a level's solids, and the trees that find those near a place.
//!
//! Solids that never move are indexed once, in `Solids`. Movers and riders are indexed where they
//! are at each tick, in `Placements`.

use super::bounds::{Bounds, PathProbe};
use super::solid::{Placed, Solid, SolidRole};
use super::tree::{BoundsTree, Leaf};
use super::vehicle::{Moment, Vehicle};
use crate::content::solids::Placement;
use crate::content::solids::SolidKind;
use crate::sim::math::nearest_on_line;
use glam::Vec3;
use std::ops::{Deref, DerefMut};

/// Added to a solid's radius to cover rounding errors, in metres.
const RADIUS_SLACK: f32 = 0.1;
/// A ray of sunlight stops after testing solids of this total weight.
const MOST_RAY_WEIGHT: usize = 500;

#[derive(Clone, Debug, Default)]
pub struct Solids {
    all: Vec<Solid>,
    /// All the space that each solid ever takes.
    envelopes: Vec<Bounds>,
    /// Every solid, by its envelope.
    by_envelope: BoundsTree,
    /// The same without the props, which come last and far outnumber the rest.
    structures: BoundsTree,
    /// The solids that never move.
    pub(super) fixed: BoundsTree,
    /// The solids that never move or fall, without the props.
    permanent: BoundsTree,
    /// Each solid's place in `by_envelope`. Between two equally near solids, the lower rank wins.
    /// So no answer depends on the shape of the tree that found it.
    pub(super) ranks: Vec<u32>,
    /// The solids that move or can fall.
    changing: Vec<usize>,
    /// Each solid's distance from its centre to its farthest corner.
    radii: Vec<f32>,
}

/// Where each solid is at one tick, by its index.
#[derive(Debug)]
pub struct Placements {
    all: Vec<Placed>,
    /// The movers and riders that stand.
    pub(super) moving: BoundsTree,
    /// The centres of the wards that stand.
    pub(super) wards: BoundsTree,
    /// Working space for refilling the trees.
    leaves: Vec<Leaf>,
}

impl Placements {
    pub const NONE: Self = Self {
        all: Vec::new(),
        moving: BoundsTree::EMPTY,
        wards: BoundsTree::EMPTY,
        leaves: Vec::new(),
    };
}

impl Deref for Placements {
    type Target = [Placed];

    fn deref(&self) -> &[Placed] {
        &self.all
    }
}

impl DerefMut for Placements {
    fn deref_mut(&mut self) -> &mut [Placed] {
        &mut self.all
    }
}

impl Solids {
    pub const NONE: Self = Self {
        all: Vec::new(),
        envelopes: Vec::new(),
        by_envelope: BoundsTree::EMPTY,
        structures: BoundsTree::EMPTY,
        fixed: BoundsTree::EMPTY,
        permanent: BoundsTree::EMPTY,
        ranks: Vec::new(),
        changing: Vec::new(),
        radii: Vec::new(),
    };

    pub fn new(all: Vec<Solid>, vehicles: &[Vehicle]) -> Self {
        let routes = Vec::from_iter(vehicles.iter().map(|it| Bounds::around(it.route.points())));
        let envelopes = Vec::from_iter(all.iter().map(|solid| solid.envelope(&routes)));
        let structures = all.iter().take_while(|solid| solid.kind != SolidKind::Prop).count();
        let by_envelope = BoundsTree::new(envelopes.iter().copied());
        let mut ranks = vec![0; all.len()];
        for (index, rank) in by_envelope.passing(|_| true).zip(0..) {
            ranks[index] = rank;
        }
        let leaves = || envelopes.iter().copied().enumerate();
        let radius = |solid: &Solid| solid.reach_from(solid.centre(Placement::at(Vec3::ZERO)));
        Self {
            structures: BoundsTree::new(envelopes[..structures].iter().copied()),
            fixed: BoundsTree::unordered(leaves().filter(|&(index, _)| !all[index].moves())),
            permanent: BoundsTree::unordered(
                leaves().take(structures).filter(|&(index, _)| !all[index].can_change()),
            ),
            changing: (0..all.len()).filter(|&index| all[index].can_change()).collect(),
            radii: all.iter().map(radius).collect(),
            by_envelope,
            ranks,
            envelopes,
            all,
        }
    }

    /// A quick test of a solid, placed so, against a path. Only the answer false is sure.
    #[inline]
    pub fn may_touch(
        &self,
        index: usize,
        placement: Placement,
        [from, to]: [Vec3; 2],
        margin: f32,
    ) -> bool {
        let nearest = nearest_on_line(from, to, self.all[index].centre(placement));
        self.may_reach(index, &placement, nearest, margin)
    }

    /// The same test against a point.
    #[inline]
    pub fn may_reach(&self, index: usize, placement: &Placement, point: Vec3, margin: f32) -> bool {
        let reach = self.radii[index] + margin + RADIUS_SLACK;
        point.distance_squared(self.all[index].centre(*placement)) < reach * reach
    }

    pub fn all(&self) -> &[Solid] {
        &self.all
    }

    /// The indices of the solids that move or can fall.
    pub fn changing(&self) -> &[usize] {
        &self.changing
    }

    /// The indices of the targets of one task, or of the wards.
    pub fn with_role(&self, role: SolidRole) -> impl Iterator<Item = usize> + Clone {
        self.changing.iter().copied().filter(move |&index| self.all[index].role == role)
    }

    /// All the space that a solid ever takes.
    pub fn envelope(&self, index: usize) -> Bounds {
        self.envelopes[index]
    }

    /// The box by which a mover or a rider is indexed, when it is placed so.
    pub fn moving_bounds(&self, index: usize, placement: Placement) -> Bounds {
        let solid = &self.all[index];
        let ball = Bounds::at(solid.centre(placement)).grown(self.radii[index] + RADIUS_SLACK);
        // A vehicle may wait before the start of its route, and so take a rider out of its envelope.
        if solid.rides.is_some() { ball } else { ball.within(self.envelopes[index]) }
    }

    /// Each solid where its level puts it. Riders are left out until they are placed.
    pub fn unmoved(&self) -> Placements {
        let at_base = |solid: &Solid| Placed {
            now: solid.base,
            before: solid.base,
            is_standing: solid.rides.is_none(),
        };
        let mut placed = Placements {
            all: self.all.iter().map(at_base).collect(),
            moving: BoundsTree::with_room(self.all.iter().filter(|solid| solid.moves()).count()),
            wards: BoundsTree::with_room(self.with_role(SolidRole::Ward).count()),
            leaves: Vec::with_capacity(self.changing.len()),
        };
        self.refill_trees(&mut placed);
        placed
    }

    /// Brings `placed` to a moment. `damage` is what each solid has taken.
    pub fn place(&self, placed: &mut Placements, moment: Moment, damage: &[u8]) {
        for &index in &self.changing {
            let solid = &self.all[index];
            placed[index] = Placed {
                now: solid.placement_at(moment),
                before: solid.placement_at(moment.shifted(-1)),
                is_standing: !solid.falls_to(damage[index]),
            };
        }
        self.refill_trees(placed);
    }

    fn refill_trees(&self, Placements { all, moving, wards, leaves }: &mut Placements) {
        let standing = self.changing.iter().copied().filter(|&index| all[index].is_standing);
        let movers = standing.clone().filter(|&index| self.all[index].moves());
        leaves.clear();
        leaves.extend(movers.map(|index| (index, self.moving_bounds(index, all[index].now))));
        moving.refill(leaves);

        let centre = |index: usize| (index, Bounds::at(self.all[index].centre(all[index].now)));
        leaves.clear();
        leaves.extend(standing.filter(|&it| self.all[it].role == SolidRole::Ward).map(centre));
        wards.refill(leaves);
    }

    /// Whether a solid that never moves or falls lies across a path. Props do not count. This is
    /// for the picture only: a path that passes very many solids counts as blocked.
    pub fn always_block(&self, from: Vec3, to: Vec3) -> bool {
        let probe = PathProbe::new(from, to, 0.0);
        let mut weight = 0;
        self.permanent.passing(|bounds| probe.entry(bounds).is_some()).any(|index| {
            let solid = &self.all[index];
            weight += solid.weight();
            weight > MOST_RAY_WEIGHT || solid.blocks(solid.base, from, to, 0.0)
        })
    }

    /// The indices of all but the props that could ever come within `range` of a point, and of some others.
    pub fn structures_near(&self, point: Vec3, range: f32) -> impl Iterator<Item = usize> {
        self.structures.meeting(Bounds::at(point).grown(range))
    }

    /// The indices of all that could ever come within `margin` of a path, and of some others. For
    /// those that are near at this tick, ask a `Space`.
    pub fn near(&self, from: Vec3, to: Vec3, margin: f32) -> impl Iterator<Item = usize> {
        self.by_envelope.meeting(Bounds::around([from, to]).grown(margin))
    }
}
