mod budget;
mod camera;
mod chase;
mod climate;
mod danger;
mod gates;
mod heavy;
mod land;
mod occlusion;
mod solids;
mod wild_flying;

use crate::level::Source;
use crate::run::Run;
use crate::sim::Biome;
use proptest::test_runner::{Config, RngSeed};
use std::sync::Arc;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

fn run_of(source: Source) -> Run {
    let stage = source.build().unwrap();
    Run::new(Arc::new(source), Arc::new(stage), 0)
}

fn level(body: &str) -> Run {
    run_of(Source::new("test", format!("format = 1\n{body}")))
}

fn hills(biome: usize, seed: u32, half_size: u32, height: u32) -> Run {
    let biome = Biome::ALL[biome].name();
    level(&format!(
        "world = '{biome}'\nhalf_size = {half_size}\nterrain = {{ kind = 'hills', seed = {seed}, height = {height} }}"
    ))
}
