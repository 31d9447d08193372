//! The page of a single level. This page also presents a level that a friend has sent.

use crate::content::Biome;
use crate::content::expedition::Plan;
use crate::level::{self, Source};
use crate::platform::Job;
use crate::screens::common::art;
use crate::screens::common::briefing::Briefing;
use crate::screens::common::layout::shade_header;
use crate::screens::common::wording::{
    conditions, flight_result, maker_of, run_result, world_name,
};
use crate::screens::{Context, Destination, FrameTime, Screen, Transition, Widgets};
use crate::session::{Card, biome_of};
use crate::sim::Measure;
use crate::storage::Expeditions;
use crate::storage::{FriendGhost, SavedLevel, Store, read_level};
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{AHEAD, GHOST, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;
use std::io;
use std::sync::Arc;

pub struct LevelCardScreen {
    level: Arc<Source>,
    /// Who made the level, and whether the level is proved. Empty for a built-in level.
    origin: String,
    card: Card,
    biome: Biome,
    look_up: Option<Job<SavedLevel>>,
    friend: Option<FriendGhost>,
    removal: Option<Job<io::Result<()>>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LevelCardAction {
    Fly,
    Watch,
    Share,
    Edit,
    Remove,
    Back,
}

impl LevelCardScreen {
    pub fn new(level: Arc<Source>) -> Self {
        let biome = biome_of(&level);
        let card = Card::default();
        Self {
            level,
            origin: String::new(),
            card,
            biome,
            look_up: None,
            friend: None,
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
        self.look_up = Some(context.look_up_ghosts(&self.level));
        Transition::Stay
    }

    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        if let Some(look_up) = self.look_up.take_if(Job::is_finished) {
            self.friend = look_up.wait().and_then(|saved| saved.friend);
            context.feedback.request_redraw();
        }
        match self.removal.take_if(Job::is_finished).and_then(Job::wait) {
            None => return Transition::Stay,
            Some(Ok(())) => context.report(tr!("level-removed", name = &self.card.title)),
            Some(Err(error)) => {
                context.feedback.refuse(tr!("level-not-removed", cause = error.to_string()))
            }
        }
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
        let default_brief = tr!(match &self.friend {
            Some(friend) if measure.against(friend.flight.rules) == Measure::Time => {
                "level-beat-ghost.time"
            }
            Some(_) => "level-beat-ghost",
            None => "level-no-brief",
        });
        let brief =
            if self.card.brief.is_empty() { default_brief } else { self.card.brief.clone() };
        let brief = match Plan::named(&self.level.name) {
            Some(plan) => describe_expedition(plan, &context.store.profile.expeditions, &brief),
            None => brief,
        };
        let briefing = Briefing {
            card: &self.card,
            title: &world_name(self.biome),
            brief: &brief,
            action: LevelCardAction::Fly,
            steps: [None; 2],
            button: (Emphasis::Primary, Icon::Play, tr!("fly")),
            watch: Some(LevelCardAction::Watch),
        };
        let mut rest = briefing.paint(page);
        if let Some(friend) = &self.friend {
            rest.cut_bottom(6.0);
            page.arrive(3, |page| friend_panel(page, rest.cut_bottom(52.0), friend, measure));
        }
    }

    fn act(&mut self, action: LevelCardAction, context: &mut Context) -> Transition {
        match action {
            LevelCardAction::Fly => Transition::fly(Ok(self.level.clone()), &mut context.feedback),
            LevelCardAction::Watch => {
                Transition::watch(Ok(self.level.clone()), &mut context.feedback)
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
    let based_on = based_on.map(|name| format!(" · {}", tr!("levels-based-on", name = name)));
    format!("{maker} · {proof}{}", based_on.unwrap_or_default())
}

/// The rank of a received Expedition, and then the friend's result or else `brief`.
fn describe_expedition(plan: Plan, record: &Expeditions, brief: &str) -> String {
    let dare = record.dare(plan).map(|dare| tr!("expedition-dare", result = run_result(dare)));
    format!("{} · {}", tr!("expedition-rank", number = plan.rank), dare.as_deref().unwrap_or(brief))
}

fn friend_panel(
    page: &mut Page<LevelCardAction>,
    panel: Rect,
    friend: &FriendGhost,
    measure: Measure,
) {
    page.panel(panel);
    let mut inside = panel.shrunk(16.0, 0.0);
    page.canvas.icon(Icon::Ship, inside.cut_left(38.0).at(0.35, 0.5), 24.0, GHOST);
    let (proof, colour) = match friend.is_verified {
        true => (tr!("ghost-verified"), AHEAD),
        false => (tr!("ghost-unverified"), MIST),
    };
    let style = TextStyle::new(12.5, colour).right();
    let max_width = inside.width() * 0.4;
    let width = page.canvas.text_within(&proof, inside.at(1.0, 0.7), max_width - 20.0, style);
    if friend.is_verified {
        page.canvas.icon(Icon::Tick, inside.at(1.0, 0.7) - vec2(width + 12.0, 0.0), 14.0, colour);
    }
    let flown = conditions(friend.flight.difficulty, friend.flight.is_assisted);
    let style = TextStyle::new(12.5, WHITE).right();
    page.canvas.text_within(&flown, inside.at(1.0, 0.3), max_width, style);
    let max_width = inside.width() * 0.58;
    let caption = TextStyle::caption(10.0, GHOST);
    page.canvas.text_within(&tr!("ghost-of-friend"), inside.at(0.0, 0.28), max_width, caption);
    let result = flight_result(&friend.flight, measure);
    page.canvas.text_within(&result, inside.at(0.0, 0.65), max_width, TextStyle::new(17.0, WHITE));
}
