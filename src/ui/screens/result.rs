//! How a flight ended: medals, the score's breakdown, and what to do next.

use super::{grouped, medal_target, minutes};
use crate::sim::{Objective, Outcome, World};
use crate::ui::menu::{Action, Emphasis, Page, Widget};
use crate::ui::theme::{self, CYAN, GOLD, GOLD_DEEP, GOLD_LIGHT, HAIRLINE, INK, MIST, WHITE};
use crate::ui::{Colour, Icon, Layer, Paint, Rect, TextStyle, art};
use glam::{Vec2, vec2};

const SIZE: Vec2 = vec2(530.0, 312.0);
/// Paler than a threat's red, to be read against the dimmed world.
const DEFEAT: Colour = Colour::hex(0xff8088);
/// Seconds over which the score counts up. Each medal lands as the count passes its target.
const COUNT_SECONDS: f32 = 1.1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Debrief {
    /// The best score before this flight.
    pub best: Option<u32>,
    pub is_new_best: bool,
    /// The way on through the campaign, if there is one: a mission to play or to skip.
    pub onward: Option<Action>,
    /// This flight won the campaign's last mission.
    pub ends_campaign: bool,
}

impl Debrief {
    /// The score that the count has reached `age` seconds after the screen opened.
    fn counted(total: u32, age: f32) -> u32 {
        (f64::from(total) * f64::from((age / COUNT_SECONDS).clamp(0.0, 1.0))).round() as u32
    }

    /// The medals that are on show by then.
    pub fn medals_landed(world: &World, age: f32) -> [bool; 3] {
        let passed =
            world.stage().medals.earned_by(Self::counted(world.state().score.total(), age));
        std::array::from_fn(|rank| age > 0.0 && passed[rank] && world.medals()[rank])
    }
}

pub fn result(page: &mut Page, world: &World, debrief: &Debrief) {
    page.dim(0.5 * theme::ease_out(page.age * 3.0));
    let mut area = Rect::centred(page.area.centre(), SIZE);
    let counted = Debrief::counted(world.state().score.total(), page.age);

    let heading = area.cut_top(68.0);
    page.arrive(0, |page| {
        let (verdict, colour) = verdict(world, debrief);
        let caption = TextStyle::caption(12.0, WHITE).centred().shadowed();
        page.canvas.text_within(
            &world.stage().title,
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
        let [left, right] = area.shrunk(22.0, 16.0).columns(40.0);
        page.canvas.line(area.at(0.5, 0.12), area.at(0.5, 0.88), 1.0, HAIRLINE);
        breakdown(page, left, world);
        prizes(page, right, world, debrief, counted);
    });
    page.arrive(3, |page| choices(page, buttons.shrunk(6.0, 0.0), debrief.onward));
}

fn verdict(world: &World, debrief: &Debrief) -> (String, crate::ui::Colour) {
    let state = world.state();
    match state.outcome {
        Outcome::Won if debrief.ends_campaign => ("Campaign complete".into(), GOLD),
        Outcome::Won => ("Mission complete".into(), GOLD),
        _ if world.stage().objective == Objective::Endless => {
            (format!("Fell at wave {}", state.wave), CYAN)
        }
        _ if state.ship.hull > 0 => ("Out of time".into(), DEFEAT),
        _ => ("Ship lost".into(), DEFEAT),
    }
}

fn breakdown(page: &mut Page, mut rect: Rect, world: &World) {
    let (state, score) = (world.state(), world.state().score);
    let rings = match world.stage().rings.len() {
        0 => String::new(),
        all => format!("{} / {all}", state.ring_count()),
    };
    let hits = match state.hits_taken {
        0 => "untouched".into(),
        1 => "1 hit".into(),
        hits => format!("{hits} hits"),
    };
    let rows = [
        ("Rings", rings, score.rings),
        ("Enemies", String::new(), score.enemies),
        ("Time", minutes(state.seconds()), score.time),
        ("Hull", hits, score.hull),
    ];
    let height = rect.height() / rows.len() as f32;
    for (n, (label, detail, points)) in rows.into_iter().enumerate() {
        let row = rect.cut_top(height);
        page.arrive(2 + n as u32, |page| {
            let width = page.canvas.text(label, row.at(0.0, 0.5), TextStyle::new(15.0, WHITE));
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

fn prizes(page: &mut Page, mut rect: Rect, world: &World, debrief: &Debrief, counted: u32) {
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
            page.canvas.text("New best", tag.centre(), TextStyle::heading(12.0, INK).centred());
        });
    } else if let Some(best) = debrief.best {
        let style = TextStyle::caption(11.0, MIST).centred();
        page.canvas.text(&format!("Best {}", grouped(best)), line.centre(), style);
    }

    let sockets = rect
        .columns::<3>(0.0)
        .into_iter()
        .zip(targets)
        .zip(Debrief::medals_landed(world, page.age))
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
fn choices(page: &mut Page, mut row: Rect, onward: Option<Action>) {
    let again = (Action::Restart, Icon::Restart, "Fly again");
    let (other, likeliest) = match onward {
        Some(next @ Action::PlayMission(_)) => (Some(again), (next, Icon::Play, "Next")),
        Some(skip) => (Some((skip, Icon::Skip, "Skip")), again),
        None => (None, again),
    };
    let mut add = |rect: Rect, emphasis, (action, icon, label)| {
        page.button(Widget::new(action, rect), emphasis, icon, label);
    };
    if other.is_none() {
        row = row.shrunk(80.0, 0.0);
    }
    add(row.cut_right(200.0), Emphasis::Primary, likeliest);
    row.cut_right(8.0);
    add(row.cut_left(150.0), Emphasis::Plain, (Action::Back, Icon::Home, "Menu"));
    row.cut_left(8.0);
    if let Some(other) = other {
        add(row, Emphasis::Plain, other);
    }
}
