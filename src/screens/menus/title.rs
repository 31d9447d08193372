//! The title screen: one large Play button, and a row of buttons for the missions, the
//! Expedition, the Daily, making a course, the other modes and My levels.

use crate::camera::Framing;
use crate::content::campaign::MISSIONS;
use crate::content::expedition::{HIGHEST_RANK, SECTORS};
use crate::level::Source;
use crate::level::daily::{self, DAYS_IN_MENU, Date};
use crate::screens::common::art;
use crate::screens::common::layout::main_button;
use crate::screens::common::tile::{TileRecord, tile};
use crate::screens::{
    Context, Destination, Motion, ResumeMode, Screen, Shortcut, Transition, Widgets,
};
use crate::session::{Card, Mode, mission, mission_number};
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{GOLD, INK};
use crate::ui::{Icon, Paint, Rect, TextStyle};
use glam::vec2;
use jiff::ToSpan;
use std::sync::Arc;

const DOCK_HEIGHT: f32 = 62.0;
const DOCK_WIDTH: f32 = 660.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TitleAction {
    /// Continues the suspended run if there is one, and otherwise flies the next mission.
    Play,
    OpenExpedition,
    OpenDaily,
    OpenMaker,
    OpenModes,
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
    /// The number of days in the player's streak of Dailies.
    streak: usize,
    /// How far the player has got in the Expedition.
    expedition: Option<String>,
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
        // A mission that the player lost and then skipped may still have a flight saved at a
        // checkpoint. The mission map offers to continue that flight, but the title screen does
        // not.
        let is_left_behind = |level: &Source| {
            mission_number(level).is_some_and(|number| {
                number + 1 == next && profile.has_skipped(number) && !profile.has_won(number)
            })
        };
        let suspended = suspended
            .filter(|level| !is_left_behind(level) && !is_expired_daily(&level.name, today));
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
            streak: profile.streak(today).current,
            expedition: (1..=HIGHEST_RANK).rev().find_map(|rank| {
                let best = profile.expeditions.best_at(rank)?;
                let words = match rank {
                    1 => tr!("count-of", count = best.sectors, all = SECTORS),
                    _ => tr!("expedition-rank", number = rank),
                };
                Some(words)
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
            TitleAction::OpenExpedition => Transition::Open(Destination::Expedition),
            TitleAction::OpenDaily => Transition::Open(Destination::Mode(Mode::Daily)),
            TitleAction::OpenMaker => Transition::Open(Destination::MakerSetup),
            TitleAction::OpenModes => Transition::Open(Destination::Modes),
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

/// Whether a level is a daily course that is too old to be listed on the screen of daily courses.
fn is_expired_daily(level: &str, today: Date) -> bool {
    let oldest = today.saturating_sub((DAYS_IN_MENU as i32 - 1).days());
    daily::date_of(level).is_some_and(|date| date < oldest)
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
    let medals =
        (view.medals > 0).then(|| tr!("count-of", count = view.medals, all = 3 * MISSIONS.len()));
    let streak = (view.streak > 0).then(|| tr!("days", days = view.streak));
    let tiles = [
        (TitleAction::OpenMissions, Icon::Route, tr!("title-missions"), medals),
        (TitleAction::OpenExpedition, Icon::Globe, tr!("expedition"), view.expedition.clone()),
        (TitleAction::OpenDaily, Icon::Calendar, tr!("mode-daily"), streak),
        (TitleAction::OpenMaker, Icon::Pencil, tr!("title-make"), None),
        (TitleAction::OpenModes, Icon::Endless, tr!("title-more"), None),
        (TitleAction::OpenLevels, Icon::Folder, tr!("levels-heading"), None),
    ];
    for ((action, icon, label, record), rect) in tiles.into_iter().zip(row.columns::<6>(6.0)) {
        tile(page, Widget::new(action, rect), icon, &label, record.map(TileRecord::plain));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_daily_expires_when_it_leaves_the_week_on_offer() {
        let today = jiff::civil::date(2027, 3, 10);
        let levels = ["daily-2027-03-03", "daily-2027-03-04", "daily-2027-03-11", "endless"];
        assert_eq!(levels.map(|level| is_expired_daily(level, today)), [true, false, false, false]);
    }
}
