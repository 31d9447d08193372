//! The picture that is sent with a link: the level, the result to beat and the QR code.

use super::qr::Qr;
use crate::screens::common::art;
use crate::ui::TextStyle;
use crate::ui::menu::{Action, Page};
use crate::ui::theme::{CYAN, GOLD, WHITE};
use glam::Vec2;

pub struct SharePicture<'a> {
    pub title: &'a str,
    pub sender: &'a str,
    pub result: Option<String>,
    pub qr: Option<&'a Qr>,
}

impl SharePicture<'_> {
    /// Paints over the level's landscape, which must already be on the page.
    pub fn paint<A: Action>(&self, page: &mut Page<A>) {
        page.dim(0.35);
        let mut area = page.screen.shrunk(22.0, 16.0);
        if let Some(qr) = self.qr {
            let side = area.height().min(area.width() * 0.6);
            qr.paint(page.canvas, area.cut_right(side).limited_to(Vec2::splat(side)));
            area.cut_right(20.0);
        }
        let mut brand = area.cut_bottom(44.0);
        art::emblem(page.canvas, brand.cut_left(48.0).at(0.4, 0.5), 17.0);
        page.canvas.text_in("Tiltwing", brand, 0.5, TextStyle::heading(24.0, WHITE).shadowed());
        let mut words = area.limited_to(Vec2::new(area.width(), 150.0));
        let result = self.result.as_deref().unwrap_or_default();
        for (text, height, style) in [
            (self.title, 52.0, TextStyle::heading(34.0, WHITE)),
            (result, 62.0, TextStyle::new(44.0, GOLD)),
            (self.sender, 36.0, TextStyle::new(22.0, CYAN)),
        ] {
            page.canvas.text_in(text, words.cut_top(height), 0.5, style.shadowed());
        }
    }
}
