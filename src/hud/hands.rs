//! Reserves the screen space of the controls and of the player's thumbs, so that other parts of the
//! HUD are not placed there.

use super::{HudFrame, HudPart, Layout, MARGIN};
use crate::input::{Circle, Control, InputMethod};
use crate::ui::Rect;
use glam::{Vec2, vec2};

/// The radius at which the Pause and Recentre buttons are drawn.
pub const SMALL_BUTTON_RADIUS: f32 = 18.0;
/// The size of the small phone icon that shows the tilt, and the icon's offset from the Recentre
/// button.
const PHONE_SIZE: Vec2 = vec2(44.0, 36.0);
pub const PHONE_OFFSET: Vec2 = vec2(-52.0, 0.0);
/// The size of the caption under a button, and the gap between the button and the caption's centre.
const CAPTION_SIZE: Vec2 = vec2(84.0, 18.0);
const CAPTION_GAP: f32 = 10.0;
const TURN_CAPTION_SIZE: Vec2 = vec2(110.0, 18.0);
/// How far the Climb and Dive labels extend beyond the Fire button. The labels appear when sliding
/// a thumb on that button controls the ship's height.
const FIRE_TAG_REACH: f32 = 13.0;
/// The distance from a finger that controls height to the far side of the slide indicator and
/// labels that are drawn beside the finger.
const SLIDE_TRACK_REACH: f32 = 150.0;
/// The space for the pictures of keys at the bottom right, and for the phone icon that shows the
/// tilt at the bottom left.
const KEYCAPS_SIZE: Vec2 = vec2(250.0, 102.0);
const VIRTUAL_PHONE_SIZE: Vec2 = vec2(92.0, 74.0);
/// The width and height of the area that a fingertip covers.
const FINGER_SIZE: f32 = 72.0;
/// A thumb on a button within this distance of a lower corner is assumed to cover everything
/// between the button and that corner.
const CORNER_REACH: f32 = 130.0;

pub fn claim_controls(layout: &mut Layout, hud: &HudFrame) {
    let touch = hud.input.controls.layout();
    let square = |circle: Circle| {
        Rect::centred(circle.centre / hud.dp, Vec2::splat(2.0 * circle.radius / hud.dp))
    };
    let small =
        |circle: Circle| square(circle).limited_to(Vec2::splat(2.0 * SMALL_BUTTON_RADIUS + 2.0));
    layout.claim(HudPart::OtherControl, small(touch.pause));
    if hud.input.method != InputMethod::Touch {
        let corner = hud.safe.max - Vec2::X * MARGIN;
        layout.claim(HudPart::OtherControl, Rect { min: corner - KEYCAPS_SIZE, max: corner });
        let mut left = hud.safe;
        let phone = left.cut_left(VIRTUAL_PHONE_SIZE.x).cut_bottom(VIRTUAL_PHONE_SIZE.y);
        return layout.claim(HudPart::OtherControl, phone);
    }
    if let Some(recentre) = touch.recentre.map(small) {
        layout.claim(HudPart::Recentre, recentre);
        let phone = Rect::centred(recentre.centre() + PHONE_OFFSET, PHONE_SIZE);
        layout.claim(HudPart::OtherControl, phone);
    }
    let dash = square(touch.dash);
    layout.claim(HudPart::Dash, dash);
    let caption = dash.at(0.5, 1.0) + Vec2::Y * CAPTION_GAP;
    layout.claim(HudPart::OtherControl, Rect::centred(caption, CAPTION_SIZE));
    let turn = square(touch.turn);
    layout.claim(HudPart::Turn, turn);
    let caption = turn.centre() + inward(turn, hud) * (turn.width() + TURN_CAPTION_SIZE.x) / 2.0;
    layout.claim(HudPart::OtherControl, Rect::centred(caption, TURN_CAPTION_SIZE));
    let fire = square(touch.fire);
    layout.claim(HudPart::Fire, fire);
    layout.claim(HudPart::Thumb, under_thumb(fire, hud.safe));
    if hud.input.controls.settings().fire_sets_height() {
        layout.claim(HudPart::OtherControl, fire.shrunk(-FIRE_TAG_REACH, -FIRE_TAG_REACH));
    }
    if let Some(rest) = touch.stick.or(touch.climb_hint).map(square) {
        layout.claim(HudPart::Thumb, under_thumb(rest, hud.safe));
    }
}

/// Reserves the screen space under each finger that climbs or dives. Such a finger can be anywhere
/// on the screen.
pub fn claim_fingers(layout: &mut Layout, hud: &HudFrame) {
    for area in finger_areas(hud) {
        layout.claim(HudPart::Finger, area);
    }
}

/// The area of each finger that climbs or dives, with the labels that are drawn beside the finger.
pub fn finger_areas(hud: &HudFrame) -> impl Iterator<Item = Rect> {
    let fingers = hud.input.controls.feedback().fingers.iter();
    fingers.filter(|finger| finger.control == Control::Climb).map(|finger| {
        let tip = Rect::centred(finger.at / hud.dp, Vec2::splat(FINGER_SIZE));
        let track_end = tip.centre() + inward(tip, hud) * SLIDE_TRACK_REACH;
        tip.joined(Rect::centred(track_end, Vec2::ZERO))
    })
}

/// The horizontal unit vector from a rectangle towards the middle of the screen.
fn inward(rect: Rect, hud: &HudFrame) -> Vec2 {
    Vec2::X * (hud.safe.centre().x - rect.centre().x).signum()
}

/// The area that a thumb covers when it reaches a button from the nearest lower corner.
fn under_thumb(button: Rect, safe: Rect) -> Rect {
    let corner = safe.at(if button.centre().x < safe.centre().x { 0.0 } else { 1.0 }, 1.0);
    if (corner - button.centre()).abs().max_element() > CORNER_REACH {
        return button;
    }
    button.joined(Rect::centred(corner, Vec2::ZERO))
}
