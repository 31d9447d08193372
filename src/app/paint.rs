//! Paints the top screen, and whatever lies over it.

use super::game::Game;
use super::screen::Screen;
use crate::input::Scheme;
use crate::platform::Device;
use crate::ui::hud::{self, Hands};
use crate::ui::menu::Page;
use crate::ui::screens::{self, SettingsView, TitleView};
use crate::ui::{Layer, art};
use std::mem::take;

impl Game {
    /// Fills the canvas. `figures` are measurements to show in a corner, if there are any.
    pub fn paint(&mut self, figures: &[(&str, String)]) {
        let (mut canvas, mut menu) = (self.canvas.take().unwrap_or_default(), take(&mut self.menu));
        canvas.clear();
        let hud_is_shown = match self.screen() {
            Screen::Countdown(countdown) => !countdown.is_start,
            screen => matches!(screen, Screen::Flight),
        };
        if let (true, Some(flight), Some(scene)) = (hud_is_shown, &self.flight, self.scene()) {
            let hands = if self.pilot.is_some() { Hands::Touch } else { self.hands };
            let (controls, settings) = (&self.controls, self.settings());
            let scene =
                hud::Scene { run: scene.run, blend: scene.blend, controls, settings, hands };
            flight.hud.paint(&mut canvas, &self.frame, scene);
        }
        let motion = !self.settings().reduced_motion;
        Page::paint(&mut canvas, &mut menu, &self.frame, (self.age, motion), |page| {
            let area = page.area;
            self.paint_curtain(page);
            self.paint_screen(page);
            page.area = area;
            if !figures.is_empty() {
                screens::figures(page, figures);
            }
            if let Some((notice, presence)) = self.notices.showing() {
                screens::notice(page, &notice.text, notice.is_warning, presence);
            }
        });
        (self.canvas, self.menu, self.is_painted) = (Some(canvas), menu, true);
    }

    fn paint_curtain(&self, page: &mut Page) {
        let opacity = if self.scene().is_some() { self.curtain } else { 1.0 };
        if opacity > 0.0 && !matches!(self.screen(), Screen::Missions { .. }) {
            page.layer(Layer { opacity, ..Layer::default() }, |page| {
                art::landscape(page.canvas, page.screen, self.biome);
            });
        }
    }

    fn paint_screen(&self, page: &mut Page) {
        let (catalogue, device) = (&self.catalogue, self.platform.device());
        match (self.screen(), &self.flight) {
            (Screen::Title, _) => {
                let view = TitleView {
                    level: &catalogue.next_title,
                    continues: catalogue.continues,
                    medals: catalogue.medals(),
                    bests: catalogue.mode_bests,
                    can_quit: device == Device::Desktop,
                };
                screens::title(page, &view);
            }
            (&Screen::Missions { selected, scroll }, _) => {
                screens::missions(page, &catalogue.missions, selected, scroll);
            }
            (&Screen::Levels { page: number }, _) => {
                screens::levels(
                    page,
                    &self.library.entries,
                    self.library.folder.as_deref(),
                    number,
                );
            }
            (&Screen::Settings { tab, rebinding }, _) => {
                let (settings, feedback) = (self.settings(), self.controls.feedback());
                let on_phone = device != Device::Desktop;
                screens::settings(
                    page,
                    &SettingsView { settings, tab, on_phone, rebinding, feedback },
                );
            }
            (&Screen::Credits { page: number }, _) => screens::credits(page, number),
            (Screen::Loading { .. }, _) => screens::loading(page),
            (Screen::Countdown(countdown), Some(flight)) => {
                let card = countdown.is_start.then_some(&flight.card);
                let hint = self.calibrates().then_some("Hold the phone as you find comfortable");
                screens::countdown(page, card, countdown.beats_left(self.clock.blend()), hint);
            }
            (Screen::Pause, Some(flight)) => screens::pause(page, flight.run.world()),
            (Screen::Result(debrief), Some(flight)) => {
                screens::result(page, flight.run.world(), debrief)
            }
            (Screen::Flight, _) | (_, None) => {}
        }
    }

    fn calibrates(&self) -> bool {
        let controls = self.settings().controls;
        self.platform.device() == Device::Phone { has_tilt_sensor: true }
            && controls.scheme == Scheme::Tilt
            && !controls.touch_stick
    }
}
