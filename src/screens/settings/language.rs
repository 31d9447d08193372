//! The settings tab that lists the languages. Each language's name is written in that language.

use super::action::SettingsAction;
use super::rows::ROW_GAP;
use crate::text::{Language, tr};
use crate::ui::menu::{Page, Widget};
use crate::ui::theme::{CYAN, MIST, WHITE};
use crate::ui::{Rect, TextStyle};
use glam::Vec2;

pub const ROWS: usize = 4;

pub fn paint(page: &mut Page<SettingsAction>, area: Rect, chosen: Option<Language>) {
    let choices = Vec::from_iter([None].into_iter().chain(Language::all().map(Some)));
    let cells = area.cells(choices.len().div_ceil(ROWS), ROWS, Vec2::splat(ROW_GAP));
    for (choice, rect) in choices.into_iter().zip(cells) {
        let (name, colour) = match choice {
            None => (tr!("language-system"), WHITE),
            Some(language) if page.canvas.can_draw(language.name()) => {
                (language.name().into(), WHITE)
            }
            Some(language) => (language.tag().into(), MIST),
        };
        page.slab(Widget::new(SettingsAction::SetLanguage(choice), rect));
        let is_chosen = choice == chosen;
        if is_chosen {
            page.canvas.rounded_outline(rect, 7.0, 2.4, WHITE);
        }
        let style = TextStyle::new(15.0, if is_chosen { CYAN } else { colour }).centred();
        page.canvas.text_within(&name, rect.centre(), rect.width() - 12.0, style);
    }
}
