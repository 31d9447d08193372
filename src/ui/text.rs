//! Measuring, fitting, wrapping and drawing text.

use super::batches::Pen;
use super::canvas::Stencil;
use super::font::{GlyphImage, Lettering, SPREAD, ShapedLine};
use super::{Canvas, Colour, Rect, theme};
use crate::math::ramp;
use glam::{Vec2, vec2};

/// The height of a capital letter, in ems.
const CAP_HEIGHT: f32 = 0.727;
/// With the larger text setting, text up to this size gets the full enlargement.
const FULLY_ENLARGED_SIZE: f32 = 13.0;
/// With the larger text setting, text of this size or more is not enlarged.
const NOT_ENLARGED_SIZE: f32 = 24.0;
/// The distance from one line of a paragraph to the next, in ems.
const LEADING: f32 = 1.35;
/// Text that is too long shrinks to this fraction of its size before it is truncated.
const MIN_SCALE: f32 = 0.75;
/// The offset of a text's shadow, in ems.
const SHADOW_DROP: Vec2 = vec2(0.0, 0.045);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// Returns the anchor's position along a line, from 0 (left) to 1 (right).
    fn fraction(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// The font size, which is the length of one em.
    pub size: f32,
    pub colour: Colour,
    pub align: Align,
    /// The extra space between letters, in ems.
    pub spacing: f32,
    pub slant: f32,
    /// Whether to draw a soft dark shadow, which keeps text readable over the flight.
    pub shadow: bool,
    /// Whether all digits have the same width.
    pub tabular: bool,
    pub capitals: bool,
    /// Whether the size is final, so that the larger text setting does not change it.
    pub is_fixed: bool,
}

impl TextStyle {
    pub const fn new(size: f32, colour: Colour) -> Self {
        Self {
            size,
            colour,
            align: Align::Left,
            spacing: 0.0,
            slant: 0.0,
            shadow: false,
            tabular: false,
            capitals: false,
            is_fixed: false,
        }
    }

    /// The style for titles and buttons: slanted capitals.
    pub const fn heading(size: f32, colour: Colour) -> Self {
        Self { spacing: 0.04, slant: theme::SLANT, capitals: true, ..Self::new(size, colour) }
    }

    /// The style for captions: widely spaced capitals.
    pub const fn caption(size: f32, colour: Colour) -> Self {
        Self { spacing: 0.13, capitals: true, ..Self::new(size, colour) }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub const fn shadowed(self) -> Self {
        Self { shadow: true, ..self }
    }

    pub const fn tabular(self) -> Self {
        Self { tabular: true, ..self }
    }

    pub const fn fixed_at(self, size: f32) -> Self {
        Self { size, is_fixed: true, ..self }
    }

    fn lettering(self) -> Lettering {
        Lettering { capitals: self.capitals, tabular: self.tabular }
    }
}

/// A position at which a line of text may be cut.
struct CutPoint {
    /// The byte offset in the text.
    byte: usize,
    /// The width of the text before this position.
    width: f32,
}

impl Canvas {
    /// Draws one line of text and returns its width. Capital letters are vertically centred on
    /// `at`.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) -> f32 {
        let style = self.enlarged(style);
        let line = self.font.shape(text, style.lettering());
        let width = width_of(&line, style);
        let left = at.x - width * style.align.fraction();
        // Snap the baseline to a whole pixel, which keeps the bottom of the letters sharp.
        let mut pen = vec2(left, at.y + style.size * CAP_HEIGHT / 2.0);
        let baseline = self.to_pixels(pen).y;
        pen.y += (baseline.round() - baseline) * self.pixel();
        if style.shadow {
            let shade = theme::INK.faded(0.6 * style.colour.0.w);
            self.letters(
                &line,
                pen + SHADOW_DROP * style.size,
                TextStyle { colour: shade, ..style },
                0.0,
            );
        }
        self.letters(&line, pen, style, 1.0);
        #[cfg(test)]
        {
            let (min, max) = (pen - vec2(0.0, style.size * CAP_HEIGHT), pen + vec2(width, 0.0));
            let bounds = Rect { min: self.to_pixels(min), max: self.to_pixels(max) };
            self.lines.push((text.to_owned(), bounds));
        }
        width
    }

