//! Shows the standing goals of the Expedition, with their progress and their rewards.

use super::wording::{challenge, reward_name};
use crate::content::Challenge;
use crate::content::expedition::{Counting, StandingGoal, Task};
use crate::run::Run;
use crate::storage::{CurrentGoals, Expeditions};
use crate::text::tr;
use crate::ui::menu::{Action, Page};
use crate::ui::theme::{CYAN, GOLD, HAIRLINE, INK, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::{Vec2, vec2};

const COMPACT_SIZE: Vec2 = vec2(470.0, 59.0);
const COUNT_WIDTH: f32 = 58.0;

fn words(goal: &StandingGoal) -> String {
    let count = goal.count;
    let task = match goal.task {
        Task::Sectors => tr!("goal-sectors", count = count),
        Task::Rings => tr!("goal-rings", count = count),
        Task::Kills => challenge(Challenge::Kills(count)),
        Task::Rams => challenge(Challenge::Rams(count)),
        Task::Chain => challenge(Challenge::Chain(count)),
        Task::Feat(feat) => challenge(Challenge::Feat(feat, count)),
    };
    match goal.counting {
        Counting::Twice => tr!("goal-twice", task = task),
        Counting::InAll => task,
        Counting::InOneRun => tr!("goal-in-one-run", task = task),
    }
}

/// Paints the goals in three rows, each with a bar and its reward.
pub fn paint<A: Action>(page: &mut Page<A>, rect: Rect, goals: CurrentGoals, record: &Expeditions) {
    if goals[0].is_none() {
        page.labelled_icon(rect, Icon::Tick, &tr!("goal-all-met"), TextStyle::new(13.0, GOLD));
    }
    for (goal, row) in goals.into_iter().flatten().zip(rect.cells(1, 3, Vec2::ZERO)) {
        let mut row = row.limited_to(vec2(row.width(), 46.0));
        let is_met = record.has_met(&goal);
        let colour = if is_met { GOLD } else { CYAN };
        let mut below = row.cut_bottom(16.0);
        let style = page.canvas.fitted(&words(&goal), row.size(), TextStyle::new(12.5, WHITE));
        let height = page.canvas.paragraph_height(&words(&goal), row.width(), style) + 0.5;
        page.canvas.paragraph(&words(&goal), row.cut_bottom(height.min(row.height())), style);

        let progress = record.progress(&goal);
        let bar = below.cut_left(44.0).limited_to(vec2(44.0, 5.0));
        page.canvas.rounded(bar, 2.5, HAIRLINE);
        if progress > 0 {
            let filled = bar.at((progress as f32 / goal.target() as f32).max(0.12), 1.0);
            page.canvas.rounded(Rect { max: filled, ..bar }, 2.5, colour);
        }
        let count = tr!("count-of-tight", count = progress, all = goal.target());
        let cell = below.cut_left(COUNT_WIDTH).shrunk(5.0, 0.0);
        page.canvas.text_in(&count, cell, 0.5, TextStyle::new(11.0, colour));
        let icon = if is_met { Icon::Tick } else { Icon::Lock };
        let colour = if is_met { GOLD } else { MIST };
        page.canvas.icon(icon, below.cut_left(16.0).at(0.35, 0.5), 11.0, colour);
        page.canvas.text_in(&reward_name(goal.reward), below, 0.5, TextStyle::new(11.5, colour));
    }
}

/// Paints one line for each goal, with the progress that the goal would have if `run` ended now.
/// `bottom` is the middle of the panel's bottom edge.
pub fn paint_compact<A: Action>(page: &mut Page<A>, record: &Expeditions, run: &Run, bottom: Vec2) {
    let size = COMPACT_SIZE.min(page.area.size());
    let panel = Rect::centred(bottom - Vec2::Y * size.y / 2.0, size);
    page.canvas.rounded(panel, 7.0, INK.faded(0.6));
    let rows = panel.shrunk(12.0, 4.0).cells(1, 3, Vec2::ZERO);
    for (goal, mut row) in record.current_goals().into_iter().flatten().zip(rows) {
        let progress = record.progress_with(&goal, run);
        let colour = if progress == goal.target() { GOLD } else { WHITE };
        let count = tr!("count-of-tight", count = progress, all = goal.target());
        let style = TextStyle::new(12.0, colour);
        page.canvas.text_in(&count, row.cut_right(COUNT_WIDTH), 0.5, style.right());
        page.canvas.text_in(&words(&goal), row, 0.5, style);
    }
}
