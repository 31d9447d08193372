//! These tests need the Noto fonts on the system. `cargo xtask test` installs them.

use super::distances::DistanceField;
use super::faces::{Face, Faces};
use super::*;
use crate::text::Language;
use crate::text::tests::every_message;
use glam::{Vec2, uvec2};

const PLAIN: Lettering = Lettering { capitals: false, tabular: false };

fn glyphs(font: &Font, text: &str) -> Vec<Glyph> {
    font.shape(text, PLAIN).glyphs.iter().map(|placed| placed.glyph.clone()).collect()
}

fn width(font: &Font, text: &str) -> f32 {
    font.shape(text, PLAIN).glyphs.iter().map(|placed| placed.advance).sum()
}

#[test]
fn the_letter_o_gives_the_same_field_from_its_outline_and_from_a_bitmap() {
    let field = Faces::default().distances(&glyphs(&Font::default(), "O")[0]).unwrap();
    let ink = Vec::from_iter(
        field.texels.iter().map(|&it| (128.0 + (f32::from(it) - 128.0) * 10.0) as u8),
    );
    let again = DistanceField::of_coverage(&ink, Vec2::ZERO, field.size, 56.0).unwrap();
    let row = field.texels.chunks(field.size.x as usize).nth(field.size.y as usize / 2).unwrap();
    let mut inked = Vec::from_iter(row.iter().map(|&texel| texel > 127));
    inked.dedup();
    assert_eq!(inked, [false, true, false, true, false]);
    assert!(field.texels.iter().zip(&again.texels).all(|(a, b)| a.abs_diff(*b) < 20));
    assert!(DistanceField::of_coverage(&[], Vec2::ZERO, uvec2(9, 9), 56.0).is_none());
}

#[test]
fn letters_are_kerned_and_a_players_symbols_are_left_as_typed() {
    let font = Font::default();
    assert!(width(&font, "AV") < width(&font, "A") + width(&font, "V") - 0.03);
    assert_eq!(glyphs(&font, "->"), [glyphs(&font, "-"), glyphs(&font, ">")].concat());
    assert_eq!(glyphs(&font, "e\u{301}"), glyphs(&font, "é"));
    let capitals = |tag, text| {
        let lettering = Lettering { capitals: true, ..PLAIN };
        Language::nearest(tag).unwrap().during(|| font.shape(text, lettering)).glyphs[0]
            .glyph
            .clone()
    };
    assert_eq!([capitals("en", "i"), capitals("tr", "i")], glyphs(&font, "Iİ")[..]);
}

#[test]
fn names_in_other_scripts_come_from_the_systems_fonts() {
    let mut font = Font::default();
    for name in ["翼の道", "하늘길", "السماء", "आकाश", "ทางฟ้า"] {
        assert!(!font.shape(name, PLAIN).has_missing_glyphs, "{name}");
        for glyph in glyphs(&font, name) {
            assert!(matches!(glyph, Glyph::Outline(Face::System(_), 1..)), "{name}");
            assert!(font.image(&glyph).is_some(), "{name}");
        }
    }
    // Arabic letters join and run from right to left. The Hindi vowel is drawn before its
    // consonant.
    assert!(!glyphs(&font, "سسس").contains(&glyphs(&font, "س")[0]));
    let clusters = Vec::from_iter(font.shape("a سم b", PLAIN).glyphs.iter().map(|it| it.cluster));
    assert_eq!(clusters, [0, 1, 4, 2, 6, 7]);
    assert_eq!(glyphs(&font, "कि")[1], glyphs(&font, "क")[0]);
}

#[test]
fn missing_characters_become_question_marks_and_invisible_characters_have_no_width() {
    let font = Font::own_only();
    assert!(
        font.shape("翼", PLAIN).has_missing_glyphs && glyphs(&font, "翼") == glyphs(&font, "?")
    );
    for text in ["\u{202e}o", "o\u{200d}", "o\u{fe0f}"] {
        assert!(
            !font.shape(text, PLAIN).has_missing_glyphs && width(&font, text) == width(&font, "o"),
            "{text:?}"
        );
    }
}

#[test]
fn every_message_of_every_language_is_drawn_from_an_atlas_that_stays_bounded() {
    let mut font = Font::default();
    let mut times_emptied = 0;
    for language in Language::all() {
        language.adopt();
        // Each group of 20 messages imitates one frame, because a frame shows at most 20 messages.
        for screen in Vec::from_iter(every_message(2).into_values()).chunks(20) {
            let rows = font.atlas.rows();
            font.clear_if_full();
            if font.atlas.rows() < rows {
                times_emptied += 1;
            }
            for (text, capitals) in screen.iter().flat_map(|text| [(text, false), (text, true)]) {
                let line = font.shape(text, Lettering { capitals, ..PLAIN });
                assert!(!line.has_missing_glyphs, "{}: {text}", language.tag());
                for placed in &line.glyphs {
                    let is_blank = text[placed.cluster..].starts_with(char::is_whitespace);
                    assert!(font.image(&placed.glyph).is_some() || is_blank, "{text}");
                }
            }
            assert!(font.atlas.rows() <= ATLAS_SIZE.y);
        }
    }
    assert!((1..20).contains(&times_emptied), "{times_emptied}");
}
