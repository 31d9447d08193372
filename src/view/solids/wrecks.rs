//! The remains of destroyed solids, which tumble away from their vehicle or sink. Wrecks are only
//! drawn, and nothing collides with them.

use crate::math::{ramp, scatter_nth};
use crate::sim::geometry::Placement;
use crate::sim::{DT, Event, Simulation};
use glam::{Mat3, Vec3};

/// The most wrecks at one time. A new wreck replaces the oldest.
const MAX_WRECKS: usize = 16;
/// A solid with a side longer than this, in metres, sinks instead of tumbling.
const HULL_SIZE: f32 = 100.0;
const PART_SECONDS: f32 = 3.0;
const HULL_SECONDS: f32 = 5.0;
/// The speeds at which a part is thrown outward and upward, in m/s.
const THROW_OUT: f32 = 34.0;
const THROW_UP: f32 = 30.0;
/// The downward acceleration of a part, in m/s².
const GRAVITY: f32 = 44.0;
/// How fast a part tumbles and a hull lists, in radians per second.
const TUMBLE_RATE: f32 = 2.2;
const LIST_RATE: f32 = 0.13;
/// The fraction of its brightness that a burnt wreck keeps.
const CHARRED: f32 = 0.3;
/// A wreck fades out in this many seconds at the end of its life.
const FADE_SECONDS: f32 = 0.5;

#[derive(Default)]
pub struct Wrecks(Vec<Wreck>);

pub struct Wreck {
    /// The index of the destroyed solid.
    pub solid: usize,
    /// The tick at which the solid was destroyed.
    tick: u32,
    seconds: f32,
    /// The solid's placement when it was destroyed.
    start: Placement,
    centre: Vec3,
    velocity: Vec3,
    /// The downward acceleration, in m/s².
    gravity: f32,
    /// The axis of rotation, with a length in radians per second.
    spin: Vec3,
}

/// How a solid or a wreck is drawn in one frame.
#[derive(Clone, Copy)]
pub struct SolidLook {
    pub placement: Placement,
    /// The factor on the colour and the glow of every facet.
    pub brightness: f32,
    pub opacity: f32,
}

impl Wrecks {
    /// Adds a wreck for each solid that the last tick destroyed, and removes the old wrecks.
    pub fn observe(&mut self, sim: &Simulation) {
        let tick = sim.state().tick;
        self.0.retain(|wreck| wreck.age(tick).is_some());
        for event in sim.events() {
            if let Event::SolidDestroyed { solid, .. } = *event
                && let Some(wreck) = Wreck::of(sim, solid)
            {
                if self.0.len() == MAX_WRECKS {
                    self.0.remove(0);
                }
                self.0.push(wreck);
            }
        }
    }

    pub fn all(&self) -> &[Wreck] {
        &self.0
    }
}

impl Wreck {
    /// Returns `None` for a kind of solid that leaves no wreck.
    fn of(sim: &Simulation, index: usize) -> Option<Self> {
        let solid = &sim.stage().solids.all()[index];
        if solid.rides.is_none() && solid.kind.spec().model().is_none() {
            return None;
        }
        let placed = sim.space().placed[index];
        let centre = solid.centre(placed.now);
        let hub = sim.moment().carry_point(solid.rides, Vec3::ZERO);
        let side = placed.now.rotation.y_axis * (scatter_nth(index as u32, 1) - 0.5).signum();
        // The sideways push keeps a part on the centre line from flying straight at the player.
        let away = solid.rides.map_or(Vec3::ZERO, |_| (centre - hub).with_z(0.0));
        let outward = (away.normalize_or_zero() + side * 0.4).normalize_or(Vec3::X);
        let carried = placed.velocity_at(centre);
        let part = Self {
            solid: index,
            tick: sim.state().tick,
            seconds: PART_SECONDS,
            start: placed.now,
            centre,
            velocity: carried + outward * THROW_OUT + Vec3::Z * THROW_UP,
            gravity: GRAVITY,
            spin: (Vec3::Z.cross(outward) + outward * 0.5).normalize() * TUMBLE_RATE,
        };
        if solid.size.max_element() <= HULL_SIZE {
            return Some(part);
        }
        Some(Self {
            seconds: HULL_SECONDS,
            velocity: carried * 0.5,
            // The hull sinks by its own height.
            gravity: 2.0 * solid.size.z / (HULL_SECONDS * HULL_SECONDS),
            spin: (placed.now.rotation.x_axis + side * 0.5).normalize() * LIST_RATE,
            ..part
        })
    }

    /// The seconds since the solid was destroyed, or `None` if the wreck does not exist at `tick`.
    fn age(&self, tick: u32) -> Option<f32> {
        Some(tick.checked_sub(self.tick)? as f32 * DT).filter(|&age| age < self.seconds)
    }

    /// How the wreck looks `lag` seconds before `tick`.
    pub fn appearance(&self, tick: u32, lag: f32) -> Option<SolidLook> {
        let age = (self.age(tick)? - lag).max(0.0);
        let turn = Mat3::from_axis_angle(self.spin.normalize(), self.spin.length() * age);
        let centre = self.centre + self.velocity * age - Vec3::Z * self.gravity * age * age / 2.0;
        Some(SolidLook {
            placement: Placement { rotation: turn, origin: centre - turn * self.centre }
                .of(self.start),
            brightness: 1.0 - (1.0 - CHARRED) * ramp(0.0, self.seconds * 0.6, age),
            opacity: ramp(self.seconds, self.seconds - FADE_SECONDS, age),
        })
    }
}
