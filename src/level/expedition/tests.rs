use super::*;
use crate::content::expedition::{HIGHEST_RANK, SECTORS, SECTORS_PER_WORLD, WORLDS};
use crate::level::pieces;
use std::collections::BTreeSet;

fn site(plan: Plan, number: usize, kind: SectorKind) -> Site {
    Site { plan, number, kind }
}

/// The names of the set pieces in the three courses of a world.
fn pieces_in(seed: u64, world: usize) -> Vec<&'static str> {
    let numbers = (0..SECTORS_PER_WORLD - 1).map(|step| world * SECTORS_PER_WORLD + step);
    let sites = numbers.map(|number| site(Plan::first(seed), number, SectorKind::Hoard));
    sites.flat_map(course::pieces_of).map(|piece| piece.name).collect()
}

#[test]
fn no_set_piece_comes_twice_in_a_world_and_two_runs_share_under_half() {
    for world in 0..WORLDS.len() {
        let runs = Vec::from_iter((0..200).map(|seed| pieces_in(seed, world)));
        let sets = Vec::from_iter(runs.iter().map(BTreeSet::from_iter));
        assert!(runs.iter().zip(&sets).all(|(run, set)| run.len() == set.len()));
        let shared: usize = sets.windows(2).map(|it| it[0].intersection(&it[1]).count()).sum();
        assert!(2 * shared < runs[1..].iter().map(Vec::len).sum(), "{shared}");
    }
}

#[test]
fn there_are_fifty_set_pieces_and_most_have_leashes() {
    let has_leash = |piece: &&crate::content::campaign::BuiltIn| {
        let enemies = Source::new(piece.name, piece.text).doc().unwrap().enemies;
        enemies.iter().any(|group| group.kind.is_none_or(|kind| kind.spec().can_snap()))
    };
    let leashed = pieces::ALL.iter().filter(has_leash).count();
    assert!(pieces::ALL.len() >= 50 && 2 * leashed > pieces::ALL.len(), "{leashed}");
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/set-pieces");
    assert_eq!(std::fs::read_dir(folder).unwrap().count(), pieces::ALL.len());
}

#[test]
fn every_course_ends_in_a_fork_of_different_gates_and_every_world_in_a_guardian() {
    for (seed, rank) in (0..200).zip([1, HIGHEST_RANK].into_iter().cycle()) {
        let plan = Plan { rank, ..Plan::first(seed) };
        for number in 0..SECTORS {
            let exits = routes::exits(site(plan, number, SectorKind::Frontier));
            let kinds = BTreeSet::from_iter(exits.iter().map(|kind| kind.id()));
            let count = match number % SECTORS_PER_WORLD {
                _ if number + 1 == SECTORS => 0..=0,
                3 => 1..=1,
                _ => 2..=3,
            };
            assert!(count.contains(&exits.len()) && kinds.len() == exits.len(), "{exits:?}");
            let is_before_guardian = number % SECTORS_PER_WORLD == 2;
            assert!(exits.iter().all(|kind| kind.is_guardian() == is_before_guardian));
            assert!(rank == 1 || !exits.contains(&SectorKind::Repair));
        }
    }
}

#[test]
fn every_kind_of_sector_builds_in_every_world_and_is_the_same_each_time() {
    for (world, kind) in (0..WORLDS.len()).flat_map(|world| SectorKind::ALL.map(|it| (world, it))) {
        let step = if kind.is_guardian() { 3 } else { kind as usize % 3 };
        let before = vec![SectorKind::Frontier; world * SECTORS_PER_WORLD + step];
        let rank = [1, HIGHEST_RANK][(world + kind as usize) % 2];
        let plan = Plan { rank, ..Plan::first(world as u64 * 10 + kind as u64) };
        let source = sector(plan, before.clone(), kind).unwrap();
        let stage = source.build().unwrap();
        assert_eq!((stage.biome, stage.sector.unwrap().kind), (WORLDS[world], kind));
        assert_eq!(sector(plan, before, kind).unwrap(), source);
    }
}

#[test]
fn each_rank_changes_a_sector_or_a_fork() {
    let sample = |rank| {
        let plan = Plan { rank, ..Plan::first(3) };
        let after_guardian =
            [SectorKind::Frontier, SectorKind::Race, SectorKind::Storm, SectorKind::Boss];
        let forks = (0..SECTORS).map(|number| routes::exits(site(plan, number, SectorKind::Race)));
        let course = sector(plan, after_guardian.into(), SectorKind::Frontier).unwrap();
        let boss = sector(plan, after_guardian[..3].into(), SectorKind::Boss).unwrap();
        (course.text, boss.text, Vec::from_iter(forks))
    };
    for rank in 2..=HIGHEST_RANK {
        assert!(sample(rank) != sample(rank - 1), "{rank}");
    }
}

#[test]
fn a_players_file_cannot_be_a_sector() {
    let text = first_sector(Plan::first(1)).unwrap().text;
    let error = Source::new("mine.toml", text).build().unwrap_err();
    assert!(error.to_string().contains("only for the sectors"), "{error}");
}
