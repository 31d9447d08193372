//! The pause screen.

use super::{grouped, main_button, minutes};
use crate::sim::World;
use crate::ui::menu::{Action, Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, GOLD, HAIRLINE, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;

pub fn pause(page: &mut Page, world: &World) {
    page.dim(0.8);
    let resume = main_button(page);
    let above = |rise: f32| resume.at(0.5, 0.0) - vec2(0.0, rise);
    page.arrive(0, |page| {
        let caption = TextStyle::caption(13.0, CYAN).centred();
        page.canvas.text_within(&world.stage().title, above(142.0), 440.0, caption);
        page.canvas.text("Paused", above(108.0), TextStyle::heading(42.0, WHITE).centred());
    });
    page.arrive(1, |page| {
        let state = world.state();
        let tally = match world.stage().rings.len() {
            0 => ("Hits taken", state.hits_taken.to_string(), WHITE),
            all => ("Rings", format!("{} / {all}", state.ring_count()), GOLD),
        };
        let facts = [
            ("Score", grouped(state.score.total()), WHITE),
            tally,
            ("Time", minutes(state.seconds()), WHITE),
        ];
        let cells = Rect::centred(above(47.0), vec2(360.0, 40.0)).columns::<3>(0.0);
        for (cell, (label, value, colour)) in cells.into_iter().zip(facts) {
            page.canvas.text(label, cell.at(0.5, 0.12), TextStyle::caption(10.5, MIST).centred());
            let style = TextStyle::new(20.0, colour).centred();
            page.canvas.text_within(&value, cell.at(0.5, 0.68), cell.width() - 12.0, style);
        }
        for cell in &cells[1..] {
            page.canvas.line(cell.at(0.03, 0.0), cell.at(-0.03, 1.0), 1.0, HAIRLINE);
        }
    });
    page.arrive(2, |page| {
        let ink = page.plate(Widget::new(Action::Resume, resume), Emphasis::Primary);
        page.labelled_icon(resume, Icon::Play, "Resume", TextStyle::heading(24.0, ink));
    });
    page.arrive(3, |page| {
        let row = Rect::centred(resume.at(0.5, 1.0) + vec2(0.0, 44.0), vec2(432.0, TOUCH_SIZE));
        let buttons = [
            (Action::Back, Icon::Home, "Menu"),
            (Action::Restart, Icon::Restart, "Restart"),
            (Action::OpenSettings, Icon::Gear, "Settings"),
        ];
        for (rect, (action, icon, label)) in row.columns::<3>(8.0).into_iter().zip(buttons) {
            page.button(Widget::new(action, rect), Emphasis::Plain, icon, label);
        }
    });
}
