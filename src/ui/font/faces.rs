//! The game's own typeface, and the system's for whatever that lacks.

use super::distances::{DistanceField, LARGEST, SPREAD};
use crate::platform::{TextImage, fonts};
use crate::text::Language;
use glam::vec2;
use harfrust::Font;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use std::cell::OnceCell;
use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

/// The resolution of glyphs from the game's own typeface, in texels per em.
const OWN_TEXELS_PER_EM: f32 = 56.0;
/// The resolution of glyphs from other faces, in texels per em. It is lower to save space in the
/// atlas, because a screen of Chinese has hundreds of glyphs.
const OTHERS_TEXELS_PER_EM: f32 = 40.0;
/// The weight of a bold font, on OpenType's scale from 1 to 1000.
const BOLD: f32 = 700.0;
/// How many texels a regular-weight glyph is thickened by, to match the game's bold typeface.
const THICKENING: f32 = 0.45;
/// How far text that the platform draws may extend above its baseline, in ems.
const PLATFORM_ASCENT: f32 = 1.2;
/// How far text that the platform draws may extend below its baseline, in ems.
const PLATFORM_DESCENT: f32 = 0.5;
/// How far text that the platform draws may extend past each end of its measured width, in ems.
const PLATFORM_OVERHANG: f32 = 0.1;

