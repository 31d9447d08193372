//! A pilot's hands: they shake, they turn the phone only so fast, and they tap only so often.

use super::{Intent, Skill};
use crate::input::{Controls, Reading, Scheme, Tip, Touch, TouchPhase};
use crate::sim::{DT, TICKS_PER_SECOND, axes, math};
use glam::{Vec2, Vec3, vec2};
use std::f32::consts::{PI, TAU};

/// A hand drifts, sways and quivers, at these rates in Hz.
const TREMOR_RATES: [f32; 3] = [0.43, 1.9, 5.3];
/// Keeps the tremor's random numbers apart from those of the world, which has the same seed.
const TREMOR_STREAM: u64 = u64::MAX;
/// Where the climbing thumb lands, in shares of the screen.
const CLIMB_SPOT: Vec2 = vec2(0.16, 0.73);
/// The classic scheme trades thrust for steer, so it is never rolled past the angle with this sine.
const CLASSIC_MOST_STEER: f32 = 0.85;
/// In degrees from flat.
const CLASSIC_NEUTRAL: f32 = 60.0;

/// A walker takes two steps in this time, and they roll and pitch the phone by these many degrees.
const STRIDE_SECONDS: f32 = 1.05;
const SWAY: Vec2 = vec2(4.0, 3.0);
/// What a phone with no gyroscope feels of each step, in g: along gravity, and across the screen.
const STEP_JOLT: (f32, f32) = (0.55, 0.12);

const CLIMB: usize = 0;
const FIRE: usize = 1;
const DASH: usize = 2;

/// What the hands do in one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    pub tip: Tip,
    /// What the sensor feels of its steps besides, in g.
    pub jolt: Vec3,
    /// The touches for Climb, Fire and Dash, where they land or lift.
    pub thumbs: [Option<TouchPhase>; 3],
}

impl Gesture {
    pub fn apply(self, controls: &mut Controls) {
        controls.reading(match self.jolt {
            Vec3::ZERO => self.tip.reading(),
            jolt => Reading::of_gravity(self.tip.reading().gravity() + jolt),
        });
        let layout = controls.layout();
        let spots = [layout.size * CLIMB_SPOT, layout.fire.centre, layout.dash.centre];
        for ((phase, at), id) in self.thumbs.into_iter().zip(spots).zip(0..) {
            if let Some(phase) = phase {
                controls.touch(Touch { id, phase, at });
            }
        }
    }
}

pub struct Hands {
    skill: &'static Skill,
    /// Roll and pitch, in degrees.
    tip: Vec2,
    /// The phase of each wave of tremor, on each axis.
    tremor: [[f32; TREMOR_RATES.len()]; 2],
    held: [bool; 3],
    /// Ticks until a thumb may land again.
    rest: u32,
    /// Ticks of climbing that were meant and not yet done.
    lift_owed: f32,
    /// How far it is through its stride, in radians, if it walks as it plays.
    pub stride: Option<f32>,
}

impl Hands {
    pub fn new(skill: &'static Skill, seed: u64) -> Self {
        let random = math::generator(seed, TREMOR_STREAM);
        let tremor = [(); 2].map(|()| TREMOR_RATES.map(|_| random.gen_range(-PI, PI)));
        Self {
            skill,
            tip: Vec2::ZERO,
            tremor,
            held: [false; 3],
            rest: 0,
            lift_owed: 0.0,
            stride: None,
        }
    }

    pub fn perform(&mut self, intent: Intent, scheme: Scheme) -> Gesture {
        let wanted = tip_for(intent, scheme) + self.shake();
        self.tip += (wanted - self.tip).clamp_length_max(self.skill.wrist_speed * DT);
        self.stride = self.stride.map(|phase| axes::wrap(phase + TAU * DT / STRIDE_SECONDS));
        let wave =
            |per_stride: f32| self.stride.map_or(0.0, |phase| libm::sinf(per_stride * phase));
        let tip =
            Tip { roll: self.tip.x + SWAY.x * wave(1.0), pitch: self.tip.y + SWAY.y * wave(2.0) };
        let jolt =
            tip.reading().gravity() * STEP_JOLT.0 * wave(2.0) + Vec3::X * STEP_JOLT.1 * wave(3.0);
        Gesture { tip, jolt, thumbs: self.tap(intent) }
    }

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

    /// Holds the climb for the share of the time that is meant, in taps as short as it can make.
    fn tap(&mut self, intent: Intent) -> [Option<TouchPhase>; 3] {
        let between_taps = TICKS_PER_SECOND.div_ceil(self.skill.taps);
        let most_owed = between_taps as f32 / 2.0;
        self.rest = self.rest.saturating_sub(1);
        self.lift_owed += intent.lift - f32::from(self.held[CLIMB]);
        self.lift_owed = self.lift_owed.clamp(-most_owed, most_owed);
        // One thumb serves Fire and Dash.
        let wanted =
            [self.lift_owed > 0.0 && intent.lift > 0.0, intent.fire && !intent.dash, intent.dash];

        let mut thumbs = [None; 3];
        for thumb in [DASH, FIRE, CLIMB] {
            if self.held[thumb] && !wanted[thumb] {
                (self.held[thumb], thumbs[thumb]) = (false, Some(TouchPhase::Up));
            } else if !self.held[thumb] && wanted[thumb] && self.rest == 0 {
                (self.held[thumb], thumbs[thumb]) = (true, Some(TouchPhase::Down));
                self.rest = between_taps;
            }
        }
        thumbs
    }
}

/// The roll and pitch that give an intent's steer and thrust.
fn tip_for(intent: Intent, scheme: Scheme) -> Vec2 {
    match scheme {
        Scheme::Tilt => {
            let tip = Tip::for_command(intent.steer, intent.thrust);
            vec2(tip.roll, tip.pitch)
        }
        Scheme::Classic => {
            let roll = libm::asinf(intent.steer.clamp(-CLASSIC_MOST_STEER, CLASSIC_MOST_STEER));
            let recline = libm::acosf(((intent.thrust + 1.0) / 2.0 / libm::cosf(roll)).min(1.0));
            vec2(roll.to_degrees(), CLASSIC_NEUTRAL - recline.to_degrees())
        }
    }
}
