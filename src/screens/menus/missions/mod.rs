//! The mission map: a route that passes through a picture of each landscape in turn.

mod mission;
mod route;

pub use mission::MapAction;

use crate::content::Biome;
use crate::content::campaign::{CHAPTERS, MISSIONS, chapter_of, missions_in};
use crate::screens::common::art;
use crate::screens::common::briefing::Briefing;
use crate::screens::common::layout::shade_header;
use crate::screens::common::wording::{fly_label, world_name};
use crate::screens::{Context, Destination, FrameTime, Screen, Transition, Widgets};
use crate::session;
use crate::sound::MenuCue;
use crate::storage::Profile;
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, Widget, neighbours};
use crate::ui::theme::{self, MIST, PANEL, WHITE};
use crate::ui::{Colour, Icon, Layer, Rect, TextStyle};
use glam::vec2;
use mission::{Access, Mission};
use route::route;

/// The exponential decay rate, per second, of the distance that the map still has to scroll.
const SCROLL_RATE: f32 = 13.0;
const TABS_WIDTH: f32 = 300.0;

pub struct MissionsScreen {
    missions: Vec<Mission>,
    selected: usize,
    /// The scroll position, as a chapter index. The value is fractional while the map slides
    /// between chapters.
    scroll: f32,
}

impl MissionsScreen {
    pub fn new(profile: &Profile) -> Self {
        Self::at(profile.next_mission())
    }

    pub fn at(selected: usize) -> Self {
        Self { missions: Vec::new(), selected, scroll: chapter_of(selected) as f32 }
    }
}

impl Screen for MissionsScreen {
    fn name(&self) -> &'static str {
        "missions"
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn music(&self, _context: &Context) -> Option<Biome> {
        Some(CHAPTERS[chapter_of(self.selected)].biome)
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        let flown = context.activity.session().map(|session| session.run.source());
        if let Some(number) = flown.and_then(|level| session::mission_number(level)) {
            *self = Self::at(number);
        }
        let mission = |number| Mission::of(number, &context.store);
        self.missions = (0..MISSIONS.len()).map(mission).collect();
        Transition::Stay
    }

    fn animate(&mut self, time: FrameTime, _blend: f32, context: &mut Context) {
        let chapter = chapter_of(self.selected) as f32;
        let gap = (self.scroll - chapter) * (-SCROLL_RATE * time.frame.min(0.1)).exp();
        self.scroll = chapter;
        if gap.abs() >= 1e-3 && !context.settings().reduced_motion {
            self.scroll += gap;
            context.feedback.request_redraw();
        }
    }
}

impl Widgets for MissionsScreen {
    type Action = MapAction;

    fn paint(&self, page: &mut Page<MapAction>, _context: &Context) {
        map(page, &self.missions, self.selected, self.scroll);
    }

    fn act(&mut self, action: MapAction, context: &mut Context) -> Transition {
        let profile = &mut context.store.profile;
        self.selected = match action {
            MapAction::PlayMission(number) if profile.is_unlocked(number) => {
                if self.missions[number].access == Access::ReachableBySkipping {
                    profile.skip(number - 1);
                }
                return Transition::fly(session::mission(number), &mut context.feedback);
            }
            MapAction::PlayMission(_) => {
                context.feedback.refuse(tr!("map-refusal"));
                return Transition::Stay;
            }
            MapAction::WatchMission(number) => {
                return Transition::watch(session::mission(number), &mut context.feedback);
            }
            MapAction::OpenStandings(number) => {
                let destination = session::mission(number).map(Destination::Standings);
                return Transition::open(destination, &mut context.feedback);
            }
            MapAction::Back => return Transition::Back,
            MapAction::SelectMission(number) => number,
            MapAction::SelectChapter(chapter) => {
                let missions = missions_in(chapter);
                let next = profile.next_mission();
                if missions.contains(&next) { next } else { missions.start }
            }
        };
        context.feedback.play(MenuCue::Move);
        Transition::Stay
    }
}

