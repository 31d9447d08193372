//! The title screen: one large Play button, and a row of buttons for the missions, the modes and My
//! levels.

use crate::camera::Framing;
use crate::content::campaign::MISSIONS;
use crate::level::Source;
use crate::screens::common::art;
use crate::screens::common::layout::main_button;
use crate::screens::common::wording::best_score;
use crate::screens::{
    Context, Destination, FrameTime, Motion, ResumeMode, Screen, Shortcut, Transition, Widgets,
};
use crate::session::{Card, Mode, mission};
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, GOLD, INK, MIST, WHITE};
use crate::ui::{Icon, Paint, Rect, TextStyle};
use glam::vec2;
use std::sync::Arc;

const DOCK_HEIGHT: f32 = 62.0;
const DOCK_WIDTH: f32 = 660.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TitleAction {
    /// Continues the suspended run if there is one, and otherwise flies the next mission.
    Play,
    OpenMode(Mode),
    OpenHangar,
    OpenMissions,
    OpenLevels,
    OpenSettings,
    OpenGuide,
    Import,
    Quit,
}

#[derive(Default)]
pub struct TitleScreen {
    /// The name of the level that the Play button starts.
    level: String,
    /// The level of the suspended run, if the Play button continues a run.
    suspended: Option<Arc<Source>>,
    /// The number of medals earned in the campaign.
    medals: usize,
    stars: u32,
    /// The text on each mode's tile, in the order of `Mode::ALL`: the best score, or the streak for
    /// the Daily.
    records: [Option<String>; 4],
    offers_import: bool,
}

impl Screen for TitleScreen {
    fn name(&self) -> &'static str {
        "title"
    }

    fn motion(&self) -> Motion {
        Motion::Showcase
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        // A simulated pilot must not continue the player's suspended run.
        let suspended = context.store.latest_suspended().filter(|_| !context.is_piloted());
        let profile = &context.store.profile;
        let today = context.host.platform.today();
        let next = profile.next_mission();
        let bests = MISSIONS.iter().filter_map(|mission| profile.best(mission));
        *self = Self {
            level: match &suspended {
                Some(level) => Card::of(level, profile).unwrap_or_default().title,
                None => tr!(
                    "title-mission",
                    number = next + 1,
                    name = Card::of_mission(next, profile).title
                ),
            },
            suspended,
            medals: bests.flat_map(|best| best.medals).filter(|&earned| earned).count(),
            stars: profile.stars(),
            records: Mode::ALL.map(|mode| match mode {
                Mode::Daily => {
                    let days = Some(profile.streak(today).current).filter(|&days| days > 0)?;
                    Some(tr!("days", days = days))
                }
                _ => tile_score(&Card::of(&*mode.level(today).ok()?, profile).ok()?),
            }),
            offers_import: context.is_new_on_home_screen(),
        };
        let outfit = profile.settings.outfit;
        let showcase = context.activity.show_backdrop(next);
        showcase.show(outfit, Framing::SHOWCASE);
        let biome = showcase.biome;
        context.set_biome(biome);
        Transition::Stay
    }

    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        if let Some(showcase) = context.activity.showcase_mut() {
            showcase.prepare(&mut context.loader);
        }
        Transition::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        if let Some(showcase) = context.activity.showcase_mut() {
            showcase.tick();
        }
        Transition::Stay
    }

    fn shortcut(&mut self, shortcut: Shortcut, _context: &mut Context) -> Transition {
        if shortcut == Shortcut::Back { Transition::Quit } else { Transition::Stay }
    }
}

impl Widgets for TitleScreen {
    type Action = TitleAction;

    fn paint(&self, page: &mut Page<TitleAction>, context: &Context) {
        title(page, self, context.host.platform.abilities().quitting);
    }

    fn act(&mut self, action: TitleAction, context: &mut Context) -> Transition {
        match action {
            TitleAction::Play => match self.suspended.clone() {
                Some(level) => Transition::Open(Destination::Loading(level, ResumeMode::Continue)),
                None => Transition::fly(
                    mission(context.store.profile.next_mission()),
                    &mut context.feedback,
                ),
            },
            TitleAction::OpenMode(mode) => Transition::Open(Destination::Mode(mode)),
            TitleAction::OpenHangar => Transition::Open(Destination::Hangar),
            TitleAction::OpenMissions => Transition::Open(Destination::Missions),
            TitleAction::OpenLevels => Transition::Open(Destination::Levels),
            TitleAction::OpenSettings => Transition::Open(Destination::Settings),
            TitleAction::OpenGuide => Transition::Open(Destination::Guide),
            TitleAction::Import => {
                context.host.platform.pick_file();
                Transition::Stay
            }
            TitleAction::Quit => Transition::Quit,
        }
    }
}

/// The best score to show on a mode's tile. A score made with the no-damage assist is omitted,
/// because a tile has no space to mention the assist.
fn tile_score(card: &Card) -> Option<String> {
    best_score(card).filter(|_| !card.is_assisted)
}

