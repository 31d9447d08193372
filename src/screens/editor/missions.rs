//! The list of the missions that the player can copy into the editor.

use crate::content::campaign::MISSIONS;
use crate::screens::library::picture::LevelPicture;
use crate::screens::{Context, Destination, Role, Screen, Transition, Widgets};
use crate::session::mission;
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::TextStyle;
use crate::ui::menu::{Page, Widget};
use crate::ui::theme::WHITE;
use glam::vec2;

const COLUMNS: usize = 5;
const ROWS: usize = 3;

pub struct CopyMissionScreen {
    /// The index, the title and the picture of each unlocked mission.
    missions: Vec<(usize, String, LevelPicture)>,
    page: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CopyMissionAction {
    Copy(usize),
    TurnToPage(usize),
    Back,
}

impl CopyMissionScreen {
    pub fn new(context: &Context) -> Self {
        let unlocked =
            (0..MISSIONS.len()).filter(|&number| context.store.profile.is_unlocked(number));
        let missions = unlocked.filter_map(|number| {
            let level = mission(number).ok()?;
            let description = level.describe_words().ok()?;
            Some((number, description.title, LevelPicture::of(&level, description.biome)))
        });
        Self { missions: missions.collect(), page: 0 }
    }
}

impl Screen for CopyMissionScreen {
    fn name(&self) -> &'static str {
        "copy-mission"
    }

    fn role(&self) -> Role {
        Role::FlightMenu
    }
}

impl Widgets for CopyMissionScreen {
    type Action = CopyMissionAction;

    fn paint(&self, page: &mut Page<CopyMissionAction>, _context: &Context) {
        page.dim(0.92);
        let mut bar = page.header(CopyMissionAction::Back);
        let pages = self.missions.len().div_ceil(COLUMNS * ROWS);
        page.pager(&mut bar, self.page, pages, CopyMissionAction::TurnToPage);
        page.canvas.text_in(&tr!("maker-copy-mission"), bar, 0.5, TextStyle::heading(22.0, WHITE));
        let cells = page.area.cells(COLUMNS, ROWS, vec2(5.0, 5.0));
        let shown = self.missions.iter().skip(self.page * COLUMNS * ROWS);
        for (&(number, ref title, ref picture), mut cell) in shown.zip(cells) {
            page.slab(Widget::new(CopyMissionAction::Copy(number), cell));
            let label = cell.cut_bottom(24.0).shrunk(3.0, 0.0);
            picture.paint(page.canvas, cell.shrunk(4.0, 4.0));
            page.canvas.text_in(title, label, 0.4, TextStyle::new(11.5, WHITE).centred());
        }
    }

    fn act(&mut self, action: CopyMissionAction, context: &mut Context) -> Transition {
        match action {
            CopyMissionAction::Copy(number) => {
                return Transition::open(
                    mission(number).map(Destination::Edit),
                    &mut context.feedback,
                );
            }
            CopyMissionAction::TurnToPage(page) => self.page = page,
            CopyMissionAction::Back => return Transition::Back,
        }
        context.feedback.play(MenuCue::Move);
        Transition::Stay
    }
}