    /// Draws one line no wider than `max_width`, and returns its width. Text that is too wide is
    /// first made smaller, and then truncated with an ellipsis.
    pub fn text_within(&mut self, text: &str, at: Vec2, max_width: f32, style: TextStyle) -> f32 {
        let width = self.measure(text, style);
        if width <= max_width || text.is_empty() {
            return self.text(text, at, style);
        }
        let fitting_size = self.enlarged(style).size * max_width / width;
        let min_size = style.size * MIN_SCALE;
        let style = style.fixed_at(fitting_size.max(min_size));
        if fitting_size >= min_size {
            return self.text(text, at, style);
        }
        let max_width = max_width - self.measure(" …", style);
        let fitting =
            self.cut_points(text, style).into_iter().take_while(|cut| cut.width <= max_width);
        let end = fitting.last().map_or(0, |cut| cut.byte);
        self.text(&format!("{}…", text[..end].trim_end()), at, style)
    }

    /// Draws one line that fits the width of `rect`, as `text_within` does. `down` is the line's
    /// vertical position, as a fraction of the height of `rect`.
    pub fn text_in(&mut self, text: &str, rect: Rect, down: f32, style: TextStyle) -> f32 {
        self.text_within(text, rect.at(style.align.fraction(), down), rect.width(), style)
    }

    pub fn measure(&self, text: &str, style: TextStyle) -> f32 {
        width_of(&self.font.shape(text, style.lettering()), self.enlarged(style))
    }

    /// Returns the smallest width in which `text_within` draws the text without truncating it.
    pub fn least_width(&self, text: &str, style: TextStyle) -> f32 {
        self.measure(text, style.fixed_at(style.size * MIN_SCALE)) + 0.5
    }

    /// Returns whether every character of the text is in some font.
    pub fn can_draw(&self, text: &str) -> bool {
        !self.font.shape(text, Lettering::default()).has_missing_glyphs
    }

    /// Returns the distance from one line of a paragraph to the next.
    pub fn leading(&self, style: TextStyle) -> f32 {
        self.enlarged(style).size * LEADING
    }

