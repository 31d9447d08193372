//! A level's hazards, such as geysers and wind. A hazard's state depends only on the time since it
//! started and, for an aimed hazard, on its aim point.

use crate::content::hazards::{HazardKind, HazardShape};
use crate::sim::geometry::Moment;
use crate::sim::{axes, math};
use glam::Vec3;
use std::f32::consts::TAU;

/// The seconds of warning before a hazard does damage.
pub const WARNING_SECONDS: f32 = 1.5;
pub const ROCK_RADIUS: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Volume {
    /// An upright cylinder whose bottom is centred on `base`.
    Column { base: Vec3, radius: f32, height: f32 },
    /// All points within `radius` of a line segment.
    Capsule { from: Vec3, to: Vec3, radius: f32 },
}

impl Volume {
    /// The distance from a point to the volume's surface. The distance is negative inside the
    /// volume.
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

    /// The two ends of the volume's axis, and its radius.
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
    /// The space in which the hazard acts. For rocks, this is all the space that they fall through.
    /// For a hazard on a vehicle, the volume is relative to the vehicle.
    pub volume: Volume,
    pub rides: Option<usize>,
    pub aim: Option<Aim>,
    /// How fast the hazard pushes the ship, or how fast lava rises, in m/s.
    pub speed: f32,
    /// The hazard's repeating cycle. With `None`, the hazard stays active.
    pub cycle: Option<HazardCycle>,
    /// The trigger that starts the hazard. With `None`, the hazard runs from the first tick.
    pub starts: Option<usize>,
    /// The trigger that stops the hazard, if any.
    pub stops: Option<usize>,
}

/// The aiming of a hazard. At the start of each cycle, the hazard is aimed at the ship's predicted
/// position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    /// The hazard does not fire at a ship that is farther than this many metres.
    pub range: f32,
    /// The index of this hazard's entry in `State::aims`.
    pub slot: usize,
}

/// A hazard's timing, in seconds. Each cycle has a warning, then an active phase that lasts
/// `active`, then a rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HazardCycle {
    pub period: f32,
    pub active: f32,
    pub head_start: f32,
}

/// The phase of a hazard's cycle. Each number is the seconds since the phase began.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HazardPhase {
    Idle,
    Warning(f32),
    Active(f32),
}

/// The state of a hazard at one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HazardNow {
    pub phase: HazardPhase,
    /// The space in which the hazard acts now, or will act after its warning. During the warning, a
    /// rock is at the top of its fall.
    pub volume: Volume,
}

impl Hazard {
    /// The position that the hazard comes from: the start of its volume's axis.
    pub fn source(&self, moment: Moment) -> Vec3 {
        moment.carry_point(self.rides, self.volume.axis().0)
    }

    /// All the space that the hazard can affect in the current cycle.
    pub fn extent(&self, moment: Moment) -> Volume {
        /// An aimed beam continues this many metres past its aim point.
        const OVERRUN: f32 = 150.0;
        let from = self.source(moment);
        let aim = self.aim.and_then(|aim| moment.aims[aim.slot]);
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

    /// Returns the number of the current cycle, the seconds since that cycle began, and the length
    /// of its active phase in seconds. Returns `None` if the hazard is not running.
    pub fn timing(&self, moment: Moment) -> Option<(u64, f32, f32)> {
        let is_over = self.stops.is_some_and(|trigger| moment.fired[trigger].is_some())
            || self.rides.is_some_and(|vehicle| moment.vehicle_states[vehicle].wrecked.is_some());
        let seconds = moment.seconds_since(self.starts).filter(|_| !is_over)?;
        Some(match self.cycle {
            Some(HazardCycle { period, active, head_start }) => {
                (((seconds + head_start) / period) as u64, (seconds + head_start) % period, active)
            }
            None if self.starts.is_some() && self.kind.hurts() => (0, seconds, f32::INFINITY),
            None => (0, seconds + WARNING_SECONDS, f32::INFINITY),
        })
    }

    pub fn at(&self, moment: Moment) -> HazardNow {
        let extent = self.extent(moment);
        let can_strike = self.aim.is_none_or(|aim| moment.aims[aim.slot].is_some());
        let Some((number, time, active)) = self.timing(moment).filter(|_| can_strike) else {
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

    /// The velocity that the hazard adds to a ship inside it.
    pub fn flow(&self, moment: Moment) -> Vec3 {
        let (from, to, _) = self.extent(moment).axis();
        if self.kind.hurts() { Vec3::ZERO } else { (to - from).normalize_or_zero() * self.speed }
    }
}
