//! The screen after the maker has won the level. It offers the medals that the win suggests.

use crate::level::editing::MakersWin;
use crate::screens::common::art;
use crate::screens::common::wording::medal_target;
use crate::screens::{Context, Destination, Screen, Transition, Widgets};
use crate::session::Editing;
use crate::sim::{Measure, Medals};
use crate::sound::MenuCue;
use crate::text::{grouped, hundredths, tr};
use crate::ui::menu::{Emphasis, Page, Widget};
use crate::ui::theme::{AHEAD, CYAN, GOLD, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;

pub struct ProofScreen;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ProofAction {
    UseMedals(Measure),
    Share,
    Back,
}

impl Screen for ProofScreen {
    fn name(&self) -> &'static str {
        "editor-proof"
    }

    /// Ignores touches left over from the flight.
    fn input_delay(&self) -> f32 {
        0.4
    }
}

impl Widgets for ProofScreen {
    type Action = ProofAction;

    fn paint(&self, page: &mut Page<ProofAction>, context: &Context) {
        let Some(editing) = context.activity.editing() else { return };
        page.dim(0.9);
        let mut area = page.area.limited_to(vec2(500.0, 300.0));
        let heading = TextStyle::heading(28.0, AHEAD).centred();
        page.canvas.text_in(&tr!("editor-proved"), area.cut_top(40.0), 0.5, heading);
        let [edit, share] = area.cut_bottom(54.0).shrunk(6.0, 0.0).columns(12.0);
        page.button(
            Widget::new(ProofAction::Back, edit),
            Emphasis::Plain,
            Icon::Pencil,
            &tr!("maker-edit"),
        );
        page.button(
            Widget::new(ProofAction::Share, share),
            Emphasis::Primary,
            Icon::Share,
            &tr!("share"),
        );
        let Some(win) = editing.win() else { return };
        let result = tr!(
            "ghost-result",
            time = hundredths((win.seconds * 100.0).round() as u32),
            score = grouped(win.score)
        );
        page.canvas.text_in(
            &result,
            area.cut_top(26.0),
            0.5,
            TextStyle::new(16.0, WHITE).centred(),
        );
        let about = TextStyle::new(13.0, MIST).centred();
        page.canvas.paragraph(
            &tr!("editor-proved.medals"),
            area.cut_top(44.0).shrunk(0.0, 4.0),
            about,
        );
        area.cut_bottom(12.0);
        for (measure, rect) in
            [Measure::Time, Measure::Score].into_iter().zip(area.columns::<2>(10.0))
        {
            suggestion(page, rect, measure, win, editing);
        }
    }

    fn act(&mut self, action: ProofAction, context: &mut Context) -> Transition {
        let Some(editing) = context.activity.editing_mut() else { return Transition::Back };
        match action {
            ProofAction::UseMedals(measure) => {
                match editing.use_medals(measure, &mut context.store) {
                    Ok(()) => context.feedback.play(MenuCue::Medal),
                    Err(error) => context.feedback.refuse(error.cause),
                }
                Transition::Stay
            }
            ProofAction::Share => {
                Transition::Open(Destination::Share(editing.document().source().clone()))
            }
            ProofAction::Back => Transition::Back,
        }
    }
}

/// Paints the medals that the win suggests for one measure, ticked if the level has those medals.
fn suggestion(
    page: &mut Page<ProofAction>,
    rect: Rect,
    measure: Measure,
    win: MakersWin,
    editing: &Editing,
) {
    page.slab(Widget::new(ProofAction::UseMedals(measure), rect));
    let Medals(targets) = win.targets(measure);
    let is_used = editing.preview().stage.medals == Medals(targets);
    let mut inside = rect.shrunk(16.0, 6.0);
    let mut title = inside.cut_top(30.0);
    let tick = title.cut_right(22.0).centre();
    if is_used {
        page.canvas.rounded_outline(rect, 7.0, 2.2, GOLD);
        page.canvas.icon(Icon::Tick, tick, 18.0, GOLD);
    }
    let name = tr!(if measure == Measure::Time { "time" } else { "score" });
    page.canvas.text_in(
        &name,
        title,
        0.5,
        TextStyle::heading(15.0, if is_used { GOLD } else { CYAN }),
    );
    for (row, rank) in inside.cells(1, 3, glam::Vec2::ZERO).zip([2, 1, 0]) {
        let Some(target) = targets[rank] else { continue };
        art::medal(page.canvas, row.at(0.05, 0.5), 10.0, rank, true, false);
        page.canvas.text(&medal_target(target), row.at(0.15, 0.5), TextStyle::new(14.0, WHITE));
    }
}
