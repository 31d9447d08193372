//! The end of the campaign's story, shown as text while the ship flies on.

use crate::screens::{Context, Destination, Motion, Role, Screen, Shortcut, Transition, Widgets};
use crate::session::Debrief;
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, Widget};
use crate::ui::theme::{self, GOLD, WHITE};
use crate::ui::{Icon, Layer, Rect, TextStyle};
use glam::vec2;

const LINES: [&str; 4] = ["ending-leashes", "ending-worlds", "ending-lighthouse", "ending-home"];
/// The delay between the appearance of one line of the story and the next, in seconds.
const LINE_SECONDS: f32 = 2.2;

pub struct EndingScreen(Debrief);

impl EndingScreen {
    pub fn new(debrief: Debrief) -> Self {
        Self(debrief)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShowResult;

impl Screen for EndingScreen {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn role(&self) -> Role {
        Role::FlightMenu
    }

    fn motion(&self) -> Motion {
        Motion::Flight
    }

    /// Ignores touches left over from the flight.
    fn input_delay(&self) -> f32 {
        1.0
    }

    fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Transition {
        match shortcut {
            Shortcut::Back | Shortcut::Escape => self.act(ShowResult, context),
            Shortcut::Pause | Shortcut::Restart => Transition::Stay,
        }
    }
}

impl Widgets for EndingScreen {
    type Action = ShowResult;

    fn paint(&self, page: &mut Page<ShowResult>, _context: &Context) {
        page.dim(0.45 * theme::ease_out(page.age));
        let mut area = page.area.shrunk(12.0, 8.0);
        let button = Rect::centred(area.cut_bottom(52.0).at(0.8, 0.5), vec2(170.0, 52.0));
        page.button(
            Widget::new(ShowResult, button),
            Emphasis::Primary,
            Icon::Play,
            &tr!("title-continue"),
        );
        let heading = TextStyle::heading(30.0, GOLD).centred().shadowed();
        page.canvas.text_in(&tr!("ending-heading"), area.cut_top(52.0), 0.5, heading);
        for (number, line) in LINES.into_iter().enumerate() {
            let opacity = theme::ease_out(page.age - LINE_SECONDS * number as f32);
            let row = area.cut_top(30.0);
            let style = TextStyle::new(17.0, WHITE).centred().shadowed();
            page.layer(Layer { opacity, ..Layer::default() }, |page| {
                page.canvas.text_in(&tr!(line), row, 0.5, style);
            });
        }
    }

    fn act(&mut self, _: ShowResult, _context: &mut Context) -> Transition {
        Transition::Open(Destination::Result(self.0))
    }
}
