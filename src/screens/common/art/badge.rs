//! Draws the badge that marks a level with a saved, unfinished flight.

use crate::ui::theme::{CYAN, INK};
use crate::ui::{Canvas, Icon};
use glam::Vec2;

pub fn suspended_badge(canvas: &mut Canvas, centre: Vec2) {
    canvas.disc(centre, 10.5, INK);
    canvas.disc(centre, 9.0, CYAN);
    canvas.icon(Icon::Pause, centre, 11.0, INK);
}
