//! The projection from the world to the screen.

use crate::camera::Viewpoint;
use crate::math::{lerp, smooth_ramp};
use crate::run::Run;
use crate::settings::Settings;
use glam::{Mat4, Vec2, Vec3};

/// In metres. A 16-bit depth buffer needs the near plane this far out; the far plane hardly matters to it.
const NEAR: f32 = 3.5;
const FAR: f32 = 3200.0;
/// The vertical field of view at rest and at top speed, in degrees.
const FIELD: (f32, f32) = (56.0, 64.0);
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
}

impl Lens {
    pub fn of(run: &Run, blend: f32, settings: &Settings, size: Vec2) -> Self {
        let ship = &run.world().state().ship;
        let is_lively = !settings.reduced_motion && ship.hull > 0;
        let rush = if is_lively {
            smooth_ramp(
                ship.spec().top_speed / 2.0,
                ship.spec().top_speed,
                ship.velocity.truncate().length(),
            )
        } else {
            0.0
        };
        let roll = if is_lively && settings.camera_roll {
            run.pose(blend).angles.roll * ROLL_SHARE
        } else {
            0.0
        };
        Self::new(run.viewpoint(blend), lerp(FIELD.0, FIELD.1, rush), roll, size)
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
        }
    }

    pub fn view_projection(&self) -> Mat4 {
        Mat4::perspective_rh_gl(
            2.0 * self.spread.y.atan(),
            self.spread.x / self.spread.y,
            NEAR,
            FAR,
        ) * Mat4::look_to_rh(self.eye, self.forward, self.up)
    }

    /// The point as the camera sees it: to the right, up and ahead.
    pub fn local(&self, point: Vec3) -> Vec3 {
        let offset = point - self.eye;
        Vec3::new(offset.dot(self.right), offset.dot(self.up), offset.dot(self.forward))
    }

    /// Where a point in front of the camera falls, in pixels from the top left. It may be off the screen.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let local = self.local(point);
        (local.z > NEAR).then(|| {
            (Vec2::new(local.x, -local.y) / (self.spread * local.z) + 1.0) * self.size / 2.0
        })
    }

    /// The pixels that one metre covers at a point.
    pub fn pixels_per_metre(&self, point: Vec3) -> f32 {
        self.size.y / (2.0 * self.spread.y * self.local(point).z.max(NEAR))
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
