//! Plays sound effects (cues) on the audio thread, and limits how many play at once during a
//! battle.

use super::cue::{Cue, Heard};
use super::recipes;
use super::synth::{BLOCK, Noise, Note, Voices};
use kira::Frame;
use std::sync::mpsc::Receiver;

const VOICE_LIMIT: usize = 40;
/// The number of synthesiser voices that background battle noise may not use, so that the sounds of
/// rings, hits and warnings are always heard.
const RESERVED_VOICES: usize = 22;
const ECHO_SECONDS: f32 = 0.17;
/// The largest random pitch change of a frequent sound, in semitones. The variation makes repeats
/// less tiring.
const MAX_DETUNE: f32 = 0.5;

pub struct EffectRequest {
    pub heard: Heard,
    /// The musical key of the current song, as a MIDI pitch. Melodic sound effects play in this
    /// key.
    pub key: f32,
}

pub struct EffectsPlayer {
    requests: Receiver<EffectRequest>,
    voices: Voices,
    /// The cues that played recently, each with the seconds until it may play again.
    cooldowns: Vec<(Cue, f32)>,
    random: Noise,
}

impl EffectsPlayer {
    pub fn new(requests: Receiver<EffectRequest>, sample_rate: u32) -> Self {
        let mut voices = Voices::new(VOICE_LIMIT, sample_rate);
        voices.echo.restart(ECHO_SECONDS);
        let cooldowns = Vec::with_capacity(VOICE_LIMIT);
        Self { requests, voices, cooldowns, random: Noise::default() }
    }

    fn play(&mut self, Heard { cue, gain, pan }: Heard, key: f32) {
        let reserved = if cue.is_background() { RESERVED_VOICES } else { 0 };
        if self.voices.free() <= reserved || self.cooldowns.iter().any(|&(recent, _)| recent == cue)
        {
            return;
        }
        if self.cooldowns.len() < self.cooldowns.capacity() {
            self.cooldowns.push((cue, cue.cooldown()));
        }
        let varies = cue.is_background() || matches!(cue, Cue::Shot(_));
        let detune = if varies { self.random.sample() * MAX_DETUNE } else { 0.0 };
        recipes::play(cue, key, |note| {
            self.voices.start(Note {
                pitch: note.pitch + detune,
                gain: note.gain * gain,
                pan,
                ..note
            });
        });
    }
}

impl kira::sound::Sound for EffectsPlayer {
    fn on_start_processing(&mut self) {
        while let Ok(request) = self.requests.try_recv() {
            self.play(request.heard, request.key);
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &kira::info::Info) {
        let dt = dt as f32;
        for block in out.chunks_mut(BLOCK) {
            self.voices.render(block, dt);
        }
        self.cooldowns.retain_mut(|(_, seconds)| {
            *seconds -= dt * out.len() as f32;
            *seconds > 0.0
        });
    }

    fn finished(&self) -> bool {
        false
    }
}
