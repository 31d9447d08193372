//! The interface's colours and its easing.

use super::Colour;

/// Prizes.
pub const GOLD: Colour = Colour::hex(0xffc83d);
/// The lit and the shaded side of anything gold.
pub const GOLD_LIGHT: Colour = Colour::hex(0xffe792);
pub const GOLD_DEEP: Colour = Colour::hex(0xf59a1e);
/// The player, and whatever the player can work.
pub const CYAN: Colour = Colour::hex(0x46e3ff);
pub const CYAN_DEEP: Colour = Colour::hex(0x14a5e6);
/// Threats.
pub const RED: Colour = Colour::hex(0xff3d4f);
/// Bad news in words, for which a threat's red is too dark.
pub const RED_LIGHT: Colour = Colour::hex(0xff8088);
/// The arena's edge, and heat.
pub const ORANGE: Colour = Colour::hex(0xff9070);

/// The best flight, and being ahead of it or behind it.
pub const GHOST: Colour = Colour::hex(0xbe9cff);
pub const AHEAD: Colour = Colour::hex(0x6dffa8);
pub const BEHIND: Colour = Colour::hex(0xffab8a);

pub const WHITE: Colour = Colour::hex(0xffffff);
/// Text that matters less.
pub const MIST: Colour = Colour::hex(0xa9bee0);
/// Shadows, and text on a bright fill.
pub const INK: Colour = Colour::hex(0x06102b);
/// Panels, which the flight shows through.
pub const PANEL: Colour = Colour::hex(0x0b1a40).faded(0.8);
/// Controls that lie on a panel or on the dimmed flight.
pub const RAISED: Colour = Colour::hex(0x1c3670).faded(0.82);
/// Edges, rules and empty tracks.
pub const HAIRLINE: Colour = Colour::hex(0x9cc4ff).faded(0.24);

/// How far titles and buttons lean, as a run over a rise.
pub const SLANT: f32 = 0.2;

/// Runs from 0 to 1 as `progress` does: quickly at first, then settling.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}
