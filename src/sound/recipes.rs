//! The notes that make up each sound effect (cue).

use super::cue::{Cue, EnemyAction, MenuCue};
use super::synth::Band::{Low, Middle};
use super::synth::Wave::{Noise, Sine, Square, TwinSaw};
use super::synth::{Note, Patch};
use crate::content::audio::instruments::{BLIP, PUFF};
use crate::content::enemies::EnemyVoice;
use crate::content::weapons::FiringNote;
use crate::content::{EnemyKind, PickupKind};

/// Rings that are collected in quick succession play these rising notes, in semitones above the
/// song's key. They are two octaves of the major pentatonic scale.
const RING_SCALE: [f32; 11] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0, 24.0];
/// When a series of collected rings reaches the top of `RING_SCALE`, further rings cycle through
/// this many of the highest notes.
const RING_TOP_NOTES: usize = 3;

const CHIME: Patch = Patch::fm(2.0, 1.1, 0.08).struck(0.13).echo(0.25);
const BEEP: Patch = Patch::fm(2.0, 0.7, 0.5).decay(0.2, 0.5).release(0.04).echo(0.12);
const BRASS: Patch = Patch::new(TwinSaw)
    .attack(0.015)
    .decay(0.4, 0.5)
    .release(0.1)
    .filter(Low, 1200.0, 3200.0, 0.06, 0.9)
    .echo(0.2);
const CLANK: Patch = Patch::fm(2.76, 3.0, 0.03).struck(0.035);
const THUMP: Patch = Patch::fm(1.0, 2.5, 0.05).struck(0.1).bend(22.0, 0.0, 0.04);

/// Calls `start` with each note of `cue`. Melodic cues are transposed to `key`, which is a MIDI
/// pitch.
pub fn play(cue: Cue, key: f32, start: impl FnMut(Note)) {
    let out = &mut NoteWriter(start);
    match cue {
        Cue::Menu(cue) => menu(out, cue, key),
        Cue::Ring(chain) => out.note(CHIME, key + ring_semitones(chain), 0.1, 0.3),
        Cue::SpeedBonus => {
            out.chord(0.05, CHIME.struck(0.07), key, &[19.0], 0.05, 0.13);
            out.chord(0.1, CHIME.struck(0.16).echo(0.4), key, &[24.0, 31.0], 0.08, 0.1);
        }
        Cue::Gate => {
            out.chord(0.0, BRASS, key, &[-12.0, -5.0, 4.0], 0.22, 0.11);
            out.chord(0.08, CHIME.struck(0.3), key, &[12.0, 19.0], 0.2, 0.1);
        }
        Cue::Pickup(kind) => pickup(out, kind, key),
        Cue::Shot(weapon) => weapon.spec().sound.iter().for_each(|note| out.firing_note(note)),
        Cue::ShipHit => {
            out.blast(0.13, 0.5);
            out.note(CLANK.struck(0.12).bend(0.0, -5.0, 0.2), 62.0, 0.1, 0.25);
        }
        Cue::Scrape => {
            let grit = Patch::new(Noise).release(0.05).tremolo(37.0, 0.7);
            out.noise(grit.filter(Middle, 1900.0, 700.0, 0.12, 2.0), 0.14, 0.7);
        }
        Cue::EdgeWarning => out.arpeggio(BEEP, 81.0, &[0.0, -6.0, 0.0, -6.0], 0.13, 0.17),
        Cue::Enemy(kind, action) => enemy(out, kind, action),
        Cue::WeakPoint => {
            out.blast(0.2, 0.4);
            out.arpeggio(CLANK.struck(0.08).echo(0.3), 91.0, &[0.0, -5.0, -11.0], 0.07, 0.17);
        }
        Cue::Ricochet => {
            out.noise(PUFF, 0.03, 0.35);
            out.note(Patch::new(Sine).struck(0.04).bend(0.0, -9.0, 0.08), 100.0, 0.03, 0.08);
        }
        Cue::Crash => {
            out.note(THUMP.struck(0.16), 33.0, 0.15, 0.2);
            out.arpeggio(CLANK.struck(0.09), 70.0, &[0.0, -7.0, -3.0], 0.05, 0.2);
        }
        Cue::Dash => {
            let rush = Patch::new(Noise).attack(0.04).release(0.3);
            out.noise(rush.filter(Middle, 500.0, 3200.0, 0.25, 1.4), 0.5, 0.6);
            out.note(BRASS.bend(-14.0, 0.0, 0.12), key - 12.0, 0.3, 0.13);
        }
        Cue::UTurn => {
            // The wind and engine sounds rise in pitch until the top of the U-turn's loop, and then
            // fall.
            let air = Patch::new(Noise).attack(0.25).release(0.12);
            out.noise(air.filter(Middle, 600.0, 2400.0, 0.4, 2.2), 0.45, 0.55);
            out.delayed_note(0.4, air.filter(Middle, 2400.0, 700.0, 0.35, 2.2), 0.0, 0.5, 0.55);
            let engine = BRASS.attack(0.15);
            out.note(engine.bend(-7.0, 5.0, 0.3), key - 12.0, 0.42, 0.11);
            out.delayed_note(0.42, engine.bend(4.0, -5.0, 0.3), key - 12.0, 0.45, 0.11);
        }
        Cue::Feat(feat) => {
            let voice = Patch::fm(3.0, 1.4, 0.1).struck(0.09).echo(0.3);
            out.arpeggio(voice, key, feat.spec().tune, 0.055, 0.2);
        }
        Cue::HeatWarning => out.arpeggio(BEEP, 88.0, &[0.0, 1.0, 0.0, 1.0, 0.0], 0.09, 0.16),
        Cue::Deflection => out.note(CLANK.struck(0.07).bend(0.0, 5.0, 0.06), 93.0, 0.05, 0.2),
        Cue::Snap => snap(out),
        Cue::Blast => out.blast(0.26, 0.5),
        Cue::SolidHit => out.note(CLANK.struck(0.05), 66.0, 0.04, 0.28),
        Cue::Collapse => {
            out.blast(0.4, 0.45);
            out.arpeggio(CLANK.struck(0.06), 64.0, &[0.0, -4.0, -2.0, -9.0], 0.11, 0.14);
        }
        Cue::Danger => {
            // The warning is two buzzes of a tritone (a harsh musical interval), which no reward
            // sound and no song uses.
            let buzz = Patch::new(Square).release(0.012).filter(Low, 2600.0, 2600.0, 1.0, 0.8);
            for delay in [0.0, 0.12] {
                out.chord(delay, buzz.bend(0.0, -1.5, 0.1), 72.0, &[0.0, 6.0], 0.075, 0.15);
            }
        }
        Cue::Hazard(kind) => out.firing_note(&kind.spec().sound),
        Cue::Thunder => {
            let roll = Patch::new(Noise).attack(0.05).struck(0.4).tremolo(9.0, 0.5);
            out.delayed_note(0.2, roll.filter(Low, 2600.0, 260.0, 0.3, 1.1), 0.0, 0.5, 0.6);
        }
        Cue::Signal => out.arpeggio(BLIP.echo(0.2), key, &[12.0, 7.0, 19.0], 0.05, 0.17),
        Cue::Wave => out.arpeggio(BRASS, key - 15.0, &[0.0, 0.0, 7.0, 12.0], 0.14, 0.25),
        Cue::Won => {
            out.arpeggio(BRASS, key - 12.0, &[0.0, 4.0, 7.0, 12.0, 9.0, 14.0], 0.12, 0.24);
            out.chord(0.75, BRASS, key, &[-24.0, -5.0, 0.0, 4.0], 0.8, 0.14);
            out.chord(0.75, CHIME.struck(0.4), key, &[12.0, 19.0], 0.4, 0.09);
        }
        Cue::Lost => {
            let mourn = BRASS.filter(Low, 2200.0, 700.0, 0.4, 0.9);
            out.arpeggio(mourn, key - 3.0, &[7.0, 5.0, 3.0], 0.28, 0.25);
            out.chord(0.85, mourn.release(0.25), key - 3.0, &[-24.0, -9.0, -5.0, 0.0], 0.7, 0.15);
        }
    }
}

