//! Shapes a line of text: converts it to positioned glyphs, in order from left to right.

use super::faces::{Face, Faces, Glyph};
use crate::platform::fonts;
use crate::text::Language;
use glam::{Vec2, vec2};
use harfrust::{Buffer, Direction, Feature, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};
use rustc_hash::FxHashMap;
use std::rc::Rc;
use unicode_bidi::ParagraphBidiInfo;

/// The cache of shaped lines is cleared when it holds more glyphs than this. A limit is needed
/// because text such as the score changes in every frame.
const MAX_CACHED_GLYPHS: usize = 60_000;
/// The maximum number of characters that the platform draws as one image, so that the image fits in
/// the atlas.
const MAX_PIECE_CHARACTERS: usize = 14;

/// The parts of a style that change which glyphs are used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lettering {
    pub capitals: bool,
    pub tabular: bool,
}

#[derive(Debug, Default)]
pub struct ShapedLine {
    pub glyphs: Vec<PlacedGlyph>,
    /// Whether the line has a character that no font has. Such a character is drawn as a question
    /// mark.
    pub has_missing_glyphs: bool,
}

/// A glyph and its position in a line. Lengths are in ems.
#[derive(Debug)]
pub struct PlacedGlyph {
    pub glyph: Glyph,
    /// The byte offset in the text at which the glyph's cluster begins.
    pub cluster: usize,
    pub offset: Vec2,
    pub advance: f32,
}

impl PlacedGlyph {
    /// Returns the distance to the next glyph, in ems. `spacing` is added only in the game's own
    /// typeface, because the letters of other scripts may join.
    pub fn width(&self, spacing: f32) -> f32 {
        let is_spaced = matches!(self.glyph, Glyph::Outline(Face::Own, _)) && self.advance > 0.0;
        self.advance + if is_spaced { spacing } else { 0.0 }
    }
}

/// A run of characters with the same face, script and direction. Every character is stored with its
/// byte offset in the text.
struct TextRun {
    face: Face,
    script: Option<Script>,
    is_right_to_left: bool,
    characters: Vec<(usize, char)>,
}

#[derive(Default)]
pub struct Shaper {
    pub faces: Faces,
    language: Language,
    lines: FxHashMap<Lettering, FxHashMap<String, Rc<ShapedLine>>>,
    glyph_count: usize,
    /// The cached shape plans, keyed by face, script, whether the text is right-to-left, and
    /// whether digits are tabular.
    plans: FxHashMap<(Face, Option<Script>, bool, bool), ShapePlan>,
}

impl Shaper {
    pub fn shape(&mut self, text: &str, lettering: Lettering) -> Rc<ShapedLine> {
        if self.language != Language::current() {
            self.language = Language::current();
            self.plans.clear();
            self.clear_cache();
        }
        if let Some(line) = self.lines.get(&lettering).and_then(|lines| lines.get(text)) {
            return line.clone();
        }
        let mut line = ShapedLine::default();
        for run in self.runs(text, lettering, &mut line.has_missing_glyphs) {
            match run.face {
                Face::Platform => line.glyphs.extend(self.platform_glyphs(&run)),
                _ => line.glyphs.extend(self.font_glyphs(&run, lettering).into_iter().flatten()),
            }
        }
        self.glyph_count += line.glyphs.len() + 1;
        self.lines.entry(lettering).or_default().entry(text.into()).or_insert(line.into()).clone()
    }

    pub fn clear_if_full(&mut self) {
        if self.glyph_count > MAX_CACHED_GLYPHS {
            self.clear_cache();
        }
    }

    fn clear_cache(&mut self) {
        self.lines = FxHashMap::default();
        self.glyph_count = 0;
        self.faces.forget_choices();
    }

    /// Splits the text into runs, in visual order from left to right.
    fn runs(
        &mut self,
        text: &str,
        lettering: Lettering,
        has_missing_glyphs: &mut bool,
    ) -> Vec<TextRun> {
        if text.is_empty() {
            return Vec::new();
        }
        let (levels, spans) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        let mut all = Vec::new();
        let mut characters = Vec::new();
        for span in spans {
            let is_right_to_left = levels[span.start].is_rtl();
            let mut runs = Vec::<TextRun>::new();
            for (at, character) in text[span.clone()].char_indices() {
                // A capital form can be several characters, such as SS for ß.
                characters.clear();
                if lettering.capitals {
                    characters.extend(self.language.capitals(character));
                } else {
                    characters.push(character);
                }
                for &character in &characters {
                    let last = runs.last().map(|run| run.face);
                    let (face, character) = self.face_for(character, last).unwrap_or_else(|| {
                        *has_missing_glyphs = true;
                        (Face::Own, '?')
                    });
                    let script = script_of(character);
                    let fits = |run: &TextRun| {
                        run.face == face && run.script.zip(script).is_none_or(|(a, b)| a == b)
                    };
                    if !runs.last().is_some_and(fits) {
                        runs.push(TextRun {
                            face,
                            script,
                            is_right_to_left,
                            characters: Vec::new(),
                        });
                    }
                    if let Some(run) = runs.last_mut() {
                        run.script = run.script.or(script);
                        run.characters.push((span.start + at, character));
                    }
                }
            }
            if is_right_to_left {
                runs.reverse();
            }
            all.append(&mut runs);
        }
        all
    }

