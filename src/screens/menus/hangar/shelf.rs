//! The hangar's row of items to choose from.

use crate::content::ships::TrailPattern;
use crate::content::{Outfit, Unlock};
use crate::screens::common::art::Portrait;
use crate::ui::menu::{Action, Page, Widget};
use crate::ui::theme::{CYAN, GOLD, INK, PANEL, WHITE};
use crate::ui::{Canvas, Colour, Icon, Rect, TextStyle};
use glam::{Vec2, vec2};

pub const HEIGHT: f32 = 68.0;
const WIDEST_ITEM: f32 = 104.0;

#[derive(Default)]
pub struct Shelf {
    /// The items, each with a picture of how the ship would look with that item.
    items: Vec<(Unlock, Portrait)>,
    equipped: Outfit,
}

impl Shelf {
    pub fn of(items: Vec<Unlock>, equipped: Outfit) -> Self {
        let portrait = |Outfit { ship, paint, trail }| {
            let lamps = Colour(trail.spec().colours[0].extend(1.0));
            Portrait::of(|model| (ship.spec().model)(model, paint.spec()), lamps)
        };
        Self {
            items: items.into_iter().map(|item| (item, portrait(equipped.with(item)))).collect(),
            equipped,
        }
    }

    pub fn paint<A: Action>(
        &self,
        page: &mut Page<A>,
        row: Rect,
        shown: Unlock,
        stars: u32,
        select: fn(Unlock) -> A,
    ) {
        let row = row.limited_to(vec2(self.items.len() as f32 * WIDEST_ITEM, HEIGHT));
        for (&(item, ref portrait), rect) in
            self.items.iter().zip(row.cells(self.items.len(), 1, vec2(5.0, 0.0)))
        {
            page.canvas.rounded(rect, 7.0, PANEL);
            page.slab(Widget::new(select(item), rect));
            let is_unlocked = item.stars() <= stars;
            let centre = rect.at(0.5, if is_unlocked { 0.5 } else { 0.4 });
            let radius = (rect.width() / 2.0 - 3.0).min(44.0);
            let radius = if is_unlocked { radius } else { radius * 0.9 };
            match item {
                Unlock::Trail(trail) => swatch(
                    page.canvas,
                    centre,
                    radius,
                    trail.spec().colours.map(|it| Colour(it.extend(1.0))),
                    trail.spec().pattern,
                ),
                _ => portrait.paint(page.canvas, centre, radius, None),
            }
            if !is_unlocked {
                page.canvas.rounded(rect, 7.0, INK.faded(0.2));
                let label = Rect::centred(rect.at(0.5, 0.82), vec2(rect.width() + 10.0, 14.0));
                page.labelled_icon(
                    label,
                    Icon::Lock,
                    &item.stars().to_string(),
                    TextStyle::new(11.5, GOLD),
                );
            }
            if item == shown {
                page.canvas.rounded_outline(rect, 7.0, 2.0, WHITE);
            }
            if self.equipped.parts().contains(&item) {
                let corner = rect.at(1.0, 0.0) + vec2(-9.0, 9.0);
                page.canvas.disc(corner, 8.0, CYAN);
                page.canvas.icon(Icon::Tick, corner, 10.0, INK);
            }
        }
    }
}

/// Draws a short sample of a trail.
fn swatch(
    canvas: &mut Canvas,
    centre: Vec2,
    radius: f32,
    [near, far]: [Colour; 2],
    pattern: TrailPattern,
) {
    const RAINBOW: [u32; 6] = [0xff5a5a, 0xffb03a, 0xf4f04a, 0x4dff9a, 0x4fb8ff, 0xb58cff];
    let point = |fraction: f32| {
        centre + vec2(0.85 - 1.7 * fraction, -0.3 * (fraction * 3.6).cos()) * radius
    };
    for (piece, rainbow) in RAINBOW.into_iter().enumerate() {
        let [from, to] = [piece, piece + 1].map(|end| end as f32 / RAINBOW.len() as f32);
        let colour = near.mix(far, to);
        match pattern {
            TrailPattern::Vapour => {
                canvas.line(point(from), point(to), 2.5, colour.mix(WHITE, 0.4))
            }
            TrailPattern::Ribbon => canvas.line(point(from), point(to), 6.0, colour),
            TrailPattern::Dashes => canvas.line(point(from), point(from + 0.06), 4.0, colour),
            TrailPattern::Sparks => {
                canvas.icon(Icon::Star, point(from + 0.08), 11.0 - 5.0 * from, colour)
            }
            TrailPattern::Rainbow => canvas.line(point(from), point(to), 6.0, Colour::hex(rainbow)),
        }
    }
}
