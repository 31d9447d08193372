//! Tests that editing keeps the rest of a level's text.

use super::*;
use crate::level;

const BY_HAND: &str = r#"# The harbour.
Format = 2  # Upper case is allowed.
name = 'Harbour'
half_size = 9_00

pickups = [
  # The first bay
  { kind = "shield", position = [1, 2, 30] }, # a gift
  # The second bay
  { kind = "repair", position = [100.5, 2, 30] }
]

# The pillars
[[SOLIDS]]
Position = [ 100, 200, 0 ] # by the quay
kind = "pillar"
size = [20, 20, 80]

# The crane
[[SOLIDS]]
kind = "box"
size = [20, 20, 80]
position = [300, 200, 0]

[SOLIDS.mover] # It turns.
kind = "turn"
seconds = 9

[[triggers]]
won = true
show = { at = [0, 0, 0], from = [50, 50, 50] } # The editor has no form for this.
"#;

#[test]
fn a_move_changes_only_the_numbers_that_moved() {
    let mut level = OpenLevel::of(BY_HAND);
    let selection = Selection::of([thing(ThingKind::Solid, 0), thing(ThingKind::Pickup, 1)]);
    level.edit(LevelEdit::Transform(selection, Transform::Move(vec2(10.0, 0.0))));
    assert_eq!(level.text(), BY_HAND.replace("[ 100,", "[ 110,").replace("100.5", "110.5"));
}

#[test]
fn adding_and_removing_things_keeps_every_comment_above_a_thing() {
    let mut level = OpenLevel::of(BY_HAND);
    level.place(PalettePart::Pickup(crate::content::PickupKind::Magnet), Vec2::ZERO);
    assert!(
        level.text().contains("30] },\n  { kind = \"magnet\", position = [0, 0, 30] }\n]"),
        "{}",
        level.text()
    );
    level.edit(LevelEdit::Duplicate(Selection::of([thing(ThingKind::Solid, 1)])));
    assert_eq!(level.stage().solids.changing().len(), 2);
    let first = [thing(ThingKind::Solid, 0), thing(ThingKind::Pickup, 0)];
    level.edit(LevelEdit::Delete(Selection::of(first)));
    level.edit(LevelEdit::Delete(Selection::of((0..2).map(|it| thing(ThingKind::Pickup, it)))));
    let comments = |text: &str| {
        Vec::from_iter(text.lines().filter_map(|it| Some(it.split_once('#')?.1.to_owned())))
    };
    let mut expected = comments(BY_HAND);
    expected.retain(|comment| comment != " by the quay");
    assert_eq!(comments(level.text()), expected, "{}", level.text());
    assert!(level.stage().triggers[0].cutscene.is_some());
}

#[test]
fn every_built_in_level_opens_unchanged_and_a_change_of_its_name_changes_one_line() {
    for source in level::samples() {
        let mut document = Document::open(source.clone()).unwrap();
        document.change_doc(|_| {}).unwrap();
        assert!(**document.source() == source && document.steps() == 0);
        let title = document.doc().name.clone().unwrap();
        let renamed = source.renamed("Other").unwrap();
        assert_eq!(
            renamed.text,
            source.text.replacen(&format!("name = \"{title}\""), "name = \"Other\"", 1)
        );
        let copy = source.copied_to("copy.toml", false).unwrap();
        assert!(copy.has_identity_of(&source) && copy.describe().unwrap().based_on.is_some());
    }
}

#[test]
fn a_players_text_stays_text() {
    let name = "\"a\"\nformat = 9 # é";
    let renamed = Source::new("", COURSE).renamed(name).unwrap();
    assert_eq!(renamed.describe().unwrap().title, name.replace('\n', ""));
}

#[test]
fn a_proof_survives_a_new_name_but_not_a_change_of_the_flight() {
    let proved = Source::new("", COURSE).with_proof(true).unwrap();
    assert!(proved.is_proved() && proved.renamed("Other").unwrap().is_proved());
    assert!(!Source::new("", proved.text.replace("count = 7", "count = 8")).is_proved());
    assert_eq!(proved.with_proof(false).unwrap().text, COURSE);
}
