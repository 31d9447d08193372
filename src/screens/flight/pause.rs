//! The pause screen.

use super::challenges;
use super::flow::{self, restart};
use crate::content::Biome;
use crate::content::expedition::SECTORS;
use crate::screens::common::goals;
use crate::screens::common::layout::main_button;
use crate::screens::common::wording::flight_title;
use crate::screens::{
    Context, Destination, FrameTime, ResumeMode, Role, Screen, Shortcut, Transition, Widgets,
};
use crate::session::Session;
use crate::sim::Progress;
use crate::storage::Expeditions;
use crate::text::{grouped, minutes, tr};
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, GOLD, HAIRLINE, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::{Vec2, vec2};

/// The distance between the centres of neighbouring small buttons, in dp.
const BUTTON_STEP: f32 = 440.0 / 3.0;
/// The gap between neighbouring small buttons, in dp.
const BUTTON_GAP: f32 = 8.0;

pub struct PauseScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PauseAction {
    Resume,
    Restart,
    /// Undoes a restart, by restoring the previous flight from the bin of removed items.
    UndoRestart,
    /// Ends an endless flight or an Expedition, and records its score.
    EndRun,
    OpenSettings,
    OpenGuide,
    OpenPhoto,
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

    /// Reloads the run if another open copy of the game has continued or ended it.
    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        match context.activity.session().filter(|_| context.input.has_focus) {
            Some(session) if session.is_taken_over(&context.store) => {
                Transition::Open(Destination::Loading(session.level().clone(), ResumeMode::Reopen))
            }
            _ => Transition::Stay,
        }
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
        if let Some(session) = context.activity.session() {
            let is_editing = context.activity.editing().is_some();
            pause(page, session, &context.store.profile.expeditions, is_editing);
        }
    }

    fn act(&mut self, action: PauseAction, context: &mut Context) -> Transition {
        match action {
            PauseAction::Resume => {
                let has_begun =
                    context.activity.session().is_some_and(|session| session.has_begun());
                Transition::Open(Destination::Countdown { is_start: !has_begun })
            }
            PauseAction::Restart => restart(context),
            PauseAction::UndoRestart => {
                let Some(session) = context.activity.session() else { return Transition::Stay };
                context.store.discard_run(session.level());
                context.store.restore_run_in(session.level().clone());
                Transition::Open(Destination::Loading(session.level().clone(), ResumeMode::Reopen))
            }
            PauseAction::EndRun => {
                if let Some(session) = context.activity.session_mut() {
                    // An Expedition goes to the bin first, so that a wrong tap loses nothing.
                    if session.run.plan().is_some() {
                        session.abandon(&mut context.store);
                    }
                    session.end_early(&mut context.store);
                }
                flow::pause(context)
            }
            PauseAction::OpenSettings => Transition::Open(Destination::Settings),
            PauseAction::OpenGuide => Transition::Open(Destination::Guide),
            PauseAction::OpenPhoto => Transition::Open(Destination::Photo),
            PauseAction::Back if context.activity.editing().is_some() => {
                Transition::Open(Destination::Editor)
            }
            PauseAction::Back => Transition::Back,
        }
    }
}

