//! The Expedition's screen: the standing goals, the choice of rank and kit, and the weekly run.

use crate::content::expedition::{HIGHEST_RANK, Plan, RankRule, StandingGoal};
use crate::hud::weapon_name;
use crate::level::expedition;
use crate::screens::common::layout::shade_header;
use crate::screens::common::wording::{run_result, upgrade_name};
use crate::screens::common::{art, goals};
use crate::screens::{Context, Destination, ResumeMode, Screen, Transition, Widgets};
use crate::sound::MenuCue;
use crate::storage::Expeditions;
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, GOLD, HAIRLINE, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::{Vec2, vec2};
use std::sync::Arc;

const SIZE: Vec2 = vec2(720.0, 290.0);
const GAP: f32 = 7.0;

pub struct ExpeditionScreen {
    /// The rank that the player has chosen. `None` means the highest open rank.
    rank: Option<u8>,
    weekly: Plan,
    /// A saved, unfinished run other than the weekly run.
    suspended: Option<Plan>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExpeditionAction {
    NewRun,
    Continue,
    FlyWeekly,
    /// Chooses the next lower (−1) or higher (1) rank.
    StepRank(i8),
    StepKit(i8),
    Back,
}

impl ExpeditionScreen {
    pub fn new(context: &Context) -> Self {
        Self { rank: None, weekly: Plan::weekly(context.host.platform.today()), suspended: None }
    }

    fn rank(&self, record: &Expeditions) -> u8 {
        self.rank.unwrap_or(HIGHEST_RANK).min(record.open_rank())
    }

    fn paint_rank(&self, page: &mut Page<ExpeditionAction>, rect: Rect, record: &Expeditions) {
        let rank = self.rank(record);
        let rule = match RankRule::added_by(rank) {
            Some(rule) => tr!(format!("rank-{}", rule.id())),
            None if record.open_rank() == 1 => tr!("expedition-rank.locked"),
            None => tr!("expedition-rank.first"),
        };
        let can_step = [rank > 1, rank < record.open_rank()];
        let name = tr!("expedition-rank", number = rank);
        stepper(page, rect, [&name, &rule], can_step, ExpeditionAction::StepRank);
    }

    fn paint_weekly(&self, page: &mut Page<ExpeditionAction>, rect: Rect, context: &Context) {
        page.slab(Widget::new(ExpeditionAction::FlyWeekly, rect));
        let mut inside = rect.shrunk(10.0, 0.0);
        page.canvas.icon(Icon::Calendar, inside.cut_left(34.0).at(0.4, 0.5), 20.0, CYAN);
        let (note, colour) = match context.store.profile.expeditions.result(self.weekly) {
            _ if context.store.has_suspended(&self.weekly.name()) => (tr!("title-continue"), CYAN),
            Some(result) => (run_result(result), GOLD),
            None => (tr!("expedition-weekly.about"), MIST),
        };
        page.canvas.text_in(
            &tr!("expedition-weekly"),
            inside,
            0.3,
            TextStyle::heading(15.0, WHITE),
        );
        page.canvas.text_in(&note, inside, 0.72, TextStyle::new(11.5, colour));
    }

    fn paint_buttons(&self, page: &mut Page<ExpeditionAction>, row: Rect) {
        let new_run = tr!("expedition-new");
        if self.suspended.is_none() {
            let widget = Widget::new(ExpeditionAction::NewRun, row);
            return page.button(widget, Emphasis::Primary, Icon::Play, &new_run);
        }
        let [left, right] = row.columns(GAP);
        page.button(
            Widget::new(ExpeditionAction::NewRun, left),
            Emphasis::Plain,
            Icon::Dice,
            &new_run,
        );
        let widget = Widget::new(ExpeditionAction::Continue, right);
        page.button(widget, Emphasis::Primary, Icon::Play, &tr!("title-continue"));
    }
}

impl Screen for ExpeditionScreen {
    fn name(&self) -> &'static str {
        "expedition"
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        self.weekly = Plan::weekly(context.host.platform.today());
        let latest = context.store.latest_suspended().and_then(|level| Plan::named(&level.name));
        let mut plans = latest.into_iter().chain(context.store.suspended_expeditions());
        self.suspended = plans.find(|&plan| plan != self.weekly);
        Transition::Stay
    }
}

impl Widgets for ExpeditionScreen {
    type Action = ExpeditionAction;

