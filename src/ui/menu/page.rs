//! The drawing interface for screens: a canvas measured in dp, and the widgets that all screens
//! share.

use super::state::{Action, Menu, MenuLayout, Track, Widget};
use crate::text::tr;
use crate::ui::theme::{self, CYAN, CYAN_DEEP, HAIRLINE, INK, PANEL, RAISED, SLANT, WHITE};
use crate::ui::{Canvas, Colour, Frame, Icon, Layer, Paint, Rect, TextStyle};
use glam::{Vec2, vec2};

/// The minimum width and height of a touch target, in dp.
pub const TOUCH_SIZE: f32 = 48.0;
/// The margin between the safe area's edge and a screen's contents, in dp.
const MARGIN: Vec2 = vec2(14.0, 8.0);
/// The delay between the entrance animations of a screen's parts, in seconds.
const ARRIVAL_GAP: f32 = 0.05;
const ARRIVAL_SECONDS: f32 = 0.28;
/// The distance that a part rises during its entrance animation, in dp.
const ARRIVAL_RISE: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// The action that the player most likely wants. A primary widget has the initial focus.
    Primary,
    Plain,
}

#[derive(Clone, Copy, Debug)]
pub struct Appearance {
    /// Seconds since the screen opened.
    pub age: f32,
    /// Whether sliding animations are allowed.
    pub motion: bool,
    /// Whether the focus is highlighted. Touch needs no focus, so the highlight appears only after
    /// the player uses another input device.
    pub shows_focus: bool,
}

pub struct Page<'a, A> {
    pub canvas: &'a mut Canvas,
    /// The whole screen, in dp.
    pub screen: Rect,
    /// The area that is available for contents, in dp.
    pub area: Rect,
    /// Seconds since the screen opened.
    pub age: f32,
    /// Whether sliding animations are allowed.
    pub motion: bool,
    menu: &'a mut Menu<A>,
    /// The action that identifies the focused widget. It is found before painting starts, from the
    /// previous frame's widgets, because this frame's list of widgets is still incomplete.
    focus: Option<A>,
    dp: f32,
}

/// Returns the indices before and after `index` in a list of `count` items, or `None` at an end.
pub fn neighbours(index: usize, count: usize) -> [Option<usize>; 2] {
    [index.checked_sub(1), Some(index + 1).filter(|&next| next < count)]
}

