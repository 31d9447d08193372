//! The row of recent days whose Daily the player can choose.

use crate::level::daily::{self, DAYS_IN_MENU, Date};
use crate::screens::common::art;
use crate::storage::{Store, Streak};
use crate::text::tr;
use crate::ui::menu::{Action, Page, Widget, neighbours};
use crate::ui::theme::{CYAN, INK, MIST, PANEL, RAISED, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;
use jiff::ToSpan;

pub const HEIGHT: f32 = 58.0;

const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

pub struct Week {
    today: Date,
    pub streak: Streak,
    pub selected: usize,
    days: [Day; DAYS_IN_MENU],
}

struct Day {
    date: Date,
    is_won: bool,
    /// Whether this day's course has a saved, unfinished flight.
    has_run: bool,
    /// The rank of the best medal earned on this day's course, where 0 is bronze.
    medal: Option<usize>,
}

impl Week {
    pub fn ending(today: Date, selected: Option<Date>, store: &Store) -> Self {
        let profile = &store.profile;
        let days: [Day; DAYS_IN_MENU] = std::array::from_fn(|index| {
            let date = today.saturating_sub(((DAYS_IN_MENU - 1 - index) as i32).days());
            let name = daily::name_of(date);
            let best = profile.best(&name).unwrap_or_default();
            Day {
                date,
                is_won: best.won(),
                has_run: store.has_suspended(&name),
                medal: best.medals.iter().rposition(|&earned| earned),
            }
        });
        let selected = days.iter().position(|day| Some(day.date) == selected);
        Self {
            today,
            streak: profile.streak(today),
            selected: selected.unwrap_or(DAYS_IN_MENU - 1),
            days,
        }
    }

    pub fn selected_date(&self) -> Date {
        self.days[self.selected].date
    }

    pub fn neighbours(&self) -> [Option<usize>; 2] {
        neighbours(self.selected, DAYS_IN_MENU)
    }

    pub fn paint<A: Action>(&self, page: &mut Page<A>, row: Rect, select: fn(usize) -> A) {
        for (index, (day, rect)) in
            self.days.iter().zip(row.columns::<DAYS_IN_MENU>(5.0)).enumerate()
        {
            let is_highlighted =
                page.add(Widget { focusable: false, ..Widget::new(select(index), rect) });
            let is_selected = index == self.selected;
            page.canvas.rounded(
                rect,
                8.0,
                if is_highlighted || is_selected { RAISED } else { PANEL.mix(INK, 0.2) },
            );
            if is_selected {
                page.canvas.rounded_outline(rect, 8.0, 2.0, CYAN);
            }
            let name = match day.date == self.today {
                true => tr!("daily-today"),
                false => tr!(WEEKDAYS[day.date.weekday().to_monday_zero_offset() as usize]),
            };
            let style = TextStyle::caption(10.0, if is_selected { CYAN } else { MIST }).centred();
            page.canvas.text_within(&name, rect.at(0.5, 0.24), rect.width() - 8.0, style);
            let number = rect.at(0.5, 0.64) - vec2(14.0, 0.0);
            let mark = rect.at(0.5, 0.64) + vec2(14.0, 0.0);
            page.canvas.text(
                &day.date.day().to_string(),
                number,
                TextStyle::heading(18.0, WHITE).centred(),
            );
            match day.medal {
                None if day.is_won => page.canvas.icon(Icon::Tick, mark, 16.0, CYAN),
                medal => {
                    art::medal(page.canvas, mark, 10.5, medal.unwrap_or(0), medal.is_some(), false)
                }
            }
            if day.has_run {
                art::suspended_badge(page.canvas, rect.at(1.0, 0.0) + vec2(-6.0, 1.0));
            }
        }
    }
}
