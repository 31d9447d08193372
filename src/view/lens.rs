//! The camera's projection from the world to the screen.

use crate::camera::Viewpoint;
use crate::math::{lerp, smooth_ramp};
use crate::run::Run;
use crate::settings::Settings;
use crate::sim::Dash;
use crate::sim::geometry::Space;
use glam::{Mat4, Vec2, Vec3};

/// The usual distance of the near plane, in metres. A 16-bit depth buffer needs this distance for
/// precision; the far plane has little effect on precision.
const NEAR: f32 = 3.5;
/// The shortest distance of the near plane, in metres, used when a building or a rock is close to
/// the camera.
const NEAREST: f32 = 0.7;
/// The distance from the camera to a corner of the near plane, divided by the distance to the
/// plane's centre.
const CORNER_REACH: f32 = 2.3;
const FAR: f32 = 3200.0;
/// The vertical field of view when the ship is slow, in degrees.
const SLOW_FIELD: f32 = 56.0;
/// The vertical field of view at the ship's top speed, in degrees.
const FAST_FIELD: f32 = 64.0;
/// The degrees that a Dash adds to the field of view.
const DASH_FIELD: f32 = 11.0;
const MIRROR_FIELD: f32 = 30.0;
/// The rear-view mirror's width and height, as fractions of the screen's shorter side.
const MIRROR_SIZE: Vec2 = Vec2::new(0.46, 0.2);
/// The gap above the rear-view mirror, as a fraction of the screen's shorter side.
const MIRROR_TOP_GAP: f32 = 0.185;
/// The gap to the right of the rear-view mirror, as a fraction of the screen's shorter side.
const MIRROR_RIGHT_GAP: f32 = 0.12;
/// The narrowest aspect ratio that keeps the usual vertical field of view. A narrower screen shows
/// more above and below, instead of less at the sides.
const NARROWEST: f32 = 1.5;
/// The camera's roll as a fraction of the ship's roll.
const ROLL_FRACTION: f32 = 0.17;
/// The camera's roll fades out during this many ticks at the start of a U-turn.
const LEVELLING_TICKS: f32 = 14.0;

/// A camera's position, orientation and perspective projection for one frame.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub eye: Vec3,
    pub forward: Vec3,
    pub right: Vec3,
    pub up: Vec3,
    /// The tangents of half the horizontal and half the vertical field of view.
    pub tan_half_fov: Vec2,
    /// How many times larger things look than usual. Only a cutscene has a zoom other than 1.
    pub zoom: f32,
    /// The size of the screen, in pixels.
    pub size: Vec2,
    /// The distance of the near plane, in metres.
    near: f32,
    /// For the rear-view mirror's lens: the mirror's top-left and bottom-right corners, as
    /// fractions of the screen. `None` for other lenses.
    pub mirror: Option<[Vec2; 2]>,
}

impl Lens {
    pub fn of(run: &Run, blend: f32, settings: &Settings, size: Vec2) -> Self {
        if let Some(viewpoint) = run.outside_view() {
            return Self::at_rest(viewpoint, size).clear_of(run.sim().space());
        }
        let ship = &run.sim().player().ship;
        let has_motion_effects =
            !settings.reduced_motion && ship.hull > 0 && run.sim().cutscene().is_none();
        let speed = run.smoothed_speed();
        let speed_fraction = if has_motion_effects {
            smooth_ramp(ship.spec().top_speed / 2.0, ship.spec().top_speed, speed)
        } else {
            0.0
        };
        let roll = if has_motion_effects && settings.camera_roll {
            // The ship rolls upside down in a U-turn, so the camera stops following the ship's roll
            // as the turn starts.
            let ticks_done = ship.u_turn.map_or(0.0, |turn| turn.ticks_done as f32 - 1.0 + blend);
            let weight = smooth_ramp(LEVELLING_TICKS, 0.0, ticks_done);
            run.pose(blend).angles.roll * ROLL_FRACTION * weight
        } else {
            0.0
        };
        let dash_fraction = if has_motion_effects {
            smooth_ramp(ship.spec().top_speed + 2.0, Dash::SPEED, speed)
        } else {
            0.0
        };
        let field = lerp(SLOW_FIELD, FAST_FIELD, speed_fraction) + DASH_FIELD * dash_fraction;
        let lens = Self::new(run.viewpoint(blend), field, roll, size).clear_of(run.sim().space());
        let zoom = run.sim().cutscene().map_or(1.0, |(cutscene, _)| cutscene.zoom);
        Self { tan_half_fov: lens.tan_half_fov / zoom, zoom, ..lens }
    }

    /// The lens for a viewpoint outside the flight.
    pub fn at_rest(viewpoint: Viewpoint, size: Vec2) -> Self {
        Self::new(viewpoint, SLOW_FIELD, 0.0, size)
    }

    /// The rear-view mirror's lens, or `None` while the mirror is hidden. The mirror slides in from
    /// the right, below the buttons.
    pub fn of_mirror(run: &Run, blend: f32, screen: Vec2) -> Option<Self> {
        let mirror = run.mirror()?;
        let viewpoint = mirror.viewpoint(run.pose(blend).position, run.sim());
        let [low, high] = Self::mirror_corners(screen, mirror.presence);
        let lens = Self::new(viewpoint, MIRROR_FIELD, 0.0, high - low).clear_of(run.sim().space());
        Some(Self { mirror: Some([low / screen, high / screen]), ..lens })
    }

