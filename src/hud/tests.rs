use super::*;
use crate::input::Insets;
use crate::{level, pilot};
use glam::vec2;
use std::sync::Arc;

#[test]
fn a_headline_keeps_clear_of_the_boosts_on_every_screen() {
    let text = "format = 1
        start.position = [0, 0, 40]
        objective = { kind = 'survive', seconds = 12 }
        pickups = [{ kind = 'shield', position = [60, 0, 40] }]
        rings = [{ position = [400, 0, 40] }]
        enemies = [{ kind = 'carrier', position = [700, 0, 90] }]";
    let source = level::Source::new("test", text);
    let stage = Arc::new(source.build().unwrap());
    let mut run = Run::new(Arc::new(source), stage, 0).piloted(Some(pilot::Kind::Ace));
    let settings = &Settings::default();
    let mut hud = Hud::default();
    let mut canvas = Canvas::default();
    let mut controls = settings.new_controls();
    let mut frames_with_both = 0;
    while run.outcome() == Outcome::Running {
        run.tick(&mut controls);
        hud.observe(&run);
        let screens = [vec2(1024.0, 768.0), vec2(1280.0, 720.0), vec2(2400.0, 1080.0)];
        for size in screens.into_iter().filter(|_| run.sim().state().tick.is_multiple_of(20)) {
            let dp = size.y / 360.0;
            let frame = Frame::new(size, Insets { left: 40.0 * dp, ..Insets::default() }, dp);
            let input = HudInput {
                ghost: None,
                run: &run,
                blend: 1.0,
                controls: &controls,
                settings,
                key_labels: &KeyLabels::default(),
                method: InputMethod::Touch,
            };
            canvas.clear();
            hud.paint(&mut canvas, &frame, input);
            let line = |start: &str| canvas.lines.iter().find(|(text, _)| text.starts_with(start));
            if let (Some((_, boost)), Some((_, news))) = (line("Shield"), line("Carrier")) {
                assert!(
                    !boost.shrunk(-7.0 * frame.dp, -7.0 * frame.dp).overlaps(*news),
                    "at {size}"
                );
                frames_with_both += 1;
            }
        }
    }
    assert!(frames_with_both > 0);
}

#[test]
fn every_line_and_lesson_fits_the_smallest_phone_in_every_language_at_the_largest_text() {
    let source = level::Source::new("test", "format = 2\nhalf_size = 100");
    let run = Run::new(Arc::new(source.clone()), Arc::new(source.build().unwrap()), 0);
    let settings = &Settings::default();
    let mut hud = Hud::default();
    let mut canvas = Canvas::default();
    canvas.text_growth = crate::settings::TextSize::Largest.growth(1.0);
    let frame = Frame::new(Frame::SMALLEST, Insets::default(), 1.0);
    let controls = &settings.new_controls();
    let key_labels = &KeyLabels::default();
    let method = InputMethod::Touch;
    let input =
        HudInput { run: &run, blend: 1.0, ghost: None, controls, settings, key_labels, method };
    for language in crate::text::Language::all() {
        language.adopt();
        let messages = crate::text::tests::every_message(2).into_iter();
        for (id, line) in
            messages.filter(|(id, _)| id.contains(".say-") || id.starts_with("lesson-"))
        {
            hud.messages.say(line.clone());
            canvas.clear();
            hud.paint(&mut canvas, &frame, input);
            let shown = String::from_iter(canvas.lines.iter().map(|(text, _)| text.as_str()));
            let letters = |text: &str| text.replace(char::is_whitespace, "");
            assert!(letters(&shown).contains(&letters(&line)), "{}: {id}: {shown}", language.tag());
        }
    }
}
