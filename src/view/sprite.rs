//! Sprites: soft transparent quads for glows, smoke, streaks, beams and shadows.

use super::Lens;
use super::mesh::Vertex;
use crate::sim::Terrain;
use crate::sim::terrain::Ground;
use glam::{Vec2, Vec3, Vec4};
use std::f32::consts::TAU;

/// The number of quads in the ring-shaped mesh of a hollow sprite. A hollow sprite can fill the
/// screen, and one full quad would shade all the empty pixels in its middle.
const BAND_QUADS: usize = 16;
/// The inner radius of a hollow sprite's mesh, as a fraction of the sprite's radius.
const HOLLOW: f32 = 0.83;

/// The mesh of a filled sprite: one quad.
pub fn quad() -> Vec<Vertex> {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    [0, 1, 2, 0, 2, 3].map(|corner| sprite_vertex(corners[corner].into())).into()
}

/// The mesh of a hollow sprite: a ring of quads.
pub fn band() -> Vec<Vertex> {
    let step = TAU / BAND_QUADS as f32;
    let radii = [HOLLOW, 1.0 / (step / 2.0).cos()];
    let quad = |quad: usize| {
        [(0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0)].map(|(side, edge)| {
            sprite_vertex(
                Vec2::from_angle(((quad + side) % BAND_QUADS) as f32 * step) * radii[edge],
            )
        })
    };
    (0..BAND_QUADS).flat_map(quad).collect()
}

fn sprite_vertex(point: Vec2) -> Vertex {
    Vertex::new(point.extend(0.0), Vec4::ONE, Vec4::ZERO)
}

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Sprite {
    pub centre: Vec3,
    /// A depth offset towards the camera, in metres, which keeps the sprite in front of the surface
    /// that it lies on.
    pub lift: f32,
    pub along: Vec3,
    pub across: Vec3,
    pub tint: Tint,
    pub shape: Shape,
}

/// A sprite's colour, as RGBA with premultiplied alpha.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Tint([f32; 4]);

impl Tint {
    /// A mostly additive colour, for light. The colour is also partly opaque, or it would be
    /// invisible against snow or a bright sky.
    pub fn light(colour: Vec3, strength: f32) -> Self {
        Self((colour.extend(0.45) * strength).into())
    }

    /// A colour that only brightens what is behind it.
    pub fn added(colour: Vec3, strength: f32) -> Self {
        Self((colour.extend(0.0) * strength).into())
    }

    /// A colour with normal alpha blending.
    pub fn blended(colour: Vec3, opacity: f32) -> Self {
        Self((colour.extend(1.0) * opacity).into())
    }

    /// Whether this colour is strong enough to change any pixel.
    pub fn shows(self) -> bool {
        Vec4::from(self.0).max_element() > 0.5 / 255.0
    }

    pub fn faded(self, fraction: f32) -> Self {
        Self((Vec4::from(self.0) * fraction).into())
    }
}

/// The parameters from which `sprite.frag` computes a sprite's opacity at each pixel.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Shape {
    /// 1 gives a round sprite, which fades towards its ends and its sides. 0 gives a bar, which
    /// fades only towards its sides.
    roundness: f32,
    /// The fraction of the sprite's radius at which the opacity peaks.
    peak: f32,
    /// How steeply the opacity falls from its peak to the sprite's edge. 1 gives a gradual fade,
    /// and larger values give a harder edge.
    sharpness: f32,
    /// The fraction of its opacity that the sprite loses from one end to the other.
    taper: f32,
    /// 1 gives the sprite a white edge, and 0 gives no edge.
    white_edge: f32,
}

impl Shape {
    pub const GLOW: Self =
        Self { roundness: 1.0, peak: 0.0, sharpness: 1.0, taper: 0.0, white_edge: 0.0 };
    pub const PUFF: Self = Self { sharpness: 1.7, ..Self::GLOW };
    pub const DISC: Self = Self { sharpness: 4.0, ..Self::GLOW };
    pub const EDGED_DISC: Self = Self { white_edge: 1.0, ..Self::DISC };
    /// A thin circle. Use this shape facing the camera only for things that the player collects,
    /// because players learn that a hoop is a reward.
    pub const HOOP: Self = Self { peak: 0.92, sharpness: 17.0, ..Self::GLOW };
    pub const HALO: Self = Self { peak: 0.68, sharpness: 3.1, ..Self::GLOW };
    pub const BAR: Self = Self { roundness: 0.0, sharpness: 1.3, ..Self::GLOW };

    /// A shape for the shader `danger.frag`. That shader reads `sharpness` as the mark's half-width
    /// in pixels, and `white_edge` as the mark's urgency from 0 to 1.
    pub fn danger_mark(pixels: f32, urgency: f32) -> Self {
        Self { sharpness: pixels, white_edge: urgency, ..Self::GLOW }
    }

    /// Whether the sprite is fully transparent inside the radius `HOLLOW`.
    pub fn is_hollow(self) -> bool {
        2.0 * self.peak - 1.0 >= HOLLOW
    }

    pub const fn tapered(self, taper: f32) -> Self {
        Self { taper, ..self }
    }
}

impl Sprite {
    /// A billboard: a square sprite that faces the camera.
    pub fn facing(lens: &Lens, centre: Vec3, radius: f32, tint: Tint, shape: Shape) -> Self {
        let along = lens.right * radius;
        let across = lens.up * radius;
        Self { centre, lift: 0.0, along, across, tint, shape }
    }

