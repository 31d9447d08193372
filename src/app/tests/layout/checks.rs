//! Checks the layout of the current screen, on several displays and in every language.

use crate::app::tests::TestApp;
use crate::app::tests::fake_system::DISPLAY;
use crate::platform::{Display, Insets};
use crate::settings::TextSize;
use crate::text::{Language, tr};
use crate::ui::menu::{Menu, MenuInput, Page, TOUCH_SIZE, Widget};
use crate::ui::{Frame, Rect};
use glam::{Vec2, vec2};

/// The time that any screen needs to finish its opening animation, in seconds.
pub const SETTLE_SECONDS: f32 = 1.5;

#[derive(Clone, Copy)]
struct TestDisplay {
    /// The display's size, in pixels.
    size: Vec2,
    /// The number of pixels in one dp.
    density: f32,
    /// The width of the camera cut-out, in dp.
    cut_out: f32,
}

const DISPLAYS: [TestDisplay; 6] = [
    TestDisplay { size: vec2(2048.0, 1536.0), density: 2.0, cut_out: 0.0 },
    TestDisplay { size: vec2(800.0, 600.0), density: 1.0, cut_out: 0.0 },
    TestDisplay { size: vec2(1280.0, 720.0), density: 1.0, cut_out: 0.0 },
    TestDisplay { size: vec2(1280.0, 720.0), density: 2.0, cut_out: 32.0 },
    TestDisplay { size: vec2(2400.0, 1080.0), density: 2.625, cut_out: 48.0 },
    TestDisplay { size: vec2(2520.0, 1080.0), density: 3.0, cut_out: 40.0 },
];
const SMALLEST_PHONE: TestDisplay =
    TestDisplay { size: vec2(1184.0, 720.0), density: 2.0, cut_out: 32.0 };

/// Waits for the current screen's animations to finish, and then checks the screen in every layout.
pub fn check(app: &mut TestApp) {
    app.run_frames(SETTLE_SECONDS);
    check_now(app, Language::all());
}

/// Checks the current screen in each layout of `for_each_layout`, without letting time pass.
pub fn check_now(app: &mut TestApp, languages: impl Iterator<Item = Language>) {
    for_each_layout(app, languages, check_current_layout);
}

/// Calls `visit` in English on every display, and then in each of `languages` with the largest text
/// on the smallest phone. Restores the display, the language and the text size afterwards.
pub fn for_each_layout(
    app: &mut TestApp,
    languages: impl Iterator<Item = Language>,
    mut visit: impl FnMut(&mut TestApp),
) {
    let english = DISPLAYS.map(|display| (display, Language::ENGLISH, TextSize::Normal));
    let largest = languages.map(|language| (SMALLEST_PHONE, language, TextSize::Largest));
    for (display, language, text_size) in english.into_iter().chain(largest) {
        let TestDisplay { size, density, cut_out } = display;
        let insets = Insets {
            left: cut_out * density,
            bottom: cut_out * density * 0.4,
            ..Insets::default()
        };
        app.system.borrow_mut().display = Display { density, insets, ..DISPLAY };
        app.game.context.force_language(Some(language));
        app.game.context.settings_mut().text_size = text_size;
        app.resize(size);
        app.frame(0.0);
        assert_eq!(Language::current(), language, "every language must have a font");
        visit(app);
    }
    app.system.borrow_mut().display = DISPLAY;
    app.game.context.force_language(None);
    app.game.context.settings_mut().text_size = TextSize::Auto;
    app.game.fit_to_display();
}

/// Paints the current screen, and checks it on the current display and in the current language.
pub fn check_current_layout(app: &mut TestApp) {
    app.game.paint(&[]);
    let Display { size, density, .. } = app.system.borrow().display;
    let language = Language::current().tag();
    let place = format!("{} at {}x{}/{density} in {language}", app.screen(), size.x, size.y);
    for fault in layout_faults(app, density) {
        app.layout_faults.0.insert(format!("{fault}: {place}"));
    }
    if !app.game.stack.is_flying() {
        check_arrow_keys_reach_every_widget(app, &place);
    }
}

fn overlap(a: Rect, b: Rect) -> bool {
    (a.max.min(b.max) - a.min.max(b.min)).min_element() > 0.5
}

