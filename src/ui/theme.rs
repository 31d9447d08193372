//! The interface's colours, slant and easing curve.

use super::Colour;

/// The colour of rewards.
pub const GOLD: Colour = Colour::hex(0xffc83d);
/// The colours of the lit and the shaded side of gold objects.
pub const GOLD_LIGHT: Colour = Colour::hex(0xffe792);
pub const GOLD_DEEP: Colour = Colour::hex(0xf59a1e);
/// The colour of the player, and of controls that the player can use.
pub const CYAN: Colour = Colour::hex(0x46e3ff);
pub const CYAN_DEEP: Colour = Colour::hex(0x14a5e6);
/// The colour of threats.
pub const RED: Colour = Colour::hex(0xff3d4f);
/// The colour of text that reports a problem. `RED` is too dark for text.
pub const RED_LIGHT: Colour = Colour::hex(0xff8088);
/// The colour of the arena's edge on the radar, and of warnings in flight.
pub const ORANGE: Colour = Colour::hex(0xff9070);

/// The colour of the ghost, the ship that replays an earlier flight. The next two colours show that
/// the player is ahead of or behind the ghost.
pub const GHOST: Colour = Colour::hex(0xbe9cff);
pub const AHEAD: Colour = Colour::hex(0x6dffa8);
pub const BEHIND: Colour = Colour::hex(0xffab8a);

pub const WHITE: Colour = Colour::hex(0xffffff);
/// The colour of secondary text.
pub const MIST: Colour = Colour::hex(0xa9bee0);
/// The colour of shadows, and of text on a bright background.
pub const INK: Colour = Colour::hex(0x06102b);
/// The colour of panels. The colour is translucent, so the flight is visible behind a panel.
pub const PANEL: Colour = Colour::hex(0x0b1a40).faded(0.8);
/// The colour of controls that lie on a panel or on the dimmed flight.
pub const RAISED: Colour = Colour::hex(0x1c3670).faded(0.82);
/// The colour of borders, dividing lines and the empty part of sliders and bars.
pub const HAIRLINE: Colour = Colour::hex(0x9cc4ff).faded(0.24);

/// How far titles and buttons lean, as horizontal offset per unit of height.
pub const SLANT: f32 = 0.2;

/// A cubic ease-out curve: maps `progress` from 0..1 to 0..1, fast at first and slow at the end.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}
