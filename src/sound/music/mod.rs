//! The music of each biome, and the code that plays a song in a loop.

mod notation;

pub use notation::Arrangement;

use super::synth::{BLOCK, Voices, approach};
use crate::content::Biome;
use crate::content::audio::themes::BOSS;
use kira::Frame;
use std::sync::OnceLock;
use std::sync::mpsc::Receiver;

const VOICE_LIMIT: usize = 48;
/// The time constant of changes in the music's gain, in seconds.
const FADE_SECONDS: f32 = 0.12;
/// The gain below which a song counts as faded out, so that the next song can start.
const FADED_OUT_GAIN: f32 = 0.003;
/// The music's gain while the jingle of a win or a loss plays.
const DUCKED_GAIN: f32 = 0.2;
/// The echo's delay, in beats. A dotted eighth note puts the repeats between the notes.
const ECHO_BEATS: f32 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    World(Biome),
    Boss,
}

/// Returns a theme's timed notes. They are computed on first use and then cached.
pub fn arrangement(theme: Theme) -> &'static Arrangement {
    static SONGS: [OnceLock<Arrangement>; Biome::ALL.len() + 1] = [const { OnceLock::new() }; _];
    match theme {
        Theme::World(biome) => SONGS[biome as usize].get_or_init(|| biome.spec().song.arrange()),
        Theme::Boss => SONGS[Biome::ALL.len()].get_or_init(|| BOSS.arrange()),
    }
}

pub enum MusicRequest {
    Play(Option<&'static Arrangement>),
    /// Lowers the music for this many seconds.
    Duck(f32),
    Multiplier(u32),
}

/// Plays one song in a loop. Notes keep sounding across the end of the loop, so the join is not
/// audible.
pub struct MusicPlayer {
    requests: Receiver<MusicRequest>,
    voices: Voices,
    playing: Option<&'static Arrangement>,
    /// The song to play after the current song has faded out. `Some(None)` changes to silence, and
    /// `None` means that no change is pending.
    next: Option<Option<&'static Arrangement>>,
    seconds: f64,
    next_note: usize,
    loudness: f32,
    duck_seconds: f32,
    multiplier: u32,
}

impl MusicPlayer {
    pub fn new(requests: Receiver<MusicRequest>, sample_rate: u32) -> Self {
        Self {
            requests,
            voices: Voices::new(VOICE_LIMIT, sample_rate),
            playing: None,
            next: None,
            seconds: 0.0,
            next_note: 0,
            loudness: 0.0,
            duck_seconds: 0.0,
            multiplier: 1,
        }
    }

    fn change_song_once_faded(&mut self) {
        let faded = self.playing.is_none() || self.loudness < FADED_OUT_GAIN;
        if let Some(next) = self.next.take_if(|_| faded) {
            self.voices.silence();
            self.voices.echo.restart(next.map_or(0.0, |song| song.beat_seconds * ECHO_BEATS));
            self.playing = next;
            self.seconds = 0.0;
            self.next_note = 0;
            self.loudness = 1.0;
        }
    }

    fn start_notes_due(&mut self, elapsed: f64) {
        let Some(song) = self.playing else { return };
        let from = self.seconds % song.extra_parts_seconds;
        for (_, notes) in
            song.extra_parts.iter().filter(|(min_multiplier, _)| self.multiplier >= *min_multiplier)
        {
            // The audio block may cross the point where the music loops. The second iteration then
            // finds the notes at the start of the next repeat.
            for from in [from, from - song.extra_parts_seconds] {
                let due = &notes[notes.partition_point(|&(start, _)| start < from)..];
                for &(_, note) in due.iter().take_while(|(start, _)| *start < from + elapsed) {
                    self.voices.start(note.into());
                }
            }
        }
        self.seconds += elapsed;
        if self.seconds >= song.seconds {
            self.seconds -= song.seconds;
            self.next_note = 0;
        }
        while let Some(&(start, note)) = song.notes.get(self.next_note)
            && start <= self.seconds
        {
            self.voices.start(note.into());
            self.next_note += 1;
        }
    }

    fn fade(&mut self, block: &mut [Frame], dt: f32) {
        let elapsed = dt * block.len() as f32;
        self.duck_seconds = (self.duck_seconds - elapsed).max(0.0);
        let target = match self.next {
            Some(_) => 0.0,
            None if self.duck_seconds > 0.0 => DUCKED_GAIN,
            None => 1.0,
        };
        let loudness = approach(self.loudness, target, FADE_SECONDS, elapsed);
        let slope = (loudness - self.loudness) / block.len() as f32;
        for frame in block {
            self.loudness += slope;
            *frame *= self.loudness;
        }
    }
}

impl kira::sound::Sound for MusicPlayer {
    fn on_start_processing(&mut self) {
        for request in self.requests.try_iter() {
            match request {
                MusicRequest::Play(song) => self.next = Some(song),
                MusicRequest::Multiplier(multiplier) => self.multiplier = multiplier,
                MusicRequest::Duck(seconds) => self.duck_seconds = seconds,
            }
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &kira::info::Info) {
        for block in out.chunks_mut(BLOCK) {
            self.change_song_once_faded();
            self.start_notes_due(dt * block.len() as f64);
            self.voices.render(block, dt as f32);
            self.fade(block, dt as f32);
        }
    }

    fn finished(&self) -> bool {
        false
    }
}
