//! The result screen of an Expedition: the route, the build, and what the run did for the goals.

use super::placing;
use super::verdict::advice;
use crate::content::expedition::{Plan, Reward, SECTORS, SECTORS_PER_WORLD};
use crate::hud::sector_icon;
use crate::level::expedition;
use crate::screens::common::goals;
use crate::screens::common::wording::{flight_title, run_result, upgrade_name};
use crate::screens::flight::flow::restart;
use crate::screens::{Context, Destination, Motion, Role, Screen, Shortcut, Transition, Widgets};
use crate::session::{Debrief, Session};
use crate::sim::{Outcome, Simulation};
use crate::text::{grouped, tr};
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{self, CYAN, GHOST, GOLD, HAIRLINE, MIST, RED_LIGHT, WHITE};
use crate::ui::{Colour, Icon, Rect, TextStyle};
use glam::{Vec2, vec2};
use std::sync::Arc;

const SIZE: Vec2 = vec2(620.0, 344.0);

pub struct ExpeditionResultScreen {
    debrief: Debrief,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExpeditionResultAction {
    NewRun,
    SameSeed,
    Watch,
    Share,
    OpenStandings,
    Back,
}

use ExpeditionResultAction as Action;

impl ExpeditionResultScreen {
    pub fn new(debrief: Debrief) -> Self {
        Self { debrief }
    }

    /// Paints the score, a comparison, and the ship's upgrades.
    fn paint_run(&self, page: &mut Page<Action>, mut rect: Rect, session: &Session) {
        let Some(result) = session.run.expedition_result() else {
            return;
        };
        page.canvas.text_in(
            &grouped(result.score),
            rect.cut_top(34.0),
            0.5,
            TextStyle::heading(27.0, WHITE),
        );
        let best = match self.debrief.best_expedition {
            Some(best) if best.merit() >= result.merit() => {
                (tr!("best", score = run_result(best)), MIST)
            }
            _ => (tr!("result-new-best"), GOLD),
        };
        let dare = placing::remark(session).map(|words| (words, GHOST));
        for (words, colour) in [best].into_iter().chain(dare) {
            page.canvas.text_in(&words, rect.cut_top(17.0), 0.5, TextStyle::new(12.0, colour));
        }
        rect.cut_top(5.0);
        let upgrades = &session.run.sim().player().ship.upgrades;
        let names = upgrades.held().map(|upgrade| match upgrades.level(upgrade) {
            1 => upgrade_name(upgrade),
            level => format!("{}\u{a0}{level}", upgrade_name(upgrade)),
        });
        let mut names = Vec::from_iter(names).join(" · ");
        // A short run has no upgrades to list, so the space explains what the goals will give.
        if names.is_empty() {
            let rewards =
                self.debrief.goals.into_iter().flatten().filter_map(|goal| explained(goal.reward));
            names = Vec::from_iter(rewards).join("\n");
        }
        let style = page.canvas.fitted(&names, rect.size(), TextStyle::new(12.0, CYAN));
        page.canvas.paragraph(&names, rect, style);
    }
}

impl Screen for ExpeditionResultScreen {
    fn name(&self) -> &'static str {
        "result"
    }

    fn role(&self) -> Role {
        Role::FlightMenu
    }

    fn motion(&self) -> Motion {
        Motion::Flight
    }

    /// Ignores touches left over from the flight.
    fn input_delay(&self) -> f32 {
        0.6
    }

    fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Transition {
        match shortcut {
            Shortcut::Back | Shortcut::Escape => Transition::Back,
            Shortcut::Restart => self.act(Action::NewRun, context),
            Shortcut::Pause => Transition::Stay,
        }
    }
}

impl Widgets for ExpeditionResultScreen {
    type Action = Action;

