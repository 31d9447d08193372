//! The pause screen.

use super::common::{main_button, restart};
use super::{Context, Role, Route, Screen, Shortcut, Transition, Widgets};
use crate::content::Biome;
use crate::sim::World;
use crate::text::{grouped, minutes, tr};
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, GOLD, HAIRLINE, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;

pub struct PauseScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PauseAction {
    Resume,
    Restart,
    OpenSettings,
    Back,
}

impl Screen for PauseScreen {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn role(&self) -> Role {
        Role::FlightMenu
    }

    fn music(&self, _context: &Context) -> Option<Biome> {
        None
    }

    fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Transition {
        let action = match shortcut {
            Shortcut::Back => PauseAction::Back,
            Shortcut::Escape | Shortcut::Pause => PauseAction::Resume,
            Shortcut::Restart => PauseAction::Restart,
        };
        self.act(action, context)
    }
}

impl Widgets for PauseScreen {
    type Action = PauseAction;

    fn paint(&self, page: &mut Page<PauseAction>, context: &Context) {
        if let Some(session) = &context.session {
            pause(page, session.run.world());
        }
    }

    fn act(&mut self, action: PauseAction, context: &mut Context) -> Transition {
        match action {
            PauseAction::Resume => {
                let has_begun = context.session.as_ref().is_some_and(|session| session.has_begun());
                Transition::Open(Route::Countdown { is_start: !has_begun })
            }
            PauseAction::Restart => restart(context),
            PauseAction::OpenSettings => Transition::Open(Route::Settings),
            PauseAction::Back => Transition::Back,
        }
    }
}

fn pause(page: &mut Page<PauseAction>, world: &World) {
    page.dim(0.8);
    let resume = main_button(page.screen);
    let above = |rise: f32| resume.at(0.5, 0.0) - vec2(0.0, rise);
    page.arrive(0, |page| {
        let caption = TextStyle::caption(13.0, CYAN).centred();
        page.canvas.text_within(&world.stage().title, above(142.0), 440.0, caption);
        page.canvas.text(
            &tr!("pause-heading"),
            above(108.0),
            TextStyle::heading(42.0, WHITE).centred(),
        );
    });
    page.arrive(1, |page| {
        let state = world.state();
        let tally = match world.stage().rings.len() {
            0 => (tr!("pause-hits"), state.hits_taken.to_string(), WHITE),
            all => (tr!("rings"), tr!("count-of", count = state.ring_count(), all = all), GOLD),
        };
        let facts = [
            (tr!("pause-score"), grouped(state.score.total()), WHITE),
            tally,
            (tr!("time"), minutes(state.seconds()), WHITE),
        ];
        let cells = Rect::centred(above(47.0), vec2(360.0, 40.0)).columns::<3>(0.0);
        for (cell, (label, value, colour)) in cells.into_iter().zip(facts) {
            page.canvas.text(&label, cell.at(0.5, 0.12), TextStyle::caption(10.5, MIST).centred());
            let style = TextStyle::new(20.0, colour).centred();
            page.canvas.text_within(&value, cell.at(0.5, 0.68), cell.width() - 12.0, style);
        }
        for cell in &cells[1..] {
            page.canvas.line(cell.at(0.03, 0.0), cell.at(-0.03, 1.0), 1.0, HAIRLINE);
        }
    });
    page.arrive(2, |page| {
        let ink = page.plate(Widget::new(PauseAction::Resume, resume), Emphasis::Primary);
        page.labelled_icon(resume, Icon::Play, &tr!("pause-resume"), TextStyle::heading(24.0, ink));
    });
    page.arrive(3, |page| {
        let row = Rect::centred(resume.at(0.5, 1.0) + vec2(0.0, 44.0), vec2(432.0, TOUCH_SIZE));
        let buttons = [
            (PauseAction::Back, Icon::Home, tr!("menu")),
            (PauseAction::Restart, Icon::Restart, tr!("pause-restart")),
            (PauseAction::OpenSettings, Icon::Gear, tr!("pause-settings")),
        ];
        for (rect, (action, icon, label)) in row.columns::<3>(8.0).into_iter().zip(buttons) {
            page.button(Widget::new(action, rect), Emphasis::Plain, icon, &label);
        }
    });
}
