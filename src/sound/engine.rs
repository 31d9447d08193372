//! The sound of the ship's engine: a hum, a turbine's whine and rushing air. All three rise with
//! thrust.

use super::air::AirVoice;
use super::synth::{BLOCK, Band, Filter, Noise, Phase, approach};
use crate::content::climate::AirSound;
use kira::Frame;
use std::sync::mpsc::Receiver;

/// A sound parameter with one value for an idle engine and one for full speed. The engine's speed
/// interpolates between them.
struct BySpeed {
    idle: f32,
    full: f32,
}

const HUM_HERTZ: BySpeed = BySpeed { idle: 62.0, full: 148.0 };
const HUM_CUTOFF_HERTZ: BySpeed = BySpeed { idle: 420.0, full: 1100.0 };
const AIR_HERTZ: BySpeed = BySpeed { idle: 450.0, full: 1700.0 };
const GAIN: BySpeed = BySpeed { idle: 0.04, full: 0.08 };
/// The engine's sound has two hums and a high whine. These are the frequencies of the second hum
/// and of the whine, as multiples of the first hum's frequency.
const SECOND_HUM_RATIO: f32 = 2.012;
const WHINE_RATIO: f32 = 9.0;
/// The gains of the engine's second hum, its whine and the rushing air, relative to its first hum.
const SECOND_HUM_GAIN: f32 = 0.45;
const WHINE_GAIN: f32 = 0.1;
const AIR_GAIN: f32 = 1.6;
/// The time constant with which the engine's speed follows the thrust, in seconds.
const SPOOL_SECONDS: f32 = 0.18;
/// The time constant with which the engine fades in or out, in seconds.
const FADE_SECONDS: f32 = 0.06;

#[derive(Clone, Copy, PartialEq)]
pub struct EngineRequest {
    /// The thrust from 0 to 1, or `None` to switch the engine off.
    pub thrust: Option<f32>,
    /// The ambient sounds of the time of day and of the weather. They play on the engine's track.
    pub air: [AirSound; 2],
}

impl EngineRequest {
    pub const SILENT: Self = Self { thrust: None, air: [AirSound::SILENT; 2] };
}

pub struct EnginePlayer {
    requests: Receiver<EngineRequest>,
    wanted: EngineRequest,
    engine: Engine,
    air: [AirVoice; 2],
}

impl EnginePlayer {
    pub fn new(requests: Receiver<EngineRequest>) -> Self {
        Self {
            requests,
            wanted: EngineRequest::SILENT,
            engine: Engine::default(),
            air: Default::default(),
        }
    }
}

impl kira::sound::Sound for EnginePlayer {
    fn on_start_processing(&mut self) {
        self.wanted = self.requests.try_iter().last().unwrap_or(self.wanted);
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &kira::info::Info) {
        out.fill(Frame::ZERO);
        for block in out.chunks_mut(BLOCK) {
            self.engine.add_to(block, self.wanted.thrust, dt as f32);
            for (voice, sound) in self.air.iter_mut().zip(self.wanted.air) {
                voice.add_to(block, sound, dt as f32);
            }
        }
    }

    fn finished(&self) -> bool {
        false
    }
}

#[derive(Default)]
struct Engine {
    /// The engine's speed from 0 to 1, which follows the thrust with a delay.
    speed: f32,
    gain: f32,
    hum: Phase,
    second_hum: Phase,
    whine: Phase,
    hum_filter: Filter,
    noise: Noise,
    air_filters: [Filter; 2],
}

impl Engine {
    fn add_to(&mut self, block: &mut [Frame], thrust: Option<f32>, dt: f32) {
        let elapsed = dt * block.len() as f32;
        self.speed = approach(self.speed, thrust.unwrap_or(0.0), SPOOL_SECONDS, elapsed);
        let at_speed = |BySpeed { idle, full }| idle + (full - idle) * self.speed;
        let gain =
            approach(self.gain, thrust.map_or(0.0, |_| at_speed(GAIN)), FADE_SECONDS, elapsed);
        let slope = (gain - self.gain) / block.len() as f32;
        if gain == 0.0 {
            return;
        }

        let step = at_speed(HUM_HERTZ) * dt;
        self.hum_filter.tune(at_speed(HUM_CUTOFF_HERTZ), 1.0, dt);
        for filter in &mut self.air_filters {
            filter.tune(at_speed(AIR_HERTZ), 1.2, dt);
        }
        for frame in block {
            self.hum = self.hum.plus(step);
            self.second_hum = self.second_hum.plus(step * SECOND_HUM_RATIO);
            self.whine = self.whine.plus(step * WHINE_RATIO);
            let saws =
                self.hum.saw(step) + self.second_hum.saw(step * SECOND_HUM_RATIO) * SECOND_HUM_GAIN;
            let tone = self.hum_filter.pass(Band::Low, saws) + self.whine.sine() * WHINE_GAIN;
            let [left, right] = (self.air_filters.each_mut())
                .map(|filter| filter.pass(Band::Middle, self.noise.sample()) * AIR_GAIN);
            self.gain += slope;
            *frame += Frame::new(tone + left, tone + right) * self.gain;
        }
    }
}
