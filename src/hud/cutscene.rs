//! What replaces the HUD in a cutscene: two dark bars, with the boss's name, the line of dialogue and
//! the prompt to skip.

use super::messages::Messages;
use super::{HudFrame, MARGIN};
use crate::input::InputMethod;
use crate::run::Pace;
use crate::sim::DT;
use crate::text::tr;
use crate::ui::theme::{INK, WHITE, ease_out};
use crate::ui::{Canvas, Rect, TextStyle};
use glam::vec2;

const BAR_HEIGHT: f32 = 42.0;
/// The time that the bars take to slide in, in seconds.
const SLIDE_SECONDS: f32 = 0.3;

pub fn paint(canvas: &mut Canvas, hud: &HudFrame, messages: &Messages) {
    let Some((_, age)) = hud.sim.cutscene() else { return };
    let size = hud.lens.size;
    let presence = ease_out(age as f32 * DT / SLIDE_SECONDS);
    let top = (hud.safe.min.y + BAR_HEIGHT) * presence;
    let bottom = (size.y - hud.safe.max.y + BAR_HEIGHT) * presence;
    canvas.rect(Rect::new(0.0, 0.0, size.x, top), INK);
    canvas.rect(Rect::new(0.0, size.y - bottom, size.x, bottom), INK);

    let width = hud.safe.width() - 2.0 * MARGIN;
    let centre = hud.safe.centre().x;
    let upper = hud.safe.min.y + BAR_HEIGHT / 2.0;
    let white = WHITE.faded(presence * presence);
    if let Some(name) = messages.boss_title() {
        let style = TextStyle::heading(24.0, white).centred();
        canvas.text_within(name, vec2(centre, upper), width * 0.4, style);
    }
    if let Some(line) = messages.line() {
        let at = vec2(centre, hud.safe.max.y - BAR_HEIGHT / 2.0);
        canvas.text_within(line, at, width, TextStyle::new(15.0, white).centred());
    }
    if Pace::can_skip(hud.sim) {
        let words = match hud.input.method {
            InputMethod::Touch => tr!("hud-skip.touch"),
            _ => tr!("hud-skip"),
        };
        let style = TextStyle::new(12.0, WHITE.faded(0.7)).centred();
        canvas.text_within(&words, vec2(centre + width * 0.355, upper), width * 0.29, style);
    }
}
