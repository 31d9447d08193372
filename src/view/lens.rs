//! The projection from the world to the screen.

use crate::camera::Viewpoint;
use crate::math::{lerp, smooth_ramp};
use crate::run::Run;
use crate::settings::Settings;
use crate::sim::Dash;
use crate::sim::geometry::Space;
use glam::{Mat4, Vec2, Vec3};

/// In metres. A 16-bit depth buffer needs the near plane this far out; the far plane hardly matters to it.
const NEAR: f32 = 3.5;
/// It comes in to this where a solid is close. Its corners are this many times as far off as its middle.
const NEAREST: f32 = 0.7;
const CORNER_REACH: f32 = 2.3;
const FAR: f32 = 3200.0;
/// The vertical field of view at rest and at top speed, in degrees.
const FIELD: (f32, f32) = (56.0, 64.0);
/// A Dash widens it by this much more.
const DASH_FIELD: f32 = 11.0;
const MIRROR_FIELD: f32 = 30.0;
/// The mirror's width, its height, and the gaps over it and to its right, as shares of the screen's shorter side.
const MIRROR: (f32, f32, f32, f32) = (0.5, 0.24, 0.2, 0.12);
/// A narrower screen than this shows more above and below, rather than less to each side.
const NARROWEST: f32 = 1.5;
/// The share of the ship's bank that the picture follows.
const ROLL_SHARE: f32 = 0.17;

#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub eye: Vec3,
    pub forward: Vec3,
    pub right: Vec3,
    pub up: Vec3,
    /// The tangents of half the field of view, across and up.
    pub spread: Vec2,
    /// The screen, in pixels.
    pub size: Vec2,
    /// Nothing nearer than this many metres is drawn.
    near: f32,
    /// If it is the rear-view mirror's, that one's top left and bottom right, in shares of the screen.
    pub mirror: Option<[Vec2; 2]>,
}

impl Lens {
    pub fn of(run: &Run, blend: f32, settings: &Settings, size: Vec2) -> Self {
        let ship = &run.sim().player().ship;
        let is_lively = !settings.reduced_motion && ship.hull > 0;
        let speed = ship.velocity.truncate().length();
        let rush = if is_lively {
            smooth_ramp(ship.spec().top_speed / 2.0, ship.spec().top_speed, speed)
        } else {
            0.0
        };
        let roll = if is_lively && settings.camera_roll {
            run.pose(blend).angles.roll * ROLL_SHARE
        } else {
            0.0
        };
        let surge = if is_lively {
            smooth_ramp(ship.spec().top_speed + 2.0, Dash::SPEED, speed)
        } else {
            0.0
        };
        let field = lerp(FIELD.0, FIELD.1, rush) + DASH_FIELD * surge;
        Self::new(run.viewpoint(blend), field, roll, size).clear_of(run.sim().space())
    }

    /// The rear-view mirror, if it is out. It slides in from the right, under the buttons.
    pub fn of_mirror(run: &Run, blend: f32, screen: Vec2) -> Option<Self> {
        let mirror = run.mirror()?;
        let (viewpoint, presence) =
            (mirror.viewpoint(run.pose(blend).position, run.sim()), mirror.presence);
        let (width, height, top, gap) = MIRROR;
        let size = Vec2::new(width, height) * screen.min_element();
        let from_right = (width + gap) * smooth_ramp(0.0, 1.0, presence);
        let low = Vec2::X * screen.x + Vec2::new(-from_right, top) * screen.min_element();
        let lens = Self::new(viewpoint, MIRROR_FIELD, 0.0, size).clear_of(run.sim().space());
        Some(Self { mirror: Some([low / screen, (low + size) / screen]), ..lens })
    }