fn pause(
    page: &mut Page<PauseAction>,
    session: &Session,
    expeditions: &Expeditions,
    is_editing: bool,
) {
    let sim = session.run.sim();
    page.dim(0.8);
    let resume = main_button(page.screen);
    let above = |rise: f32| resume.at(0.5, 0.0) - vec2(0.0, rise);
    // If the flight has challenges or standing goals, their list goes above the Resume button. To
    // make room, the heading is smaller and the other text moves up.
    let has_goals = session.run.counts_for_goals() && expeditions.current_goals()[0].is_some();
    let has_challenges = !sim.stage().challenges.is_empty() || has_goals;
    let [title_rise, heading_rise, facts_rise] =
        if has_challenges { [164.0, 138.0, 95.0] } else { [142.0, 108.0, 47.0] };
    page.arrive(0, |page| {
        let caption = TextStyle::caption(13.0, CYAN).centred();
        let max_width = page.area.width().min(560.0);
        page.canvas.text_within(&flight_title(&session.run), above(title_rise), max_width, caption);
        let heading = TextStyle::heading(if has_challenges { 26.0 } else { 42.0 }, WHITE);
        page.canvas.text(&tr!("pause-heading"), above(heading_rise), heading.centred());
    });
    page.arrive(1, |page| {
        if sim.stage().rules.sightseeing {
            return;
        }
        let state = sim.state();
        let rings =
            |count: u32, all: u32| (tr!("rings"), tr!("count-of", count = count, all = all), GOLD);
        let tally = match (sim.progress(), sim.stage().rings.len()) {
            _ if sim.stage().sector.is_some() => {
                let number = sim.sector_number();
                (tr!("expedition-sector"), tr!("count-of", count = number, all = SECTORS), CYAN)
            }
            (Progress::Course { taken, needed, .. }, _) => rings(taken, needed),
            (_, 0) => (tr!("pause-hits"), state.player.hits_taken.to_string(), WHITE),
            (_, all) => rings(state.ring_count(), all as u32),
        };
        let facts = [
            (tr!("pause-score"), grouped(state.player.score.total()), WHITE),
            tally,
            (tr!("time"), minutes(state.seconds()), WHITE),
        ];
        let cells = Rect::centred(above(facts_rise), vec2(360.0, 40.0)).columns::<3>(0.0);
        for (cell, (label, value, colour)) in cells.into_iter().zip(facts) {
            page.canvas.text(&label, cell.at(0.5, 0.12), TextStyle::caption(10.5, MIST).centred());
            let style = TextStyle::new(20.0, colour).centred();
            page.canvas.text_within(&value, cell.at(0.5, 0.68), cell.width() - 12.0, style);
        }
        for cell in &cells[1..] {
            page.canvas.line(cell.at(0.03, 0.0), cell.at(-0.03, 1.0), 1.0, HAIRLINE);
        }
        match has_goals {
            true => goals::paint_compact(page, expeditions, &session.run, above(11.0)),
            false => challenges::paint(page, session, above(11.0)),
        }
    });
    page.arrive(2, |page| {
        let ink = page.plate(Widget::new(PauseAction::Resume, resume), Emphasis::Primary);
        page.labelled_icon(resume, Icon::Play, &tr!("pause-resume"), TextStyle::heading(24.0, ink));
    });
    page.arrive(3, |page| {
        let mut buttons = vec![
            match is_editing {
                true => (PauseAction::Back, Icon::Pencil, tr!("levels-button.edit")),
                false => (PauseAction::Back, Icon::Home, tr!("menu")),
            },
            (PauseAction::Restart, Icon::Restart, tr!("pause-restart")),
            (PauseAction::OpenSettings, Icon::Gear, tr!("pause-settings")),
        ];
        if session.can_be_ended() {
            buttons.insert(2, (PauseAction::EndRun, Icon::Star, tr!("pause-end-run")));
        }
        let centre = resume.at(0.5, 1.0) + vec2(0.0, 44.0);
        let max_width = 2.0 * (centre.x - page.area.min.x).min(page.area.max.x - centre.x);
        let count = buttons.len() as f32;
        let step = BUTTON_STEP.min((max_width + BUTTON_GAP) / count);
        for (index, (action, icon, label)) in (0_u8..).zip(buttons) {
            let offset = Vec2::X * step * (f32::from(index) - (count - 1.0) / 2.0);
            let rect = Rect::centred(centre + offset, vec2(step - BUTTON_GAP, TOUCH_SIZE));
            page.button(Widget::new(action, rect), Emphasis::Plain, icon, &label);
        }
        let before = Rect { min: vec2(page.area.min.x, resume.min.y), max: resume.at(0.0, 1.0) };
        let mut before = before.shrunk(14.0, (before.height() - TOUCH_SIZE) / 2.0);
        let guide =
            Widget::new(PauseAction::OpenGuide, before.cut_right(before.width().min(130.0)));
        page.button(guide, Emphasis::Plain, Icon::Info, &tr!("pause-guide"));
        let corner = page.area.cut_top(TOUCH_SIZE).cut_left(TOUCH_SIZE);
        page.icon_button(Widget::new(PauseAction::OpenPhoto, corner), Icon::Camera);
        let beside = Rect { min: resume.at(1.0, 0.0), max: vec2(page.area.max.x, resume.max.y) };
        let mut beside = beside.shrunk(14.0, (beside.height() - TOUCH_SIZE) / 2.0);
        let beside = beside.cut_left(beside.width().min(190.0));
        if session.can_undo_restart() {
            let undo = Widget::new(PauseAction::UndoRestart, beside);
            page.button(undo, Emphasis::Plain, Icon::Left, &tr!("pause-undo-restart"));
        } else if sim.state().used_checkpoint {
            let words = tr!("no-record");
            let style = TextStyle::new(12.5, MIST);
            let height = page.canvas.paragraph_height(&words, beside.width(), style) + 0.5;
            page.canvas.paragraph(&words, beside.limited_to(vec2(beside.width(), height)), style);
        }
    });
}
