//! The palette, from which the player picks a part to add to the level.

use crate::level::editing::palette::{PalettePart, PartGroup};
use crate::level::editing::{Figure, FigureLook};
use crate::screens::common::art::Portrait;
use crate::screens::common::plan::{self, colour_and_icon};
use crate::screens::common::tile::tool;
use crate::screens::{Context, Screen, Transition, Widgets};
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::menu::{Page, Widget};
use crate::ui::theme::{INK, MIST, ORANGE, RED, WHITE};
use crate::ui::{Canvas, Icon, Rect, TextStyle};
use glam::{Vec2, vec2};

const GROUPS_WIDTH: f32 = 156.0;
/// The least size of a part's tile, in dp.
const TILE: Vec2 = vec2(90.0, 82.0);
const GAP: Vec2 = vec2(4.0, 4.0);

pub struct PaletteScreen {
    group: PartGroup,
    parts: Vec<(PalettePart, PartPicture)>,
    page: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PaletteAction {
    Show(PartGroup),
    Pick(PalettePart),
    TurnToPage(usize),
    Back,
}

enum PartPicture {
    /// A model, and whether the model moves.
    Model(Portrait, bool),
    Mark(FigureLook),
    Sketch(Vec<Figure>),
}

impl PartPicture {
    fn of(part: PalettePart) -> Self {
        let figures = part.sketch();
        let [Figure { look, ref line, .. }] = figures[..] else { return Self::Sketch(figures) };
        match look {
            FigureLook::Solid { kind, size, moves } => {
                Self::Model(Portrait::of_solid(kind, size), moves)
            }
            FigureLook::Enemies(kind) if line.is_empty() => {
                Self::Model(Portrait::of(kind.spec().model, RED), false)
            }
            FigureLook::Enemies(_) | FigureLook::Rings { .. } | FigureLook::Vehicle => {
                Self::Sketch(figures)
            }
            look => Self::Mark(look),
        }
    }

    fn paint(&self, canvas: &mut Canvas, rect: Rect) {
        let radius = rect.size().min_element() / 2.0;
        match self {
            Self::Model(portrait, moves) => {
                canvas.glow(rect.centre(), radius * 1.2, MIST.faded(0.5));
                portrait.paint(canvas, rect.centre(), radius, None);
                if *moves {
                    canvas.icon(Icon::Move, rect.at(0.88, 0.18), 15.0, ORANGE);
                }
            }
            &Self::Mark(look) => {
                let (colour, icon) = colour_and_icon(look);
                canvas.disc(rect.centre(), radius * 0.8, colour);
                canvas.icon(icon, rect.centre(), radius, INK);
            }
            Self::Sketch(figures) => {
                plan::sketch(canvas, rect, figures, if figures.len() > 3 { 3.5 } else { 7.0 })
            }
        }
    }
}

impl PaletteScreen {
    /// Opens at the group that the player used last.
    pub fn new(context: &Context) -> Self {
        Self::of(context.activity.editing().map_or(PartGroup::Course, |it| it.part_group))
    }

    fn of(group: PartGroup) -> Self {
        let parts = group.parts().into_iter().map(|part| (part, PartPicture::of(part)));
        Self { group, parts: parts.collect(), page: 0 }
    }
}

fn icon_of(group: PartGroup) -> Icon {
    match group {
        PartGroup::Course => Icon::Ring,
        PartGroup::Enemies => Icon::Swarm,
        PartGroup::Solids => Icon::Cube,
        PartGroup::Movers => Icon::Move,
        PartGroup::Hazards => Icon::Flame,
        PartGroup::Pickups => Icon::Shield,
        PartGroup::Pieces => Icon::Route,
        PartGroup::Land => Icon::Mountain,
    }
}

impl Screen for PaletteScreen {
    fn name(&self) -> &'static str {
        "editor-palette"
    }

    fn is_opaque(&self) -> bool {
        true
    }
}

impl Widgets for PaletteScreen {
    type Action = PaletteAction;

    fn paint(&self, page: &mut Page<PaletteAction>, _context: &Context) {
        page.canvas.rect(page.screen, INK);
        page.dim(1.0);
        let mut bar = page.header(PaletteAction::Back);
        let groups = page.area.cut_left(GROUPS_WIDTH);
        page.area.cut_left(10.0);
        let fit = ((page.area.size() + GAP) / (TILE + GAP)).as_uvec2().max(glam::UVec2::ONE);
        let per_page = fit.element_product() as usize;
        let pages = self.parts.len().div_ceil(per_page);
        let number = self.page.min(pages.saturating_sub(1));
        page.pager(&mut bar, number, pages, PaletteAction::TurnToPage);
        page.canvas.text_in(&tr!("editor-palette"), bar, 0.5, TextStyle::heading(22.0, WHITE));
        for (group, rect) in PartGroup::ALL.into_iter().zip(groups.cells(2, 4, GAP)) {
            let label = tr!(format!("editor-group.{}", group.id()));
            let widget = Widget::new(PaletteAction::Show(group), rect);
            tool(page, widget, icon_of(group), &label, group == self.group);
        }
        page.prefer(PaletteAction::Show(self.group));
        let cells = page.area.cells(fit.x as usize, fit.y as usize, GAP);
        for ((part, picture), mut cell) in self.parts.iter().skip(number * per_page).zip(cells) {
            page.slab(Widget::new(PaletteAction::Pick(*part), cell));
            let label = cell.cut_bottom(22.0).shrunk(3.0, 0.0);
            picture.paint(page.canvas, cell.shrunk(5.0, 5.0));
            page.canvas.text_in(&part.name(), label, 0.4, TextStyle::new(11.0, WHITE).centred());
        }
    }

    fn act(&mut self, action: PaletteAction, context: &mut Context) -> Transition {
        match action {
            PaletteAction::Show(group) => *self = Self::of(group),
            PaletteAction::TurnToPage(page) => self.page = page,
            PaletteAction::Pick(part) => {
                if let Some(editing) = context.activity.editing_mut() {
                    editing.pick(part, self.group);
                }
                context.feedback.play(MenuCue::Confirm);
                return Transition::Back;
            }
            PaletteAction::Back => return Transition::Back,
        }
        context.feedback.play(MenuCue::Move);
        Transition::Stay
    }
}