    /// Breaks text into lines no wider than `max_width`. A line breaks where the script's rules
    /// allow, and inside a word only if the word does not fit.
    pub fn wrap<'a>(&self, text: &'a str, max_width: f32, style: TextStyle) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for text in text.lines() {
            if text.is_empty() {
                lines.push(text);
            }
            let cuts = self.cut_points(text, style);
            let breaks = breaks(text);
            let mut rest = &cuts[..];
            while let [start, _, ..] = rest {
                // Trailing spaces may exceed the width, because they are trimmed.
                let is_blank =
                    |pair: &[CutPoint]| text[pair[0].byte..pair[1].byte].trim().is_empty();
                let fits =
                    |pair: &&[CutPoint]| pair[1].width - start.width <= max_width || is_blank(pair);
                let fitting = rest.windows(2).take_while(fits).count().max(1);
                let may_break = |&count: &usize| breaks.binary_search(&rest[count].byte).is_ok();
                let end = (1..=fitting).rfind(may_break).unwrap_or(fitting);
                lines.push(text[start.byte..rest[end].byte].trim_end());
                rest = &rest[end..];
            }
        }
        lines
    }

    /// Returns the height that `paragraph` needs to draw the whole text at its normal size.
    pub fn paragraph_height(&self, text: &str, max_width: f32, style: TextStyle) -> f32 {
        self.wrap(text, max_width, style).len() as f32 * self.leading(style)
    }

    /// Draws wrapped text from the top of `rect`, and returns the height used. Text that does not
    /// fit is first made smaller, and then truncated with an ellipsis.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: TextStyle) -> f32 {
        let style = self.fitted(text, rect.size(), style);
        let leading = self.leading(style);
        let lines = self.wrap(text, rect.width(), style);
        let shown = lines.len().min((rect.height() / leading) as usize);
        for (n, line) in lines[..shown].iter().enumerate() {
            let at = rect.at(style.align.fraction(), 0.0) + vec2(0.0, (n as f32 + 0.5) * leading);
            if n + 1 == shown && shown < lines.len() {
                self.text_within(&format!("{line}…"), at, rect.width(), style);
            } else {
                self.text(line, at, style);
            }
        }
        shown as f32 * leading
    }

    /// Returns the style that `paragraph` would use in an area of `max_size`.
    pub fn fitted(&self, text: &str, max_size: Vec2, style: TextStyle) -> TextStyle {
        self.largest(style, |style| self.paragraph_height(text, max_size.x, style) <= max_size.y)
    }

    /// Returns the style at the largest size for which `fits` is true, or else at the smallest
    /// allowed size.
    pub fn largest(&self, style: TextStyle, fits: impl Fn(TextStyle) -> bool) -> TextStyle {
        let min_size = style.size * MIN_SCALE;
        let sizes =
            std::iter::successors(Some(self.enlarged(style).size), |size| Some(size * 0.95));
        let mut styles = sizes.take_while(|&size| size > min_size).map(|size| style.fixed_at(size));
        styles.find(|&style| fits(style)).unwrap_or(style.fixed_at(min_size))
    }

    fn enlarged(&self, style: TextStyle) -> TextStyle {
        let fraction = if style.is_fixed {
            0.0
        } else {
            ramp(NOT_ENLARGED_SIZE, FULLY_ENLARGED_SIZE, style.size)
        };
        style.fixed_at(style.size * (1.0 + self.text_growth * fraction))
    }

    /// Returns every position at which the text may be cut, in order, including its start and its
    /// end.
    fn cut_points(&self, text: &str, style: TextStyle) -> Vec<CutPoint> {
        let line = self.font.shape(text, style.lettering());
        let size = self.enlarged(style).size;
        let mut widths =
            Vec::from_iter(line.glyphs.iter().map(|it| (it.cluster, it.width(style.spacing))));
        widths.sort_by_key(|&(cluster, _)| cluster);
        let mut cuts = vec![CutPoint { byte: 0, width: 0.0 }];
        let mut sum = 0.0;
        for (cluster, width) in widths.into_iter().chain([(text.len(), 0.0)]) {
            if cuts.last().is_some_and(|last| last.byte < cluster) {
                cuts.push(CutPoint { byte: cluster, width: sum });
            }
            sum += width * size;
        }
        cuts
    }

    /// Draws a shaped line. A `sharpness` of 1 draws normal letters, and 0 draws a soft shadow.
    fn letters(&mut self, line: &ShapedLine, mut pen: Vec2, style: TextStyle, sharpness: f32) {
        let middle = pen.y - style.size * CAP_HEIGHT / 2.0;
        for placed in &line.glyphs {
            if let Some(GlyphImage { offset, origin, size, texels_per_em }) =
                self.font.image(&placed.glyph)
            {
                let first = self.next_index();
                let texel_size = style.size / texels_per_em;
                let sharpness = (sharpness * 2.0 * SPREAD * texel_size / self.pixel()).max(1.0);
                // Inset the quad by half a texel, so that neighbouring glyphs in the atlas do not
                // bleed in.
                for corner in
                    (Rect { min: Vec2::ZERO, max: size.as_vec2() }).shrunk(0.5, 0.5).corners()
                {
                    let mut point =
                        pen + placed.offset * style.size + (offset + corner) * texel_size;
                    point.x += style.slant * (middle - point.y);
                    self.vertex(
                        point,
                        Stencil::letter(origin.as_vec2() + corner, sharpness),
                        style.colour,
                    );
                }
                self.quad(Pen::Letters, [first, first + 1, first + 2, first + 3]);
            }
            pen.x += placed.width(style.spacing) * style.size;
        }
    }
}

