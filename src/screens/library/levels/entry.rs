//! One row of My levels.

use super::LevelsAction;
use crate::level::{LevelError, Source};
use crate::screens::common::art;
use crate::screens::common::wording::{maker_of, record, record_colour};
use crate::screens::library::picture::LevelPicture;
use crate::session::{Card, biome_of};
use crate::storage::{LevelFile, Store, read_level};
use crate::text::tr;
use crate::ui::menu::{Page, Widget};
use crate::ui::theme::{AHEAD, GOLD, MIST, RED, WHITE};
use crate::ui::{Icon, TextStyle};

const PICTURE_WIDTH: f32 = 76.0;

pub enum LevelEntry {
    Level {
        card: Card,
        picture: LevelPicture,
        maker: String,
        is_proved: bool,
    },
    /// A file that is not a level has no title, so its row shows the file's name.
    Unreadable {
        file_name: String,
        cause: String,
    },
}

pub fn level_in(file: &LevelFile) -> Result<Source, LevelError> {
    match file.is_misnamed {
        true => Err(LevelError::in_file(&file.name, tr!("levels-misnamed"))),
        false => read_level(&file.path),
    }
}

impl LevelEntry {
    pub fn read(file: &LevelFile, store: &mut Store) -> Self {
        let mut read = || {
            let level = level_in(file)?;
            store.profile.migrate_records(&level);
            // A level with a fault in its medals can still be opened in the editor.
            let titled =
                || level.describe_words().map(|it| Card { title: it.title, ..Card::default() });
            Ok(Self::Level {
                card: Card::of(&level, &store.profile).or_else(|_| titled())?,
                picture: LevelPicture::of(&level, biome_of(&level)),
                maker: maker_of(&level, store),
                is_proved: store.is_proved(&level),
            })
        };
        read().unwrap_or_else(|error: LevelError| Self::Unreadable {
            file_name: file.name.clone(),
            cause: error.without_file(),
        })
    }

    pub fn paint(
        &self,
        page: &mut Page<LevelsAction>,
        widget: Widget<LevelsAction>,
        is_selected: bool,
    ) {
        page.slab(widget);
        if is_selected {
            page.canvas.rounded_outline(widget.rect, 7.0, 2.0, GOLD);
        }
        let mut inside = widget.rect.shrunk(4.0, 4.0);
        inside.cut_right(6.0);
        let (card, picture, maker, is_proved) = match self {
            Self::Level { card, picture, maker, is_proved } => (card, picture, maker, *is_proved),
            Self::Unreadable { file_name, cause } => {
                page.canvas.icon(Icon::Warning, inside.cut_left(36.0).centre(), 20.0, RED);
                page.canvas.text_in(
                    file_name,
                    inside.cut_top(18.0),
                    0.5,
                    TextStyle::new(13.0, WHITE),
                );
                page.canvas.paragraph(cause, inside, TextStyle::new(11.0, RED.mix(WHITE, 0.45)));
                return;
            }
        };
        picture.paint(page.canvas, inside.cut_left(PICTURE_WIDTH));
        inside.cut_left(10.0);
        let mut top = inside.cut_top(26.0);
        let medals = top.cut_right(60.0).columns::<3>(0.0);
        for rank in (0..3).filter(|&rank| card.targets.0[rank].is_some()) {
            art::medal(
                page.canvas,
                medals[rank].centre(),
                9.0,
                rank,
                card.medals[rank],
                card.pays_stars,
            );
        }
        page.canvas.text_in(&card.title, top, 0.5, TextStyle::new(15.0, WHITE));
        let (status, colour) = match (card.best, is_proved) {
            (_, false) => (tr!("editor-draft"), MIST),
            (Some(best), _) if card.has_own_best() => (record(best), record_colour(best)),
            (_, true) => (tr!("editor-proved"), AHEAD),
        };
        let style = TextStyle::new(11.5, colour).right();
        let width =
            page.canvas.text_within(&status, inside.at(1.0, 0.5), inside.width() * 0.5, style);
        inside.cut_right(width + 6.0);
        page.canvas.text_in(maker, inside, 0.5, TextStyle::new(11.5, MIST));
    }
}