/// Returns whether a line of text may overlap other text. The label of the next target, and pop-up
/// scores such as "+100", follow an object in the 3D picture, so they can be anywhere.
fn may_overlap(text: &str) -> bool {
    let metres = String::from_iter(text.chars().filter(char::is_ascii_digit));
    let labels = [tr!("hud-away", metres = metres), tr!("hud-goal-above"), tr!("hud-goal-below")];
    text.is_empty() || text.starts_with('+') || labels.iter().any(|label| label == text)
}

/// Describes every widget or line of text that is too small, overlapping, cut off or outside the
/// safe area.
fn layout_faults(app: &TestApp, density: f32) -> Vec<String> {
    let safe = app.game.frame.safe.shrunk(-0.5, -0.5);
    let is_safe = |rect: Rect| safe.contains(rect.min) && safe.contains(rect.max);
    let mut faults = Vec::new();

    let (widgets, _) = app.game.stack.widgets();
    for (index, Widget { action, rect, .. }) in widgets.iter().enumerate() {
        let is_large_enough = rect.size().min_element() >= TOUCH_SIZE * density - 0.01;
        if !is_large_enough {
            faults.push(format!("{action} is too small"));
        }
        if !is_safe(*rect) {
            faults.push(format!("{action} is not in the safe area"));
        }
        for other in &widgets[..index] {
            if other.action == *action || overlap(other.rect, *rect) {
                faults.push(format!("{action} overlaps or repeats {}", other.action));
            }
        }
    }
    let lines = &app.game.canvas.lines;
    for (index, (text, rect)) in lines.iter().enumerate() {
        if !is_safe(*rect) {
            faults.push(format!("{text:?} is not in the safe area"));
        }
        // The tests' level names that start with "Llan" are too long on purpose.
        if text.ends_with('…') && !text.contains("Llan") {
            faults.push(format!("{text:?} is truncated"));
        }
        for (other, other_rect) in &lines[..index] {
            if overlap(*other_rect, *rect) && !may_overlap(text) && !may_overlap(other) {
                faults.push(format!("{text:?} overlaps {other:?}"));
            }
        }
        for widget in widgets.iter().filter(|widget| overlap(widget.rect, *rect)) {
            let bounds = widget.rect.shrunk(-density, -density);
            let is_inside = bounds.contains(rect.min) && bounds.contains(rect.max);
            if !is_inside && !text.is_empty() {
                faults.push(format!("{text:?} crosses the edge of {}", widget.action));
            }
        }
    }
    faults
}

fn check_arrow_keys_reach_every_widget(app: &mut TestApp, place: &str) {
    let (widgets, first) = app.game.stack.widgets();
    let first = first.unwrap_or_else(|| panic!("no widget has the focus: {place}"));
    // The search runs on a copy of the menu, so that it triggers no real actions. In the copy, each
    // widget's action is its index.
    let mut menu = Menu::default();
    let frame = Frame { dp: 1.0, ..app.game.frame };
    let appearance = app.game.stack.appearance(&app.game.context);
    Page::paint(&mut app.game.canvas, &mut menu, &frame, appearance, |page| {
        for (action, &Widget { rect, focusable, ref steps, .. }) in widgets.iter().enumerate() {
            let steps = steps.each_ref().map(|step| step.as_ref().map(|_| action));
            page.add(Widget { action, rect, focusable, steps });
        }
    });
    let mut reached = Vec::from_iter(widgets.iter().position(|widget| widget.action == first));
    let mut explored = 0;
    while let Some(&from) = reached.get(explored) {
        explored += 1;
        for direction in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            menu.input(MenuInput::Hover(widgets[from].rect.centre()));
            menu.input(MenuInput::Step(direction));
            if let Some(to) = menu.focus().filter(|to| !reached.contains(to)) {
                reached.push(to);
            }
        }
    }
    for (index, Widget { action, focusable, .. }) in widgets.iter().enumerate() {
        // The Back widget need not be reachable, because a key and a pad button do the same thing.
        let is_needed = *focusable && action != "Back";
        assert!(!is_needed || reached.contains(&index), "{action} cannot be reached: {place}");
    }
}
