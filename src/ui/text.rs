//! Measuring, fitting, wrapping and drawing text.

use super::batches::Pen;
use super::canvas::Stencil;
use super::font::{GlyphImage, SPREAD, TEXELS_PER_EM};
use super::{Canvas, Colour, Rect, theme};
use glam::{Vec2, vec2};

/// The height of a capital letter, in ems.
const CAP_HEIGHT: f32 = 0.727;
/// The room that each digit gets where figures must not jiggle as they change, in ems.
const DIGIT_WIDTH: f32 = 0.65;
/// Text that is too long shrinks to this share of its size before it is cut short.
const LEAST_SHRINK: f32 = 0.75;
/// How far a shadow falls, in ems.
const SHADOW_DROP: Vec2 = vec2(0.0, 0.045);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// The size of an em.
    pub size: f32,
    pub colour: Colour,
    pub align: Align,
    /// Extra room between letters, in ems.
    pub spacing: f32,
    pub slant: f32,
    /// A soft dark edge, for text over the flight.
    pub shadow: bool,
    /// All digits equally wide.
    pub tabular: bool,
    pub capitals: bool,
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
        }
    }

    /// Slanted capitals, for titles and buttons.
    pub const fn heading(size: f32, colour: Colour) -> Self {
        Self { spacing: 0.04, slant: theme::SLANT, capitals: true, ..Self::new(size, colour) }
    }

    /// Small, widely spaced capitals.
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

    /// From one line of a paragraph to the next.
    pub fn leading(self) -> f32 {
        self.size * 1.35
    }

    fn characters(self, text: &str) -> impl Iterator<Item = char> {
        text.chars().flat_map(move |character| {
            let capitals = self.capitals.then(|| character.to_uppercase());
            capitals.into_iter().flatten().chain((!self.capitals).then_some(character))
        })
    }
}