/// Returns the width of a shaped line. `style` must already include the larger text setting.
fn width_of(line: &ShapedLine, style: TextStyle) -> f32 {
    let ems: f32 = line.glyphs.iter().map(|placed| placed.width(style.spacing)).sum();
    let trailing = line.glyphs.last().map_or(0.0, |last| last.width(style.spacing) - last.advance);
    (ems - trailing).max(0.0) * style.size
}

/// Returns the byte offsets at which a new line may begin, in order. Korean breaks only between
/// words.
fn breaks(text: &str) -> Vec<usize> {
    let is_hangul = |letter: char| ('가'..='힣').contains(&letter);
    let is_inside_word = |at: usize| {
        text[at..].starts_with(is_hangul) && text[..at].ends_with(char::is_alphanumeric)
    };
    unicode_linebreak::linebreaks(text)
        .map(|(at, _)| at)
        .filter(|&at| !is_inside_word(at))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const STYLE: TextStyle = TextStyle::new(20.0, theme::WHITE);

    #[test]
    fn wrapping_keeps_every_word_and_fits_every_line() {
        let canvas = Canvas::default();
        let text = "Über die Brücke fliegen\n\nand/a/very/long/path/with/no/space/in/it.toml ends";
        let lines = canvas.wrap(text, 150.0, STYLE);
        assert_eq!(lines[..3], ["Über die", "Brücke fliegen", ""]);
        assert!(lines.iter().all(|line| canvas.measure(line, STYLE) <= 150.0));
        assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        assert_eq!(canvas.wrap("éé", 0.0, STYLE), ["é", "é"]);
    }

    #[test]
    fn lines_break_where_their_script_allows() {
        let canvas = Canvas::default();
        assert_eq!(canvas.wrap("翼の道を、飛ぶ。", 85.0, STYLE), ["翼の道", "を、飛", "ぶ。"]);
        assert_eq!(canvas.wrap("하늘 바람길", 85.0, STYLE), ["하늘", "바람길"]);
        assert_eq!(canvas.wrap("Tu vois\u{a0}!", 80.0, STYLE), ["Tu", "vois\u{a0}!"]);
        assert_eq!(canvas.wrap("ฟ้าฟ้า", 0.0, STYLE), ["ฟ้", "า", "ฟ้", "า"]);
    }

    #[test]
    fn larger_text_grows_up_to_the_available_width_and_headings_do_not_grow() {
        let mut canvas = Canvas::default();
        let styles = [12.0, 30.0].map(|size| TextStyle { size, ..STYLE });
        let usual = styles.map(|style| canvas.measure("Fly on", style));
        canvas.text_growth = 0.5;
        let large = styles.map(|style| canvas.measure("Fly on", style));
        assert!((large[0] / usual[0] - 1.5).abs() < 0.01 && large[1] == usual[1]);
        let max_width = usual[0] * 1.2;
        assert!(
            (canvas.text_within("Fly on", Vec2::ZERO, max_width, styles[0]) - max_width).abs()
                < 0.01
        );
    }

    #[test]
    fn a_long_line_shrinks_and_then_is_cut_short() {
        let mut canvas = Canvas::default();
        let name = "Le défilé des étoiles";
        let width = canvas.measure(name, STYLE);
        for fraction in [0.9, 0.4] {
            assert!(
                canvas.text_within(name, Vec2::ZERO, width * fraction, STYLE)
                    <= width * fraction + 0.01
            );
        }
        assert_eq!(canvas.lines[0].0, name);
        assert!(canvas.lines[1].0.starts_with("Le dé") && canvas.lines[1].0.ends_with('…'));
    }

    #[test]
    fn tabular_figures_keep_their_width() {
        let canvas = Canvas::default();
        assert!(canvas.measure("111", STYLE) < canvas.measure("840", STYLE));
        assert_eq!(canvas.measure("111", STYLE.tabular()), canvas.measure("840", STYLE.tabular()));
    }
}
