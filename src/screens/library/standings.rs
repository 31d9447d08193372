//! A level's table of friends, with the player's own best and the simulated ace.

use crate::content::Biome;
use crate::level::{self, LightGhost, PilotName, Source};
use crate::platform::Job;
use crate::screens::common::{art, table_row};
use crate::screens::{Context, Destination, FrameTime, Screen, Transition, Widgets};
use crate::session::{Card, biome_of};
use crate::sound::MenuCue;
use crate::storage::FriendTable;
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;
use std::sync::Arc;

const WIDTH: f32 = 640.0;
const ROW_HEIGHT: f32 = 36.0;

pub struct StandingsScreen {
    level: Arc<Source>,
    card: Card,
    biome: Biome,
    ace: Option<LightGhost>,
    look_up: Option<Job<FriendTable>>,
    table: Option<FriendTable>,
    page: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StandingsAction {
    Share,
    ToggleAce,
    TurnToPage(usize),
    Back,
}

/// The name of the player's own row. A player with no name yet must not share the row of the friends
/// with no name.
pub fn own_name(context: &Context) -> PilotName {
    let name = context.store.pilot_name();
    if name.as_str().is_empty() { tr!("levels-maker.you").into() } else { name }
}

impl StandingsScreen {
    pub fn new(level: Arc<Source>) -> Self {
        let (biome, ace) = (biome_of(&level), level::ace_ghost(&level));
        Self { level, card: Card::default(), biome, ace, look_up: None, table: None, page: 0 }
    }

    /// Paints the simulated ace's result. The ace is not ranked, because the table is only for friends.
    fn paint_ace(&self, page: &mut Page<StandingsAction>, mut row: Rect, context: &Context) {
        let Some(ace) = &self.ace else { return };
        let has_silver = self.card.medals[1];
        let is_flying = has_silver && context.settings().ace_ghost;
        match has_silver {
            true => page.slab(Widget::new(StandingsAction::ToggleAce, row)),
            false => page.panel(row),
        }
        let icon = if has_silver { Icon::Eye } else { Icon::Lock };
        let colour = if is_flying { CYAN } else { MIST };
        page.canvas.icon(icon, row.cut_left(44.0).centre(), 20.0, colour);
        row.cut_right(10.0);
        let result = table_row::result(ace, self.card.targets.measure());
        let name = format!("{} · {result}", tr!("editor-report.ace"));
        page.canvas.text_in(&name, row, 0.32, TextStyle::new(14.0, WHITE));
        let state = match (has_silver, is_flying) {
            (false, _) => "standings-ace.locked",
            (true, true) => "standings-ace.on",
            (true, false) => "standings-ace.off",
        };
        page.canvas.text_in(&tr!(state), row, 0.72, TextStyle::new(11.5, colour));
    }
}

impl Screen for StandingsScreen {
    fn name(&self) -> &'static str {
        "standings"
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        self.card = Card::of(&self.level, &context.store.profile).unwrap_or_default();
        self.look_up = Some(context.store.look_up_standings(self.level.clone(), own_name(context)));
        Transition::Stay
    }

    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        if let Some(table) = self.look_up.take_if(Job::is_finished).and_then(Job::wait) {
            let rows = table.rows().iter().map(|row| &row.flight);
            let rows = rows.map(|it| format!("{} {} {}", it.pilot.as_str(), it.ticks, it.score));
            context.host.platform.log(&format!("table {}", Vec::from_iter(rows).join(", ")));
            self.table = Some(table);
            context.feedback.request_redraw();
        }
        Transition::Stay
    }
}

impl Widgets for StandingsScreen {
    type Action = StandingsAction;

    fn paint(&self, page: &mut Page<StandingsAction>, context: &Context) {
        art::landscape(page.canvas, page.screen, self.biome);
        page.dim(0.9);
        page.area = page.area.limited_to(vec2(WIDTH, page.area.height().min(520.0)));
        let mut bar = page.header(StandingsAction::Back);
        let mut footer = page.area.cut_bottom(TOUCH_SIZE + 2.0);
        let share = Widget::new(StandingsAction::Share, footer.cut_right(176.0).shrunk(6.0, 0.0));
        page.button(share, Emphasis::Primary, Icon::Share, &tr!("share"));
        footer.cut_right(8.0);
        self.paint_ace(page, footer, context);
        page.area.cut_bottom(4.0);

        let rows = self.table.as_ref().map_or(&[][..], FriendTable::rows);
        let on_page = ((page.area.height() / ROW_HEIGHT) as usize).max(1);
        let pages = rows.len().div_ceil(on_page);
        let number = self.page.min(pages.saturating_sub(1));
        page.pager(&mut bar, number, pages, StandingsAction::TurnToPage);
        page.canvas.text_in(&tr!("standings"), bar, 0.2, TextStyle::caption(10.5, CYAN));
        page.canvas.text_in(&self.card.title, bar, 0.66, TextStyle::heading(20.0, WHITE));
        let Some(table) = &self.table else { return };
        let own = own_name(context);
        for index in (0..rows.len()).skip(number * on_page).take(on_page) {
            let rect = page.area.cut_top(ROW_HEIGHT).shrunk(0.0, 1.5);
            table_row::paint(page.canvas, rect, table, index, &own);
        }
        if rows.len() == usize::from(table.row_of(&own).is_some()) {
            let words = page.area.limited_to(vec2(440.0, 80.0));
            page.canvas.paragraph(
                &tr!("standings-empty"),
                words,
                TextStyle::new(14.0, MIST).centred(),
            );
        }
    }

    fn act(&mut self, action: StandingsAction, context: &mut Context) -> Transition {
        match action {
            StandingsAction::Share => {
                return Transition::Open(Destination::Share(self.level.clone()));
            }
            StandingsAction::ToggleAce => context.settings_mut().ace_ghost ^= true,
            StandingsAction::TurnToPage(page) => self.page = page,
            StandingsAction::Back => return Transition::Back,
        }
        context.feedback.play(MenuCue::Move);
        Transition::Stay
    }
}
