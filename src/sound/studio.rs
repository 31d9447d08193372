//! A test helper that records the game's sound without a device, and measures the recorded audio.

use super::mixer::Mixer;
use super::synth::{Band, Filter};
use super::{Ambience, Sound};
use crate::sim::TICKS_PER_SECOND;
use kira::backend::Renderer;
use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 48_000;
const DT: f32 = 1.0 / SAMPLE_RATE as f32;

/// The game's real `Sound`, with the mixer's output rendered to memory.
pub struct Studio {
    pub sound: Sound,
    pub renderer: Renderer,
}

impl Studio {
    pub fn new() -> Self {
        let (mixer, renderer) = Mixer::new(SAMPLE_RATE).unwrap();
        let mut sound = Sound::with_output(None);
        sound.mixer = Some((mixer, Ambience::SILENT));
        let mut studio = Self { sound, renderer };
        // Wait for the volumes to fade in.
        studio.record(0.1);
        studio
    }

    pub fn record(&mut self, seconds: f32) -> AudioClip {
        self.record_with(seconds, |_, _| {})
    }

    /// Records audio, and calls `each_frame` with the frame's number for every 1/60 s.
    pub fn record_with(
        &mut self,
        seconds: f32,
        mut each_frame: impl FnMut(&mut Sound, u32),
    ) -> AudioClip {
        let mut samples = vec![[0.0; 2]; (seconds * SAMPLE_RATE as f32) as usize];
        let frames = samples.chunks_mut((SAMPLE_RATE / TICKS_PER_SECOND) as usize);
        for (number, frame) in (0..).zip(frames) {
            each_frame(&mut self.sound, number);
            self.sound.update();
            self.renderer.on_start_processing();
            self.renderer.process(frame.as_flattened_mut(), 2);
        }
        AudioClip(samples)
    }
}

/// Recorded stereo audio, as pairs of left and right samples.
#[derive(Clone, PartialEq)]
pub struct AudioClip(pub Vec<[f32; 2]>);

impl AudioClip {
    pub fn seconds(&self) -> f32 {
        self.0.len() as f32 * DT
    }

    pub fn cut(&self, from: f32, to: f32) -> Self {
        let index = |seconds: f32| ((seconds / DT).round() as usize).min(self.0.len());
        Self(self.0[index(from)..index(to)].to_vec())
    }

    pub fn side(&self, side: usize) -> Self {
        Self(self.0.iter().map(|frame| [frame[side]; 2]).collect())
    }

    pub fn peak(&self) -> f32 {
        assert!(self.0.as_flattened().iter().all(|sample| sample.is_finite()));
        self.0.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// Returns the mean power, in decibels relative to full scale.
    pub fn level(&self) -> f32 {
        let energy: f64 =
            self.0.as_flattened().iter().map(|&sample| f64::from(sample * sample)).sum();
        10.0 * (energy / (2 * self.0.len()) as f64).log10() as f32
    }

    /// Splits the audio into parts of `seconds`, and returns the level of each part.
    pub fn levels(&self, seconds: f32) -> Vec<f32> {
        self.0
            .chunks_exact((seconds / DT) as usize)
            .map(|part| Self(part.to_vec()).level())
            .collect()
    }

    /// Returns the audio mixed to mono and passed through a four-pole high-pass filter.
    pub fn above(&self, hertz: f32) -> Self {
        let mut filter = Filter::default();
        filter.tune(hertz, 0.7, DT);
        let mut filters = [filter; 2];
        let pass = |&[left, right]: &[f32; 2]| {
            let mono = (left + right) / 2.0;
            [filters.iter_mut().fold(mono, |sample, filter| filter.pass(Band::High, sample)); 2]
        };
        Self(self.0.iter().map(pass).collect())
    }

    /// Approximates the audio as a phone's speaker plays it, without the low frequencies.
    pub fn through_phone_speaker(&self) -> Self {
        self.above(400.0)
    }

    /// Returns the MIDI pitch in `pitches` that is loudest in the audio.
    pub fn strongest(&self, pitches: std::ops::Range<i32>) -> i32 {
        let strength = |pitch: i32| {
            let step = TAU * DT * 440.0 * ((pitch - 69) as f32 / 12.0).exp2();
            let turned = |(index, frame): (usize, &[f32; 2])| {
                glam::Vec2::from_angle(step * index as f32) * frame[0]
            };
            self.0.iter().enumerate().map(turned).sum::<glam::Vec2>().length()
        };
        pitches.map(|pitch| (strength(pitch), pitch)).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
    }

    /// Encodes the audio as a 16-bit stereo WAV file.
    pub fn wav(&self) -> Vec<u8> {
        let size = self.0.len() as u32 * 4;
        // Each of these words holds two 16-bit fields of the format chunk.
        let pcm_stereo = 1 | 2 << 16;
        let four_bytes_of_16_bits = 4 | 16 << 16;
        let format = [16, pcm_stereo, SAMPLE_RATE, SAMPLE_RATE * 4, four_bytes_of_16_bits];
        let mut file = [&b"RIFF"[..], &(size + 36).to_le_bytes(), b"WAVEfmt "].concat();
        file.extend(format.into_iter().flat_map(u32::to_le_bytes));
        file.extend([*b"data", size.to_le_bytes()].as_flattened());
        let encode = |sample: &f32| ((sample * 32_767.0).round() as i16).to_le_bytes();
        file.extend(self.0.as_flattened().iter().flat_map(encode));
        file
    }
}
