//! The panel that presents a level: its description, medals, challenges and buttons.

use super::tile::tool;
use super::{art, wording};
use crate::session::Card;
use crate::text::tr;
use crate::ui::menu::{Action, Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{GOLD, HAIRLINE, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::{Vec2, vec2};

const WIDTH: f32 = 720.0;
const HEIGHT: f32 = 124.0;
const HEIGHT_WITH_CHALLENGES: f32 = 140.0;
const CHALLENGE_HEIGHT: f32 = 15.5;
const BUTTON: Vec2 = vec2(128.0, 56.0);

pub struct Briefing<'a, A> {
    pub card: &'a Card,
    pub title: &'a str,
    pub brief: &'a str,
    /// The action of the main button.
    pub action: A,
    /// The actions of the Left and Right keys while the main button has the focus.
    pub steps: [Option<A>; 2],
    pub button: (Emphasis, Icon, String),
    /// The actions of the buttons for the replay and for the table of friends, or `None` if the level
    /// keeps no recording.
    pub records: Option<[A; 2]>,
}

impl<A: Action> Briefing<'_, A> {
    /// Paints the panel at the bottom of the page's area. Returns the space that is left above the
    /// panel.
    pub fn paint(self, page: &mut Page<A>) -> Rect {
        let card = self.card;
        let height = if card.challenges.is_empty() { HEIGHT } else { HEIGHT_WITH_CHALLENGES };
        let panel = page.area.cut_bottom(height + 2.0).limited_to(vec2(WIDTH, height));
        page.arrive(2, |page| {
            page.panel(panel);
            let mut inside = panel.shrunk(16.0, 6.0);
            self.buttons(page, inside.cut_right(BUTTON.x + 6.0));
            inside.cut_right(16.0);
            challenges(
                page,
                inside.cut_bottom(card.challenges.len() as f32 * CHALLENGE_HEIGHT),
                card,
            );
            medals(page, inside.cut_right(84.0).limited_to(vec2(84.0, 72.0)), card);
            inside.cut_right(10.0);
            self.words(page, inside);
        });
        page.area.limited_to(vec2(WIDTH, page.area.height()))
    }

    fn buttons(&self, page: &mut Page<A>, column: Rect) {
        let height = BUTTON.y + self.records.map_or(0.0, |_| TOUCH_SIZE + 8.0);
        let mut column = column.limited_to(vec2(BUTTON.x, height));
        let (emphasis, icon, ref label) = self.button;
        let main =
            Widget { steps: self.steps, ..Widget::new(self.action, column.cut_top(BUTTON.y)) };
        page.button(main, emphasis, icon, label);
        if let Some([watch, standings]) = self.records {
            let watch = self.card.has_own_best().then_some((watch, Icon::Eye, "watch"));
            let buttons =
                Vec::from_iter(watch.into_iter().chain([(standings, Icon::Podium, "standings")]));
            let cells = column.cut_bottom(TOUCH_SIZE).cells(buttons.len(), 1, vec2(4.0, 0.0));
            for ((action, icon, label), rect) in buttons.into_iter().zip(cells) {
                tool(page, Widget::new(action, rect), icon, &tr!(label), false);
            }
        }
        page.prefer(self.action);
    }

    fn words(&self, page: &mut Page<A>, mut rect: Rect) {
        let mut line = rect.cut_top(if self.card.challenges.is_empty() { 34.0 } else { 27.0 });
        let title = TextStyle::heading(19.0, WHITE);
        let least = page.canvas.least_width(self.title, title);
        if let Some(best) = self.card.best {
            // If the title is long, the player's best result is shown without the word "Best".
            let plain = wording::record(best);
            let style = TextStyle::caption(10.5, wording::record_colour(best)).right();
            let max_width = line.width() - least - 12.0;
            let fits = |words: &&String| page.canvas.least_width(words, style) <= max_width;
            if let Some(words) = [&tr!("best", score = &plain), &plain].into_iter().find(fits) {
                // A best result from an earlier version of the game's rules goes on a second line,
                // if there is room.
                let earlier = self.card.earlier_best.map(wording::record);
                let earlier = earlier.as_ref().filter(fits);
                let down = if earlier.is_some() { 0.26 } else { 0.5 };
                let mut width =
                    page.canvas.text_within(words, line.at(1.0, down), max_width, style);
                if let Some(words) = earlier {
                    let style = TextStyle { colour: MIST, ..style };
                    width = width.max(page.canvas.text_within(
                        words,
                        line.at(1.0, 0.76),
                        max_width,
                        style,
                    ));
                }
                line.cut_right(width + 10.0);
            }
        }
        page.canvas.text_in(self.title, line, 0.5, title);
        page.canvas.paragraph(self.brief, rect, TextStyle::new(12.5, MIST));
    }
}

fn medals<A: Action>(page: &mut Page<A>, rect: Rect, card: &Card) {
    for (row, rank) in rect.cells(1, 3, Vec2::ZERO).zip([2, 1, 0]) {
        let Some(target) = card.targets.0[rank] else { continue };
        art::medal(page.canvas, row.at(0.14, 0.5), 10.0, rank, card.medals[rank], card.pays_stars);
        let style = TextStyle::new(13.0, if card.medals[rank] { WHITE } else { MIST });
        page.canvas.text_within(&wording::medal_target(target), row.at(0.34, 0.5), 56.0, style);
    }
}

fn challenges<A: Action>(page: &mut Page<A>, mut rect: Rect, card: &Card) {
    if !card.challenges.is_empty() {
        page.canvas.line(
            rect.at(0.0, 0.0) - Vec2::Y * 2.0,
            rect.at(1.0, 0.0) - Vec2::Y * 2.0,
            1.0,
            HAIRLINE.faded(0.6),
        );
    }
    for &(challenge, is_met) in &card.challenges {
        let mut row = rect.cut_top(CHALLENGE_HEIGHT);
        art::challenge_star(page.canvas, row.cut_left(19.0).at(0.32, 0.55), 12.0, is_met);
        let style = TextStyle::new(12.0, if is_met { GOLD } else { WHITE });
        page.canvas.text_in(&wording::challenge(challenge), row, 0.55, style);
    }
}
