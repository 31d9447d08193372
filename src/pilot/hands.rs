//! Simulates a pilot's hands, with their tremor and their limits on turning speed and tap rate.

use super::{Intent, Skill};
use crate::input::{Controls, Reading, Scheme, Tip, Touch, TouchPhase};
use crate::sim::{DT, TICKS_PER_SECOND, axes, math};
use glam::{Vec2, Vec3, vec2};
use std::f32::consts::{PI, TAU};

/// The frequencies of the three sine waves that add up to a hand's tremor, in Hz.
const TREMOR_RATES: [f32; 3] = [0.43, 1.9, 5.3];
/// The id of the random-number stream for the hands' tremor. The pilot and the simulation share one
/// seed, so the id must differ from the simulation's stream ids.
const TREMOR_STREAM: u64 = u64::MAX;
/// Where the thumb touches the screen to climb, in fractions of the screen's size.
const CLIMB_SPOT: Vec2 = vec2(0.16, 0.73);
/// The pilot's greatest steering in the classic control scheme, as the sine of the phone's roll. In
/// that scheme, rolling the phone further would leave too little thrust.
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

// Indices into the arrays that have one entry for each touch control.
const CLIMB: usize = 0;
const FIRE: usize = 1;
const DASH: usize = 2;

/// What the hands do in one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gesture {
    pub tip: Tip,
    /// The extra acceleration from the pilot's footsteps, in g.
    pub jolt: Vec3,
    /// For Climb, Fire and Dash: the touch that begins or ends in this tick, if any.
    pub thumbs: [Option<TouchPhase>; 3],
}

impl Gesture {
    /// Sends this gesture to the controls, as a sensor reading and touches.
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
    /// The phone's roll (x) and pitch (y), in degrees.
    tip: Vec2,
    /// The phase of each tremor wave in radians, for roll and for pitch.
    tremor: [[f32; TREMOR_RATES.len()]; 2],
    held: [bool; 3],
    /// The ticks left until the next touch may begin.
    tap_cooldown: u32,
    /// How many ticks of climbing the pilot is behind: the ticks that it wanted to hold Climb,
    /// minus the ticks that it did hold Climb.
    lift_owed: f32,
    /// The phase of the walking cycle in radians, or `None` if the pilot is not walking.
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
            tap_cooldown: 0,
            lift_owed: 0.0,
            stride: None,
        }
    }

    /// Moves the hands for one tick, as close to `intent` as their limits allow.
    pub fn perform(&mut self, intent: Intent, scheme: Scheme) -> Gesture {
        let wanted = tip_for(intent, scheme) + self.shake();
        self.tip += (wanted - self.tip).clamp_length_max(self.skill.wrist_speed * DT);
        self.stride = self.stride.map(|phase| axes::wrap(phase + TAU * DT / STRIDE_SECONDS));
        let wave =
            |per_stride: f32| self.stride.map_or(0.0, |phase| libm::sinf(per_stride * phase));
        let tip =
            Tip { roll: self.tip.x + SWAY.x * wave(1.0), pitch: self.tip.y + SWAY.y * wave(2.0) };
        let jolt = tip.reading().gravity() * VERTICAL_JOLT * wave(2.0)
            + Vec3::X * SIDEWAYS_JOLT * wave(3.0);
        Gesture { tip, jolt, thumbs: self.tap(intent) }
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

    /// Presses and releases the touch controls. Climb is held for the fraction of the time that
    /// `intent.lift` gives, in taps that are as short as the tap rate allows.
    fn tap(&mut self, intent: Intent) -> [Option<TouchPhase>; 3] {
        let between_taps = TICKS_PER_SECOND.div_ceil(self.skill.taps);
        let max_owed = between_taps as f32 / 2.0;
        self.tap_cooldown = self.tap_cooldown.saturating_sub(1);
        self.lift_owed += intent.lift - f32::from(self.held[CLIMB]);
        self.lift_owed = self.lift_owed.clamp(-max_owed, max_owed);
        // The same thumb presses Fire and Dash, so the pilot cannot hold both.
        let wanted =
            [self.lift_owed > 0.0 && intent.lift > 0.0, intent.fire && !intent.dash, intent.dash];

        let mut thumbs = [None; 3];
        for thumb in [DASH, FIRE, CLIMB] {
            if self.held[thumb] && !wanted[thumb] {
                self.held[thumb] = false;
                thumbs[thumb] = Some(TouchPhase::Up);
            } else if !self.held[thumb] && wanted[thumb] && self.tap_cooldown == 0 {
                self.held[thumb] = true;
                thumbs[thumb] = Some(TouchPhase::Down);
                self.tap_cooldown = between_taps;
            }
        }
        thumbs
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
