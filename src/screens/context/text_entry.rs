//! Asks the player for one line of text. A phone and a browser show their own text box. On any
//! other system the game draws a text field.

use super::host::Host;
use crate::platform::TextInput;
use crate::text::tr;
use crate::ui::menu::{Action, Page};
use crate::ui::theme::{CYAN, CYAN_DEEP, MIST, WHITE};
use crate::ui::{Rect, TextStyle};
use glam::vec2;

/// The most characters that the field holds. No text that the game asks for is longer.
const LONGEST: usize = 200;

/// The question that the top screen has asked, if any. The answer goes to `Screen::answer`.
#[derive(Default)]
pub struct TextEntry {
    /// Whether the system's text box was opened for a question. A cancelled box sends no event, so this
    /// stays true until the question is closed.
    awaits_text_box: bool,
    field: Option<TypedLine>,
}

struct TypedLine {
    title: String,
    text: String,
    /// Whether the whole text is selected, so that the next letter replaces it.
    is_selected: bool,
}

impl TextEntry {
    pub fn ask(&mut self, title: String, text: String, host: &mut Host) {
        if host.platform.abilities().text_box {
            self.awaits_text_box = true;
            host.open_text_box(title, text);
        } else {
            self.field = Some(TypedLine { title, text, is_selected: true });
        }
    }

    /// Ends the question without an answer.
    pub fn close(&mut self) {
        *self = Self::default();
    }

    /// Whether the game's own field is open, and needs every key.
    pub fn is_typing(&self) -> bool {
        self.field.is_some()
    }

    /// Handles a press while the field is open. Returns the answer if the press ends the typing.
    /// `key` is `None` for a click or a gamepad's button.
    pub fn press(&mut self, key: Option<&str>) -> Option<String> {
        match key {
            None | Some("Enter" | "Tab") => return Some(self.field.take()?.text),
            Some("Escape") => self.close(),
            Some("Backspace") => {
                let field = self.field.as_mut()?;
                field.drop_selected_text();
                field.text.pop();
            }
            Some(_) => {}
        }
        None
    }

    /// Handles typed text. Returns the answer if the system's text box has given one.
    pub fn input(&mut self, input: TextInput) -> Option<String> {
        match (input, &mut self.field) {
            (TextInput::Answer(text), _) => {
                return std::mem::take(&mut self.awaits_text_box).then_some(text);
            }
            // Space also activates the button that opens the field, and that press must not be typed.
            (TextInput::Typed(letter), Some(field))
                if !(letter.is_control() || (field.is_selected && letter == ' ')) =>
            {
                field.drop_selected_text();
                if field.text.chars().count() < LONGEST {
                    field.text.push(letter);
                }
            }
            (TextInput::Typed(_), _) => {}
        }
        None
    }

    /// Paints the game's own field in place of the screen. Returns whether the field is open.
    pub fn paint<A: Action>(&self, page: &mut Page<A>) -> bool {
        let Some(TypedLine { title, text, is_selected }) = &self.field else { return false };
        page.dim(0.92);
        let mut area = page.area.limited_to(vec2(500.0, 130.0));
        page.canvas.text_in(title, area.cut_top(36.0), 0.4, TextStyle::heading(19.0, WHITE));
        let field = area.cut_top(54.0);
        page.panel(field);
        page.canvas.text_in(&tr!("typing-hint"), area, 0.6, TextStyle::new(12.5, MIST));
        // A long text shows only its end, where the player types.
        let style = TextStyle::new(18.0, WHITE);
        let room = field.width() - 36.0;
        let mut ends = text.char_indices().map(|(start, _)| &text[start..]);
        let shown = ends.find(|end| page.canvas.measure(end, style) <= room).unwrap_or_default();
        let left = field.at(0.0, 0.5) + vec2(16.0, 0.0);
        let width = page.canvas.measure(shown, style);
        match is_selected {
            true => page
                .canvas
                .rect(Rect::new(left.x - 2.0, left.y - 13.0, width + 4.0, 26.0), CYAN_DEEP),
            false => {
                page.canvas.rect(Rect::new(left.x + width + 2.0, left.y - 12.0, 2.0, 24.0), CYAN)
            }
        }
        page.canvas.text(shown, left, style);
        true
    }
}

impl TypedLine {
    fn drop_selected_text(&mut self) {
        if std::mem::take(&mut self.is_selected) {
            self.text.clear();
        }
    }
}
