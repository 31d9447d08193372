//! The positions of the touch controls. The constants here are in dp, and a `TouchLayout` is in
//! pixels.

use super::placement::{ButtonPlacement, ButtonPlacements, Circle, FreeArea, Movable};
use super::{ControlSettings, Insets};
use glam::{Vec2, vec2};
use std::ops::RangeInclusive;

const FIRE_RADIUS: f32 = 42.0;
/// The offset from the safe area's lower corner to the centre of Fire, which is where a thumb
/// rests.
const FIRE_OFFSET: Vec2 = vec2(88.0, 82.0);
const DASH_RADIUS: f32 = 27.0;
/// The offset from the safe area's lower corner to the centre of Dash, which is next to Fire so
/// that one thumb reaches both.
const DASH_OFFSET: Vec2 = vec2(176.0, 60.0);
const TURN_RADIUS: f32 = 25.0;
/// The offset from the safe area's lower corner to the centre of the U-turn button. That button is
/// above the Fire button, so that the same thumb reaches both.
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
/// The height of the band at the top of the safe area that holds Pause and Recentre. No movable
/// button can enter this band.
const TOP_BAND: f32 = 64.0;
/// The least distance between two movable buttons.
const MOVABLE_GAP: f32 = 4.0;
/// When the buttons are placed, the altitude slider is treated as an obstacle made of this many
/// overlapping circles.
const SLIDER_CIRCLES: u32 = 24;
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

impl Movable {
    /// The difference between two neighbouring sizes, in percent.
    pub const SIZE_STEP: u32 = 10;

    /// The sizes that the button can have, in percent. The smallest is at least 48 dp wide.
    pub fn sizes(self) -> RangeInclusive<u32> {
        let smallest = (100.0 * BUTTON_RADIUS / self.default_radius()).ceil() as u32;
        smallest.next_multiple_of(Self::SIZE_STEP)..=150
    }

    pub fn default_radius(self) -> f32 {
        [FIRE_RADIUS, DASH_RADIUS, TURN_RADIUS, STICK_RADIUS][self as usize]
    }

    fn default_offset(self) -> Vec2 {
        [FIRE_OFFSET, DASH_OFFSET, TURN_OFFSET, STICK_OFFSET][self as usize]
    }
}

/// The screen that the controls are laid out on.
#[derive(Clone, Copy, Debug, PartialEq)]
struct SafeArea {
    min: Vec2,
    max: Vec2,
    /// The number of pixels in one dp.
    dp: f32,
    is_left_handed: bool,
}

impl SafeArea {
    /// Returns the lower corner on the button's side of the screen, and a scale. The scale converts
    /// an offset from that corner, in dp inward and upward, to pixels.
    fn corner_of(self, button: Movable) -> (Vec2, Vec2) {
        if (button != Movable::Stick) == self.is_left_handed {
            (vec2(self.min.x, self.max.y), vec2(self.dp, -self.dp))
        } else {
            (self.max, Vec2::splat(-self.dp))
        }
    }

    /// The point at `offset` dp inward and up from the lower corner on the button's side.
    fn point(self, button: Movable, offset: Vec2) -> Vec2 {
        let (corner, scale) = self.corner_of(button);
        corner + offset * scale
    }

    fn radius(self, button: Movable, percent: u32) -> f32 {
        let percent = percent.clamp(*button.sizes().start(), *button.sizes().end());
        button.default_radius() * self.dp * (percent as f32 / 100.0)
    }

    /// Where the button would be if nothing were in its way.
    fn circle(self, button: Movable, placement: ButtonPlacement) -> Circle {
        let offset = button.default_offset() + vec2(placement.inward, placement.up);
        Circle {
            centre: self.point(button, offset),
            radius: self.radius(button, placement.percent),
        }
    }

    /// The inverse of `circle`.
    fn placement(self, button: Movable, circle: Circle) -> ButtonPlacement {
        let (corner, scale) = self.corner_of(button);
        let shift = (circle.centre - corner) / scale - button.default_offset();
        let percent = (100.0 * circle.radius / self.radius(button, 100)).round() as u32;
        ButtonPlacement { inward: shift.x, up: shift.y, percent }
    }

