//! The guide's list of everything on the HUD: the named parts, and the smaller details.

use super::{BACKING, HudPart, arrowhead, markers, pictures, pill};
use crate::text::tr;
use crate::ui::theme::{CYAN, GOLD, RED, SLANT, WHITE};
use crate::ui::{Canvas, Rect, TextStyle};
use glam::{Vec2, vec2};

/// One entry of the guide's page about the HUD.
#[derive(Clone, Copy, Debug)]
pub enum LegendEntry {
    Part(HudPart),
    Score,
    HeightSign,
    Clock,
    LossBar,
    LeashBar,
    Weapon,
    Sights,
    Tilt,
    Headline,
}

impl LegendEntry {
    pub fn all() -> Vec<Self> {
        let details = [
            Self::Tilt,
            Self::Score,
            Self::HeightSign,
            Self::Clock,
            Self::LossBar,
            Self::LeashBar,
            Self::Weapon,
            Self::Sights,
            Self::Headline,
        ];
        HudPart::NAMED.into_iter().map(Self::Part).chain(details).collect()
    }

    /// The entry's name, and a few words on what it shows, in the player's language.
    pub fn words(self) -> (String, String) {
        let id = match self {
            Self::Part(part) => return (part.name(), part.description()),
            Self::Score => "legend-score",
            Self::HeightSign => "legend-height-sign",
            Self::Clock => "legend-clock",
            Self::LossBar => "legend-loss-bar",
            Self::LeashBar => "legend-leash-bar",
            Self::Weapon => "legend-weapon",
            Self::Sights => "legend-sights",
            Self::Tilt => "legend-tilt",
            Self::Headline => "legend-headline",
        };
        (tr!(id), tr!(format!("{id}.about")))
    }

    /// Draws a picture that fits in `PICTURE_SIZE`.
    pub fn paint_picture(self, canvas: &mut Canvas, centre: Vec2) {
        let frame = |width: f32, height: f32| Rect::centred(centre, vec2(width, height));
        let number = |canvas: &mut Canvas, text: &str| {
            canvas.slanted(frame(50.0, 24.0), SLANT, 0.0, BACKING);
            canvas.text(text, centre, TextStyle::heading(15.0, WHITE).fixed_at(15.0).centred());
        };
        let bar = |canvas: &mut Canvas, rect: Rect, colour| {
            canvas.rect(rect, BACKING);
            canvas.rect(Rect { max: rect.at(0.65, 1.0), ..rect }, colour);
        };
        match self {
            Self::Part(part) => pictures::paint_picture(canvas, part, centre),
            Self::Score => number(canvas, "900"),
            Self::Clock => number(canvas, "0:54"),
            Self::HeightSign => {
                for side in [-1.0, 0.0, 1.0] {
                    markers::height_sign(canvas, centre - Vec2::X * side * 17.0, side, GOLD);
                }
            }
            Self::LossBar => bar(canvas, frame(46.0, 8.0), RED),
            Self::LeashBar => {
                let glass = Rect::centred(centre + Vec2::Y * 6.0, vec2(46.0, 18.0));
                canvas.outline(&glass.corners(), 1.4, WHITE.faded(0.5));
                bar(canvas, Rect::centred(centre - Vec2::Y * 10.0, vec2(46.0, 7.0)), GOLD);
            }
            Self::Weapon => {
                pill(canvas, centre, 30.0, 1.0);
                for (offset, colour) in [(-8.0, RED), (0.0, RED), (8.0, WHITE.faded(0.3))] {
                    let pip = Rect::centred(centre + Vec2::X * offset, vec2(5.0, 9.0));
                    canvas.rect(pip, colour);
                }
            }
            Self::Sights => {
                for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    canvas.line(centre + way * 4.0, centre + way * 11.0, 1.8, WHITE);
                }
            }
            Self::Tilt => {
                let corners =
                    [vec2(-19.0, -9.0), vec2(19.0, -9.0), vec2(24.0, 9.0), vec2(-24.0, 9.0)];
                let corners = corners.map(|corner| centre + corner);
                canvas.polygon(&corners, BACKING);
                canvas.outline(&corners, 1.6, WHITE);
                arrowhead(canvas, centre - Vec2::Y * 5.0, Vec2::NEG_Y, 10.0, WHITE);
            }
            Self::Headline => {
                let panel = frame(48.0, 20.0);
                canvas.slanted(panel, SLANT, 0.0, BACKING);
                canvas.line(panel.at(0.06, 0.1), panel.at(0.0, 0.9), 2.5, CYAN);
                canvas.line(panel.at(0.2, 0.5), panel.at(0.85, 0.5), 3.0, WHITE);
            }
        }
    }
}