fn ring_semitones(chain: u32) -> f32 {
    let step = chain.saturating_sub(1) as usize;
    let top = RING_SCALE.len() - RING_TOP_NOTES;
    RING_SCALE[if step < top { step } else { top + (step - top) % RING_TOP_NOTES }]
}

/// Writes the Snap, in which a steel cable goes taut. The Snap is the loudest sound effect. Its
/// parts start one after another, so that their peaks do not add up and need the limiter.
fn snap(out: &mut NoteWriter<impl FnMut(Note)>) {
    let crack = Patch::new(Noise).struck(0.025).filter(Middle, 5200.0, 1800.0, 0.03, 0.9);
    out.noise(crack, 0.03, 0.4);
    let thump = THUMP.decay(0.16, 0.25).release(0.15);
    out.note(thump, 31.0, 0.5, 0.38);
    // The whip falls quickly in pitch, as a pulse does when it runs along a taut wire.
    let whip = Patch::new(Sine).struck(0.05).bend(30.0, 0.0, 0.06).echo(0.3);
    out.delayed_note(0.015, whip, 76.0, 0.2, 0.18);
    // The cable rings for as long as the game is slowed down. The ratio is not a whole number, so
    // the overtones are those of metal.
    let cable = Patch::fm(1.41, 2.2, 0.6).attack(0.07).decay(0.7, 0.0).release(0.22);
    out.delayed_note(0.01, cable.bend(-5.0, 0.0, 0.04).vibrato(17.0, 0.35), 76.0, 0.6, 0.51);
}

