//! A level's solids, and where each is at a tick.

use super::bounds::{Bounds, BoundsTree};
use super::kinds::{Form, Material, SolidKind};
use super::mover::Mover;
use super::shape::{Piece, Placement};
use crate::sim::DT;
use glam::Vec3;

#[derive(Clone, Debug, PartialEq)]
pub struct Solid {
    pub kind: SolidKind,
    /// Of the box that holds it, which stands on its origin.
    pub size: Vec3,
    pub pieces: Vec<Piece>,
    pub material: Material,
    /// As 0xRRGGBB, in place of its material's.
    pub colour: Option<u32>,
    /// Where it stands before it has moved.
    pub base: Placement,
    pub mover: Option<Mover>,
    /// The damage that brings it down, if any can.
    pub health: Option<u8>,
    /// Whether a hunt must destroy it.
    pub is_target: bool,
}

impl Solid {
    /// One that neither moves nor falls.
    pub fn fixed(kind: SolidKind, form: Form, base: Placement) -> Self {
        let (size, material, pieces) = (form.size, form.material, kind.pieces(form));
        Self {
            kind,
            size,
            pieces,
            material,
            colour: None,
            base,
            mover: None,
            health: None,
            is_target: false,
        }
    }

    pub fn can_change(&self) -> bool {
        self.mover.is_some() || self.health.is_some()
    }

    /// From a point to its nearest piece, when it is placed so. It is negative inside.
    pub fn distance(&self, placement: Placement, point: Vec3) -> f32 {
        let inner = placement.to_inner(point);
        self.pieces.iter().map(|piece| piece.distance(inner).0).fold(f32::MAX, f32::min)
    }

    /// Whether a ball on a path would press on it, when it is placed so.
    pub fn blocks(&self, placement: Placement, from: Vec3, to: Vec3, radius: f32) -> bool {
        let (from, to) = (placement.to_inner(from), placement.to_inner(to));
        self.pieces.iter().any(|piece| piece.sweep(from, to, radius).is_some())
    }

    /// `fired` holds the tick at which each trigger fired.
    pub fn placement_at(&self, tick: u32, fired: &[Option<u32>]) -> Placement {
        let Some(mover) = &self.mover else { return self.base };
        let began = mover.trigger.map_or(Some(0), |trigger| fired[trigger]);
        mover.place(self.base, began.map_or(0.0, |began| tick.saturating_sub(began) as f32 * DT))
    }

    /// The middle of its box, when it is placed so.
    pub fn centre(&self, placement: Placement) -> Vec3 {
        placement.to_outer(Vec3::Z * self.size.z / 2.0)
    }

    /// The distance from a point within it to the farthest of its corners.
    pub fn reach_from(&self, point: Vec3) -> f32 {
        self.corners().map(|corner| corner.distance(point)).fold(0.0, f32::max)
    }

    fn corners(&self) -> impl Iterator<Item = Vec3> {
        self.pieces.iter().flat_map(Piece::corners)
    }

    /// All the space that it ever takes.
    fn bounds(&self) -> Bounds {
        let standing = Bounds::around(self.corners().map(|corner| self.base.to_outer(corner)));
        let Some(mover) = &self.mover else { return standing };
        match mover.stops() {
            Some(stops) => Bounds::around(
                stops.iter().flat_map(|&stop| [standing.min + stop, standing.max + stop]),
            ),
            None => Bounds::around([self.base.to_outer(mover.pivot)])
                .grown(self.reach_from(mover.pivot)),
        }
    }
}

/// A solid at one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub now: Placement,
    /// One tick earlier.
    pub before: Placement,
    pub is_standing: bool,
}

impl Placed {
    /// How fast the part of it at this point is moving.
    pub fn velocity_at(&self, point: Vec3) -> Vec3 {
        if self.now == self.before {
            return Vec3::ZERO;
        }
        (point - self.before.to_outer(self.now.to_inner(point))) / DT
    }
}

#[derive(Clone, Debug, Default)]
pub struct Solids {
    all: Vec<Solid>,
    tree: BoundsTree,
    /// The same without the props, which come last and far outnumber the rest.
    structures: BoundsTree,
    /// Those that move or can fall.
    changing: Vec<usize>,
}

impl Solids {
    pub fn new(all: Vec<Solid>) -> Self {
        let changing = (0..all.len()).filter(|&index| all[index].can_change()).collect();
        let structures = all.iter().take_while(|solid| solid.kind != SolidKind::Prop);
        let structures = BoundsTree::new(structures.map(Solid::bounds));
        Self { tree: BoundsTree::new(all.iter().map(Solid::bounds)), structures, changing, all }
    }

    pub fn all(&self) -> &[Solid] {
        &self.all
    }

    /// The indices of those that move or can fall.
    pub fn changing(&self) -> &[usize] {
        &self.changing
    }

    /// Each where its level puts it.
    pub fn unmoved(&self) -> Vec<Placed> {
        let placed =
            |solid: &Solid| Placed { now: solid.base, before: solid.base, is_standing: true };
        self.all.iter().map(placed).collect()
    }

    /// Brings `placed` to a tick. `damage` is what each solid has taken.
    pub fn place(&self, placed: &mut [Placed], tick: u32, fired: &[Option<u32>], damage: &[u8]) {
        for &index in &self.changing {
            let solid = &self.all[index];
            placed[index] = Placed {
                now: solid.placement_at(tick, fired),
                before: solid.placement_at(tick.saturating_sub(1), fired),
                is_standing: solid.health.is_none_or(|health| damage[index] < health),
            };
        }
    }

    /// Whether one that never moves or falls lies across a path. Props do not count.
    pub fn always_block(&self, from: Vec3, to: Vec3) -> bool {
        let mut near =
            self.structures.meeting(Bounds::around([from, to])).map(|index| &self.all[index]);
        near.any(|solid| !solid.can_change() && solid.blocks(solid.base, from, to, 0.0))
    }

    /// The indices of all that could come within `margin` of a path, and of some others.
    pub fn near(&self, from: Vec3, to: Vec3, margin: f32) -> impl Iterator<Item = usize> {
        self.tree.meeting(Bounds::around([from, to]).grown(margin))
    }
}
