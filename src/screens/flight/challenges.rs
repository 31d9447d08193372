//! The list of a flight's challenges, which the countdown and the pause screen show.

use crate::run::challenges::{Standing, standings, tally};
use crate::screens::common::{art, wording};
use crate::session::Session;
use crate::text::tr;
use crate::ui::menu::{Action, Page};
use crate::ui::theme::{GOLD, INK, MIST, RED_LIGHT, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::{Vec2, vec2};

const ROW_HEIGHT: f32 = 17.0;
const PADDING: Vec2 = vec2(12.0, 4.0);
const STAR_WIDTH: f32 = 20.0;
/// The width of the column that shows each challenge's status.
const STANDING_WIDTH: f32 = 62.0;
const STYLE: TextStyle = TextStyle::new(12.0, WHITE);

/// Paints the list of challenges on a panel. `bottom` is the middle of the panel's bottom edge, but
/// the panel moves if necessary to stay inside the page. A gold star marks a challenge that an
/// earlier flight has met.
pub fn paint<A: Action>(page: &mut Page<A>, session: &Session, bottom: Vec2) {
    let run = &session.run;
    let challenges = &run.sim().stage().challenges;
    if challenges.is_empty() {
        return;
    }
    let texts = Vec::from_iter(challenges.iter().copied().map(wording::challenge));
    let widest = texts.iter().map(|text| page.canvas.measure(text, STYLE)).fold(0.0, f32::max);
    let standing_width = if session.has_begun() { STANDING_WIDTH } else { 0.0 };
    let size = vec2(STAR_WIDTH + widest + standing_width + 1.0, ROW_HEIGHT * texts.len() as f32);
    let size = (size + 2.0 * PADDING).min(page.area.size());
    let centres = page.area.shrunk(size.x / 2.0, size.y / 2.0);
    let panel = Rect::centred(centres.clamp(bottom - Vec2::Y * size.y / 2.0), size);
    page.canvas.rounded(panel, 7.0, INK.faded(0.6));

    let mut rows = panel.shrunk(PADDING.x, PADDING.y);
    let standings = standings(run.sim(), run.stats());
    for (index, (text, standing)) in texts.iter().zip(standings).enumerate() {
        let mut row = rows.cut_top(ROW_HEIGHT);
        let is_earned = session.card.challenges.get(index).is_some_and(|&(_, is_met)| is_met);
        art::challenge_star(page.canvas, row.cut_left(STAR_WIDTH).at(0.3, 0.5), 12.0, is_earned);
        let cell = row.cut_right(standing_width);
        let mark = cell.at(1.0, 0.5) - Vec2::X * 6.0;
        let colour = match standing {
            Standing::Open => WHITE,
            Standing::Met => GOLD,
            Standing::Lost => MIST.faded(0.7),
        };
        page.canvas.text_in(text, row, 0.5, TextStyle { colour, ..STYLE });
        match (standing, tally(challenges[index], run.sim(), run.stats())) {
            _ if !session.has_begun() => {}
            (Standing::Met, _) => page.canvas.icon(Icon::Tick, mark, 13.0, GOLD),
            (Standing::Lost, _) => page.canvas.icon(Icon::Close, mark, 11.0, RED_LIGHT),
            (Standing::Open, Some((count, all))) => {
                let words = tr!("count-of-tight", count = count, all = all);
                page.canvas.text_in(&words, cell, 0.5, TextStyle::new(12.0, MIST).right());
            }
            (Standing::Open, None) => {}
        }
    }
}
