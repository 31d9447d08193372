//! The guide: how to fly, the parts of the HUD, the rules, the feats, the enemies met so far, and the
//! player's statistics.

mod enemies;
mod entries;
mod statistics;

use crate::content::EnemyKind;
use crate::screens::{Context, Destination, Screen, Transition, Widgets};
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::menu::Page;
use enemies::Bestiary;
use glam::{Vec2, vec2};

const SIZE: Vec2 = vec2(700.0, 320.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    Flying,
    Hud,
    Rules,
    Feats,
    Enemies,
    Statistics,
}

impl Topic {
    pub const ALL: [Self; 6] =
        [Self::Flying, Self::Hud, Self::Rules, Self::Feats, Self::Enemies, Self::Statistics];

    fn label(self) -> String {
        match self {
            Self::Flying => tr!("guide-flying"),
            Self::Hud => tr!("guide-hud"),
            Self::Rules => tr!("guide-rules"),
            Self::Feats => tr!("guide-feats"),
            Self::Enemies => tr!("guide-enemies"),
            Self::Statistics => tr!("guide-statistics"),
        }
    }
}

pub struct GuideScreen {
    topic: Topic,
    /// The index of the page that the topic about the HUD shows.
    hud_page: usize,
    bestiary: Bestiary,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GuideAction {
    SelectTopic(Topic),
    TurnHudPage(usize),
    SelectEnemy(EnemyKind),
    OpenCredits,
    Back,
}

impl GuideScreen {
    /// Opens the page about the HUD during a flight, and the page about flying otherwise.
    pub fn new(context: &Context) -> Self {
        let topic = if context.activity.session().is_some() { Topic::Hud } else { Topic::Flying };
        Self { topic, hud_page: 0, bestiary: Bestiary::default() }
    }
}

impl Screen for GuideScreen {
    fn name(&self) -> &'static str {
        "guide"
    }
}

impl Widgets for GuideScreen {
    type Action = GuideAction;

    fn paint(&self, page: &mut Page<GuideAction>, context: &Context) {
        page.dim(0.9);
        let bar = page.header(GuideAction::Back);
        let mut tabs =
            Topic::ALL.map(|topic| (GuideAction::SelectTopic(topic), topic.label())).to_vec();
        tabs.push((GuideAction::OpenCredits, tr!("credits-heading")));
        page.tabs(bar.limited_to(SIZE), &tabs, self.topic as usize);

        let body = page.area.limited_to(SIZE);
        let profile = &context.store.profile;
        page.arrive(1, |page| match self.topic {
            Topic::Flying => entries::flying(page, body, &context.input, &profile.settings),
            Topic::Hud => entries::hud(page, body, self.hud_page, GuideAction::TurnHudPage),
            Topic::Rules => entries::rules(page, body),
            Topic::Feats => entries::feats(page, body, profile),
            Topic::Enemies => self.bestiary.paint(page, body, profile, GuideAction::SelectEnemy),
            Topic::Statistics => {
                statistics::paint(page, body, profile, context.host.platform.today())
            }
        });
    }

    fn act(&mut self, action: GuideAction, context: &mut Context) -> Transition {
        match action {
            GuideAction::SelectTopic(topic) => self.topic = topic,
            GuideAction::TurnHudPage(index) => self.hud_page = index,
            GuideAction::SelectEnemy(kind) => self.bestiary.selected = kind,
            GuideAction::OpenCredits => return Transition::Open(Destination::Credits),
            GuideAction::Back => return Transition::Back,
        }
        context.feedback.play(MenuCue::Move);
        Transition::Stay
    }
}