fn menu(out: &mut NoteWriter<impl FnMut(Note)>, cue: MenuCue, key: f32) {
    match cue {
        MenuCue::Move => out.note(BLIP.struck(0.02), key + 12.0, 0.02, 0.2),
        MenuCue::Confirm => out.arpeggio(BLIP, key, &[7.0, 12.0], 0.06, 0.24),
        MenuCue::Back => out.arpeggio(BLIP, key, &[4.0, 0.0], 0.06, 0.22),
        MenuCue::Refuse => {
            let buzz = Patch::new(Square).filter(Low, 1400.0, 1400.0, 1.0, 0.7).release(0.008);
            out.arpeggio(buzz, 55.0, &[0.0, -1.0], 0.09, 0.13);
        }
        MenuCue::Count => out.note(BEEP, key, 0.12, 0.26),
        MenuCue::Go => out.chord(0.0, BEEP.release(0.12), key, &[7.0, 12.0], 0.3, 0.19),
        MenuCue::Medal => out.arpeggio(CHIME.struck(0.2), key, &[12.0, 16.0, 19.0], 0.045, 0.16),
    }
}

fn pickup(out: &mut NoteWriter<impl FnMut(Note)>, kind: PickupKind, key: f32) {
    match kind {
        PickupKind::Weapon(_) => {
            let arcade = Patch::new(Square).struck(0.06).filter(Low, 4000.0, 2500.0, 0.1, 0.9);
            out.arpeggio(arcade.echo(0.2), key, &[-5.0, 0.0, 7.0, 0.0, 7.0, 12.0], 0.05, 0.15);
        }
        PickupKind::Shield => {
            let swell = Patch::new(TwinSaw).attack(0.1).release(0.12).echo(0.3);
            let swell = swell.filter(Low, 300.0, 4500.0, 0.4, 3.0);
            out.chord(0.0, swell, key, &[-12.0, -5.0, 0.0], 0.35, 0.1);
        }
        PickupKind::Repair => out.arpeggio(BEEP, key, &[0.0, 4.0, 7.0, 12.0], 0.08, 0.2),
        PickupKind::Magnet => {
            let pull = BEEP.bend(-12.0, 0.0, 0.1).vibrato(13.0, 1.2).echo(0.3);
            out.note(pull, key + 7.0, 0.4, 0.28);
        }
    }
}

fn enemy(out: &mut NoteWriter<impl FnMut(Note)>, kind: EnemyKind, action: EnemyAction) {
    let EnemyVoice { patch, pitch, pace, gain } = kind.spec().voice;
    match action {
        EnemyAction::Notice => out.arpeggio(patch, pitch, &[0.0, 6.0], pace, gain),
        EnemyAction::GiveUp => {
            out.arpeggio(patch.bend(0.0, -2.0, pace), pitch, &[0.0, -5.0], pace, gain * 0.6)
        }
        EnemyAction::Windup => {
            let seconds = 0.25 + 1.5 * pace;
            out.note(patch.attack(seconds * 0.6).bend(-5.0, 14.0, seconds), pitch, seconds, gain);
        }
        EnemyAction::Attack => {
            out.note(patch.struck(pace).bend(9.0, -7.0, pace), pitch, pace, gain);
            out.noise(PUFF.struck(pace * 0.6), pace, 0.3);
        }
        EnemyAction::Hurt => out.note(CLANK, 45.0 + pitch * 0.45, 0.03, 0.3),
        EnemyAction::Die => {
            out.blast(pace * 1.5, 0.25 + pace * 0.5);
            out.note(
                patch.struck(pace * 1.3).bend(4.0, -20.0, pace * 3.0),
                pitch,
                pace,
                gain * 0.8,
            );
        }
    }
}

/// Passes notes to a callback. Pitches are MIDI note numbers, and times are in seconds.
struct NoteWriter<F>(F);

impl<F: FnMut(Note)> NoteWriter<F> {
    fn note(&mut self, patch: Patch, pitch: f32, length: f32, gain: f32) {
        self.delayed_note(0.0, patch, pitch, length, gain);
    }

    fn delayed_note(&mut self, delay: f32, patch: Patch, pitch: f32, length: f32, gain: f32) {
        self.0(Note { patch, pitch, delay, length, gain, pan: 0.0 });
    }

    /// Writes a note from the table of weapons or of hazards.
    fn firing_note(&mut self, note: &FiringNote) {
        self.delayed_note(note.delay, note.patch, note.pitch, note.length, note.gain);
    }

    fn noise(&mut self, patch: Patch, length: f32, gain: f32) {
        self.note(patch, 0.0, length, gain);
    }

    fn chord(
        &mut self,
        delay: f32,
        patch: Patch,
        root: f32,
        steps: &[f32],
        length: f32,
        gain: f32,
    ) {
        for step in steps {
            self.delayed_note(delay, patch, root + step, length, gain);
        }
    }

    /// Writes notes one after another, `pace` seconds apart. `steps` are semitones above `root`.
    fn arpeggio(&mut self, patch: Patch, root: f32, steps: &[f32], pace: f32, gain: f32) {
        for (index, &step) in steps.iter().enumerate() {
            self.delayed_note(index as f32 * pace, patch, root + step, pace * 0.8, gain);
        }
    }

    /// Writes an explosion that fades out with the time constant `time`.
    fn blast(&mut self, time: f32, gain: f32) {
        let roar = Patch::new(Noise).struck(time).filter(Low, 4500.0, 450.0, time * 0.7, 0.9);
        self.noise(roar, time, gain * 1.2);
        self.note(THUMP.struck(time * 0.7), 38.0, time, gain * 0.45);
    }
}
