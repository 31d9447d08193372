//! The instruments that songs and effects share. Basses and drums have strong overtones, because a
//! phone's speaker plays little below 400 Hz.

use super::Band::{High, Low, Middle};
use super::Patch;
use super::Wave::{Noise, Saw, Square, TwinSaw};

pub const STEEL_PAN: Patch =
    Patch::fm(2.0, 1.7, 0.16).attack(0.006).decay(0.4, 0.0).release(0.12).echo(0.3);
pub const MARIMBA: Patch = Patch::fm(4.0, 1.6, 0.03).struck(0.11).echo(0.2);
pub const FLUTE: Patch = Patch::fm(1.0, 0.8, 1.5)
    .attack(0.04)
    .decay(0.3, 0.7)
    .release(0.06)
    .vibrato(5.2, 0.12)
    .echo(0.35);
pub const ELECTRIC_PIANO: Patch =
    Patch::fm(1.0, 2.2, 0.25).decay(0.3, 0.0).release(0.04).echo(0.15);

pub const TWANG: Patch = Patch::new(Saw)
    .decay(0.45, 0.0)
    .release(0.08)
    .bend(-0.8, 0.0, 0.025)
    .tremolo(5.8, 0.2)
    .filter(Low, 4500.0, 1400.0, 0.14, 1.6)
    .echo(0.35);
pub const GUITAR: Patch =
    Patch::new(Saw).decay(0.22, 0.0).release(0.04).filter(Low, 3200.0, 800.0, 0.07, 0.9).echo(0.1);
pub const WHISTLE: Patch = Patch::fm(1.0, 0.3, 2.0)
    .attack(0.035)
    .decay(0.4, 0.75)
    .release(0.06)
    .bend(11.0, 12.0, 0.04)
    .vibrato(5.8, 0.2)
    .echo(0.4);

pub const BELL: Patch = Patch::fm(3.5, 1.2, 0.22).decay(0.8, 0.0).release(0.35).echo(0.45);
pub const GLASS: Patch = Patch::fm(3.0, 0.9, 0.09).struck(0.17).echo(0.4);

pub const SYNTH_LEAD: Patch = Patch::new(TwinSaw)
    .attack(0.01)
    .decay(0.25, 0.65)
    .release(0.05)
    .vibrato(5.5, 0.08)
    .filter(Low, 4200.0, 2200.0, 0.2, 1.1)
    .echo(0.35);
pub const HOLLOW_LEAD: Patch = Patch::new(Square)
    .attack(0.015)
    .decay(0.3, 0.6)
    .release(0.06)
    .vibrato(5.5, 0.12)
    .filter(Low, 3000.0, 1700.0, 0.3, 0.9)
    .echo(0.4);
pub const PULSE: Patch =
    Patch::new(Square).struck(0.07).filter(Low, 3600.0, 700.0, 0.05, 2.0).echo(0.35);

pub const WARM_PAD: Patch =
    Patch::new(TwinSaw).attack(0.25).release(0.18).filter(Low, 700.0, 1400.0, 1.0, 0.7);
pub const SHIMMER_PAD: Patch = Patch::new(TwinSaw)
    .attack(0.6)
    .release(0.35)
    .vibrato(0.4, 0.05)
    .filter(Low, 600.0, 2200.0, 2.0, 1.2)
    .echo(0.2);

pub const ROUND_BASS: Patch = Patch::new(Saw)
    .attack(0.005)
    .decay(0.3, 0.4)
    .release(0.03)
    .filter(Low, 1100.0, 420.0, 0.09, 1.1);
pub const DEEP_BASS: Patch =
    Patch::new(Saw).attack(0.03).decay(0.8, 0.6).release(0.1).filter(Low, 650.0, 380.0, 0.4, 0.8);
pub const DRIVING_BASS: Patch =
    Patch::new(Saw).decay(0.14, 0.3).release(0.015).filter(Low, 1900.0, 420.0, 0.05, 1.8);

pub const KICK: Patch = Patch::fm(1.0, 1.5, 0.02).struck(0.08).bend(26.0, -3.0, 0.022);
pub const TOM: Patch = Patch::fm(1.5, 0.8, 0.04).struck(0.1).bend(21.0, 12.0, 0.06);
pub const CONGA: Patch = Patch::fm(1.6, 0.7, 0.02).struck(0.05).bend(30.0, 26.0, 0.015);
pub const WOODBLOCK: Patch =
    Patch::fm(1.45, 1.2, 0.008).struck(0.022).bend(45.0, 45.0, 1.0).echo(0.15);
pub const SNARE: Patch =
    Patch::new(Noise).struck(0.07).filter(Middle, 2600.0, 1300.0, 0.04, 0.7).echo(0.08);
pub const SNAP: Patch =
    Patch::new(Noise).struck(0.025).filter(Middle, 2100.0, 1800.0, 0.02, 2.5).echo(0.6);
pub const SHAKER: Patch =
    Patch::new(Noise).attack(0.012).struck(0.028).filter(Middle, 5500.0, 7000.0, 0.02, 1.5);
pub const HAT: Patch = Patch::new(Noise).struck(0.022).filter(High, 7000.0, 7000.0, 1.0, 0.9);
pub const CYMBAL: Patch = Patch::new(Noise).struck(0.45).filter(Middle, 7000.0, 5000.0, 0.5, 1.2);

pub const BLIP: Patch = Patch::fm(1.0, 1.2, 0.02).struck(0.04);
pub const PUFF: Patch = Patch::new(Noise).struck(0.05).filter(Middle, 3000.0, 900.0, 0.05, 0.9);
