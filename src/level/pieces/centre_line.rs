//! The winding centre line of a generated course. In line coordinates, X is the distance along the
//! line, Y is the distance to its left, and Z is the height.

use crate::level::doc::whole_metres;
use crate::sim::axes;
use glam::{Vec2, Vec3};
use quad_rand::RandGenerator;
use std::f32::consts::TAU;

/// The distance between the stored samples of the line, in metres.
const STEP: f32 = 20.0;
/// The greatest distance between the control points that `CentreLine::line` returns, in metres.
const LINE_STEP: f32 = 120.0;
/// The lower limit for the distance from one bend to the next bend in the same direction, in
/// metres.
const MIN_WAVELENGTH: f32 = 1300.0;
const MAX_WAVELENGTH: f32 = 2300.0;
/// The smallest radius of a bend, in metres.
const TIGHTEST_BEND: f32 = 340.0;
/// The least distance between the line and the arena's edge, in metres.
const MARGIN: f32 = 260.0;
/// The lower limit for the line's total turn, as a fraction of a full circle.
const MIN_TOTAL_TURN: f32 = 0.45;
/// The upper limit for the line's total turn. A line that turned more would meet its own start.
const MAX_TOTAL_TURN: f32 = 0.74;

#[derive(Clone, Copy)]
struct LinePoint {
    position: Vec2,
    /// The line's direction, in radians.
    yaw: f32,
}

pub struct CentreLine {
    /// Samples of the line, `STEP` metres apart.
    points: Vec<LinePoint>,
}

impl CentreLine {
    /// Generates a random line of `length` metres, centred on the map.
    pub fn winding(length: f32, random: &RandGenerator) -> Self {
        let side = if random.rand().is_multiple_of(2) { 1.0 } else { -1.0 };
        let curl = side * random.gen_range(MIN_TOTAL_TURN, MAX_TOTAL_TURN) * TAU / length;
        let frequency = TAU / random.gen_range(MIN_WAVELENGTH, MAX_WAVELENGTH);
        let swing = (1.0 / TIGHTEST_BEND - curl.abs()).max(0.0) / frequency;
        let first = random.gen_range(0.0, TAU);
        let phase = random.gen_range(0.0, TAU);

        let mut points = Vec::new();
        let mut at = Vec2::ZERO;
        for along in (0..=(length / STEP) as u32).map(|step| step as f32 * STEP) {
            let yaw = first + curl * along + swing * libm::sinf(frequency * along + phase);
            points.push(LinePoint { position: at, yaw });
            at += axes::heading(yaw) * STEP;
        }
        let places = || points.iter().map(|point| point.position);
        let middle = (places().fold(at, Vec2::min) + places().fold(at, Vec2::max)) / 2.0;
        points.iter_mut().for_each(|point| point.position -= middle);
        Self { points }
    }

    pub fn length(&self) -> f32 {
        (self.points.len() - 1) as f32 * STEP
    }

    /// The arena half-size that this line needs, in metres.
    pub fn half_size(&self) -> f32 {
        let reach =
            self.points.iter().map(|point| point.position.abs().max_element()).fold(0.0, f32::max);
        libm::roundf(reach + MARGIN)
    }

    /// Converts a point from line coordinates to map coordinates, rounded to whole metres.
    pub fn place(&self, point: Vec3) -> Vec3 {
        let LinePoint { position: middle, yaw } = self.at(point.x);
        whole_metres((middle + axes::heading(yaw).perp() * point.y).extend(point.z))
    }

    /// Rotates an offset from line coordinates to map coordinates, using the line's direction at
    /// the distance `along`.
    pub fn turn(&self, offset: Vec3, along: f32) -> Vec3 {
        whole_metres(axes::heading(self.at(along).yaw).rotate(offset.truncate()).extend(offset.z))
    }

    /// The line's direction at the distance `along`, in whole degrees.
    pub fn yaw(&self, along: f32) -> f32 {
        libm::roundf(axes::wrap(self.at(along).yaw).to_degrees()) + 0.0
    }

    /// Control points for a curve that follows the first `length` metres of the line, `left` metres to
    /// its left and at `height` metres.
    pub fn line(&self, left: f32, height: f32, length: f32) -> Vec<Vec3> {
        let steps = libm::ceilf(length / LINE_STEP);
        let along = (0..=steps as u32).map(|step| length * step as f32 / steps);
        along.map(|along| self.place(Vec3::new(along, left, height))).collect()
    }

    fn at(&self, along: f32) -> LinePoint {
        let index = ((along / STEP) as usize).min(self.points.len() - 1);
        let LinePoint { position: from, yaw } = self.points[index];
        LinePoint { position: from + axes::heading(yaw) * (along - index as f32 * STEP), yaw }
    }
}
