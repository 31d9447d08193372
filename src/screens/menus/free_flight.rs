//! The screen on which the player chooses a world and an hour for Free flight.

use crate::content::{Biome, Hour};
use crate::level::free_flight;
use crate::screens::common::art;
use crate::screens::common::layout::shade_header;
use crate::screens::common::wording::world_name;
use crate::screens::{Context, Screen, Transition, Widgets};
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::{Vec2, vec2};
use std::sync::Arc;

const PANEL_SIZE: Vec2 = vec2(640.0, 196.0);

pub struct FreeFlightScreen {
    biome: Biome,
    hour: Hour,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FreeFlightAction {
    SelectWorld(Biome),
    SelectHour(Hour),
    Fly,
    Back,
}

impl FreeFlightScreen {
    pub fn new(biome: Biome) -> Self {
        Self { biome, hour: Hour::Sunset }
    }
}

impl Screen for FreeFlightScreen {
    fn name(&self) -> &'static str {
        "free-flight"
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn music(&self, _context: &Context) -> Option<Biome> {
        Some(self.biome)
    }
}

impl Widgets for FreeFlightScreen {
    type Action = FreeFlightAction;

    fn paint(&self, page: &mut Page<FreeFlightAction>, _context: &Context) {
        art::landscape(page.canvas, page.screen, self.biome);
        shade_header(page);
        let bar = page.header(FreeFlightAction::Back);
        page.canvas.text_in(
            &tr!("free-flight"),
            bar,
            0.5,
            TextStyle::heading(27.0, WHITE).shadowed(),
        );
        let panel = page.area.cut_bottom(PANEL_SIZE.y).limited_to(PANEL_SIZE);
        page.arrive(1, |page| {
            page.panel(panel);
            let mut inside = panel.shrunk(14.0, 12.0);
            let worlds = inside.cut_top(TOUCH_SIZE).cells(Biome::ALL.len(), 1, vec2(6.0, 0.0));
            for (biome, rect) in Biome::ALL.into_iter().zip(worlds) {
                let action = FreeFlightAction::SelectWorld(biome);
                option(page, action, rect, &world_name(biome), biome == self.biome);
            }
            inside.cut_top(8.0);
            let hours = inside.cut_top(TOUCH_SIZE).cells(Hour::ALL.len(), 1, vec2(6.0, 0.0));
            for (hour, rect) in Hour::ALL.into_iter().zip(hours) {
                let name = tr!(format!("maker-hour.{}", hour.id()));
                option(page, FreeFlightAction::SelectHour(hour), rect, &name, hour == self.hour);
            }
            let mut last = inside.cut_bottom(54.0);
            let fly = Widget::new(FreeFlightAction::Fly, last.cut_right(170.0).shrunk(6.0, 0.0));
            page.button(fly, Emphasis::Primary, Icon::Play, &tr!("fly"));
            page.canvas.paragraph(
                &tr!("free-flight.about"),
                last.shrunk(6.0, 6.0),
                TextStyle::new(13.0, MIST),
            );
        });
    }

    fn act(&mut self, action: FreeFlightAction, context: &mut Context) -> Transition {
        match action {
            FreeFlightAction::SelectWorld(biome) => self.biome = biome,
            FreeFlightAction::SelectHour(hour) => self.hour = hour,
            FreeFlightAction::Fly => {
                let level = free_flight::level(self.biome, self.hour).map(Arc::new);
                return Transition::fly(level, &mut context.feedback);
            }
            FreeFlightAction::Back => return Transition::Back,
        }
        context.feedback.play(MenuCue::Move);
        Transition::Stay
    }
}

fn option(
    page: &mut Page<FreeFlightAction>,
    action: FreeFlightAction,
    rect: Rect,
    name: &str,
    is_chosen: bool,
) {
    page.slab(Widget::new(action, rect));
    if is_chosen {
        page.canvas.rounded_outline(rect, 7.0, 2.0, WHITE);
    }
    let style = TextStyle::heading(13.0, if is_chosen { CYAN } else { MIST }).centred();
    page.canvas.text_in(name, rect.shrunk(5.0, 0.0), 0.5, style);
}
