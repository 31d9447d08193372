//! Reads the direction of gravity from Core Motion.

use super::controller;
use crate::platform::{Reading, Rotation, SensorUnits};
use glam::dvec3;
use objc2::rc::Retained;
use objc2_core_motion::CMMotionManager;
use objc2_ui_kit::{UIInterfaceOrientation, UIView};

const SAMPLE_SECONDS: f64 = 0.01;

pub struct Motion {
    manager: Retained<CMMotionManager>,
    /// The timestamp of the last sample that was returned, in seconds. Core Motion repeats a sample
    /// until it has a newer sample.
    last_sample: f64,
}

impl Motion {
    pub fn start() -> Self {
        // SAFETY: these calls have no preconditions.
        let manager = unsafe {
            let manager = CMMotionManager::new();
            manager.setDeviceMotionUpdateInterval(SAMPLE_SECONDS);
            manager
        };
        let motion = Self { manager, last_sample: 0.0 };
        motion.set_running(true);
        motion
    }

    /// Whether the device has motion sensors. Every iPhone and iPad has them, but the simulator
    /// does not.
    pub fn exists(&self) -> bool {
        // SAFETY: the call has no preconditions.
        unsafe { self.manager.isDeviceMotionAvailable() }
    }

    pub fn set_running(&self, running: bool) {
        // SAFETY: either call may be repeated, and does nothing where there is no sensor.
        unsafe {
            if running {
                self.manager.startDeviceMotionUpdates();
            } else {
                self.manager.stopDeviceMotionUpdates();
            }
        }
    }

    /// Returns the newest sample, unless it has been returned before. Just after the sensor starts,
    /// there is no sample yet.
    pub fn reading(&mut self, view: &UIView) -> Option<Reading> {
        // SAFETY: these calls only read a sample, which is retained while they run.
        let (time, gravity) = unsafe {
            let sample = self.manager.deviceMotion()?;
            (sample.timestamp(), sample.gravity())
        };
        if std::mem::replace(&mut self.last_sample, time) == time {
            return None;
        }
        let accel = dvec3(gravity.x, gravity.y, gravity.z).as_vec3();
        Some(Reading { accel, units: SensorUnits::Ios, rotation: rotation(view)? })
    }
}

fn rotation(view: &UIView) -> Option<Rotation> {
    // UIKit names each landscape orientation after the side that the Home button is on.
    match controller::orientation(view)? {
        UIInterfaceOrientation::Portrait => Some(Rotation::Deg0),
        UIInterfaceOrientation::LandscapeRight => Some(Rotation::Deg90),
        UIInterfaceOrientation::PortraitUpsideDown => Some(Rotation::Deg180),
        UIInterfaceOrientation::LandscapeLeft => Some(Rotation::Deg270),
        _ => None,
    }
}
