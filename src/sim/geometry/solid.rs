//! One solid, and where it is at a tick.

use super::bounds::Bounds;
use super::mover::Mover;
use super::vehicle::Moment;
use crate::content::solids::{Form, Material, SolidKind};
use crate::content::solids::{Piece, Placement};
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
    /// Where it stands before it has moved: on its vehicle, if it rides one.
    pub base: Placement,
    pub rides: Option<usize>,
    pub mover: Option<Mover>,
    /// The damage that brings it down, if any can.
    pub health: Option<u8>,
    pub role: SolidRole,
    /// Whether shots glance off it. Only the drones that it holds can hurt it, when they are snapped.
    pub is_armoured: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolidRole {
    Scenery,
    /// The task of this number is to destroy it. Until then nothing can.
    Target(usize),
    /// The player must keep it standing, and only enemies' shots hurt it.
    Ward,
}

impl Solid {
    /// One that neither moves nor falls.
    pub fn fixed(kind: SolidKind, form: Form, base: Placement) -> Self {
        let (size, material, pieces) = (form.size, form.material, kind.spec().pieces(form));
        Self {
            kind,
            size,
            pieces,
            material,
            colour: None,
            base,
            mover: None,
            health: None,
            rides: None,
            role: SolidRole::Scenery,
            is_armoured: false,
        }
    }

    /// The cost of testing the solid for a hit, counted in tests of one piece.
    pub fn weight(&self) -> usize {
        const OVERHEAD: usize = 3;
        self.pieces.len() + OVERHEAD
    }

    pub fn can_change(&self) -> bool {
        self.moves() || self.health.is_some()
    }

    pub fn moves(&self) -> bool {
        self.mover.is_some() || self.rides.is_some()
    }

    /// Only the wreck of its vehicle damages one that has no health.
    pub fn falls_to(&self, damage: u8) -> bool {
        damage >= self.health.unwrap_or(u8::MAX)
    }

    /// Whether the player's shots hurt it during the task of this number.
    pub fn is_exposed(&self, objective: usize) -> bool {
        let is_fair_game = match self.role {
            SolidRole::Scenery => true,
            SolidRole::Target(own) => objective >= own,
            SolidRole::Ward => false,
        };
        is_fair_game && self.health.is_some() && !self.is_armoured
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

    pub fn placement_at(&self, moment: Moment) -> Placement {
        let moved = self.mover.as_ref().map_or(self.base, |mover| {
            mover.place(self.base, moment.seconds_since(mover.trigger).unwrap_or(0.0))
        });
        moment.carry(self.rides, moved)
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

    /// All the space that the solid ever takes. `routes` has the box round each vehicle's route.
    pub(super) fn envelope(&self, routes: &[Bounds]) -> Bounds {
        let own = self.own_bounds();
        let Some(vehicle) = self.rides else { return own };
        let reach = own.min.abs().max(own.max.abs()).length();
        routes[vehicle].grown(2.0 * reach)
    }

    /// The same, but on its vehicle if it rides one.
    fn own_bounds(&self) -> Bounds {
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