    /// The sun's view of what lies round and ahead of the ship, from so far off that it is nearly parallel.
    pub fn of_sun(camera: &Self, ship: Vec3, light: Vec3) -> Self {
        const DISTANCE: f32 = 1500.0;
        // About 500 m across.
        const FIELD: f32 = 12.5;
        let target = ship + camera.forward.with_z(0.0) * 130.0;
        let viewpoint = Viewpoint { position: target + light * DISTANCE, target };
        Self { near: DISTANCE - 450.0, ..Self::new(viewpoint, FIELD, 0.0, Vec2::ONE) }
    }

    /// Keeps the near plane from cutting into a solid.
    fn clear_of(self, space: Space) -> Self {
        let solid = space.nearest_solid(self.eye, NEAR * CORNER_REACH);
        Self {
            near: solid.map_or(NEAR, |solid| (solid.distance / CORNER_REACH).max(NEAREST)),
            ..self
        }
    }

    /// `field` is in degrees, and a positive `roll` banks right.
    pub fn new(viewpoint: Viewpoint, field: f32, roll: f32, size: Vec2) -> Self {
        let forward = (viewpoint.target - viewpoint.position).normalize_or(Vec3::X);
        let level_right = forward.cross(Vec3::Z).normalize_or(Vec3::NEG_Y);
        let right = level_right * roll.cos() - level_right.cross(forward) * roll.sin();
        let aspect = size.x.max(1.0) / size.y.max(1.0);
        let height = (field.to_radians() / 2.0).tan() * (NARROWEST / aspect).clamp(1.0, 2.0);
        Self {
            eye: viewpoint.position,
            forward,
            right,
            up: right.cross(forward),
            spread: Vec2::new(height * aspect, height),
            size,
            near: NEAR,
            mirror: None,
        }
    }

    pub fn view_projection(&self) -> Mat4 {
        let flip = Vec3::ONE.with_x(if self.mirror.is_some() { -1.0 } else { 1.0 });
        Mat4::from_scale(flip)
            * Mat4::perspective_rh_gl(
                2.0 * self.spread.y.atan(),
                self.spread.x / self.spread.y,
                self.near,
                FAR,
            )
            * Mat4::look_to_rh(self.eye, self.forward, self.up)
    }

    /// The point as the camera sees it: to the right, up and ahead.
    pub fn local(&self, point: Vec3) -> Vec3 {
        let offset = point - self.eye;
        Vec3::new(offset.dot(self.right), offset.dot(self.up), offset.dot(self.forward))
    }

    /// Where a point in front of the camera falls, in pixels from the top left. It may be off the screen.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let local = self.local(point);
        (local.z > self.near).then(|| {
            (Vec2::new(local.x, -local.y) / (self.spread * local.z) + 1.0) * self.size / 2.0
        })
    }

    /// The pixels that one metre covers at a point.
    pub fn pixels_per_metre(&self, point: Vec3) -> f32 {
        self.size.y / (2.0 * self.spread.y * self.local(point).z.max(NEAR))
    }

    /// The share of the picture that a square covers, which faces the camera and reaches `radius` each way.
    pub fn coverage(&self, centre: Vec3, radius: f32) -> f32 {
        let local = self.local(centre);
        let edge = self.spread * local.z.max(self.near);
        let [low, high] = [-radius, radius].map(|by| (local.truncate() + by).clamp(-edge, edge));
        ((high - low) / (2.0 * edge)).element_product()
    }

    /// Whether any of a sphere may be in the picture.
    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        let local = self.local(centre);
        local.z > -radius
            && local
                .truncate()
                .abs()
                .cmplt(self.spread * local.z + (self.spread + 1.0) * radius)
                .all()
    }

    /// Whether any of an upright box may be in the picture.
    pub fn sees_box(&self, low: Vec3, high: Vec3) -> bool {
        let (across, up) = (self.forward * self.spread.x, self.forward * self.spread.y);
        [across + self.right, across - self.right, up + self.up, up - self.up, self.forward]
            .into_iter()
            .all(|inward| {
                (Vec3::select(inward.cmpgt(Vec3::ZERO), high, low) - self.eye).dot(inward) > 0.0
            })
    }
}
