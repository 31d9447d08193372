//! How a flight ended: medals, the score's breakdown, and what to do next.

use super::common::{medal_target, restart, tick_session};
use super::{Context, Destination, Motion, Role, Screen, Shortcut, Time, Transition, Widgets, art};
use crate::content::Feat;
use crate::content::enemies::Body;
use crate::session::{Debrief, Onward, mission};
use crate::sim::hazard::HazardKind;
use crate::sim::stage::Stake;
use crate::sim::{Harm, Objective, Outcome, World};
use crate::sound::MenuCue;
use crate::text::{grouped, minutes, tr};
use crate::ui::menu::{Emphasis, Page, Widget};
use crate::ui::theme::{self, CYAN, GOLD, GOLD_DEEP, GOLD_LIGHT, HAIRLINE, INK, MIST, WHITE};
use crate::ui::{Colour, Icon, Layer, Paint, Rect, TextStyle};
use glam::{Vec2, vec2};

const SIZE: Vec2 = vec2(530.0, 312.0);
/// Paler than a threat's red, to be read against the dimmed world.
const DEFEAT: Colour = Colour::hex(0xff8088);
/// Seconds over which the score counts up. Each medal lands as the count passes its target.
const COUNT_SECONDS: f32 = 1.1;

pub struct ResultScreen {
    debrief: Debrief,
    /// The medals that have been sounded.
    chimed: [bool; 3],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ResultAction {
    PlayMission(usize),
    Restart,
    /// Goes on from the last checkpoint.
    Retry,
    Back,
}

impl ResultScreen {
    pub fn new(debrief: Debrief) -> Self {
        Self { debrief, chimed: [false; 3] }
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

    /// It comes while thumbs are still flying.
    fn input_delay(&self) -> f32 {
        0.4
    }

    /// A level that has been edited and reloaded has no result.
    fn update(&mut self, _time: Time, context: &mut Context) -> Transition {
        match context.session.as_ref().and_then(|session| session.debrief()) {
            Some(_) => Transition::Stay,
            None => Transition::Open(Destination::Pause),
        }
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        tick_session(context);
        Transition::Stay
    }

    fn animate(&mut self, time: Time, context: &mut Context) {
        let Some(session) = &context.session else { return };
        let landed = medals_landed(session.run.world(), time.age);
        if std::mem::replace(&mut self.chimed, landed) != landed {
            context.cues.push(MenuCue::Medal);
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
        if let Some(session) = &context.session {
            result(page, session.run.world(), &self.debrief, session.run.checkpoint().is_some());
        }
    }

    fn act(&mut self, action: ResultAction, context: &mut Context) -> Transition {
        match action {
            ResultAction::PlayMission(number) => Transition::fly(mission(number), context),
            ResultAction::Restart => restart(context),
            ResultAction::Retry => {
                context
                    .session
                    .iter_mut()
                    .for_each(|session| session.retry(&context.store.profile));
                context.board();
                Transition::Open(Destination::Countdown { is_start: false })
            }
            ResultAction::Back => Transition::Back,
        }
    }
}

/// The score that the count has reached `age` seconds after the screen opened.
fn counted(world: &World, age: f32) -> u32 {
    let share = f64::from((age / COUNT_SECONDS).clamp(0.0, 1.0));
    (f64::from(world.state().score.total()) * share).round() as u32
}

/// The medals that are on show by then.
fn medals_landed(world: &World, age: f32) -> [bool; 3] {
    let passed = world.stage().medals.earned_by(counted(world, age));
    let may_earn = age > 0.0 && !world.state().was_invulnerable;
    std::array::from_fn(|rank| may_earn && passed[rank] && world.medals()[rank])
}

fn result(page: &mut Page<ResultAction>, world: &World, debrief: &Debrief, has_checkpoint: bool) {
    page.dim(0.5 * theme::ease_out(page.age * 3.0));
    let mut area = Rect::centred(page.area.centre(), SIZE);
    let counted = counted(world, page.age);

    let heading = area.cut_top(68.0);
    page.arrive(0, |page| {
        let (verdict, colour) = verdict(world, debrief);
        let caption = TextStyle::caption(12.0, WHITE).centred().shadowed();
        let title = &world.stage().title;
        page.canvas.text_within(
            &if world.state().was_invulnerable {
                tr!("result-assisted", name = title.as_str())
            } else {
                title.clone()
            },
            heading.at(0.5, 0.1),
            heading.width(),
            caption,
        );
        page.canvas.text(
            &verdict,
            heading.at(0.5, 0.54),
            TextStyle::heading(34.0, colour).centred().shadowed(),
        );
    });
    let buttons = area.cut_bottom(52.0);
    area.cut_bottom(14.0);
    page.arrive(1, |page| {
        page.panel(area);
        if let Some(advice) = advice(world) {
            let line = area.cut_bottom(26.0).shrunk(16.0, 0.0);
            page.canvas.text_within(
                &advice,
                line.at(0.5, 0.3),
                line.width(),
                TextStyle::new(13.0, DEFEAT.mix(WHITE, 0.5)).centred(),
            );
        }
        let [left, right] = area.shrunk(22.0, 16.0).columns(40.0);
        page.canvas.line(area.at(0.5, 0.12), area.at(0.5, 0.88), 1.0, HAIRLINE);
        breakdown(page, left, world);
        prizes(page, right, world, debrief, counted);
    });
    let can_retry = has_checkpoint && world.state().outcome == Outcome::Lost;
    page.arrive(3, |page| choices(page, buttons.shrunk(6.0, 0.0), debrief.onward, can_retry));
}

/// After a loss: what did it, and one tip.
fn advice(world: &World) -> Option<String> {
    let state = world.state();
    let cause = match state.last_harm.filter(|_| state.ship.hull == 0) {
        _ if state.outcome != Outcome::Lost => return None,
        None if world.stage().objective == Objective::Endless => return None,
        None => match world.lost_stake() {
            Some(Stake::Race { .. }) => "loss-race",
            Some(Stake::Getaway(_)) => "loss-getaway",
            Some(Stake::Wards) => "loss-wards",
            _ => "loss-time",
        },
        Some(Harm::Hazard(HazardKind::Avalanche)) => "loss-avalanche",
        Some(Harm::Hazard(HazardKind::Shell)) => "loss-shell",
        Some(Harm::Ground) => "loss-ground",
        Some(Harm::Solid) => "loss-solid",
        Some(Harm::Hazard(HazardKind::Lava)) => "loss-lava",
        Some(Harm::Hazard(_)) => "loss-hazard",
        Some(Harm::Shot) => "loss-shot",
        Some(Harm::Enemy(kind)) if kind.spec().is_mine() => "loss-mine",
        Some(Harm::Enemy(kind)) if matches!(kind.spec().body, Body::Paired) => "loss-beam",
        Some(Harm::Enemy(_)) => "loss-rammed",
    };
    Some(tr!(cause))
}

fn verdict(world: &World, debrief: &Debrief) -> (String, Colour) {
    let state = world.state();
    match state.outcome {
        Outcome::Won if debrief.ends_campaign => (tr!("result-campaign-won"), GOLD),
        Outcome::Won => (tr!("result-won"), GOLD),
        _ if world.stage().objective == Objective::Endless && state.ship.hull > 0 => {
            (tr!("result-ended", number = state.wave), CYAN)
        }
        _ if world.stage().objective == Objective::Endless => {
            (tr!("result-fell", number = state.wave), CYAN)
        }
        _ if state.ship.hull == 0 => (tr!("result-ship-lost"), DEFEAT),
        _ => match world.lost_stake() {
            Some(Stake::Race { .. }) => (tr!("result-outraced"), DEFEAT),
            Some(Stake::Getaway(_)) => (tr!("result-getaway"), DEFEAT),
            Some(Stake::Wards) => (tr!("result-wards-lost"), DEFEAT),
            _ => (tr!("result-out-of-time"), DEFEAT),
        },
    }
}

fn breakdown(page: &mut Page<ResultAction>, mut rect: Rect, world: &World) {
    let (state, score) = (world.state(), world.state().score);
    let rings = match world.stage().rings.len() {
        0 => String::new(),
        all => tr!("count-of", count = state.ring_count(), all = all),
    };
    let hits = tr!("result-hits", count = state.hits_taken);
    let rows = [
        (tr!("rings"), rings, score.rings),
        (tr!("result-enemies"), String::new(), score.enemies),
        (
            tr!("result-feats"),
            Feat::ALL
                .map(|feat| state.feats.count(feat))
                .into_iter()
                .fold(0, u32::saturating_add)
                .to_string(),
            score.feats,
        ),
        (tr!("time"), minutes(state.seconds()), score.time),
        (tr!("result-hull"), hits, score.hull),
    ];
    let height = rect.height() / rows.len() as f32;
    for (n, (label, detail, points)) in rows.into_iter().enumerate() {
        let row = rect.cut_top(height);
        page.arrive(2 + n as u32, |page| {
            let width = page.canvas.text(&label, row.at(0.0, 0.5), TextStyle::new(15.0, WHITE));
            let after = row.at(0.0, 0.5) + vec2(width + 9.0, 1.0);
            page.canvas.text_within(&detail, after, 84.0, TextStyle::new(12.0, MIST));
            let style = TextStyle::new(16.0, if points > 0 { WHITE } else { MIST.faded(0.6) });
            page.canvas.text_within(
                &grouped(points),
                row.at(1.0, 0.5),
                76.0,
                style.right().tabular(),
            );
            if n > 0 {
                page.canvas.line(row.at(0.0, 0.0), row.at(1.0, 0.0), 1.0, HAIRLINE.faded(0.5));
            }
        });
    }
}

fn prizes(
    page: &mut Page<ResultAction>,
    mut rect: Rect,
    world: &World,
    debrief: &Debrief,
    counted: u32,
) {
    let targets = world.stage().medals.0;
    if targets.iter().all(Option::is_none) {
        rect.cut_top(36.0);
    }
    let total = TextStyle::heading(38.0, WHITE).centred().tabular();
    page.canvas.text_within(&grouped(counted), rect.cut_top(42.0).centre(), rect.width(), total);
    let line = rect.cut_top(24.0);
    if debrief.is_new_best {
        page.arrive(20, |page| {
            let tag = Rect::centred(line.centre(), vec2(104.0, 20.0));
            page.canvas.slanted(tag, theme::SLANT, 0.0, Paint::down(tag, GOLD_LIGHT, GOLD_DEEP));
            page.canvas.text(
                &tr!("result-new-best"),
                tag.centre(),
                TextStyle::heading(12.0, INK).centred(),
            );
        });
    } else if let Some(best) = debrief.best {
        let style = TextStyle::caption(11.0, MIST).centred();
        page.canvas.text(&tr!("best", score = grouped(best)), line.centre(), style);
    }

    let sockets = rect
        .columns::<3>(0.0)
        .into_iter()
        .zip(targets)
        .zip(medals_landed(world, page.age))
        .enumerate();
    for (rank, ((cell, target), landed)) in sockets {
        let Some(target) = target else { continue };
        let centre = cell.at(0.5, 0.45);
        art::medal(page.canvas, centre, 24.0, rank, false);
        if landed {
            let reached = COUNT_SECONDS * target as f32 / world.state().score.total().max(1) as f32;
            let settled = theme::ease_out((page.age - reached) * 4.0);
            let scale = if page.motion { 1.7 - 0.7 * settled } else { 1.0 };
            page.layer(Layer { offset: centre, scale, opacity: settled }, |page| {
                page.canvas.glow(Vec2::ZERO, 46.0, art::MEDAL_COLOURS[rank].1.faded(0.5));
                art::medal(page.canvas, Vec2::ZERO, 25.0, rank, true);
            });
        }
        let style = TextStyle::new(11.5, if landed { WHITE } else { MIST }).centred();
        page.canvas.text_within(
            &medal_target(target),
            cell.at(0.5, 0.94),
            cell.width() - 4.0,
            style,
        );
    }
}

/// The likeliest choice is always at the right, under the thumb.
fn choices(page: &mut Page<ResultAction>, mut row: Rect, onward: Option<Onward>, can_retry: bool) {
    let again = (ResultAction::Restart, Icon::Restart, tr!("result-again"));
    let (other, likeliest) = match onward {
        _ if can_retry => {
            (Some(again), (ResultAction::Retry, Icon::Play, tr!("result-checkpoint")))
        }
        Some(Onward::Next(next)) => {
            (Some(again), (ResultAction::PlayMission(next), Icon::Play, tr!("result-next")))
        }
        Some(Onward::SkipTo(next)) => {
            (Some((ResultAction::PlayMission(next), Icon::Skip, tr!("result-skip"))), again)
        }
        None => (None, again),
    };
    let mut add = |rect: Rect, emphasis, (action, icon, label): (_, _, String)| {
        page.button(Widget::new(action, rect), emphasis, icon, &label);
    };
    if other.is_none() {
        row = row.shrunk(80.0, 0.0);
    }
    add(row.cut_right(200.0), Emphasis::Primary, likeliest);
    row.cut_right(8.0);
    add(row.cut_left(150.0), Emphasis::Plain, (ResultAction::Back, Icon::Home, tr!("menu")));
    row.cut_left(8.0);
    if let Some(other) = other {
        add(row, Emphasis::Plain, other);
    }
}
