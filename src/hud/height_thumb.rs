//! Draws the touch controls for height. These are the Climb button, on which a thumb slides down to
//! dive, and the arrows around the Fire button when sliding on that button controls height.

use super::{BACKING, HudFrame};
use crate::input::{Circle, Finger, Key};
use crate::ui::theme::{CYAN, INK, WHITE};
use crate::ui::{Canvas, Colour, Rect, TextStyle};
use glam::{Vec2, vec2};

/// Half the length of the track, in dp. The track is a short vertical bar that shows the thumb's
/// slide between climbing and diving.
const TRACK_HALF_LENGTH: f32 = 17.0;
/// The distance from the edge of the Climb button to the track that shows the thumb's slide. The
/// gap keeps the thumb from hiding the track.
const TRACK_GAP: f32 = 28.0;
/// The distance from the edge of the Fire button to the middle of the Climb and Dive labels above
/// and below it.
pub const FIRE_TAG_GAP: f32 = 12.0;
/// The height of the HUD's top row and the headline. The track has no label in that space.
const TOP_ROWS_HEIGHT: f32 = 135.0;
const TAG_HEIGHT: f32 = 17.0;
/// The width of a Climb or Dive label, not counting its text.
const TAG_PADDING: f32 = 26.0;
const TAG_TEXT: TextStyle = TextStyle::caption(9.0, WHITE);

/// Draws the double arrow of the Climb button. The arrow points down while the thumb dives.
pub fn arrows(canvas: &mut Canvas, centre: Vec2, is_diving: bool) {
    let direction = if is_diving { Key::Dive } else { Key::Climb };
    for step in [-6.0, 6.0] {
        chevron(canvas, centre + Vec2::Y * step, direction, 12.0, WHITE.faded(0.9));
    }
}

/// Draws a track beside the climbing thumb, with Climb at its top and Dive at its bottom. A dot on
/// the track follows the thumb's slide.
pub fn track(canvas: &mut Canvas, hud: &HudFrame, thumb: Circle, finger: &Finger) {
    let inward = if thumb.centre.x < hud.safe.centre().x { 1.0 } else { -1.0 };
    let reach = TRACK_HALF_LENGTH + TAG_HEIGHT;
    let centre = thumb.centre + Vec2::X * inward * (thumb.radius + TRACK_GAP);
    let centre = hud.safe.shrunk(0.0, reach).clamp(centre);
    let (top, bottom) =
        (centre - Vec2::Y * TRACK_HALF_LENGTH, centre + Vec2::Y * TRACK_HALF_LENGTH);
    canvas.rounded(Rect { min: top, max: bottom }.shrunk(-7.0, -7.0), 7.0, BACKING);
    canvas.line(top, bottom, 1.6, WHITE.faded(0.6));
    let fraction = finger.slide_fraction(hud.input.controls.layout());
    canvas.disc(top.lerp(bottom, fraction), 5.0, WHITE);
    for (key, end) in [(Key::Climb, top), (Key::Dive, bottom)] {
        let offset = Vec2::X * inward * (tag_width(canvas, key) / 2.0 + 11.0);
        if end.y > hud.safe.min.y + TOP_ROWS_HEIGHT {
            tag(canvas, hud, key, end + offset);
        }
    }
}

/// Draws the label Climb above the Fire button and the label Dive below it, to show which way to
/// slide the thumb.
pub fn around_fire(canvas: &mut Canvas, hud: &HudFrame, fire: Circle) {
    let offset = Vec2::Y * (fire.radius + FIRE_TAG_GAP);
    tag(canvas, hud, Key::Climb, fire.centre - offset);
    tag(canvas, hud, Key::Dive, fire.centre + offset);
}

fn tag_width(canvas: &Canvas, key: Key) -> f32 {
    canvas.measure(&key.name(), TAG_TEXT) + TAG_PADDING
}

/// Draws the label Climb or Dive, with an arrow. The label is highlighted while that control is
/// active.
fn tag(canvas: &mut Canvas, hud: &HudFrame, key: Key, centre: Vec2) {
    let command = hud.input.controls.feedback().command;
    let is_lit = if key == Key::Dive { command.dive } else { command.climb };
    let size = vec2(tag_width(canvas, key), TAG_HEIGHT);
    let rect = Rect::centred(hud.safe.shrunk(size.x / 2.0, size.y / 2.0).clamp(centre), size);
    let (face, colour) = if is_lit { (CYAN, INK) } else { (INK.faded(0.55), WHITE) };
    canvas.rounded(rect, TAG_HEIGHT / 2.0, face);
    let left = rect.at(0.0, 0.5);
    chevron(canvas, left + Vec2::X * 11.0, key, 4.0, colour);
    canvas.text(&key.name(), left + Vec2::X * 19.0, TextStyle { colour, ..TAG_TEXT });
}

/// Draws a chevron that points down for Dive, and otherwise up.
fn chevron(canvas: &mut Canvas, centre: Vec2, key: Key, half_width: f32, colour: Colour) {
    let rise = half_width * if key == Key::Dive { -0.42 } else { 0.42 };
    let points = [vec2(-half_width, rise), vec2(0.0, -rise), vec2(half_width, rise)];
    canvas.polyline(&points.map(|point| centre + point), 1.0 + half_width / 5.0, colour);
}