fn map(page: &mut Page<MapAction>, missions: &[Mission], selected: usize, scroll: f32) {
    let in_view = || (0..CHAPTERS.len()).filter(|&chapter| (chapter as f32 - scroll).abs() < 1.0);
    for chapter in in_view() {
        // The next chapter's landscape fades in over the previous chapter's landscape.
        let opacity = 1.0 - (chapter as f32 - scroll);
        page.layer(Layer { opacity, ..Layer::default() }, |page| {
            art::landscape(page.canvas, page.screen, CHAPTERS[chapter].biome);
        });
    }
    shade_header(page);

    let bar = page.header(MapAction::Back);
    chapter_tabs(page, bar, missions, chapter_of(selected));
    let map = briefing(page, missions, selected);
    page.arrive(1, |page| {
        for chapter in in_view() {
            let offset = vec2((chapter as f32 - scroll) * page.screen.width(), 0.0);
            page.layer(Layer { offset, ..Layer::default() }, |page| {
                route(page, map, missions, chapter, selected)
            });
        }
    });
}

/// Paints the selected mission's briefing panel. Returns the space that is left for the map.
fn briefing(page: &mut Page<MapAction>, missions: &[Mission], selected: usize) -> Rect {
    let Mission { card, access, has_run } = &missions[selected];
    let (button, brief) = match access {
        Access::Won | Access::Unlocked => {
            ((Emphasis::Primary, Icon::Play, fly_label(*has_run)), card.brief.clone())
        }
        Access::ReachableBySkipping => (
            (Emphasis::Plain, Icon::Skip, tr!("map-skip-to")),
            tr!("map-win-or-skip", number = selected),
        ),
        Access::Locked => (
            (Emphasis::Plain, Icon::Lock, tr!("map-locked")),
            tr!("map-win-first", number = selected),
        ),
    };
    let briefing = Briefing {
        card,
        title: &card.title,
        brief: &brief,
        action: MapAction::PlayMission(selected),
        steps: neighbours(selected, missions.len()).map(|it| it.map(MapAction::SelectMission)),
        button,
        records: Some([MapAction::WatchMission(selected), MapAction::OpenStandings(selected)]),
    };
    briefing.paint(page)
}

/// Paints the current chapter's name, and a tab for each chapter with the number of medals won
/// there.
fn chapter_tabs(page: &mut Page<MapAction>, mut bar: Rect, missions: &[Mission], shown: usize) {
    page.set_pages(neighbours(shown, CHAPTERS.len()).map(|it| it.map(MapAction::SelectChapter)));
    let mut tabs = bar.cut_right(TABS_WIDTH);
    let caption = TextStyle::caption(10.5, WHITE.faded(0.85)).shadowed();
    page.canvas.text(&tr!("map-world", number = shown + 1), bar.at(0.02, 0.17), caption);
    page.canvas.text(
        &world_name(CHAPTERS[shown].biome),
        bar.at(0.0, 0.64),
        TextStyle::heading(27.0, WHITE).shadowed(),
    );

    for chapter in 0..CHAPTERS.len() {
        let rect = tabs.cut_left(TABS_WIDTH / CHAPTERS.len() as f32);
        let missions = &missions[missions_in(chapter)];
        let is_highlighted = page.add(Widget {
            focusable: false,
            ..Widget::new(MapAction::SelectChapter(chapter), rect)
        });
        let biome = CHAPTERS[chapter].biome;
        let plate = rect.shrunk(-2.0, 4.0);
        let accent = Colour::hex(biome.spec().postcard.accent);
        page.canvas.slanted(
            plate,
            theme::SLANT,
            0.0,
            if is_highlighted { theme::RAISED } else { PANEL },
        );
        if chapter == shown {
            page.canvas.slanted_outline(plate, theme::SLANT, 1.8, accent);
        }
        let style =
            TextStyle::heading(10.5, if chapter == shown { accent } else { MIST }).centred();
        page.canvas.text_within(&world_name(biome), plate.at(0.52, 0.3), rect.width() - 6.0, style);
        if matches!(missions[0].access, Access::Locked | Access::ReachableBySkipping) {
            page.canvas.icon(Icon::Lock, plate.at(0.48, 0.68), 12.0, MIST);
        } else {
            let earned =
                missions.iter().flat_map(|mission| mission.card.medals).filter(|&won| won).count();
            art::medal(page.canvas, plate.at(0.23, 0.69), 5.0, 2, true, true);
            let tally = tr!("count-of-tight", count = earned, all = missions.len() * 3);
            page.canvas.text(&tally, plate.at(0.56, 0.69), TextStyle::new(11.0, WHITE).centred());
        }
    }
}