impl<A: Action> Page<'_, A> {
    /// Paints one screen by calling `screen`, and registers the screen's widgets in `menu`.
    pub fn paint(
        canvas: &mut Canvas,
        menu: &mut Menu<A>,
        frame: &Frame,
        Appearance { age, motion, shows_focus }: Appearance,
        screen: impl FnOnce(&mut Page<A>),
    ) {
        let focus = menu.focus().filter(|_| shows_focus);
        menu.layout = MenuLayout::empty(frame.size.x);
        let dp = frame.dp;
        let whole = Rect { min: Vec2::ZERO, max: frame.size / dp };
        let area = frame.safe.scaled(1.0 / dp).shrunk(MARGIN.x, MARGIN.y);
        canvas.layer(Layer { scale: dp, ..Layer::default() }, |canvas| {
            screen(&mut Page { canvas, screen: whole, area, age, motion, menu, focus, dp });
        });
    }

    /// Paints a part of the screen with an entrance animation. Parts with a higher `order` appear
    /// later.
    pub fn arrive(&mut self, order: u32, part: impl FnOnce(&mut Self)) {
        let opacity = theme::ease_out((self.age - order as f32 * ARRIVAL_GAP) / ARRIVAL_SECONDS);
        let rise = if self.motion { ARRIVAL_RISE * (1.0 - opacity) } else { 0.0 };
        self.layer(Layer { offset: vec2(0.0, rise), opacity, ..Layer::default() }, part);
    }

    /// Paints a part of the screen moved or faded by `layer`. The layer does not move the touch
    /// areas of the part's widgets.
    pub fn layer(&mut self, layer: Layer, part: impl FnOnce(&mut Self)) {
        let outer = self.canvas.enter(layer);
        part(self);
        self.canvas.layer = outer;
    }

    /// Registers a widget that the caller paints, and returns whether to highlight the widget.
    pub fn add(&mut self, widget: Widget<A>) -> bool {
        self.menu.layout.widgets.push(Widget { rect: widget.rect.scaled(self.dp), ..widget });
        let action = Some(widget.action);
        self.menu.is_pressed(widget.action) || self.focus == action || self.menu.hovered == action
    }

    /// Makes `rect` a slider. `stops` holds one action for each slider position. Pressing or
    /// dragging in `rect` triggers one of those actions, instead of the widget's own action.
    pub fn add_track(&mut self, widget: A, rect: Rect, stops: Vec<A>) {
        self.menu.layout.tracks.push(Track { widget, rect: rect.scaled(self.dp), stops });
    }

    /// Makes a widget ignore presses outside `rect`. Keys and gamepads still reach the whole widget.
    pub fn limit_presses(&mut self, widget: A, rect: Rect) {
        self.menu.layout.press_areas.push((widget, rect.scaled(self.dp)));
    }

    /// Sets the widget that has the focus until the player moves the focus.
    pub fn prefer(&mut self, action: A) {
        self.menu.layout.preferred = Some(action);
    }

    /// Sets the actions for the previous and the next page, which a swipe, the mouse wheel or a
    /// shoulder button triggers.
    pub fn set_pages(&mut self, pages: [Option<A>; 2]) {
        self.menu.layout.pages = pages;
    }

    /// Darkens the flight behind the screen.
    pub fn dim(&mut self, opacity: f32) {
        let (top, bottom) = (PANEL.faded(opacity), INK.faded(opacity));
        self.canvas.rect(self.screen, Paint::down(self.screen, top, bottom));
    }

    pub fn panel(&mut self, rect: Rect) {
        self.canvas.rounded(rect, 10.0, Paint::down(rect, PANEL, INK.faded(0.86)));
        self.canvas.rounded_outline(
            rect,
            10.0,
            1.0,
            Paint::down(rect, HAIRLINE, HAIRLINE.faded(0.3)),
        );
    }

    /// Registers a widget and paints its slanted button background. Returns the colour for the
    /// button's label.
    pub fn plate(&mut self, widget: Widget<A>, emphasis: Emphasis) -> Colour {
        let highlighted = self.add(widget);
        let sunk = if self.menu.is_pressed(widget.action) { 1.5 } else { 0.0 };
        // Widen the background beyond the touch area. Buttons are parallelograms, so a wider
        // background still does not overlap its neighbours.
        let rect = widget.rect.shrunk(sunk - SLANT * widget.rect.height() / 2.0, sunk);
        let (top, bottom, ink) = match (emphasis, highlighted) {
            (Emphasis::Primary, false) => (CYAN.mix(WHITE, 0.25), CYAN_DEEP, INK),
            (Emphasis::Primary, true) => (CYAN.mix(WHITE, 0.55), CYAN_DEEP.mix(CYAN, 0.5), INK),
            (Emphasis::Plain, false) => (RAISED, PANEL, WHITE),
            (Emphasis::Plain, true) => {
                (RAISED.mix(CYAN_DEEP, 0.5), RAISED.mix(CYAN_DEEP, 0.15), WHITE)
            }
        };
        if emphasis == Emphasis::Primary {
            self.prefer(widget.action);
            self.canvas.slanted(rect.shrunk(-3.0, -3.0), SLANT, 22.0, CYAN_DEEP.faded(0.4));
        }
        self.canvas.slanted(rect, SLANT, 0.0, Paint::down(rect, top, bottom));
        match (emphasis, highlighted) {
            (Emphasis::Primary, true) => self.canvas.slanted_outline(rect, SLANT, 2.0, WHITE),
            (Emphasis::Plain, true) => self.canvas.slanted_outline(rect, SLANT, 2.0, CYAN),
            (_, false) => self.canvas.slanted_outline(rect, SLANT, 1.0, HAIRLINE),
        }
        ink
    }

    /// Registers a widget that is a row in a list, and paints the row's background.
    pub fn slab(&mut self, widget: Widget<A>) {
        let highlighted = self.add(widget);
        let fill = if highlighted { RAISED.mix(CYAN_DEEP, 0.22) } else { RAISED.faded(0.6) };
        self.canvas.rounded(widget.rect, 7.0, fill);
        if highlighted {
            self.canvas.rounded_outline(widget.rect, 7.0, 1.6, CYAN);
        }
    }

    pub fn button(&mut self, widget: Widget<A>, emphasis: Emphasis, icon: Icon, label: &str) {
        let ink = self.plate(widget, emphasis);
        let size = if emphasis == Emphasis::Primary { 18.0 } else { 14.0 };
        self.labelled_icon(widget.rect, icon, label, TextStyle::heading(size, ink));
    }

    /// Paints an icon and a label, centred together in `rect`. The icon is left out if the label
    /// needs the space.
    pub fn labelled_icon(&mut self, rect: Rect, icon: Icon, label: &str, style: TextStyle) {
        let icon_size = style.size * 1.1;
        let gap = style.size * 0.55;
        let available_width = rect.width() - icon_size - gap - 16.0;
        if self.canvas.least_width(label, style) > available_width {
            self.canvas.text_within(label, rect.centre(), rect.width() - 12.0, style.centred());
            return;
        }
        let width = icon_size + gap + self.canvas.measure(label, style).min(available_width);
        let left = rect.centre() - vec2(width / 2.0, 0.0);
        self.canvas.icon(icon, left + vec2(icon_size / 2.0, 0.0), icon_size, style.colour);
        self.canvas.text_within(label, left + vec2(icon_size + gap, 0.0), available_width, style);
    }

    /// Adds a round button with an icon and no label.
    pub fn icon_button(&mut self, widget: Widget<A>, icon: Icon) {
        let highlighted = self.add(widget);
        let centre = widget.rect.centre();
        let radius = TOUCH_SIZE / 2.0 - 3.0;
        self.canvas.disc(
            centre,
            radius,
            if highlighted { RAISED.mix(CYAN_DEEP, 0.4) } else { PANEL },
        );
        let (width, edge) = if highlighted { (2.0, CYAN) } else { (1.0, HAIRLINE) };
        self.canvas.ring(centre, radius, width, edge);
        self.canvas.icon(icon, centre, 19.0, WHITE);
    }

    /// Removes a header bar from the top of `area`, and adds a Back button at the bar's left.
    /// Returns the rest of the bar.
    pub fn header(&mut self, back: A) -> Rect {
        let mut bar = self.area.cut_top(TOUCH_SIZE);
        self.area.cut_top(6.0);
        self.icon_button(Widget::new(back, bar.cut_left(TOUCH_SIZE)), Icon::Left);
        self.prefer(back);
        bar.cut_left(12.0);
        bar
    }

    /// Adds arrows and a page number at the right of `bar`, if there is more than one page.
    pub fn pager(&mut self, bar: &mut Rect, page: usize, count: usize, turn_to: fn(usize) -> A) {
        if count < 2 {
            return;
        }
        let [before, after] = neighbours(page, count).map(|page| page.map(turn_to));
        self.set_pages([before, after]);
        let [right, middle, left] =
            [TOUCH_SIZE, 64.0, TOUCH_SIZE].map(|width| bar.cut_right(width));
        for (action, rect, icon) in [(before, left, Icon::Left), (after, right, Icon::Right)] {
            match action {
                Some(action) => {
                    self.icon_button(Widget { focusable: false, ..Widget::new(action, rect) }, icon)
                }
                None => self.canvas.icon(icon, rect.centre(), 19.0, HAIRLINE),
            }
        }
        let style = TextStyle::new(13.0, theme::MIST).centred().tabular();
        self.canvas.text_in(&tr!("count-of", count = page + 1, all = count), middle, 0.5, style);
    }
}
