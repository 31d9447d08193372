//! The parts of the result screen that show the challenges and what the player's stars unlock.

use crate::content::Unlock;
use crate::run::challenges::tally;
use crate::screens::common::{art, wording};
use crate::session::{Debrief, Session};
use crate::text::tr;
use crate::ui::menu::{Action, Page};
use crate::ui::theme::{CYAN, GOLD, GOLD_DEEP, HAIRLINE, MIST, PANEL, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;

pub fn challenges<A: Action>(page: &mut Page<A>, row: Rect, session: &Session, debrief: &Debrief) {
    let run = &session.run;
    let all = &session.card.challenges;
    for (index, (&(challenge, was_met), mut rect)) in
        all.iter().zip(row.cells(all.len(), 1, vec2(5.0, 0.0))).enumerate()
    {
        let is_new = debrief.new_challenges[index];
        let is_met = was_met || debrief.new_challenges[index];
        page.canvas.rounded(rect, 8.0, if is_new { PANEL.mix(GOLD_DEEP, 0.25) } else { PANEL });
        page.canvas.rounded_outline(rect, 8.0, 1.2, if is_new { GOLD } else { HAIRLINE });
        let mark = rect.cut_left(34.0);
        let short = tally(challenge, run.sim(), run.stats())
            .filter(|(count, wanted)| !is_met && (1..*wanted).contains(count));
        art::challenge_star(
            page.canvas,
            mark.at(0.52, if short.is_some() { 0.34 } else { 0.5 }),
            17.0,
            is_met,
        );
        if let Some((count, wanted)) = short {
            page.canvas.text_within(
                &progress_label(count, wanted),
                mark.at(0.52, 0.78),
                32.0,
                TextStyle::new(10.0, CYAN).centred(),
            );
        }
        let words = wording::challenge(challenge);
        let style = TextStyle::new(11.5, if is_met { GOLD } else { WHITE });
        rect.cut_right(4.0);
        let style = page.canvas.fitted(&words, rect.size() - 1.0, style);
        let height = page.canvas.paragraph_height(&words, rect.width(), style) + 0.5;
        page.canvas.paragraph(&words, rect.limited_to(vec2(rect.width(), height)), style);
    }
}

/// Formats the progress towards a challenge. The target is omitted if it has too many digits to
/// fit.
fn progress_label(count: u32, wanted: u32) -> String {
    if wanted < 100 {
        tr!("count-of-tight", count = count, all = wanted)
    } else {
        count.to_string()
    }
}

/// Paints the item that this flight unlocked, or otherwise the next item to unlock.
pub fn unlocks<A: Action>(page: &mut Page<A>, line: Rect, debrief: &Debrief) {
    let after = debrief.stars_after;
    let (words, colour) = match (debrief.unlocked(), Unlock::beyond(after).next()) {
        (Some(unlock), _) => (tr!("result-unlocked", name = wording::unlock_in_full(unlock)), GOLD),
        (None, Some(next)) => (
            tr!(
                "result-next-unlock",
                stars = next.stars() - after,
                name = wording::unlock_in_full(next)
            ),
            MIST,
        ),
        (None, None) => return,
    };
    page.labelled_icon(line, Icon::Star, &words, TextStyle::new(12.5, colour));
}

/// Paints the player's streak of daily courses, as a number of days in a row.
pub fn streak<A: Action>(page: &mut Page<A>, line: Rect, days: usize) {
    let words = tr!("daily-streak", days = days);
    page.labelled_icon(line, Icon::Calendar, &words, TextStyle::new(12.5, GOLD));
}
