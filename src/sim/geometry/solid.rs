//! A solid, and its placement at one tick.

use super::bounds::Bounds;
use super::mover::{Movement, Mover};
use super::vehicle::Moment;
use crate::content::solids::{Form, Material, SolidKind};
use crate::content::solids::{Piece, Placement};
use crate::content::table::table;
use crate::sim::DT;
use glam::Vec3;

#[derive(Clone, Debug, PartialEq)]
pub struct Solid {
    pub kind: SolidKind,
    /// The size of the solid's box. The solid's origin is at the centre of the box's bottom face.
    pub size: Vec3,
    pub pieces: Vec<Piece>,
    pub material: Material,
    /// A colour, as 0xRRGGBB, that replaces the material's colour.
    pub colour: Option<u32>,
    /// The solid's placement before it moves. For a solid on a vehicle, this is relative to the
    /// vehicle.
    pub base: Placement,
    /// The index of the vehicle that the solid rides.
    pub rides: Option<usize>,
    pub mover: Option<Mover>,
    /// The damage that destroys the solid, or `None` if shots cannot destroy it.
    pub health: Option<u8>,
    pub role: SolidRole,
    /// If set, the solid is armoured: shots do not damage it, and only this leash move does.
    pub weakness: Option<Weakness>,
    /// The leash with which the solid catches the ship.
    pub leash: Option<ShipLeash>,
}

table! {
    /// The leash move that damages an armoured solid.
    pub enum Weakness {
        /// An enemy that the solid holds is snapped, and crashes into the solid.
        Snap = "snap",
        /// An enemy that the solid holds is snapped, and drags the solid's vehicle sideways.
        Drag = "drag",
        /// The ship leads the enemies that flank it close to the solid, which sucks them in.
        Lure = "lure",
        /// An enemy's tether or the ship's own leash is wrapped round the solid.
        Wrap = "wrap",
        /// The ship pulls against the solid's leash until the leash breaks.
        Pull = "pull",
    }
}

/// A leash for the ship. Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShipLeash {
    /// The leash catches a ship that is within this distance, and keeps the ship there.
    pub length: f32,
    /// The speed at which the leash reels the ship in, in m/s. Only such a leash can be broken.
    pub reel: Option<f32>,
    /// The index of the first objective in which the leash is used.
    pub objective: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolidRole {
    Scenery,
    /// The objective with this index is to destroy the solid. The solid takes no damage before that
    /// objective.
    Target(usize),
    /// The player must protect the solid. Only the enemies' shots damage a ward.
    Ward,
}