fn title(page: &mut Page<TitleAction>, view: &TitleScreen, can_quit: bool) {
    let mut shade = page.screen;
    let clear = INK.faded(0.0);
    let top = shade.cut_top(shade.height() * 0.45);
    let bottom = shade.cut_bottom(110.0);
    page.canvas.rect(top, Paint::down(top, INK.faded(0.5), clear));
    page.canvas.rect(bottom, Paint::down(bottom, clear, INK.faded(0.6)));

    page.arrive(0, |page| {
        let height = (page.area.width() / 12.0).min(page.screen.height() / 8.0);
        art::wordmark(page.canvas, page.screen.at(0.5, 0.0) + vec2(0.0, wordmark_y(page)), height);
    });
    page.arrive(2, |page| play(page, view));
    page.arrive(3, |page| dock(page, view));
    page.arrive(4, |page| {
        let mut bar = page.area.cut_top(TOUCH_SIZE);
        page.icon_button(
            Widget::new(TitleAction::OpenSettings, bar.cut_right(TOUCH_SIZE)),
            Icon::Gear,
        );
        bar.cut_right(2.0);
        page.icon_button(
            Widget::new(TitleAction::OpenGuide, bar.cut_right(TOUCH_SIZE)),
            Icon::Info,
        );
        if view.offers_import {
            bar.cut_right(10.0);
            let import = Widget::new(TitleAction::Import, bar.cut_right(210.0));
            page.button(import, Emphasis::Plain, Icon::Folder, &tr!("import"));
        }
        if can_quit {
            page.icon_button(Widget::new(TitleAction::Quit, bar.cut_left(TOUCH_SIZE)), Icon::Close);
        }
        bar.cut_left(8.0);
        let hangar = bar.cut_left(128.0);
        let stars = bar.cut_left(84.0);
        page.button(
            Widget::new(TitleAction::OpenHangar, hangar),
            Emphasis::Plain,
            Icon::Ship,
            &tr!("title-hangar"),
        );
        if view.stars > 0 {
            page.labelled_icon(
                stars,
                Icon::Star,
                &view.stars.to_string(),
                TextStyle::heading(16.0, GOLD).shadowed(),
            );
        }
    });
}

/// The y coordinate of the logo's centre: near the top of the screen, but always below the corner
/// buttons.
fn wordmark_y(page: &Page<TitleAction>) -> f32 {
    (page.screen.height() * 0.23).max(page.area.min.y + TOUCH_SIZE + 34.0)
}

fn play(page: &mut Page<TitleAction>, view: &TitleScreen) {
    let mut rect = main_button(page.screen);
    let ink = page.plate(Widget::new(TitleAction::Play, rect), Emphasis::Primary);
    let caption = rect.cut_bottom(20.0);
    let label = if view.suspended.is_some() { tr!("title-continue") } else { tr!("title-play") };
    rect.cut_top(5.0);
    page.labelled_icon(rect, Icon::Play, &label, TextStyle::heading(24.0, ink));
    let style = TextStyle::caption(10.0, ink.faded(0.85)).centred();
    page.canvas.text_within(&view.level, caption.at(0.49, 0.35), caption.width() - 24.0, style);
}

fn dock(page: &mut Page<TitleAction>, view: &TitleScreen) {
    let mut area = page.area;
    let row = area.cut_bottom(DOCK_HEIGHT + 4.0);
    let row = Rect::centred(row.centre(), vec2((row.width() - 12.0).min(DOCK_WIDTH), DOCK_HEIGHT));
    let [missions, modes @ .., levels] = row.columns::<6>(6.0);

    let medals =
        (view.medals > 0).then(|| tr!("count-of", count = view.medals, all = 3 * MISSIONS.len()));
    tile(
        page,
        Widget::new(TitleAction::OpenMissions, missions),
        Icon::Route,
        &tr!("title-missions"),
        medals,
    );
    for ((mode, rect), record) in Mode::ALL.into_iter().zip(modes).zip(view.records.clone()) {
        let icon = [Icon::Calendar, Icon::Endless, Icon::Swarm, Icon::Ring][mode as usize];
        let label = tr!(format!("mode-{}", mode.id()));
        tile(page, Widget::new(TitleAction::OpenMode(mode), rect), icon, &label, record);
    }
    tile(
        page,
        Widget::new(TitleAction::OpenLevels, levels),
        Icon::Folder,
        &tr!("levels-heading"),
        None,
    );
}

fn tile(
    page: &mut Page<TitleAction>,
    widget: Widget<TitleAction>,
    icon: Icon,
    label: &str,
    record: Option<String>,
) {
    page.plate(widget, Emphasis::Plain);
    let rect = widget.rect;
    let max_width = widget.rect.width() - 10.0;
    let (icon_level, label_level) = if record.is_some() { (0.27, 0.6) } else { (0.36, 0.74) };
    page.canvas.icon(icon, rect.at(0.52, icon_level), 20.0, CYAN.mix(MIST, 0.2));
    let style = TextStyle::heading(12.0, WHITE).centred();
    page.canvas.text_within(label, rect.at(0.49, label_level), max_width, style);
    if let Some(record) = record {
        page.canvas.text_within(
            &record,
            rect.at(0.46, 0.83),
            max_width,
            TextStyle::new(10.5, GOLD).centred(),
        );
    }
}
