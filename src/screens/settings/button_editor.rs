//! The screen on which the player drags the touch buttons to new places, and resizes them.

use crate::hud::paint_movable_button;
use crate::input::{ButtonPlacements, Circle, Movable, Touch, TouchLayout, TouchPhase};
use crate::platform::Haptic;
use crate::screens::{Context, Screen, Transition, Widgets};
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, HAIRLINE, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::{Vec2, vec2};

const RESET_WIDTH: f32 = 150.0;
const PERCENT_WIDTH: f32 = 60.0;
/// The size of the area at the middle of the screen that holds the instructions, in dp.
const HINT_SIZE: Vec2 = vec2(260.0, 80.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonEditorAction {
    Shrink,
    Grow,
    Reset,
    Back,
}

pub struct ButtonEditorScreen {
    /// The button that Shrink and Grow change.
    selected: Movable,
    drag: Option<DraggedButton>,
}

/// A finger that is moving the selected button.
#[derive(Clone, Copy)]
struct DraggedButton {
    finger: u64,
    /// The offset from the finger to the button's centre, in pixels.
    to_centre: Vec2,
}

impl Default for ButtonEditorScreen {
    fn default() -> Self {
        Self { selected: Movable::Fire, drag: None }
    }
}

impl ButtonEditorScreen {
    fn selected_circle(&self, layout: &TouchLayout) -> Circle {
        let selected = layout.movables().find(|&(button, _)| button == self.selected);
        selected.map_or(layout.fire, |(_, circle)| circle)
    }

    /// Moves the selected button to `centre` if one is given, and changes its size by `steps` steps.
    fn change(&self, centre: Option<Vec2>, steps: i32, context: &mut Context) {
        let layout = *context.input.controls.layout();
        let circle = self.selected_circle(&layout);
        let percent = layout
            .percent_of(self.selected, circle)
            .saturating_add_signed(steps * Movable::SIZE_STEP as i32);
        let placements = &mut context.settings_mut().controls.buttons;
        layout.place(placements, self.selected, centre.unwrap_or(circle.centre), percent);
        context.apply_settings();
    }

    fn paint_toolbar(&self, page: &mut Page<ButtonEditorAction>, layout: &TouchLayout) {
        let mut bar = page.header(ButtonEditorAction::Back);
        let reset = Widget::new(ButtonEditorAction::Reset, bar.cut_right(RESET_WIDTH));
        page.button(reset, Emphasis::Plain, Icon::Restart, &tr!("buttons-reset"));
        bar.cut_right(20.0);
        let [grow, middle, shrink] =
            [TOUCH_SIZE, PERCENT_WIDTH, TOUCH_SIZE].map(|width| bar.cut_right(width));
        page.icon_button(Widget::new(ButtonEditorAction::Shrink, shrink), Icon::Minus);
        page.icon_button(Widget::new(ButtonEditorAction::Grow, grow), Icon::Plus);
        let percent = layout.percent_of(self.selected, self.selected_circle(layout));
        let style = TextStyle::new(14.0, CYAN).centred().tabular();
        page.canvas.text_in(&tr!("percent", number = percent), middle, 0.5, style);
        bar.cut_right(10.0);
        page.canvas.text_in(&self.selected.name(), bar, 0.5, TextStyle::new(15.0, WHITE).right());
    }
}

impl Screen for ButtonEditorScreen {
    fn name(&self) -> &'static str {
        "settings-buttons"
    }

    fn pointer(&mut self, touch: Touch, context: &mut Context) {
        let layout = *context.input.controls.layout();
        let drag = self.drag.filter(|drag| drag.finger == touch.id);
        match (touch.phase, drag) {
            (TouchPhase::Down, _) => {
                let is_under = |circle: Circle| circle.centre.distance(touch.at) <= circle.radius;
                self.drag = None;
                if let Some((button, circle)) = layout.movables().find(|&(_, it)| is_under(it)) {
                    self.selected = button;
                    self.drag = Some(DraggedButton {
                        finger: touch.id,
                        to_centre: circle.centre - touch.at,
                    });
                    context.haptic(Haptic::Tick);
                }
            }
            (TouchPhase::Move, Some(drag)) if touch.at.is_finite() => {
                self.change(Some(touch.at + drag.to_centre), 0, context);
            }
            (TouchPhase::Up | TouchPhase::Cancel, Some(_)) => self.drag = None,
            _ => {}
        }
    }
}

impl Widgets for ButtonEditorScreen {
    type Action = ButtonEditorAction;

    fn paint(&self, page: &mut Page<ButtonEditorAction>, context: &Context) {
        let layout = context.input.controls.layout();
        let dp = layout.dp();
        page.dim(0.7);
        self.paint_toolbar(page, layout);
        let hint =
            Rect::centred(page.area.at(0.5, 0.0) + Vec2::Y * (HINT_SIZE.y / 2.0 + 8.0), HINT_SIZE);
        page.canvas.paragraph(&tr!("buttons-advice"), hint, TextStyle::new(13.0, MIST).centred());
        if let Some(slider) = layout.slider {
            let track = Rect { min: slider.top / dp, max: slider.bottom / dp };
            let half_width = slider.half_width / dp;
            page.canvas.rounded(track.shrunk(-half_width, -half_width), half_width, HAIRLINE);
        }
        for (button, circle) in layout.movables() {
            let circle = Circle { centre: circle.centre / dp, radius: circle.radius / dp };
            page.canvas.disc(circle.centre, circle.radius, HAIRLINE);
            paint_movable_button(page.canvas, button, circle, button == self.selected);
        }
    }

    fn act(&mut self, action: ButtonEditorAction, context: &mut Context) -> Transition {
        let before = context.settings().controls.buttons;
        match action {
            ButtonEditorAction::Back => return Transition::Back,
            ButtonEditorAction::Shrink => self.change(None, -1, context),
            ButtonEditorAction::Grow => self.change(None, 1, context),
            ButtonEditorAction::Reset => {
                context.settings_mut().controls.buttons = ButtonPlacements::default();
                context.apply_settings();
            }
        }
        let has_changed = context.settings().controls.buttons != before;
        context.feedback.play(if has_changed { MenuCue::Move } else { MenuCue::Refuse });
        Transition::Stay
    }
}
