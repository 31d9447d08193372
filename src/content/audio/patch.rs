//! A patch describes the sound of one synthesiser instrument. Times are in seconds. The time of a
//! fade or a sweep is its exponential time constant.

/// The frequencies that a filter passes: low-pass, band-pass or high-pass.
#[derive(Clone, Copy)]
pub enum Band {
    Low,
    Middle,
    High,
}

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    /// FM synthesis: a sine wave is modulated by a second sine at `ratio` times its frequency. The
    /// modulation starts at `depth` radians and decays with the time constant `fade`. Whole ratios
    /// sound like wood and strings, and other ratios like bells and metal.
    Fm {
        ratio: f32,
        depth: f32,
        fade: f32,
    },
    Saw,
    /// Two sawtooth waves that are slightly detuned from each other.
    TwinSaw,
    Square,
    Noise,
}

/// A value that starts at `from` and approaches `to` exponentially.
#[derive(Clone, Copy)]
pub struct Sweep {
    pub from: f32,
    pub to: f32,
    pub time: f32,
}

/// A low-frequency sine wave that modulates the pitch or the volume.
#[derive(Clone, Copy)]
pub struct Lfo {
    pub hertz: f32,
    pub depth: f32,
}

#[derive(Clone, Copy)]
pub struct FilterSettings {
    pub band: Band,
    pub cutoff_hertz: Sweep,
    pub resonance: f32,
}

#[derive(Clone, Copy)]
pub struct Patch {
    pub wave: Wave,
    pub attack: f32,
    pub decay: Sweep,
    pub release: f32,
    pub bend_semitones: Sweep,
    pub vibrato_semitones: Lfo,
    pub tremolo: Lfo,
    pub tone: Option<FilterSettings>,
    pub echo: f32,
}

impl Patch {
    /// Creates a patch with no effects, whose volume stays constant while the note is held.
    pub const fn new(wave: Wave) -> Self {
        Self {
            wave,
            attack: 0.003,
            decay: Sweep { from: 1.0, to: 1.0, time: 1.0 },
            release: 0.02,
            bend_semitones: Sweep { from: 0.0, to: 0.0, time: 1.0 },
            vibrato_semitones: Lfo { hertz: 0.0, depth: 0.0 },
            tremolo: Lfo { hertz: 0.0, depth: 0.0 },
            tone: None,
            echo: 0.0,
        }
    }

    pub const fn fm(ratio: f32, depth: f32, fade: f32) -> Self {
        Self::new(Wave::Fm { ratio, depth, fade })
    }

    /// Makes the sound fade out like a struck instrument, however long the note is held.
    pub const fn struck(self, time: f32) -> Self {
        self.decay(time, 0.0).release(time)
    }

    pub const fn attack(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    /// Makes the volume fall to `sustain`, a fraction of the starting volume, while the note is
    /// held.
    pub const fn decay(self, time: f32, sustain: f32) -> Self {
        Self { decay: Sweep { from: 1.0, to: sustain, time }, ..self }
    }

    pub const fn release(self, release: f32) -> Self {
        Self { release, ..self }
    }

    /// Makes the pitch slide between two offsets from the note's pitch, in semitones.
    pub const fn bend(self, from: f32, to: f32, time: f32) -> Self {
        Self { bend_semitones: Sweep { from, to, time }, ..self }
    }

    pub const fn vibrato(self, hertz: f32, semitones: f32) -> Self {
        Self { vibrato_semitones: Lfo { hertz, depth: semitones }, ..self }
    }

    pub const fn tremolo(self, hertz: f32, depth: f32) -> Self {
        Self { tremolo: Lfo { hertz, depth }, ..self }
    }

    /// Filters the wave, with a cutoff that sweeps between two frequencies in hertz.
    pub const fn filter(self, band: Band, from: f32, to: f32, time: f32, resonance: f32) -> Self {
        let cutoff_hertz = Sweep { from, to, time };
        Self { tone: Some(FilterSettings { band, cutoff_hertz, resonance }), ..self }
    }

    /// Sets the fraction of the sound that is sent to the echo.
    pub const fn echo(self, echo: f32) -> Self {
        Self { echo, ..self }
    }
}