    /// A sprite along the line from `from` to `to`, rotated about that line to face the camera.
    pub fn between(
        lens: &Lens,
        from: Vec3,
        to: Vec3,
        radius: f32,
        tint: Tint,
        shape: Shape,
    ) -> Self {
        let centre = (from + to) / 2.0;
        let along = (to - from) / 2.0;
        let across = along.cross(centre - lens.eye).normalize_or(lens.right) * radius;
        Self { centre, lift: 0.0, along, across, tint, shape }
    }

    pub fn bar(lens: &Lens, from: Vec3, to: Vec3, radius: f32, tint: Tint) -> Self {
        Self::between(lens, from, to, radius, tint, Shape::BAR)
    }

    /// A bar that fades from full strength at `head` to nothing at `end`.
    pub fn tail(lens: &Lens, head: Vec3, end: Vec3, radius: f32, tint: Tint) -> Self {
        Self::between(lens, head, end, radius, tint, Shape::BAR.tapered(1.0))
    }

    /// A sprite that is stretched along `motion`. The sprite is round when the motion is along the
    /// line of sight.
    pub fn streak(
        lens: &Lens,
        centre: Vec3,
        motion: Vec3,
        radius: f32,
        tint: Tint,
        shape: Shape,
    ) -> Self {
        let sight = (centre - lens.eye).normalize_or(lens.forward);
        let seen = motion.reject_from_normalized(sight) / 2.0;
        let direction = seen.normalize_or(lens.right);
        let along = seen + direction * radius;
        let across = direction.cross(sight) * radius;
        Self { centre, lift: 0.0, along, across, tint, shape }
    }

    /// A sprite that lies on the ground at `at`. `along` is the vector from its centre to one end,
    /// and `width` is its half-width.
    pub fn on_ground(
        lens: &Lens,
        at: Vec2,
        ground: Ground,
        along: Vec2,
        width: f32,
        tint: Tint,
        shape: Shape,
    ) -> Self {
        let centre = at.extend(ground.height);
        let lay = |level: Vec2| level.extend(0.0).reject_from_normalized(ground.normal);
        let lift = width.min(4.0) + centre.distance(lens.eye) * 0.03;
        let across = along.normalize_or_zero().perp() * width;
        Self { centre, lift, along: lay(along), across: lay(across), tint, shape }
    }

    /// The four corners of the sprite's quad, in order around its edge.
    pub fn corners(&self) -> [Vec3; 4] {
        let Self { centre, along, across, .. } = *self;
        [along + across, along - across, -along - across, across - along].map(|it| centre + it)
    }

    /// The approximate fraction of the sprite's quad that its mesh covers.
    pub fn filled_fraction(&self) -> f32 {
        if self.shape.is_hollow() { 1.0 - HOLLOW * HOLLOW } else { 1.0 }
    }

    pub fn lifted(self, lift: f32) -> Self {
        Self { lift, ..self }
    }

    /// Raises a round billboard until its lower edge is clear of the land and the water, which
    /// would otherwise cut the billboard along a straight line.
    pub fn clear_of(self, terrain: &Terrain, lens: &Lens) -> Self {
        /// Three points on the lower half of the edge, as multiples of `along` and `across`.
        const LOWER_EDGE: [Vec2; 3] =
            [Vec2::new(-0.8, -0.6), Vec2::new(0.0, -1.0), Vec2::new(0.8, -0.6)];
        let centre = terrain.lift(self.centre, 0.0);
        // A soft sprite is almost transparent well inside its radius.
        let visible = 1.0 - 0.3 / self.shape.sharpness;
        let depth_under_surface = |edge: Vec2| {
            let point = centre + (self.along * edge.x + self.across * edge.y) * visible;
            // `sprite.vert` moves each vertex towards the camera in the same way.
            let drawn = point.lerp(lens.eye, (self.lift / point.distance(lens.eye)).min(0.5));
            terrain.lift(drawn, 0.0).z - drawn.z
        };
        let rise = LOWER_EDGE.map(depth_under_surface).into_iter().fold(0.0, f32::max);
        // The limit keeps a sprite beside a cliff from jumping to the top of the cliff.
        Self { centre: centre + Vec3::Z * rise.min(1.5 * self.across.length()), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::camera::Viewpoint;
    use crate::level::Source;

    #[test]
    fn a_billboard_is_raised_only_if_the_surface_would_cut_it() {
        let stage = Source::new("test", "format = 2".to_owned()).build().unwrap();
        let surface = stage.terrain.height(Vec2::ZERO);
        let target = Vec3::Z * surface;
        let viewpoint = Viewpoint { position: target + Vec3::new(-200.0, 0.0, 5.0), target };
        let lens = Lens::new(viewpoint, 60.0, 0.0, Vec2::new(1280.0, 720.0));
        let drawn_height = |height: f32| {
            let tint = Tint::blended(Vec3::ONE, 1.0);
            let fire = Sprite::facing(&lens, target + Vec3::Z * height, 20.0, tint, Shape::DISC);
            fire.clear_of(&stage.terrain, &lens).centre.z - surface
        };
        for height in [-30.0, 0.0, 10.0] {
            assert!((18.0..20.0).contains(&drawn_height(height)), "{}", drawn_height(height));
        }
        assert_eq!(drawn_height(25.0), 25.0);
    }
}
