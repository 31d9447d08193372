//! The result screen after a flight: medals, the score's breakdown, challenges, and buttons for
//! what to do next.

pub mod expedition;
mod placing;
mod rewards;
mod score;
mod verdict;

use super::flow::restart;
use crate::content::expedition::StandingGoal;
use crate::level::daily;
use crate::screens::common::wording::{flight_title, reward_name};
use crate::screens::{
    Context, Destination, FrameTime, Motion, Role, Screen, Shortcut, Transition, Widgets,
};
use crate::session::{Debrief, NextMission, Session};
use crate::sim::Outcome;
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{self, HAIRLINE, RED_LIGHT, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::{Vec2, vec2};
use score::visible_medals;
use verdict::{advice, verdict};

const SIZE: Vec2 = vec2(570.0, 344.0);

pub struct ResultScreen {
    debrief: Debrief,
    /// For each medal, whether its sound has been played.
    sounded_medals: [bool; 3],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ResultAction {
    /// Opens the briefing of the mission with this index.
    OpenMission(usize),
    /// Skips the lost mission, and opens the briefing of the mission with this index.
    SkipTo(usize),
    Restart,
    /// Continues from the last checkpoint.
    Retry,
    Watch,
    Share,
    OpenStandings,
    OpenHangar,
    Back,
}

impl ResultScreen {
    pub fn new(debrief: Debrief) -> Self {
        Self { debrief, sounded_medals: [false; 3] }
    }
}

impl Screen for ResultScreen {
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
        0.4
    }

    /// Forgets which medals have played their sound. After a return from another screen, the score
    /// counts up again and the medals start hidden. Without the reset, that change would play a
    /// medal's sound.
    fn enter(&mut self, _context: &mut Context) -> Transition {
        self.sounded_medals = [false; 3];
        Transition::Stay
    }

    /// Switches to the pause screen if the level's file was edited and reloaded, because the new
    /// flight has no result.
    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        match context.activity.session().and_then(|session| session.debrief()) {
            Some(_) => Transition::Stay,
            None => Transition::Open(Destination::Pause),
        }
    }

    fn animate(&mut self, time: FrameTime, _blend: f32, context: &mut Context) {
        let Some(session) = context.activity.session() else { return };
        let visible = visible_medals(session.run.sim(), time.age);
        if self.sounded_medals != visible {
            self.sounded_medals = visible;
            context.feedback.play(MenuCue::Medal);
        }
    }

    fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Transition {
        match shortcut {
            Shortcut::Back | Shortcut::Escape => Transition::Back,
            Shortcut::Restart => restart(context),
            Shortcut::Pause => Transition::Stay,
        }
    }
}

impl Widgets for ResultScreen {
    type Action = ResultAction;

    fn paint(&self, page: &mut Page<ResultAction>, context: &Context) {
        if let Some(session) = context.activity.session() {
            let is_daily = daily::date_of(&session.run.source().name).is_some();
            let streak = || context.store.profile.streak(context.host.platform.today()).current;
            let record = &context.store.profile.expeditions;
            let met = self.debrief.goals.into_iter().flatten().find(|goal| record.has_met(goal));
            result(page, session, &self.debrief, if is_daily { streak() } else { 0 }, met);
        }
    }

    fn act(&mut self, action: ResultAction, context: &mut Context) -> Transition {
        let level = context.activity.session().map(|session| session.run.source().clone());
        let with_level =
            |open: fn(_) -> _| level.map(open).map_or(Transition::Stay, Transition::Open);
        match action {
            ResultAction::OpenMission(number) => open_briefing(number, context),
            ResultAction::SkipTo(number) => {
                context.store.profile.skip(number - 1);
                open_briefing(number, context)
            }
            ResultAction::Restart => restart(context),
            ResultAction::Retry => {
                if let Some(session) = context.activity.session_mut() {
                    session.retry(&context.store.profile);
                }
                context.prepare_flight();
                Transition::Open(Destination::Countdown { is_start: false })
            }
            ResultAction::Watch => with_level(Destination::Replay),
            ResultAction::Share => with_level(Destination::Share),
            ResultAction::OpenStandings => with_level(Destination::Standings),
            ResultAction::OpenHangar => Transition::Open(Destination::Hangar),
            ResultAction::Back => Transition::Back,
        }
    }
}

fn open_briefing(mission: usize, context: &mut Context) -> Transition {
    // End the finished flight first. Otherwise the mission map would select the mission that was
    // just flown, instead of `mission`.
    context.activity.end_flight();
    Transition::OpenFromTitle(Destination::Briefing(mission))
}

