//! Tests the campaign's difficulty curve. The flights take minutes, so the full check runs these
//! tests as a separate step.

use super::{Row, ShipsRow};
use crate::content::ShipKind;
use crate::content::campaign::{CHAPTERS, MISSIONS, missions_in};
use crate::level;
use crate::pilot::survey::Survey;

fn win_rate(survey: &Survey) -> f32 {
    survey.wins() as f32 / survey.flights() as f32
}

fn mean(rows: &[Row], of: fn(&Row) -> f32) -> f32 {
    rows.iter().map(of).sum::<f32>() / rows.len() as f32
}

/// All assertions are in one test, because they use the same slow flights.
#[test]
#[ignore = "it takes minutes: `cargo xtask test campaign` runs it"]
fn the_campaign_meets_its_curve() {
    let rows = MISSIONS.map(|name| Row::of(&level::find(name).unwrap(), None).unwrap());
    let score = |survey: &Survey| survey.median(|flight| flight.score as f32).unwrap();
    for (number, row) in rows.iter().enumerate() {
        let is_boss = CHAPTERS.iter().any(|it| it.missions.last().unwrap().name == row.name);
        assert!(win_rate(&row.ace) >= 0.9 && row.ace.medals[2] > 0, "the ace: {row}");
        assert!(win_rate(&row.cadet) >= 0.7, "Cadet: {row}");
        assert_eq!(row.held_key_wins, 0, "held keys: {row}");
        assert_eq!(
            row.boss_in_view.is_some_and(|fraction| fraction >= 0.7),
            is_boss,
            "the boss: {row}"
        );
        for survey in [&row.ace, &row.novice] {
            let seconds = survey.median(|flight| flight.seconds).unwrap();
            assert!(
                (60.0..=if is_boss { 240.0 } else { 180.0 }).contains(&seconds),
                "the mission's duration: {row}"
            );
        }
        assert!(score(&row.ace) > score(&row.novice), "the scores: {row}");
        if number < 3 {
            let easy = [&row.novice, &row.follower, row.walker.as_ref().unwrap()];
            assert!(easy.iter().all(|survey| win_rate(survey) >= 0.9), "a first mission: {row}");
        } else {
            assert_eq!(row.follower.medals[2], 0, "the follower's gold: {row}");
        }
    }
    assert!(rows[0].novice.median(|flight| flight.seconds) < Some(120.0));
    let by_world = Vec::from_iter(
        (0..CHAPTERS.len()).map(|it| mean(&rows[missions_in(it)], |row| win_rate(&row.novice))),
    );
    assert!(by_world[..3].iter().all(|&wins| wins >= 0.6), "{by_world:?}");
    assert!(by_world.is_sorted_by(|earlier, later| earlier > later), "{by_world:?}");
    for row in &rows[rows.len() - 5..] {
        assert!((0.25..=0.7).contains(&win_rate(&row.novice)), "one of the last five: {row}");
    }
    assert!(mean(&rows[5..], |row| win_rate(&row.follower)) <= 0.25);
    let mut ratios =
        Vec::from_iter(rows[3..].iter().map(|row| score(&row.ace) / score(&row.novice)));
    ratios.sort_by(f32::total_cmp);
    assert!(ratios[(ratios.len() - 1) / 2] >= 1.7, "{ratios:?}");
}

#[test]
#[ignore = "it takes a minute: `cargo xtask test campaign` runs it"]
fn the_campaign_is_won_in_every_ship_and_none_is_the_best_on_more_than_half() {
    let rows = MISSIONS.map(|name| ShipsRow::of(&level::find(name).unwrap(), None).unwrap());
    for row in &rows {
        assert!(row.surveys.iter().all(|survey| survey.wins() > 0), "{row}");
    }
    let bests =
        ShipKind::ALL.map(|ship| rows.iter().filter(|row| row.best() == Some(ship)).count());
    assert!(bests.iter().all(|&count| 2 * count <= rows.len()), "{bests:?}");
}
