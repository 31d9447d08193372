//! The parts of the result screen that show the score's breakdown, the medals, and the comparison
//! with the player's best.

use crate::content::Feat;
use crate::screens::common::art;
use crate::screens::common::wording::{measurement, medal_target, record};
use crate::session::{Debrief, Session};
use crate::sim::{Measure, Measurement, Outcome, Simulation};
use crate::storage::RecordOrigin;
use crate::text::{decimal, grouped, minutes, signed, tr};
use crate::ui::menu::{Action, Page};
use crate::ui::theme::{self, GOLD_DEEP, GOLD_LIGHT, HAIRLINE, INK, MIST, WHITE};
use crate::ui::{Layer, Paint, Rect, TextStyle};
use glam::{Vec2, vec2};

/// How long the displayed result takes to count up, in seconds.
const COUNT_SECONDS: f32 = 1.1;
/// The text that replaces the time after a loss, in a level where flights are compared by time.
const NO_TIME: &str = "-:--";

/// The flight's score or time, whichever the level uses. A lost flight has no time.
fn result(sim: &Simulation) -> Option<Measurement> {
    let state = sim.state();
    let winning_seconds = (state.outcome == Outcome::Won).then(|| state.seconds());
    sim.stage().medals.measure().of(state.player.score.total(), winning_seconds)
}

/// The value that the counting animation shows, `age` seconds after the screen opened.
fn counted(result: Measurement, age: f32) -> Measurement {
    let fraction = f64::from((age / COUNT_SECONDS).clamp(0.0, 1.0));
    let part = |whole: u32| (f64::from(whole) * fraction).round() as u32;
    match result {
        Measurement::Score(points) => Measurement::Score(part(points)),
        Measurement::Time(time) => Measurement::Time(part(time)),
    }
}

/// When an earned medal appears, in seconds after the screen opened. A medal for a score appears
/// as the count passes its target. Medals for a time appear at even intervals.
fn appearance_time(sim: &Simulation, rank: usize) -> f32 {
    let medals = sim.stage().medals;
    let fraction = match (medals.measure(), medals.0[rank]) {
        (Measure::Score, Some(Measurement::Score(target))) => {
            target as f32 / sim.player().score.total().max(1) as f32
        }
        _ => (rank + 1) as f32 / 3.0,
    };
    COUNT_SECONDS * fraction
}

/// Returns which medals are visible, `age` seconds after the screen opened.
pub fn visible_medals(sim: &Simulation, age: f32) -> [bool; 3] {
    let earned = sim.medals();
    std::array::from_fn(|rank| earned[rank] && age > appearance_time(sim, rank))
}

