//! The pause screen while making a course. Here the player selects the next item to place, undoes a
//! step, or finishes the course.

use super::{begin_draft_flight, item_name, reload_if_outdated};
use crate::level::draft::{Draft, Item, ItemContent, RINGS};
use crate::screens::common::art::Portrait;
use crate::screens::{
    Context, Destination, FrameTime, Role, Screen, Shortcut, Transition, Widgets,
};
use crate::sim::PickupKind;
use crate::sim::geometry::SolidKind;
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{GOLD, MIST, RED, WHITE};
use crate::ui::{Colour, Icon, Rect, TextStyle};
use glam::vec2;

pub struct MakerPauseScreen {
    /// For each kind of item, the enemy's picture, or `None` if the item is not an enemy.
    portraits: [Option<Portrait>; Item::ALL.len()],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MakerAction {
    Choose(Item),
    Undo,
    Discard,
    Resume,
    Finish,
    Back,
}

impl Default for MakerPauseScreen {
    fn default() -> Self {
        let portraits = Item::ALL.map(|item| match item.content() {
            ItemContent::Enemies(kind, _) => Some(Portrait::of(kind.spec().model, RED)),
            _ => None,
        });
        Self { portraits }
    }
}

impl MakerPauseScreen {
    fn tile(&self, page: &mut Page<MakerAction>, rect: Rect, item: Item, is_chosen: bool) {
        page.panel(rect);
        page.slab(Widget::new(MakerAction::Choose(item), rect));
        if is_chosen {
            page.canvas.rounded_outline(rect, 7.0, 2.2, GOLD);
        }
        let centre = rect.at(0.5, 0.37);
        let style = TextStyle::new(12.0, if is_chosen { GOLD } else { WHITE });
        page.canvas.text_within(
            &item_name(item),
            rect.at(0.5, 0.8),
            rect.width() - 8.0,
            style.centred(),
        );
        if let Some(portrait) = &self.portraits[item as usize] {
            page.canvas.glow(centre, 22.0, MIST.faded(0.8));
            return portrait.paint(page.canvas, centre, 17.0, None);
        }
        let (icon, colour) = match item.content() {
            ItemContent::Solid(SolidKind::Arch) => (Icon::Arch, MIST),
            ItemContent::Solid(SolidKind::Wall) => (Icon::Wall, MIST),
            ItemContent::Solid(SolidKind::Tunnel) => (Icon::Tunnel, MIST),
            ItemContent::Solid(_) | ItemContent::Enemies(..) => (Icon::Pillar, MIST),
            ItemContent::Geyser => (Icon::Geyser, MIST),
            ItemContent::Pickup(kind) => {
                let icon = match kind {
                    PickupKind::Shield => Icon::Shield,
                    PickupKind::Repair => Icon::Plus,
                    PickupKind::Magnet => Icon::Ring,
                    PickupKind::Weapon(_) => Icon::Target,
                };
                (icon, Colour::hex(kind.colour()))
            }
        };
        page.canvas.icon(icon, centre, 22.0, colour);
    }
}

impl Screen for MakerPauseScreen {
    fn name(&self) -> &'static str {
        "maker-pause"
    }

    fn role(&self) -> Role {
        Role::FlightMenu
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        if let Some(maker) = context.activity.maker_mut() {
            maker.save(&mut context.store);
        }
        Transition::Stay
    }

    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        reload_if_outdated(&context.activity, &context.store)
    }

    fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Transition {
        let action = match shortcut {
            Shortcut::Back => MakerAction::Back,
            Shortcut::Escape | Shortcut::Pause => MakerAction::Resume,
            Shortcut::Restart => MakerAction::Undo,
        };
        self.act(action, context)
    }
}

impl Widgets for MakerPauseScreen {
    type Action = MakerAction;

    fn paint(&self, page: &mut Page<MakerAction>, context: &Context) {
        let Some(maker) = context.activity.maker() else { return };
        page.dim(0.62);
        page.area = page.area.limited_to(vec2(640.0, 350.0));
        let mut bar = page.header(MakerAction::Back);
        page.icon_button(Widget::new(MakerAction::Discard, bar.cut_right(TOUCH_SIZE)), Icon::Bin);
        let rings = maker.draft.ring_count();
        let items = maker.draft.item_count();
        let tally = tr!("maker-tally", rings = rings, items = items);
        page.canvas.text_in(&tally, bar, 0.3, TextStyle::heading(19.0, WHITE).shadowed());
        page.canvas.text_in(&tr!("maker-choose"), bar, 0.8, TextStyle::new(12.5, WHITE).shadowed());

        let undone = maker.draft.last_item().map(|item| format!(" · {}", item_name(item)));
        let undo_label = tr!("maker-undo") + &undone.unwrap_or_default();
        let [undo, finish, resume] = page.area.cut_bottom(52.0).shrunk(6.0, 0.0).columns(10.0);
        page.area.cut_bottom(10.0);
        for (item, rect) in Item::ALL.into_iter().zip(page.area.cells(5, 3, vec2(5.0, 5.0))) {
            self.tile(page, rect, item, item == maker.item);
        }
        for (action, rect, emphasis, icon, label) in [
            (MakerAction::Undo, undo, Emphasis::Plain, Icon::Restart, undo_label),
            (MakerAction::Finish, finish, Emphasis::Plain, Icon::Tick, tr!("maker-finish")),
            (MakerAction::Resume, resume, Emphasis::Primary, Icon::Play, tr!("maker-fly-on")),
        ] {
            page.button(Widget::new(action, rect), emphasis, icon, &label);
        }
    }

    fn act(&mut self, action: MakerAction, context: &mut Context) -> Transition {
        context.feedback.clear_replaceable_notices();
        let Some(maker) = context.activity.maker_mut() else { return Transition::Back };
        match action {
            MakerAction::Choose(item) => {
                maker.item = item;
                context.feedback.play(MenuCue::Move);
            }
            MakerAction::Undo if maker.draft.is_blank() => context.feedback.play(MenuCue::Refuse),
            MakerAction::Undo => {
                maker.draft.undo();
                maker.save(&mut context.store);
                context.feedback.play(MenuCue::Back);
                begin_draft_flight(context);
            }
            MakerAction::Discard => {
                if !maker.draft.is_blank() {
                    context.store.remove_draft();
                    context.report(tr!("maker-discarded"));
                }
                return Transition::Open(Destination::MakerSetup);
            }
            MakerAction::Resume => {
                return Transition::Open(Destination::Countdown { is_start: false });
            }
            MakerAction::Finish if is_long_enough(&maker.draft) => {
                return Transition::Open(Destination::MakerTrial);
            }
            MakerAction::Finish => {
                context.feedback.refuse(tr!("maker-too-short", rings = *RINGS.start()))
            }
            MakerAction::Back => return Transition::Back,
        }
        Transition::Stay
    }
}

fn is_long_enough(draft: &Draft) -> bool {
    RINGS.contains(&draft.ring_count())
}
