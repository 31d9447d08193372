//! The list of the modes that the title has no tile for, with the player's record in each.

use crate::screens::common::art;
use crate::screens::common::layout::shade_header;
use crate::screens::common::tile::{TileRecord, tile};
use crate::screens::{Context, Destination, Screen, Transition, Widgets};
use crate::session::{Card, Mode};
use crate::text::tr;
use crate::ui::menu::{Page, Widget};
use crate::ui::theme::WHITE;
use crate::ui::{Icon, TextStyle};
use glam::{Vec2, vec2};

const ROW_SIZE: Vec2 = vec2(620.0, 96.0);
const MODES: [(Mode, Icon); 3] =
    [(Mode::Endless, Icon::Endless), (Mode::Swarm, Icon::Swarm), (Mode::Classic, Icon::Ring)];

#[derive(Default)]
pub struct ModesScreen {
    records: [Option<TileRecord>; MODES.len()],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModesAction {
    Open(Mode),
    OpenFreeFlight,
    Back,
}

impl Screen for ModesScreen {
    fn name(&self) -> &'static str {
        "modes"
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        let today = context.host.platform.today();
        self.records = MODES.map(|(mode, _)| {
            let card = Card::of(&*mode.level(today).ok()?, &context.store.profile).ok()?;
            card.best.map(TileRecord::of)
        });
        Transition::Stay
    }
}

impl Widgets for ModesScreen {
    type Action = ModesAction;

    fn paint(&self, page: &mut Page<ModesAction>, context: &Context) {
        art::landscape(page.canvas, page.screen, context.biome());
        shade_header(page);
        let bar = page.header(ModesAction::Back);
        page.canvas.text_in(
            &tr!("title-more"),
            bar,
            0.5,
            TextStyle::heading(27.0, WHITE).shadowed(),
        );
        let [modes @ .., free] = page.area.shrunk(12.0, 0.0).limited_to(ROW_SIZE).columns::<4>(8.0);
        page.arrive(1, |page| {
            for (((mode, icon), rect), record) in
                MODES.into_iter().zip(modes).zip(self.records.clone())
            {
                let label = tr!(format!("mode-{}", mode.id()));
                tile(page, Widget::new(ModesAction::Open(mode), rect), icon, &label, record);
            }
            let widget = Widget::new(ModesAction::OpenFreeFlight, free);
            tile(page, widget, Icon::Eye, &tr!("free-flight"), None);
        });
        page.prefer(ModesAction::Open(MODES[0].0));
    }

    fn act(&mut self, action: ModesAction, _context: &mut Context) -> Transition {
        match action {
            ModesAction::Open(mode) => Transition::Open(Destination::Mode(mode)),
            ModesAction::OpenFreeFlight => Transition::Open(Destination::FreeFlight),
            ModesAction::Back => Transition::Back,
        }
    }
}
