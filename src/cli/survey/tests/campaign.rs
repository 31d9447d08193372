//! Tests the campaign's difficulty curve.

use crate::cli::survey::{Row, ShipsRow, parallel};
use crate::content::ShipKind;
use crate::content::campaign::{CHAPTERS, MISSIONS, missions_in};
use crate::level;
use crate::pilot::survey::Survey;
use crate::sim::stage::Measure;

fn win_rate(survey: &Survey) -> f32 {
    survey.wins() as f32 / survey.flights() as f32
}

fn mean(rows: &[Row], of: fn(&Row) -> f32) -> f32 {
    rows.iter().map(of).sum::<f32>() / rows.len() as f32
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f32::total_cmp);
    values[(values.len() - 1) / 2]
}

/// The median score of the flights that were won, or 0 if none was won.
fn score(survey: &Survey) -> f32 {
    survey.median_score().unwrap_or(0.0)
}

/// Returns the difficulty requirements that one mission fails. `number` counts the missions from 0.
fn faults_of_mission(number: usize, row: &Row) -> Vec<String> {
    let is_boss = CHAPTERS.iter().any(|it| it.missions.last().unwrap().name == row.name);
    let longest = if is_boss { 240.0 } else { 180.0 };
    let has_fair_length = |survey: &Survey| {
        survey.median_seconds().is_some_and(|seconds| (60.0..=longest).contains(&seconds))
    };
    let is_about_half = |count: usize, of: usize| (0.3..=0.7).contains(&(count as f32 / of as f32));
    let is_easy = |survey: &Survey| win_rate(survey) >= 0.9;
    let is_cruising_worse = |cruiser: &Survey| match row.measure {
        Measure::Score => score(cruiser) <= 0.75 * score(&row.ace),
        Measure::Time => {
            cruiser.median_seconds().is_none_or(|it| Some(it) > row.ace.median_seconds())
        }
    };
    let statements = [
        ("the ace wins", win_rate(&row.ace) >= 0.9),
        ("the ace takes gold half the time", is_about_half(row.ace.medals[2], row.ace.flights())),
        (
            "half the novice's wins are silver",
            is_about_half(row.novice.medals[1], row.novice.wins()),
        ),
        ("the novice wins on Cadet", win_rate(&row.cadet) >= 0.7),
        ("held keys never win", row.held_key_wins == 0),
        (
            "the boss is in view",
            row.visibility.boss.fraction().is_some_and(|it| it >= 0.7) == is_boss,
        ),
        ("the camera is never inside anything", row.visibility.camera.fraction() == Some(1.0)),
        (
            "each cutscene's subject is in view",
            row.visibility.cutscene.hits == row.visibility.cutscene.ticks,
        ),
        ("the ace always makes a leash move", number < 3 || row.ace.leash_moves()[0] > 0),
        (
            "the follower beats only the first boss",
            !is_boss || number < 5 || row.follower.wins() == 0,
        ),
        ("the length is fair", has_fair_length(&row.ace) && has_fair_length(&row.novice)),
        ("the ace scores more than the novice", score(&row.ace) > score(&row.novice)),
        ("the goal is mostly ahead of the novice", row.novice.time_off_nose() <= 0.25),
        ("cruising earns no gold", row.cruiser.as_ref().is_none_or(|it| it.medals[2] == 0)),
        ("speed pays", row.cruiser.as_ref().is_none_or(is_cruising_worse)),
        if number < 3 {
            let has_easy_walk = row.walker.as_ref().is_some_and(is_easy);
            (
                "a first mission is easy",
                is_easy(&row.novice) && is_easy(&row.follower) && has_easy_walk,
            )
        } else {
            ("the follower earns no gold", row.follower.medals[2] == 0)
        },
    ];
    let failed = statements.into_iter().filter(|(_, holds)| !holds);
    failed.map(|(statement, _)| format!("{}: {statement}", row.name)).collect()
}

