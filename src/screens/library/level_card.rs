//! The page of a single level. This page also presents a level that a friend has sent.

use super::standings::own_name;
use crate::content::Biome;
use crate::content::expedition::Plan;
use crate::level::{self, LightGhost, Source};
use crate::platform::Job;
use crate::screens::common::briefing::Briefing;
use crate::screens::common::layout::shade_header;
use crate::screens::common::wording::{conditions, maker_of, world_name};
use crate::screens::common::{art, table_row};
use crate::screens::{Context, Destination, FrameTime, Screen, Transition, Widgets};
use crate::session::{Card, biome_of, pilot_label};
use crate::sim::Measure;
use crate::storage::{FriendTable, Store, read_level};
use crate::text::{isolated, tr};
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{GOLD, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use std::io;
use std::sync::Arc;

const ROW_HEIGHT: f32 = 30.0;

pub struct LevelCardScreen {
    level: Arc<Source>,
    /// Who made the level, and whether the level is proved. Empty for a built-in level.
    origin: String,
    card: Card,
    biome: Biome,
    /// The result that the level has just been sent with.
    dare: Option<LightGhost>,
    look_up: Option<Job<FriendTable>>,
    table: FriendTable,
    removal: Option<Job<io::Result<()>>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LevelCardAction {
    Fly,
    Watch,
    OpenStandings,
    Share,
    Edit,
    Remove,
    Back,
}

impl LevelCardScreen {
    pub fn new(level: Arc<Source>, dare: Option<LightGhost>) -> Self {
        let biome = biome_of(&level);
        let card = Card::default();
        Self {
            level,
            origin: String::new(),
            card,
            biome,
            look_up: None,
            dare,
            table: FriendTable::default(),
            removal: None,
        }
    }
}

impl Screen for LevelCardScreen {
    fn name(&self) -> &'static str {
        "level"
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn music(&self, _context: &Context) -> Option<Biome> {
        Some(self.biome)
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        // The editor may have changed the level's file.
        if context.store.is_own_level(&self.level)
            && let Ok(level) = read_level(self.level.name.as_ref())
        {
            self.level = Arc::new(level);
        }
        context.store.profile.migrate_records(&self.level);
        self.card = Card::of(&self.level, &context.store.profile).unwrap_or_default();
        if !level::is_built_in(&self.level) {
            self.origin = origin(&self.level, &context.store);
        }
        self.look_up = Some(context.store.look_up_standings(self.level.clone(), own_name(context)));
        Transition::Stay
    }

    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        if let Some(look_up) = self.look_up.take_if(Job::is_finished) {
            self.table = look_up.wait().unwrap_or_default();
            context.feedback.request_redraw();
        }
        let Some(result) = self.removal.take_if(Job::is_finished).and_then(Job::wait) else {
            return Transition::Stay;
        };
        context.report_removal(&self.card.title, result);
        Transition::Back
    }
}

impl Widgets for LevelCardScreen {
    type Action = LevelCardAction;

    fn paint(&self, page: &mut Page<LevelCardAction>, context: &Context) {
        art::landscape(page.canvas, page.screen, self.biome);
        shade_header(page);
        let mut bar = page.header(LevelCardAction::Back);
        bar.cut_right(6.0);
        let share = Widget::new(LevelCardAction::Share, bar.cut_right(148.0));
        page.button(share, Emphasis::Plain, Icon::Share, &tr!("share"));
        bar.cut_right(10.0);
        if context.store.level_folder().is_some_and(|folder| folder.holds(&self.level)) {
            let remove = Widget::new(LevelCardAction::Remove, bar.cut_right(TOUCH_SIZE));
            page.icon_button(remove, Icon::Bin);
            let edit = Widget::new(LevelCardAction::Edit, bar.cut_right(TOUCH_SIZE));
            page.icon_button(edit, Icon::Pencil);
        }
        let heading = TextStyle::heading(27.0, WHITE).shadowed();
        page.canvas.text_within(&self.card.title, bar.at(0.0, 0.5), bar.width() - 8.0, heading);
        page.canvas.text_in(
            &self.origin,
            page.area.cut_top(20.0),
            0.5,
            TextStyle::new(13.0, WHITE).shadowed(),
        );

        let measure = self.card.targets.measure();
        let own = own_name(context);
        let friend = self.table.rows().iter().find(|row| row.flight.pilot.key() != own.key());
        let default_brief = tr!(match friend {
            Some(friend) if measure.against(friend.flight.rules) == Measure::Time => {
                "level-beat-ghost.time"
            }
            Some(_) => "level-beat-ghost",
            None => "level-no-brief",
        });
        let mut brief =
            if self.card.brief.is_empty() { default_brief } else { self.card.brief.clone() };
        if let Some(plan) = Plan::named(&self.level.name) {
            brief = format!("{} · {brief}", tr!("expedition-rank", number = plan.rank));
        }
        let briefing = Briefing {
            card: &self.card,
            title: &world_name(self.biome),
            brief: &brief,
            action: LevelCardAction::Fly,
            steps: [None; 2],
            button: (Emphasis::Primary, Icon::Play, tr!("fly")),
            records: Some([LevelCardAction::Watch, LevelCardAction::OpenStandings]),
        };
        let mut rest = briefing.paint(page);
        rest.cut_bottom(4.0);
        let mut rest = rest.cut_bottom(rest.height().min(4.0 * ROW_HEIGHT));
        // A link that the player made is not shown as a dare.
        let is_from_friend = |dare: &&LightGhost| {
            dare.pilot.key() != own.key() && self.table.row_of(&dare.pilot).is_some()
        };
        let dare = self.dare.as_ref().filter(is_from_friend);
        let rows = self.table.rows().len();
        page.arrive(3, |page| {
            if let Some(dare) = dare {
                let panel = if rows > 1 { rest.cut_left(rest.width() * 0.36) } else { rest };
                dare_panel(page, panel, dare, measure);
                rest.cut_left(4.0);
            }
            if friend.is_some() && (rows > 1 || dare.is_none()) {
                let shown = rows.min((rest.height() / ROW_HEIGHT) as usize);
                for index in (0..shown).rev() {
                    let row = rest.cut_bottom(ROW_HEIGHT).shrunk(0.0, 1.0);
                    table_row::paint(page.canvas, row, &self.table, index, &own);
                }
            }
        });
    }

    fn act(&mut self, action: LevelCardAction, context: &mut Context) -> Transition {
        match action {
            LevelCardAction::Fly => Transition::fly(Ok(self.level.clone()), &mut context.feedback),
            LevelCardAction::Watch => {
                Transition::watch(Ok(self.level.clone()), &mut context.feedback)
            }
            LevelCardAction::OpenStandings => {
                Transition::Open(Destination::Standings(self.level.clone()))
            }
            LevelCardAction::Share => Transition::Open(Destination::Share(self.level.clone())),
            LevelCardAction::Edit => Transition::Open(Destination::Edit(self.level.clone())),
            LevelCardAction::Remove => {
                self.removal.get_or_insert_with(|| context.store.remove_level(self.level.clone()));
                Transition::Stay
            }
            LevelCardAction::Back => Transition::Back,
        }
    }
}

fn origin(level: &Source, store: &Store) -> String {
    let maker = tr!("levels-maker", name = maker_of(level, store));
    let proof = tr!(if store.is_proved(level) { "editor-proved" } else { "editor-draft" });
    let based_on = level.describe_words().ok().and_then(|description| description.based_on);
    let based_on =
        based_on.map(|name| format!(" · {}", tr!("levels-based-on", name = isolated(&name))));
    format!("{maker} · {proof}{}", based_on.unwrap_or_default())
}

/// Paints the name of the dare's sender, and the result to beat.
fn dare_panel(
    page: &mut Page<LevelCardAction>,
    mut area: Rect,
    dare: &LightGhost,
    measure: Measure,
) {
    let panel = area.cut_bottom(area.height().min(96.0)).shrunk(0.0, 1.0);
    page.panel(panel);
    let inside = panel.shrunk(12.0, 0.0);
    let words = tr!("dare-to-beat", name = pilot_label(dare));
    for (text, down, style) in [
        (words, 0.2, TextStyle::new(15.0, WHITE)),
        (table_row::result(dare, measure), 0.52, TextStyle::new(25.0, GOLD)),
        (conditions(dare.difficulty, dare.is_assisted), 0.83, TextStyle::new(11.5, MIST)),
    ] {
        page.canvas.text_in(&text, inside, down, style.centred());
    }
}
