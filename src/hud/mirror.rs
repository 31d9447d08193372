//! Draws the frame of the rear-view mirror. A bar on its top edge shows the tension of a leash, or
//! how close a pursuer is.

use super::{HudFrame, HudPart, Layout, PILL_PADDING, pill};
use crate::sim::Goal;
use crate::text::tr;
use crate::ui::theme::{CYAN, GOLD, INK, RED, WHITE};
use crate::ui::{Canvas, Rect, TextStyle};
use crate::view::Lens;
use glam::vec2;

/// The height of the bar above the mirror.
const BAR_HEIGHT: f32 = 8.0;

/// The screen space that the rear-view mirror and the bar above it need, including the space that
/// they cross as they slide in.
pub fn usual_place(hud: &HudFrame) -> Rect {
    let [low, high] = Lens::mirror_corners(hud.lens.size, 1.0);
    Rect { min: low - vec2(2.0, BAR_HEIGHT), max: vec2(hud.lens.size.x, high.y + 2.0) }
}

pub fn claim(layout: &mut Layout, hud: &HudFrame) {
    if hud.input.run.mirror().is_some() {
        layout.claim(HudPart::Mirror, usual_place(hud));
    }
}

/// The mirror's rectangle in dp, or `None` while the mirror is hidden.
fn bounds(hud: &HudFrame) -> Option<Rect> {
    let [low, high] = Lens::of_mirror(hud.input.run, hud.input.blend, hud.lens.size)?.mirror?;
    Some(Rect { min: low * hud.lens.size, max: high * hud.lens.size })
}

/// Draws the frame. The advice is left out if `is_line_spoken`, or if a boss needs another move, so
/// that the player has only one instruction at a time.
pub fn paint(canvas: &mut Canvas, hud: &HudFrame, is_line_spoken: bool) {
    let (Some(mirror), Some(rect)) = (hud.input.run.mirror(), bounds(hud)) else { return };
    let outline = rect.corners();
    canvas.outline(&outline, 4.0, INK.faded(0.8));
    canvas.outline(&outline, 1.4, if mirror.has_snapped { GOLD } else { WHITE.faded(0.8) });

    let (fraction, colour, words) = if mirror.shows_pursuer {
        (mirror.tension, CYAN.mix(RED, mirror.tension), tr!("hud-behind"))
    } else if mirror.has_snapped {
        (1.0, GOLD, tr!("hud-snapped"))
    } else {
        (mirror.tension, CYAN.mix(GOLD, mirror.tension.powi(4)), tr!("hud-leash"))
    };
    let low = rect.min;
    let width = rect.width();
    canvas
        .rect(Rect::new(low.x - 1.0, low.y - BAR_HEIGHT, width + 2.0, BAR_HEIGHT), INK.faded(0.8));
    canvas.rect(Rect::new(low.x, low.y - 7.0, width * fraction, 5.5), colour);
    let is_off_topic = hud.sim.boss().is_some()
        && !mirror.has_snapped
        && !matches!(hud.sim.player().goal, Some(Goal::WayOut(_)));
    if mirror.presence == 1.0 && !is_line_spoken && !is_off_topic {
        let style = TextStyle::heading(9.0, if mirror.has_snapped { GOLD } else { WHITE });
        let max_width = width - 2.0 * PILL_PADDING;
        let text_width = canvas.measure(&words, style).min(max_width);
        let area = pill(canvas, rect.at(0.5, 0.0) + vec2(0.0, 11.0), text_width, 1.0);
        canvas.text_within(&words, area.centre(), max_width, style.centred());
    }
}