impl Canvas {
    /// Draws one line, with the middle of its capitals at the height of `at`, and gives its width.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) -> f32 {
        let width = self.measure(text, style);
        let left = match style.align {
            Align::Left => at.x,
            Align::Centre => at.x - width / 2.0,
            Align::Right => at.x - width,
        };
        // A baseline on a whole pixel keeps the letters' feet sharp.
        let mut pen = vec2(left, at.y + style.size * CAP_HEIGHT / 2.0);
        let baseline = self.to_pixels(pen).y;
        pen.y += (baseline.round() - baseline) * self.pixel();
        if style.shadow {
            let shade = theme::INK.faded(0.6 * style.colour.0.w);
            self.letters(text, pen + SHADOW_DROP * style.size, style, shade, 1.0);
        }
        let pixels_per_texel = style.size / TEXELS_PER_EM / self.pixel();
        self.letters(text, pen, style, style.colour, (2.0 * SPREAD * pixels_per_texel).max(1.0));
        #[cfg(test)]
        {
            let (min, max) = (pen - vec2(0.0, style.size * CAP_HEIGHT), pen + vec2(width, 0.0));
            let bounds = Rect { min: self.to_pixels(min), max: self.to_pixels(max) };
            self.lines.push((text.to_owned(), bounds));
        }
        width
    }

    /// Draws one line no wider than `room`: a little smaller if need be, and failing that cut short.
    pub fn text_within(&mut self, text: &str, at: Vec2, room: f32, style: TextStyle) -> f32 {
        let shrink = (room / self.measure(text, style)).min(1.0);
        let style = TextStyle { size: style.size * shrink.max(LEAST_SHRINK), ..style };
        if shrink >= LEAST_SHRINK {
            return self.text(text, at, style);
        }
        let kept = self.fitting(text, room - self.measure(" …", style), style);
        self.text(&format!("{}…", text[..kept].trim_end()), at, style)
    }

    pub fn measure(&self, text: &str, style: TextStyle) -> f32 {
        let ems: f32 = style.characters(text).map(|character| self.cell(character, style)).sum();
        (ems - style.spacing).max(0.0) * style.size
    }

    /// Breaks text into lines no wider than `room`: at spaces, and inside a word only if it must.
    pub fn wrap<'a>(&self, text: &'a str, room: f32, style: TextStyle) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let least = rest.chars().next().map_or(0, char::len_utf8);
                let mut end = self.fitting(rest, room, style).max(least);
                if end < rest.len() && !rest[end..].starts_with(' ') {
                    end = rest[..end].rfind(' ').filter(|&space| space > 0).unwrap_or(end);
                }
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// The height that `paragraph` needs for all of it.
    pub fn paragraph_height(&self, text: &str, room: f32, style: TextStyle) -> f32 {
        self.wrap(text, room, style).len() as f32 * style.leading()
    }

    /// Draws wrapped text from the top of `rect`, ending with an ellipsis if it does not all fit,
    /// and gives the height used.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: TextStyle) -> f32 {
        let leading = style.leading();
        let lines = self.wrap(text, rect.width(), style);
        let shown = lines.len().min((rect.height() / leading) as usize);
        let across = [0.0, 0.5, 1.0][style.align as usize];
        for (n, line) in lines[..shown].iter().enumerate() {
            let at = rect.at(across, 0.0) + vec2(0.0, (n as f32 + 0.5) * leading);
            if n + 1 == shown && shown < lines.len() {
                self.text_within(&format!("{line}…"), at, rect.width(), style);
            } else {
                self.text(line, at, style);
            }
        }
        shown as f32 * leading
    }

    /// The length in bytes of the longest start of `text` that is no wider than `room`.
    fn fitting(&self, text: &str, room: f32, style: TextStyle) -> usize {
        let mut ems = -style.spacing;
        let overflows = |&(at, character): &(usize, char)| {
            let shown = style.characters(&text[at..at + character.len_utf8()]);
            ems += shown.map(|character| self.cell(character, style)).sum::<f32>();
            ems * style.size > room
        };
        text.char_indices().find(overflows).map_or(text.len(), |(at, _)| at)
    }

    /// How far a character moves the pen, in ems.
    fn cell(&self, character: char, style: TextStyle) -> f32 {
        if style.tabular && character.is_ascii_digit() {
            DIGIT_WIDTH + style.spacing
        } else {
            self.font.advance(self.font.glyph(character)) + style.spacing
        }
    }

    fn letters(
        &mut self,
        text: &str,
        mut pen: Vec2,
        style: TextStyle,
        colour: Colour,
        sharpness: f32,
    ) {
        let texel_size = style.size / TEXELS_PER_EM;
        let middle = pen.y - style.size * CAP_HEIGHT / 2.0;
        for character in style.characters(text) {
            let (glyph, cell) = (self.font.glyph(character), self.cell(character, style));
            let centring = (cell - style.spacing - self.font.advance(glyph)) / 2.0 * style.size;
            if let Some(GlyphImage { offset, origin, size }) = self.font.sprite(glyph) {
                let first = self.next_index();
                // Half a texel is left off all round, so that no neighbour bleeds in.
                for corner in
                    (Rect { min: Vec2::ZERO, max: size.as_vec2() }).shrunk(0.5, 0.5).corners()
                {
                    let mut point = pen + (offset + corner) * texel_size;
                    point.x += centring + style.slant * (middle - point.y);
                    self.vertex(
                        point,
                        Stencil::letter(origin.as_vec2() + corner, sharpness),
                        colour,
                    );
                }
                self.quad(Pen::Letters, [first, first + 1, first + 2, first + 3]);
            }
            pen.x += cell * style.size;
        }
    }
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
    fn a_long_line_shrinks_and_then_is_cut_short() {
        let mut canvas = Canvas::default();
        let name = "Le défilé des étoiles";
        let width = canvas.measure(name, STYLE);
        for share in [0.9, 0.4] {
            assert!(
                canvas.text_within(name, Vec2::ZERO, width * share, STYLE) <= width * share + 0.01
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
