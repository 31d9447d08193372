//! The screen for naming a course and starting a trial: the flight in which the maker must win the
//! course once. Every trial returns to this screen.

use super::{begin_draft_flight, reload_if_outdated};
use crate::level::{LevelError, Source};
use crate::platform::{Job, TextInput};
use crate::screens::common::wording::world_name;
use crate::screens::{
    Context, Destination, FrameTime, Motion, Role, Screen, Shortcut, Transition, Widgets,
};
use crate::session::Activity;
use crate::sim::{Measure, Outcome};
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, Widget};
use crate::ui::theme::{BEHIND, CYAN, CYAN_DEEP, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;
use std::sync::Arc;

#[derive(Default)]
pub struct TrialScreen {
    /// The course's level. `Some` from when Fly is pressed until the stage has been built.
    level: Option<Arc<Source>>,
    /// The job that saves the course in My levels, after the player has won its test flight.
    publishing: Option<Job<Result<Source, LevelError>>>,
    typing: Typing,
    has_failed: bool,
}

/// The state of typing in the name field, which is used on systems that have no text box.
#[derive(Clone, Copy, Default, PartialEq)]
enum Typing {
    #[default]
    No,
    /// The whole name is selected, so the next letter replaces it.
    Replacing,
    Adding,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TrialAction {
    Rename,
    /// Switches whether the course gives medals for time or for score.
    SwitchMeasure,
    Fly,
    Edit,
}

impl TrialScreen {
    fn finish(saved: Result<Source, LevelError>, context: &mut Context) -> Transition {
        let level = match saved {
            Ok(level) => Arc::new(level),
            Err(error) => {
                context.report_fault(tr!("level-not-saved", cause = error.cause));
                return Transition::Stay;
            }
        };
        if let Activity::Making(mut maker) = std::mem::take(&mut context.activity) {
            maker.finish(&level, &mut context.store);
            if maker.session.run.sim().player().is_assisted() {
                context.feedback.inform(tr!("maker-assisted"));
            }
        }
        context.feedback.play(MenuCue::Medal);
        Transition::Open(Destination::LevelCard { level, is_new: true })
    }

    fn name_field(&self, page: &mut Page<TrialAction>, mut rect: Rect, name: &str) {
        page.panel(rect);
        page.slab(Widget::new(TrialAction::Rename, rect));
        page.canvas.icon(Icon::Pencil, rect.cut_right(48.0).centre(), 18.0, CYAN);
        let left = rect.min + vec2(16.0, 0.0);
        let max_width = rect.width() - 24.0;
        page.canvas.text(&tr!("maker-name"), left + vec2(0.0, 15.0), TextStyle::caption(9.5, MIST));
        let style = TextStyle::new(20.0, WHITE);
        let left = left + vec2(0.0, 39.0);
        let width = page.canvas.measure(name, style).min(max_width);
        match self.typing {
            Typing::No => {}
            Typing::Replacing => {
                page.canvas
                    .rect(Rect::new(left.x - 2.0, left.y - 13.0, width + 4.0, 26.0), CYAN_DEEP);
            }
            Typing::Adding => {
                page.canvas.rect(Rect::new(left.x + width + 2.0, left.y - 12.0, 2.0, 24.0), CYAN)
            }
        }
        page.canvas.text_within(name, left, max_width, style);
    }
}

fn measure_field(page: &mut Page<TrialAction>, mut rect: Rect, measure: Measure) {
    page.panel(rect);
    page.slab(Widget::new(TrialAction::SwitchMeasure, rect));
    let left = rect.min + vec2(16.0, 0.0);
    let caption = TextStyle::caption(9.5, MIST);
    page.canvas.text_within(
        &tr!("maker-measure"),
        left + vec2(0.0, 15.0),
        rect.width() - 24.0,
        caption,
    );
    let arrow = rect.cut_right(36.0).at(0.5, 0.65);
    page.canvas.icon(Icon::Right, arrow, 16.0, CYAN);
    let name = tr!(if measure == Measure::Time { "time" } else { "score" });
    let style = TextStyle::new(20.0, WHITE);
    page.canvas.text_within(&name, left + vec2(0.0, 39.0), rect.width() - 16.0, style);
}

fn rename(context: &mut Context, change: impl FnOnce(&mut String)) {
    if let Some(maker) = context.activity.maker_mut() {
        let mut name = maker.draft.name.clone();
        change(&mut name);
        maker.draft.rename(&name);
        maker.save(&mut context.store);
    }
}

/// Gives the draft a default name if it has none, so that a player with only a gamepad can finish a
/// course.
fn ensure_name(context: &mut Context) {
    let world = world_name(context.biome());
    rename(context, |name| {
        if name.trim().is_empty() {
            *name = tr!("maker-usual-name", world = world);
        }
    });
}

impl Screen for TrialScreen {
    fn name(&self) -> &'static str {
        "maker-trial"
    }

    fn role(&self) -> Role {
        Role::FlightMenu
    }

    fn motion(&self) -> Motion {
        if self.level.is_some() || self.publishing.is_some() {
            Motion::Interface
        } else {
            Motion::Still
        }
    }

    /// After a lost test flight, ignores touches left over from that flight.
    fn input_delay(&self) -> f32 {
        if self.has_failed { 0.4 } else { 0.0 }
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        ensure_name(context);
        let Some(maker) = context.activity.maker() else { return Transition::Back };
        let outcome = maker.session.run.outcome();
        self.has_failed = outcome == Outcome::Lost;
        if outcome == Outcome::Won {
            match maker.publish(&context.store) {
                Ok(job) => self.publishing = Some(job),
                Err(error) => return Self::finish(Err(error), context),
            }
        }
        Transition::Stay
    }

    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        if self.publishing.is_some() {
            let saved = self.publishing.take_if(Job::is_finished).and_then(Job::wait);
            return saved.map_or(Transition::Stay, |saved| Self::finish(saved, context));
        }
        let built = self.level.as_ref().and_then(|level| context.loader.poll(level));
        match built.and_then(|built| Some((self.level.take()?, built))) {
            Some((level, Ok(stage))) => {
                let Some(maker) = context.activity.maker_mut() else { return Transition::Back };
                maker.begin_trial(level, stage, &context.store.profile);
                context.prepare_flight();
                return Transition::Open(Destination::Countdown { is_start: true });
            }
            Some((_, Err(error))) => context.feedback.refuse(error.cause),
            None => {}
        }
        reload_if_outdated(&context.activity, &context.store)
    }

    fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Transition {
        match shortcut {
            Shortcut::Back | Shortcut::Escape => self.act(TrialAction::Edit, context),
            Shortcut::Restart => self.act(TrialAction::Fly, context),
            Shortcut::Pause => Transition::Stay,
        }
    }

    fn is_capturing(&self) -> bool {
        self.typing != Typing::No
    }

    fn capture(&mut self, key: Option<&str>, context: &mut Context) {
        match key {
            None | Some("Enter" | "Escape" | "Tab") => {
                self.typing = Typing::No;
                ensure_name(context);
            }
            Some("Backspace") => match std::mem::replace(&mut self.typing, Typing::Adding) {
                Typing::Replacing => rename(context, String::clear),
                _ => rename(context, |name| _ = name.pop()),
            },
            Some(_) => {}
        }
    }

    fn text_input(&mut self, input: TextInput, context: &mut Context) {
        match (input, self.typing) {
            (TextInput::Answer(text), _) => {
                rename(context, |name| *name = text);
                ensure_name(context);
            }
            // Ignore control characters, and a space as the first character. Enter and Space also
            // activate the name field, and that key press must not be typed into the name.
            (TextInput::Typed(letter), _) if letter.is_control() => {}
            (TextInput::Typed(' '), Typing::Replacing) | (_, Typing::No) => {}
            (TextInput::Typed(letter), Typing::Replacing) => {
                self.typing = Typing::Adding;
                rename(context, |name| *name = letter.into());
            }
            (TextInput::Typed(letter), Typing::Adding) => rename(context, |name| name.push(letter)),
        }
    }
}

