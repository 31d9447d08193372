//! How fingers, the mouse, keys and pads work a menu.
//!
//! Painting a screen lists its widgets here. Input is then matched against that list and comes out
//! as an `Action`, so a screen is one function with no state and no event handling of its own.

mod action;
mod page;
#[cfg(test)]
mod tests;

pub use action::{Action, Mode};
pub use page::{Emphasis, Page, TOUCH_SIZE};

use super::Rect;
use super::screens::Setting;
use crate::input::{Touch, TouchPhase};
use glam::Vec2;

/// A drag this far sideways, as a share of the screen's width, turns the page.
const SWIPE_SHARE: f32 = 0.1;
/// When the focus moves, a sideways offset counts this many times more than distance ahead.
const SIDEWAYS_COST: f32 = 3.0;

/// A part of a screen that can be worked.
#[derive(Clone, Copy, Debug)]
pub struct Widget {
    pub action: Action,
    pub rect: Rect,
    /// Whether keys and pads stop here. One that they pass by must have an equal among the `steps`.
    pub focusable: bool,
    /// What left and right do while it has the focus, in place of moving the focus.
    pub steps: [Option<Action>; 2],
    /// A part of it along which a pointer picks one of a setting's values.
    pub track: Option<(&'static Setting, Rect)>,
}

impl Widget {
    pub fn new(action: Action, rect: Rect) -> Self {
        Self { action, rect, focusable: true, steps: [None; 2], track: None }
    }

    fn picked_at(&self, at: Vec2) -> Option<Action> {
        let (setting, track) = self.track?;
        let place = (at.x - track.min.x) / track.width() * setting.count() as f32;
        Some(Action::Set(setting, (place as usize).min(setting.count() - 1)))
    }
}

#[derive(Clone, Copy, Debug)]
struct Press {
    pointer: u64,
    from: Vec2,
    on: Option<Action>,
    /// It landed on a track, and drags the value wherever it goes.
    dragging: bool,
    still_over: bool,
}

/// Everything here is in pixels.
#[derive(Debug, Default)]
pub struct Menu {
    widgets: Vec<Widget>,
    /// Where the focus is when the player has put it nowhere else.
    preferred: Option<Action>,
    chosen: Option<Action>,
    /// Fingers need no focus, so it shows only once something else has been used.
    shows_focus: bool,
    hovered: Option<Action>,
    press: Option<Press>,
    /// What a swipe to the previous and to the next page does.
    pages: [Option<Action>; 2],
    width: f32,
}

impl Menu {
    /// Forgets the last screen.
    pub fn reset(&mut self) {
        self.widgets.clear();
        (self.preferred, self.chosen, self.hovered, self.press) = (None, None, None, None);
        self.pages = [None; 2];
    }

    pub fn cancel_press(&mut self) {
        self.press = None;
    }

    pub fn show_focus(&mut self, shown: bool) {
        self.shows_focus = shown;
    }

    #[cfg(test)]
    pub fn widgets(&self) -> &[Widget] {
        &self.widgets
    }

    /// Follows a finger, or the mouse with its button down. A widget acts when it is let go.
    pub fn touch(&mut self, Touch { id, phase, at }: Touch) -> Option<Action> {
        let under = self.widgets.iter().find(|widget| widget.rect.contains(at)).copied();
        if phase == TouchPhase::Down {
            // A thumb resting on the glass must not take the press away from the other one.
            if under.is_none()
                && self.press.is_some_and(|press| press.on.is_some() && press.pointer != id)
            {
                return None;
            }
            let dragging =
                under.and_then(|widget| widget.track).is_some_and(|(_, track)| track.contains(at));
            let on = under.map(|widget| widget.action);
            self.press = Some(Press { pointer: id, from: at, on, dragging, still_over: true });
        }
        let mut press = self.press.take_if(|press| press.pointer == id)?;
        press.still_over = under.is_some_and(|widget| Some(widget.action) == press.on);
        let swipe = at.x - press.from.x;
        match phase {
            TouchPhase::Down | TouchPhase::Move => {
                self.press = Some(press);
                self.widget(press.on.filter(|_| press.dragging)?)?.picked_at(at)
            }
            TouchPhase::Cancel => None,
            TouchPhase::Up if press.dragging => None,
            TouchPhase::Up if press.still_over => press.on,
            TouchPhase::Up if swipe.abs() > self.width * SWIPE_SHARE => self.turn_page(swipe < 0.0),
            TouchPhase::Up => None,
        }
    }

    /// Follows the mouse.
    pub fn hover(&mut self, at: Vec2) {
        let under = self.widgets.iter().find(|widget| widget.rect.contains(at));
        self.hovered = under.map(|widget| widget.action);
        if under.is_some_and(|widget| widget.focusable) {
            self.chosen = self.hovered;
        }
    }

    /// Moves the focus one widget along `way`, which is a unit step, or steps the focused widget.
    /// Sideways, with nowhere to go, it turns the page.
    pub fn navigate(&mut self, way: Vec2) -> Option<Action> {
        (self.shows_focus, self.hovered) = (true, None);
        let from = *self.widget(self.focus()?)?;
        if let Some(step) = from.steps[usize::from(way.x > 0.0)].filter(|_| way.x != 0.0) {
            return Some(step);
        }
        let cost = |widget: &Widget| {
            let gaps = (widget.rect.min - from.rect.max).max(from.rect.min - widget.rect.max);
            let offset = widget.rect.centre() - from.rect.centre();
            let (ahead, aside) = (gaps.dot(way.abs()), gaps.dot(way.perp().abs()).max(0.0));
            // Going up or down, the next row wins however it is aligned, so none can be jumped over.
            let cost = if way.x == 0.0 {
                ahead * SIDEWAYS_COST + aside / SIDEWAYS_COST
            } else {
                ahead + aside * SIDEWAYS_COST
            };
            (widget.focusable && offset.dot(way) > 0.0 && ahead > -1.0)
                .then_some(cost + offset.length() / 100.0)
        };
        let costs = self.widgets.iter().filter_map(|widget| Some((widget.action, cost(widget)?)));
        if let Some((nearest, _)) = costs.min_by(|a, b| a.1.total_cmp(&b.1)) {
            self.chosen = Some(nearest);
            return None;
        }
        self.turn_page(way.x > 0.0).filter(|_| way.x != 0.0)
    }

    pub fn confirm(&mut self) -> Option<Action> {
        self.shows_focus = true;
        self.focus()
    }

    pub fn turn_page(&self, forward: bool) -> Option<Action> {
        self.pages[usize::from(forward)]
    }

    /// The action of the widget that keys and pads would work.
    pub fn focus(&self) -> Option<Action> {
        let present = |action: &Action| self.widget(*action).is_some_and(|widget| widget.focusable);
        self.chosen.filter(present).or(self.preferred)
    }

    fn widget(&self, action: Action) -> Option<&Widget> {
        self.widgets.iter().find(|widget| widget.action == action)
    }

    fn is_pressed(&self, action: Action) -> bool {
        self.press
            .is_some_and(|press| press.on == Some(action) && (press.still_over || press.dragging))
    }
}