    fn paint(&self, page: &mut Page<Action>, context: &Context) {
        let Some(session) = context.activity.session() else { return };
        let record = &context.store.profile.expeditions;
        let sim = session.run.sim();
        page.dim(0.5 * theme::ease_out(page.age * 3.0));
        let mut area = page.area.limited_to(SIZE);
        let heading = area.cut_top(52.0);
        page.arrive(0, |page| paint_heading(page, heading, session));
        let buttons = area.cut_bottom(50.0);
        area.cut_bottom(7.0);
        page.arrive(1, |page| {
            page.panel(area);
            let mut inside = area.shrunk(16.0, 4.0);
            paint_route(page, inside.cut_top(34.0), sim);
            let remark = match self.debrief.new_rank {
                Some(rank) => Some((tr!("expedition-rank.opened", number = rank), GOLD)),
                None if sim.player().ship.hull > 0 => None,
                None => advice(sim).map(|advice| (advice, RED_LIGHT.mix(WHITE, 0.5))),
            };
            if let Some((words, colour)) = remark {
                let line = inside.cut_bottom(24.0);
                page.canvas.line(line.at(0.0, 0.0), line.at(1.0, 0.0), 1.0, HAIRLINE.faded(0.6));
                page.canvas.text_in(&words, line, 0.55, TextStyle::new(13.0, colour).centred());
            }
            let [left, right] = inside.shrunk(0.0, 3.0).columns(22.0);
            page.canvas.line(inside.at(0.5, 0.05), inside.at(0.5, 0.95), 1.0, HAIRLINE);
            self.paint_run(page, left, session);
            goals::paint(page, right, self.debrief.goals, record);
        });
        page.arrive(3, |page| paint_buttons(page, buttons, session));
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let Some(run) = context.activity.session().map(|session| &session.run) else {
            return Transition::Back;
        };
        match action {
            Action::NewRun => {
                let profile = &context.store.profile;
                let own_rank = run.plan().map_or(1, |Plan { rank, .. }| rank);
                let rank =
                    self.debrief.new_rank.unwrap_or(own_rank).min(profile.expeditions.open_rank());
                let plan = profile.new_expedition(rank, context.host.platform.today());
                Transition::fly(expedition::first_sector(plan).map(Arc::new), &mut context.feedback)
            }
            Action::SameSeed => restart(context),
            Action::Watch => Transition::Open(Destination::Replay(run.first_level())),
            Action::Share => Transition::Open(Destination::Share(run.first_level())),
            Action::OpenStandings => Transition::Open(Destination::Standings(run.first_level())),
            Action::Back => Transition::Back,
        }
    }
}

/// An upgrade's name with what the upgrade does. A kit has no such description.
fn explained(reward: Reward) -> Option<String> {
    let Reward::Upgrade(upgrade) = reward else { return None };
    Some(format!("{} · {}", upgrade_name(upgrade), tr!(format!("upgrade-{}.about", upgrade.id()))))
}

fn paint_heading(page: &mut Page<Action>, mut rect: Rect, session: &Session) {
    let sim = session.run.sim();
    let corner = rect.cut_left(TOUCH_SIZE).cut_top(TOUCH_SIZE);
    placing::button(page, Widget::new(Action::OpenStandings, corner), session);
    page.icon_button(
        Widget::new(Action::Share, rect.cut_right(TOUCH_SIZE).cut_top(TOUCH_SIZE)),
        Icon::Share,
    );
    let (verdict, colour) = match sim.state().outcome {
        Outcome::Won => (tr!("expedition-won"), GOLD),
        _ => (tr!("expedition-over", number = sim.sector_number()), RED_LIGHT),
    };
    let caption = TextStyle::caption(11.5, WHITE).centred().shadowed();
    page.canvas.text_in(&flight_title(&session.run), rect, 0.12, caption);
    page.canvas.text_in(
        &verdict,
        rect,
        0.62,
        TextStyle::heading(28.0, colour).centred().shadowed(),
    );
}

/// Paints an icon for each sector that the ship entered, and a dot for each sector that was left.
fn paint_route(page: &mut Page<Action>, rect: Rect, sim: &Simulation) {
    let Some(sector) = &sim.stage().sector else { return };
    let mut kinds = sector.before.iter().copied().chain([sector.kind]);
    let worlds = rect.cells(SECTORS / SECTORS_PER_WORLD, 1, vec2(12.0, 0.0));
    for world in worlds {
        page.canvas.line(world.at(0.0, 0.95), world.at(1.0, 0.95), 1.5, HAIRLINE);
        for cell in world.cells(SECTORS_PER_WORLD, 1, Vec2::ZERO) {
            match kinds.next() {
                Some(kind) => page.canvas.icon(
                    sector_icon(kind),
                    cell.centre(),
                    17.0,
                    Colour::hex(kind.spec().colour),
                ),
                None => page.canvas.disc(cell.centre(), 2.5, HAIRLINE),
            }
        }
    }
}

fn paint_buttons(page: &mut Page<Action>, mut row: Rect, session: &Session) {
    let watch = session.has_replay().then_some((Action::Watch, Icon::Eye));
    for (action, icon) in [(Action::Back, Icon::Home)].into_iter().chain(watch) {
        page.icon_button(Widget::new(action, row.cut_left(TOUCH_SIZE + 4.0)), icon);
    }
    row.cut_right(8.0);
    let new_run = Widget::new(Action::NewRun, row.cut_right(196.0));
    page.button(new_run, Emphasis::Primary, Icon::Play, &tr!("expedition-new"));
    row.cut_right(8.0);
    let again = Widget::new(Action::SameSeed, row.cut_right(180.0));
    page.button(again, Emphasis::Plain, Icon::Restart, &tr!("expedition-again"));
}
