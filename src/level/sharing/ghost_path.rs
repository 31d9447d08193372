//! The path of a ghost, in about four bytes for each second of flight.
//!
//! The path is a spline through a few points. Where the ship left that spline, as in a crash or a
//! U-turn, corrections pull the path back to the ship.

use super::numbers::{NumberReader, NumberWriter};
use crate::level::spline;
use crate::sim::TICKS_PER_SECOND;
use glam::{IVec3, Vec3};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_bytes::ByteBuf;
use std::collections::BTreeMap;

pub const MAX_TICKS: u32 = 30 * 60 * TICKS_PER_SECOND;
const TICKS_PER_POINT: u32 = 32;
/// The flight is sampled once in this many ticks.
const TICKS_PER_SAMPLE: u32 = 4;
/// A correction at a tick that is an odd multiple of one of these numbers fades out over that many
/// ticks to each side.
const REACHES: [u32; 3] = [16, 8, TICKS_PER_SAMPLE];
/// The greatest distance from the path to a sample of the flight, in metres.
const TOLERANCE: f32 = 1.75;
/// Where the ship stops or bounces, it leaves the line between two samples. The tolerance therefore
/// shrinks where the step between samples changes by more than this many metres.
const SMOOTH_BEND: f32 = 0.7;
/// Points and corrections are whole multiples of this many metres.
const UNIT: f32 = 1.5;
/// The orders of the codes for the samples between two corrections, and for a correction's size.
const GAP_ORDER: u32 = 3;
const CORRECTION_ORDERS: [u32; 3] = [1, 1, 0];

/// All positions are in units of `UNIT`.
#[derive(Clone, Debug, PartialEq)]
pub struct GhostPath {
    /// The ship's position every `TICKS_PER_POINT` ticks. The last point lies past the finish.
    points: Vec<Vec3>,
    /// The corrections, by their ticks.
    corrections: BTreeMap<u32, IVec3>,
}

impl GhostPath {
    /// `position_at` gives the ship's position at a tick from 0 to `ticks`. Returns `None` if the
    /// flight is too long or a position is missing.
    pub fn of(ticks: u32, position_at: impl Fn(u32) -> Option<Vec3>) -> Option<Self> {
        if ticks > MAX_TICKS {
            return None;
        }
        let samples = (0..=ticks).step_by(TICKS_PER_SAMPLE as usize).map(position_at);
        let mut samples = samples.collect::<Option<Vec<_>>>()?;
        let end = (ticks / TICKS_PER_POINT + 1) * TICKS_PER_POINT;
        let last = *samples.last()?;
        let step = last - samples[samples.len().saturating_sub(2)];
        let missing = end / TICKS_PER_SAMPLE - ticks / TICKS_PER_SAMPLE;
        samples.extend((1..=missing).map(|ahead| last + step * ahead as f32));
        let flown = |tick: u32| samples[(tick / TICKS_PER_SAMPLE) as usize];
        let tolerance = |tick: u32| {
            let middle = tick.clamp(TICKS_PER_SAMPLE, end - TICKS_PER_SAMPLE);
            let bend = flown(middle - TICKS_PER_SAMPLE) + flown(middle + TICKS_PER_SAMPLE)
                - 2.0 * flown(middle);
            TOLERANCE - (bend.length() - SMOOTH_BEND).max(0.0) / 2.0
        };

        let points = (0..=end).step_by(TICKS_PER_POINT as usize).map(flown);
        let points = points.map(|point| (point / UNIT).round().as_ivec3().as_vec3()).collect();
        let mut path = Self { points, corrections: BTreeMap::new() };
        for reach in REACHES {
            for middle in (reach..end).step_by(2 * reach as usize) {
                let error = |tick: u32| flown(tick) - path.position(tick as f32);
                let is_far = |tick: u32| error(tick).length() > tolerance(tick);
                let mut around =
                    (middle - reach..=middle + reach).step_by(TICKS_PER_SAMPLE as usize);
                let correction = (error(middle) / UNIT).round().as_ivec3();
                if around.any(is_far) && correction != IVec3::ZERO {
                    path.corrections.insert(middle, correction);
                }
            }
        }
        Some(path)
    }

    /// Whether the path has the points for a flight of this length.
    pub fn lasts(&self, ticks: u32) -> bool {
        self.points.len() == (ticks / TICKS_PER_POINT) as usize + 2
    }

    pub fn position(&self, tick: f32) -> Vec3 {
        let place = tick / TICKS_PER_POINT as f32;
        let on_spline = spline::on_leg(&self.points, place as usize, place - libm::floorf(place));
        UNIT * REACHES.into_iter().fold(on_spline, |position, reach| {
            let middle = tick as u32 / (2 * reach) * 2 * reach + reach;
            let weight = 1.0 - (tick - middle as f32).abs() / reach as f32;
            position + self.corrections.get(&middle).map_or(Vec3::ZERO, IVec3::as_vec3) * weight
        })
    }

    fn unpacked(bytes: &[u8]) -> Option<Self> {
        let mut numbers = NumberReader::new(bytes);
        let points = numbers.path((MAX_TICKS / TICKS_PER_POINT) as usize + 2)?;
        let end = points.len() as u32 * TICKS_PER_POINT;
        let mut corrections = BTreeMap::new();
        let mut tick = 0_u32;
        for _ in 0..numbers.count(GAP_ORDER)? {
            let gap = numbers.count(GAP_ORDER)?.saturating_add(1).saturating_mul(TICKS_PER_SAMPLE);
            tick = tick.checked_add(gap).filter(|&tick| tick < end)?;
            corrections.insert(tick, numbers.vector(CORRECTION_ORDERS)?);
        }
        Some(Self { points: points.iter().map(IVec3::as_vec3).collect(), corrections })
    }
}

impl Serialize for GhostPath {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut numbers = NumberWriter::default();
        numbers.path(&Vec::from_iter(self.points.iter().map(Vec3::as_ivec3)));
        numbers.count(self.corrections.len() as u32, GAP_ORDER);
        let mut last = 0;
        for (&tick, &correction) in &self.corrections {
            numbers.count((tick - last) / TICKS_PER_SAMPLE - 1, GAP_ORDER);
            numbers.vector(correction, CORRECTION_ORDERS);
            last = tick;
        }
        out.serialize_bytes(&numbers.bytes)
    }
}

impl<'de> Deserialize<'de> for GhostPath {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Self::unpacked(&ByteBuf::deserialize(input)?)
            .ok_or_else(|| de::Error::custom("a ghost's path is cut short or too long"))
    }
}
