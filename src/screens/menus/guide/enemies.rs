//! The guide's page of enemies. An enemy that the player has not met is shown only as a silhouette.

use crate::content::EnemyKind;
use crate::screens::common::art::Portrait;
use crate::storage::Profile;
use crate::text::{grouped, tr};
use crate::ui::menu::{Action, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, INK, MIST, RED, WHITE};
use crate::ui::{Colour, Rect, TextStyle};
use glam::vec2;

const SHELF_HEIGHT: f32 = 56.0;
/// The colour of the glow behind each enemy's picture, which makes the dark models visible.
const BACKLIGHT: Colour = Colour::hex(0x9cc4ff);

pub struct Bestiary {
    pub selected: EnemyKind,
    portraits: [Portrait; EnemyKind::ALL.len()],
}

impl Default for Bestiary {
    fn default() -> Self {
        let portraits = EnemyKind::ALL.map(|kind| Portrait::of(kind.spec().model, RED));
        Self { selected: EnemyKind::ALL[0], portraits }
    }
}

impl Bestiary {
    pub fn paint<A: Action>(
        &self,
        page: &mut Page<A>,
        mut body: Rect,
        profile: &Profile,
        select: fn(EnemyKind) -> A,
    ) {
        let portrait = |page: &mut Page<A>, kind: EnemyKind, rect: Rect| {
            let radius = rect.size().min_element() * 0.45;
            let shade = (!profile.statistics.has_met(kind)).then_some(INK);
            page.canvas.glow(rect.centre(), radius * 1.3, BACKLIGHT.faded(0.75));
            self.portraits[kind as usize].paint(page.canvas, rect.centre(), radius, shade);
        };
        let count = EnemyKind::ALL.len();
        let gap = ((body.width() - count as f32 * TOUCH_SIZE) / count as f32).clamp(0.0, 4.0);
        let shelf = body.cut_bottom(SHELF_HEIGHT).cells(count, 1, vec2(gap, 0.0));
        for (kind, rect) in EnemyKind::ALL.into_iter().zip(shelf) {
            page.slab(Widget::new(select(kind), rect));
            portrait(page, kind, rect.shrunk(3.0, 3.0));
            if kind == self.selected {
                page.canvas.rounded_outline(rect, 7.0, 2.0, WHITE);
            }
        }
        body.cut_bottom(8.0);
        page.panel(body);
        portrait(page, self.selected, body.cut_left(body.width() * 0.4).shrunk(18.0, 18.0));

        let mut words = body.shrunk(16.0, 0.0).limited_to(vec2(400.0, 164.0));
        let spec = self.selected.spec();
        let title = words.cut_top(36.0);
        let figures = words.cut_top(26.0);
        let heading = TextStyle::heading(24.0, WHITE);
        let prose = TextStyle::new(13.5, WHITE);
        if !profile.statistics.has_met(self.selected) {
            page.canvas.text_in(
                &tr!("guide-unmet"),
                title,
                0.5,
                TextStyle { colour: MIST, ..heading },
            );
            page.canvas.paragraph(&tr!("guide-unmet.about"), figures.joined(words), prose);
            return;
        }
        let id = format!("enemy-{}", self.selected.id());
        page.canvas.text_in(&tr!(id), title, 0.5, heading);
        let line = tr!("guide-enemy-figures", health = spec.health, points = grouped(spec.points));
        page.canvas.text_in(&line, figures, 0.3, TextStyle::caption(10.5, CYAN));
        page.canvas.paragraph(&tr!(format!("{id}.about")), words, prose);
    }
}
