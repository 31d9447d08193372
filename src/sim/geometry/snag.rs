//! A tether that has caught on a post: a slim, upright solid such as a pillar.

use super::space::Space;
use crate::sim::axes;
use crate::sim::math::nearest_on_line;
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// A post catches a tether only within this many metres of the tether's moving end.
const CATCH_RANGE: f32 = 150.0;
/// A tether touches a post when the gap between the two is under this many metres.
const TOUCH_GAP: f32 = 2.0;

/// A straight line from a leash's fixed end to the enemy or ship on the leash.
#[derive(Clone, Copy, Debug)]
pub struct Tether {
    pub origin: Vec3,
    pub end: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snag {
    solid: u32,
    /// Whether the tether winds anticlockwise round the solid, seen from above.
    is_anticlockwise: bool,
}

impl Tether {
    pub fn nearest_point(self, point: Vec3) -> Vec3 {
        nearest_on_line(self.origin, self.end, point)
    }

    /// Returns the snag after the tether's end has moved. `before` is the snag of the last tick.
    pub fn snag(self, before: Option<Snag>, velocity: Vec3, space: Space) -> Option<Snag> {
        let holds = |snag: &Snag| {
            space.placed[snag.solid()].is_standing
                && (snag.bend(self, space) > 0.0 || self.touches(snag.solid(), space))
        };
        before.filter(holds).or_else(|| {
            let post = self.posts(&space).filter(|&post| self.touches(post, space)).min()?;
            Some(Snag::on(post, self.end - self.origin, velocity))
        })
    }

    /// The index of a post that the tether will catch on if its end moves by `displacement`.
    pub fn post_ahead(self, displacement: Vec3, space: Space) -> Option<usize> {
        let corners = [self.origin, self.end, self.end + displacement].map(Vec3::truncate);
        let is_swept = |&post: &usize| {
            let at = space.centre_of(post).truncate();
            let sides = [0, 1, 2]
                .map(|it| (corners[(it + 1) % 3] - corners[it]).perp_dot(at - corners[it]));
            sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0)
        };
        self.posts(&space).filter(is_swept).min()
    }

    /// The posts that are near enough to the tether's end to catch the tether.
    fn posts(self, space: &Space) -> impl Iterator<Item = usize> {
        space.candidates(self.end, CATCH_RANGE).filter(move |&solid| {
            space.solids.all()[solid].is_post() && space.placed[solid].is_standing
        })
    }

    fn touches(self, post: usize, space: Space) -> bool {
        let solid = &space.solids.all()[post];
        let centre = solid.centre(space.placed[post].now);
        let along = (self.end - self.origin).truncate();
        let fraction = (centre - self.origin).truncate().dot(along) / along.length_squared();
        let offset = self.origin.lerp(self.end, fraction) - centre;
        (0.0..1.0).contains(&fraction)
            && offset.truncate().length() < solid.half_width() + TOUCH_GAP
            && offset.z.abs() < solid.size.z / 2.0
    }
}

impl Snag {
    /// A snag that winds in the direction in which `velocity` turns the vector `outward`.
    pub fn on(solid: usize, outward: Vec3, velocity: Vec3) -> Self {
        let is_anticlockwise = outward.truncate().perp_dot(velocity.truncate()) > 0.0;
        Self { solid: solid as u32, is_anticlockwise }
    }

    pub fn solid(self) -> usize {
        self.solid as usize
    }

    /// 1 if the tether winds anticlockwise, and −1 if it winds clockwise.
    pub fn sign(self) -> f32 {
        if self.is_anticlockwise { 1.0 } else { -1.0 }
    }

    /// The point inside the solid that the tether turns about, as near to `height` as possible.
    pub fn pivot(self, height: f32, space: Space) -> Vec3 {
        let solid = &space.solids.all()[self.solid()];
        let centre = solid.centre(space.placed[self.solid()].now);
        let reach = (solid.size.z / 2.0 - solid.half_width()).max(0.0);
        centre + Vec3::Z * (height - centre.z).clamp(-reach, reach)
    }

    /// The angle by which the post bends the tether, in radians. The angle is negative if the
    /// tether has swung back off the post.
    pub fn bend(self, tether: Tether, space: Space) -> f32 {
        let pivot = self.pivot(0.0, space);
        let before = axes::yaw_of((pivot - tether.origin).truncate());
        let after = axes::yaw_of((tether.end - pivot).truncate());
        axes::wrap(after - before) * self.sign()
    }
}
