//! The line that a Daily winds along. A point on it is given as along, to the left and up.

use crate::sim::axes;
use glam::{Vec2, Vec3};
use quad_rand::RandGenerator;
use std::f32::consts::TAU;

// In metres.
const STEP: f32 = 20.0;
/// Between the points of a smooth line that follows it.
const LINE_STEP: f32 = 120.0;
/// From one bend to the next on the same side.
const WAVELENGTH: (f32, f32) = (1300.0, 2300.0);
const TIGHTEST_BEND: f32 = 340.0;
/// Between it and the arena's edge.
const MARGIN: f32 = 260.0;
/// The share of a circle that it turns through in all. More would bring it back to its start.
const CURL: (f32, f32) = (0.45, 0.74);

pub struct CentreLine {
    /// A position and a yaw, every `STEP` metres.
    points: Vec<(Vec2, f32)>,
}

impl CentreLine {
    /// One of this length, in the middle of the map.
    pub fn winding(length: f32, random: &RandGenerator) -> Self {
        let side = if random.rand().is_multiple_of(2) { 1.0 } else { -1.0 };
        let curl = side * random.gen_range(CURL.0, CURL.1) * TAU / length;
        let frequency = TAU / random.gen_range(WAVELENGTH.0, WAVELENGTH.1);
        let swing = (1.0 / TIGHTEST_BEND - curl.abs()) / frequency;
        let (first, phase) = (random.gen_range(0.0, TAU), random.gen_range(0.0, TAU));

        let (mut points, mut at) = (Vec::new(), Vec2::ZERO);
        for along in (0..=(length / STEP) as u32).map(|step| step as f32 * STEP) {
            let yaw = first + curl * along + swing * libm::sinf(frequency * along + phase);
            points.push((at, yaw));
            at += axes::heading(yaw) * STEP;
        }
        let places = || points.iter().map(|point| point.0);
        let middle = (places().fold(at, Vec2::min) + places().fold(at, Vec2::max)) / 2.0;
        points.iter_mut().for_each(|point| point.0 -= middle);
        Self { points }
    }

    pub fn length(&self) -> f32 {
        (self.points.len() - 1) as f32 * STEP
    }

    /// That of an arena that holds it.
    pub fn half_size(&self) -> f32 {
        let reach = self.points.iter().map(|point| point.0.abs().max_element()).fold(0.0, f32::max);
        libm::roundf(reach + MARGIN)
    }

    /// The point on the map, to the nearest metre.
    pub fn place(&self, point: Vec3) -> Vec3 {
        let (middle, yaw) = self.at(point.x);
        // Adding zero turns −0 into 0, which is another number to a checksum.
        (middle + axes::heading(yaw).perp() * point.y).extend(point.z).round() + 0.0
    }

    /// An offset that starts this far along, as an offset on the map.
    pub fn turn(&self, offset: Vec3, along: f32) -> Vec3 {
        axes::heading(self.at(along).1).rotate(offset.truncate()).extend(offset.z).round() + 0.0
    }

    /// In whole degrees.
    pub fn yaw(&self, along: f32) -> f32 {
        libm::roundf(axes::wrap(self.at(along).1).to_degrees()) + 0.0
    }

    /// Points for a smooth line from its start to its end, this far to the left and this high.
    pub fn line(&self, left: f32, height: f32) -> Vec<Vec3> {
        let steps = libm::ceilf(self.length() / LINE_STEP);
        let along = (0..=steps as u32).map(|step| self.length() * step as f32 / steps);
        along.map(|along| self.place(Vec3::new(along, left, height))).collect()
    }

    fn at(&self, along: f32) -> (Vec2, f32) {
        let index = ((along / STEP) as usize).min(self.points.len() - 1);
        let (from, yaw) = self.points[index];
        (from + axes::heading(yaw) * (along - index as f32 * STEP), yaw)
    }
}
