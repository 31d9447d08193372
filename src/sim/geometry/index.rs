//! A level's solids, and the bounding-box trees that find the solids near a position.
//!
//! `Solids` builds the tree of the fixed solids once. `Placements` rebuilds the tree of the moving
//! solids in each tick, at their current positions.

use super::bounds::{Bounds, PathProbe};
use super::solid::{Placed, Solid, SolidRole};
use super::tree::{BoundsTree, Leaf};
use super::vehicle::{Moment, Vehicle};
use crate::content::solids::Placement;
use crate::content::solids::SolidKind;
use crate::sim::math::nearest_on_line;
use glam::Vec3;
use std::ops::{Deref, DerefMut};

/// A margin that is added to a solid's radius to cover rounding errors, in metres.
const RADIUS_SLACK: f32 = 0.1;
/// `always_block` stops when the total cost of the solids that it has tested (see `Solid::weight`)
/// exceeds this value.
const MAX_RAY_WEIGHT: usize = 500;

#[derive(Clone, Debug, Default)]
pub struct Solids {
    all: Vec<Solid>,
    /// For each solid, the box that contains every position that the solid can ever have.
    envelopes: Vec<Bounds>,
    /// A tree of the boxes in `envelopes`, which cover every position that each solid can have.
    by_envelope: BoundsTree,
    /// Like `by_envelope`, but without the props (scattered rocks). Props are last in `all`, and
    /// far outnumber the other solids.
    structures: BoundsTree,
    /// A tree of the solids that never move.
    pub(super) fixed: BoundsTree,
    /// A tree of the solids that never move and cannot be destroyed, without the props (scattered
    /// rocks).
    permanent: BoundsTree,
    /// Each solid's position in the order of `by_envelope`. The lower rank breaks a tie between
    /// equally near solids, so that no result depends on the shape of the tree that was searched.
    pub(super) ranks: Vec<u32>,
    /// The indices of the solids that move or can be destroyed.
    changing: Vec<usize>,
    /// Each solid's distance from its centre to its farthest corner.
    radii: Vec<f32>,
}

/// The placement of each solid at one tick, by the solid's index.
#[derive(Debug)]
pub struct Placements {
    all: Vec<Placed>,
    /// A tree of the moving solids that are not destroyed.
    pub(super) moving: BoundsTree,
    /// A tree of the centres of the remaining wards, which are the solids that the player must
    /// protect.
    pub(super) wards: BoundsTree,
    /// A buffer that is reused to rebuild the trees.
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
        let routes =
            Vec::from_iter(vehicles.iter().map(|vehicle| Bounds::around(vehicle.route.points())));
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

    /// A quick test of whether a path comes within `margin` of the solid at this placement. False
    /// is certain, but true may be wrong.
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

    /// A quick test of whether a point is within `margin` of the solid at this placement. False is
    /// certain, but true may be wrong.
    #[inline]
    pub fn may_reach(&self, index: usize, placement: &Placement, point: Vec3, margin: f32) -> bool {
        let reach = self.radii[index] + margin + RADIUS_SLACK;
        point.distance_squared(self.all[index].centre(*placement)) < reach * reach
    }

    pub fn all(&self) -> &[Solid] {
        &self.all
    }

    /// The indices of the solids that move or can be destroyed.
    pub fn changing(&self) -> &[usize] {
        &self.changing
    }

    /// The indices of the solids with this role: the targets of one objective, or the solids that
    /// the player must protect.
    pub fn with_role(&self, role: SolidRole) -> impl Iterator<Item = usize> + Clone {
        self.changing.iter().copied().filter(move |&index| self.all[index].role == role)
    }

    /// The box that contains every position that a solid can ever have.
    pub fn envelope(&self, index: usize) -> Bounds {
        self.envelopes[index]
    }

    /// The bounding box of a moving solid at this placement, for the tree of moving solids.
    pub fn moving_bounds(&self, index: usize, placement: Placement) -> Bounds {
        let solid = &self.all[index];
        let ball = Bounds::at(solid.centre(placement)).grown(self.radii[index] + RADIUS_SLACK);
        // A solid on a vehicle can be outside its precomputed box (`envelopes`) while the vehicle
        // waits before the start of its route, so do not clip to that box.
        if solid.rides.is_some() { ball } else { ball.within(self.envelopes[index]) }
    }

    /// Creates placements with each solid where its level puts it. Solids on vehicles do not
    /// collide until the first call to `place`.
    pub fn unmoved(&self) -> Placements {
        let at_base = |solid: &Solid| Placed {
            now: solid.base,
            before: solid.base,
            is_standing: solid.rides.is_none(),
        };
        let mut placed = Placements {
            all: self.all.iter().map(at_base).collect(),
            moving: BoundsTree::with_capacity(
                self.all.iter().filter(|solid| solid.moves()).count(),
            ),
            wards: BoundsTree::with_capacity(self.with_role(SolidRole::Ward).count()),
            leaves: Vec::with_capacity(self.changing.len()),
        };
        self.refill_trees(&mut placed);
        placed
    }

    /// Moves the solids in `placed` to their positions at the tick `moment`. `damage` is the damage
    /// that each solid has taken.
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
        leaves
            .extend(standing.filter(|&index| self.all[index].role == SolidRole::Ward).map(centre));
        wards.refill(leaves);
    }

    /// Whether a fixed, indestructible solid blocks a path. Scattered rocks are ignored. To save
    /// time, a path that passes very many solids counts as blocked, so use this only for drawing.
    pub fn always_block(&self, from: Vec3, to: Vec3) -> bool {
        let probe = PathProbe::new(from, to, 0.0);
        let mut weight = 0;
        self.permanent.passing(|bounds| probe.entry(bounds).is_some()).any(|index| {
            let solid = &self.all[index];
            weight += solid.weight();
            weight > MAX_RAY_WEIGHT || solid.blocks(solid.base, from, to, 0.0)
        })
    }

    /// The indices of the solids, except props, that could ever come within `range` of a point. The
    /// result may include other solids too.
    pub fn structures_near(&self, point: Vec3, range: f32) -> impl Iterator<Item = usize> {
        self.structures.meeting(Bounds::at(point).grown(range))
    }

    /// The indices of the solids that could ever come within `margin` of a path. The result may
    /// include other solids too. Use a `Space` to find the solids that are near at this tick.
    pub fn near(&self, from: Vec3, to: Vec3, margin: f32) -> impl Iterator<Item = usize> {
        self.by_envelope.meeting(Bounds::around([from, to]).grown(margin))
    }
}
