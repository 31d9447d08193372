//! The kira mixer. Music, effects and the engine each have a track, and their sum passes through a
//! limiter.

use super::limiter::Limiter;
use super::{effects, engine, music};
use kira::backend::{Backend, Renderer};
use kira::effect::reverb::ReverbBuilder;
use kira::sound::{Sound, SoundData};
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Mix, Tween};
use std::convert::Infallible;
use std::sync::mpsc::{SyncSender, sync_channel};

/// The maximum number of requests that can wait for the audio thread, in each queue.
const QUEUE_LENGTH: usize = 128;
/// The number of samples that kira mixes at a time.
const BUFFER_SIZE: usize = 256;
/// The settings of the music's reverb.
const REVERB_FEEDBACK: f64 = 0.84;
const REVERB_DAMPING: f64 = 0.45;
const REVERB_MIX: Mix = Mix(0.06);

/// The game thread's handle to the mixer. The audio thread uses the `Renderer` that is created
/// together with the handle.
pub struct Mixer {
    pub music: SyncSender<music::MusicRequest>,
    pub effects: SyncSender<effects::EffectRequest>,
    pub engine: SyncSender<engine::EngineRequest>,
    /// The tracks of the music, the effects and the engine, in that order.
    tracks: [TrackHandle; 3],
}

impl Mixer {
    /// Creates the mixer and its renderer. All volumes start at zero.
    pub fn new(sample_rate: u32) -> Option<(Self, Renderer)> {
        let limiter = Box::new(Limiter::new());
        let mut manager = AudioManager::<DetachedBackend>::new(AudioManagerSettings {
            capacities: Capacities { sub_track_capacity: 3, ..Capacities::default() },
            main_track_builder: MainTrackBuilder::new().with_built_effect(limiter),
            internal_buffer_size: BUFFER_SIZE,
            backend_settings: sample_rate,
        })
        .ok()?;
        let hall = ReverbBuilder::new().feedback(REVERB_FEEDBACK).damping(REVERB_DAMPING);
        let track = || {
            TrackBuilder::new().volume(Decibels::SILENCE).sound_capacity(1).sub_track_capacity(1)
        };
        let mut music_track =
            manager.add_sub_track(track().with_effect(hall.mix(REVERB_MIX))).ok()?;
        let mut effects_track = manager.add_sub_track(track()).ok()?;
        let mut engine_track = manager.add_sub_track(track()).ok()?;

        let (music, requests) = sync_channel(QUEUE_LENGTH);
        music_track.play(Live(music::MusicPlayer::new(requests, sample_rate))).ok()?;
        let (effects, requests) = sync_channel(QUEUE_LENGTH);
        effects_track.play(Live(effects::EffectsPlayer::new(requests, sample_rate))).ok()?;
        let (engine, requests) = sync_channel(QUEUE_LENGTH);
        engine_track.play(Live(engine::EnginePlayer::new(requests))).ok()?;

        let tracks = [music_track, effects_track, engine_track];
        Some((Self { music, effects, engine, tracks }, manager.backend_mut().0.take()?))
    }

    /// Sets the volumes of the music, the effects and the engine, from 0 to 1. The amplitude is the
    /// square of the volume, so that a slider's steps sound even.
    pub fn set_volumes(&mut self, volumes: [f32; 3]) {
        for (track, volume) in self.tracks.iter_mut().zip(volumes) {
            let decibels = (40.0 * volume.clamp(0.0, 1.0).log10()).max(Decibels::SILENCE.0);
            track.set_volume(decibels, Tween::default());
        }
    }
}

/// A kira backend that opens no device and only passes its renderer to the caller. Kira's own
/// backend polls the device forever, cannot be paused, and panics when a device fails to reopen.
struct DetachedBackend(Option<Renderer>);

impl Backend for DetachedBackend {
    type Settings = u32;
    type Error = Infallible;

    fn setup(sample_rate: u32, _buffer_size: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), sample_rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// Wraps a synthesised sound as kira's `SoundData`. The sound has no data to load.
struct Live<S>(S);

impl<S: Sound + 'static> SoundData for Live<S> {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self.0), ()))
    }
}
