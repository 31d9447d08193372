//! The widgets on a screen, and which of them is focused, hovered or pressed.

use crate::platform::{Touch, TouchPhase};
use crate::ui::Rect;
use glam::Vec2;
use std::fmt::Debug;

/// The sideways distance that a swipe needs to turn the page, as a fraction of the screen's width.
const SWIPE_FRACTION: f32 = 0.1;
/// The weight of vertical distance against horizontal distance, when an arrow key chooses the next
/// widget to focus.
const VERTICAL_WEIGHT: f32 = 3.0;

/// The value that a widget returns when it is activated. Actions are unique on a screen, so an
/// action also identifies its widget.
pub trait Action: Copy + PartialEq + Debug {}

impl<A: Copy + PartialEq + Debug> Action for A {}

#[derive(Clone, Copy, Debug)]
pub enum MenuInput {
    /// A finger, or the mouse with its button down.
    Touch(Touch),
    Hover(Vec2),
    /// An arrow key or a gamepad direction, as a unit vector on the screen.
    Step(Vec2),
    Confirm,
    TurnPage {
        forward: bool,
    },
    /// Cancels the current press, because its release event will never arrive.
    Cancel,
}

/// An interactive part of a screen, such as a button.
#[derive(Clone, Copy, Debug)]
pub struct Widget<A> {
    pub action: A,
    pub rect: Rect,
    /// Whether keys and gamepads can focus the widget. If not, the widget's action must be
    /// reachable in another way, such as through `steps`.
    pub focusable: bool,
    /// The actions for the Left and Right keys while the widget has the focus, such as changing a
    /// value. Those keys then do not move the focus.
    pub steps: [Option<A>; 2],
}

impl<A: Action> Widget<A> {
    pub fn new(action: A, rect: Rect) -> Self {
        Self { action, rect, focusable: true, steps: [None; 2] }
    }
}

/// A slider area in a widget. The pointer's horizontal position picks one of the actions in
/// `stops`.
#[derive(Debug)]
pub(super) struct Track<A> {
    pub widget: A,
    pub rect: Rect,
    pub stops: Vec<A>,
}

impl<A: Action> Track<A> {
    fn picked_at(&self, at: Vec2) -> Option<A> {
        let place = (at.x - self.rect.min.x) / self.rect.width() * self.stops.len() as f32;
        self.stops.get(place as usize).or(self.stops.last()).copied()
    }
}

#[derive(Clone, Copy, Debug)]
struct Press<A> {
    pointer: u64,
    from: Vec2,
    on: Option<A>,
    /// Whether the press began on a `Track`. If so, the pointer keeps changing the value even
    /// outside the widget.
    dragging: bool,
    still_over: bool,
}

/// The widgets that were registered while a screen was painted. Positions are in pixels.
#[derive(Debug)]
pub(super) struct MenuLayout<A> {
    pub widgets: Vec<Widget<A>>,
    pub tracks: Vec<Track<A>>,
    /// The widgets in which only one area accepts a touch or a click, each with that area.
    pub press_areas: Vec<(A, Rect)>,
    /// The widget that has the focus until the player moves the focus.
    pub preferred: Option<A>,
    /// The actions that turn to the previous and to the next page.
    pub pages: [Option<A>; 2],
    pub width: f32,
}

impl<A: Action> MenuLayout<A> {
    pub fn empty(width: f32) -> Self {
        Self {
            widgets: Vec::new(),
            tracks: Vec::new(),
            press_areas: Vec::new(),
            preferred: None,
            pages: [None; 2],
            width,
        }
    }
}

#[derive(Debug)]
pub struct Menu<A> {
    pub(super) layout: MenuLayout<A>,
    chosen: Option<A>,
    pub(super) hovered: Option<A>,
    press: Option<Press<A>>,
}

impl<A: Action> Default for Menu<A> {
    fn default() -> Self {
        Self { layout: MenuLayout::empty(0.0), chosen: None, hovered: None, press: None }
    }
}

impl<A: Action> Menu<A> {
    /// Handles one input, and returns the action that the input triggers, if any.
    pub fn input(&mut self, input: MenuInput) -> Option<A> {
        match input {
            MenuInput::Touch(touch) => return self.touch(touch),
            MenuInput::Step(direction) => return self.navigate(direction),
            MenuInput::Confirm => return self.focus(),
            MenuInput::TurnPage { forward } => return self.turn_page(forward),
            MenuInput::Hover(at) => self.hover(at),
            MenuInput::Cancel => self.press = None,
        }
        None
    }

    /// Returns the widgets and the focus for tests, with each action as its `Debug` text.
    #[cfg(test)]
    pub fn spelt(&self) -> (Vec<Widget<String>>, Option<String>) {
        let spell = |action: A| format!("{action:?}");
        let widget = |&Widget { action, rect, focusable, steps }: &Widget<A>| Widget {
            action: spell(action),
            rect,
            focusable,
            steps: steps.map(|step| step.map(spell)),
        };
        (self.layout.widgets.iter().map(widget).collect(), self.focus().map(spell))
    }

