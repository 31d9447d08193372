//! Engine, effects and music, all synthesised as they play.
//!
//! The game says what it wants to hear and calls `update` once a frame. No call waits for a device,
//! and without one they all do nothing.

mod air;
mod cue;
mod effects;
mod engine;
mod limiter;
mod mixer;
mod music;
mod recipes;
mod synth;

pub use cue::MenuCue;
pub use music::Theme;

use crate::content::Climate;
use crate::content::climate::AirSound;
use crate::platform::AudioShare;
use crate::platform::audio::{self, AudioOutput, StreamFacts};
use crate::sim::{Biome, Event};
use cue::{Cue, Heard};
use engine::EngineRequest;
use glam::Vec3;
use mixer::Mixer;

/// How long the music makes room for the sting of a win or a loss, in seconds.
const STING_SECONDS: f32 = 2.2;
/// What each volume is multiplied by while another app speaks: 14 dB down.
const DUCKED_VOLUME: f32 = 0.45;

/// Whatever goes on until it is changed.
#[derive(Clone, Copy, PartialEq)]
struct Ambience {
    /// Music, effects and engine.
    volumes: [f32; 3],
    music: Option<Theme>,
    multiplier: u32,
    engine: EngineRequest,
}

impl Ambience {
    /// How a new mixer starts.
    const SILENT: Self =
        Self { volumes: [0.0; 3], music: None, multiplier: 1, engine: EngineRequest::SILENT };

    fn within(self, share: AudioShare) -> Self {
        let [_, effects, engine] = self.volumes;
        let volumes = match share {
            AudioShare::All => self.volumes,
            AudioShare::NoMusic => [0.0, effects, engine],
            AudioShare::Ducked => self.volumes.map(|volume| volume * DUCKED_VOLUME),
            AudioShare::Silent => [0.0; 3],
        };
        Self { volumes, ..self }
    }
}

pub struct Sound {
    output: Option<AudioOutput<Mixer>>,
    /// The open stream's mixer, and what it was last told.
    mixer: Option<(Mixer, Ambience)>,
    wanted: Ambience,
    share: AudioShare,
    /// The loudest instance of each cue since the last frame.
    heard: Vec<Heard>,
}

impl Sound {
    pub fn new() -> Self {
        Self::through(Some(audio::start(|format| {
            let (mixer, mut renderer) = Mixer::new(format.sample_rate)?;
            let render = move |samples: &mut [f32]| {
                renderer.on_start_processing();
                renderer.process(samples, format.channels);
            };
            Some((mixer, Box::new(render)))
        })))
    }

    fn through(output: Option<AudioOutput<Mixer>>) -> Self {
        let wanted = Ambience { volumes: [1.0; 3], ..Ambience::SILENT };
        Self { output, mixer: None, wanted, share: AudioShare::All, heard: Vec::new() }
    }

    /// Nothing while no device plays.
    pub fn stream(&self) -> Option<StreamFacts> {
        self.output.as_ref()?.facts()
    }

    /// Makes room for other apps' sound, whatever the volumes.
    pub fn set_share(&mut self, share: AudioShare) {
        self.share = share;
    }

    /// Each is from 0 to 1.
    pub fn set_volumes(&mut self, music: f32, effects: f32, engine: f32) {
        self.wanted.volumes = [music, effects, engine];
    }

    pub fn set_music(&mut self, theme: Option<Theme>) {
        self.wanted.music = theme;
    }

    /// More parts join the music as this rises.
    pub fn set_multiplier(&mut self, multiplier: u32) {
        self.wanted.multiplier = multiplier;
    }

    pub fn set_climate(&mut self, climate: Climate) {
        let hour = climate.hour.map_or(AirSound::SILENT, |hour| hour.spec().sound);
        self.wanted.engine.air = [hour, climate.weather.spec().sound];
    }

    /// Runs the engine at a command's thrust, or stops it.
    pub fn set_engine(&mut self, thrust: Option<f32>) {
        self.wanted.engine.thrust = thrust.map(|thrust| thrust.abs().min(1.0));
    }

    /// Sounds an event as heard from the ship, which is at `position` and turned by `yaw` radians.
    pub fn hear(&mut self, event: &Event, position: Vec3, yaw: f32) {
        if let Some(heard) = Heard::of(event, position, yaw) {
            self.queue(heard);
        }
    }

    pub fn play(&mut self, cue: MenuCue) {
        self.queue(Heard::centred(Cue::Menu(cue)));
    }

    /// Closes the stream, and leaves no thread at work until `resume`.
    pub fn suspend(&mut self) {
        self.output.iter().for_each(AudioOutput::close);
        self.heard.clear();
    }

    pub fn resume(&mut self) {
        self.output.iter().for_each(AudioOutput::open);
    }

    /// Passes the frame's sounds and changes on to the audio thread.
    pub fn update(&mut self) {
        if let Some(mixer) = self.output.as_ref().and_then(AudioOutput::newly_opened) {
            self.mixer = Some((mixer, Ambience::SILENT));
        }
        let heard = self.heard.drain(..);
        let Some((mixer, told)) = &mut self.mixer else { return };
        let wanted = self.wanted.within(self.share);

        if told.volumes != wanted.volumes {
            mixer.set_volumes(wanted.volumes);
            told.volumes = wanted.volumes;
        }
        // Muted music is not played at all, which spares the battery.
        let theme = wanted.music.filter(|_| wanted.volumes[0] > 0.0);
        let request = music::MusicRequest::Play(theme.map(music::arrangement));
        if told.music != theme && mixer.music.try_send(request).is_ok() {
            told.music = theme;
        }
        let request = music::MusicRequest::Multiplier(wanted.multiplier);
        if told.multiplier != wanted.multiplier && mixer.music.try_send(request).is_ok() {
            told.multiplier = wanted.multiplier;
        }
        if told.engine != wanted.engine && mixer.engine.try_send(wanted.engine).is_ok() {
            told.engine = wanted.engine;
        }
        // A cue that finds its queue full is dropped: it would be heard too late.
        let key = music::arrangement(wanted.music.unwrap_or(Theme::World(Biome::Atoll))).key;
        for heard in heard {
            let _ = mixer.effects.try_send(effects::EffectRequest { heard, key });
            if matches!(heard.cue, Cue::Won | Cue::Lost) {
                let _ = mixer.music.try_send(music::MusicRequest::Duck(STING_SECONDS));
            }
        }
    }

    fn queue(&mut self, heard: Heard) {
        match self.heard.iter_mut().find(|queued| queued.cue == heard.cue) {
            Some(queued) if queued.gain < heard.gain => *queued = heard,
            Some(_) => {}
            None => self.heard.push(heard),
        }
    }
}

#[cfg(test)]
mod studio;
#[cfg(test)]
mod tests;
