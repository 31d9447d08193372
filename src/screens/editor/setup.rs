//! The screen for choosing a new level's landscape, terrain and sky. The camera circles over that
//! land behind the screen.

use super::laying;
use crate::content::{Biome, Hour, Weather};
use crate::level::editing::{LevelSetting, Relief};
use crate::screens::common::layout::shade_header;
use crate::screens::common::wording::world_name;
use crate::screens::{Context, Destination, FrameTime, Motion, Role, Screen, Transition, Widgets};
use crate::session::{Activity, Editing};
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;

/// The number of possible terrain seeds. Seeds are small because they are written in the level's
/// file.
const SEEDS: u32 = 100_000;
/// How fast the camera circles, in radians a second.
const CIRCLING_SPEED: f32 = 0.1;
/// How far the circling camera looks down, in radians.
const CIRCLING_PITCH: f32 = 0.3;

pub struct SetupScreen {
    setting: LevelSetting,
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
    /// Starts to lay the course by flying.
    Start,
    OpenMap,
    CopyMission,
    Back,
}

impl SetupScreen {
    pub fn new(context: &mut Context) -> Self {
        Self {
            setting: LevelSetting::new(
                context.biome(),
                context.host.platform.random_seed() % SEEDS,
            ),
        }
    }

    fn step(&mut self, aspect: Aspect, is_forward: bool) {
        fn step<T: Copy + PartialEq>(value: &mut T, all: &[T], is_forward: bool) {
            let index = all.iter().position(|other| other == value).unwrap_or(0);
            *value = all[(index + if is_forward { 1 } else { all.len() - 1 }) % all.len()];
        }
        let hours = [None].into_iter().chain(Hour::ALL.map(Some)).collect::<Vec<_>>();
        match aspect {
            Aspect::World => step(&mut self.setting.biome, &Biome::ALL, is_forward),
            Aspect::Relief => step(&mut self.setting.relief, &Relief::ALL, is_forward),
            Aspect::Hour => step(&mut self.setting.hour, &hours, is_forward),
            Aspect::Weather => step(&mut self.setting.weather, &Weather::ALL, is_forward),
        }
    }

    fn row(&self, page: &mut Page<SetupAction>, mut rect: Rect, aspect: Aspect) {
        let LevelSetting { biome, relief, hour, weather, .. } = self.setting;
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
        Motion::Interface
    }

    /// Opens an empty level in the chosen setting.
    fn enter(&mut self, context: &mut Context) -> Transition {
        let path = context.store.new_level_path(context.host.platform.random_seed());
        let title = tr!("maker-usual-name", world = world_name(self.setting.biome));
        match Editing::new_level(self.setting, &path, title) {
            Ok(mut editing) => {
                editing.move_camera(|camera| {
                    camera.pitch = CIRCLING_PITCH;
                    camera.distance = f32::MAX;
                });
                context.activity = Activity::Editing(Box::new(editing));
                context.set_biome(self.setting.biome);
                Transition::Stay
            }
            Err(error) => {
                context.feedback.refuse(error.cause);
                Transition::Back
            }
        }
    }

    fn animate(&mut self, time: FrameTime, _blend: f32, context: &mut Context) {
        let speed = if context.settings().reduced_motion { 0.0 } else { CIRCLING_SPEED };
        if let Some(editing) = context.activity.editing_mut() {
            editing.move_camera(|camera| camera.yaw += speed * time.frame);
        }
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
            for (action, icon, label) in [
                (SetupAction::OpenMap, Icon::Map, tr!("maker-open-map")),
                (SetupAction::CopyMission, Icon::Copy, tr!("maker-copy-mission")),
                (SetupAction::Shuffle, Icon::Dice, tr!("maker-shuffle")),
            ] {
                column.cut_bottom(6.0);
                let widget = Widget::new(action, column.cut_bottom(TOUCH_SIZE));
                page.button(widget, Emphasis::Plain, icon, &label);
            }
        });
    }

    fn act(&mut self, action: SetupAction, context: &mut Context) -> Transition {
        match action {
            SetupAction::Next(aspect) => self.step(aspect, true),
            SetupAction::Previous(aspect) => self.step(aspect, false),
            SetupAction::Shuffle => self.setting.seed = (self.setting.seed + 1) % SEEDS,
            SetupAction::Start | SetupAction::OpenMap => {
                if let Some(editing) = context.activity.editing_mut() {
                    editing.show_everything();
                }
                return match action {
                    SetupAction::Start => laying::begin(context),
                    _ => Transition::Open(Destination::Editor),
                };
            }
            SetupAction::CopyMission => return Transition::Open(Destination::CopyMission),
            SetupAction::Back => return Transition::Back,
        }
        context.feedback.play(MenuCue::Move);
        self.enter(context)
    }
}