impl Solid {
    /// Creates a solid that never moves and cannot be destroyed.
    pub fn fixed(kind: SolidKind, form: Form, base: Placement) -> Self {
        let Form { size, material, .. } = form;
        let pieces = kind.spec().pieces(form);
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
            weakness: None,
            leash: None,
        }
    }

    /// The cost of testing the solid for a hit, counted in tests of one piece.
    pub fn weight(&self) -> usize {
        const OVERHEAD: usize = 3;
        self.pieces.len() + OVERHEAD
    }

    /// Whether a tether can wrap round the solid. A post is tall, slim and upright, and stands still.
    pub fn is_post(&self) -> bool {
        const LEAST_HEIGHT: f32 = 40.0;
        const GREATEST_HALF_WIDTH: f32 = 20.0;
        !self.moves()
            && self.base.rotation.z_axis.z > 0.9
            && self.half_width() <= GREATEST_HALF_WIDTH
            && self.size.z >= LEAST_HEIGHT
    }

    /// Whether the solid has a leash that reels the ship in.
    pub fn reels(&self) -> bool {
        self.leash.is_some_and(|leash| leash.reel.is_some())
    }

    /// Half of the longer side of the solid's base.
    pub fn half_width(&self) -> f32 {
        self.size.x.max(self.size.y) / 2.0
    }

    /// 1 if the solid is on the left side of its vehicle, and −1 if it is on the right.
    pub fn side(&self) -> f32 {
        self.base.origin.y.signum()
    }

    pub fn can_change(&self) -> bool {
        self.moves() || self.health.is_some()
    }

    pub fn moves(&self) -> bool {
        self.mover.is_some() || self.rides.is_some()
    }

    /// Whether this much damage destroys the solid. A solid with no health is destroyed only by
    /// `u8::MAX` damage, which the wreck of its vehicle causes.
    pub fn falls_to(&self, damage: u8) -> bool {
        damage >= self.health.unwrap_or(u8::MAX)
    }

    /// Whether the player's shots damage the solid during the objective with this index.
    pub fn is_exposed(&self, objective: usize) -> bool {
        self.takes_damage_in(objective) && self.weakness.is_none()
    }

    /// Whether anything that the player does can damage the solid during this objective.
    pub fn takes_damage_in(&self, objective: usize) -> bool {
        let role_allows_damage = match self.role {
            SolidRole::Scenery => true,
            SolidRole::Target(own) => objective >= own,
            SolidRole::Ward => false,
        };
        role_allows_damage && self.health.is_some()
    }

    /// The distance from a point to the solid's nearest piece, with the solid at `placement`. The
    /// distance is negative inside the solid.
    pub fn distance(&self, placement: Placement, point: Vec3) -> f32 {
        let inner = placement.to_inner(point);
        self.pieces.iter().map(|piece| piece.distance(inner).0).fold(f32::MAX, f32::min)
    }

    /// Whether a ball that moves along a path would hit the solid at `placement`.
    pub fn blocks(&self, placement: Placement, from: Vec3, to: Vec3, radius: f32) -> bool {
        let (from, to) = (placement.to_inner(from), placement.to_inner(to));
        self.pieces.iter().any(|piece| piece.sweep(from, to, radius).is_some())
    }

    pub fn placement_at(&self, moment: Moment) -> Placement {
        let moved = self.mover.as_ref().map_or(self.base, |mover| {
            mover.place(self.base, moment.seconds_since(mover.trigger).unwrap_or(0.0))
        });
        let carried = moment.carry(self.rides, moved);
        match &self.mover {
            Some(mover) if mover.movement == Movement::Watch => mover.facing(carried, moment.ship),
            _ => carried,
        }
    }

    /// The centre of the solid's box, with the solid at `placement`.
    pub fn centre(&self, placement: Placement) -> Vec3 {
        placement.to_outer(Vec3::Z * self.size.z / 2.0)
    }

    /// The distance from a point in the solid's local space to the solid's farthest corner.
    pub fn reach_from(&self, point: Vec3) -> f32 {
        self.corners().map(|corner| corner.distance(point)).fold(0.0, f32::max)
    }

    fn corners(&self) -> impl Iterator<Item = Vec3> {
        self.pieces.iter().flat_map(Piece::corners)
    }

    /// The box that contains every position that the solid can ever have. `routes` has the bounding
    /// box of each vehicle's route.
    pub(super) fn envelope(&self, routes: &[Bounds]) -> Bounds {
        let own = self.own_bounds();
        let Some(vehicle) = self.rides else { return own };
        let reach = own.min.abs().max(own.max.abs()).length();
        routes[vehicle].grown(2.0 * reach)
    }

    /// The box that contains the solid throughout its own movement. For a solid on a vehicle, the
    /// box is relative to the vehicle.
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

/// A solid's placement at one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub now: Placement,
    /// The placement one tick earlier.
    pub before: Placement,
    /// False once the solid is destroyed.
    pub is_standing: bool,
}

impl Placed {
    /// The velocity of the part of the solid that is at this point.
    pub fn velocity_at(&self, point: Vec3) -> Vec3 {
        if self.now == self.before {
            return Vec3::ZERO;
        }
        (point - self.before.to_outer(self.now.to_inner(point))) / DT
    }
}
