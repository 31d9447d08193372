//! Draws the text that the game's own typeface lacks, in the system's bold font.

use crate::platform::TextImage;
use objc2_core_foundation::{
    CFAttributedString, CFDictionary, CFRange, CFRetained, CFString, CFType,
};
use objc2_core_graphics::{CGBitmapContextCreate, CGContext, CGImageAlphaInfo};
use objc2_core_text::{
    CTFont, CTFontSymbolicTraits, CTFontUIFontType, CTLine, kCTFontAttributeName,
    kCTLanguageAttributeName,
};
use std::ptr::null_mut;

/// The font size for layout, in points. The system's font is spaced differently at each size, so
/// text is always laid out at this size and then scaled. The drawn text then has the width that was
/// measured.
const POINTS_PER_EM: f64 = 24.0;

/// Returns the text's width in ems, or `None` for a single character that no font can draw.
pub fn measure(text: &str, language: &str) -> Option<f32> {
    let typesetter = Typesetter::new(language)?;
    if text.chars().count() == 1 && !typesetter.can_draw(text) {
        return None;
    }
    let line = typesetter.line(text)?;
    // SAFETY: a null pointer tells Core Text that the measurement is not needed.
    let width = unsafe { line.typographic_bounds(null_mut(), null_mut(), null_mut()) };
    Some((width / POINTS_PER_EM) as f32)
}

/// Draws text and returns each pixel's coverage, row by row from the top. Returns no bytes if
/// drawing fails.
pub fn draw(text: &str, language: &str, image: TextImage) -> Vec<u8> {
    let line = Typesetter::new(language).and_then(|typesetter| typesetter.line(text));
    line.and_then(|line| coverage(&line, image)).unwrap_or_default()
}

fn coverage(line: &CTLine, image: TextImage) -> Option<Vec<u8>> {
    let [width, height, x, y, em] =
        [image.width, image.height, image.baseline_x, image.baseline_y, image.em].map(f64::from);
    let (columns, rows) = (width as usize, height as usize);
    let mut ink = vec![0_u8; columns * rows];
    // SAFETY: the buffer has one byte for each pixel, and outlives the context.
    let context = unsafe {
        let format = CGImageAlphaInfo::Only.0;
        CGBitmapContextCreate(ink.as_mut_ptr().cast(), columns, rows, 8, columns, None, format)
    }?;
    let scale = em / POINTS_PER_EM;
    CGContext::scale_ctm(Some(&context), scale, scale);
    // Core Graphics stores the top row first, but measures y from the bottom.
    CGContext::set_text_position(Some(&context), x / scale, (height - y) / scale);
    // SAFETY: only this thread uses the line and the context.
    unsafe { line.draw(&context) };
    drop(context);
    Some(ink)
}

struct Typesetter {
    font: CFRetained<CTFont>,
    /// The language's tag, which selects the shapes of the characters that Chinese and Japanese
    /// share.
    language: CFRetained<CFString>,
}

impl Typesetter {
    fn new(language: &str) -> Option<Self> {
        let language = CFString::from_str(language);
        // SAFETY: the font type is one of Core Text's constants. An unknown language is ignored.
        let font = unsafe {
            let bold = CTFontUIFontType::EmphasizedSystem;
            CTFont::new_ui_font_for_language(bold, POINTS_PER_EM, Some(&language))
        }?;
        Some(Self { font, language })
    }

    /// Whether the character can be drawn in one colour. False for a colour emoji, and for a
    /// character that would be drawn as a placeholder box.
    fn can_draw(&self, character: &str) -> bool {
        let character = CFString::from_str(character);
        let whole = CFRange { location: 0, length: character.length() };
        // SAFETY: the range lies within the string.
        let (name, traits) = unsafe {
            let font = self.font.for_string_with_language(&character, whole, Some(&self.language));
            (font.post_script_name(), font.symbolic_traits())
        };
        let is_placeholder = name.has_suffix(Some(&CFString::from_str("LastResort")));
        !is_placeholder && !traits.contains(CTFontSymbolicTraits::TraitColorGlyphs)
    }

    fn line(&self, text: &str) -> Option<CFRetained<CTLine>> {
        // SAFETY: Core Text's constants never change, and each key has the type of value it needs.
        unsafe {
            let attributes = CFDictionary::<CFString, CFType>::from_slices(
                &[kCTFontAttributeName, kCTLanguageAttributeName],
                &[&self.font, &self.language],
            );
            let text = CFString::from_str(text);
            let text = CFAttributedString::new(None, Some(&text), Some(attributes.as_opaque()))?;
            Some(CTLine::with_attributed_string(&text))
        }
    }
}