    fn paint(&self, page: &mut Page<ExpeditionAction>, context: &Context) {
        let record = &context.store.profile.expeditions;
        art::landscape(page.canvas, page.screen, context.biome());
        shade_header(page);
        let mut bar = page.header(ExpeditionAction::Back);
        let heading = TextStyle::heading(27.0, WHITE).shadowed();
        let width = page.canvas.text_in(&tr!("expedition"), bar, 0.5, heading);
        bar.cut_left(width + 16.0);
        if let Some(best) = record.best_at(self.rank(record)) {
            let style = TextStyle::new(13.0, GOLD).shadowed().right();
            page.canvas.text_in(&tr!("best", score = run_result(best)), bar, 0.5, style);
        }
        let [left, mut right] = page.area.limited_to(SIZE).columns(10.0);
        page.arrive(1, |page| paint_goals(page, left, record));
        page.arrive(2, |page| {
            page.panel(right);
            right = right.shrunk(GAP, GAP);
            self.paint_buttons(page, right.cut_bottom(54.0).shrunk(6.0, 0.0));
            right.cut_bottom(GAP);
            self.paint_weekly(page, right.cut_bottom(52.0), context);
            let [rank, kit] = [0.0, 0.5]
                .map(|top| Rect { min: right.at(0.0, top), max: right.at(1.0, top + 0.5) });
            self.paint_rank(page, rank, record);
            page.canvas.line(kit.at(0.03, 0.0), kit.at(0.97, 0.0), 1.0, HAIRLINE);
            paint_kit(page, kit, record);
        });
    }

    fn act(&mut self, action: ExpeditionAction, context: &mut Context) -> Transition {
        let record = &mut context.store.profile.expeditions;
        let plan = match action {
            ExpeditionAction::NewRun => {
                let rank = self.rank(record);
                Some(context.store.profile.new_expedition(rank, context.host.platform.today()))
            }
            ExpeditionAction::Continue => self.suspended,
            ExpeditionAction::FlyWeekly => Some(Plan::weekly(context.host.platform.today())),
            ExpeditionAction::StepRank(step) => {
                self.rank = Some(self.rank(record).saturating_add_signed(step).max(1));
                None
            }
            ExpeditionAction::StepKit(step) => {
                let kits = Vec::from_iter(record.kits());
                let index = kits.iter().position(|&kit| kit == record.kit).unwrap_or(0);
                record.kit =
                    kits[(index + kits.len()).saturating_add_signed(step.into()) % kits.len()];
                None
            }
            ExpeditionAction::Back => return Transition::Back,
        };
        let Some(plan) = plan else {
            context.feedback.play(MenuCue::Move);
            return Transition::Stay;
        };
        let mode = match action {
            ExpeditionAction::Continue => ResumeMode::Continue,
            _ => ResumeMode::ReopenOrStart,
        };
        let loading =
            expedition::first_sector(plan).map(|it| Destination::Loading(Arc::new(it), mode));
        Transition::open(loading, &mut context.feedback)
    }
}

fn paint_goals(page: &mut Page<ExpeditionAction>, rect: Rect, record: &Expeditions) {
    page.panel(rect);
    let mut inside = rect.shrunk(14.0, 10.0);
    let about = inside.cut_top(66.0);
    let words = tr!("expedition.about");
    let style = page.canvas.fitted(&words, about.size(), TextStyle::new(13.0, WHITE));
    page.canvas.paragraph(&words, about, style);
    let mut caption = inside.cut_top(24.0);
    page.canvas.line(caption.at(0.0, 0.0), caption.at(1.0, 0.0), 1.0, HAIRLINE);
    let count = tr!("count-of", count = record.goals_met(), all = StandingGoal::ALL.len());
    page.canvas.text_in(&count, caption.cut_right(80.0), 0.65, TextStyle::new(11.5, MIST).right());
    page.canvas.text_in(&tr!("goal-heading"), caption, 0.65, TextStyle::caption(10.5, CYAN));
    goals::paint(page, inside, record.current_goals(), record);
}

fn paint_kit(page: &mut Page<ExpeditionAction>, rect: Rect, record: &Expeditions) {
    let kit = record.kit;
    let spec = kit.spec();
    let weapon = tr!("pickup-weapon", weapon = weapon_name(spec.weapon), power = spec.power);
    let contents = match spec.upgrade {
        Some(upgrade) => format!("{weapon} + {}", upgrade_name(upgrade)),
        None => weapon,
    };
    let name = tr!("expedition-kit", name = tr!(format!("kit-{}", kit.id())));
    stepper(
        page,
        rect,
        [&name, &contents],
        [record.kits().count() > 1; 2],
        ExpeditionAction::StepKit,
    );
}

/// Paints a choice with its description, between arrows to the previous and the next choice.
fn stepper(
    page: &mut Page<ExpeditionAction>,
    mut rect: Rect,
    [name, about]: [&str; 2],
    can_step: [bool; 2],
    step: fn(i8) -> ExpeditionAction,
) {
    let arrows =
        [(rect.cut_left(TOUCH_SIZE), Icon::Left, -1), (rect.cut_right(TOUCH_SIZE), Icon::Right, 1)];
    for ((cell, icon, direction), can_step) in arrows.into_iter().zip(can_step) {
        match can_step {
            true => page.icon_button(
                Widget::new(step(direction), cell.limited_to(Vec2::splat(TOUCH_SIZE))),
                icon,
            ),
            false => page.canvas.icon(icon, cell.centre(), 19.0, HAIRLINE),
        }
    }
    let mut text = rect.limited_to(vec2(rect.width(), 62.0));
    page.canvas.text_in(name, text.cut_top(28.0), 0.55, TextStyle::heading(16.0, WHITE).centred());
    let style = page.canvas.fitted(about, text.size(), TextStyle::new(12.0, MIST).centred());
    page.canvas.paragraph(about, text, style);
}
