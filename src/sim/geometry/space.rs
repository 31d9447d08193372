//! The questions that can be asked of the ground and the solids, as they are at one tick.

use super::solid::{Placed, Solids};
use super::terrain_ray;
use crate::sim::terrain::{Ground, Terrain};
use glam::Vec3;

/// A ball is pushed this many metres clear, so that rounding cannot leave it touching.
const SKIN: f32 = 0.02;
/// Enough for a corner where three faces meet.
const MOST_PUSHES: usize = 6;

#[derive(Clone, Copy)]
pub struct Space<'a> {
    pub terrain: &'a Terrain,
    pub solids: &'a Solids,
    /// One for each solid.
    pub placed: &'a [Placed],
}

/// Where a sweep ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// How far along the path, from 0 to 1.
    pub share: f32,
    pub normal: Vec3,
    /// None for the ground.
    pub solid: Option<usize>,
}

/// The nearest part of a solid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// Negative inside it.
    pub distance: f32,
    pub normal: Vec3,
    pub solid: usize,
}

impl Space<'_> {
    /// What a ball first meets on a path. It meets the ground with its lowest point.
    pub fn sweep(&self, from: Vec3, to: Vec3, radius: f32) -> Option<Hit> {
        let ground = terrain_ray::first_below(self.terrain, from, to, radius).map(|share| {
            let normal = self.terrain.ground(from.lerp(to, share).truncate()).normal;
            Hit { share, normal, solid: None }
        });
        first(ground.into_iter().chain(self.sweep_solids(from, to, radius)))
    }

    /// The same space, which answers at once if no solid is within `reach` of a point.
    #[inline]
    pub fn around(self, point: Vec3, reach: f32) -> Self {
        static NONE: Solids = Solids::NONE;
        let is_bare = self.is_bare() || self.standing(point, point, reach).next().is_none();
        Self { solids: if is_bare { &NONE } else { self.solids }, ..self }
    }

    /// Whether it has no solids at all.
    #[inline]
    pub fn is_bare(&self) -> bool {
        self.solids.all().is_empty()
    }

    pub fn sweep_solids(&self, from: Vec3, to: Vec3, radius: f32) -> Option<Hit> {
        first(self.hits(from, to, radius))
    }

    /// Whether a solid that never moves lies across a path.
    pub fn is_walled_off(&self, from: Vec3, to: Vec3) -> bool {
        self.hits(from, to, 0.0)
            .filter_map(|hit| hit.solid)
            .any(|index| !self.solids.all()[index].moves())
    }

    pub fn sees(&self, from: Vec3, to: Vec3) -> bool {
        self.sweep(from, to, 0.0).is_none()
    }

    /// The land, or the top of a solid, straight under a point.
    pub fn ground_under(&self, point: Vec3) -> Ground {
        let land = self.terrain.ground(point.truncate());
        let foot = point.with_z(land.height);
        let top = self.sweep_solids(point, foot, 0.0).filter(|_| point.z > foot.z);
        top.map_or(land, |hit| Ground {
            height: point.lerp(foot, hit.share).z,
            normal: hit.normal,
            is_liquid: false,
        })
    }

    /// The height of that.
    pub fn floor(&self, point: Vec3) -> f32 {
        self.ground_under(point).height
    }

    /// The nearest solid, if one is within `reach` of a point.
    pub fn nearest_solid(&self, point: Vec3, reach: f32) -> Option<Contact> {
        let contacts = self.standing(point, point, reach).flat_map(|(solid, placed)| {
            let inner = placed.now.to_inner(point);
            self.solids.all()[solid]
                .pieces
                .iter()
                .filter(move |piece| piece.may_touch(inner, inner, reach))
                .map(move |piece| {
                    let (distance, way) = piece.distance(inner);
                    Contact { distance, normal: placed.now.rotation * way, solid }
                })
        });
        contacts
            .filter(|contact| contact.distance < reach)
            .min_by(|a, b| a.distance.total_cmp(&b.distance))
    }

    /// A place close by where a ball touches no solid, or none if it is squeezed. `confine` keeps it
    /// to wherever else it must be.
    #[inline]
    pub fn push_out(
        &self,
        mut point: Vec3,
        radius: f32,
        confine: impl Fn(Vec3) -> Vec3,
    ) -> Option<Vec3> {
        if self.is_bare() {
            return Some(point);
        }
        for _ in 0..MOST_PUSHES {
            let Some(contact) = self.nearest_solid(point, radius) else { return Some(point) };
            point = confine(point + contact.normal * (radius - contact.distance + SKIN));
        }
        None
    }

    /// Where a ball ends that makes for `to`, and slides along the solids in its way.
    pub fn slide(&self, mut from: Vec3, mut to: Vec3, radius: f32) -> Vec3 {
        for _ in 0..MOST_PUSHES / 2 {
            let Some(hit) = self.sweep_solids(from, to, radius) else { return to };
            from = from.lerp(to, hit.share);
            to += hit.normal * ((from - to).dot(hit.normal) + SKIN);
        }
        from
    }

    fn hits(&self, from: Vec3, to: Vec3, radius: f32) -> impl Iterator<Item = Hit> {
        self.standing(from, to, radius).flat_map(move |(solid, placed)| {
            let (from, to) = (placed.now.to_inner(from), placed.now.to_inner(to));
            let pieces = self.solids.all()[solid].pieces.iter();
            pieces.filter_map(move |piece| piece.sweep(from, to, radius)).map(
                move |(share, way)| Hit {
                    share,
                    normal: placed.now.rotation * way,
                    solid: Some(solid),
                },
            )
        })
    }

    fn standing(
        &self,
        from: Vec3,
        to: Vec3,
        margin: f32,
    ) -> impl Iterator<Item = (usize, &Placed)> {
        let near = self.solids.near(from, to, margin).map(|index| (index, &self.placed[index]));
        near.filter(move |&(index, placed)| {
            placed.is_standing && self.solids.may_touch(index, placed.now, [from, to], margin)
        })
    }
}

fn first(hits: impl Iterator<Item = Hit>) -> Option<Hit> {
    hits.min_by(|a, b| a.share.total_cmp(&b.share))
}
