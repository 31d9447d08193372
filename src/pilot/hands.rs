//! Simulates a pilot's hands, which hold and turn the phone with a tremor and at a limited speed.

use super::thumbs::Thumbs;
use super::{Intent, Skill};
use crate::input::{Controls, Reading, Scheme, Tip, Touch};
use crate::sim::{DT, axes, math};
use glam::{Vec2, Vec3, vec2};
use std::f32::consts::{PI, TAU};

/// The frequencies of the three sine waves that add up to a hand's tremor, in Hz.
const TREMOR_RATES: [f32; 3] = [0.43, 1.9, 5.3];
/// The id of the random-number stream for the hands' tremor. The pilot and the simulation share one
/// seed, so the id must differ from the simulation's stream ids.
const TREMOR_STREAM: u64 = u64::MAX;
/// The pilot's maximum steering in the classic control scheme, as the sine of the phone's roll. In
/// that scheme, more steering gives less thrust.
const CLASSIC_MAX_STEER: f32 = 0.85;
/// The phone's neutral pose in the classic control scheme, in degrees from lying flat.
const CLASSIC_NEUTRAL: f32 = 60.0;

/// The time in which a walking player takes two steps, in seconds.
const STRIDE_SECONDS: f32 = 1.05;
/// How far walking rolls (x) and pitches (y) the phone, in degrees.
const SWAY: Vec2 = vec2(4.0, 3.0);
/// The acceleration of each footstep along gravity, in g, as a phone with no gyroscope measures it.
const VERTICAL_JOLT: f32 = 0.55;
/// The acceleration of each footstep across the screen, in g.
const SIDEWAYS_JOLT: f32 = 0.12;

/// What the hands do in one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    pub tip: Tip,
    /// The extra acceleration from the pilot's footsteps, in g.
    pub jolt: Vec3,
    /// The touch event of each thumb, if that thumb lands, slides or lifts in this tick.
    pub touches: [Option<Touch>; 2],
}

impl Gesture {
    /// Sends this gesture to the controls, as a sensor reading and touches.
    pub fn apply(self, controls: &mut Controls) {
        controls.reading(match self.jolt {
            Vec3::ZERO => self.tip.reading(),
            jolt => Reading::of_gravity(self.tip.reading().gravity() + jolt),
        });
        for touch in self.touches.into_iter().flatten() {
            controls.touch(touch);
        }
    }
}

pub struct Hands {
    skill: Skill,
    /// The phone's roll (x) and pitch (y), in degrees.
    tip: Vec2,
    /// The phase of each tremor wave in radians, for roll and for pitch.
    tremor: [[f32; TREMOR_RATES.len()]; 2],
    thumbs: Thumbs,

    /// The phase of the walking cycle in radians, or `None` if the pilot is not walking.
    pub stride: Option<f32>,
}

impl Hands {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let random = math::generator(seed, TREMOR_STREAM);
        let tremor = [(); 2].map(|()| TREMOR_RATES.map(|_| random.gen_range(-PI, PI)));
        Self { skill, tip: Vec2::ZERO, tremor, thumbs: Thumbs::new(&skill), stride: None }
    }

    /// Moves the hands for one tick, as close to `intent` as their limits allow.
    pub fn perform(&mut self, intent: Intent, controls: &Controls) -> Gesture {
        let wanted = tip_for(intent, controls.scheme()) + self.shake();
        self.tip += (wanted - self.tip).clamp_length_max(self.skill.wrist_speed * DT);
        self.stride = self.stride.map(|phase| axes::wrap(phase + TAU * DT / STRIDE_SECONDS));
        let wave =
            |per_stride: f32| self.stride.map_or(0.0, |phase| libm::sinf(per_stride * phase));
        let tip =
            Tip { roll: self.tip.x + SWAY.x * wave(1.0), pitch: self.tip.y + SWAY.y * wave(2.0) };
        let jolt = tip.reading().gravity() * VERTICAL_JOLT * wave(2.0)
            + Vec3::X * SIDEWAYS_JOLT * wave(3.0);
        Gesture { tip, jolt, touches: self.thumbs.perform(intent, controls.layout()) }
    }

    /// Advances the tremor by one tick, and returns its roll and pitch in degrees.
    fn shake(&mut self) -> Vec2 {
        // A sine's variance is half the square of its amplitude.
        let amplitude = self.skill.tremor * (2.0 / TREMOR_RATES.len() as f32).sqrt();
        let advance = |(phase, rate): (&mut f32, f32)| {
            *phase = axes::wrap(*phase + TAU * rate * DT);
            libm::sinf(*phase) * amplitude
        };
        self.tremor
            .each_mut()
            .map(|phases| phases.iter_mut().zip(TREMOR_RATES).map(advance).sum())
            .into()
    }
}

/// The phone's roll and pitch, in degrees, that produce the steering and thrust of `intent`.
fn tip_for(intent: Intent, scheme: Scheme) -> Vec2 {
    match scheme {
        Scheme::Tilt => {
            let tip = Tip::for_command(intent.steer, intent.thrust);
            vec2(tip.roll, tip.pitch)
        }
        Scheme::Classic => {
            let roll = libm::asinf(intent.steer.clamp(-CLASSIC_MAX_STEER, CLASSIC_MAX_STEER));
            let recline = libm::acosf(((intent.thrust + 1.0) / 2.0 / libm::cosf(roll)).min(1.0));
            vec2(roll.to_degrees(), CLASSIC_NEUTRAL - recline.to_degrees())
        }
    }
}
