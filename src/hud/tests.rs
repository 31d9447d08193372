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
                ghosts: &[],
                notice: None,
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
    let input = HudInput {
        run: &run,
        blend: 1.0,
        ghosts: &[],
        notice: None,
        controls,
        settings,
        key_labels,
        method,
    };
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

/// Screens from 4:3 to 21:9, in dp, with and without a cut-out and a system bar.
fn frames() -> [Frame; 6] {
    let cut_out = Insets { left: 44.0, right: 44.0, bottom: 21.0, ..Insets::default() };
    [
        (Frame::SMALLEST, Insets::default()),
        (vec2(560.0, 420.0), Insets::default()),
        (vec2(1024.0, 768.0), Insets::default()),
        (vec2(640.0, 360.0), Insets::default()),
        (vec2(812.0, 375.0), cut_out),
        (vec2(840.0, 360.0), Insets { left: 40.0, bottom: 16.0, ..Insets::default() }),
    ]
    .map(|(size, insets)| Frame::new(size, insets, 1.0))
}

/// Describes each pair of parts that overlap. The controls and the thumbs may overlap each other,
/// and things in the scene can be anywhere.
fn overlaps(layout: &Layout) -> Vec<String> {
    use HudPart::*;
    let is_control = |part| matches!(part, Fire | Dash | Turn | Recentre | OtherControl | Thumb);
    let is_in_scene = |part| matches!(part, Ship | Finger | Goal | Gate | Danger | EnemyTag);
    let parts = Vec::from_iter(layout.parts().iter().filter(|(part, _)| !is_in_scene(*part)));
    let mut found = Vec::new();
    for (index, &&(part, rect)) in parts.iter().enumerate() {
        for &&(other, other_rect) in &parts[..index] {
            if rect.overlaps(other_rect) && !(is_control(part) && is_control(other)) {
                found.push(format!("{part:?} overlaps {other:?}"));
            }
        }
    }
    found
}

#[test]
fn no_part_overlaps_another_part_or_a_thumb_on_any_screen_in_either_hand() {
    let long_notice = crate::text::tr!("no-tilt-refused");
    let mut faults = std::collections::BTreeSet::new();
    let mut seen = Vec::new();
    let mut canvas = Canvas::default();
    for name in ["whiteout", "updraft", "icebreaker"] {
        let source = level::find(name).unwrap();
        let stage = Arc::new(source.build().unwrap());
        let mut run = Run::new(Arc::new(source), stage, 0).piloted(Some(pilot::Kind::Ace));
        let mut pilot_controls = Settings::default().new_controls();
        let mut hud = Hud::default();
        let mut history = BTreeMap::new();
        for step in 0..60 {
            for _ in 0..crate::sim::ticks(0.75) {
                run.tick(&mut pilot_controls);
                hud.observe(&run);
                hud.introduce_parts(&mut history);
            }
            canvas.text_growth = [0.0, crate::settings::TextSize::Largest.growth(1.0)][step % 2];
            let notice = HudNotice { text: &long_notice, is_warning: false, opacity: 1.0 };
            for (frame, setup) in frames().into_iter().flat_map(|it| (0..4).map(move |n| (it, n))) {
                let mut settings = Settings::default();
                settings.controls.left_handed = setup % 2 == 1;
                settings.controls.touch_stick = setup >= 2;
                let mut controls = settings.new_controls();
                controls.set_screen(frame.size, frame.insets(), frame.dp);
                let input = HudInput {
                    run: &run,
                    blend: 1.0,
                    ghosts: &[],
                    controls: &controls,
                    settings: &settings,
                    key_labels: &KeyLabels::default(),
                    method: InputMethod::Touch,
                    notice: (step % 5 == 0).then_some(notice),
                };
                canvas.clear();
                let layout = hud.paint_parts(&mut canvas, &HudFrame::new(&frame, input));
                let place = |fault| format!("{fault} at {} in setup {setup}", frame.size);
                faults.extend(overlaps(&layout).into_iter().map(place));
                let has = |part| layout.find(part).is_some();
                assert!(
                    !has(HudPart::Headline) || !has(HudPart::Introduction) || has(HudPart::Danger)
                );
                seen.extend(layout.parts().iter().map(|&(part, _)| part));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    for part in [
        HudPart::Mirror,
        HudPart::Radar,
        HudPart::Gauge,
        HudPart::Marker,
        HudPart::Threat,
        HudPart::Headline,
    ] {
        assert!(seen.contains(&part), "{part:?} was never shown");
    }
}

#[test]
fn the_radar_and_the_gauge_appear_only_when_they_matter() {
    let shown = |contents: &str| {
        let text = format!(
            "format = 2\nhalf_size = 2000\nterrain.kind = 'flat'\nstart.position = [0, 0, 20]\n\
             objective = {{ in_order = true }}\n{contents}"
        );
        let source = level::Source::new("test", text);
        let mut run = Run::new(Arc::new(source.clone()), Arc::new(source.build().unwrap()), 0);
        let mut controls = Settings::default().new_controls();
        let mut hud = Hud::default();
        for _ in 0..crate::sim::ticks(0.5) {
            run.tick(&mut controls);
            hud.observe(&run);
        }
        [hud.relevance.radar.opacity, hud.relevance.gauge.opacity]
    };
    let gentle = "rings = [{ position = [200, 0, 35] }]";
    assert_eq!(shown(gentle), [0.0, 0.0]);
    assert_eq!(shown("rings = [{ position = [60, 0, 110] }]"), [0.0, 1.0]);
    let chaser = "enemies = [{ kind = 'chaser', position = [0, 300, 40] }]";
    assert_eq!(shown(&format!("{gentle}\n{chaser}")), [1.0, 0.0]);
}