impl Widgets for TrialScreen {
    type Action = TrialAction;

    fn paint(&self, page: &mut Page<TrialAction>, context: &Context) {
        let Some(maker) = context.activity.maker().filter(|_| self.publishing.is_none()) else {
            return;
        };
        page.dim(0.8);
        let mut area = page.area.limited_to(vec2(460.0, 262.0));
        let (heading, colour) = match self.has_failed {
            true => (tr!("maker-not-won"), BEHIND),
            false => (tr!("maker-prove"), WHITE),
        };
        let line = area.cut_top(50.0);
        let style = TextStyle::heading(28.0, colour).centred();
        page.canvas.text_in(&heading, line, 0.4, style);
        let mut fields = area.cut_top(60.0);
        let measure = fields.cut_right(140.0);
        fields.cut_right(8.0);
        self.name_field(page, fields, &maker.draft.name);
        measure_field(page, measure, maker.draft.measure);
        let [edit, fly] = area.cut_bottom(54.0).shrunk(6.0, 0.0).columns(12.0);
        page.canvas.paragraph(
            &tr!("maker-prove.about"),
            area.shrunk(0.0, 14.0),
            TextStyle::new(14.0, MIST).centred(),
        );
        page.button(
            Widget::new(TrialAction::Edit, edit),
            Emphasis::Plain,
            Icon::Left,
            &tr!("maker-edit"),
        );
        page.button(Widget::new(TrialAction::Fly, fly), Emphasis::Primary, Icon::Play, &tr!("fly"));
    }

    fn act(&mut self, action: TrialAction, context: &mut Context) -> Transition {
        let Some(maker) = context.activity.maker_mut() else { return Transition::Back };
        match action {
            _ if self.publishing.is_some() => return Transition::Stay,
            TrialAction::SwitchMeasure => {
                maker.draft.measure = match maker.draft.measure {
                    Measure::Score => Measure::Time,
                    Measure::Time => Measure::Score,
                };
                maker.save(&mut context.store);
            }
            TrialAction::Rename if context.host.platform.abilities().text_box => {
                context.host.open_text_box(tr!("maker-name"), maker.draft.name.clone());
            }
            TrialAction::Rename => self.typing = Typing::Replacing,
            TrialAction::Fly => match maker.level() {
                Ok(level) => self.level = Some(level),
                Err(error) => context.feedback.refuse(error.cause),
            },
            TrialAction::Edit if begin_draft_flight(context) => {
                return Transition::Open(Destination::MakerPause);
            }
            TrialAction::Edit => return Transition::Back,
        }
        context.feedback.play(MenuCue::Confirm);
        Transition::Stay
    }
}
