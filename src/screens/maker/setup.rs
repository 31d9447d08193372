//! The screen for choosing a new course's landscape, terrain and sky. A preview flight runs behind
//! the screen.

use super::{begin_draft_flight, reload_if_outdated};
use crate::camera::Framing;
use crate::content::{Biome, Hour, Weather};
use crate::level::Source;
use crate::level::draft::{Draft, Relief};
use crate::screens::common::layout::shade_header;
use crate::screens::common::wording::world_name;
use crate::screens::{Context, Destination, FrameTime, Motion, Role, Screen, Transition, Widgets};
use crate::session::{Activity, Maker};
use crate::sim::Command;
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;
use std::sync::Arc;

/// The number of possible terrain seeds. Seeds are small because they are written in the level's
/// file.
const SEEDS: u32 = 100_000;

pub struct SetupScreen {
    draft: Draft,
    /// A level with only the new course's terrain. `Some` while that level is being built.
    land: Option<Arc<Source>>,
    /// Whether Start has been pressed. The flight begins as soon as the land is ready.
    is_starting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aspect {
    World,
    Relief,
    Hour,
    Weather,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetupAction {
    Next(Aspect),
    Previous(Aspect),
    Shuffle,
    Start,
    Back,
}

impl SetupScreen {
    pub fn new(context: &mut Context) -> Self {
        let draft = context.store.draft().cloned().unwrap_or_else(|| {
            Draft::new(context.biome(), context.host.platform.random_seed() % SEEDS)
        });
        context.set_biome(draft.biome);
        // If the player was making another course, that course stays in the background until the
        // new terrain has been built.
        if context.activity.maker().is_none() {
            context.activity = Activity::Idle;
        }
        Self { land: draft.land().ok().map(Arc::new), draft, is_starting: false }
    }

    fn step(&mut self, aspect: Aspect, is_forward: bool) {
        fn step<T: Copy + PartialEq>(value: &mut T, all: &[T], is_forward: bool) {
            let index = all.iter().position(|other| other == value).unwrap_or(0);
            *value = all[(index + if is_forward { 1 } else { all.len() - 1 }) % all.len()];
        }
        let hours = [None].into_iter().chain(Hour::ALL.map(Some)).collect::<Vec<_>>();
        match aspect {
            Aspect::World => step(&mut self.draft.biome, &Biome::ALL, is_forward),
            Aspect::Relief => step(&mut self.draft.relief, &Relief::ALL, is_forward),
            Aspect::Hour => step(&mut self.draft.hour, &hours, is_forward),
            Aspect::Weather => step(&mut self.draft.weather, &Weather::ALL, is_forward),
        }
    }

    fn row(&self, page: &mut Page<SetupAction>, mut rect: Rect, aspect: Aspect) {
        let Draft { biome, relief, hour, weather, .. } = self.draft;
        let (id, value) = match aspect {
            Aspect::World => ("maker-world", None),
            Aspect::Relief => ("maker-relief", Some(relief.id())),
            Aspect::Hour => ("maker-hour", Some(hour.map_or("usual", Hour::id))),
            Aspect::Weather => ("maker-weather", Some(weather.id())),
        };
        let value = value.map_or_else(|| world_name(biome), |value| tr!(format!("{id}.{value}")));
        let [previous, next] = [SetupAction::Previous(aspect), SetupAction::Next(aspect)];
        let back = rect.cut_left(TOUCH_SIZE + 2.0);
        page.icon_button(Widget { focusable: false, ..Widget::new(previous, back) }, Icon::Left);
        page.panel(rect);
        page.slab(Widget { steps: [Some(previous), Some(next)], ..Widget::new(next, rect) });
        page.canvas.icon(Icon::Right, rect.cut_right(36.0).centre(), 17.0, CYAN);
        let left = rect.min + vec2(14.0, 0.0);
        let max_width = rect.width() - 16.0;
        page.canvas.text_within(
            &tr!(id),
            left + vec2(0.0, 14.0),
            max_width,
            TextStyle::caption(9.5, MIST),
        );
        page.canvas.text_within(
            &value,
            left + vec2(0.0, 33.0),
            max_width,
            TextStyle::new(16.0, WHITE),
        );
    }
}

impl Screen for SetupScreen {
    fn name(&self) -> &'static str {
        "maker-setup"
    }

    fn role(&self) -> Role {
        Role::FlightMenu
    }

    fn motion(&self) -> Motion {
        Motion::Showcase
    }

    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        if let Some(built) = self.land.as_ref().and_then(|land| context.loader.poll(land)) {
            self.land = None;
            let options = context.flight_options();
            let profile = &context.store.profile;
            match built.and_then(|land| Maker::new(self.draft.clone(), land, options, profile)) {
                Ok(maker) => context.activity = Activity::Making(Box::new(maker)),
                Err(error) => {
                    context.feedback.refuse(error.cause);
                    // Move a saved unfinished course that cannot be built to the bin. Otherwise
                    // this screen would open that course every time, and the player could never
                    // start a new course.
                    if !self.draft.is_blank() {
                        context.store.remove_draft();
                        context.report_fault(tr!("maker-unusable"));
                    }
                    return Transition::Back;
                }
            }
            context.prepare_flight();
            if !self.draft.is_blank() {
                return Transition::Open(Destination::MakerPause);
            }
            if let Some(session) = context.activity.session_mut() {
                session.run.set_framing(Framing::SURVEY);
            }
        }
        if self.land.is_none()
            && let open @ Transition::Open(_) =
                reload_if_outdated(&context.activity, &context.store)
        {
            return open;
        }
        match self.is_starting && self.land.is_none() && begin_draft_flight(context) {
            true => Transition::Open(Destination::Countdown { is_start: false }),
            false => Transition::Stay,
        }
    }

