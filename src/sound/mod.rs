//! The engine's sound, the effects and the music, all synthesised in real time.
//!
//! The game sets what should play, and calls `update` once per frame. No call waits for the audio
//! device. Without a device, the calls do nothing.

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
use crate::run::Danger;
use crate::sim::{Biome, Event, Simulation};
use cue::{Cue, Heard};
use engine::EngineRequest;
use glam::Vec3;
use mixer::Mixer;

/// How long the music is lowered for the jingle of a win or a loss, in seconds.
const JINGLE_SECONDS: f32 = 2.2;
/// The factor on every volume while another app speaks. The factor lowers the sound by 14 dB.
const DUCKED_VOLUME: f32 = 0.45;
/// The warning sound plays when a danger's `threat`, from 0 to 1, reaches this value.
const WARNING_THREAT: f32 = 0.9;

/// The state of the continuous sounds, which keep playing until the game changes them.
#[derive(Clone, Copy, PartialEq)]
struct Ambience {
    /// The volumes of the music, the effects and the engine, from 0 to 1.
    volumes: [f32; 3],
    music: Option<Theme>,
    multiplier: u32,
    engine: EngineRequest,
}

impl Ambience {
    /// The state of a new mixer.
    const SILENT: Self =
        Self { volumes: [0.0; 3], music: None, multiplier: 1, engine: EngineRequest::SILENT };

    /// Returns the state with its volumes lowered as far as other apps' sound requires.
    fn lowered_for(self, share: AudioShare) -> Self {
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
    /// The mixer of the open audio stream, and the state that was last sent to that mixer.
    mixer: Option<(Mixer, Ambience)>,
    wanted: Ambience,
    share: AudioShare,
    /// The sound effects that were requested since the last frame. If an effect was requested
    /// several times, only the loudest request is kept.
    heard: Vec<Heard>,
    /// Whether anything threatened the ship in the last tick.
    was_threatened: bool,
}

impl Sound {
    pub fn new() -> Self {
        Self::with_output(Some(audio::start(|format| {
            let (mixer, mut renderer) = Mixer::new(format.sample_rate)?;
            let render = move |samples: &mut [f32]| {
                renderer.on_start_processing();
                renderer.process(samples, format.channels);
            };
            Some((mixer, Box::new(render)))
        })))
    }

    fn with_output(output: Option<AudioOutput<Mixer>>) -> Self {
        let wanted = Ambience { volumes: [1.0; 3], ..Ambience::SILENT };
        Self {
            output,
            mixer: None,
            wanted,
            share: AudioShare::All,
            heard: Vec::new(),
            was_threatened: false,
        }
    }

    /// Returns information about the audio stream, or `None` while no device is playing.
    pub fn stream(&self) -> Option<StreamFacts> {
        self.output.as_ref()?.facts()
    }

    /// Lowers or mutes the game's sound for other apps, in addition to the player's volume
    /// settings.
    pub fn set_share(&mut self, share: AudioShare) {
        self.share = share;
    }

    /// Sets the three volumes, each from 0 to 1.
    pub fn set_volumes(&mut self, music: f32, effects: f32, engine: f32) {
        self.wanted.volumes = [music, effects, engine];
    }

    pub fn set_music(&mut self, theme: Option<Theme>) {
        self.wanted.music = theme;
    }

    /// Sets the score multiplier. More instruments join the music as the multiplier rises.
    pub fn set_multiplier(&mut self, multiplier: u32) {
        self.wanted.multiplier = multiplier;
    }

    pub fn set_climate(&mut self, climate: Climate) {
        let hour = climate.hour.map_or(AirSound::SILENT, |hour| hour.spec().sound);
        self.wanted.engine.air = [hour, climate.weather.spec().sound];
    }

    /// Sets the thrust that the sound of the ship's engine follows. `None` stops that sound.
    pub fn set_engine(&mut self, thrust: Option<f32>) {
        self.wanted.engine.thrust = thrust.map(|thrust| thrust.abs().min(1.0));
    }

    /// Plays the sounds of the simulation's latest tick. Call this function after every tick.
    pub fn observe(&mut self, sim: &Simulation, dangers: &[Danger]) {
        let ship = &sim.player().ship;
        for event in sim.events() {
            self.hear(event, ship.position, ship.angles.yaw);
            if let Event::RingTaken { at, .. } = *event {
                let gain = sim.player().fraction_of_top_bonus();
                if sim.stage().gate_at(at).is_some() {
                    self.queue(Heard::centred(Cue::Gate));
                } else if gain > 0.0 {
                    self.queue(Heard { gain, ..Heard::centred(Cue::SpeedBonus) });
                }
            }
        }
        // The warning sounds once when the ship comes under threat, and not for every further enemy.
        let danger = dangers.iter().find(|danger| danger.threat >= WARNING_THREAT);
        let new_danger = danger.filter(|_| !self.was_threatened);
        self.was_threatened = danger.is_some();
        if let Some(danger) = new_danger
            && let Some(heard) = Heard::at(Cue::Danger, danger.at, ship.position, ship.angles.yaw)
        {
            self.queue(Heard { gain: 1.0, ..heard });
        }
    }

    /// Plays an event's sound as heard from the ship, which is at `position` and turned by `yaw`
    /// radians.
    fn hear(&mut self, event: &Event, position: Vec3, yaw: f32) {
        if let Some(heard) = Heard::of(event, position, yaw) {
            self.queue(heard);
        }
    }

    pub fn play(&mut self, cue: MenuCue) {
        self.queue(Heard::centred(Cue::Menu(cue)));
    }

    /// Closes the audio stream. No audio thread does any work until `resume` is called.
    pub fn suspend(&mut self) {
        if let Some(output) = &self.output {
            output.close();
        }
        self.heard.clear();
    }

    pub fn resume(&mut self) {
        if let Some(output) = &self.output {
            output.open();
        }
    }

    /// Sends this frame's cues and state changes to the audio thread.
    pub fn update(&mut self) {
        if let Some(mixer) = self.output.as_ref().and_then(AudioOutput::newly_opened) {
            self.mixer = Some((mixer, Ambience::SILENT));
        }
        let heard = self.heard.drain(..);
        let Some((mixer, sent)) = &mut self.mixer else { return };
        let wanted = self.wanted.lowered_for(self.share);

        if sent.volumes != wanted.volumes {
            mixer.set_volumes(wanted.volumes);
            sent.volumes = wanted.volumes;
        }
        // Muted music is not synthesised at all, which saves battery.
        let [music_volume, ..] = wanted.volumes;
        let theme = if music_volume > 0.0 { wanted.music } else { None };
        let request = music::MusicRequest::Play(theme.map(music::arrangement));
        if sent.music != theme && mixer.music.try_send(request).is_ok() {
            sent.music = theme;
        }
        let request = music::MusicRequest::Multiplier(wanted.multiplier);
        if sent.multiplier != wanted.multiplier && mixer.music.try_send(request).is_ok() {
            sent.multiplier = wanted.multiplier;
        }
        if sent.engine != wanted.engine && mixer.engine.try_send(wanted.engine).is_ok() {
            sent.engine = wanted.engine;
        }
        // If the queue is full, a sound effect is dropped instead of retried, because it would play
        // too late.
        let key = music::arrangement(wanted.music.unwrap_or(Theme::World(Biome::Atoll))).key;
        for heard in heard {
            let _ = mixer.effects.try_send(effects::EffectRequest { heard, key });
            if matches!(heard.cue, Cue::Won | Cue::Lost) {
                let _ = mixer.music.try_send(music::MusicRequest::Duck(JINGLE_SECONDS));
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
