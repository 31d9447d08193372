//! Hazards. Like a mover, each is a function of the time since it began.

use crate::content::hazards::{HazardKind, HazardShape};
use crate::sim::geometry::Moment;
use crate::sim::{axes, math};
use glam::Vec3;
use std::f32::consts::TAU;

/// Whatever hurts shows for this many seconds first.
pub const WARNING_SECONDS: f32 = 1.5;
pub const ROCK_RADIUS: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Volume {
    /// Upright, standing on `base`.
    Column { base: Vec3, radius: f32, height: f32 },
    /// All within `radius` of a line.
    Capsule { from: Vec3, to: Vec3, radius: f32 },
}

impl Volume {
    /// From a point to its surface. It is negative inside.
    pub fn distance(self, point: Vec3) -> f32 {
        match self {
            Self::Column { base, radius, height } => {
                let above = (point.z - base.z - height).max(base.z - point.z);
                (point.truncate().distance(base.truncate()) - radius).max(above)
            }
            Self::Capsule { from, to, radius } => {
                point.distance(math::nearest_on_line(from, to, point)) - radius
            }
        }
    }

    /// The ends of its axis, and its radius.
    pub fn axis(self) -> (Vec3, Vec3, f32) {
        match self {
            Self::Column { base, radius, height } => (base, base + Vec3::Z * height, radius),
            Self::Capsule { from, to, radius } => (from, to, radius),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hazard {
    pub kind: HazardKind,
    /// For rocks, all the space that they fall through. It lies on its vehicle, if it rides one.
    pub volume: Volume,
    pub rides: Option<usize>,
    pub aim: Option<Aim>,
    /// How fast it carries the ship, or for lava how fast it rises, in m/s.
    pub speed: f32,
    /// With none, it never stops.
    pub beat: Option<Beat>,
    /// The triggers that begin and end it. With none, it is there from the first tick to the last.
    pub starts: Option<usize>,
    pub stops: Option<usize>,
}

/// At each beat it is aimed at where the ship will be, if that holds its course.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    /// It lets a ship be that is farther off than this, in metres.
    pub range: f32,
    /// Its place among a state's aims.
    pub slot: usize,
}

/// In seconds. Each beat is a warning, then `active`, then a rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    pub period: f32,
    pub active: f32,
    pub head_start: f32,
}

/// Each number is in seconds since the phase began.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HazardPhase {
    Idle,
    Warning(f32),
    Active(f32),
}

/// A hazard at one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HazardNow {
    pub phase: HazardPhase,
    /// Where it acts, or soon will. A rock waits at the top of its fall.
    pub volume: Volume,
}

impl Hazard {
    /// Where it comes from.
    pub fn source(&self, moment: Moment) -> Vec3 {
        moment.carry_point(self.rides, self.volume.axis().0)
    }

    /// All the space that it takes in this beat.
    pub fn extent(&self, moment: Moment) -> Volume {
        /// An aimed beam runs on for this many metres.
        const OVERRUN: f32 = 150.0;
        let (from, aim) = (self.source(moment), self.aim.and_then(|aim| moment.aims[aim.slot]));
        let is_burst = self.kind.spec().shape == HazardShape::Burst;
        match (self.volume, aim) {
            (Volume::Column { radius, height, .. }, _) => {
                Volume::Column { base: aim.unwrap_or(from), radius, height }
            }
            (Volume::Capsule { radius, .. }, Some(at)) if is_burst => {
                Volume::Capsule { from: at, to: at, radius }
            }
            (Volume::Capsule { radius, .. }, Some(at)) => {
                Volume::Capsule { from, to: at + (at - from).normalize_or_zero() * OVERRUN, radius }
            }
            (Volume::Capsule { to, radius, .. }, None) => {
                Volume::Capsule { from, to: moment.carry_point(self.rides, to), radius }
            }
        }
    }

    /// While it runs: the number of its beat, the seconds into that, and how many of them it acts for.
    pub fn timing(&self, moment: Moment) -> Option<(u64, f32, f32)> {
        let is_over = self.stops.is_some_and(|trigger| moment.fired[trigger].is_some())
            || self.rides.is_some_and(|vehicle| moment.vehicle_states[vehicle].wrecked.is_some());
        let seconds = moment.seconds_since(self.starts).filter(|_| !is_over)?;
        Some(match self.beat {
            Some(Beat { period, active, head_start }) => {
                (((seconds + head_start) / period) as u64, (seconds + head_start) % period, active)
            }
            None if self.starts.is_some() && self.kind.hurts() => (0, seconds, f32::INFINITY),
            None => (0, seconds + WARNING_SECONDS, f32::INFINITY),
        })
    }

    pub fn at(&self, moment: Moment) -> HazardNow {
        let (extent, is_loaded) =
            (self.extent(moment), self.aim.is_none_or(|aim| moment.aims[aim.slot].is_some()));
        let Some((number, time, active)) = self.timing(moment).filter(|_| is_loaded) else {
            return HazardNow { phase: HazardPhase::Idle, volume: extent };
        };
        let age = time - WARNING_SECONDS;
        let phase = match age {
            ..0.0 => HazardPhase::Warning(time),
            _ if age < active => HazardPhase::Active(age),
            _ => HazardPhase::Idle,
        };
        let volume = match (self.kind.spec().shape, extent) {
            (HazardShape::FallingRock { .. }, Volume::Column { base, radius, height }) => {
                let own = self.volume.axis().0;
                let random = math::generator(u64::from(own.x.to_bits() ^ own.y.to_bits()), number);
                let out = radius * random.gen_range(0.0_f32, 1.0).sqrt();
                let fallen = (age / active).clamp(0.0, 1.0);
                let offset = axes::heading(random.gen_range(0.0, TAU)) * out;
                let at = base + offset.extend(height * (1.0 - fallen * fallen));
                Volume::Capsule { from: at, to: at, radius: ROCK_RADIUS }
            }
            (HazardShape::RisingColumn { .. }, Volume::Column { base, radius, height })
                if self.speed > 0.0 =>
            {
                Volume::Column { base, radius, height: height.min(age.max(0.0) * self.speed) }
            }
            (_, volume) => volume,
        };
        HazardNow { phase, volume }
    }

    /// The velocity that it adds to what is inside it.
    pub fn flow(&self, moment: Moment) -> Vec3 {
        let (from, to, _) = self.extent(moment).axis();
        if self.kind.hurts() { Vec3::ZERO } else { (to - from).normalize_or_zero() * self.speed }
    }
}
