//! Turns notes into samples.

use super::dsp::{BLOCK, Echo, Filter, Noise, Phase, approach, hertz};
use crate::content::audio::{Lfo, Patch, Sweep, Wave};
use kira::{Frame, Panning};
use std::f32::consts::TAU;

/// The fraction of its full amplitude at which a fading note is stopped (−54 dB).
const INAUDIBLE: f32 = 0.002;
/// How far each of the two saws in `Wave::TwinSaw` is detuned, as a fraction of the frequency.
const TWIN_DETUNE: f32 = 0.004;

#[derive(Clone, Copy)]
pub struct Note<P = Patch> {
    pub patch: P,
    /// The pitch as a MIDI note number.
    pub pitch: f32,
    /// The seconds until the note starts.
    pub delay: f32,
    /// The seconds for which the note is held before its release.
    pub length: f32,
    pub gain: f32,
    /// The stereo position, from −1 (left) to 1 (right).
    pub pan: f32,
}

/// Converts a note that borrows its patch (its synthesiser settings) into a note that owns a copy.
/// A song's thousands of notes only borrow their patches, to save memory.
impl From<Note<&Patch>> for Note {
    fn from(Note { patch, pitch, delay, length, gain, pan }: Note<&Patch>) -> Self {
        Self { patch: *patch, pitch, delay, length, gain, pan }
    }
}

/// Plays a limited number of notes at once, with their echo. Allocates no memory after creation.
pub struct Voices {
    sounding: Vec<Voice>,
    limit: usize,
    seeds: Noise,
    pub echo: Echo,
}

impl Voices {
    pub fn new(limit: usize, sample_rate: u32) -> Self {
        let echo = Echo::new(sample_rate);
        Self { sounding: Vec::with_capacity(limit), limit, seeds: Noise::default(), echo }
    }

    pub fn free(&self) -> usize {
        self.limit - self.sounding.len()
    }

    /// Starts a note. If no voice is free the note is dropped, because stopping another note would
    /// cause a click.
    pub fn start(&mut self, note: Note) {
        if self.free() > 0 {
            // Scramble the seed. With consecutive states of one generator, every voice would play
            // the same noise, one sample apart.
            let noise = Noise(self.seeds.sample().to_bits().rotate_left(13));
            self.sounding.push(Voice::new(note, noise));
        }
    }

    pub fn silence(&mut self) {
        self.sounding.clear();
    }

    /// Renders the notes into `out`, which is at most one `BLOCK` long and is overwritten. `dt` is
    /// the length of one sample, in seconds.
    pub fn render(&mut self, out: &mut [Frame], dt: f32) {
        out.fill(Frame::ZERO);
        let mut to_echo = [0.0; BLOCK];
        for voice in &mut self.sounding {
            voice.add_to(out, &mut to_echo, dt);
        }
        self.sounding.retain(|voice| !voice.finished());
        self.echo.add_to(out, &to_echo);
    }
}

struct Voice {
    note: Note,
    /// The seconds since the note started. Negative while the note is waiting to start.
    age: f32,
    loudness: f32,
    phase: Phase,
    second_phase: Phase,
    noise: Noise,
    filter: Filter,
}

impl Voice {
    fn new(note: Note, noise: Noise) -> Self {
        Self {
            note,
            age: -note.delay,
            loudness: 0.0,
            phase: Phase::default(),
            second_phase: Phase::default(),
            noise,
            filter: Filter::default(),
        }
    }

    fn finished(&self) -> bool {
        self.age > self.note.patch.attack && self.envelope() == 0.0
    }

    fn envelope(&self) -> f32 {
        let Note { patch, length, .. } = &self.note;
        let rise = (self.age / patch.attack).min(1.0);
        let held = patch.decay.at(self.age.min(*length));
        let fall = approach(held, 0.0, patch.release, (self.age - length).max(0.0));
        rise * (fall - INAUDIBLE).max(0.0)
    }

    fn add_to(&mut self, out: &mut [Frame], to_echo: &mut [f32], dt: f32) {
        self.age += dt * out.len() as f32;
        if self.age <= 0.0 {
            return;
        }
        let mut samples = [0.0; BLOCK];
        let samples = &mut samples[..out.len()];
        self.oscillate(samples, dt);
        let Note { patch, gain, pan, .. } = &self.note;
        if let Some(tone) = patch.tone {
            self.filter.tune(tone.cutoff_hertz.at(self.age), tone.resonance, dt);
            for sample in samples.iter_mut() {
                *sample = self.filter.pass(tone.band, *sample);
            }
        }

        let loudness = gain * self.envelope() * (1.0 + patch.tremolo.at(self.age));
        let slope = (loudness - self.loudness) / out.len() as f32;
        let sides = Frame::from_mono(1.0).panned(Panning(*pan));
        for ((out, to_echo), sample) in out.iter_mut().zip(to_echo).zip(samples) {
            self.loudness += slope;
            let sample = *sample * self.loudness;
            out.left += sample * sides.left;
            out.right += sample * sides.right;
            *to_echo += sample * patch.echo;
        }
    }

    fn oscillate(&mut self, samples: &mut [f32], dt: f32) {
        let Self { note: Note { patch, pitch, .. }, age, phase, second_phase, noise, .. } = self;
        let pitch = *pitch + patch.bend_semitones.at(*age) + patch.vibrato_semitones.at(*age);
        let step = hertz(pitch) * dt;
        let advance = |phase: &mut Phase, turns: f32| {
            *phase = phase.plus(turns);
            *phase
        };
        match patch.wave {
            Wave::Sine => samples.fill_with(|| advance(phase, step).sine()),
            Wave::Fm { ratio, depth, fade } => {
                let turns = approach(depth, 0.0, fade, *age) / TAU;
                samples.fill_with(|| {
                    let bend = advance(second_phase, step * ratio).sine() * turns;
                    advance(phase, step).plus(bend).sine()
                });
            }
            Wave::Saw => samples.fill_with(|| advance(phase, step).saw(step)),
            Wave::TwinSaw => samples.fill_with(|| {
                let sharp = advance(phase, step * (1.0 + TWIN_DETUNE)).saw(step);
                let flat = advance(second_phase, step * (1.0 - TWIN_DETUNE)).saw(step);
                (sharp + flat) * 0.6
            }),
            Wave::Square => samples.fill_with(|| advance(phase, step).square(step)),
            Wave::Noise => samples.fill_with(|| noise.sample()),
        }
    }
}

impl Sweep {
    fn at(self, age: f32) -> f32 {
        approach(self.from, self.to, self.time, age)
    }
}

impl Lfo {
    fn at(self, age: f32) -> f32 {
        Phase::default().plus(self.hertz * age).sine() * self.depth
    }
}
