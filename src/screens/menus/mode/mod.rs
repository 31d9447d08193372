//! The screen that presents a mode, with the player's records in that mode and a Fly button.

mod week;

use crate::content::Biome;
use crate::level::daily::{self, Date};
use crate::level::{LevelError, Source};
use crate::screens::common::art;
use crate::screens::common::briefing::Briefing;
use crate::screens::common::layout::shade_header;
use crate::screens::common::wording::{fly_label, world_name};
use crate::screens::{Context, Destination, FrameTime, Screen, Transition, Widgets};
use crate::session::{Card, Mode, biome_of};
use crate::sound::MenuCue;
use crate::storage::Store;
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{GOLD, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;
use std::sync::Arc;
use week::Week;

pub struct ModeScreen {
    mode: Mode,
    today: Date,
    /// The days to choose from. `Some` only for the Daily.
    week: Option<Week>,
    card: Card,
    biome: Biome,
    /// Whether the level has a saved, unfinished flight.
    has_run: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModeAction {
    Fly,
    Watch,
    OpenStandings,
    Share,
    /// Selects a day by its index in the week. The last day is today.
    SelectDay(usize),
    Back,
}

impl ModeScreen {
    pub fn new(mode: Mode, today: Date) -> Self {
        Self { mode, today, week: None, card: Card::default(), biome: Biome::Atoll, has_run: false }
    }

    fn level(&self) -> Result<Arc<Source>, LevelError> {
        self.mode.level(self.week.as_ref().map_or(self.today, Week::selected_date))
    }

    fn read_card(&mut self, store: &Store) {
        if let Ok(level) = self.level() {
            self.card = Card::of(&level, &store.profile).unwrap_or_default();
            self.has_run = store.has_suspended(&level.name);
            self.biome = biome_of(&level);
        }
    }
}

impl Screen for ModeScreen {
    fn name(&self) -> &'static str {
        "mode"
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn music(&self, _context: &Context) -> Option<Biome> {
        Some(self.biome)
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        self.today = context.host.platform.today();
        if self.mode == Mode::Daily {
            let selected = self.week.as_ref().map(Week::selected_date);
            self.week = Some(Week::ending(self.today, selected, &context.store));
        }
        self.read_card(&context.store);
        Transition::Stay
    }

    /// Selects the new day's Daily when the date changes at midnight.
    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        if self.week.is_some() && self.today != context.host.platform.today() {
            self.week = None;
            context.feedback.request_redraw();
            return self.enter(context);
        }
        Transition::Stay
    }
}

impl Widgets for ModeScreen {
    type Action = ModeAction;

    fn paint(&self, page: &mut Page<ModeAction>, _context: &Context) {
        art::landscape(page.canvas, page.screen, self.biome);
        shade_header(page);
        let mut bar = page.header(ModeAction::Back);
        let id = format!("mode-{}", self.mode.id());
        page.icon_button(Widget::new(ModeAction::Share, bar.cut_right(TOUCH_SIZE)), Icon::Share);
        let caption = TextStyle::caption(10.5, WHITE.faded(0.85)).shadowed();
        page.canvas.text(&world_name(self.biome), bar.at(0.0, 0.17) + vec2(4.0, 0.0), caption);
        page.canvas.text(&tr!(id), bar.at(0.0, 0.64), TextStyle::heading(27.0, WHITE).shadowed());

        // For the Daily course, the level's panel describes that day's special rule, so the
        // description of the mode gets a separate panel.
        let about_mode = tr!(format!("{id}.about"));
        let (title, brief) = match &self.week {
            Some(week) => {
                (daily::rule_of(week.selected_date()).unwrap_or_default(), &self.card.brief)
            }
            None => (tr!(format!("{id}.task")), &about_mode),
        };
        let briefing = Briefing {
            card: &self.card,
            title: &title,
            brief,
            action: ModeAction::Fly,
            steps: self.week.as_ref().map_or([None; 2], |week| {
                week.neighbours().map(|day| day.map(ModeAction::SelectDay))
            }),
            button: (Emphasis::Primary, Icon::Play, fly_label(self.has_run)),
            records: (self.mode != Mode::Endless)
                .then_some([ModeAction::Watch, ModeAction::OpenStandings]),
        };
        page.set_pages(briefing.steps);
        let mut rest = briefing.paint(page);

        let Some(week) = &self.week else { return };
        page.arrive(1, |page| {
            streak(page, bar, week);
            let days = rest.cut_bottom(week::HEIGHT + 12.0).shrunk(0.0, 6.0);
            week.paint(page, days, ModeAction::SelectDay);
            about(page, rest, &about_mode);
        });
    }

    fn act(&mut self, action: ModeAction, context: &mut Context) -> Transition {
        match action {
            ModeAction::Fly => Transition::fly(self.level(), &mut context.feedback),
            ModeAction::Watch => Transition::watch(self.level(), &mut context.feedback),
            ModeAction::OpenStandings => {
                Transition::open(self.level().map(Destination::Standings), &mut context.feedback)
            }
            ModeAction::Share => {
                Transition::open(self.level().map(Destination::Share), &mut context.feedback)
            }
            ModeAction::SelectDay(day) => {
                if let Some(week) = &mut self.week {
                    week.selected = day;
                }
                self.read_card(&context.store);
                context.feedback.play(MenuCue::Move);
                Transition::Stay
            }
            ModeAction::Back => Transition::Back,
        }
    }
}

fn streak(page: &mut Page<ModeAction>, bar: Rect, week: &Week) {
    if week.streak.current > 0 {
        let words = tr!("daily-streak", days = week.streak.current);
        page.labelled_icon(
            Rect { min: bar.at(0.55, 0.0), ..bar },
            Icon::Calendar,
            &words,
            TextStyle::heading(16.0, GOLD).shadowed(),
        );
    }
}

/// Paints a text panel at the bottom of `area`, only as tall as the text needs.
fn about(page: &mut Page<ModeAction>, mut area: Rect, words: &str) {
    let style = TextStyle::new(13.0, WHITE);
    let height = page.canvas.paragraph_height(words, area.width() - 32.0, style);
    let panel = area.cut_bottom(height + 19.0);
    page.panel(panel);
    page.canvas.paragraph(words, panel.shrunk(16.0, 9.0), style);
}