/// For each language, words in the names of the font files that are tried first. Chinese, Japanese
/// and Korean share characters but draw them differently.
const PREFERRED_NAMES: [(&str, &[&str]); 3] = [
    ("ja", &["hiraginokaku", "ヒラキ", "ヒラギ", "yugoth", "meiryo", "sansjp"]),
    ("ko", &["sdgothic", "malgun", "sanskr"]),
    ("zh", &["pingfang", "hiragino sans gb", "heiti", "msyh", "sanssc"]),
];
/// Words in a font file's name, each with a score for how well such a font matches the game's
/// typeface. Files are tried in order of their total score, highest first.
const SUITABILITY: [(&str, i32); 12] = [
    ("sanscjk", 8),
    ("noto", 4),
    ("sans", 4),
    ("bold", 2),
    ("semibold", -1),
    ("extra", -3),
    ("italic", -9),
    ("oblique", -9),
    ("serif", -6),
    ("mono", -9),
    ("math", -9),
    ("condensed", -5),
];
/// Font files with these words in their names are skipped, because their glyphs are colour images
/// or placeholders.
const SKIPPED_NAMES: [&str; 2] = ["emoji", "lastresort"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Own,
    /// A system font, by its index in the sorted list of system fonts.
    System(usize),
    /// The platform shapes and draws the text itself: a browser on a canvas, or iOS with Core Text.
    Platform,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Glyph {
    Outline(Face, u32),
    /// A few characters that the platform shapes and draws as one image, and the tag of their
    /// language.
    Drawn(Rc<str>, &'static str),
}

pub struct Faces {
    own: Font,
    /// The system's fonts. The list is built when a character is first missing from the game's own
    /// typeface.
    system: OnceCell<Vec<SystemFace>>,
    /// A cache of the face that was chosen for each character, in the current language.
    chosen: HashMap<char, Option<Face>>,
}

struct SystemFace {
    path: PathBuf,
    /// The name of the font's file, in lower case.
    name: String,
    /// The font, which is loaded on first use. Holds `None` if the file is not a usable font.
    loaded: OnceCell<Option<LoadedFont>>,
}

struct LoadedFont {
    font: Font,
    is_bold: bool,
}

impl SystemFace {
    fn load(&self) -> Option<&LoadedFont> {
        let open = || {
            let font = Font::new(fonts::map(&self.path)?, 0)
                .filter(|it| !it.outline_glyphs().is_empty())?;
            let is_variable = !font.axes().is_empty();
            let is_bold = is_variable || font.default_attributes().weight.value() > BOLD - 150.0;
            let font = font.instance_builder().variations([("wght", BOLD)]).build();
            Some(LoadedFont { font, is_bold })
        };
        self.loaded.get_or_init(open).as_ref()
    }

    /// Whether the file's name marks this font as made for the language with this tag.
    fn is_preferred_for(&self, tag: &str) -> bool {
        PREFERRED_NAMES.iter().any(|(language, words)| {
            tag.starts_with(language) && words.iter().any(|word| self.name.contains(word))
        })
    }

    /// The total score of the words in the file's name. A higher score is a better match.
    fn suitability(&self) -> i32 {
        let matches = SUITABILITY.iter().filter(|(word, _)| self.name.contains(word));
        matches.map(|(_, score)| score).sum()
    }
}

impl Default for Faces {
    fn default() -> Self {
        let own = Font::new(ttf_inter::REGULAR, 0).expect("the embedded font is valid");
        Self { own, system: OnceCell::new(), chosen: HashMap::new() }
    }
}

impl Faces {
    /// Creates a set with only the game's own typeface, as on a system that has no fonts.
    #[cfg(test)]
    pub fn own_only() -> Self {
        Self { system: Vec::new().into(), ..Self::default() }
    }

    pub fn font(&self, face: Face) -> Option<&Font> {
        match face {
            Face::Own => Some(&self.own),
            Face::System(index) => self.system()[index].load().map(|loaded| &loaded.font),
            Face::Platform => None,
        }
    }

    pub fn covers(&self, face: Face, character: char) -> bool {
        match self.font(face) {
            Some(font) => font.charmap().map_unicode(character).is_some_and(|it| it.to_u32() != 0),
            None => fonts::measure(&character.to_string(), Language::current().tag()).is_some(),
        }
    }

    /// Returns the best face that has this character, or `None` if no face has it.
    pub fn choose(&mut self, character: char) -> Option<Face> {
        if let Some(&face) = self.chosen.get(&character) {
            return face;
        }
        let face = self.find_face(character);
        self.chosen.insert(character, face);
        face
    }

    /// Searches the game's own typeface, then the system fonts that are made for the current
    /// language, then all system fonts, and last the platform. A font is opened only when the
    /// search reaches it.
    fn find_face(&self, character: char) -> Option<Face> {
        if self.covers(Face::Own, character) {
            return Some(Face::Own);
        }
        let tag = Language::current().tag();
        let all = self.system().iter().enumerate();
        let preferred = all.clone().filter(|(_, face)| face.is_preferred_for(tag));
        let usable = preferred.chain(all).filter(|(_, face)| face.load().is_some());
        let mut candidates = usable.map(|(index, _)| Face::System(index)).chain([Face::Platform]);
        candidates.find(|&face| self.covers(face, character))
    }

    pub fn forget_choices(&mut self) {
        self.chosen.clear();
    }

    pub fn distances(&self, glyph: &Glyph) -> Option<DistanceField> {
        match *glyph {
            Glyph::Outline(face, id) => {
                let (size, is_bold) = match face {
                    Face::System(index) => {
                        (OTHERS_TEXELS_PER_EM, self.system()[index].load()?.is_bold)
                    }
                    _ => (OWN_TEXELS_PER_EM, true),
                };
                let options = DrawOptions::new().with_ppem(Some(size));
                let mut path = Vec::<PathElement>::new();
                let outline = self.font(face)?.outline_glyphs().get(id.into())?;
                outline.draw(&options, DrawMemory::Scratch, &mut path).ok()?;
                DistanceField::of_outline(&path, size, if is_bold { 0.0 } else { THICKENING })
            }
            Glyph::Drawn(ref text, language) => {
                let em = OTHERS_TEXELS_PER_EM;
                let width = fonts::measure(text, language)?;
                let margin = |ems: f32| (ems * em + SPREAD).ceil();
                let above = margin(PLATFORM_ASCENT);
                let below = margin(PLATFORM_DESCENT);
                let beside = margin(PLATFORM_OVERHANG);
                let size = vec2((width * em).ceil() + 2.0 * beside, above + below).min(LARGEST);
                let image = TextImage {
                    width: size.x,
                    height: size.y,
                    baseline_x: beside,
                    baseline_y: above,
                    em,
                };
                let ink = fonts::draw(text, language, image);
                DistanceField::of_coverage(&ink, -vec2(beside, above), size.as_uvec2(), em)
            }
        }
    }

    /// Returns the system's fonts, with the most suitable first.
    fn system(&self) -> &[SystemFace] {
        self.system.get_or_init(|| {
            let face = |path: PathBuf| {
                let name = path.file_name()?.to_string_lossy().to_lowercase();
                let is_useful = !SKIPPED_NAMES.iter().any(|word| name.contains(word));
                is_useful.then(|| SystemFace { path, name, loaded: OnceCell::new() })
            };
            let mut faces = Vec::from_iter(fonts::files().into_iter().filter_map(face));
            faces.sort_by_cached_key(|face| (-face.suitability(), face.name.clone()));
            faces
        })
    }
}
