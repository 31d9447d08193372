//! Where the touch controls lie. Sizes here are in dp; a finished layout is in pixels.

use super::{ControlSettings, Insets};
use glam::{Vec2, vec2};

const FIRE_RADIUS: f32 = 42.0;
/// From the safe area's lower corner to the centre of Fire: under a resting thumb.
const FIRE_OFFSET: Vec2 = vec2(88.0, 82.0);
/// Dash lies a short roll of the same thumb inward.
const DASH_RADIUS: f32 = 27.0;
const DASH_OFFSET: Vec2 = vec2(176.0, 60.0);
const STICK_RADIUS: f32 = 52.0;
const STICK_OFFSET: Vec2 = vec2(100.0, 90.0);
/// Thumbs land blind, so Fire and the stick answer this far beyond what is drawn.
const THUMB_REACH: f32 = 24.0;
/// What lands within this share of the screen from an edge is the palm that holds the phone.
const PALM_MARGIN: f32 = 0.01;
const BUTTON_RADIUS: f32 = 24.0;
const BUTTON_GAP: f32 = 6.0;
const SLIDER_HALF_WIDTH: f32 = 34.0;
/// The slider's ends, from the top and the bottom of the safe area.
const SLIDER_MARGINS: (f32, f32) = (100.0, 44.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Climb,
    Fire,
    Dash,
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
    fn reaches(self, at: Vec2, margin: f32) -> bool {
        at.distance(self.centre) <= self.radius + margin
    }
}

/// An upright track: its top is the ceiling and its bottom the lowest flying height.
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

    fn reaches(self, at: Vec2) -> bool {
        at.distance(self.bottom.lerp(self.top, self.value_at(at))) <= self.half_width
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TouchLayout {
    /// The whole screen.
    pub size: Vec2,
    pub fire: Circle,
    pub dash: Circle,
    pub pause: Circle,
    /// Absent when there is no neutral pose to take.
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
        let button = |place: f32| {
            let corner = BUTTON_RADIUS + BUTTON_GAP;
            let inward = corner + place * (corner + BUTTON_RADIUS);
            Circle {
                centre: vec2(right - inward * dp, top + corner * dp),
                radius: BUTTON_RADIUS * dp,
            }
        };
        // The thumb that would climb works the slider, unless the stick has taken that thumb.
        let slider_x = match settings.touch_stick {
            true => from_side(true, DASH_OFFSET.x + DASH_RADIUS + BUTTON_GAP + SLIDER_HALF_WIDTH),
            false => from_side(false, SLIDER_HALF_WIDTH + BUTTON_RADIUS),
        };
        let calibrates = settings.scheme == super::Scheme::Tilt && !settings.touch_stick;
        Self {
            size,
            fire: thumb(true, FIRE_OFFSET, FIRE_RADIUS),
            dash: thumb(true, DASH_OFFSET, DASH_RADIUS),
            pause: button(0.0),
            recentre: calibrates.then(|| button(1.0)),
            stick: settings.touch_stick.then(|| thumb(false, STICK_OFFSET, STICK_RADIUS)),
            slider: settings.altitude_slider.then(|| Slider {
                top: vec2(slider_x, top + SLIDER_MARGINS.0 * dp),
                bottom: vec2(slider_x, bottom - SLIDER_MARGINS.1 * dp),
                half_width: SLIDER_HALF_WIDTH * dp,
            }),
            insets,
            dp,
        }
    }

    /// The same screen laid out for other settings.
    pub(super) fn with_settings(&self, settings: &ControlSettings) -> Self {
        Self::new(self.size, self.insets, self.dp, settings)
    }

    /// What a finger that lands here works.
    pub fn control_at(&self, at: Vec2) -> Option<Control> {
        let (near, far) = (BUTTON_GAP / 2.0 * self.dp, THUMB_REACH * self.dp);
        if self.pause.reaches(at, near) {
            Some(Control::Pause)
        } else if self.recentre.is_some_and(|button| button.reaches(at, near)) {
            Some(Control::Recentre)
        } else if self.dash.reaches(at, 2.0 * near) {
            Some(Control::Dash)
        } else if self.fire.reaches(at, far) {
            Some(Control::Fire)
        } else if self.stick.is_some_and(|stick| stick.reaches(at, far)) {
            Some(Control::Stick)
        } else {
            match self.slider {
                Some(slider) => slider.reaches(at).then_some(Control::Slider),
                None => (!self.is_at_edge(at)).then_some(Control::Climb),
            }
        }
    }

    fn is_at_edge(&self, at: Vec2) -> bool {
        at.min(self.size - at).cmple(self.size * PALM_MARGIN).any()
    }
}