    fn free_area(self, slider: Option<Slider>) -> FreeArea {
        let circles = |slider: Slider| {
            (0..=SLIDER_CIRCLES).map(move |index| Circle {
                centre: slider.top.lerp(slider.bottom, index as f32 / SLIDER_CIRCLES as f32),
                radius: slider.half_width,
            })
        };
        FreeArea {
            min: self.min + Vec2::Y * TOP_BAND * self.dp,
            max: self.max,
            gap: MOVABLE_GAP * self.dp,
            obstacles: slider.into_iter().flat_map(circles).collect(),
        }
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
    /// Where the HUD draws the Climb button while no finger is climbing, or `None` if another
    /// control uses that place.
    pub climb_hint: Option<Circle>,
    area: SafeArea,
    insets: Insets,
}

impl TouchLayout {
    /// Lays out the touch controls. `dp` is the number of pixels in one dp. With any settings, the
    /// buttons are inside the safe area, do not overlap, and are below the Pause button.
    pub(super) fn new(size: Vec2, insets: Insets, dp: f32, settings: &ControlSettings) -> Self {
        let area = SafeArea {
            min: vec2(insets.left, insets.top),
            max: size - vec2(insets.right, insets.bottom),
            dp,
            is_left_handed: settings.left_handed,
        };
        let top_button = |index: f32| {
            let corner = BUTTON_RADIUS + BUTTON_GAP;
            let inward = corner + index * (corner + BUTTON_RADIUS);
            Circle {
                centre: vec2(area.max.x - inward * dp, area.min.y + corner * dp),
                radius: BUTTON_RADIUS * dp,
            }
        };
        // The slider goes on the side opposite Fire, unless the touch stick is on that side.
        let (slider_side, slider_inward) = match settings.touch_stick {
            true => (Movable::Fire, DASH_OFFSET.x + DASH_RADIUS + BUTTON_GAP + SLIDER_HALF_WIDTH),
            false => (Movable::Stick, SLIDER_HALF_WIDTH + BUTTON_RADIUS),
        };
        let slider_bottom = area.point(slider_side, vec2(slider_inward, SLIDER_BOTTOM_MARGIN));
        let slider = settings.altitude_slider.then(|| Slider {
            top: slider_bottom.with_y(area.min.y + SLIDER_TOP_MARGIN * dp),
            bottom: slider_bottom,
            half_width: SLIDER_HALF_WIDTH * dp,
        });

        let placements = settings.buttons.sanitised();
        let mut free = area.free_area(slider);
        let mut place = |button: Movable| {
            let wanted = area.circle(button, placements.get(button));
            let smallest = Circle { radius: BUTTON_RADIUS * dp, ..wanted };
            let placed = free.nearest_to(wanted).or_else(|| free.nearest_to(smallest));
            free.obstacles.extend(placed);
            placed.unwrap_or(area.circle(button, ButtonPlacement::default()))
        };
        let [fire, dash, turn] = [Movable::Fire, Movable::Dash, Movable::Turn].map(&mut place);
        let stick = settings.touch_stick.then(|| place(Movable::Stick));
        let hint =
            Circle { centre: area.point(Movable::Stick, FIRE_OFFSET), radius: FIRE_RADIUS * dp };
        let is_hint_free = stick.is_none()
            && slider.is_none()
            && !free.obstacles.iter().any(|other| other.is_hit(hint.centre, hint.radius));
        let calibrates = settings.scheme == super::Scheme::Tilt && !settings.touch_stick;
        Self {
            size,
            fire,
            dash,
            turn,
            pause: top_button(0.0),
            recentre: calibrates.then(|| top_button(1.0)),
            stick,
            slider,
            climb_hint: is_hint_free.then_some(hint),
            area,
            insets,
        }
    }

    /// Returns a layout for the same screen with different settings.
    pub(super) fn with_settings(&self, settings: &ControlSettings) -> Self {
        Self::new(self.size, self.insets, self.dp(), settings)
    }

    pub(super) fn is_for_screen(&self, size: Vec2, insets: Insets, dp: f32) -> bool {
        self.size == size && self.insets == insets && self.dp() == dp
    }

    /// The number of pixels in one dp.
    pub fn dp(&self) -> f32 {
        self.area.dp
    }

    /// Each movable button that is on the screen, with its touch area.
    pub fn movables(&self) -> impl Iterator<Item = (Movable, Circle)> + use<> {
        let circles = [Some(self.fire), Some(self.dash), Some(self.turn), self.stick];
        Movable::ALL.into_iter().zip(circles).filter_map(|(button, circle)| Some((button, circle?)))
    }

    /// The size of a button on the screen, as a percentage of its default size.
    pub fn percent_of(&self, button: Movable, circle: Circle) -> u32 {
        self.area.placement(button, circle).percent
    }

    /// Moves a button as near to `centre` as the other buttons allow, and gives it a size of
    /// `percent`. The other buttons stay where they are. Does nothing if the button fits nowhere.
    pub fn place(
        &self,
        placements: &mut ButtonPlacements,
        button: Movable,
        centre: Vec2,
        percent: u32,
    ) {
        let others = || self.movables().filter(|&(other, _)| other != button);
        let mut free = self.area.free_area(self.slider);
        free.obstacles.extend(others().map(|(_, circle)| circle));
        let wanted = Circle { centre, radius: self.area.radius(button, percent) };
        let Some(placed) = free.nearest_to(wanted) else { return };
        for (button, circle) in others().chain([(button, placed)]) {
            if self.area.circle(button, placements.get(button)) != circle {
                placements.set(button, self.area.placement(button, circle));
            }
        }
    }

    /// The movable button that a new touch at this position presses. Each button also accepts
    /// touches in a margin around it, but a touch inside one button always goes to that button.
    pub fn movable_at(&self, at: Vec2) -> Option<Movable> {
        let margin = |button| match button {
            Movable::Dash | Movable::Turn => BUTTON_GAP * self.dp(),
            Movable::Fire | Movable::Stick => THUMB_REACH * self.dp(),
        };
        let edge_distance = |circle: &Circle| at.distance(circle.centre) - circle.radius;
        self.movables()
            .filter(|&(button, circle)| circle.is_hit(at, margin(button)))
            .min_by(|(_, a), (_, b)| edge_distance(a).total_cmp(&edge_distance(b)))
            .map(|(button, _)| button)
    }

    /// The control that a new touch at this position operates.
    pub fn control_at(&self, at: Vec2) -> Option<Control> {
        let button_margin = BUTTON_GAP / 2.0 * self.dp();
        if self.pause.is_hit(at, button_margin) {
            Some(Control::Pause)
        } else if self.recentre.is_some_and(|button| button.is_hit(at, button_margin)) {
            Some(Control::Recentre)
        } else if self.slider.is_some_and(|slider| slider.is_hit(at)) {
            Some(Control::Slider)
        } else if let Some(button) = self.movable_at(at) {
            Some([Control::Fire, Control::Dash, Control::Turn, Control::Stick][button as usize])
        } else {
            (self.slider.is_none() && !self.is_at_edge(at)).then_some(Control::Climb)
        }
    }

    fn is_at_edge(&self, at: Vec2) -> bool {
        at.min(self.size - at).cmple(self.size * PALM_MARGIN).any()
    }
}
