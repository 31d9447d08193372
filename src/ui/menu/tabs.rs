//! A row of tabs. Keys, pads and swipes step through them, so only the one on show takes the focus.

use super::{Action, Page, Widget};
use crate::ui::theme::{CYAN, CYAN_DEEP, HAIRLINE, MIST, WHITE};
use crate::ui::{Paint, Rect, TextStyle};

impl<A: Action> Page<'_, A> {
    /// `tabs` holds each one's action and label.
    pub fn tabs(&mut self, mut bar: Rect, tabs: &[(A, String)], selected: usize) {
        let action = |place: Option<usize>| Some(tabs.get(place?)?.0);
        let steps = [selected.checked_sub(1), Some(selected + 1)].map(action);
        self.set_pages(steps);
        self.canvas.line(bar.at(0.0, 0.92), bar.at(1.0, 0.92), 1.0, HAIRLINE);
        let width = bar.width() / tabs.len() as f32;
        for (place, (action, label)) in tabs.iter().enumerate() {
            let (rect, shown) = (bar.cut_left(width), place == selected);
            let lit = self.add(Widget { focusable: shown, steps, ..Widget::new(*action, rect) });
            if lit {
                let wash = Rect { max: rect.at(1.0, 0.92), ..rect };
                self.canvas
                    .rect(wash, Paint::down(wash, CYAN_DEEP.faded(0.0), CYAN_DEEP.faded(0.35)));
            }
            if shown {
                self.prefer(*action);
                self.canvas.line(rect.at(0.0, 0.92), rect.at(1.0, 0.92), 3.0, CYAN);
            }
            let style = TextStyle::heading(14.0, if shown || lit { WHITE } else { MIST }).centred();
            self.canvas.text_within(label, rect.at(0.5, 0.48), rect.width() - 8.0, style);
        }
    }
}
