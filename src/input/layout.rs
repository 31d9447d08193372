//! The positions of the touch controls. The constants here are in dp, and a `TouchLayout` is in
//! pixels.

use super::{ControlSettings, Insets};
use glam::{Vec2, vec2};

const FIRE_RADIUS: f32 = 42.0;
/// The offset from the safe area's lower corner to the centre of Fire, which is where a thumb
/// rests.
const FIRE_OFFSET: Vec2 = vec2(88.0, 82.0);
const DASH_RADIUS: f32 = 27.0;
/// The offset from the safe area's lower corner to the centre of Dash, which is next to Fire so
/// that one thumb reaches both.
const DASH_OFFSET: Vec2 = vec2(176.0, 60.0);
const TURN_RADIUS: f32 = 25.0;
/// The offset from the safe area's lower corner to the centre of U-turn, which is above Fire so that
/// the same thumb reaches it.
const TURN_OFFSET: Vec2 = vec2(56.0, 166.0);
const STICK_RADIUS: f32 = 52.0;
const STICK_OFFSET: Vec2 = vec2(100.0, 90.0);
/// Fire and the stick accept touches this many dp outside their circles, because players do not
/// look at their thumbs.
const THUMB_REACH: f32 = 24.0;
/// A touch within this fraction of the screen from an edge does not climb, because it is probably
/// the palm that holds the phone.
const PALM_MARGIN: f32 = 0.01;
const BUTTON_RADIUS: f32 = 24.0;
const BUTTON_GAP: f32 = 6.0;
const SLIDER_HALF_WIDTH: f32 = 34.0;
/// The distance from the top of the safe area to the top of the slider, in dp.
const SLIDER_TOP_MARGIN: f32 = 100.0;
/// The distance from the bottom of the safe area to the bottom of the slider, in dp.
const SLIDER_BOTTOM_MARGIN: f32 = 44.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Climb,
    Fire,
    Dash,
    Turn,
    Pause,
    Recentre,
    Stick,
    Slider,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub centre: Vec2,
    pub radius: f32,
}

impl Circle {
    fn is_hit(self, at: Vec2, margin: f32) -> bool {
        at.distance(self.centre) <= self.radius + margin
    }
}

/// The altitude slider's vertical track. The top selects the ceiling, and the bottom selects the
/// lowest flying height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slider {
    pub top: Vec2,
    pub bottom: Vec2,
    pub half_width: f32,
}

impl Slider {
    pub(super) fn value_at(self, at: Vec2) -> f32 {
        ((self.bottom.y - at.y) / (self.bottom.y - self.top.y).max(1.0)).clamp(0.0, 1.0)
    }

    fn is_hit(self, at: Vec2) -> bool {
        at.distance(self.bottom.lerp(self.top, self.value_at(at))) <= self.half_width
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TouchLayout {
    /// The size of the whole screen, in pixels.
    pub size: Vec2,
    pub fire: Circle,
    pub dash: Circle,
    pub turn: Circle,
    pub pause: Circle,
    /// The Recentre button, or `None` if the current settings use no calibrated neutral pose.
    pub recentre: Option<Circle>,
    pub stick: Option<Circle>,
    pub slider: Option<Slider>,
    insets: Insets,
    dp: f32,
}

impl TouchLayout {
    /// `dp` is the number of pixels in one dp.
    pub(super) fn new(size: Vec2, insets: Insets, dp: f32, settings: &ControlSettings) -> Self {
        let (left, right) = (insets.left, size.x - insets.right);
        let (top, bottom) = (insets.top, size.y - insets.bottom);
        let from_side = |fire_side: bool, inward: f32| {
            if fire_side == settings.left_handed { left + inward * dp } else { right - inward * dp }
        };
        let thumb = |fire_side: bool, offset: Vec2, radius: f32| Circle {
            centre: vec2(from_side(fire_side, offset.x), bottom - offset.y * dp),
            radius: radius * dp,
        };
        let button = |index: f32| {
            let corner = BUTTON_RADIUS + BUTTON_GAP;
            let inward = corner + index * (corner + BUTTON_RADIUS);
            Circle {
                centre: vec2(right - inward * dp, top + corner * dp),
                radius: BUTTON_RADIUS * dp,
            }
        };
        // The slider goes on the side opposite Fire, unless the touch stick is on that side.
        let slider_x = match settings.touch_stick {
            true => from_side(true, DASH_OFFSET.x + DASH_RADIUS + BUTTON_GAP + SLIDER_HALF_WIDTH),
            false => from_side(false, SLIDER_HALF_WIDTH + BUTTON_RADIUS),
        };
        let calibrates = settings.scheme == super::Scheme::Tilt && !settings.touch_stick;
        Self {
            size,
            fire: thumb(true, FIRE_OFFSET, FIRE_RADIUS),
            dash: thumb(true, DASH_OFFSET, DASH_RADIUS),
            turn: thumb(true, TURN_OFFSET, TURN_RADIUS),
            pause: button(0.0),
            recentre: calibrates.then(|| button(1.0)),
            stick: settings.touch_stick.then(|| thumb(false, STICK_OFFSET, STICK_RADIUS)),
            slider: settings.altitude_slider.then(|| Slider {
                top: vec2(slider_x, top + SLIDER_TOP_MARGIN * dp),
                bottom: vec2(slider_x, bottom - SLIDER_BOTTOM_MARGIN * dp),
                half_width: SLIDER_HALF_WIDTH * dp,
            }),
            insets,
            dp,
        }
    }

    /// Returns a layout for the same screen with different settings.
    pub(super) fn with_settings(&self, settings: &ControlSettings) -> Self {
        Self::new(self.size, self.insets, self.dp, settings)
    }

    /// The control that a new touch at this position operates.
    pub fn control_at(&self, at: Vec2) -> Option<Control> {
        let button_margin = BUTTON_GAP / 2.0 * self.dp;
        let thumb_margin = THUMB_REACH * self.dp;
        if self.pause.is_hit(at, button_margin) {
            Some(Control::Pause)
        } else if self.recentre.is_some_and(|button| button.is_hit(at, button_margin)) {
            Some(Control::Recentre)
        } else if self.dash.is_hit(at, 2.0 * button_margin) {
            Some(Control::Dash)
        } else if self.turn.is_hit(at, 2.0 * button_margin) {
            Some(Control::Turn)
        } else if self.fire.is_hit(at, thumb_margin) {
            Some(Control::Fire)
        } else if self.stick.is_some_and(|stick| stick.is_hit(at, thumb_margin)) {
            Some(Control::Stick)
        } else {
            match self.slider {
                Some(slider) => slider.is_hit(at).then_some(Control::Slider),
                None => (!self.is_at_edge(at)).then_some(Control::Climb),
            }
        }
    }

    fn is_at_edge(&self, at: Vec2) -> bool {
        at.min(self.size - at).cmple(self.size * PALM_MARGIN).any()
    }
}
