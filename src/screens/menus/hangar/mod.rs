//! The hangar, where the player chooses a ship, a paint and a trail. The ship that flies behind the
//! screen previews each choice.

mod details;
mod shelf;

use crate::camera::Framing;
use crate::content::ships::{ShipPaint, Trail};
use crate::content::{Outfit, ShipKind, Unlock};
use crate::screens::common::layout::shade_header;
use crate::screens::{Context, Motion, Screen, Transition, Widgets};
use crate::session::Activity;
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::menu::Page;
use crate::ui::theme::{GOLD, PANEL};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;
use shelf::Shelf;

/// The index of the mission behind the hangar. The first mission is bright and spacious, so the
/// ship is easy to see.
const MISSION: usize = 0;
const TABS: [&str; 3] = ["hangar-ships", "hangar-paints", "hangar-trails"];

#[derive(Default)]
pub struct HangarScreen {
    /// The selected tab, as an index into `Outfit::parts`.
    tab: usize,
    /// A locked item that the ship is previewing. The item is not saved in the settings.
    previewed: Option<Unlock>,
    stars: u32,
    shelf: Shelf,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HangarAction {
    SelectTab(usize),
    Select(Unlock),
    Back,
}

impl HangarScreen {
    fn items(&self) -> Vec<Unlock> {
        let mut items = match self.tab {
            0 => ShipKind::ALL.map(Unlock::Ship).to_vec(),
            1 => ShipPaint::ALL.map(Unlock::Paint).to_vec(),
            _ => Trail::ALL.map(Unlock::Trail).to_vec(),
        };
        items.sort_by_key(|item| item.stars());
        items
    }

    fn show_outfit(&mut self, equipped: Outfit, activity: &mut Activity) {
        let outfit = self.previewed.map_or(equipped, |item| equipped.with(item));
        activity.show_backdrop(MISSION).show(outfit, Framing::HANGAR);
        self.shelf = Shelf::of(self.items(), equipped);
    }
}

impl Screen for HangarScreen {
    fn name(&self) -> &'static str {
        "hangar"
    }

    fn motion(&self) -> Motion {
        Motion::Showcase
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        self.stars = context.store.profile.stars();
        self.show_outfit(context.settings().outfit, &mut context.activity);
        Transition::Stay
    }

    fn leave(&mut self, context: &mut Context) {
        context.activity.uncover();
    }
}

impl Widgets for HangarScreen {
    type Action = HangarAction;

    fn paint(&self, page: &mut Page<HangarAction>, context: &Context) {
        shade_header(page);
        let mut bar = page.header(HangarAction::Back);
        let stars = TextStyle::heading(20.0, GOLD).shadowed();
        page.labelled_icon(bar.cut_right(96.0), Icon::Star, &self.stars.to_string(), stars);
        let tabs: [_; TABS.len()] =
            std::array::from_fn(|tab| (HangarAction::SelectTab(tab), tr!(TABS[tab])));
        let bar = bar.limited_to(vec2(360.0, bar.height()));
        page.canvas.rounded(Rect { max: bar.at(1.0, 0.92), ..bar }, 7.0, PANEL);
        page.tabs(bar, &tabs, self.tab);

        let equipped = context.settings().outfit.parts()[self.tab];
        let shown = self.previewed.unwrap_or(equipped);
        let row = page.area.cut_bottom(shelf::HEIGHT);
        page.arrive(1, |page| self.shelf.paint(page, row, shown, self.stars, HangarAction::Select));
        page.area.cut_bottom(8.0);
        let column = page.area.cut_left(details::WIDTH);
        page.arrive(2, |page| details::paint(page, column, shown, self.stars));
    }

    fn act(&mut self, action: HangarAction, context: &mut Context) -> Transition {
        self.previewed = None;
        match action {
            HangarAction::SelectTab(tab) => self.tab = tab,
            HangarAction::Select(item) if item.stars() > self.stars => self.previewed = Some(item),
            HangarAction::Select(item) => {
                context.settings_mut().outfit = context.settings().outfit.with(item)
            }
            HangarAction::Back => return Transition::Back,
        }
        self.show_outfit(context.settings().outfit, &mut context.activity);
        context.feedback.play(MenuCue::Move);
        Transition::Stay
    }
}
