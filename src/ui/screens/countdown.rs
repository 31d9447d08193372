//! The moments before a flight: waiting for its level, then counting down.

use super::Card;
use crate::ui::menu::Page;
use crate::ui::theme::{self, CYAN, INK, WHITE};
use crate::ui::{Layer, Paint, Rect, TextStyle, art};
use glam::vec2;
use std::f32::consts::{FRAC_PI_2, TAU};

const DIAL_RADIUS: f32 = 34.0;
/// Radians a second.
const SPINNER_SPEED: f32 = 6.0;

pub fn loading(page: &mut Page) {
    page.dim(0.55);
    let (centre, turn) = (page.screen.centre(), page.age * SPINNER_SPEED);
    page.arrive(2, |page| {
        art::emblem(page.canvas, centre, 24.0);
        page.canvas.arc(centre, 42.0, (turn, turn + 1.6), 3.0, CYAN);
    });
}

/// `beats_left` runs down to zero. A level's card is shown at its start, and `hint` under the dial.
pub fn countdown(page: &mut Page, card: Option<&Card>, beats_left: f32, hint: Option<&str>) {
    let mut area = page.area;
    if let Some(card) = card {
        let band = Rect { max: vec2(page.screen.max.x, area.min.y + 170.0), ..page.screen };
        let leaving = Layer { opacity: beats_left * 3.0, ..Layer::default() };
        page.layer(leaving, |page| {
            page.canvas.rect(band, Paint::down(band, INK.faded(0.7), INK.faded(0.0)));
            page.arrive(0, |page| {
                let heading = TextStyle::heading(30.0, WHITE).centred().shadowed();
                let line = area.cut_top(54.0);
                page.canvas.text_within(&card.title, line.at(0.5, 0.6), line.width(), heading);
                let brief = area.cut_top(42.0).shrunk((area.width() - 520.0).max(0.0) / 2.0, 0.0);
                page.canvas.paragraph(
                    &card.brief,
                    brief,
                    TextStyle::new(15.0, WHITE).centred().shadowed(),
                );
            });
        });
    }

    let centre = page.screen.at(0.5, 0.4);
    let (beat, left) = (beats_left.ceil(), beats_left - beats_left.ceil() + 1.0);
    page.canvas.disc(centre, DIAL_RADIUS, INK.faded(0.45));
    page.canvas.arc(centre, DIAL_RADIUS, (-FRAC_PI_2, TAU * left - FRAC_PI_2), 3.5, CYAN);
    let landed = theme::ease_out((1.0 - left) * 4.0);
    let scale = if page.motion { 1.5 - 0.5 * landed } else { 1.0 };
    page.layer(Layer { offset: centre, scale, opacity: 0.3 + landed }, |page| {
        page.canvas.text(
            &beat.to_string(),
            vec2(1.0, 0.0),
            TextStyle::heading(42.0, WHITE).centred(),
        );
    });

    if let Some(hint) = hint {
        let style = TextStyle::new(15.0, WHITE).centred();
        let size = vec2(page.canvas.measure(hint, style) + 44.0, 34.0);
        let plate = Rect::centred(area.cut_bottom(size.y).centre(), size);
        page.canvas.slanted(plate, theme::SLANT, 0.0, theme::PANEL);
        page.canvas.text(hint, plate.centre(), style);
    }
}