/// Paints the result screen. `streak` is the number of days in a row in the player's streak of
/// daily courses, or 0 if the level is not a daily course. `met` is a standing goal that the flight
/// has met.
fn result(
    page: &mut Page<ResultAction>,
    session: &Session,
    debrief: &Debrief,
    streak: usize,
    met: Option<StandingGoal>,
) {
    page.dim(0.5 * theme::ease_out(page.age * 3.0));
    let mut area = page.area.limited_to(SIZE);
    let sim = session.run.sim();

    let mut heading = area.cut_top(54.0);
    let corner = heading.cut_left(TOUCH_SIZE).cut_top(TOUCH_SIZE);
    page.arrive(3, |page| {
        placing::button(page, Widget::new(ResultAction::OpenStandings, corner), session)
    });
    let share = Widget::new(ResultAction::Share, heading.cut_right(TOUCH_SIZE).cut_top(TOUCH_SIZE));
    page.arrive(3, |page| page.icon_button(share, Icon::Share));
    page.arrive(0, |page| {
        let (verdict, colour) = verdict(sim, debrief);
        let title = flight_title(&session.run);
        let caption = TextStyle::caption(11.5, WHITE).centred().shadowed();
        page.canvas.text_in(&title, heading, 0.12, caption);
        page.canvas.text_in(
            &verdict,
            heading,
            0.6,
            TextStyle::heading(30.0, colour).centred().shadowed(),
        );
    });
    let buttons = area.cut_bottom(50.0);
    area.cut_bottom(8.0);
    if !session.card.challenges.is_empty() {
        let row = area.cut_bottom(38.0);
        area.cut_bottom(5.0);
        page.arrive(8, |page| rewards::challenges(page, row, session, debrief));
    }
    page.arrive(1, |page| {
        page.panel(area);
        let advice = advice(sim).map(|advice| (advice, RED_LIGHT.mix(WHITE, 0.5)));
        let reward = met.map(|it| (tr!("goal-met", name = reward_name(it.reward)), theme::GOLD));
        let remark = reward.or(advice).or_else(|| Some((placing::remark(session)?, theme::GHOST)));
        if remark.is_some() || streak > 0 || session.card.pays_stars {
            let line = area.cut_bottom(26.0).shrunk(16.0, 0.0);
            page.canvas.line(line.at(0.0, 0.0), line.at(1.0, 0.0), 1.0, HAIRLINE.faded(0.6));
            // If the flight has unlocked something, show that instead of a tip on how to do better.
            // Both are possible after Endless mode, where a flight ends in a loss but can still
            // earn medals.
            match remark.filter(|_| debrief.unlocked().is_none()) {
                Some((remark, colour)) => {
                    let style = TextStyle::new(13.0, colour).centred();
                    page.canvas.text_in(&remark, line, 0.5, style);
                }
                None if streak > 0 => page.arrive(22, |page| rewards::streak(page, line, streak)),
                None => page.arrive(22, |page| rewards::unlocks(page, line, debrief)),
            }
        }
        let [left, right] = area.shrunk(18.0, 7.0).columns(28.0);
        page.canvas.line(area.at(0.5, 0.1), area.at(0.5, 0.9), 1.0, HAIRLINE);
        score::breakdown(page, left, sim);
        score::prizes(page, right, session, debrief);
    });
    page.arrive(3, |page| choices(page, buttons, session, debrief.next_mission));
}

/// Paints the row of buttons. The most likely choice is always at the right, under the player's
/// thumb.
fn choices(
    page: &mut Page<ResultAction>,
    mut row: Rect,
    session: &Session,
    next_mission: Option<NextMission>,
) {
    let can_retry = session.run.checkpoint().is_some() && session.run.outcome() == Outcome::Lost;
    let again = (ResultAction::Restart, Icon::Restart, tr!("result-again"));
    let retry = (ResultAction::Retry, Icon::Play, tr!("result-checkpoint"));
    let skip = |next| (ResultAction::SkipTo(next), Icon::Skip, tr!("result-skip"));
    // The third icon button is normally Watch. Restart replaces Watch when Skip and Retry take both
    // of the buttons that have text.
    let mut third = session.has_replay().then_some((ResultAction::Watch, Icon::Eye));
    let (other, primary) = match next_mission {
        Some(NextMission::BySkipping(next)) if can_retry => {
            third = Some((ResultAction::Restart, Icon::Restart));
            (Some(skip(next)), retry)
        }
        Some(NextMission::BySkipping(next)) => (Some(skip(next)), again),
        Some(NextMission::AfterWin(next)) => {
            (Some(again), (ResultAction::OpenMission(next), Icon::Play, tr!("result-next")))
        }
        None if can_retry => (Some(again), retry),
        None => (None, again),
    };
    let icon_buttons = [(ResultAction::Back, Icon::Home), (ResultAction::OpenHangar, Icon::Ship)];
    for (action, icon) in icon_buttons.into_iter().chain(third) {
        page.icon_button(Widget::new(action, row.cut_left(TOUCH_SIZE + 4.0)), icon);
    }
    let mut add = |width: f32, emphasis, (action, icon, label): (_, _, String)| {
        row.cut_right(8.0);
        let widget = Widget::new(action, row.cut_right(width));
        match action {
            ResultAction::Retry => retry_button(page, widget, &label),
            _ => page.button(widget, emphasis, icon, &label),
        }
    };
    add(196.0, Emphasis::Primary, primary);
    if let Some(other) = other {
        add(152.0, Emphasis::Plain, other);
    }
}

fn retry_button(page: &mut Page<ResultAction>, widget: Widget<ResultAction>, label: &str) {
    let ink = page.plate(widget, Emphasis::Primary);
    let mut rect = widget.rect;
    let note = rect.cut_bottom(19.0);
    rect.cut_top(3.0);
    page.labelled_icon(rect, Icon::Play, label, TextStyle::heading(17.0, ink));
    let style = TextStyle::new(11.0, ink).centred();
    page.canvas.text_within(&tr!("result-checkpoint.note"), note.at(0.49, 0.4), 176.0, style);
}