    /// Chooses the face for a character. Also returns the character to draw, which is a space for
    /// all whitespace and control characters. `last` is the previous character's face.
    fn face_for(&mut self, character: char, last: Option<Face>) -> Option<(Face, char)> {
        use unicode_bidi::BidiClass::*;
        let class = unicode_bidi::bidi_class(character);
        let is_invisible =
            matches!(class, BN | LRE | RLE | LRO | RLO | PDF | LRI | RLI | FSI | PDI)
                || matches!(
                    character,
                    '\u{200e}' | '\u{200f}' | '\u{61c}' | '\u{fe00}'..='\u{fe0f}'
                );
        match last {
            _ if character.is_whitespace() || character.is_control() => Some((Face::Own, ' ')),
            // A joiner or an accent must use the same font as the letter before it. Invisible
            // characters can stay in the text, because text shaping hides them.
            _ if is_invisible => Some((last.unwrap_or(Face::Own), character)),
            Some(last) if class == NSM && self.faces.covers(last, character) => {
                Some((last, character))
            }
            _ => Some((self.faces.choose(character)?, character)),
        }
    }

    fn font_glyphs(&mut self, run: &TextRun, lettering: Lettering) -> Option<Vec<PlacedGlyph>> {
        let font = self.faces.font(run.face)?;
        let direction =
            if run.is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight };
        let features = features(run.face, lettering);
        let key = (run.face, run.script, run.is_right_to_left, lettering.tabular);
        let plan = self.plans.entry(key).or_insert_with(|| {
            let language = harfrust::Language::new(self.language.tag());
            ShapePlan::new(font, direction, run.script, language.as_ref(), &features)
        });
        let mut buffer = Buffer::new();
        for &(at, character) in &run.characters {
            buffer.push(character.into(), at as u32);
        }
        buffer.set_direction(direction);
        buffer.set_script(run.script);
        let options = ShapeOptions::new().plan(Some(plan)).features(&features);
        harfrust::shape(&ShaperFont::new(font), &mut buffer, options).ok()?;

        let em = f32::from(font.units_per_em().max(1));
        let glyphs = buffer.glyph_infos().iter().zip(buffer.glyph_positions());
        let placed = glyphs.map(|(info, position)| PlacedGlyph {
            glyph: Glyph::Outline(run.face, info.glyph_id),
            cluster: info.cluster as usize,
            offset: vec2(position.x_offset as f32, -position.y_offset as f32) / em,
            advance: position.x_advance as f32 / em,
        });
        Some(placed.collect())
    }

    /// Converts a run to pieces that the platform draws as whole images. The run is split at every
    /// possible line break, which in Chinese is after nearly every character.
    fn platform_glyphs(&self, run: &TextRun) -> Vec<PlacedGlyph> {
        let text = String::from_iter(run.characters.iter().map(|&(_, character)| character));
        let mut ends = unicode_linebreak::linebreaks(&text).peekable();
        let language = self.language.tag();
        let mut pieces = Vec::<(usize, String)>::new();
        for ((byte, character), &(cluster, _)) in text.char_indices().zip(&run.characters) {
            let is_mark = unicode_bidi::bidi_class(character) == unicode_bidi::BidiClass::NSM;
            let is_break = ends.next_if(|&(end, _)| end == byte).is_some();
            match pieces.last_mut() {
                Some((_, piece))
                    if !is_break && (is_mark || piece.chars().count() < MAX_PIECE_CHARACTERS) =>
                {
                    piece.push(character);
                }
                _ => pieces.push((cluster, character.into())),
            }
        }
        if run.is_right_to_left {
            pieces.reverse();
        }
        let place = |(cluster, piece): (usize, String)| PlacedGlyph {
            advance: fonts::measure(&piece, language).unwrap_or(0.0),
            glyph: Glyph::Drawn(piece.into(), language),
            cluster,
            offset: Vec2::ZERO,
        };
        pieces.into_iter().map(place).collect()
    }
}

/// Returns a character's script, or `None` for a character that all scripts share, such as a digit
/// or an accent.
fn script_of(character: char) -> Option<Script> {
    Some(harfrust::unicode::script(character.into()))
        .filter(|script| ![Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(script))
}

fn features(face: Face, lettering: Lettering) -> Vec<Feature> {
    if face != Face::Own {
        return Vec::new();
    }
    // Turn off contextual alternates, or the typeface would turn `->` into an arrow and the x in
    // `2x4` into a multiplication sign.
    let own = [(b"calt", false), (b"tnum", lettering.tabular)];
    let feature = |(tag, is_on): (_, bool)| Feature::new(Tag::new(tag), is_on.into(), ..);
    own.into_iter().map(feature).collect()
}