/// Returns the difficulty requirements that the campaign as a whole fails.
fn faults_of_curve(rows: &[Row]) -> Vec<String> {
    let by_world = Vec::from_iter(
        (0..CHAPTERS.len()).map(|it| mean(&rows[missions_in(it)], |row| win_rate(&row.novice))),
    );
    let is_hard = |row: &Row| (0.25..=0.7).contains(&win_rate(&row.novice));
    let ace_to_novice = median(rows[3..].iter().map(|row| score(&row.ace) / score(&row.novice)));
    let unlimited_thumbs_gain =
        median(rows.iter().map(|row| score(&row.unlimited_thumbs) / score(&row.ace)));
    let later = || rows[3..].iter();
    let typical_moves = |row: &Row| row.ace.leash_moves()[row.ace.flights() / 2] as f32;
    let total = |of: fn(&Row) -> u64| rows.iter().map(of).sum::<u64>() as f32;
    let chase_in_view = total(|row| row.visibility.chase.hits.into())
        / total(|row| row.visibility.chase.ticks.into());
    let leash_share = total(|row| row.ace.leash_points) / total(|row| row.ace.total_score());
    println!(
        "The chase is in view for {chase_in_view}. Leash moves earn {leash_share} of the score."
    );
    let statements = [
        (
            "the ace is chased half the time",
            median(later().map(|row| row.ace.time_chased())) >= 0.5,
        ),
        ("the ace makes many leash moves", median(later().map(typical_moves)) >= 6.0),
        ("the chase is mostly in view", chase_in_view >= 0.6),
        ("leash moves earn a third of the score", leash_share >= 1.0 / 3.0),
        ("the first mission is short", rows[0].novice.median_seconds() < Some(120.0)),
        ("the first three worlds are fair", by_world[..3].iter().all(|&wins| wins >= 0.6)),
        ("each world is harder", by_world.is_sorted_by(|earlier, later| earlier > later)),
        ("the last five missions are hard", rows[rows.len() - 5..].iter().all(is_hard)),
        ("the follower mostly loses", mean(&rows[5..], |row| win_rate(&row.follower)) <= 0.25),
        ("skill pays", ace_to_novice >= 1.7),
        ("quick thumbs do not pay", unlimited_thumbs_gain < 1.1),
        ("the multiplier is slow", median(rows.iter().map(|row| row.ace.time_at_cap())) <= 0.25),
    ];
    statements.into_iter().filter(|(_, holds)| !holds).map(|(text, _)| text.into()).collect()
}

/// One test checks all the difficulty requirements, because they share the same slow flights.
#[test]
#[ignore = "it takes minutes: `cargo xtask test campaign` runs it"]
fn the_campaign_meets_its_curve() {
    let rows = parallel::map(&MISSIONS, |name| Row::of(&level::find(name).unwrap(), None).unwrap());
    let table = Vec::from_iter(rows.iter().map(Row::to_string)).join("\n");
    println!("{}\n{table}", Row::HEADER);
    let of_missions =
        rows.iter().enumerate().flat_map(|(number, row)| faults_of_mission(number, row));
    let faults = Vec::from_iter(of_missions.chain(faults_of_curve(&rows)));
    assert!(faults.is_empty(), "these statements are false: {faults:#?}");
}

#[test]
#[ignore = "it takes a minute: `cargo xtask test campaign` runs it"]
fn the_campaign_is_won_in_every_ship_and_none_is_the_best_on_more_than_half() {
    let rows =
        parallel::map(&MISSIONS, |name| ShipsRow::of(&level::find(name).unwrap(), None).unwrap());
    for row in &rows {
        assert!(row.surveys.iter().all(|survey| survey.wins() > 0), "{row}");
    }
    let bests =
        ShipKind::ALL.map(|ship| rows.iter().filter(|row| row.best() == Some(ship)).count());
    assert!(bests.iter().all(|&count| 2 * count <= rows.len()), "{bests:?}");
}