    /// Flies the preview ship in a wide circle.
    fn tick(&mut self, context: &mut Context) -> Transition {
        let command =
            Command { steer: 0.16, thrust: 0.4, altitude: Some(0.6), ..Command::default() };
        if let Some(session) = context.activity.session_mut() {
            session.run.step(command);
        }
        Transition::Stay
    }
}

impl Widgets for SetupScreen {
    type Action = SetupAction;

    fn paint(&self, page: &mut Page<SetupAction>, _context: &Context) {
        shade_header(page);
        let bar = page.header(SetupAction::Back);
        page.canvas.text_in(
            &tr!("maker-heading"),
            bar,
            0.5,
            TextStyle::heading(24.0, WHITE).shadowed(),
        );
        // Paint no choices for a course that the player has already started, because such a course
        // goes straight to its pause screen.
        if !self.draft.is_blank() {
            return;
        }
        let rows =
            page.area.cut_left(226.0).cut_bottom(4.0 * 54.0 - 4.0).cells(1, 4, vec2(0.0, 4.0));
        for (aspect, rect) in
            [Aspect::World, Aspect::Relief, Aspect::Hour, Aspect::Weather].into_iter().zip(rows)
        {
            page.arrive(1, |page| self.row(page, rect, aspect));
        }
        page.area.cut_right(8.0);
        let mut column = page.area.cut_right(190.0);
        page.arrive(2, |page| {
            let start = Widget::new(SetupAction::Start, column.cut_bottom(56.0));
            page.button(start, Emphasis::Primary, Icon::Play, &tr!("maker-start"));
            column.cut_bottom(8.0);
            let shuffle = Widget::new(SetupAction::Shuffle, column.cut_bottom(TOUCH_SIZE));
            page.button(shuffle, Emphasis::Plain, Icon::Dice, &tr!("maker-shuffle"));
        });
    }

    fn act(&mut self, action: SetupAction, context: &mut Context) -> Transition {
        match action {
            SetupAction::Next(aspect) => self.step(aspect, true),
            SetupAction::Previous(aspect) => self.step(aspect, false),
            SetupAction::Shuffle => self.draft.seed = (self.draft.seed + 1) % SEEDS,
            SetupAction::Start => {
                self.is_starting = true;
                context.feedback.play(MenuCue::Confirm);
                return Transition::Stay;
            }
            SetupAction::Back => return Transition::Back,
        }
        self.land = self.draft.land().ok().map(Arc::new);
        context.feedback.play(MenuCue::Move);
        Transition::Stay
    }
}