    /// Handles a touch. A button triggers its action on release, and a slider triggers actions
    /// while it is dragged.
    fn touch(&mut self, Touch { id, phase, at }: Touch) -> Option<A> {
        let under = self.pressable_at(at);
        if phase == TouchPhase::Down {
            // A second finger that rests on an empty area must not cancel the first finger's press.
            if under.is_none()
                && self.press.is_some_and(|press| press.on.is_some() && press.pointer != id)
            {
                return None;
            }
            let on = under.map(|widget| widget.action);
            let dragging = self.track(on).is_some_and(|track| track.rect.contains(at));
            self.press = Some(Press { pointer: id, from: at, on, dragging, still_over: true });
        }
        let mut press = self.press.take_if(|press| press.pointer == id)?;
        press.still_over = under.is_some_and(|widget| Some(widget.action) == press.on);
        let swipe = at.x - press.from.x;
        match phase {
            TouchPhase::Down | TouchPhase::Move => {
                self.press = Some(press);
                self.track(press.on.filter(|_| press.dragging))?.picked_at(at)
            }
            TouchPhase::Cancel => None,
            TouchPhase::Up if press.dragging => None,
            TouchPhase::Up if press.still_over => press.on,
            TouchPhase::Up if swipe.abs() > self.layout.width * SWIPE_FRACTION => {
                self.turn_page(swipe < 0.0)
            }
            TouchPhase::Up => None,
        }
    }

    fn pressable_at(&self, at: Vec2) -> Option<Widget<A>> {
        let widget = self.layout.widgets.iter().find(|widget| widget.rect.contains(at))?;
        let area = self.layout.press_areas.iter().find(|(action, _)| *action == widget.action);
        area.is_none_or(|(_, area)| area.contains(at)).then_some(*widget)
    }

    fn hover(&mut self, at: Vec2) {
        let under = self.layout.widgets.iter().find(|widget| widget.rect.contains(at));
        self.hovered = under.map(|widget| widget.action);
        if under.is_some_and(|widget| widget.focusable) {
            self.chosen = self.hovered;
        }
    }

    /// Moves the focus to the nearest widget in `direction`, which is a unit vector. Left and right
    /// instead trigger the focused widget's `steps` if it has any, or turn the page if there is no
    /// widget on that side.
    fn navigate(&mut self, direction: Vec2) -> Option<A> {
        self.hovered = None;
        let from = *self.widget(self.focus()?)?;
        let is_sideways = direction.x != 0.0;
        let [left, right] = from.steps;
        let step = if direction.x > 0.0 { right } else { left };
        if is_sideways && step.is_some() {
            return step;
        }
        let cost = |widget: &Widget<A>| {
            let gaps = (widget.rect.min - from.rect.max).max(from.rect.min - widget.rect.max);
            let offset = widget.rect.centre() - from.rect.centre();
            let ahead = gaps.dot(direction.abs());
            let aside = gaps.dot(direction.perp().abs()).max(0.0);
            // For up and down, horizontal distance counts very little, so that the focus does not
            // skip a row.
            let cost = if direction.x == 0.0 {
                ahead * VERTICAL_WEIGHT + aside / VERTICAL_WEIGHT
            } else {
                ahead + aside * VERTICAL_WEIGHT
            };
            (widget.focusable && offset.dot(direction) > 0.0 && ahead > -1.0)
                .then_some(cost + offset.length() / 100.0)
        };
        let costs =
            self.layout.widgets.iter().filter_map(|widget| Some((widget.action, cost(widget)?)));
        if let Some((nearest, _)) = costs.min_by(|a, b| a.1.total_cmp(&b.1)) {
            self.chosen = Some(nearest);
            return None;
        }
        if is_sideways { self.turn_page(direction.x > 0.0) } else { None }
    }

    fn turn_page(&self, forward: bool) -> Option<A> {
        let [previous, next] = self.layout.pages;
        if forward { next } else { previous }
    }

    /// Returns the action of the focused widget, which keys and gamepads activate.
    pub fn focus(&self) -> Option<A> {
        let present = |action: &A| self.widget(*action).is_some_and(|widget| widget.focusable);
        self.chosen.filter(present).or(self.layout.preferred)
    }

    fn widget(&self, action: A) -> Option<&Widget<A>> {
        self.layout.widgets.iter().find(|widget| widget.action == action)
    }

    fn track(&self, widget: Option<A>) -> Option<&Track<A>> {
        self.layout.tracks.iter().find(|track| Some(track.widget) == widget)
    }

    pub(super) fn is_pressed(&self, action: A) -> bool {
        self.press
            .is_some_and(|press| press.on == Some(action) && (press.still_over || press.dragging))
    }
}