pub fn breakdown<A: Action>(page: &mut Page<A>, mut rect: Rect, sim: &Simulation) {
    let state = sim.state();
    let score = sim.player().score;
    let rings = match sim.stage().rings.len() {
        0 => String::new(),
        // After a loss, show only the rings taken and not the level's total. Players would mistake
        // the total for the number of rings that a win needs.
        _ if state.outcome == Outcome::Lost => state.ring_count().to_string(),
        all => tr!("count-of", count = state.ring_count(), all = all),
    };
    let hits = tr!("result-hits", count = state.player.hits_taken);
    let mut rows = vec![
        (tr!("rings"), rings, score.rings),
        (tr!("result-enemies"), String::new(), score.enemies),
        (
            tr!("result-feats"),
            Feat::ALL
                .map(|feat| state.player.feats.count(feat))
                .into_iter()
                .fold(0, u32::saturating_add)
                .to_string(),
            score.feats,
        ),
        (tr!("time"), minutes(state.seconds()), score.time),
        (tr!("result-hull"), hits, score.hull),
    ];
    // In a level that is judged by time, the large number beside this list is the time. The total
    // score therefore gets a row in the list.
    if sim.stage().medals.measure() == Measure::Time {
        rows.push((tr!("score"), String::new(), score.total()));
    }
    let height = rect.height() / rows.len() as f32;
    for (n, (label, detail, points)) in rows.into_iter().enumerate() {
        let row = rect.cut_top(height);
        page.arrive(2 + n as u32, |page| {
            let width = page.canvas.text(&label, row.at(0.0, 0.5), TextStyle::new(14.0, WHITE));
            let after = row.at(0.0, 0.5) + vec2(width + 9.0, 1.0);
            page.canvas.text_within(&detail, after, 84.0, TextStyle::new(12.0, MIST));
            let style = TextStyle::new(15.0, if points > 0 { WHITE } else { MIST.faded(0.6) });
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

pub fn prizes<A: Action>(page: &mut Page<A>, mut rect: Rect, session: &Session, debrief: &Debrief) {
    let sim = session.run.sim();
    let pays_stars = session.card.pays_stars;
    let targets = sim.stage().medals.0;
    if targets.iter().all(Option::is_none) {
        rect.cut_top(30.0);
    }
    let total = TextStyle::heading(34.0, WHITE).centred().tabular();
    let counted = result(sim).map(|result| measurement(counted(result, page.age)));
    page.canvas.text_in(counted.as_deref().unwrap_or(NO_TIME), rect.cut_top(38.0), 0.5, total);
    let line = rect.cut_top(22.0);
    page.arrive(20, |page| comparison_with_best(page, line, sim, debrief));

    // A level with no medal targets has only the medal for winning, so that medal is centred.
    if targets[1..].iter().all(Option::is_none) {
        let shift = Vec2::X * rect.width() / 3.0;
        rect = Rect { min: rect.min + shift, max: rect.max + shift };
    }
    let slots = rect
        .columns::<3>(0.0)
        .into_iter()
        .zip(targets)
        .zip(visible_medals(sim, page.age))
        .enumerate();
    for (rank, ((cell, target), visible)) in slots {
        let Some(target) = target else { continue };
        let centre = cell.at(0.5, 0.38);
        art::medal(page.canvas, centre, 20.0, rank, false, pays_stars);
        if visible {
            let settled = theme::ease_out((page.age - appearance_time(sim, rank)) * 4.0);
            let scale = if page.motion { 1.7 - 0.7 * settled } else { 1.0 };
            page.layer(Layer { offset: centre, scale, opacity: settled }, |page| {
                page.canvas.glow(Vec2::ZERO, 40.0, art::MEDAL_COLOURS[rank].shade.faded(0.5));
                art::medal(page.canvas, Vec2::ZERO, 21.0, rank, true, pays_stars);
            });
        }
        let style = TextStyle::new(11.5, if visible { WHITE } else { MIST }).centred();
        page.canvas.text_within(
            &medal_target(target),
            cell.at(0.5, 0.9),
            cell.width() - 4.0,
            style,
        );
    }
}

/// Formats the difference between this flight and the player's best result under the same
/// conditions. If the two cannot be compared, formats the most relevant best result instead.
fn difference_from_best(sim: &Simulation, debrief: &Debrief) -> Option<String> {
    let best = debrief.best?;
    let Some(own) = result(sim).filter(|_| matches!(best.origin, RecordOrigin::SameClass(_)))
    else {
        let words = record(best);
        return Some(if debrief.is_new_best { words } else { tr!("best", score = words) });
    };
    let lead = Some(own.rank() - best.value.rank()).filter(|&lead| lead != 0)?;
    let difference = match own.measure() {
        Measure::Score => signed(lead),
        Measure::Time => {
            let sign = if lead > 0 { '−' } else { '+' };
            let seconds = decimal(lead.abs() as f32 / 100.0, 2);
            tr!("result-seconds", seconds = format!("{sign}{seconds}"))
        }
    };
    Some(if debrief.is_new_best {
        difference
    } else {
        tr!("result-against-best", points = difference)
    })
}

fn comparison_with_best<A: Action>(
    page: &mut Page<A>,
    mut line: Rect,
    sim: &Simulation,
    debrief: &Debrief,
) {
    if sim.state().used_checkpoint {
        let style = TextStyle::new(11.5, MIST).centred();
        page.canvas.text_in(&tr!("no-record"), line, 0.5, style);
        return;
    }
    let words = difference_from_best(sim, debrief).unwrap_or_default();
    let style = TextStyle::new(11.5, MIST);
    let tag = if debrief.is_new_best { 92.0 } else { 0.0 };
    let width = page.canvas.measure(&words, style).min(line.width() - tag);
    line = line.limited_to(vec2(tag + width, 18.0));
    if debrief.is_new_best {
        let tag = line.cut_left(tag).shrunk(4.0, 0.0);
        page.canvas.slanted(tag, theme::SLANT, 0.0, Paint::down(tag, GOLD_LIGHT, GOLD_DEEP));
        page.canvas.text_within(
            &tr!("result-new-best"),
            tag.centre(),
            tag.width() - 8.0,
            TextStyle::heading(11.5, INK).centred(),
        );
    }
    page.canvas.text_within(&words, line.at(0.0, 0.5), width + 0.5, style);
}
