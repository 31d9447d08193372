//! A row of tabs. Keys, gamepads and swipes switch between the tabs, so only the selected tab can
//! have the focus.

use super::{Action, Page, TOUCH_SIZE, Widget, neighbours};
use crate::ui::theme::{CYAN, CYAN_DEEP, HAIRLINE, MIST, WHITE};
use crate::ui::{Icon, Paint, Rect, TextStyle};

/// The total horizontal padding around a tab's label, in dp.
const PADDING: f32 = 14.0;

impl<A: Action> Page<'_, A> {
    /// Adds a row of tabs. `tabs` holds each tab's action and label. A tab with an empty label
    /// shows a globe icon.
    pub fn tabs(&mut self, mut bar: Rect, tabs: &[(A, String)], selected: usize) {
        let steps = neighbours(selected, tabs.len()).map(|index| index.map(|index| tabs[index].0));
        self.set_pages(steps);
        self.canvas.line(bar.at(0.0, 0.92), bar.at(1.0, 0.92), 1.0, HAIRLINE);
        let (style, widths) = self.fit_tabs(tabs, bar.width());
        let extra = (bar.width() - widths.iter().sum::<f32>()) / tabs.len() as f32;
        for (index, (action, label)) in tabs.iter().enumerate() {
            let rect = bar.cut_left(widths[index] + extra);
            let shown = index == selected;
            let highlighted =
                self.add(Widget { focusable: shown, steps, ..Widget::new(*action, rect) });
            if highlighted {
                let wash = Rect { max: rect.at(1.0, 0.92), ..rect };
                self.canvas
                    .rect(wash, Paint::down(wash, CYAN_DEEP.faded(0.0), CYAN_DEEP.faded(0.35)));
            }
            if shown {
                self.prefer(*action);
                self.canvas.line(rect.at(0.0, 0.92), rect.at(1.0, 0.92), 3.0, CYAN);
            }
            let style =
                TextStyle { colour: if shown || highlighted { WHITE } else { MIST }, ..style };
            if label.is_empty() {
                self.canvas.icon(Icon::Globe, rect.at(0.5, 0.48), 20.0, style.colour);
            }
            self.canvas.text_within(label, rect.at(0.5, 0.48), rect.width() - 8.0, style);
        }
    }

    /// Returns the largest style in which all labels fit side by side, and the width of each tab in
    /// that style.
    fn fit_tabs(&self, tabs: &[(A, String)], available_width: f32) -> (TextStyle, Vec<f32>) {
        let widths = |style| {
            let width = |label| (self.canvas.measure(label, style) + PADDING).max(TOUCH_SIZE);
            Vec::from_iter(tabs.iter().map(|(_, label)| width(label)))
        };
        let fits = |style| widths(style).iter().sum::<f32>() <= available_width;
        let style = self.canvas.largest(TextStyle::heading(14.0, WHITE).centred(), fits);
        (style, widths(style))
    }
}