    /// The mirror's top-left and bottom-right corners, in the units of `screen`. `presence` is how
    /// far the mirror has slid in, from 0 to 1.
    pub fn mirror_corners(screen: Vec2, presence: f32) -> [Vec2; 2] {
        let from_right = (MIRROR_SIZE.x + MIRROR_RIGHT_GAP) * smooth_ramp(0.0, 1.0, presence);
        let low =
            Vec2::X * screen.x + Vec2::new(-from_right, MIRROR_TOP_GAP) * screen.min_element();
        [low, low + MIRROR_SIZE * screen.min_element()]
    }

    /// The shadow map's lens, which views the area around and ahead of the ship from the sun. The
    /// lens is so far away that its projection is nearly orthographic.
    pub fn of_sun(camera: &Self, ship: Vec3, light: Vec3) -> Self {
        const DISTANCE: f32 = 1500.0;
        // At `DISTANCE`, this field of view covers about 500 m from side to side.
        const FIELD: f32 = 12.5;
        let target = ship + camera.forward.with_z(0.0) * 130.0;
        let viewpoint = Viewpoint { position: target + light * DISTANCE, target };
        Self { near: DISTANCE - 450.0, ..Self::new(viewpoint, FIELD, 0.0, Vec2::ONE) }
    }

    /// Moves the near plane closer where necessary, so that the plane does not clip a nearby solid.
    fn clear_of(self, space: Space) -> Self {
        let solid = space.nearest_solid(self.eye, NEAR * CORNER_REACH);
        Self {
            near: solid.map_or(NEAR, |solid| (solid.distance / CORNER_REACH).max(NEAREST)),
            ..self
        }
    }

    /// `field` is the vertical field of view in degrees. `roll` is in radians, and a positive value
    /// banks right.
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
            tan_half_fov: Vec2::new(height * aspect, height),
            zoom: 1.0,
            size,
            near: NEAR,
            mirror: None,
        }
    }

    pub fn view_projection(&self) -> Mat4 {
        let flip = Vec3::ONE.with_x(if self.mirror.is_some() { -1.0 } else { 1.0 });
        Mat4::from_scale(flip)
            * Mat4::perspective_rh_gl(
                2.0 * self.tan_half_fov.y.atan(),
                self.tan_half_fov.x / self.tan_half_fov.y,
                self.near,
                FAR,
            )
            * Mat4::look_to_rh(self.eye, self.forward, self.up)
    }

    /// Converts a world point to camera space: X is right, Y is up and Z is forward.
    #[inline]
    pub fn local(&self, point: Vec3) -> Vec3 {
        let offset = point - self.eye;
        Vec3::new(offset.dot(self.right), offset.dot(self.up), offset.dot(self.forward))
    }

    /// Projects a point to the screen, in pixels from the top left. The result may be off the
    /// screen. Returns `None` unless the point is beyond the near plane.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let local = self.local(point);
        (local.z > self.near).then(|| {
            (Vec2::new(local.x, -local.y) / (self.tan_half_fov * local.z) + 1.0) * self.size / 2.0
        })
    }

    /// The direction from the eye through a point of the screen, in pixels from the top left.
    pub fn ray(&self, pixel: Vec2) -> Vec3 {
        let side = (pixel / self.size * 2.0 - 1.0) * self.tan_half_fov;
        (self.forward + self.right * side.x - self.up * side.y).normalize_or(self.forward)
    }

    /// How many pixels long one metre appears at a world point.
    pub fn pixels_per_metre(&self, point: Vec3) -> f32 {
        self.size.y / (2.0 * self.tan_half_fov.y * self.local(point).z.max(NEAR))
    }

    /// The fraction of the screen covered by a camera-facing square whose half-width is `radius`.
    pub fn coverage(&self, centre: Vec3, radius: f32) -> f32 {
        let local = self.local(centre);
        let edge = self.tan_half_fov * local.z.max(self.near);
        let [low, high] = [-radius, radius].map(|by| (local.truncate() + by).clamp(-edge, edge));
        ((high - low) / (2.0 * edge)).element_product()
    }

    /// Frustum test: whether any part of a sphere may be on the screen.
    #[inline]
    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        let local = self.local(centre);
        local.z > -radius
            && local
                .truncate()
                .abs()
                .cmplt(self.tan_half_fov * local.z + (self.tan_half_fov + 1.0) * radius)
                .all()
    }

    /// Frustum test: whether any part of an axis-aligned box may be on the screen.
    #[inline]
    pub fn sees_box(&self, low: Vec3, high: Vec3) -> bool {
        let (centre, half) = (self.local(low.midpoint(high)), (high - low) / 2.0);
        let reaches = |tangent: f32, axis: Vec3, offset: f32| {
            let inward = self.forward * tangent - axis * offset.signum();
            tangent * centre.z - offset.abs() + inward.abs().dot(half) > 0.0
        };
        centre.z + self.forward.abs().dot(half) > 0.0
            && reaches(self.tan_half_fov.x, self.right, centre.x)
            && reaches(self.tan_half_fov.y, self.up, centre.y)
    }
}
