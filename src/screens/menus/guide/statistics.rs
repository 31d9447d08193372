//! The guide's page of totals over all of the player's flights.

use crate::content::Feat;
use crate::level::daily::Date;
use crate::sim::TICKS_PER_SECOND;
use crate::storage::{Counter, Profile};
use crate::text::{grouped, tr};
use crate::ui::menu::{Action, Page};
use crate::ui::theme::{GOLD, MIST, RAISED, WHITE};
use crate::ui::{Rect, TextStyle};
use glam::Vec2;

pub fn paint<A: Action>(page: &mut Page<A>, body: Rect, profile: &Profile, today: Date) {
    let statistics = &profile.statistics;
    let streak = profile.streak(today);
    let count = |counter| grouped(statistics.count(counter));
    let minutes = statistics.count(Counter::Ticks) / u64::from(60 * TICKS_PER_SECOND);
    let feats =
        Feat::ALL.map(|feat| statistics.feats(feat)).into_iter().fold(0, u64::saturating_add);
    let figures = [
        ("statistic-stars", profile.stars().to_string()),
        ("statistic-streak", streak.current.to_string()),
        ("statistic-longest-streak", streak.longest.to_string()),
        ("statistic-wins", count(Counter::Wins)),
        ("statistic-flights", count(Counter::Flights)),
        ("statistic-time", tr!("hours-and-minutes", hours = minutes / 60, minutes = minutes % 60)),
        (
            "statistic-distance",
            tr!("kilometres", number = grouped(statistics.count(Counter::Centimetres) / 100_000)),
        ),
        ("rings", count(Counter::Rings)),
        ("statistic-kills", count(Counter::Kills)),
        ("result-feats", grouped(feats)),
        ("statistic-dashes", count(Counter::Dashes)),
        ("pause-hits", count(Counter::Hits)),
    ];
    for (index, ((id, value), cell)) in
        figures.into_iter().zip(body.cells(4, 3, Vec2::splat(6.0))).enumerate()
    {
        let max_width = cell.width() - 12.0;
        let colour = if index < 4 { GOLD } else { WHITE };
        page.canvas.rounded(cell, 7.0, RAISED.faded(0.5));
        page.canvas.text_within(
            &value,
            cell.at(0.5, 0.4),
            max_width,
            TextStyle::heading(24.0, colour).centred(),
        );
        page.canvas.text_within(
            &tr!(id),
            cell.at(0.5, 0.74),
            max_width,
            TextStyle::caption(10.0, MIST).centred(),
        );
    }
}
